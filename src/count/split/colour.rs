//! Tallies the placements of one colour on several row sets that have the same even rows.

use super::join::{Joiner, Member};
use super::keys::Sieve;
use super::lines::{EVEN, LineSet, Lines, ODD};
use super::placements::{self, Placements, Quarter};
use super::table::{Ranks, Side, Table};
use super::tails::{OddRows, Tails};
use super::tally::{GROUP_LEN, Tally};
use crate::count::open::OpenRows;
use crate::task::{Stopped, Task};
use crate::vector::Simd;

pub(super) struct Colour<S> {
    simd: S,
    even: Quarter,
    odd: Quarter,
    /// By the columns of an odd-row placement, their place in the tally.
    places: Vec<u16>,
    /// The tails of the odd rows that were wanted most lately, those first. They do not depend on the even rows.
    listed: Vec<Tails>,
}

/// What the two colours use in turn.
pub(super) struct Workspace {
    /// The even-row placements that are joined at one go.
    batch_len: usize,
    /// How many lists of tails a colour keeps.
    kept_lists: usize,
    even_levels: Vec<Placements>,
    key_levels: Vec<Placements>,
    groups: Vec<Placements>,
    joiner: Joiner,
}

impl Workspace {
    pub fn new(batch_len: usize, kept_lists: usize) -> Self {
        let levels = || vec![Placements::default(); Lines::MAX_PER_PARITY + 1];
        Self {
            batch_len,
            kept_lists,
            even_levels: levels(),
            key_levels: levels(),
            groups: Vec::new(),

            joiner: Joiner::new(),
        }
    }
}

impl<S: Simd> Colour<S> {
    pub fn new(simd: S, open: &OpenRows, lines: &Lines, table: &Table, side: Side) -> Self {
        let [of_even_rows, of_odd_rows] = side.parities();
        Self {
            simd,
            even: Quarter::new(open, lines, EVEN, of_even_rows),
            odd: Quarter::new(open, lines, ODD, of_odd_rows),
            places: table.places(side),
            listed: Vec::new(),
        }
    }

    /// Adds to each tally the placements on `even_rows` and its own odd rows.
    pub fn tally(
        &mut self,
        even_rows: LineSet,
        ranks: &Ranks,
        mut tallies: Vec<(OddRows, &mut Tally)>,
        workspace: &mut Workspace,
        task: &Task,
    ) -> Result<(), Stopped> {
        if tallies.is_empty() {
            return Ok(());
        }
        tallies.sort_by_key(|(rows, _)| rows.key);
        self.list_tails(&tallies, workspace, task)?;
        let Workspace { batch_len, even_levels, key_levels, groups, joiner, .. } = workspace;
        let tails_of = |rows| self.listed.iter().find(|tails| tails.rows == rows).expect("they were just listed");
        let mut row_sets: Vec<_> = tallies.into_iter().map(|(rows, tally)| (tails_of(rows), tally)).collect();

        let even_rows: Vec<_> = self.even.rows(even_rows).collect();
        even_levels[0].reset_to_nothing_placed();
        placements::extend(self.simd, even_levels, &even_rows, *batch_len, &mut |batch| {
            sort_into_groups(batch, ranks, groups);
            for row_sets in row_sets.chunk_by_mut(|(one, _), (other, _)| one.rows.key == other.rows.key) {
                let key_rows: Vec<_> = self.odd.rows(row_sets[0].0.rows.key).collect();
                let sieve = Sieve { simd: self.simd, rows: &key_rows, shares_columns: false };
                // One group at a time, so that its counters stay in the cache from key to key.
                for (group, placements) in groups[..ranks.len.div_ceil(GROUP_LEN)].iter().enumerate() {
                    let mut members: Vec<_> = (row_sets.iter_mut())
                        .map(|(tails, tally)| Member { tail_rows: tails.rows.tail, cursor: tails.cursor(), tally })
                        .collect();
                    sieve.sift(placements, key_levels, &mut |key, standing| {
                        joiner.join(self.simd, &self.odd, key, group, standing, &mut members);
                        task.check()
                    })?;
                }
            }
            task.check()
        })
    }

    /// Lists the tails of each tally, unless they are at hand.
    fn list_tails(
        &mut self,
        tallies: &[(OddRows, &mut Tally)],
        workspace: &mut Workspace,
        task: &Task,
    ) -> Result<(), Stopped> {
        let Workspace { kept_lists, key_levels, .. } = workspace;

        self.listed.sort_by_key(|tails| tallies.iter().all(|(rows, _)| *rows != tails.rows));
        for (rows, _) in tallies {
            let known = self.listed.iter().position(|tails| tails.rows == *rows);
            if known.is_none() {
                self.listed.truncate(*kept_lists - 1);
                self.listed.insert(0, Tails::list(self.simd, &self.odd, *rows, &self.places, key_levels, task)?);
            }
        }
        Ok(())
    }
}

/// Deals the placements whose columns have a rank into its group, in order of rank and with it for their tag.
fn sort_into_groups(placements: &Placements, ranks: &Ranks, groups: &mut Vec<Placements>) {
    let rank_of = |columns: u32| usize::from(ranks.by_set[columns as usize]);
    // A counting sort. Those without a rank go to one more group, which spares a branch that no processor could foresee.
    let spare_rank = ranks.len.next_multiple_of(GROUP_LEN);
    let rank_of = |columns| std::hint::select_unpredictable(rank_of(columns) < ranks.len, rank_of(columns), spare_rank);
    let mut next = vec![0; spare_rank + 1];
    for placement in placements.iter() {
        next[rank_of(placement.tag)] += 1;
    }
    groups.resize_with(groups.len().max(spare_rank / GROUP_LEN + 1), Placements::default);
    for (counts, group) in next.chunks_mut(GROUP_LEN).zip(&mut *groups) {
        let mut len = 0;
        for count in counts {
            len += std::mem::replace(count, len);
        }
        group.resize(len);
    }
    for placement in placements.iter() {
        let rank = rank_of(placement.tag);
        groups[rank / GROUP_LEN].set(next[rank], placements::Placement { tag: rank as u32, ..placement });
        next[rank] += 1;
    }
}
