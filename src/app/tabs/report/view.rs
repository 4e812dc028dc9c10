//! The verdict, the findings, and the board that is picked.

use egui::{Button, Frame, Key, Margin, Panel, RichText, ScrollArea, Sense, Ui, vec2};

use super::{Command, List, ReportTab, Selection, View};
use crate::app::tabs::TabName;
use crate::app::tabs::status::sentence;
use crate::app::ui::theme::{self, CONTROL};
use crate::app::ui::{self, BoardWidget, Icon, layout};
use crate::board::Notation;
use crate::words::grouped;

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    Panel::top("verdict").frame(Frame::new().fill(tokens.surface).inner_margin(Margin::symmetric(14, 8))).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal(|ui| {
                if ui.button((Icon::Cross.atom(), "Close report")).clicked() {
                    view.send(Command::Close);
                }
                ui.add(egui::Label::new(RichText::new(format!("Report on {}", tab.name)).weak()).truncate());
            });
            let colour = if !tab.is_right {
                tokens.bad
            } else if tab.report.is_complete() {
                tokens.good
            } else {
                tokens.text
            };
            ui::live(&ui.label(RichText::new(&tab.headline).font(theme::bold(17.0)).color(colour)));
            for remark in &tab.report.remarks {
                ui.label(remark);
            }
        },
    );
    layout::with_side_panel(view, ui, (0.38, 560.0), main, side);
}

/// What there is to say about one row of a list.
fn explain(tab: &ReportTab, Selection { list, index }: Selection, notation: Notation) -> String {
    let findings = &tab.report.findings;
    sentence(&match list {
        List::Findings => findings[index].explain(notation),
        List::Missing => format!("solution {} is missing", grouped(tab.report.missing[index].0)),
        List::Boards => match findings.binary_search_by_key(&index, |finding| finding.index) {
            Ok(found) => findings[found].explain(notation),
            Err(_) => format!("board {}: a solution", grouped(index + 1)),
        },
    })
}

fn main(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let Some(selection) = tab.selection else { return };
    let text = explain(tab, selection, view.context.notation);
    let Some(board) = tab.board().filter(|board| board.size() <= TabName::Play.max_size()) else {
        ui.centered_and_justified(|ui| ui::live(&ui.label(text)));
        return;
    };
    layout::bottom_bar(ui, |ui| {
        ScrollArea::vertical()
            .max_height(2.0 * CONTROL)
            .min_scrolled_height(0.0)
            .show(ui, |ui| ui.vertical_centered(|ui| ui::live(&ui.label(text))));
        layout::centred(ui, "buttons", |ui| view.export_button(ui));
    });
    let room = ui.available_rect_before_wrap();
    let mut widget = BoardWidget::new(ui, room, &board, view.board_options());
    widget.describe(ui, |_| None);
    widget.show_attacks();
    widget.paint(ui, |_| {});
}

fn side(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let Some(selected) = tab.selection else { return };
    ui.horizontal_wrapped(|ui| {
        let lists = [(List::Findings, "Findings"), (List::Missing, "Missing"), (List::Boards, "All boards")];
        view.choice(ui, selected.list, lists.into_iter().filter(|&(list, _)| tab.len(list) > 0), |list| {
            Command::Select(Selection { list, index: 0 })
        });
    });
    let len = tab.len(selected.list);
    let presses = |keys: [Key; 2]| {
        if ui::are_arrows_claimed(ui) || view.context.is_covered {
            0
        } else {
            ui.input(|input| keys.map(|key| input.num_presses(key)).iter().sum())
        }
    };
    let index = (selected.index + presses([Key::ArrowDown, Key::ArrowRight]))
        .saturating_sub(presses([Key::ArrowUp, Key::ArrowLeft]))
        .min(len - 1);
    if index != selected.index {
        view.send(Command::Select(Selection { index, ..selected }));
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }

    ui.spacing_mut().item_spacing.y = 0.0;
    let has_moved = layout::has_changed(ui, "selection", selected);
    ScrollArea::vertical().id_salt(selected.list).auto_shrink(false).show_rows(ui, CONTROL, len, |ui, rows| {
        if has_moved {
            let top = ui.max_rect().top() + (selected.index as f32 - rows.start as f32) * CONTROL;
            ui.scroll_to_rect(egui::Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + CONTROL), None);
        }
        for selection in rows.map(|index| Selection { index, ..selected }) {
            let text = RichText::new(explain(tab, selection, view.context.notation)).size(13.0);
            let row = Button::selectable(selection == selected, (text, egui::Atom::grow()))
                .truncate()
                .sense(Sense::CLICK)
                .min_size(vec2(ui.available_width(), CONTROL));
            if ui.add(row).clicked() {
                view.send(Command::Select(selection));
            }
        }
    });
}
