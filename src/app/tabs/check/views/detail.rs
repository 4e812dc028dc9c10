//! Beside the text: the choices that settle a doubt, the board of the chosen line, and what else there is to know.

use egui::{Label, ScrollArea, Ui, vec2};

use crate::app::tabs::check::{Command, Output, View};
use crate::app::tabs::{Tab, TabName};
use crate::app::ui::theme::{self, space};
use crate::app::ui::{self, BoardOptions, BoardWidget, Card, layout};
use crate::board::Board;
use crate::format::{Choice, ReadOptions};
use crate::grade::{Goal, Unreadable};
use crate::scene::Grid;
use crate::words::{grouped, unbroken};

/// The room that the board leaves for the sentence and the buttons: usually, and in a low window.
const BELOW_BOARD: f32 = 132.0;
const LOW_BELOW_BOARD: f32 = 56.0;
const MIN_BOARD_SIDE: f32 = 120.0;

pub fn show(view: &mut View, ui: &mut Ui, output: &Output) {
    ui.spacing_mut().item_spacing.y = space::XS;
    let below = if layout::is_low(ui) { LOW_BELOW_BOARD } else { BELOW_BOARD };
    let board_height = (ui.available_height() - below).max(MIN_BOARD_SIDE);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        let choices = choices(view, output);
        if !choices.is_empty() {
            ask(view, ui, choices);
        }
        if output.grade.unreadable.is_none()
            && let Some((title, sentence)) = output.explanation()
        {
            ui.label(theme::strong(title));
            if let Some(board) = output.board().filter(|board| board.size() <= TabName::Check.max_size()) {
                self::board(view, ui, output, &board, board_height);
            }
            let caption = ui.add(Label::new(unbroken(&sentence)).wrap());
            ui::read_as(&caption, sentence);
            ui::live(&caption);
        }
        if !output.is_worksheet {
            links(view, ui);
            notes(view, ui, output);
        }
    });
}

/// Each settles what keeps the output from being judged, or judged fairly.
fn choices(view: &View, output: &Output) -> Vec<(String, Command)> {
    let grade = &output.grade;
    let read = |choice: &Choice| (choice.label.clone(), Command::Read(choice.options));
    let mut choices: Vec<_> = grade.question().iter().flat_map(|question| &question.choices).map(read).collect();
    if let Some(Unreadable::DoubtfulTotal { form: only @ Some(_), .. }) = grade.unreadable {
        let reading = ReadOptions { only, ..output.assignment.reading };
        choices.push(("Judge the boards alone".to_owned(), Command::Read(reading)));
    }
    if grade.suggests_last() {
        choices.push(("Judge the last board alone".to_owned(), Command::SetGoal(Goal::Last)));
    }
    if let Some((table, student)) = view.tab.contents.class.as_ref().zip(view.tab.contents.student) {
        let files = table.other_rivals(student).into_iter();
        choices.extend(files.map(|(place, name)| (format!("Judge {name}"), Command::JudgeFile(place))));
    }
    choices
}

fn ask(view: &mut View, ui: &mut Ui, choices: Vec<(String, Command)>) {
    ui.label(theme::strong("Which is meant?"));
    Card::Caution.frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = space::S;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = theme::tokens(ui).surface;
        for (label, command) in choices {
            view.send_on_click(ui.button(label), command);
        }
    });
    ui.add_space(space::S);
}

fn board(view: &mut View, ui: &mut Ui, output: &Output, board: &Board, height: f32) {
    let margin = Grid::margin_for(height);
    let side = height.min(ui.available_width());
    let (_, room) = ui.allocate_space(vec2((side + margin).min(ui.available_width()), side));
    // The labels count as the findings do, which is as the output does.
    let options = BoardOptions { notation: output.grade.notation, ..view.board_options() };
    let mut widget = BoardWidget::new(ui, room, board, options);
    widget.marks = output.marks();
    widget.describe(ui, |_| None);
    widget.show_attacks();
    widget.paint(ui, |_| {});
}

fn links(view: &mut View, ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        ui.spacing_mut().item_spacing.x = space::XL;
        for command in [Command::ShowInLearn, Command::OpenInPlay] {
            if view.tab.is_enabled(&command) {
                view.control(ui, command, ui::link);
            }
        }
    });
}

/// All that the verdict's card leaves out, and how the boards were read.
fn notes(view: &mut View, ui: &mut Ui, output: &Output) {
    let grade = &output.grade;
    let causes = grade.cause_notes();
    for note in grade.notes().into_iter().filter(|note| !causes.contains(note)) {
        ui::note(ui, note);
    }
    if grade.unlisted_findings > 0 {
        ui::note(ui, format!("Past the listed faults, {} more boards are at fault.", grouped(grade.unlisted_findings)));
    }
    let Some(reading) = &grade.reading else { return };
    ui::note(ui, reading.summary());
    ui.spacing_mut().button_padding.x = 0.0;
    for choice in &reading.alternatives {
        view.send_on_click(ui::link(ui, &choice.label), Command::Read(choice.options));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_row_breaks_only_between_squares() {
        assert_eq!(super::unbroken("(1, 2), (3, 4)"), "(1,\u{a0}2), (3,\u{a0}4)");
    }
}
