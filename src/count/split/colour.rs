//! Tallies the placements of one colour on several row sets that have the same even rows.

use std::sync::Arc;

use super::Capacity;
use super::block::Packing;
use super::join::{Joiner, Member};
use super::keys::Sieve;
use super::lines::{EVEN, LineSet, Lines, ODD};
use super::placements::{self, Placement, Placements, Quarter};
use super::table::{Ranks, Side, Table};
use super::tail_cache::{SharedTails, TailCache};
use super::tails::{OddRows, Tails};
use super::tally::{CounterTable, GROUP_LEN};
use crate::count::open::OpenRows;
use crate::task::{Stopped, Task};
use crate::vector::Simd;

pub(super) struct ColourClass<'a, S> {
    simd: S,
    side: Side,
    size: u32,
    even: Quarter,
    odd: Quarter,
    /// By the columns of an odd-row placement, their place in the tally.
    places: Vec<u16>,
    cache: &'a TailCache,
    held: Vec<Arc<SharedTails>>,
}

/// What the two colours use in turn.
pub(super) struct Workspace {
    pub capacity: Capacity,
    even_levels: Vec<Placements>,
    key_levels: Vec<Placements>,
    ranked: Placements,
    groups: Vec<Placements>,
    joiner: Joiner,
}

impl Workspace {
    pub fn new(capacity: Capacity) -> Self {
        let levels = || vec![Placements::default(); Lines::MAX_PER_PARITY + 1];
        Self {
            capacity,
            even_levels: levels(),
            key_levels: levels(),
            ranked: Placements::default(),
            groups: Vec::new(),
            joiner: Joiner::new(),
        }
    }
}

impl<'a, S: Simd> ColourClass<'a, S> {
    pub fn new(simd: S, open: &OpenRows, lines: &Lines, table: &Table, side: Side, cache: &'a TailCache) -> Self {
        let [of_even_rows, of_odd_rows] = side.parities();
        Self {
            simd,
            side,
            size: lines.size,
            even: Quarter::new(open, lines, EVEN, of_even_rows),
            odd: Quarter::new(open, lines, ODD, of_odd_rows),
            places: table.places(side),
            cache,
            held: Vec::new(),
        }
    }

    /// Adds to each tally the placements on `even_rows` and its own odd rows.
    pub fn tally(
        &mut self,
        even_rows: LineSet,
        ranks: &Ranks,
        mut tallies: Vec<(OddRows, &mut CounterTable)>,
        workspace: &mut Workspace,
        task: &Task,
    ) -> Result<(), Stopped> {
        if tallies.is_empty() {
            return Ok(());
        }
        tallies.sort_by_key(|(rows, _)| *rows);
        let all_rows: Vec<OddRows> = tallies.iter().map(|(rows, _)| *rows).collect();
        let tail_lists = self.tails(&all_rows, workspace, task);
        let Workspace { capacity, even_levels, key_levels, ranked, groups, joiner } = workspace;
        let mut row_sets = Vec::new();
        for ((rows, tally), list) in tallies.into_iter().zip(&tail_lists) {
            row_sets.push((rows, listed(list)?, tally));
        }

        let is_crowded = self.is_crowded(even_rows.count_ones() + all_rows[0].len());
        let even_rows: Vec<_> = self.even.rows(even_rows).collect();
        even_levels[0].reset_to_nothing_placed();
        placements::extend(self.simd, even_levels, &even_rows, capacity.placements, &mut |batch| {
            keep_ranked(batch, ranks, ranked);
            let packings: Vec<(Packing, &Placements)> = if is_crowded {
                vec![(Packing::Dense, ranked)]
            } else {
                sort_into_groups(ranked, ranks.len, groups);
                (0..ranks.len.div_ceil(GROUP_LEN)).map(|group| (Packing::ByRank { group }, &groups[group])).collect()
            };
            for row_sets in row_sets.chunk_by_mut(|(one, ..), (other, ..)| one.key == other.key) {
                let key_rows: Vec<_> = self.odd.rows(row_sets[0].0.key).collect();
                let sieve = Sieve { simd: self.simd, rows: &key_rows, shares_columns: false };
                // One group at a time, so that its counters stay in the cache from key to key.
                for &(packing, placements) in &packings {
                    let mut members: Vec<_> = (row_sets.iter_mut())
                        .map(|(rows, tails, tally)| Member { rows: *rows, cursor: tails.cursor(), tally })
                        .collect();
                    sieve.sift(placements, key_levels, &mut |key, standing| {
                        joiner.join(self.simd, &self.odd, key, packing, standing, &mut members);
                        task.check()
                    })?;
                }
            }
            task.check()
        })
    }

    /// Whether this many queens leave few placements. The bound is by measurement, and changes only the speed.
    fn is_crowded(&self, queens: u32) -> bool {
        5 * queens > 3 * self.size
    }

    pub fn count_tails(&mut self, rows: OddRows, workspace: &mut Workspace, task: &Task) -> Result<usize, Stopped> {
        Ok(listed(&self.tails(&[rows], workspace, task)[0])?.len())
    }

    /// The list for each of `all_rows`. Those that were wanted most lately are kept alive for the next part.
    fn tails(&mut self, all_rows: &[OddRows], workspace: &mut Workspace, task: &Task) -> Vec<Arc<SharedTails>> {
        /// The most row sets that a part has: the ways to take three of its seven varying rows.
        const MAX_HELD_LISTS: usize = 35;

        let list = |rows| Tails::list(self.simd, &self.odd, rows, &self.places, &mut workspace.key_levels, task);
        let lists = self.cache.get(self.side, all_rows, list);
        let earlier = std::mem::replace(&mut self.held, lists.clone());
        let len = |list: &SharedTails| listed(list).map_or(0, Tails::len);
        let mut total: usize = lists.iter().map(|list| len(list)).sum();
        for list in earlier.into_iter().filter(|earlier| !lists.iter().any(|list| Arc::ptr_eq(list, earlier))) {
            total += len(&list);
            if total > workspace.capacity.tails || self.held.len() >= MAX_HELD_LISTS {
                break;
            }
            self.held.push(list);
        }
        lists
    }
}

fn listed(list: &SharedTails) -> Result<&Tails, Stopped> {
    list.wait().as_ref().or(Err(Stopped))
}

/// Keeps the placements whose columns have a rank, with it for their tag.
fn keep_ranked(placements: &Placements, ranks: &Ranks, ranked: &mut Placements) {
    ranked.resize(placements.len);
    let mut len = 0;
    for placement in placements.iter() {
        let rank = ranks.by_set[placement.tag as usize];
        // One without a rank is overwritten, which spares a branch that no processor could foresee.
        ranked.set(len, Placement { tag: rank.into(), ..placement });
        len += usize::from(usize::from(rank) < ranks.len);
    }
    ranked.len = len;
}

/// Deals placements into their groups, in order of rank. It is a counting sort.
fn sort_into_groups(ranked: &Placements, ranks: usize, groups: &mut Vec<Placements>) {
    let mut next = vec![0; ranks];
    for placement in ranked.iter() {
        next[placement.tag as usize] += 1;
    }
    groups.resize_with(groups.len().max(ranks.div_ceil(GROUP_LEN)), Placements::default);
    for (counts, group) in next.chunks_mut(GROUP_LEN).zip(&mut *groups) {
        let mut len = 0;
        for count in counts {
            len += std::mem::replace(count, len);
        }
        group.resize(len);
    }
    for placement in ranked.iter() {
        let rank = placement.tag as usize;
        groups[rank / GROUP_LEN].set(next[rank], placement);
        next[rank] += 1;
    }
}
