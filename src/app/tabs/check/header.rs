//! What the report is on, the assignment, and the verdict.

use egui::text::LayoutJob;
use egui::{Align, Color32, Frame, Label, Layout, Margin, Panel, RichText, TextFormat, Ui, vec2};

use super::command::GOALS;
use super::output::List;
use super::{Command, Output, View};
use crate::app::tabs::Tab;
use crate::app::ui::theme::{self, CONTROL};
use crate::app::ui::{self, Icon, inputs};
use crate::grade::{Unreadable, Verdict};
use crate::words::{counted, sentence};

/// From this width on, the assignment fits beside the report's name.
const ONE_ROW_WIDTH: f32 = 900.0;
/// The room that the assignment's controls take.
const ASSIGNMENT_WIDTH: f32 = 520.0;
const SIGN_SIDE: f32 = 22.0;
/// A longer headline is cut, so that the board keeps its room. The first finding has it all.
const HEADLINE_ROWS: usize = 2;

/// A verdict is never told by its colour alone.
pub fn sign_and_colour(verdict: Verdict, ui: &Ui) -> (Icon, Color32) {
    let tokens = theme::tokens(ui);
    match verdict {
        Verdict::Correct => (Icon::Tick, tokens.good),
        Verdict::Incomplete => (Icon::Minus, tokens.caution),
        Verdict::Wrong => (Icon::Cross, tokens.bad),
        Verdict::Unreadable => (Icon::Warning, tokens.weak_text),
    }
}

pub fn show(view: &mut View, ui: &mut Ui) {
    let frame = Frame::new().fill(theme::tokens(ui).surface).inner_margin(Margin::symmetric(14, 6));
    Panel::top("verdict").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(output) = view.tab.output().filter(|output| output.is_worksheet) {
            ui.horizontal(|ui| title(view, ui));
            return heading(ui, &format!("a worksheet of {}", counted(output.len(List::Boards), "puzzle")));
        }
        let is_wide = ui.available_width() >= ONE_ROW_WIDTH;
        ui.horizontal(|ui| {
            let room = vec2(ui.available_width() - if is_wide { ASSIGNMENT_WIDTH } else { 0.0 }, CONTROL);
            ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(room);
                title(view, ui);
            });
            if is_wide {
                assignment(view, ui);
            }
        });
        if !is_wide {
            ui.horizontal_wrapped(|ui| assignment(view, ui));
        }
        match (view.tab.output(), &view.tab.contents.class) {
            (Some(output), _) => verdict(ui, output),
            (None, Some(table)) => heading(ui, &table.class.to_string()),
            (None, None) => {}
        }
    });
}

fn heading(ui: &mut Ui, text: &str) {
    ui::live(&ui.label(RichText::new(sentence(text)).font(theme::bold(theme::text::TITLE))));
}

fn title(view: &mut View, ui: &mut Ui) {
    if view.tab.is_enabled(&Command::BackToClass) {
        view.labelled_button(ui, Command::BackToClass, Icon::Previous);
    } else {
        view.labelled_button(ui, Command::Close, Icon::Cross);
    }
    let name = match (view.tab.output(), &view.tab.contents.class) {
        (Some(output), _) => output.input.name.clone(),
        (None, table) => counted(table.as_ref().map_or(0, |table| table.class.rows.len()), "file"),
    };
    ui.add(Label::new(RichText::new(format!("Report on {name}")).weak()).truncate());
}

fn assignment(view: &mut View, ui: &mut Ui) {
    let assignment = view.tab.assignment;
    ui.weak("Asked for");
    view.segments(ui, assignment.goal, GOALS, Command::SetGoal);
    ui.weak("of size");
    let size = assignment.reading.size.map(|size| size.to_string()).unwrap_or_default();
    if let Some(typed) = inputs::number_field(ui, "Size asked for", &size, 2) {
        // Text that is no size gives 0, which is refused with the range.
        view.send(Command::SetSize(Some(typed.and_then(|size| size.try_into().ok()).unwrap_or(0))));
    }
    view.icon_button(ui, Command::SetSize(None), Icon::Cross);
}

fn verdict(ui: &mut Ui, output: &Output) {
    let grade = &output.grade;
    let (sign, colour) = sign_and_colour(grade.verdict, ui);
    let reason = match (grade.question(), &grade.unreadable) {
        (Some(question), _) => question.text.clone(),
        (None, Some(Unreadable::NoSize(_))) => sentence(grade.headline()) + " Type the size above.",
        _ => sentence(grade.headline()),
    };
    let word = TextFormat {
        font_id: theme::bold(theme::text::TITLE),
        color: colour,
        valign: Align::Center,
        ..TextFormat::default()
    };
    let rest = TextFormat {
        font_id: egui::FontId::proportional(theme::text::LARGE),
        color: theme::tokens(ui).text,
        ..word.clone()
    };
    let mut text = LayoutJob::single_section(format!("{}: ", grade.verdict), word);
    text.append(&reason, 0.0, rest);
    text.wrap.max_rows = HEADLINE_ROWS;
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(vec2(SIGN_SIDE, SIGN_SIDE + 2.0));
        sign.paint(ui.painter(), rect, colour);
        text.wrap.max_width = ui.available_width();
        let galley = ui.painter().layout_job(text);
        ui::live(&ui.add(Label::new(galley)));
    });
}
