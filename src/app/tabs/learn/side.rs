//! The side panel: the code, the tree and the costs, which fold to share its height.

use egui::{Align2, Button, ScrollArea, Ui, UiBuilder, vec2};

use super::{Command, View, code_view, costs_view, tree_view, view};
use crate::app::ui::layout;
use crate::app::ui::theme::CONTROL;

const GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Code,
    Tree,
    Costs,
}

impl Part {
    fn title(self, ui: &Ui) -> &'static str {
        match self {
            Self::Code => "Code",
            Self::Tree => "Search tree",
            Self::Costs if view::is_short(ui) => "Counters and costs",
            Self::Costs => "What the search costs",
        }
    }

    fn least_height(self) -> f32 {
        match self {
            Self::Code => 250.0,
            Self::Tree => 200.0,
            Self::Costs => 190.0,
        }
    }

    /// Its share of the height that is left over.
    fn appetite(self) -> f32 {
        if self == Self::Costs { 0.0 } else { self.least_height() }
    }
}

/// Of the parts that are `wanted`, latest first, those that have room. The first always has.
fn fitting(wanted: &[Part], height: f32) -> Vec<Part> {
    let mut open = Vec::new();
    let mut left = height;
    for &part in wanted {
        if open.is_empty() || part.least_height() <= left {
            open.push(part);
            left -= part.least_height();
        }
    }
    open
}

pub fn show(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = GAP;
    let height = ui.available_height() - 3.0 * (CONTROL + GAP) - 2.0;
    let mut wanted = layout::remembered(ui, "learn parts", vec![Part::Code, Part::Tree]);
    let open = fitting(&wanted, height);
    let spare = (height - open.iter().map(|part| part.least_height()).sum::<f32>()).max(0.0);
    let appetites: f32 = open.iter().map(|part| part.appetite()).sum();

    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for part in [Part::Code, Part::Tree, Part::Costs] {
            let is_open = open.contains(&part);
            let header = layout::fold_header(ui, part.title(ui), is_open);
            if part == Part::Code && is_open {
                let corner = Align2::RIGHT_CENTER.align_size_within_rect(vec2(60.0, CONTROL), header.rect);
                if ui.place(corner, Button::new("Copy")).clicked() {
                    view.send(Command::CopyCode);
                }
            }
            if header.clicked() {
                wanted.retain(|&other| other != part);
                if !is_open {
                    wanted.insert(0, part);
                }
            }
            if !is_open {
                continue;
            }
            let mut sized = || {
                let height = part.least_height() + spare * part.appetite() / appetites - GAP;
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
                ui.new_child(UiBuilder::new().id_salt(part as u8).max_rect(rect))
            };
            match part {
                Part::Code => code_view::show(view, &mut sized()),
                Part::Tree => tree_view::show(view, &mut sized()),
                Part::Costs => costs_view::show(view.tab, ui),
            }
        }
    });
    layout::remember(ui, "learn parts", wanted);
}
