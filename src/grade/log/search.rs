//! Follows a log as a depth-first search, and stops at the first step that no correct one takes.
//!
//! The search may fill its lines, and try the squares of each, in any order. It must put queens on safe squares only,
//! take off the newest first, and try every safe square of a line before it leaves that line.

use std::ops::ControlFlow;

use super::format::LogFormat;
use super::sentence::{Action, LogLine};
use super::{Misstep, WrongStep};
use crate::board::{Board, Square, attacked_by, low_bits};

/// One level of the recursion.
struct SearchLevel {
    line: u32,
    /// The choices that no queen above attacks, and that have not been tried, a bit each.
    untried: u64,
    latest_choice: Option<u32>,
    queen: Option<u32>,
    /// The first step that passed over an untried square. That is wrong only if it is never tried.
    jump: Option<FoundMisstep>,
}

#[derive(Clone, Copy)]
struct FoundMisstep {
    step: usize,
    text_line: usize,
    misstep: Misstep,
    /// How many levels lie above the square in question, and the choice that names it.
    depth: usize,
    choice: Option<u32>,
}

pub(super) struct LoggedSearch<'a> {
    format: &'a LogFormat,
    /// Whether a queen on an attacked square is only being tested, provided that the search goes no deeper.
    places_before_testing: bool,
    levels: Vec<SearchLevel>,
    /// The queen that is being tested, as her line and choice, with the step that is wrong if she stays.
    on_trial: Option<((u32, u32), FoundMisstep)>,
    trials: usize,
    /// Whether each line has been tried from its first square on.
    is_in_order: bool,
    step: usize,
    text_line: usize,
    solutions: u128,
    latest_solution_line: Option<usize>,
    failure: Option<FoundMisstep>,
}

impl<'a> LoggedSearch<'a> {
    pub fn new(format: &'a LogFormat, places_before_testing: bool) -> Self {
        Self {
            format,
            places_before_testing,
            levels: Vec::new(),
            on_trial: None,
            trials: 0,
            is_in_order: true,
            step: 0,
            text_line: 0,
            solutions: 0,
            latest_solution_line: None,
            failure: None,
        }
    }

    pub fn steps(&self) -> usize {
        self.step
    }

    /// How many queens were put on attacked squares above the last line, and given up at once.
    pub fn trials(&self) -> usize {
        self.trials
    }

    pub fn take(
        &mut self,
        text_line: usize,
        sentence: LogLine,
        reached: &mut dyn FnMut(usize, Board),
    ) -> ControlFlow<()> {
        self.text_line = text_line;
        let is_counted = !matches!(sentence.action, Action::Solution(_)) || self.format.is_own_trace;
        if is_counted {
            self.step += 1;
        }
        let result = match (sentence.action, sentence.square.map(|square| self.format.choice(square))) {
            (Action::Solution(number), _) if is_counted => self.report(number),
            (Action::Wipeout(row), _) => self.wipe_out(self.format.choice((row, row)).0),
            (Action::Place, Some(square)) => self.place(square, reached),
            (Action::Try, Some(square)) if self.format.has_only_tries => self.place(square, reached),
            (Action::Reject, Some(square)) => self.reject(square),
            (Action::Remove, Some(square)) => self.remove(square),
            _ => Ok(()),
        };
        let Err(failure) = result else { return ControlFlow::Continue(()) };
        self.failure = Some(self.first_jump(1).filter(|jump| jump.step < failure.step).unwrap_or(failure));
        ControlFlow::Break(())
    }

    /// Ends the log. A square that was passed over matters only to a search for all the solutions.
    pub fn finish(&mut self) {
        if self.format.wants_all {
            self.failure = self.first_jump(0);
        }
    }

    /// The first wrong step, with its line in the text and the board at that moment.
    pub fn into_wrong_step(self) -> Option<(usize, WrongStep, Option<Board>)> {
        let FoundMisstep { step, text_line, misstep, depth, choice } = self.failure?;
        let above = &self.levels[..depth.min(self.levels.len())];
        let is_line_by_line = (0..).zip(above).all(|(line, level)| level.line == line);
        let path = above.iter().filter_map(|level| level.queen).chain(choice).map(|choice| choice as u8);
        let mut queens: Vec<Square> = above.iter().filter_map(|level| self.queen_of(level)).collect();
        if let Misstep::Attacked(square, _) | Misstep::NotRemoved(square) = misstep
            && !queens.contains(&square)
        {
            queens.push(square);
        }
        let LogFormat { size, is_by_column, notation, .. } = *self.format;
        let path = is_line_by_line.then(|| path.collect());
        let wrong_step = WrongStep { number: step, misstep, size, is_by_column, path, notation };
        Some((text_line, wrong_step, Board::with_queens(size, queens).ok()))
    }

    /// The first step that passed over a square, from `depth` down. A search for one solution may start anywhere.
    fn first_jump(&self, depth: usize) -> Option<FoundMisstep> {
        if !self.is_in_order {
            return None;
        }
        self.levels.iter().skip(depth).find_map(|level| level.jump)
    }

    fn failure(&self, misstep: Misstep, depth: usize, choice: Option<u32>) -> FoundMisstep {
        FoundMisstep { step: self.step, text_line: self.text_line, misstep, depth, choice }
    }

    fn queen_of(&self, level: &SearchLevel) -> Option<Square> {
        Some(self.format.square(level.line, level.queen?))
    }

    fn queens(&self) -> usize {
        self.levels.iter().filter(|level| level.queen.is_some()).count()
    }

    fn safe_choices(&self, line: u32) -> u64 {
        let attacks =
            self.levels.iter().filter_map(|level| Some(attacked_by(1 << level.queen?, level.line.abs_diff(line))));
        low_bits(self.format.size) & !attacks.fold(0, |all, attack| all | attack)
    }

    fn count_trial(&mut self, trial: FoundMisstep) {
        if trial.depth + 1 < self.format.size as usize {
            self.trials += 1;
        }
    }

    fn open_level(&mut self, line: u32) {
        let untried = self.safe_choices(line);
        self.levels.push(SearchLevel { line, untried, latest_choice: None, queen: None, jump: None });
    }

    /// Makes the line of a square the deepest level, with no queen in it.
    fn enter(&mut self, (line, choice): (u32, u32)) -> Result<(), FoundMisstep> {
        let square = self.format.square(line, choice);
        if !square.is_on(self.format.size) {
            return Err(self.failure(Misstep::OffBoard(square), self.queens(), None));
        }
        let known = self.levels.iter().position(|level| level.line == line);
        if let Some((_, failure)) = self.on_trial.take() {
            if known.is_none() {
                return Err(failure);
            }
            self.count_trial(failure);
        }
        let Some(depth) = known else {
            if let Some(empty) = self.levels.last().filter(|level| level.queen.is_none()) {
                let choice = (empty.untried != 0).then(|| empty.untried.trailing_zeros());
                return Err(self.failure(Misstep::LineLeftEmpty(square), self.levels.len() - 1, choice));
            }
            self.open_level(line);
            return Ok(());
        };
        self.pass_over_last_queen();
        if self.format.has_removals
            && let Some(queen) = self.levels[depth..].iter().rev().find_map(|level| self.queen_of(level))
        {
            return Err(self.failure(Misstep::NotRemoved(queen), self.queens(), None));
        }
        while self.levels.len() > depth + 1 {
            self.leave_level()?;
        }
        self.levels[depth].queen = None;
        Ok(())
    }

    /// Many programs return from a solution without taking its last queen off in so many words.
    fn pass_over_last_queen(&mut self) {
        if self.queens() == self.format.size as usize
            && !self.format.is_own_trace
            && let Some(last) = self.levels.last_mut()
        {
            last.queen = None;
        }
    }

    /// Goes back from the deepest level, all of whose safe squares must have been tried.
    fn leave_level(&mut self) -> Result<(), FoundMisstep> {
        let depth = self.levels.len() - 1;
        self.levels[depth].queen = None;
        let level = &self.levels[depth];
        // A search for one solution may tidy up after it.
        let may_stop = self.solutions == 1 || !self.format.wants_all;
        let is_over = may_stop && self.latest_solution_line == Some(self.format.last_placing_line);
        if level.untried != 0 && !is_over {
            if self.is_in_order
                && let Some(jump) = level.jump
            {
                return Err(jump);
            }
            if !self.is_dead_end() {
                let choice = level.untried.trailing_zeros();
                return Err(self.failure(
                    Misstep::Skipped(self.format.square(level.line, choice)),
                    depth,
                    Some(choice),
                ));
            }
        }
        self.levels.pop();
        Ok(())
    }

    /// Whether some line has no square left, which a search that looks ahead can see.
    fn is_dead_end(&self) -> bool {
        let is_open = |&line: &u32| self.levels.iter().all(|level| level.line != line || level.queen.is_none());
        (0..self.format.size).filter(is_open).any(|line| self.safe_choices(line) == 0)
    }

    /// Checks the line below the newest queen, where the log has no word of it because nothing was placed there.
    fn leave_silent_level(&mut self) -> Result<(), FoundMisstep> {
        let depth = self.levels.len();
        let is_line_by_line = (0..).zip(&self.levels).all(|(line, level)| level.line == line);
        let has_queen = self.levels.last().is_some_and(|level| level.queen.is_some());
        if !has_queen || !is_line_by_line || depth == self.format.size as usize {
            return Ok(());
        }
        // A search that picks its next line would have seen any line with no square left.
        if self.format.picks_lines {
            return Ok(());
        }
        self.open_level(depth as u32);
        self.leave_level()
    }

    /// Notes that a square of the deepest level is tried, and returns the queen that attacks it.
    fn try_square(&mut self, (line, choice): (u32, u32)) -> Option<Square> {
        let depth = self.levels.len() - 1;
        let passed = self.levels[depth].untried & low_bits(choice);
        let jump = (passed != 0).then(|| {
            let skipped = passed.trailing_zeros();
            self.failure(Misstep::Skipped(self.format.square(line, skipped)), depth, Some(skipped))
        });
        let level = &mut self.levels[depth];
        self.is_in_order &= level.latest_choice <= Some(choice);
        level.latest_choice = Some(choice);
        level.jump = level.jump.or(jump);
        level.untried &= !(1 << choice);
        let square = self.format.square(line, choice);
        self.levels.iter().filter_map(|level| self.queen_of(level)).find(|queen| queen.attacks(square))
    }

    /// Where a log has no removals, going back to a line is what leaves the levels below it.
    fn go_to(&mut self, square: (u32, u32)) -> Result<(), FoundMisstep> {
        if !self.format.has_removals && self.levels.iter().any(|level| level.line == square.0) {
            self.leave_silent_level()?;
        }
        self.enter(square)
    }

    fn place(&mut self, square: (u32, u32), reached: &mut dyn FnMut(usize, Board)) -> Result<(), FoundMisstep> {
        // "Placing a queen on…" and then "Placed a queen on…".
        let is_said_twice =
            self.levels.last().is_some_and(|level| (level.line, level.queen) == (square.0, Some(square.1)));
        if is_said_twice && !self.format.is_own_trace {
            return Ok(());
        }
        self.go_to(square)?;
        let depth = self.levels.len() - 1;
        if let Some(attacker) = self.try_square(square) {
            let misstep = Misstep::Attacked(self.format.square(square.0, square.1), attacker);
            let failure = self.failure(misstep, depth, Some(square.1));
            if !self.places_before_testing {
                return Err(failure);
            }
            self.on_trial = Some((square, failure));
            return Ok(());
        }
        self.levels[depth].queen = Some(square.1);
        if self.levels.len() == self.format.size as usize
            && let Ok(board) =
                Board::with_queens(self.format.size, self.levels.iter().filter_map(|level| self.queen_of(level)))
        {
            self.solutions += 1;
            self.latest_solution_line = Some(self.text_line);
            reached(self.text_line, board);
        }
        Ok(())
    }

    fn reject(&mut self, square: (u32, u32)) -> Result<(), FoundMisstep> {
        // "Conflict with the queen on…" names the attacker.
        let names_queen = self.levels.iter().any(|level| (level.line, level.queen) == (square.0, Some(square.1)));
        if (names_queen && !self.format.is_own_trace) || self.on_trial.is_some_and(|(queen, _)| queen == square) {
            return Ok(());
        }
        self.go_to(square)?;
        if self.try_square(square).is_none() && !self.format.looks_ahead {
            let misstep = Misstep::RejectedSafe(self.format.square(square.0, square.1));
            return Err(self.failure(misstep, self.levels.len() - 1, Some(square.1)));
        }
        Ok(())
    }

    fn remove(&mut self, (line, choice): (u32, u32)) -> Result<(), FoundMisstep> {
        if let Some((queen, failure)) = self.on_trial.take() {
            self.count_trial(failure);
            if queen == (line, choice) {
                return Ok(());
            }
        }
        let Some(depth) = self.levels.iter().position(|level| (level.line, level.queen) == (line, Some(choice))) else {
            return Err(self.failure(Misstep::NoQueen(self.format.square(line, choice)), self.queens(), None));
        };
        if depth + 1 == self.levels.len() {
            self.leave_silent_level()?;
        } else {
            self.pass_over_last_queen();
        }
        if let Some(newer) = self.levels[depth + 1..].iter().rev().find_map(|level| self.queen_of(level)) {
            return Err(self.failure(Misstep::NotRemoved(newer), self.queens(), None));
        }
        while self.levels.len() > depth + 1 {
            self.leave_level()?;
        }
        self.levels[depth].queen = None;
        Ok(())
    }

    fn wipe_out(&self, line: u32) -> Result<(), FoundMisstep> {
        if line >= self.format.size {
            return Err(self.failure(Misstep::OffBoard(self.format.square(line, 0)), self.queens(), None));
        }
        match self.safe_choices(line) {
            0 => Ok(()),
            safe => {
                let square = self.format.square(line, safe.trailing_zeros());
                Err(self.failure(Misstep::FalseWipeout(square), self.queens(), None))
            }
        }
    }

    fn report(&self, number: u128) -> Result<(), FoundMisstep> {
        let queens = self.queens();
        if queens < self.format.size as usize {
            Err(self.failure(Misstep::NoSolution(queens as u32), queens, None))
        } else if number != self.solutions {
            Err(self.failure(Misstep::Miscounted(number, self.solutions), queens, None))
        } else {
            Ok(())
        }
    }
}
