//! The gallery: a grid of thumbnails. Its entries are the matches, or the families that have one.

mod layout;
mod moves;
pub mod view;

pub use moves::Move;

use super::entries::Entries;
use super::sequence::{Index, Sequence};
use super::statistics::Statistics;
use crate::board::Solution;
use crate::count::Filter;

/// How the entries are laid out on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GalleryShape {
    pub entries_per_row: Index,
    pub whole_rows: Index,
}

pub struct Gallery {
    pub is_open: bool,
    pub groups_families: bool,
    pub shape: GalleryShape,
    /// While it shows families. The marked one is that of the shown solution.
    pub families: Option<Sequence>,
}

impl Gallery {
    pub fn new(is_open: bool, groups_families: bool) -> Self {
        Self { is_open, groups_families, shape: GalleryShape { entries_per_row: 1, whole_rows: 1 }, families: None }
    }

    pub fn shows_families(&self) -> bool {
        self.is_open && self.groups_families
    }

    /// Keeps the families in step with the `shown` solution, and with what has been counted.
    pub fn follow(&mut self, shown: Option<Solution>, statistics: &mut Statistics) {
        let shown = match shown {
            Some(shown) if self.shows_families() => shown,
            _ => {
                self.families = None;
                return;
            }
        };
        let entries = Entries { filter: statistics.matches().filter.clone(), are_families: true };
        let family = entries.of(&shown);
        let numbers = keeps_every_family(&entries.filter).then_some(&mut statistics.families);
        let numbering = numbers.as_ref().and_then(|numbers| numbers.numbering.clone());
        let families = self.families.get_or_insert_with(|| Sequence::new(entries, numbering, family, None));
        if families.current() != family {
            families.go_to(family, None);
        }
        if let Some(numbers) = numbers {
            families.reconcile(numbers);
        }
    }
}

/// Under such a filter, a family's place in the gallery is its number.
pub fn keeps_every_family(filter: &Filter) -> bool {
    filter.board.is_empty() && !filter.symmetric
}
