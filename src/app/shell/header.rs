//! The menus, the tabs and the board's size.

use egui::{Align, Frame, Layout, Margin, MenuBar, Panel, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{Shell, menu_bar};
use crate::app::state::command::Command;
use crate::app::tabs::{Common, TabName};
use crate::app::ui::theme::{self, RADIUS};
use crate::app::ui::{inputs, layout};

/// A shorter window has no height to spare for a second row.
const HEIGHT_FOR_TWO_ROWS: f32 = 620.0;
/// What the menus, the tabs and the size need side by side.
const WIDTH_FOR_ONE_ROW: f32 = 800.0;
/// With less room left beside it, the size goes without its label.
const WIDTH_FOR_SIZE_LABEL: f32 = 90.0;

pub fn show(shell: &mut Shell, ui: &mut Ui) {
    let is_one_row = ui.available_height() < HEIGHT_FOR_TWO_ROWS && ui.available_width() >= WIDTH_FOR_ONE_ROW;
    let frame =
        Frame::new().fill(theme::tokens(ui).surface).inner_margin(Margin { left: 8, right: 12, top: 2, bottom: 0 });
    Panel::top("header").frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if !is_one_row {
            MenuBar::new().ui(ui, |ui| {
                menu_bar::show(shell, ui);
                if layout::is_narrow(ui) && shell.state.tabs.front() != Some(TabName::Count) {
                    ui.with_layout(Layout::right_to_left(Align::Center), layout::side_panel_switch);
                }
            });
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 38.0), Layout::left_to_right(Align::Center), |ui| {
            if is_one_row {
                ui.allocate_ui(vec2(290.0, 24.0), |ui| MenuBar::new().ui(ui, |ui| menu_bar::show(shell, ui)));
            }
            ui.spacing_mut().item_spacing.x = 2.0;
            for tab in TabName::ALL {
                tab_button(shell, ui, tab);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| size(shell, ui));
        });
    });
}

fn tab_button(shell: &mut Shell, ui: &mut Ui, tab: TabName) {
    let tokens = theme::tokens(ui);
    let is_front = shell.state.tabs.front() == Some(tab);
    let text = ui.painter().layout_no_wrap(
        tab.label().to_owned(),
        theme::bold(theme::text::LARGE),
        if is_front { tokens.text } else { tokens.weak_text },
    );
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 24.0, ui.available_height()), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_front, tab.label()));
    if response.hovered() || response.has_focus() {
        let outline = ui.style().interact(&response).bg_stroke;
        ui.painter().rect(rect.shrink2(vec2(0.0, 5.0)), RADIUS, tokens.control, outline, egui::StrokeKind::Inside);
    }
    if is_front {
        ui.painter().rect_filled(
            Rect::from_min_max(pos2(rect.left() + 8.0, rect.bottom() - 3.0), rect.max - vec2(8.0, 0.0)),
            1.5,
            tokens.primary,
        );
    }
    ui.painter().galley(rect.center() - text.size() / 2.0, text, tokens.text);
    if response.clicked() {
        shell.send(Command::Show(tab));
    }
}

fn size(shell: &mut Shell, ui: &mut Ui) {
    let Some(size) = shell.state.size() else { return };
    if let Some(size) = inputs::stepper(ui, "Board size", size.value, &(1..=size.max)) {
        shell.send(Command::Common(Common::Resize(size)));
    }
    if ui.available_width() > WIDTH_FOR_SIZE_LABEL {
        ui.add_space(8.0);
        ui.weak("Size");
    }
}
