//! The two rows of controls below the board. Each is held by its ends, so that no number can move a button.

use egui::{Align, Label, Layout, Rect, Ui, UiBuilder, vec2};

use super::{Command, View, words};
use crate::app::ui::theme::{self, CONTROL};
use crate::app::ui::{self, Icon, inputs, layout};
use crate::backtrack::Direction::{Backward, Forward};
use crate::words::grouped;

/// The rows are no wider than this, which holds the numbers of 16×16 in full.
const WIDTH: f32 = 600.0;
/// From this width on, the buttons have words as well as icons.
const ROOMY_WIDTH: f32 = 540.0;
/// What the number's field and the words round it need: for each character, for the field's frame and "of", and
/// for the word "Solution".
const CHARACTER_WIDTH: f32 = 8.8;
const FIELD_AND_OF: f32 = 44.0;
const WORD_WIDTH: f32 = 66.0;
const DIGITS_WITHOUT_TOTAL: usize = 4;

/// The part of `rect` that the rows under the board line up with.
pub fn span(rect: Rect) -> Rect {
    rect.shrink2(vec2(((rect.width() - WIDTH) / 2.0).max(0.0).floor(), 0.0))
}

pub fn show(view: &mut View, ui: &mut Ui) {
    announce(view, ui);
    let row_size = vec2(ui.available_width(), CONTROL);
    let upper = span(ui.allocate_space(row_size).1);
    let lower = span(ui.allocate_space(row_size).1);
    let is_roomy = upper.width() >= ROOMY_WIDTH;
    let button = |view: &mut View, ui: &mut Ui, command, icon| {
        if is_roomy {
            view.labelled_button(ui, command, icon)
        } else {
            view.icon_button(ui, command, icon)
        };
    };

    let mut row = Row::new(ui, "ways", upper);
    row.left(|ui| {
        view.toggle_button(ui, Command::ToggleGallery, Icon::Gallery, is_roomy);
        view.icon_button(ui, Command::Random, Icon::Random);
    });
    row.middle_and_right(view, |_, _| {}, |view, ui| view.export_button(ui));

    let mut row = Row::new(ui, "steps", lower);
    row.left(|ui| {
        view.icon_button(ui, Command::End(Backward), Icon::First);
        button(view, ui, Command::Step(Backward), Icon::Previous);
    });
    row.middle_and_right(view, number, |view, ui| {
        button(view, ui, Command::Step(Forward), Icon::Next);
        view.icon_button(ui, Command::End(Forward), Icon::Last);
    });
}

/// A row that is filled from the left, so that Tab goes through it in the order that it is read.
struct Row {
    ui: Ui,
    name: &'static str,
}

impl Row {
    fn new(ui: &mut Ui, name: &'static str, rect: Rect) -> Self {
        let builder = UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::left_to_right(Align::Center));
        Self { ui: ui.new_child(builder), name }
    }

    fn left(&mut self, contents: impl FnOnce(&mut Ui)) {
        contents(&mut self.ui);
    }

    /// The right part's width is known only once it is laid out, so the last pass's is used.
    fn middle_and_right(
        mut self,
        view: &mut View,
        middle: fn(&mut View, &mut Ui),
        right: impl FnOnce(&mut View, &mut Ui),
    ) {
        let known: f32 = layout::remembered(&self.ui, self.name, 0.0);
        let rest = self.ui.available_rect_before_wrap();
        let (middle_rect, right_rect) = rest.split_left_right_at_x((rest.right() - known).max(rest.left()));
        let gap = self.ui.spacing().item_spacing.x;
        middle(
            view,
            &mut self.ui.new_child(
                UiBuilder::new().id_salt("middle").max_rect(middle_rect.with_max_x(middle_rect.right() - gap)),
            ),
        );
        let mut right_ui = self.ui.new_child(UiBuilder::new().id_salt("right").max_rect(right_rect));
        right(view, &mut right_ui);
        let width = right_ui.min_rect().width();
        if (width - known).abs() > 1.0 {
            layout::remember(&self.ui, self.name, width);
            self.ui.ctx().request_discard("the end of a row changed its width");
            self.ui.ctx().request_repaint();
        }
    }
}

fn announce(view: &View, ui: &Ui) {
    let tab = view.tab;
    match (tab.shown(), words::matching(tab)) {
        (Some(_), Some(matching)) => ui::announce(ui, "title", &format!("{} · {matching}", tab.title())),
        (Some(_), None) => ui::announce(ui, "title", &tab.title()),
        (None, _) if tab.match_count() == Some(0) => {
            ui::announce(ui, "title", &words::why_none(tab, view.context.notation));
        }
        (None, _) => {}
    }
}

/// "Solution [3] of 92". Short of room it drops the word, then rounds the total, then drops that.
fn number(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let width = ui.available_width();
    if tab.total() == Some(0) {
        ui.centered_and_justified(|ui| ui.label(theme::strong("No solutions")));
        return;
    }
    let number = tab.number().map(grouped).unwrap_or_default();
    let total = tab.total();
    let room = ((width - FIELD_AND_OF) / CHARACTER_WIDTH) as usize;
    let digits = total.map_or(DIGITS_WITHOUT_TOTAL, |total| grouped(total).len()).max(number.len());
    let left = room.saturating_sub(digits);
    let total = total.map_or("?".to_owned(), |total| words::fitted(total, left));
    let has_total = total.len() <= left;
    let digits = digits.min(room + 2);
    let needed = FIELD_AND_OF + CHARACTER_WIDTH * (digits.max(2) + total.len()) as f32;
    let has_word = needed + WORD_WIDTH <= width + CHARACTER_WIDTH;
    ui.add_space(((width - needed - if has_word { WORD_WIDTH } else { 0.0 }) / 2.0).max(0.0).floor());
    if has_word {
        ui.label(theme::strong("Solution"));
    }
    let typed = inputs::number_field(ui, "Solution number", &number, digits);
    view.commands.extend(typed.map(|number| Command::Number(number.unwrap_or(0))));
    if has_total {
        ui.add(Label::new(theme::strong(format!("of {total}"))).extend());
    }
}
