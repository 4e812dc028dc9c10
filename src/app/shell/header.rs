//! The one row at the top: the menus, the tabs and the board's size.

use egui::{Align, Align2, Frame, Layout, Panel, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::{Shell, menu_bar};
use crate::app::state::command::Command;
use crate::app::state::tabs::with_named;
use crate::app::tabs::{Common, Tab, TabName};
use crate::app::ui::theme::{self, RADIUS, space, text};
use crate::app::ui::{self, inputs, layout};

/// Usually, and in a low window.
const HEIGHT: f32 = 48.0;
const LOW_HEIGHT: f32 = 40.0;
/// What the menus need on one side of the tabs, with the longest title that a tab has for its own.
const MENUS_WIDTH: f32 = 264.0;
/// What the size needs on the other side, with its margin.
const SIZE_WIDTH: f32 = 116.0;
/// With less room beside it, the size goes without its label.
const SIZE_LABEL_WIDTH: f32 = 44.0;
/// Under the tab in front.
const UNDERLINE: f32 = 3.0;
/// Beside a tab that has news.
const DOT_RADIUS: f32 = 2.5;

pub fn show(shell: &mut Shell, ui: &mut Ui) {
    let height = if layout::is_low(ui) { LOW_HEIGHT } else { HEIGHT };
    let frame = Frame::new().fill(theme::tokens(ui).surface);
    Panel::top("header").exact_size(height).resizable(false).frame(frame).show(ui, |ui| {
        let row = ui.max_rect();
        let words = TabName::ALL.map(|tab| ui::text_width(ui, tab.label(), theme::bold(text::LARGE)));
        let width_with = |padding: f32| words.iter().map(|word| word + 2.0 * padding).sum::<f32>();
        let is_folded = width_with(space::L) + 2.0 * MENUS_WIDTH > row.width();
        let padding = if !is_folded {
            space::L
        } else if width_with(space::S) + 2.0 * SIZE_WIDTH <= row.width() {
            space::S
        } else {
            space::XS
        };
        let tabs = Rect::from_center_size(row.center(), vec2(width_with(padding), row.height()));
        let right_margin = if is_folded { space::M } else { space::XL };

        let mut part = |name: &str, rect: Rect, layout: Layout| {
            ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
        };
        let from_left = Layout::left_to_right(Align::Center);
        let mut menus = part("menus", row.with_min_x(row.left() + space::S).with_max_x(tabs.left()), from_left);
        menu_bar::show(shell, &mut menus, is_folded);
        let mut tabs_ui = part("tabs", tabs, from_left);
        tabs_ui.spacing_mut().item_spacing.x = 0.0;
        for (tab, word) in TabName::ALL.into_iter().zip(words) {
            tab_button(shell, &mut tabs_ui, tab, word + 2.0 * padding);
        }
        let rest = row.with_min_x(tabs.right()).with_max_x(row.right() - right_margin);
        size(shell, &mut part("size", rest, Layout::right_to_left(Align::Center)));
    });
}

fn tab_button(shell: &mut Shell, ui: &mut Ui, tab: TabName, width: f32) {
    let tokens = theme::tokens(ui);
    let is_front = shell.state.tabs.front() == tab;
    let (rect, response) = ui.allocate_exact_size(vec2(width, ui.available_height()), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_front, tab.label()));
    let response = shell.send_on_click(response, Command::Show(tab));

    let face = Rect::from_center_size(rect.center(), vec2(width, ui.spacing().interact_size.y));
    if response.hovered() && !is_front {
        ui.painter().rect_filled(face, RADIUS, tokens.control);
    }
    ui::focus_ring(ui, &response, face);
    if is_front {
        let underline = rect.with_min_y(rect.bottom() - UNDERLINE).shrink2(vec2(space::XS, 0.0));
        ui.painter().rect_filled(underline, UNDERLINE / 2.0, tokens.primary);
    }
    let colour = if is_front { tokens.text } else { tokens.weak_text };
    let word = ui.painter().text(rect.center(), Align2::CENTER_CENTER, tab.label(), theme::bold(text::LARGE), colour);
    if let Some(news) = with_named!(&shell.state.tabs, tab, |tab| tab.news()) {
        ui.painter().circle_filled(word.right_top() + vec2(space::XS, DOT_RADIUS), DOT_RADIUS, tokens.accent);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(news));
        response.on_hover_text(news);
    }
}

fn size(shell: &mut Shell, ui: &mut Ui) {
    let Some(size) = shell.state.size() else { return };
    if let Some(size) = inputs::stepper(ui, "Board size", size.value, &(1..=size.max)) {
        shell.send(Command::Common(Common::Resize(size)));
    }
    if ui.available_width() > SIZE_LABEL_WIDTH {
        ui.weak("Size");
    }
}
