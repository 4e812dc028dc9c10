//! The top line of a presentation: its title, which gives way to the controls while the pointer moves.

use egui::{FontId, Frame, Label, Popup, RichText, Ui, UiBuilder};

use super::{controls, explanation, side};
use crate::app::tabs::learn::methods::{self, about};
use crate::app::tabs::learn::{Command, LearnTab, Panel, View};
use crate::app::ui::theme::{self, space};
use crate::app::ui::{self, inputs, layout};
use crate::backtrack::Direction::Forward;
use crate::methods::Method;

/// How long the controls stay after the pointer has come to rest.
const LINGER_SECONDS: f32 = 2.5;

pub fn show(view: &mut View, ui: &mut Ui, size: f32) {
    let rect = ui.max_rect();
    let rest = ui.input(|input| input.pointer.time_since_last_movement());
    let is_moving = rest < LINGER_SECONDS;
    if is_moving {
        ui.ctx().request_repaint_after_secs(LINGER_SECONDS - rest);
    }
    let is_wanted = is_moving || Popup::is_any_open(ui.ctx());
    let are_seen =
        layout::revealed(&mut ui.new_child(UiBuilder::new().id_salt("controls")), "controls", is_wanted, |ui| {
            side::make_compact(ui);
            // On a small screen they wrap, and lie over the board.
            Frame::new().fill(theme::tokens(ui).page).show(ui, |ui| ui.horizontal_wrapped(|ui| controls(view, ui)));
        });
    if !are_seen {
        title(view.tab, &mut layout::row_in(ui, "title", rect), size);
    }
}

fn title(tab: &LearnTab, ui: &mut Ui, size: f32) {
    let about = about(tab.method());
    ui.label(RichText::new(methods::title(tab.method(), tab.version)).font(theme::bold(size)));
    let font = FontId::proportional((size * 0.85).round());
    let [progress, _] = explanation::progress(tab);
    let width_of = |ui: &Ui, words: &str| ui::text_width(ui, words, font.clone());
    if width_of(ui, about.idea) + width_of(ui, &progress) + 2.0 * size < ui.available_width() {
        ui.label(RichText::new(about.idea).font(font.clone()).weak());
    }
    ui.add_space((ui.available_width() - width_of(ui, &progress)).max(0.0));
    ui.add(Label::new(RichText::new(progress).font(font).weak()).truncate());
}

/// Those whose place must not change with the method come first.
fn controls(view: &mut View, ui: &mut Ui) {
    /// "Pause" and every speed fit these, so that nothing moves when the search plays.
    const PLAY_WIDTH: f32 = 56.0;
    const MENU_WIDTH: f32 = 96.0;

    let tab = view.tab;
    let height = ui.spacing().interact_size.y;
    view.control(ui, Command::TogglePresenting, |ui, _| ui.button("Leave"));
    ui.add_space(space::M);
    controls::back_button(view, ui);
    view.primary_button(ui, Command::Step(Forward));
    let [play, menu] = [PLAY_WIDTH, MENU_WIDTH].map(|width| ui.allocate_space([width, height].into()).1);
    controls::play_button(view, &mut ui::filling(ui, "play", play));
    controls::skips_or_speed(view, &mut ui::filling(ui, "menu", menu));
    ui.add_space(space::M);
    view.switch(ui, Command::ToggleHints);
    ui.add_space(space::M);
    let panels = Panel::ALL.map(|panel| (panel, panel.name(tab.method())));
    view.segments(ui, tab.panel, panels, Command::ShowPanel);
    ui.add_space(space::M);
    view.wanted_size = inputs::stepper(ui, "Board size", tab.board_size(), &(1..=about(tab.method()).max_size));
    side::method_menu(view, ui);
    if tab.method() == Method::Backtracking {
        let chosen = ui::drop_down(ui, "Version", tab.version, side::versions());
        view.commands.extend(chosen.map(Command::SetVersion));
    }
}
