//! Where the two colours meet: the column sets that they may take, and their weights.
//!
//! A column set has two numbers. As the columns of even rows it has a *rank*, which changes with those rows. As the
//! columns of odd rows it has a *place*, which does not. Colour B's sets have the numbers of those that they leave to A.

use super::lines::{EVEN, LineSet, Lines, ODD};
use super::tails::PLACES_PER_BAND;
use super::tally::{CounterTable, GROUP_LEN};

/// The two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    A,
    B,
}

impl Side {
    /// The parities of the columns of this colour's even rows, and of its odd rows.
    pub fn parities(self) -> [usize; 2] {
        if self == Self::A { [EVEN, ODD] } else { [ODD, EVEN] }
    }

    /// Turns a list by colour A's column sets into one by this colour's. Complements come in the reverse order.
    fn own(self, mut by_set: Vec<u16>) -> Vec<u16> {
        if self == Self::B {
            by_set.reverse();
        }
        by_set
    }
}

/// The rank of each column set of one colour's even rows.
#[derive(Debug)]
pub(super) struct Ranks {
    /// It is `len` for a set that the symmetries leave out, or that has the wrong number of columns.
    pub by_set: Vec<u16>,
    pub len: usize,
}

/// The columns of one parity.
#[derive(Debug)]
pub(super) struct ParityColumns {
    /// Every set. Neighbours have about as many placements, so a group of them fills its blocks evenly.
    by_spread: Vec<LineSet>,
    /// By set. Of those with as many columns, the ones with a share have the lowest places.
    places: Vec<u16>,
    /// By rank: the set, its place and its share.
    ranked_sets: Vec<LineSet>,
    pub ranked_places: Vec<usize>,
    ranked_shares: Vec<u32>,
}

impl ParityColumns {
    fn new(lines: &Lines, parity: usize) -> Self {
        let mut sets: Vec<LineSet> = (0..1 << lines.columns[parity].len()).collect();
        sets.sort_by_key(|&set| lines.column_order(parity, set));
        let mut places = vec![0; sets.len()];
        let mut next_places = [0; Lines::MAX_PER_PARITY + 1];
        for &set in &sets {
            let next = &mut next_places[set.count_ones() as usize];
            places[set as usize] = *next;
            *next += 1;
        }
        sets.sort_by_cached_key(|&set| lines.column_spread(parity, set));
        Self { by_spread: sets, places, ranked_sets: Vec::new(), ranked_places: Vec::new(), ranked_shares: Vec::new() }
    }
}

#[derive(Debug)]
pub(super) struct Table {
    /// By parity.
    pub axes: [ParityColumns; 2],
    /// For each of the two shares that an odd column set can have, the weight with each group of even ones.
    weights: [Vec<[u8; GROUP_LEN]>; 2],
}

impl Table {
    pub fn new(lines: &Lines) -> Self {
        Self { axes: [EVEN, ODD].map(|parity| ParityColumns::new(lines, parity)), weights: Default::default() }
    }

    pub fn cells(&self) -> usize {
        self.axes.iter().map(|axis| axis.ranked_sets.len()).product()
    }

    /// The place of each column set of a colour's odd rows.
    pub fn places(&self, side: Side) -> Vec<u16> {
        side.own(self.axes[side.parities()[1]].places.clone())
    }

    /// Ranks the column sets for the row sets in which colour A has these even rows and `odd_rows` odd ones.
    pub fn lay_out(&mut self, lines: &Lines, even_rows: LineSet, odd_rows: u32) {
        for (parity, queens) in [(EVEN, even_rows.count_ones()), (ODD, odd_rows)] {
            let axis = &mut self.axes[parity];
            let sets = axis.by_spread.iter().filter(|set| set.count_ones() == queens);
            let shared = sets.map(|&set| (set, lines.column_share(parity, set, even_rows)));
            (axis.ranked_sets, axis.ranked_shares) = shared.filter(|&(_, share)| share > 0).unzip();
            axis.ranked_places = axis.ranked_sets.iter().map(|&set| axis.places[set as usize].into()).collect();
        }
        self.weights = [1, 2].map(|odd| {
            let weight = |even: Option<&u32>| even.map_or(0, |&even| lines.column_weight(even, odd) as u8);
            let groups = self.axes[EVEN].ranked_shares.chunks(GROUP_LEN);
            groups.map(|shares| std::array::from_fn(|rank| weight(shares.get(rank)))).collect()
        });
    }

    pub fn is_empty(&self) -> bool {
        self.axes.iter().any(|axis| axis.ranked_sets.is_empty())
    }

    pub fn ranks(&self, side: Side) -> Ranks {
        let axis = &self.axes[side.parities()[0]];
        let len = axis.ranked_sets.len();
        let mut by_set = vec![len as u16; axis.places.len()];
        for (rank, &set) in (0..).zip(&axis.ranked_sets) {
            by_set[set as usize] = rank;
        }
        Ranks { by_set: side.own(by_set), len }
    }

    /// The weights of one odd column set with a group of even ones.
    #[inline(always)]
    pub fn weights(&self, even_group: usize, odd_rank: usize) -> &[u8; GROUP_LEN] {
        &self.weights[self.axes[ODD].ranked_shares[odd_rank] as usize - 1][even_group]
    }

    /// Empties a tally, and gives it the shape for one colour.
    pub fn reset(&self, tally: &mut CounterTable, side: Side) {
        let [ranks, places] = side.parities().map(|parity| self.axes[parity].ranked_sets.len());
        tally.reset(ranks, places.next_multiple_of(PLACES_PER_BAND));
    }
}
