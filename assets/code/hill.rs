const N: usize = 8;
const SEED: u64 = 0;
// Of sideways moves in a row.
const LIMIT: i32 = 0;
const RESTARTS: i32 = 0;
// Each row's column, or none.
const START: &[usize] = &[];

type Queens = [usize; N];
type Moves = Vec<(usize, usize)>;

fn climb(queens: &mut Queens,
         dice: &mut Dice) -> bool {
    let mut sideways = 0;
    loop {
        let now = pairs(queens);
        let (best, moves) = look(queens); // look
        if now == 0 {
            return true; // solution
        } else if best < now {
            sideways = 0;
        } else if best == now && sideways < LIMIT {
            sideways += 1; // sideways
        } else {
            return false; // stuck
        }
        let (row, col) = dice.pick(&moves);
        queens[row] = col; // move
    }
}

// The fewest pairs after a move, and such moves.
fn look(queens: &Queens) -> (usize, Moves) {
    let after = |&(row, col): &(usize, usize)| {
        let mut moved = *queens;
        moved[row] = col;
        pairs(&moved)
    };
    let mut moves: Moves = (0..N * N)
        .map(|square| (square / N, square % N))
        .filter(|&(row, col)| queens[row] != col)
        .collect();
    let best = moves.iter().map(after).min();
    moves.retain(|to| Some(after(to)) == best);
    (best.unwrap_or(0), moves)
}

fn pairs(queens: &Queens) -> usize {
    let on = |r| attackers(queens, r, queens[r]);
    (0..N).map(on).sum::<usize>() / 2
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
    let mut solved = climb(&mut queens, dice);
    let mut restarts = 0;
    while !solved && restarts < RESTARTS {
        restarts += 1;
        queens = dice.board(); // restart
        solved = climb(&mut queens, dice);
    }
    let end = if solved { "solved" } else { "stuck" };
    println!("{end} {queens:?}");
}
