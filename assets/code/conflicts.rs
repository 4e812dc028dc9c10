const N: usize = 8;
const SEED: u64 = 0;
// Of moves.
const LIMIT: u32 = 1000;
// Each row's column, or none.
const START: &[usize] = &[];

type Queens = [usize; N];

fn repair(queens: &mut Queens,
          dice: &mut Dice) -> bool {
    let mut moves = 0;
    loop {
        let rows = attacked_rows(queens);
        if rows.is_empty() {
            return true; // solution
        } else if moves == LIMIT {
            return false; // stuck
        }
        let row = dice.pick(&rows); // pick
        let counts = count(queens, row); // count
        let col = dice.pick(&fewest(&counts));
        moves += 1;
        queens[row] = col; // move
    }
}

fn attacked_rows(queens: &Queens) -> Vec<usize> {
    let on = |r| attackers(queens, r, queens[r]);
    (0..N).filter(|&r| on(r) > 0).collect()
}

// The attackers of each square in the row.
fn count(queens: &Queens, row: usize) -> [usize; N] {
    std::array::from_fn(|c| attackers(queens, row, c))
}

fn fewest(counts: &[usize]) -> Vec<usize> {
    let least = counts.iter().min();
    (0..N).filter(|&c| counts.get(c) == least).collect()
}

fn attackers(queens: &Queens,
             row: usize, col: usize) -> usize {
    let attacks = |&r: &usize| {
        let gap = queens[r].abs_diff(col);
        gap == 0 || gap == r.abs_diff(row)
    };
    let others = (0..N).filter(|&r| r != row);
    others.filter(attacks).count()
}

// Park and Miller's generator.
struct Dice(u64);

impl Dice {
    fn roll(&mut self, n: usize) -> usize {
        self.0 = self.0 * 48271 % 2147483647;
        self.0 as usize % n
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.roll(from.len())]
    }

    fn board(&mut self) -> Queens {
        std::array::from_fn(|_| self.roll(N))
    }
}

fn main() {
    let dice = &mut Dice(SEED + 1);
    let mut queens = [0; N];
    if START.len() == N {
        queens.copy_from_slice(START);
    } else {
        queens = dice.board();
    }
    let solved = repair(&mut queens, dice);
    let end = if solved { "solved" } else { "stuck" };
    println!("{end} {queens:?}");
}
