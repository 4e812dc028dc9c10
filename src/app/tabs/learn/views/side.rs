//! The side panel: the method with its choices, and the panels, which share the height that is left.

use egui::{Align, FontId, Layout, ScrollArea, Ui, UiBuilder, vec2};

use super::{code, figures, plot, tree};
use crate::app::tabs::learn::methods::about;
use crate::app::tabs::learn::{Command, Language, Panel, Version, View};
use crate::app::ui::theme::{self, SMALL_CONTROL};
use crate::app::ui::{self, Choice, Icon, inputs, layout};
use crate::methods::Method;

const GAP: f32 = theme::space::XS;
/// In a narrower panel, choices fold into menus and names are short.
const ROOMY_WIDTH: f32 = 440.0;

impl Panel {
    pub(super) const ALL: [Self; 3] = [Self::Code, Self::Tree, Self::Figures];

    pub(super) fn short_name(self, method: Method) -> &'static str {
        match self {
            Self::Code => "Code",
            Self::Tree if method.is_complete() => "Tree",
            Self::Tree => "Plot",
            Self::Figures => "Figures",
        }
    }

    fn name(self, method: Method) -> &'static str {
        match self {
            Self::Tree if method.is_complete() => "Search tree",
            Self::Figures if method.is_complete() => "What the search costs",
            Self::Figures => "Many runs",
            _ => self.short_name(method),
        }
    }

    fn least_height(self, method: Method) -> f32 {
        match self {
            Self::Code if method.is_complete() => 300.0,
            Self::Code => 290.0,
            Self::Tree if method.is_complete() => 220.0,
            Self::Tree => 130.0,
            Self::Figures => 185.0,
        }
    }

    /// Its share of the height that is left over. A table has no use for any, unless it is alone.
    fn appetite(self, method: Method) -> f32 {
        if self == Self::Figures { 1.0 } else { self.least_height(method) }
    }
}

/// Smaller controls, of which a row holds more.
pub fn make_compact(ui: &mut Ui) {
    ui.style_mut().override_font_id = Some(FontId::proportional(theme::text::NOTE));
    ui.spacing_mut().button_padding.x = 6.0;
    ui.spacing_mut().interact_size.y = SMALL_CONTROL;
    ui.spacing_mut().item_spacing.x = 4.0;
}

pub fn show(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = GAP;
    ui.spacing_mut().interact_size.y = SMALL_CONTROL;
    let method = view.tab.method();
    let is_roomy = ui.available_width() >= ROOMY_WIDTH;
    ui.horizontal(|ui| method_row(view, ui, is_roomy));
    if !method.is_complete() {
        ui.horizontal(|ui| start_row(view, ui, is_roomy));
    }
    if method == Method::HillClimbing && !is_roomy {
        ui.horizontal(|ui| options(view, ui));
    }

    // The switches stand in a row of their own, so that opening a panel moves none of them.
    let height = ui.available_height() - SMALL_CONTROL - GAP;
    let mut wanted = layout::remembered(ui, "learn panels", vec![Panel::Code, Panel::Tree]);
    let open = fitting(&wanted, method, height);
    ui.horizontal(|ui| {
        make_compact(ui);
        let names =
            Panel::ALL.map(|panel| (panel, if is_roomy { panel.name(method) } else { panel.short_name(method) }));
        if let Some(panel) = ui::segments(ui, names, |panel| open.contains(&panel)) {
            wanted.retain(|&other| other != panel);
            if !open.contains(&panel) {
                wanted.insert(0, panel);
            }
        }
        if open.contains(&Panel::Code) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| code_choices(view, ui));
        }
    });
    layout::remember(ui, "learn panels", wanted);

    let spare = height - open.iter().map(|panel| panel.least_height(method)).sum::<f32>();
    let appetites: f32 = open.iter().map(|panel| panel.appetite(method)).sum();
    for panel in Panel::ALL.into_iter().filter(|panel| open.contains(panel)) {
        let height = panel.least_height(method) + spare * panel.appetite(method) / appetites - GAP;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.max(0.0)));
        contents(view, &mut ui.new_child(UiBuilder::new().id_salt(panel as u8).max_rect(rect)), panel);
    }
}

/// Of the panels that are `wanted`, latest first, those that have room. The first always has.
fn fitting(wanted: &[Panel], method: Method, height: f32) -> Vec<Panel> {
    let mut open = Vec::new();
    let mut left = height;
    for &panel in wanted {
        if open.is_empty() || panel.least_height(method) <= left {
            open.push(panel);
            left -= panel.least_height(method);
        }
    }
    open
}

fn contents(view: &mut View, ui: &mut Ui, panel: Panel) {
    let tab = view.tab;
    match (panel, tab.lesson().local()) {
        (Panel::Code, _) => code::at_desk(tab, ui),
        (Panel::Tree, None) => tree::at_desk(view, ui),
        (Panel::Tree, Some(local)) => plot::show(local, ui, figures::DESK_SIZE),
        (Panel::Figures, _) => {
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                figures::counters(tab, ui, figures::DESK_SIZE);
                ui.separator();
                figures::show(view, ui, figures::DESK_SIZE);
            });
        }
    }
}

fn method_row(view: &mut View, ui: &mut Ui, is_roomy: bool) {
    let tab = view.tab;
    make_compact(ui);
    let methods =
        Method::ALL.iter().map(|&value| Choice { value, label: about(value).title, tip: about(value).summary });
    if let Some(method) = ui::drop_down(ui, "Method", tab.method(), methods) {
        view.send(Command::SetMethod(method));
    }
    if tab.method() == Method::Backtracking {
        let versions = Version::ALL.map(|value| Choice { value, label: value.name(), tip: value.summary() });
        let chosen = if is_roomy {
            ui.add_space(GAP);
            ui::segments(ui, versions, |version| version == tab.version)
        } else {
            ui::drop_down(ui, "Version", tab.version, versions)
        };
        view.commands.extend(chosen.map(Command::SetVersion));
    }
    if tab.method() == Method::HillClimbing && is_roomy {
        ui.add_space(GAP);
        options(view, ui);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if is_roomy {
            view.button(ui, Command::TogglePresenting);
        } else {
            view.icon_button(ui, Command::TogglePresenting, Icon::Present);
        }
    });
}

fn start_row(view: &mut View, ui: &mut Ui, is_roomy: bool) {
    make_compact(ui);
    let setup = view.tab.course.search.setup();
    ui.weak("Seed");
    // A board of the user's own has no seed to pass on.
    let seed = if setup.start.is_empty() { setup.seed.to_string() } else { String::new() };
    if let Some(seed) = inputs::number_field(ui, "Seed", &seed, "?", 6) {
        view.send(Command::SetSeed(seed));
    }
    if is_roomy {
        view.button(ui, Command::RandomStart);
    }
    view.button(ui, Command::TextbookExample);
}

fn options(view: &mut View, ui: &mut Ui) {
    make_compact(ui);
    view.switch(ui, Command::ToggleSideways);
    ui.add_space(GAP);
    view.switch(ui, Command::ToggleRestarts);
}

/// From the right.
fn code_choices(view: &mut View, ui: &mut Ui) {
    if ui::icon_button(ui, Icon::Copy, "Copy the code").on_hover_text("Copy the code").clicked() {
        view.send(Command::CopyCode);
    }
    let languages = Language::ALL.map(|language| (language, language.name()));
    if let Some(language) = ui::drop_down(ui, "Language", view.tab.language, languages) {
        view.send(Command::SetLanguage(language));
    }
}
