//! The levels as `docs/play.md` defines them, in the plainest way and with no code of the solver's.

use queens::board::{Board, Square};
use queens::solve::Level;

/// The easiest level whose reasoning finishes `board`, which has no conflict.
pub fn level_of(board: &Board) -> Option<Level> {
    let size = board.size();
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| Square::new(row, column)));
    let open = squares.filter(|&square| !board.is_blocked(square)).collect();
    let mut position = Position { size, queens: Vec::new(), safe: open };
    for &queen in board.queens() {
        position.place(queen);
    }
    [Level::Easy, Level::Medium, Level::Hard].into_iter().find(|&level| position.clone().finishes_by(level))
}

#[derive(Clone)]
struct Position {
    size: u32,
    queens: Vec<Square>,
    safe: Vec<Square>,
}

impl Position {
    fn place(&mut self, queen: Square) {
        self.queens.push(queen);
        self.safe.retain(|&square| square != queen && !queen.attacks(square));
    }

    /// The safe squares of each row and column that has no queen.
    fn open_lines(&self) -> Vec<Vec<Square>> {
        let mut lines = Vec::new();
        let directions: [fn(&Square) -> u32; 2] = [|square| square.row, |square| square.column];
        for line_of in directions {
            for line in (0..self.size).filter(|&line| self.queens.iter().all(|queen| line_of(queen) != line)) {
                lines.push(self.safe.iter().copied().filter(|square| line_of(square) == line).collect());
            }
        }
        lines
    }

    fn make_forced_moves(&mut self) {
        while let Some(line) = self.open_lines().iter().find(|line| line.len() == 1) {
            self.place(line[0]);
        }
    }

    fn rules_out(&self, square: Square, level: Level) -> bool {
        let mut trial = self.clone();
        trial.place(square);
        if level == Level::Hard {
            trial.make_forced_moves();
        }
        level != Level::Easy && trial.open_lines().iter().any(Vec::is_empty)
    }

    fn finishes_by(mut self, level: Level) -> bool {
        loop {
            self.make_forced_moves();
            let kept: Vec<Square> =
                self.safe.iter().copied().filter(|&square| !self.rules_out(square, level)).collect();
            if kept.len() == self.safe.len() {
                return self.queens.len() == self.size as usize;
            }
            self.safe = kept;
        }
    }
}
