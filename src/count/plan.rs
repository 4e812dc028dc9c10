//! How a count is divided into parts, and the parts among shards.
//!
//! Checkpoints record this, so each scheme must stay as `docs/internals/checkpoint-format.md` defines it.
//! A change is a new scheme.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::open::OpenRows;
use super::plain;
use super::split::{self, Capacity, LineSet, Lines, RowSet, TailCache};
use crate::task::{Stopped, Task};
use crate::vector::Backend;

/// A way to divide and weight the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Scheme {
    /// A part is the row sets that agree in all but their outermost odd rows.
    ColourSplit,
    /// A part is a subtree of plain search.
    TightestRow,
}

/// The odd rows that vary within a part of [`Scheme::ColourSplit`].
const VARYING_ROWS: u32 = 7;
/// [`Scheme::TightestRow`] stops dividing once it has this many parts.
const ENOUGH_SUBTREES: usize = 4096;

impl Scheme {
    /// With fewer open rows, plain search is over before the colour split is set up.
    pub const MIN_SPLIT_ROWS: usize = 8;

    /// The quicker scheme for a board whose plain search would visit about `positions`.
    pub fn choose(open: &OpenRows, positions: u128) -> Self {
        /// There are about 2^rows / 4 row sets, and even an empty one costs as much as some dozens of positions. So
        /// the split pays from this many times 2^rows positions.
        const MIN_POSITIONS_PER_SUBSET: u128 = 8;

        let is_roomy =
            open.rows.len() >= Self::MIN_SPLIT_ROWS && positions >> open.rows.len() >= MIN_POSITIONS_PER_SUBSET;
        if is_roomy && Lines::new(open).is_some() { Self::ColourSplit } else { Self::TightestRow }
    }
}

/// One of several equal shares of a count, written `I/K`, from `1/K` to `K/K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u32, u32)", into = "(u32, u32)")]
pub struct Shard {
    number: u32,
    of: u32,
}

/// Two numbers, or some text, that name no shard.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is I/K with I from 1 to K, such as 3/8")]
#[non_exhaustive]
pub struct BadShard;

impl Shard {
    /// All of the work.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// Share `number` of `of`.
    pub fn new(number: u32, of: u32) -> Result<Self, BadShard> {
        if (1..=of).contains(&number) { Ok(Self { number, of }) } else { Err(BadShard) }
    }

    /// Whether the part at `place` in the dealing order is this shard's. The deal goes 1 to K, then K to 1, and so on.
    fn is_dealt(self, place: usize) -> bool {
        let round = place as u32 / self.of;
        let seat = place as u32 % self.of;
        self.number == if round.is_multiple_of(2) { seat + 1 } else { self.of - seat }
    }
}

impl FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        let (number, of) = text.split_once('/').ok_or(BadShard)?;
        Self::new(number.trim().parse().or(Err(BadShard))?, of.trim().parse().or(Err(BadShard))?)
    }
}

impl TryFrom<(u32, u32)> for Shard {
    type Error = BadShard;

    fn try_from((number, of): (u32, u32)) -> Result<Self, BadShard> {
        Self::new(number, of)
    }
}

impl From<Shard> for (u32, u32) {
    fn from(shard: Shard) -> Self {
        (shard.number, shard.of)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

/// One shard's parts of a count, numbered from 0.
pub(super) struct Plan {
    open: OpenRows,
    parts: Parts,
    tails: TailCache,
}

enum Parts {
    RowSets(Lines, Vec<RowSets>),
    /// The columns chosen on the way to each subtree.
    Subtrees(Vec<Vec<u8>>),
}

#[derive(Clone, Copy)]
struct RowSets {
    /// The first of them if it had the right number of odd rows.
    base: RowSet,
    len: u32,
}

impl Plan {
    /// Returns `None` if the scheme cannot divide this board.
    pub fn new(open: OpenRows, scheme: Scheme, shard: Shard) -> Option<Self> {
        fn dealt<T>(parts: Vec<T>, shard: Shard) -> Vec<T> {
            parts.into_iter().enumerate().filter(|&(place, _)| shard.is_dealt(place)).map(|(_, part)| part).collect()
        }
        let parts = match scheme {
            Scheme::ColourSplit => {
                let lines = Lines::new(&open)?;
                let parts = dealt(divide_row_sets(&lines), shard);
                Parts::RowSets(lines, parts)
            }
            Scheme::TightestRow => Parts::Subtrees(dealt(divide_tree(&open), shard)),
        };
        Some(Self { open, parts, tails: TailCache::default() })
    }

    /// All of a count that no checkpoint records, and that may therefore depart from the scheme to save work.
    pub fn unrecorded(open: OpenRows, scheme: Scheme) -> Option<Self> {
        if scheme == Scheme::TightestRow {
            return Self::new(open, scheme, Shard::WHOLE);
        }
        let lines = Lines::new(&open)?.using_mirror(&open);
        let parts = divide_row_sets(&lines);
        Some(Self { open, parts: Parts::RowSets(lines, parts), tails: TailCache::default() })
    }

    pub fn len(&self) -> usize {
        match &self.parts {
            Parts::RowSets(_, parts) => parts.len(),
            Parts::Subtrees(paths) => paths.len(),
        }
    }

    /// A rough measure of a part's work, for progress alone.
    pub fn effort(&self, part: usize) -> u64 {
        match &self.parts {
            Parts::RowSets(_, parts) => parts[part].len.into(),
            Parts::Subtrees(_) => 1,
        }
    }

    /// The order in which to count some parts.
    ///
    /// Parts with the same odd rows make a series, which shares its tails. Series differ widely in cost, and a scattered
    /// order makes the pace so far a fair guide to the rest.
    pub fn in_order(&self, mut pending: Vec<usize>) -> Vec<usize> {
        /// Longer ones would gain little more, and make the pace uneven.
        const MAX_SERIES_LEN: usize = 128;
        /// 2⁶⁴ divided by the golden ratio, whose multiples scatter most evenly.
        const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

        let series: Vec<&[usize]> = match &self.parts {
            Parts::RowSets(_, parts) => {
                let odd_rows = |&part: &usize| (parts[part].base.even.count_ones(), parts[part].base.odd);
                pending.sort_by_key(odd_rows);
                let alike = pending.chunk_by(|one, other| odd_rows(one) == odd_rows(other));
                alike.flat_map(|parts| parts.chunks(MAX_SERIES_LEN)).collect()
            }
            Parts::Subtrees(_) => pending.chunks(1).collect(),
        };
        let mut numbered: Vec<_> = (1u64..).zip(series).collect();
        numbered.sort_unstable_by_key(|(number, _)| number.wrapping_mul(SCATTER));
        numbered.into_iter().flat_map(|(_, parts)| parts).copied().collect()
    }

    /// A function for one thread that gives a part's weighted count.
    pub fn worker(&self, backend: Backend, capacity: Capacity) -> Box<Worker<'_>> {
        match &self.parts {
            Parts::Subtrees(paths) => Box::new(|part, task| plain::count(&self.open.after(&paths[part]), task)),
            Parts::RowSets(lines, parts) => {
                let mut kernel = split::kernel(backend, &self.open, lines, &self.tails, capacity);
                Box::new(move |part, task| kernel.count(&row_sets(lines, parts[part].base).collect::<Vec<_>>(), task))
            }
        }
    }
}

pub(super) type Worker<'a> = dyn FnMut(usize, &Task) -> Result<u128, Stopped> + 'a;

/// The row sets of one part that have a weight.
fn row_sets(lines: &Lines, base: RowSet) -> impl Iterator<Item = RowSet> {
    let odd_rows = lines.odd_rows_for(base.even);
    (0..1 << VARYING_ROWS.min(lines.odd_rows()))
        .map(move |outer: LineSet| RowSet { odd: base.odd | outer, ..base })
        .filter(move |rows| Some(rows.odd.count_ones()) == odd_rows)
        .filter(|&rows| lines.row_weight(rows) > 0)
}

/// Every part that has a row set, sorted so that neighbours cost about the same.
fn divide_row_sets(lines: &Lines) -> Vec<RowSets> {
    let bases = (0..1 << lines.even_rows())
        .flat_map(|even| (0..1 << lines.odd_rows()).step_by(1 << VARYING_ROWS).map(move |odd| RowSet { even, odd }));
    let mut parts: Vec<RowSets> = bases
        .map(|base| RowSets { base, len: row_sets(lines, base).count() as u32 })
        .filter(|part| part.len > 0)
        .collect();
    parts.sort_unstable_by_key(|&RowSets { base, len }| (base.even.count_ones(), len, base.odd, base.even));
    parts
}

fn divide_tree(open: &OpenRows) -> Vec<Vec<u8>> {
    let mut paths = vec![Vec::new()];
    for _ in 0..open.rows.len() {
        if paths.len() >= ENOUGH_SUBTREES {
            break;
        }
        let longer = |path: &Vec<u8>| {
            let path = path.clone();
            open.after(&path).choices().map(move |column| [&path[..], &[column as u8]].concat())
        };
        paths = paths.iter().flat_map(longer).collect();
    }
    paths
}
