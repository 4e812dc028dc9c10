//! A program's lines, with those that the latest step ran.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Frame, Margin, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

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
/// From one line to the next: as close as they can be, and at ease.
pub const PITCHES: (f32, f32) = (1.17, 1.5);
/// The room left of the code for the bar of a lit line, and right of it, in ems.
const GUTTER: f32 = 0.7;
const MARGIN: Margin = Margin::symmetric(0, 4);
/// Lines of a program.
pub struct CodeListing {
    program: Program,
    rows: Vec<CodeRow>,
    /// The rows to keep in sight.
    core: Range<usize>,
}

/// A line of the program, or a part of one that is too long for the panel.
struct CodeRow {
    text: String,
    /// The index of its line in the program.
    line: usize,
}

impl CodeListing {
    pub fn whole(program: Program) -> Self {
        let rows =
            program.text.lines().enumerate().map(|(line, text)| CodeRow { text: text.to_owned(), line }).collect();
        Self { rows, core: program.core(), program }
    }

    /// The part to keep in sight alone, and as narrow as it can be.
    pub fn core(program: Program) -> Self {
        let rows: Vec<CodeRow> = program.narrow_core().into_iter().map(|(line, text)| CodeRow { text, line }).collect();
        Self { core: 0..rows.len(), rows, program }
    }

    pub fn narrow(&mut self) {
        for CodeRow { text, .. } in &mut self.rows {
            *text = self.program.narrowed(text, 0);
        }
    }

    pub fn wrap(&mut self, width: f32, size: f32) {
        let columns = (((width - MARGIN.sum().x) / size - 2.0 * GUTTER) / CHARACTER_WIDTH + 0.01) as usize;
        for CodeRow { text, line } in std::mem::take(&mut self.rows) {
            let parts = wrapped(&text, columns, self.program.language.comment_sign());
            self.rows.extend(parts.into_iter().map(|text| CodeRow { text, line }));
        }
        let first_row = |line| self.rows.partition_point(|row| row.line < line);
        self.core = first_row(self.core.start)..first_row(self.core.end);
    }

    /// The largest type in which the core fits `room`, with its lines as close as they can be.
    pub fn fitting_size(&self, room: Vec2) -> f32 {
        ((room - MARGIN.sum()) / vec2(self.ems_across(), self.core.len() as f32 * PITCHES.0)).min_elem()
    }

    /// The room that the core takes, with this many ems from line to line.
    pub fn extent(&self, size: f32, pitch: f32) -> Vec2 {
        (vec2(self.ems_across(), self.core.len() as f32 * pitch) * size).ceil() + MARGIN.sum()
    }

    fn ems_across(&self) -> f32 {
        let longest = self.rows[self.core.clone()].iter().map(|row| row.text.len()).max().unwrap_or(0);
        longest as f32 * CHARACTER_WIDTH + 2.0 * GUTTER
    }

    /// The lines spread to fill `rect`, so that none is cut by its edge.
    pub fn show(&self, tab: &LearnTab, ui: &mut Ui, rect: Rect, size: f32) {
        let height = rect.height() - MARGIN.sum().y;
        let most_shown = (height / (size * PITCHES.0) + 0.01).floor().max(1.0);
        let lines_shown = (height / (size * PITCHES.1)).round().max(self.core.len() as f32).min(most_shown);
        let pitch = height / lines_shown;
        let mut ui = layout::column_in(ui, ("listing", tab.is_presenting), rect);
        ui.shrink_clip_rect(rect);
        let lit = &self.program.lit_lines(tab.lesson().lit_lines(tab.display()));
        let shown = (lit.clone(), self.program.clone(), tab.is_presenting, rect.size().floor());
        let has_changed = layout::has_changed(&ui, "lit lines", shown);
        let frame = Frame::new().fill(theme::tokens(&ui).well).corner_radius(RADIUS).inner_margin(MARGIN);
        frame.show(&mut ui, |ui| {
            // The edges would fade the first line of the function.
            ui.spacing_mut().scroll.fade.strength = 0.0;
            ui.spacing_mut().scroll.floating_allocated_width = 0.0;
            let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
            if has_changed {
                area = area.vertical_scroll_offset(self.top_line(lit, lines_shown) * pitch);
            }
            area.show(ui, |ui| self.lines(tab, ui, lit, size, pitch));
        });
    }

    /// Where the core fits, it stays still from step to step. Where not, the middle one of the lit lines is centred.
    fn top_line(&self, lit: &[usize], lines_shown: f32) -> f32 {
        let first = self.core.start as f32;
        let spare = lines_shown - self.core.len() as f32;
        let middle = lit.get(lit.len().saturating_sub(1) / 2);
        match self.rows.iter().position(|row| middle == Some(&row.line)) {
            Some(line) if spare < 0.0 => (line as f32 - lines_shown / 2.0).round().clamp(first, first - spare),
            _ => first,
        }
    }

    fn lines(&self, tab: &LearnTab, ui: &mut Ui, lit: &[usize], size: f32, pitch: f32) {
        let tokens = theme::tokens(ui);
        let (_, all) = ui.allocate_space(vec2(ui.available_width(), (self.rows.len() as f32 * pitch).floor()));
        let failed_test = tab.lesson().failed_test(tab.display());
        let lines: Vec<&str> = self.program.text.lines().collect();
        for (index, row) in self.rows.iter().enumerate() {
            let line = lines[row.line];
            let top = all.top() + index as f32 * pitch;
            let rect = Rect::from_x_y_ranges(ui.clip_rect().x_range(), top..=top + pitch);
            let is_lit = lit.contains(&row.line);
            if !is_lit && !ui.is_rect_visible(rect) {
                continue;
            }
            let bar = Rect::from_x_y_ranges(all.left()..=all.left() + (size / 4.0).round(), rect.y_range());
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

impl CodeRow {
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
