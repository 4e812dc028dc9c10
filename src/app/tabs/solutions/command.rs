//! What the user can ask of Solutions.

use std::ops::Range;

use egui::Key;

use super::gallery::{GalleryShape, Move};
use super::sequence::Index;
use crate::app::tabs::menu::{Menu, key};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::{Solution, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    End(Direction),
    /// Goes to a solution's own number.
    Number(u128),
    Random,
    Show(Solution),
    Resize(u32),
    TogglePin(Square),
    ToggleDistinct,
    ToggleSymmetric,
    ToggleHeat,
    TogglePinning,
    /// Shows or hides the pins, the heat map and the family.
    ToggleFold,
    ShowAll,
    /// Starts counting or searching that does not start by itself, or that was cancelled.
    GoOn,
    ShowInLearn,
    SendToPlay,

    ToggleGallery,
    ToggleGrouping,
    Move(Move),
    /// Leaves the gallery for this thumbnail, or else for the marked one.
    Open(Option<Solution>),
    /// The list or the gallery has room for these entries.
    See(Range<Index>),
    ShapeGallery(GalleryShape),
}

pub fn menu(shows_gallery: bool) -> Menu<Command> {
    // The gallery turns its own pages.
    let keys = |arrow, page| if shows_gallery { vec![key(arrow)] } else { vec![key(arrow), key(page)] };
    let mut menu = Menu::new("Go")
        .entry("First", Command::End(Backward), &[key(Key::Home)])
        .entry("Previous", Command::Step(Backward), &keys(Key::ArrowLeft, Key::PageUp))
        .entry("Next", Command::Step(Forward), &keys(Key::ArrowRight, Key::PageDown))
        .entry("Last", Command::End(Forward), &[key(Key::End)])
        .entry("Random", Command::Random, &[key(Key::R)])
        .separator()
        .entry("Gallery", Command::ToggleGallery, &[key(Key::G)]);
    if shows_gallery {
        menu = menu.entry("Group by family", Command::ToggleGrouping, &[key(Key::F)]).submenu(in_gallery());
    }
    menu.separator()
        .entry("Distinct only", Command::ToggleDistinct, &[key(Key::D)])
        .entry("Symmetric only", Command::ToggleSymmetric, &[key(Key::S)])
        .entry("Pin mode", Command::TogglePinning, &[key(Key::P)])
        .entry("Heat map", Command::ToggleHeat, &[key(Key::H)])
        .entry("Show all", Command::ShowAll, &[key(Key::A)])
        .separator()
        .entry("Show in Learn", Command::ShowInLearn, &[])
        .entry("Send to Play", Command::SendToPlay, &[])
}

fn in_gallery() -> Menu<Command> {
    Menu::new("In the gallery")
        .entry("Row above", Command::Move(Move::Row(Backward)), &[key(Key::ArrowUp)])
        .entry("Row below", Command::Move(Move::Row(Forward)), &[key(Key::ArrowDown)])
        .entry("Screen above", Command::Move(Move::Screen(Backward)), &[key(Key::PageUp)])
        .entry("Screen below", Command::Move(Move::Screen(Forward)), &[key(Key::PageDown)])
        .entry("Open this solution", Command::Open(None), &[key(Key::Enter)])
}
