//! The record of a count: what is counted, which parts are done, and their sum.
//!
//! `docs/internals/checkpoint-format.md` defines it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::open::OpenRows;
use super::plan::{Plan, Scheme, Shard};
use super::{CountError, check_size, plain};
use crate::board::{Board, Square};
use crate::store::{self, FileError, Versioned};
use crate::words::counted;

/// No count comes near this, and below it no sum of shards can overflow.
const IMPOSSIBLE_SUBTOTAL: u128 = 1 << 96;
/// A hexadecimal digit has a bit for each of this many parts.
const PARTS_PER_DIGIT: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Checkpoint {
    version: u32,
    size: u32,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    pub(super) distinct: bool,
    pub(super) scheme: Scheme,
    pub(super) shard: Shard,
    parts: usize,
    /// A hexadecimal digit for every four parts, with the first of them in its lowest bit.
    done: String,
    /// The weighted count of the parts that are done.
    pub(super) subtotal: u128,
    checksum: u32,
}

impl Versioned for Checkpoint {
    const NAME: &'static str = "checkpoint";
    const VERSION: u32 = 1;
}

impl Checkpoint {
    /// The record of a count that has not begun.
    pub(crate) fn new(board: &Board, distinct: bool, shard: Shard) -> Result<Self, CountError> {
        check_size(board)?;
        let open = OpenRows::new(&board.open_columns());
        let scheme = Scheme::choose(&open, plain::estimate(&open));
        let parts = Plan::new(open, scheme, shard).map_or(0, |plan| plan.len());
        let mut checkpoint = Self {
            version: Self::VERSION,
            size: board.size(),
            queens: board.queens().to_vec(),
            blocked: board.blocked().to_vec(),
            distinct,
            scheme,
            shard,
            parts,
            done: "0".repeat(parts.div_ceil(PARTS_PER_DIGIT)),
            subtotal: 0,
            checksum: 0,
        };
        checkpoint.seal();
        Ok(checkpoint)
    }

    /// Reads a checkpoint and makes sure that it is whole. Returns `None` if there is no such file.
    pub(super) fn read(path: &Path) -> Result<Option<Self>, FileError> {
        match Self::load(path)? {
            Some(checkpoint) if checkpoint.plan().is_none() => {
                Err(store::invalid(path, "the checkpoint is damaged: its contents do not match its checksum"))
            }
            other => Ok(other),
        }
    }

    /// The parts that the record is about, or `None` if it is damaged.
    pub(super) fn plan(&self) -> Option<Plan> {
        let is_sound = self.checksum == self.expected_checksum()
            && self.done.len() == self.parts.div_ceil(PARTS_PER_DIGIT)
            && self.done.bytes().all(|digit| digit.is_ascii_hexdigit())
            && self.subtotal < IMPOSSIBLE_SUBTOTAL;
        if !is_sound {
            return None;
        }
        let board = self.board()?;
        check_size(&board).ok()?;
        Plan::new(OpenRows::new(&board.open_columns()), self.scheme, self.shard).filter(|plan| plan.len() == self.parts)
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.plan().is_some()
    }

    pub(crate) fn board(&self) -> Option<Board> {
        Board::with_queens(self.size, self.queens.clone()).and_then(|board| board.blocking(self.blocked.clone())).ok()
    }

    /// Whether the two count the same thing, be it in different shards or by different schemes.
    pub(super) fn counts_the_same_as(&self, other: &Self) -> bool {
        self.board() == other.board() && self.distinct == other.distinct
    }

    /// What is counted, as in "shard 2/4 of the solutions of 16×16".
    pub(super) fn describe(&self) -> String {
        let shard = if self.shard == Shard::WHOLE { String::new() } else { format!("shard {} of ", self.shard) };
        let kind = if self.distinct { "distinct solutions" } else { "solutions" };
        let contents = match (self.queens.len(), self.blocked.len()) {
            (0, 0) => String::new(),
            (queens, blocked) => {
                format!(" with {} and {}", counted(queens, "queen"), counted(blocked, "blocked square"))
            }
        };
        format!("{shard}the {kind} of {0}×{0}{contents}", self.size)
    }

    pub(super) fn is_done(&self, part: usize) -> bool {
        self.digit(part) >> (part % PARTS_PER_DIGIT) & 1 == 1
    }

    pub(super) fn is_finished(&self) -> bool {
        (0..self.parts).all(|part| self.is_done(part))
    }

    /// The share of the work that is done, as a running count reports it. This plans the count, which can take a second.
    pub(crate) fn fraction_done(&self) -> f64 {
        let Some(plan) = self.plan() else { return 0.0 };
        let total: u64 = (0..self.parts).map(|part| plan.effort(part)).sum();
        let left: u64 = (0..self.parts).filter(|&part| !self.is_done(part)).map(|part| plan.effort(part)).sum();
        1.0 - left as f64 / total.max(1) as f64
    }

    /// Adds a finished part. The record must be [sealed](Self::seal) again before it is kept.
    pub(super) fn record(&mut self, part: usize, count: u128) {
        let digit = self.digit(part) | 1 << (part % PARTS_PER_DIGIT);
        let place = part / PARTS_PER_DIGIT;
        self.done.replace_range(place..=place, &format!("{digit:x}"));
        self.subtotal = self.subtotal.checked_add(count).expect("no count that can be finished comes near 2^128");
    }

    fn digit(&self, part: usize) -> u32 {
        char::from(self.done.as_bytes()[part / PARTS_PER_DIGIT]).to_digit(16).unwrap_or_default()
    }

    pub(super) fn seal(&mut self) {
        self.checksum = self.expected_checksum();
    }

    fn expected_checksum(&self) -> u32 {
        let Self { version, size, queens, blocked, distinct, scheme, shard, parts, done, subtotal, checksum: _ } = self;
        // This text is part of the format, so it leans on no `Display` that could change.
        let spelt = |Square { row, column }: &Square| format!("({row}, {column})");
        let [queens, blocked] = [queens, blocked].map(|squares| squares.iter().map(spelt).collect::<String>());
        let scheme = match scheme {
            Scheme::ColourSplit => "ColourSplit",
            Scheme::TightestRow => "TightestRow",
        };
        let (number, of) = (*shard).into();
        let text =
            format!("{version};{size};{queens};{blocked};{distinct};{scheme};{number}/{of};{parts};{done};{subtotal}");
        crc32fast::hash(text.as_bytes())
    }
}
