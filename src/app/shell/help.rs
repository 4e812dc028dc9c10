//! The contents of Help, of About and of the notices.

use std::sync::LazyLock;

use egui::{FontId, Grid, Label, RichText, ScrollArea, Ui, vec2};

use super::menus;
use crate::app::state::State;
use crate::app::state::command::Command;
use crate::app::tabs::TabName;
use crate::app::tabs::menu::Menu;
use crate::app::ui::theme::{self, space};
use crate::app::ui::{self, modal};

/// Keys that belong to a control, and so are no commands.
const CONTROL_KEYS: [(&str, &str); 5] = [
    ("Open the menus", "F10"),
    ("Go to the next control", "Tab"),
    ("Move the cursor on the board", "Arrows"),
    ("Click the square at the cursor", "Enter, Space"),
    ("Cross out a square in Play", "Right-click"),
];

static NOTICES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    concat!(include_str!("../../../LICENSE-MIT"), "\n", include_str!("../../../assets/THIRD-PARTY-NOTICES.txt"))
        .lines()
        .collect()
});

/// What each tab is for, and then every key, those of the tab in front first. A sheet that `is_new` starts at the top.
pub fn tabs_and_keys(state: &State, ui: &mut Ui, height: f32, is_new: bool) {
    let mut area = scroll_area(height);
    if is_new {
        area = area.vertical_scroll_offset(0.0);
    }
    area.show(ui, |ui| {
        modal::scroll_by_keys(ui);
        ui.spacing_mut().interact_size.y = 18.0;
        tabs(ui);
        let grid = Grid::new("keys").num_columns(2).min_col_width(ui.available_width() * 0.45).spacing(vec2(12.0, 4.0));
        grid.show(ui, |ui| {
            let tab_section =
                |ui: &mut Ui, tab: TabName| menu_section(ui, &format!("In {}", tab.label()), &state.tabs.menu(tab));
            tab_section(ui, state.tabs.front());
            for menu in menus::common() {
                menu_section(ui, menu.title, &menu);
            }
            for tab in TabName::ALL.into_iter().filter(|&tab| tab != state.tabs.front()) {
                tab_section(ui, tab);
            }
            section(ui, "Controls", &CONTROL_KEYS.map(|(label, keys)| (label, keys.to_owned())));
        });
    });
}

fn tabs(ui: &mut Ui) {
    const NAME_WIDTH: f32 = 72.0;
    let width = ui.available_width() - NAME_WIDTH - 2.0 * space::M;
    for tab in TabName::ALL {
        ui.horizontal_top(|ui| {
            let name = ui.label(theme::strong(tab.label()));
            ui.add_space(NAME_WIDTH - name.rect.width());
            ui.allocate_ui(vec2(width, 0.0), |ui| ui.add(Label::new(purpose(tab)).wrap()));
        });
    }
    ui.separator();
}

fn purpose(tab: TabName) -> &'static str {
    match tab {
        TabName::Solutions => "See every way to place the queens, go to any one, and export it.",
        TabName::Learn => "Watch a search work, a step at a time, beside its code.",
        TabName::Play => "Solve a puzzle by reasoning, with hints that explain themselves.",
        TabName::Count => "Count the solutions of large boards, and compare the published totals.",
        TabName::Check => "Find out whether what a program printed is right, and why not.",
    }
}

fn menu_section(ui: &mut Ui, title: &str, menu: &Menu<Command>) {
    let mut rows = Vec::new();
    for entry in menu.entries().into_iter().filter(|entry| !entry.keys.is_empty()) {
        let keys: Vec<String> = entry.keys.iter().map(|key| ui::key_name(ui, key)).collect();
        rows.push((entry.label, keys.join(", ")));
    }
    if !rows.is_empty() {
        section(ui, title, &rows);
    }
}

fn section(ui: &mut Ui, title: &str, rows: &[(&str, String)]) {
    ui.label(theme::strong(title).color(theme::tokens(ui).accent));
    ui.end_row();
    for (label, keys) in rows {
        ui.label(*label);
        ui.weak(keys);
        ui.end_row();
    }
    ui.end_row();
}

pub fn about(ui: &mut Ui) {
    ui.label("Browse, learn, play and count the N-Queens puzzle.");
    ui::note(ui, "Published counts are from the OEIS, sequences A000170 and A002562.");
    ui::note(ui, "Queens is free software, under the MIT licence.");
}

pub fn notices(ui: &mut Ui, height: f32) {
    let font = FontId::monospace(theme::text::SMALL);
    let row_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        scroll_area(height).show_rows(ui, row_height, NOTICES.len(), |ui, rows| {
            modal::scroll_by_keys(ui);
            ui.add(Label::new(RichText::new(NOTICES[rows].join("\n")).font(font).weak()).extend());
        });
    });
}

fn scroll_area(height: f32) -> ScrollArea {
    ScrollArea::both().max_height(height).min_scrolled_height(height).auto_shrink([false, true])
}
