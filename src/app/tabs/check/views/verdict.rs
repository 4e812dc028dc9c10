//! The card at the top: the verdict and its likely cause.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Label, Rect, TextFormat, Ui, Vec2, vec2};

use crate::app::tabs::check::{Command, Output, View};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, Card, Icon, filling, layout};
use crate::grade::{Unreadable, Verdict};
use crate::words::{counted, sentence};

const SIGN_SIDE: f32 = 24.0;
const BUTTON_WIDTH: f32 = 140.0;
/// A longer text is cut, so that the board keeps its room. The pointer and the feedback have it all.
const MAX_HEADLINE_ROWS: usize = 2;
const MAX_CAUSE_ROWS: usize = 4;
const MAX_LOW_CAUSE_ROWS: usize = 2;

/// A verdict is never told by its colour alone.
pub fn looks(verdict: Verdict, ui: &Ui) -> (Icon, Color32, Card) {
    let tokens = theme::tokens(ui);
    match verdict {
        Verdict::Correct => (Icon::Tick, tokens.good, Card::Good),
        Verdict::Incomplete => (Icon::Minus, tokens.caution, Card::Caution),
        Verdict::Wrong => (Icon::Cross, tokens.bad, Card::Bad),
        Verdict::Unreadable => (Icon::Warning, tokens.weak_text, Card::Plain),
    }
}

/// What a card says, and the command of its button.
pub struct Banner {
    pub looks: (Icon, Color32, Card),
    pub word: String,
    pub headline: String,
    /// It may be empty.
    pub below: String,
    pub command: Command,
    /// Whether the button is the next thing to do.
    pub is_next: bool,
}

pub fn show(view: &mut View, ui: &mut Ui, output: &Output) {
    let grade = &output.grade;
    let banner = if output.is_worksheet {
        Banner {
            looks: (Icon::Play, theme::tokens(ui).accent, Card::Accent),
            word: "Puzzles".to_owned(),
            headline: format!("A worksheet of {}.", counted(output.boards.len(), "puzzle")),
            below: String::new(),
            command: Command::OpenInPlay,
            is_next: true,
        }
    } else {
        let headline = match (grade.question(), &grade.unreadable) {
            (Some(question), _) => question.text.clone(),
            (None, Some(Unreadable::NoSize(_))) => sentence(grade.headline()) + " Type the size above.",
            _ => sentence(grade.headline()),
        };
        Banner {
            looks: looks(grade.verdict, ui),
            word: grade.verdict.to_string(),
            headline,
            below: grade.cause_notes().join("\n"),
            command: Command::CopyFeedback,
            is_next: grade.verdict != Verdict::Unreadable,
        }
    };
    self::banner(view, ui, &banner);
}

pub fn banner(view: &mut View, ui: &mut Ui, banner: &Banner) {
    let (sign, colour, card) = banner.looks;
    let is_low = layout::is_low(ui);
    let (padding, word_size, size) =
        if is_low { (space::S, text::TITLE, text::NOTE) } else { (space::L, text::FIGURE, text::LARGE) };
    let indent = if sign == Icon::Blank { 0.0 } else { SIGN_SIDE + space::S };
    let width = ui.available_width() - indent - 2.0 * padding;
    let plain =
        TextFormat { valign: Align::Center, ..TextFormat::simple(FontId::proportional(size), theme::tokens(ui).text) };
    let word = TextFormat { font_id: theme::bold(word_size), color: colour, ..plain.clone() };
    let mut first = LayoutJob::single_section(banner.word.clone(), word);
    first.append(&banner.headline, space::M, plain.clone());
    let first = ui::wrapped(ui, first, width - BUTTON_WIDTH - padding, MAX_HEADLINE_ROWS);
    let rows = if is_low { MAX_LOW_CAUSE_ROWS } else { MAX_CAUSE_ROWS };
    let second = (!banner.below.is_empty())
        .then(|| ui::wrapped(ui, LayoutJob::single_section(banner.below.clone(), plain), width, rows));

    // The headline stands beside the button, and the rest runs on below both.
    let button = vec2(BUTTON_WIDTH, ui.spacing().interact_size.y);
    let rise = ((button.y - first.size().y) / 2.0).max(0.0).round();
    let gap = rise + if is_low { 0.0 } else { space::XS };
    let words_height = rise + first.size().y + second.as_ref().map_or(rise, |second| gap + second.size().y);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), words_height.round() + 2.0 * padding));
    card.paint(ui, rect);
    let inside = rect.shrink(padding);
    let corner = inside.min + vec2(0.0, rise);
    let first_row = first.rows.first().map_or(SIGN_SIDE, |row| row.height());
    sign.paint(
        ui.painter(),
        Rect::from_center_size(corner + vec2(SIGN_SIDE, first_row) / 2.0, Vec2::splat(SIGN_SIDE)),
        colour,
    );

    let words = &mut layout::column_in(
        ui,
        "verdict",
        Rect::from_min_size(corner + vec2(indent, 0.0), vec2(width, words_height)),
    );
    words.spacing_mut().item_spacing.y = gap;
    let headline = words.add(Label::new(first));
    ui::read_as(&headline, format!("{}: {}", banner.word, banner.headline));
    ui::live(&headline);
    if let Some(second) = second {
        words.add(Label::new(second));
    }
    // At the top, it stays under the pointer from one student to the next.
    let cell =
        &mut filling(ui, "verdict's button", Rect::from_min_size(inside.right_top() - vec2(button.x, 0.0), button));
    if banner.is_next {
        view.primary_button(cell, banner.command)
    } else {
        view.button(cell, banner.command)
    };
}
