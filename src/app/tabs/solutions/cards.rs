//! The cards above the list: what the filter leaves, and work that waits to be asked for.

use egui::{Align, Label, Layout, Margin, RichText, Ui};

use super::sequence::Sequence;
use super::statistics::{MAX_UNASKED_SIZE, Permission};
use super::{Command, SolutionsTab, View, words};
use crate::app::tabs::Tab;
use crate::app::ui::theme::{self, SMALL_CONTROL, space, text};
use crate::app::ui::{self, Card};
use crate::count::published;
use crate::words::{grouped, sentence};

/// Work that does not start by itself, or that was cancelled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    Search,
    Fetch,
    Count,
    Number,
    Heat,
}

pub fn show(view: &mut View, ui: &mut Ui) {
    filter_card(view, ui);
    work_card(view, ui);
}

fn card(ui: &mut Ui, card: Card, contents: impl FnOnce(&mut Ui)) {
    let margin = Margin { left: space::M as i8, ..Margin::from(space::XS) };
    card.frame(ui).inner_margin(margin).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = SMALL_CONTROL;
        ui.spacing_mut().button_padding.x = space::S;
        contents(ui);
    });
}

fn filter_card(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    let is_active = tab.filter().is_active();
    let (kind, words) = if is_active && tab.match_count() == Some(0) {
        (Card::Bad, RichText::new(words::why_none(tab, view.context.notation)).color(tokens.bad))
    } else if let Some(matching) = words::matching(tab) {
        (Card::Accent, RichText::new(sentence(&matching).trim_end_matches('.')))
    } else if tab.is_pinning {
        (Card::Accent, RichText::new("Click a square to pin a queen"))
    } else {
        return;
    };
    card(ui, kind, |ui| {
        let size = [ui.available_width(), SMALL_CONTROL].into();
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if is_active {
                view.control(ui, Command::ShowAll, ui::link);
            } else {
                view.control(ui, Command::TogglePinning, |ui, _| ui::link(ui, "Done"));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(words.size(text::NOTE)).wrap())
            });
        });
    });
}

fn work_card(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let prompt = prompt(tab);
    let remark = remark(tab, prompt);
    if prompt.is_none() && remark.is_none() {
        return;
    }
    card(ui, Card::Quiet, |ui| {
        ui.add_space(space::XS);
        ui.spacing_mut().item_spacing.y = space::S;
        if let Some(remark) = remark {
            ui::note(ui, remark);
        }
        if prompt.is_some_and(|prompt| ui.button(prompt.label()).clicked()) {
            view.send(Command::GoOn);
        }
        ui.add_space(space::XS);
    });
}

/// Why nothing is shown, or what can be said of a total that is not counted at once.
fn remark(tab: &SolutionsTab, prompt: Option<Prompt>) -> Option<String> {
    if prompt == Some(Prompt::Search) {
        return Some("The search for a first solution was cancelled.".to_owned());
    }
    let size = tab.board_size();
    if tab.total().is_some() || size <= MAX_UNASKED_SIZE {
        return None;
    }
    let total = published(size).map(|published| format!("The published total is {} (OEIS).", grouped(published.all)));
    let mut remark = total.unwrap_or_else(|| "No total is published for this size.".to_owned());
    if tab.statistics.all.numbering.is_none() {
        remark += " It is too large to count here.";
    } else if let (Some(pace), Some(Prompt::Count)) = (tab.pace, prompt) {
        let time = ui::estimate(pace.time_for(size, 1.0));
        remark += &format!(" Counting takes {time} on this machine, and Random or a far number several times that.");
    }
    Some(remark)
}

fn prompt(tab: &SolutionsTab) -> Option<Prompt> {
    let statistics = &tab.statistics;
    if tab.match_count() == Some(0) {
        return None;
    }
    if tab.shown().is_none() {
        return tab.is_search_cancelled().then_some(Prompt::Search);
    }
    if tab.on_screen().is_some_and(Sequence::is_left_unfinished) {
        return Some(Prompt::Fetch);
    }
    if statistics.matches().numbering.is_none() || statistics.permission == Permission::Everything {
        return None;
    }
    let is_uncounted = tab.match_count().is_none() || (tab.total().is_none() && statistics.all.numbering.is_some());
    // Counting that starts by itself may be under way, or waiting its turn.
    if tab.activity().is_some() && tab.board_size() <= MAX_UNASKED_SIZE {
        None
    } else if is_uncounted {
        Some(Prompt::Count)
    } else if tab.position().is_none() {
        Some(Prompt::Number)
    } else if tab.shows_heat && tab.heat().is_none() {
        Some(Prompt::Heat)
    } else {
        None
    }
}

impl Prompt {
    fn label(self) -> &'static str {
        match self {
            Self::Search => "Search again",
            Self::Fetch => "Go on searching",
            Self::Count => "Count the solutions",
            Self::Number => "Number this solution",
            Self::Heat => "Make the heat map",
        }
    }
}
