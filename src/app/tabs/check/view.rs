//! One output's findings, and the board that is picked.

use egui::text::LayoutJob;
use egui::{Align, Button, CentralPanel, FontId, Key, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::output::{List, Selection};
use super::{Command, Output, View};
use crate::app::tabs::{Tab, TabName};
use crate::app::ui::side_panel::{self, Width};
use crate::app::ui::theme::{self, CONTROL};
use crate::app::ui::{self, BoardOptions, BoardWidget, layout};
use crate::format::ReadOptions;
use crate::grade::{Goal, Unreadable};

/// The notes scroll rather than take more of the side panel than this.
const NOTES_SHARE: f32 = 0.5;
/// The caption has so many rows whatever is picked, so that the board keeps its size.
const CAPTION_ROWS: usize = 3;
const CAPTION_SIZE: f32 = 13.0;
/// With less, the board needs the room, and Export is in the menu.
const HEIGHT_FOR_EXPORT: f32 = 340.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let Some(output) = view.tab.output() else { return };
    if output.selection.is_some() {
        return side_panel::show(view, ui, Width { share: 0.38, max: 560.0 }, main, side);
    }
    CentralPanel::no_frame().frame(layout::page(ui)).show(ui, |ui| notes(view, ui, output));
}

/// What can be done about the verdict, and what else there is to know.
fn notes(view: &mut View, ui: &mut Ui, output: &Output) {
    if output.is_worksheet {
        view.primary_button(ui, Command::OpenInPlay);
        return;
    }
    for choice in output.grade.question().iter().flat_map(|question| &question.choices) {
        if ui.button(&choice.label).clicked() {
            view.send(Command::Read(choice.options));
        }
    }
    if let Some(Unreadable::DoubtfulTotal { form: only @ Some(_), .. }) = output.grade.unreadable
        && ui.button("Judge the boards alone").clicked()
    {
        view.send(Command::Read(ReadOptions { only, ..output.assignment.reading }));
    }
    if output.grade.suggests_last() && ui::primary(ui, "Judge the last board alone").clicked() {
        view.send(Command::SetGoal(Goal::Last));
    }
    if view.tab.is_enabled(&Command::ShowInLearn) {
        view.primary_button(ui, Command::ShowInLearn);
    }
    for note in &output.notes {
        ui.label(RichText::new(note).size(theme::text::NOTE));
    }
}

fn main(view: &mut View, ui: &mut Ui) {
    let Some(output) = view.tab.output() else { return };
    let Some(selection) = output.selection else { return };
    let text = output.explain(selection);
    let Some(board) = output.board().filter(|board| board.size() <= TabName::Play.max_size()) else {
        ui.centered_and_justified(|ui| ui::live(&ui.label(text)));
        return;
    };
    let has_room = ui.available_height() >= HEIGHT_FOR_EXPORT;
    layout::bottom_bar(ui, |ui| {
        caption(ui, &text);
        if has_room {
            layout::centred(ui, "buttons", |ui| view.export_button(ui));
        }
    });
    let room = ui.available_rect_before_wrap();
    // The labels count as the findings do, which is as the output does.
    let options = BoardOptions { notation: output.grade.notation, ..view.board_options() };
    let mut widget = BoardWidget::new(ui, room, &board, options);
    widget.describe(ui, |_| None);
    widget.show_attacks();
    widget.paint(ui, |_| {});
}

/// One that is too long ends in an ellipsis, and gives the rest to the pointer or the focus.
fn caption(ui: &mut Ui, text: &str) {
    let font = FontId::proportional(CAPTION_SIZE);
    let colour = theme::tokens(ui).text;
    let room = vec2(ui.available_width(), CAPTION_ROWS as f32 * ui.fonts_mut(|fonts| fonts.row_height(&font)).ceil());
    let mut job = LayoutJob::simple(with_whole_squares(text), font, colour, room.x);
    job.wrap.max_rows = CAPTION_ROWS;
    job.halign = Align::Center;
    let galley = ui.painter().layout_job(job);
    let sense = if galley.elided { Sense::focusable_noninteractive() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(room, sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    ui::live(&response);
    if galley.elided {
        ui::tip(&response, text);
    }
    ui.painter().galley(rect.center_top(), galley, colour);
}

/// Keeps a square's name, such as "(5, 6)", from being broken across two rows.
fn with_whole_squares(text: &str) -> String {
    let mut is_in_brackets = false;
    let join = |letter| {
        match letter {
            '(' => is_in_brackets = true,
            ')' => is_in_brackets = false,
            _ => {}
        }
        if letter == ' ' && is_in_brackets { '\u{a0}' } else { letter }
    };
    text.chars().map(join).collect()
}

fn side(view: &mut View, ui: &mut Ui) {
    let Some(output) = view.tab.output() else { return };
    let Some(selected) = output.selection else { return };
    let height = ui.available_height() * NOTES_SHARE;
    ScrollArea::vertical()
        .id_salt("notes")
        .max_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| notes(view, ui, output));
    let lists = [List::Findings, List::Missing, List::Boards].into_iter().filter(|&list| output.len(list) > 0);
    view.segments(ui, selected.list, lists.map(|list| (list, output.title(list))), |list| {
        Command::Select(Selection { list, index: 0 })
    });
    rows(view, ui, output, selected);
}

fn rows(view: &mut View, ui: &mut Ui, output: &Output, selected: Selection) {
    let len = output.len(selected.list);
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
            let text = RichText::new(output.explain(selection)).size(theme::text::NOTE);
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_row_breaks_only_between_squares() {
        assert_eq!(super::with_whole_squares("(1, 2), (3, 4)"), "(1,\u{a0}2), (3,\u{a0}4)");
    }
}
