//! The counters, what the complete methods cost, and how often a local search succeeds.

use egui::{Align, FontId, Label, Layout, RichText, Ui, UiBuilder, vec2};

use crate::app::tabs::learn::figures::{MAX_COSTED_SIZE, MethodCosts, RUNS};
use crate::app::tabs::learn::methods::about;
use crate::app::tabs::learn::{Command, LearnTab, View};
use crate::app::ui::{self, theme};
use crate::methods::{Method, Rule};
use crate::words::grouped;

/// In ems.
const ROW_HEIGHT: f32 = 1.8;
const WIDEST_TABLE: f32 = 34.0;
const WIDEST_COUNTER: f32 = 7.2;

fn counters(tab: &LearnTab, ui: &mut Ui, size: f32) {
    let counts = tab.lesson().counts(tab.version);
    let has_room_for_all = ui.available_width() >= counts.len() as f32 * WIDEST_COUNTER * size;
    for line in counts.chunks(if has_room_for_all { counts.len() } else { counts.len() / 2 }) {
        ui.columns(line.len(), |columns| {
            for (ui, &(count, name)) in columns.iter_mut().zip(line) {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.vertical_centered(|ui| {
                    // As a heading, a name need not agree with its number.
                    ui.add(Label::new(RichText::new(name).size(size * 0.92).weak()).truncate());
                    let count = grouped(count);
                    let number = ui.add(Label::new(RichText::new(&count).font(theme::bold(size * 1.1))).truncate());
                    ui::read_as(&number, format!("{name}: {count}"));
                });
            }
        });
    }
}

/// The counters, and the costs or the trials, whichever the method has.
pub fn show(view: &mut View, ui: &mut Ui, size: f32) {
    let tab = view.tab;
    ui.spacing_mut().item_spacing.y = size / 2.0;
    ui.add_space(size / 2.0);
    counters(tab, ui, size);
    ui.separator();
    ui.spacing_mut().item_spacing.y = 0.0;
    if !tab.method().is_complete() {
        trials(view, ui, size);
    } else if let Some(measured) = tab.figures.costs() {
        costs(tab, measured, ui, size);
    } else if tab.board_size() > MAX_COSTED_SIZE {
        note(ui, size, format!("The costs of a whole search are measured up to {MAX_COSTED_SIZE}×{MAX_COSTED_SIZE}."));
    } else {
        note(ui, size, "Measuring…".to_owned());
    }
}

fn costs(tab: &LearnTab, costs: &MethodCosts, ui: &mut Ui, size: f32) {
    let side = tab.board_size();
    let mut rows = vec![("Brute force", costs.any_columns, false), ("Permutations", costs.distinct_columns, false)];
    rows.extend(costs.methods.iter().map(|&(method, placed)| (about(method).title, placed, method == tab.method())));
    // Digits are about 0.62 ems wide, and their commas half that.
    let width = |most: u128| (grouped(most).len() as f32 * 0.58).max(4.0) + 0.5;
    let widths = [width(costs.any_columns.to_first.unwrap_or(0)), width(costs.any_columns.in_all)];
    let size = size.min(ui.available_width() / (10.2 + widths[0] + widths[1]));
    row(ui, size, RowStyle::Heading, "Queens placed", &widths, ["To first".to_owned(), "In all".to_owned()]);
    for (name, placed, is_current) in rows {
        let to_first = placed.to_first.map_or("–".to_owned(), grouped);
        row(ui, size, RowStyle::of(is_current), name, &widths, [to_first, grouped(placed.in_all)]);
    }
    let mut remark = format!(
        "Up to the first solution of {side}×{side}, and in all. The top two test only full boards: all of them, or those with no column twice."
    );
    if tab.method() == Method::Backtracking
        && let Some((_, placed)) = costs.methods.first()
    {
        remark += &format!(
            " Scan and Arrays try {} squares to place their queens, and Bitmasks just those {}.",
            grouped(costs.squares_tried),
            grouped(placed.in_all)
        );
    }
    note(ui, size, remark);
}

fn trials(view: &mut View, ui: &mut Ui, size: f32) {
    let tab = view.tab;
    ui.horizontal(|ui| {
        ui.style_mut().override_font_id = Some(FontId::proportional(size));
        view.button(ui, Command::RunTrials);
    });
    ui.add_space(size / 2.0);
    let results = tab.figures.trials.results(tab.board_size());
    let widths = [4.2, 4.2, 4.2];
    let size = size.min(ui.available_width() / 21.5);
    if !results.is_empty() {
        row(ui, size, RowStyle::Heading, "", &widths, ["Solved", "Moves", "If stuck"].map(str::to_owned));
    }
    let mean = |moves: Option<f64>| moves.map_or("–".to_owned(), |moves| format!("{moves:.1}"));
    for &(rule, trials) in results {
        let is_current = tab.lesson().local().is_some_and(|local| local.search.rule() == rule);
        let solved = format!("{:.1}%", trials.share_solved() * 100.0);
        let cells = [solved, mean(trials.mean_moves_when_solved()), mean(trials.mean_moves_when_stuck())];
        row(ui, size, RowStyle::of(is_current), rule_name(rule), &widths, cells);
    }
    let side = tab.board_size();
    let runs = grouped(RUNS);
    let remark = format!(
        "From {runs} random {side}×{side} boards: the share solved, and the mean moves when solved and when stuck."
    );
    note(ui, size, remark);
}

fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::HillClimbing { sideways: 0, restarts: 0 } => "Hill climbing",
        Rule::HillClimbing { restarts: 0, .. } => "With sideways",
        Rule::HillClimbing { sideways: 0, .. } => "With restarts",
        Rule::HillClimbing { .. } => "With both",
        Rule::MinConflicts => "Min-conflicts",
    }
}

#[derive(Clone, Copy, PartialEq)]
enum RowStyle {
    Heading,
    Plain,
    /// The row of the method on show.
    Current,
}

impl RowStyle {
    fn of(is_current: bool) -> Self {
        if is_current { Self::Current } else { Self::Plain }
    }
}

/// A line of a table. The cells stand at the right of their `widths`, which are in ems.
fn row<const N: usize>(ui: &mut Ui, size: f32, style: RowStyle, name: &str, widths: &[f32; N], cells: [String; N]) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width().min(WIDEST_TABLE * size), ROW_HEIGHT * size));
    if style == RowStyle::Current {
        ui.painter().rect_filled(rect, 3.0, theme::tokens(ui).accent_wash);
    }
    let text = |text: &str| match style {
        RowStyle::Heading => RichText::new(text).font(theme::bold(size * 0.92)).weak(),
        RowStyle::Plain => RichText::new(text).size(size),
        RowStyle::Current => RichText::new(text).font(theme::bold(size * 0.96)),
    };
    let mut inside = rect.shrink2(vec2(size / 4.0, 0.0));
    let mut write = |rect, layout, words: &str| {
        ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)).add(Label::new(text(words)).extend())
    };
    let label = write(inside, Layout::left_to_right(Align::Center), name);
    for (cell, width) in cells.iter().zip(widths).rev() {
        write(inside, Layout::right_to_left(Align::Center), cell);
        inside.max.x -= width * size;
    }
    ui::read_as(&label, format!("{name}: {}", cells.join("; ")));
}

fn note(ui: &mut Ui, size: f32, text: String) {
    ui.add_space(size / 2.0);
    ui.add(Label::new(RichText::new(text).size(size * 0.92).weak()).wrap());
}
