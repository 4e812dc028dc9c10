//! Every way to fill the last rows of a board, found a whole row at a time.
//!
//! Backtracking spends most of its time on branches that the processor cannot predict. Here nothing branches on a
//! position: each is written to the next free place in a list, and the list grows only if the position is alive.
//! That loses the order, which sorting the few that reach the bottom brings back.

/// A tail is a word with this many bits for each row's column, the top row's highest.
const COLUMN_BITS: usize = 6;
pub const MAX_ROWS: usize = u64::BITS as usize / COLUMN_BITS;

/// A row that has a safe square left to try, under some queens.
#[derive(Clone, Copy, Default)]
struct Partial {
    untried: u64,
    columns: u64,
    diagonals: u64,
    anti_diagonals: u64,
    /// The columns of those queens, as far as they are in the tail.
    tail: u64,
}

/// Its lists are kept from one search to the next.
#[derive(Default)]
pub struct TailSearch {
    in_row: Vec<Partial>,
    below: Vec<Partial>,
}

impl TailSearch {
    /// Puts in `found` the tails that finish the board under the queens of `head`, in no order. There are from 1 to
    /// [`MAX_ROWS`] rows left. Returns how many positions that took.
    pub fn find(&mut self, allowed: &[u64], head: &[u8], found: &mut Vec<u64>) -> usize {
        let mut start = Partial { untried: u64::MAX, ..Partial::default() };
        for &column in head {
            start = start.with_queen(1 << column, u64::MAX);
        }
        let (first, others) = allowed[head.len()..].split_first().expect("a row is left");
        start = Partial { untried: start.untried & first, tail: 0, ..start };
        make_room(&mut self.in_row, 1);
        self.in_row[0] = start;
        let mut count = usize::from(start.untried != 0);
        let mut work = 0;
        for &allowed in others {
            count = self.descend(count, allowed, &mut work);
        }
        // One column is left for the last row.
        let last = &self.in_row[..count];
        found.extend(
            last.iter().map(|position| position.tail << COLUMN_BITS | u64::from(position.untried.trailing_zeros())),
        );
        work
    }

    /// Replaces the `count` positions of a row by those of the next, which has these `allowed` columns.
    fn descend(&mut self, mut count: usize, allowed: u64, work: &mut usize) -> usize {
        let mut count_below = 0;
        // Each pass tries one more square of every position.
        while count > 0 {
            *work += count;
            make_room(&mut self.below, count_below + count);
            let (in_row, below) = (&mut self.in_row[..count], &mut self.below[..]);
            count = 0;
            for index in 0..in_row.len() {
                let position = in_row[index];
                let untried = position.untried & (position.untried - 1);
                let next = position.with_queen(position.untried ^ untried, allowed);
                below[count_below] = next;
                count_below += usize::from(next.untried != 0);
                in_row[count] = Partial { untried, ..position };
                count += usize::from(untried != 0);
            }
        }
        std::mem::swap(&mut self.in_row, &mut self.below);
        count_below
    }
}

impl Partial {
    /// The next row, which has these `allowed` columns.
    fn with_queen(self, queen: u64, allowed: u64) -> Self {
        let columns = self.columns | queen;
        let diagonals = (self.diagonals | queen) << 1;
        let anti_diagonals = (self.anti_diagonals | queen) >> 1;
        let tail = self.tail << COLUMN_BITS | u64::from(queen.trailing_zeros());
        Self { untried: allowed & !(columns | diagonals | anti_diagonals), columns, diagonals, anti_diagonals, tail }
    }
}

fn make_room(list: &mut Vec<Partial>, length: usize) {
    if list.len() < length {
        list.resize(length, Partial::default());
    }
}

/// The columns of a `tail` that is `rows` long, from the top.
pub fn columns(tail: u64, rows: usize) -> impl Iterator<Item = u8> {
    (0..rows).rev().map(move |row| (tail >> (row * COLUMN_BITS)) as u8 % (1 << COLUMN_BITS))
}
