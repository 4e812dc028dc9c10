//! The side panel: the method with its idea and its choices, and under them the code, the tree or the figures.

use egui::{Align, Color32, FontId, Label, Layout, RichText, Ui, UiBuilder, vec2};

use super::{code, figures, plot, tree};
use crate::app::tabs::learn::methods::about;
use crate::app::tabs::learn::{Command, Language, Panel, Version, View};
use crate::app::ui::theme::{self, SMALL_CONTROL, space, text};
use crate::app::ui::{self, Choice, Icon, inputs, layout, side_panel};
use crate::methods::Method;

/// A narrower panel has smaller type and fewer words.
const ROOMY_WIDTH: f32 = 340.0;
/// With so much height to spare, the tree or the plot is shown under the code.
const MIN_TREE_HEIGHT: f32 = 240.0;

impl Panel {
    pub(super) const ALL: [Self; 3] = [Self::Code, Self::Tree, Self::Figures];

    pub(super) fn name(self, method: Method) -> &'static str {
        match (self, method.is_complete()) {
            (Self::Code, _) => "Code",
            (Self::Tree, true) => "Tree",
            (Self::Tree, false) => "Plot",
            (Self::Figures, true) => "Cost",
            (Self::Figures, false) => "Runs",
        }
    }
}

/// Smaller controls, of which a row holds more.
pub fn make_compact(ui: &mut Ui) {
    ui.style_mut().override_font_id = Some(FontId::proportional(text::NOTE));
    ui.spacing_mut().button_padding.x = space::S;
    ui.spacing_mut().interact_size.y = SMALL_CONTROL;
    ui.spacing_mut().item_spacing.x = space::XS;
}

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let method = tab.method();
    let is_roomy = ui.available_width() >= ROOMY_WIDTH;
    ui.spacing_mut().item_spacing.y = if layout::is_low(ui) { space::XS } else { space::S };
    ui.horizontal(|ui| title_row(view, ui, is_roomy));
    ui.add_space(-space::XS);
    ui.add(Label::new(RichText::new(about(method).idea).size(if is_roomy { text::NOTE } else { text::SMALL }).weak()));
    if method == Method::Backtracking {
        view.segments(ui, tab.version, versions(), Command::SetVersion);
    }
    if !method.is_complete() {
        ui.horizontal_wrapped(|ui| start_row(view, ui, is_roomy));
    }
    if method == Method::HillClimbing {
        ui.horizontal(|ui| options(view, ui, is_roomy));
    }
    ui.horizontal(|ui| panel_row(view, ui));

    let room = ui.available_rect_before_wrap();
    let mut part = |name: &str, rect| layout::column_in(ui, name, rect);
    match tab.panel {
        Panel::Code => {
            let (code, rest) = room.split_top_bottom_at_y(room.top() + code::desk_height(tab, room.width()));
            if rest.height() >= MIN_TREE_HEIGHT {
                code::at_desk(view, &mut part("code", code));
                course(view, &mut part("tree", rest.with_min_y(rest.top() + space::M)));
            } else {
                code::at_desk(view, &mut part("code", room));
            }
        }
        Panel::Tree => course(view, &mut part("tree", room)),
        Panel::Figures => side_panel::scrolled(&mut part("figures", room), |ui| figures::show(view, ui, text::BODY)),
    }
}

/// The way that the search has come: its tree, or its plot.
fn course(view: &mut View, ui: &mut Ui) {
    match view.tab.lesson().local() {
        Some(local) => plot::show(local, ui, text::NOTE),
        None => tree::show(view, ui, text::SMALL),
    }
}

pub fn versions() -> [Choice<Version>; 3] {
    Version::ALL.map(|value| Choice { value, label: value.name(), tip: value.summary() })
}

pub fn method_menu(view: &mut View, ui: &mut Ui) {
    let methods = Method::ALL.iter().map(|&value| Choice { value, label: about(value).title, tip: about(value).idea });
    let chosen = ui::drop_down(ui, "Method", view.tab.method(), methods);
    view.commands.extend(chosen.map(Command::SetMethod));
}

/// For a menu that reads as plain words until it is pointed at.
fn drop_ground(ui: &mut Ui) {
    ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
    ui.spacing_mut().button_padding.x = space::XS;
}

fn title_row(view: &mut View, ui: &mut Ui, is_roomy: bool) {
    // Its words line up with the panel's edge, and its ground juts out.
    let place = ui.available_rect_before_wrap().translate(vec2(-space::XS, 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(place), |ui| {
        drop_ground(ui);
        ui.style_mut().override_font_id = Some(theme::bold(if is_roomy { text::TITLE } else { text::BODY }));
        method_menu(view, ui);
    });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if is_roomy {
            view.button(ui, Command::TogglePresenting);
        } else {
            view.icon_button(ui, Command::TogglePresenting, Icon::Present);
        }
    });
}

fn start_row(view: &mut View, ui: &mut Ui, is_roomy: bool) {
    make_compact(ui);
    let setup = view.tab.course.search.setup();
    ui.weak("Seed");
    // A board of the user's own has no seed to pass on.
    let seed = if setup.start.is_empty() { setup.seed.to_string() } else { String::new() };
    if let Some(seed) = inputs::number_field(ui, "Seed", &seed, "none", 6) {
        view.send(Command::SetSeed(seed));
    }
    if is_roomy {
        view.button(ui, Command::RandomStart);
    }
    view.button(ui, Command::TextbookExample);
}

fn options(view: &mut View, ui: &mut Ui, is_roomy: bool) {
    make_compact(ui);
    view.short_switch(ui, Command::ToggleSideways, if is_roomy { "Sideways moves" } else { "Sideways" });
    ui.add_space(space::M);
    view.switch(ui, Command::ToggleRestarts);
}

fn panel_row(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    make_compact(ui);
    let chosen = ui::pages(ui, tab.panel, Panel::ALL.map(|panel| (panel, panel.name(tab.method()))));
    view.commands.extend(chosen.map(Command::ShowPanel));
    if tab.panel == Panel::Code {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            drop_ground(ui);
            let languages = Language::ALL.map(|language| (language, language.name()));
            let chosen = ui::drop_down(ui, "Language", tab.language, languages);
            view.commands.extend(chosen.map(Command::SetLanguage));
        });
    }
}
