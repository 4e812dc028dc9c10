//! The menus, the tabs and the board's size.

use egui::{
    Align, Button, Frame, Layout, Margin, MenuBar, Panel, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2,
};

use super::menus::{self, Item};
use crate::app::state::command::Command;
use crate::app::state::settings::Tab;
use crate::app::ui::theme::{self, RADIUS};
use crate::app::ui::{self, Icon, View, inputs, layout};
use crate::format::Form;

pub fn show(view: &mut View, ui: &mut Ui) {
    // A short window has no height to spare for a second row.
    let is_one_row = ui.available_height() < 620.0 && ui.available_width() >= 800.0;
    let frame =
        Frame::new().fill(theme::tokens(ui).surface).inner_margin(Margin { left: 8, right: 12, top: 2, bottom: 0 });
    Panel::top("header").frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if !is_one_row {
            MenuBar::new().ui(ui, |ui| {
                menus(view, ui);
                if layout::is_narrow(ui) && view.state.front_tab() != Some(Tab::Count) {
                    ui.with_layout(Layout::right_to_left(Align::Center), layout::side_panel_switch);
                }
            });
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 38.0), Layout::left_to_right(Align::Center), |ui| {
            if is_one_row {
                ui.allocate_ui(vec2(290.0, 24.0), |ui| MenuBar::new().ui(ui, |ui| menus(view, ui)));
            }
            ui.spacing_mut().item_spacing.x = 2.0;
            Tab::ALL.into_iter().for_each(|tab| tab_button(view, ui, tab));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| size(view, ui));
        });
    });
}

fn menus(view: &mut View, ui: &mut Ui) {
    (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.x) = (vec2(9.0, 2.0), 0.0);
    ui.spacing_mut().interact_size.y = 24.0;
    show_focus(ui);
    for (menu, items) in menus::menus(view.state.front_tab()) {
        ui.menu_button(menu.title(), |ui| {
            dress_menu(ui);
            ScrollArea::vertical()
                .max_height(ui.ctx().content_rect().height() - 56.0)
                .show(ui, |ui| items.iter().for_each(|item| menu_item(view, ui, item)));
        });
    }
}

/// egui's menus drop the ring that marks the keyboard's focus everywhere else.
fn show_focus(ui: &mut Ui) {
    ui.visuals_mut().widgets.active.bg_stroke = ui.ctx().global_style().visuals.widgets.active.bg_stroke;
}

fn dress_menu(ui: &mut Ui) {
    show_focus(ui);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.button_padding, spacing.interact_size.y) = (1.0, vec2(6.0, 3.0), 26.0);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
}

fn menu_item(view: &mut View, ui: &mut Ui, item: &Item) {
    match item {
        Item::Separator => _ = ui.separator(),
        Item::Entry(entry) => {
            let is_on = view.state.is_on(&entry.command);
            let keys = entry.keys.first().map_or(String::new(), |key| format!("     {}", ui::key_name(ui, key)));
            let button = Button::new((if is_on == Some(true) { Icon::Tick } else { Icon::Blank }.atom(), entry.label))
                .shortcut_text(keys);
            let is_enabled = view.state.is_enabled(&entry.command);
            let response = ui.add_enabled(is_enabled, button);
            response.widget_info(|| match is_on {
                Some(is_on) => WidgetInfo::selected(Role::MenuItemCheckBox, is_enabled, is_on, entry.label),
                None => WidgetInfo::labeled(Role::MenuItem, is_enabled, entry.label),
            });
            if response.clicked() {
                view.send(entry.command.clone());
                ui.close();
            }
        }
        Item::Forms(label, command) => {
            ui.add_enabled_ui(view.state.is_enabled(&command(Form::Ron)), |ui| {
                ui.menu_button((Icon::Blank.atom(), *label), |ui| {
                    dress_menu(ui);
                    for &form in Form::ALL {
                        if ui.button(menus::form_label(form, command(form) == Command::ExportAll(form))).clicked() {
                            view.send(command(form));
                            ui.close();
                        }
                    }
                });
            });
        }
    }
}

fn tab_button(view: &mut View, ui: &mut Ui, tab: Tab) {
    let (tokens, entry, is_front) =
        (theme::tokens(ui), menus::entry(&Command::Show(tab)), view.state.front_tab() == Some(tab));
    let text = ui.painter().layout_no_wrap(
        entry.label.to_owned(),
        theme::bold(15.0),
        if is_front { tokens.text } else { tokens.weak_text },
    );
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 24.0, ui.available_height()), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_front, entry.label));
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
        view.send(Command::Show(tab));
    }
}

fn size(view: &mut View, ui: &mut Ui) {
    let Some((size, sizes)) = view.state.size() else { return };
    if let Some(size) = inputs::stepper(ui, "Board size", size, &sizes) {
        view.send(Command::Resize(size));
    }
    if ui.available_width() > 90.0 {
        ui.add_space(8.0);
        ui.weak("Size");
    }
}
