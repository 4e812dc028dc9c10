//! The boards of an output, checked as they are read, each against the solutions of its own size.

use std::collections::BTreeMap;

use super::{Finding, Goal, Problem, Remark};
use crate::board::Board;
use crate::report::{self, Checker, Fault, Malformed};

/// More would take memory, and tell nothing new.
const LISTED_FINDINGS: usize = 1000;
const LISTED_QUEENS: usize = 1_000_000;

/// Even the search of 4×4 adds this many queens before its first full board.
const MIN_GROWING_BOARDS: usize = 2;

/// A board as it was printed.
pub(super) struct PrintedBoard {
    /// Its place among all the boards, from 0.
    pub index: usize,
    pub line: usize,
    pub board: Result<Board, Malformed>,
    pub is_fragment: bool,
}

/// The boards of one size.
pub(super) struct SizeSection {
    pub checker: Checker,
    /// The first of them, once it is no longer [`Boards::last`].
    first: Option<PrintedBoard>,
}

impl SizeSection {
    pub fn new(size: u32) -> Self {
        Self { checker: Checker::new(Some(size)), first: None }
    }
}

#[derive(Default)]
pub(super) struct Boards {
    goal: Goal,
    pub sections: BTreeMap<u32, SizeSection>,
    pub findings: Vec<Finding>,
    pub unlisted_findings: usize,
    listed_queens: usize,
    pub remarks: Vec<Remark>,
    /// Whether a size ever follows a larger one, which a loop over sizes does not do.
    pub are_sizes_mixed: bool,
    /// The latest board, which is judged when it is known what follows.
    held: Option<PrintedBoard>,
    /// The board that was judged last.
    pub last: Option<PrintedBoard>,
    /// What the first board lacks, if it is only the end of one.
    pub first_fragment: Option<Malformed>,
    size: Option<u32>,
    /// How many are malformed before any has shown the size.
    early_malformed: usize,
    /// How often a board has added a queen to the one before, with no full board yet.
    growing_boards: usize,
    has_full_board: bool,
}

impl Boards {
    pub fn new(goal: Goal) -> Self {
        Self { goal, ..Self::default() }
    }

    pub fn add(&mut self, next: PrintedBoard) {
        if let Some(held) = self.held.take()
            && self.goal != Goal::Last
        {
            if held.index == 0 && held.is_fragment && next.board.is_ok() {
                self.findings.push(Finding::new(held.line, Problem::Cut, None));
                self.first_fragment = held.board.err();
            } else if self.is_initial_board(&held, &next) {
                self.remarks.push(Remark::InitialBoard(held.line));
            } else {
                self.judge(held);
            }
        }
        self.held = Some(next);
    }

    /// Judges the last board. An empty one is no answer after a solution, or where the output `denies` that there is one.
    pub fn finish(&mut self, denies: bool) {
        let Some(held) = self.held.take() else { return };
        let follows_board = self.size.is_some() || (self.goal == Goal::Last && held.index > 0);
        let is_no_answer =
            |board: &Board| board.is_empty() && ((denies && self.opens_section(board)) || self.follows_solution());
        if held.is_fragment && follows_board {
            self.findings.push(Finding::new(held.line, Problem::Cut, None));
        } else if held.board.as_ref().is_ok_and(is_no_answer) {
            self.remarks.push(Remark::InitialBoard(held.line));
        } else {
            self.judge(held);
        }
    }

    fn follows_solution(&self) -> bool {
        self.last.as_ref().is_some_and(|last| last.board.as_ref().is_ok_and(Board::is_solution))
    }

    fn opens_section(&self, board: &Board) -> bool {
        !self.sections.contains_key(&board.size())
    }

    fn is_initial_board(&self, held: &PrintedBoard, next: &PrintedBoard) -> bool {
        let (Ok(board), Ok(next)) = (&held.board, &next.board) else { return false };
        // An array of zeros, counted from 0, has its queens in the first column.
        let is_zeros = || {
            let is_first_line = board.queens().iter().all(|queen| queen.column == 0)
                || board.queens().iter().all(|queen| queen.row == 0);
            is_first_line && board.size() > 1 && next.is_solution()
        };
        self.opens_section(board) && (board.queens().is_empty() || is_zeros()) && board != next
    }

    /// Whether the output has shown itself to draw each step of a search.
    fn draws_steps(&self) -> bool {
        self.growing_boards >= MIN_GROWING_BOARDS
    }

    /// Whether a board is a picture of a step. The first that shows this takes back the faults of those before it.
    fn is_step(&mut self, board: &Board) -> bool {
        let previous = self.last.as_ref().and_then(|last| last.board.as_ref().ok());
        let is_full = |board: &Board| board.queens().len() >= board.size() as usize;
        if self.draws_steps() {
            return !is_full(board) || previous == Some(board);
        }
        self.has_full_board |= is_full(board);
        let grows_from = |previous: &Board| {
            board.queens().len() == previous.queens().len() + 1
                && previous.queens().iter().all(|&queen| board.has_queen(queen))
        };
        if !self.has_full_board && previous.is_some_and(grows_from) {
            self.growing_boards += 1;
        }
        if self.draws_steps() {
            self.findings.clear();
            self.unlisted_findings = 0;
            self.sections = BTreeMap::from([(board.size(), SizeSection::new(board.size()))]);
            self.remarks.push(Remark::DrawnSteps);
        }
        self.draws_steps()
    }

    fn judge(&mut self, printed: PrintedBoard) {
        if printed.board.as_ref().is_ok_and(|board| self.is_step(board)) {
            return;
        }
        let fault = match &printed.board {
            Ok(board) => {
                let size = board.size();
                self.are_sizes_mixed |= self.size > Some(size);
                self.size = Some(size);
                let section = self.sections.entry(size).or_insert_with(|| SizeSection::new(size));
                section.checker.count_malformed(std::mem::take(&mut self.early_malformed));
                section.checker.check_at(printed.index, board)
            }
            Err(malformed) => {
                match self.size.and_then(|size| self.sections.get_mut(&size)) {
                    Some(section) => section.checker.count_malformed(1),
                    None => self.early_malformed += 1,
                }
                Some(Fault::Malformed(malformed.clone()))
            }
        };
        match fault {
            Some(Fault::Repeated(_)) if self.goal != Goal::All => {}
            Some(_) if self.findings.len() >= LISTED_FINDINGS || self.listed_queens >= LISTED_QUEENS => {
                self.unlisted_findings += 1
            }
            Some(fault) => {
                self.listed_queens +=
                    printed.board.as_ref().map_or(0, |board| board.queens().len() + board.blocked().len());
                self.findings.push(printed.finding(fault));
            }
            None => {}
        }
        // A board may be too large to copy.
        if let Some(previous) = self.last.replace(printed)
            && let Ok(board) = &previous.board
            && let Some(section @ SizeSection { first: None, .. }) = self.sections.get_mut(&board.size())
        {
            section.first = Some(previous);
        }
    }

    /// The first board of each size, least first.
    pub fn first_boards(&self) -> impl DoubleEndedIterator<Item = (u32, &PrintedBoard)> {
        self.sections.iter().filter_map(|(&size, section)| {
            let has_size = |last: &&PrintedBoard| last.board.as_ref().is_ok_and(|board| board.size() == size);
            Some((size, section.first.as_ref().or(self.last.as_ref().filter(has_size))?))
        })
    }
}

impl PrintedBoard {
    pub fn finding(&self, fault: Fault) -> Finding {
        let board = self.board.as_ref().ok();
        let finding = report::Finding { index: self.index, size: board.map(Board::size), fault };
        Finding::new(self.line, Problem::Board(finding), board.cloned())
    }
}
