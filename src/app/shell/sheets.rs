//! What is shown in front of the window: Help, About, a question about some input, and the path field.

use std::path::PathBuf;
use std::sync::LazyLock;

use egui::{FontId, Frame, Grid, Id, Key, Label, Modal, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::menus;
use crate::app::state::Sheet;
use crate::app::state::command::Command;
use crate::app::state::files::Request;
use crate::app::ui::{self, View, layout, theme};
use crate::format::Question;

/// Keys that belong to a control, and so are no commands.
const CONTROL_KEYS: [(&str, &str); 4] = [
    ("Go to the next control", "Tab"),
    ("Move the cursor on the board", "Arrows"),
    ("Click the square at the cursor", "Enter, Space"),
    ("Pencil mark in Play", "Right-click"),
];

static NOTICES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    concat!(include_str!("../../../LICENSE-MIT"), "\n", include_str!("../../../assets/THIRD-PARTY-NOTICES.txt"))
        .lines()
        .collect()
});

pub fn show(view: &mut View, ui: &mut Ui) {
    let is_new = layout::has_changed(ui, "sheet", view.state.sheet.clone());
    let Some(sheet) = &view.state.sheet else { return };
    let room = ui.ctx().content_rect().size() - vec2(70.0, 150.0);
    let modal =
        Modal::new(Id::unique(std::mem::discriminant(sheet))).frame(Frame::window(ui.style())).show(ui.ctx(), |ui| {
            ui.set_width(room.x.min(if *sheet == Sheet::About { 560.0 } else { 470.0 }));
            match sheet {
                Sheet::Help => titled(view, ui, "Keys and commands", |view, ui| {
                    let area = scroll_area(room.y);
                    if is_new { area.vertical_scroll_offset(0.0) } else { area }.show(ui, |ui| help(view, ui));
                }),
                Sheet::About => {
                    titled(view, ui, concat!("Queens ", env!("CARGO_PKG_VERSION")), |_, ui| about(ui, room.y))
                }
                Sheet::Path => path(view, ui, is_new),
                Sheet::Question(question) => ask(view, ui, question),
            }
        });
    if modal.should_close() {
        view.send(Command::Cancel);
    }
}

fn titled(view: &mut View, ui: &mut Ui, title: &str, contents: impl FnOnce(&View, &mut Ui)) {
    ui.heading(title);
    contents(view, ui);
    if ui.button("Close").clicked() {
        view.send(Command::Cancel);
    }
}

fn scroll_area(height: f32) -> ScrollArea {
    ScrollArea::both().max_height(height).min_scrolled_height(height).auto_shrink([false, true])
}

/// A sheet's text has no control to take the focus, so its scroll area listens to the keys itself.
fn scroll_by_keys(ui: &Ui) {
    let page = ui.clip_rect().height();
    let keys = [(Key::ArrowDown, -40.0), (Key::ArrowUp, 40.0), (Key::PageDown, -page), (Key::PageUp, page)];
    let distance: f32 = ui.input(|input| keys.iter().map(|&(key, by)| input.num_presses(key) as f32 * by).sum());
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

fn help(view: &View, ui: &mut Ui) {
    scroll_by_keys(ui);
    // The tab in front comes first.
    let mut menus: Vec<_> = menus::MENUS.iter().collect();
    menus.sort_by_key(|(menu, _)| match menu {
        menus::Menu::Of(tab) => 2 * usize::from(*tab != view.state.tab),
        _ => 1,
    });
    ui.spacing_mut().interact_size.y = 18.0;
    Grid::new("keys").num_columns(2).min_col_width(ui.available_width() * 0.45).spacing(vec2(12.0, 4.0)).show(
        ui,
        |ui| {
            let section = |ui: &mut Ui, title: &str, rows: Vec<(&str, String)>| {
                ui.label(theme::strong(title).color(theme::tokens(ui).accent));
                ui.end_row();
                for (label, keys) in rows {
                    ui.label(label);
                    ui.weak(keys);
                    ui.end_row();
                }
                ui.end_row();
            };
            for (menu, items) in menus {
                let title = if let menus::Menu::Of(tab) = menu {
                    format!("In {}", menus::entry(&Command::Show(*tab)).label)
                } else {
                    menu.title().to_owned()
                };
                let keys = |entry: &menus::Entry| {
                    entry.keys.iter().map(|key| ui::key_name(ui, key)).collect::<Vec<_>>().join(", ")
                };
                let rows = menus::entries(items)
                    .filter(|entry| !entry.keys.is_empty())
                    .map(|entry| (entry.label, keys(entry)))
                    .collect();
                section(ui, &title, rows);
            }
            section(ui, "Controls", CONTROL_KEYS.map(|(label, keys)| (label, keys.to_owned())).to_vec());
        },
    );
}

fn about(ui: &mut Ui, height: f32) {
    let top = ui.cursor().top();
    ui.label("Browse, learn, play and count the N-Queens puzzle.");
    ui::note(ui, "Published counts are from the OEIS, sequences A000170 and A002562.");
    ui.label(theme::strong("Licence and third-party notices"));
    let (font, height) = (FontId::monospace(11.0), (height - (ui.cursor().top() - top)).clamp(40.0, 420.0));
    let row_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        scroll_area(height).show_rows(ui, row_height, NOTICES.len(), |ui, rows| {
            scroll_by_keys(ui);
            ui.add(Label::new(RichText::new(NOTICES[rows].join("\n")).font(font).weak()).extend());
        });
    });
}

fn ask(view: &mut View, ui: &mut Ui, question: &Question) {
    ui.heading("Which is meant?");
    ui::live(&ui.label(&question.text));
    ui.horizontal_wrapped(|ui| {
        let choices = question.choices.iter().map(|choice| (&*choice.label, Command::Reread(choice.options)));
        for (label, command) in choices.chain([("Cancel", Command::Cancel)]) {
            if ui.button(label).clicked() {
                view.send(command);
            }
        }
    });
}

fn path(view: &mut View, ui: &mut Ui, is_new: bool) {
    let (files, home) = (&view.state.files, std::env::home_dir().unwrap_or_default());
    let name = if let Some(Request::Save { name, .. }) = &files.request { Some(name) } else { None };
    let suggested = files.folder.as_ref().unwrap_or(&home).join(name.map_or("", |name| name)).display().to_string();
    let mut text = if is_new { suggested } else { layout::remembered(ui, "path", suggested) };

    ui.heading(if name.is_some() { "Export to a file" } else { "Open a file" });
    ui::note(ui, "This system offers no file dialog, so type the path here.");
    let field = ui.add(TextEdit::singleline(&mut text).desired_width(f32::INFINITY).margin(vec2(8.0, 6.0)));
    ui.ctx().accesskit_node_builder(field.id, |node| node.set_label("Path"));
    if is_new {
        field.request_focus();
    }
    let path = text.trim().strip_prefix("~/").map_or_else(|| PathBuf::from(text.trim()), |rest| home.join(rest));
    let would_replace = name.is_some() && path.is_file();
    if would_replace {
        ui.colored_label(theme::tokens(ui).caution, "That file exists. Choose Replace to write over it.");
    }
    ui.horizontal(|ui| {
        let verb = if would_replace {
            "Replace"
        } else if name.is_some() {
            "Save"
        } else {
            "Open"
        };
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !would_replace;
        if (ui::primary(ui, verb).clicked() || is_entered) && !text.trim().is_empty() {
            view.send(Command::Picked(Some(path)));
        }
        if ui.button("Cancel").clicked() {
            view.send(Command::Cancel);
        }
    });
    layout::remember(ui, "path", text);
}
