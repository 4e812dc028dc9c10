//! The code, with the lines that the latest step ran.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Frame, Margin, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::state;
use crate::app::tabs::learn::code::Program;
use crate::app::tabs::learn::wrap::{indent_of, wrapped};
use crate::app::tabs::learn::{Language, LearnTab};
use crate::app::ui::layout;
use crate::app::ui::theme::{self, RADIUS, Tokens};

const KEYWORDS: [&str; 26] = [
    "class", "const", "continue", "def", "elif", "else", "final", "fn", "for", "if", "import", "in", "let", "loop",
    "mut", "not", "or", "and", "public", "return", "static", "struct", "while", "new", "var", "void",
];
/// The measures of the monospaced type, in ems.
pub const CHARACTER_WIDTH: f32 = 0.603;
pub const LINE_HEIGHT: f32 = 1.17;
/// The room left of the code for the bar of a lit line, and right of it, in ems.
const GUTTER: f32 = 0.6;
const MARGIN: Margin = Margin::symmetric(2, 4);
/// At a desk the type is as large as the search function allows, within these.
const DESK_SIZES: (f32, f32) = (10.5, 18.0);
/// The variables matter less than the code, so they get no larger type than this, and no more of the height.
const MAX_STATE_SIZE: f32 = 13.5;
const MAX_STATE_SHARE: f32 = 0.4;
const GAP: f32 = 4.0;
/// In ems. With this much across, a short function does not shout, and the rest of the program fits too.
const USUAL_WIDTH: f32 = 33.0;

/// Lines of a program.
pub struct Listing {
    program: Program,
    rows: Vec<Row>,
    /// The rows to keep in sight.
    function: Range<usize>,
}

/// A line of the program, or a part of one that is too long for the panel.
struct Row {
    text: String,
    /// The index of its line in the program.
    line: usize,
}

/// The whole program, and the variables below it.
pub fn at_desk(tab: &LearnTab, ui: &mut Ui) {
    let room = ui.available_rect_before_wrap();
    let width = room.width() - MARGIN.sum().x;
    let mut listing = Listing::whole(tab.program());
    let fitting = width / listing.ems_across(listing.function.clone()).max(USUAL_WIDTH);
    if fitting < DESK_SIZES.0 {
        listing.narrow(0);
    }
    let state_size = fitting.clamp(DESK_SIZES.0, MAX_STATE_SIZE).floor();
    let state_height = state::height(tab, room.width(), state_size).min(room.height() * MAX_STATE_SHARE);
    let (listing_rect, state_rect) = room.split_top_bottom_at_y(room.bottom() - state_height - GAP);
    let fitting_height = (listing_rect.height() - MARGIN.sum().y) / (listing.function.len() as f32 * LINE_HEIGHT);
    let size = (fitting.min(fitting_height).clamp(DESK_SIZES.0, DESK_SIZES.1) * 2.0).floor() / 2.0;
    listing.wrap(((width / size - 2.0 * GUTTER) / CHARACTER_WIDTH) as usize);
    listing.show(tab, ui, listing_rect, size);
    state::show(tab, ui, state_rect.with_min_y(state_rect.top() + GAP), state_size);
}

impl Listing {
    fn whole(program: Program) -> Self {
        let rows = program.text.lines().enumerate().map(|(line, text)| Row { text: text.to_owned(), line }).collect();
        Self { rows, function: program.core(), program }
    }

    /// The search function alone, and as narrow as it can be.
    pub fn of_function(program: Program) -> Self {
        let mut listing = Self::whole(program);
        listing.rows = listing.rows.drain(listing.function).collect();
        listing.function = 0..listing.rows.len();
        listing.narrow(indent_of(&listing.rows[0].text));
        listing
    }

    /// Takes the `outermost` indent away, and indents by twos, as the Java does already.
    fn narrow(&mut self, outermost: usize) {
        let divisor = if self.program.language == Language::Java { 1 } else { 2 };
        for Row { text, .. } in &mut self.rows {
            *text = " ".repeat(indent_of(text).saturating_sub(outermost) / divisor) + text.trim_start();
        }
    }

    fn wrap(&mut self, columns: usize) {
        for Row { text, line } in std::mem::take(&mut self.rows) {
            let parts = wrapped(&text, columns, self.program.language.comment_sign());
            self.rows.extend(parts.into_iter().map(|text| Row { text, line }));
        }
        let first_row = |line| self.rows.partition_point(|row| row.line < line);
        self.function = first_row(self.function.start)..first_row(self.function.end);
    }

    /// The room in which all of it shows.
    pub fn extent(&self, size: f32) -> egui::Vec2 {
        (vec2(self.ems_across(0..self.rows.len()), self.rows.len() as f32 * LINE_HEIGHT) * size).ceil() + MARGIN.sum()
    }

    fn ems_across(&self, rows: Range<usize>) -> f32 {
        let longest = self.rows[rows].iter().map(|row| row.text.len()).max().unwrap_or(0);
        longest as f32 * CHARACTER_WIDTH + 2.0 * GUTTER
    }

    pub fn show(&self, tab: &LearnTab, ui: &mut Ui, rect: Rect, size: f32) {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(("listing", tab.is_presenting)));
        ui.shrink_clip_rect(rect);
        let lit = &self.program.lit_lines(tab.lesson().lit_lines(tab.manner()));
        let shown = (lit.clone(), self.program.clone(), tab.is_presenting, rect.size().floor());
        let has_changed = layout::has_changed(&ui, "lit lines", shown);
        let frame = Frame::new().fill(theme::tokens(&ui).well).corner_radius(RADIUS).inner_margin(MARGIN);
        frame.show(&mut ui, |ui| {
            // The edges would fade the first line of the function.
            ui.spacing_mut().scroll.fade.strength = 0.0;
            let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
            if has_changed {
                let top_line = self.top_line(lit, ui.available_height() / (size * LINE_HEIGHT));
                area = area.vertical_scroll_offset(top_line * size * LINE_HEIGHT);
            }
            area.show(ui, |ui| self.lines(tab, ui, lit, size));
        });
    }

    /// Where the search function fits, it stays still from step to step. Where not, the lit line is in the middle.
    fn top_line(&self, lit: &[usize], lines_shown: f32) -> f32 {
        let first = self.function.start as f32;
        let spare = lines_shown - self.function.len() as f32;
        let is_last_lit = |row: &Row| lit.last() == Some(&row.line);
        match self.rows.iter().position(is_last_lit) {
            Some(line) if spare < 0.0 => (line as f32 - lines_shown / 2.0).round().clamp(first, first - spare),
            _ => (first - (spare / 2.0).floor().max(0.0)).max(0.0),
        }
    }

    fn lines(&self, tab: &LearnTab, ui: &mut Ui, lit: &[usize], size: f32) {
        let tokens = theme::tokens(ui);
        let (_, all) = ui.allocate_space(self.extent(size) - MARGIN.sum());
        let failed_test = tab.lesson().failed_test(tab.manner());
        let lines: Vec<&str> = self.program.text.lines().collect();
        for (index, row) in self.rows.iter().enumerate() {
            let line = lines[row.line];
            let top = all.top() + index as f32 * size * LINE_HEIGHT;
            let rect = Rect::from_x_y_ranges(ui.clip_rect().x_range(), top..=top + size * LINE_HEIGHT);
            let is_lit = lit.contains(&row.line);
            if !is_lit && !ui.is_rect_visible(rect) {
                continue;
            }
            let bar = Rect::from_x_y_ranges(all.left()..=all.left() + size * GUTTER / 2.0, rect.y_range());
            // A wash would be lost on a projector.
            let is_inverted = is_lit && tab.is_presenting;
            if is_lit {
                ui.painter().rect_filled(rect, 0.0, if is_inverted { tokens.primary } else { tokens.accent_wash });
                ui.painter().rect_filled(bar, 1.0, if is_inverted { tokens.on_primary } else { tokens.accent });
            }
            let failed = failed_test.iter().find(|&&test| is_lit && line.contains(test));
            let mut job = LayoutJob::default();
            let ink = is_inverted.then_some(tokens.on_primary);
            let [before, test, after] = row.split(line, failed.copied().unwrap_or_default());
            highlight(&mut job, before, self.program.language, size, tokens, ink);
            let plain = TextFormat::simple(FontId::monospace(size), tokens.on_primary);
            job.append(test, 0.0, TextFormat { background: tokens.alarm, expand_bg: size / 8.0, ..plain });
            highlight(&mut job, after, self.program.language, size, tokens, ink);
            let galley = ui.painter().layout_job(job);
            let corner = egui::pos2(all.left() + size * GUTTER, rect.center().y - galley.size().y / 2.0);
            let text = Rect::from_min_size(corner, galley.size());
            ui.painter().galley(corner, galley, tokens.text);
            // A screen reader hears the whole line at its first row.
            if index > 0 && self.rows[index - 1].line == row.line {
                continue;
            }
            ui.interact(text, ui.scope_id().with(index), Sense::hover()).widget_info(|| {
                let prefix = if is_lit { "Current line: " } else { "" };
                let blame = failed.map_or(String::new(), |test| format!(" True: {test}"));
                WidgetInfo::labeled(Role::Label, true, format!("{prefix}{}{blame}", line.trim()))
            });
        }
    }
}

impl Row {
    /// The text before, in and after the `part` of its whole `line`.
    fn split(&self, line: &str, part: &str) -> [&str; 3] {
        let words = self.text.trim_start();
        let (Some(row_start), Some(part_start)) = (line.find(words), line.find(part)) else {
            return [&self.text, "", ""];
        };
        let place = |index: usize| indent_of(&self.text) + index.saturating_sub(row_start).min(words.len());
        let (start, end) = (place(part_start), place(part_start + part.len()));
        [&self.text[..start], &self.text[start..end], &self.text[end..]]
    }
}

/// With `only_colour`, all of it has that one.
fn highlight(
    job: &mut LayoutJob,
    line: &str,
    language: Language,
    size: f32,
    tokens: &Tokens,
    only_colour: Option<Color32>,
) {
    let (code, comment) = line.split_at(line.find(language.comment_sign()).unwrap_or(line.len()));
    let mut add = |text: &str, colour| {
        job.append(text, 0.0, TextFormat::simple(FontId::monospace(size), only_colour.unwrap_or(colour)));
    };
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    for piece in code.split_inclusive(|character| !is_in_word(character)) {
        let (word, sign) = piece.split_at(piece.trim_end_matches(|character| !is_in_word(character)).len());
        add(word, if KEYWORDS.contains(&word) { tokens.accent } else { tokens.text });
        add(sign, tokens.text);
    }
    add(comment, tokens.weak_text);
}
