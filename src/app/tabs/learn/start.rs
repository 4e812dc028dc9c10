//! Starting afresh: another size, seed, board or option. Each can be undone.

use super::methods::{Search, Setup, about};
use super::{Command, LearnTab, Outbox};
use crate::app::tabs::status::Status;
use crate::backtrack::Direction::Forward;
use crate::board::{Board, Solution, Square};
use crate::methods::{LocalSearch, Method, Rule};
use crate::words::grouped;

/// A seed has at most six digits, so that it is easy to pass on.
pub const MAX_SEED: u64 = 999_999;
/// Figure 4.3 of Russell and Norvig, transposed, since our queens move along rows.
const TEXTBOOK_EXAMPLE: [u8; 8] = [4, 5, 6, 3, 4, 5, 6, 5];

impl LearnTab {
    pub(super) fn resize(&mut self, size: u32, outbox: &mut Outbox) {
        self.pause();
        if self.resized_to.as_ref() != Some(&self.course) {
            self.pause_and_record();
        }
        let setup = Setup { size, start: Vec::new(), ..self.course.search.setup() };
        self.course.search = Search::new(self.method(), &setup);
        self.resized_to = Some(self.course.clone());
        outbox.say(undoable(format!("The search starts again on {size}×{size}.")));
    }

    pub(super) fn start_from_seed(&mut self, seed: Option<u128>, outbox: &mut Outbox) {
        let Some(seed) = seed.and_then(|seed| u64::try_from(seed).ok()).filter(|&seed| seed <= MAX_SEED) else {
            return outbox.say(Status::error(format!("a seed is a whole number from 0 to {}", grouped(MAX_SEED))));
        };
        self.start_again(self.method(), &Setup { seed, start: Vec::new(), ..self.course.search.setup() });
        outbox.say(undoable(format!("The search starts from the random board of seed {seed}.")));
    }

    pub(super) fn start_from_textbook(&mut self, outbox: &mut Outbox) {
        let method = if self.method().is_complete() { Method::HillClimbing } else { self.method() };
        self.start_from(method, TEXTBOOK_EXAMPLE.to_vec());
        outbox.say(undoable("This is Russell and Norvig's example, with rows and columns exchanged."));
    }

    /// Makes the present board, with the queen of that row moved to `square`, the start.
    pub(super) fn put_queen(&mut self, square: Square, outbox: &mut Outbox) {
        let Some(mut columns) = self.lesson().local().map(|local| local.columns()) else { return };
        if !square.is_on(self.board_size()) {
            return;
        }
        columns[square.row as usize] = square.column as u8;
        self.start_from(self.method(), columns);
        outbox.say(undoable("The search starts from this board."));
    }

    /// Whether the method in front starts from boards, and if so, why not from this one.
    pub fn judge_start(&self, board: &Board) -> Option<Result<(), String>> {
        let method = self.method();
        if method.is_complete() {
            return None;
        }
        let limit = about(method).max_size;
        Some(match LocalSearch::new(board, Rule::MinConflicts, 0) {
            _ if board.size() > limit => Err(format!("{} takes boards up to {limit}×{limit}", method.name())),
            Err(error) => Err(error.to_string()),
            Ok(_) if board.is_empty() => Err("local search needs a queen in each row".to_owned()),
            Ok(_) => Ok(()),
        })
    }

    /// Starts the local search in front from a board that [`judge_start`](Self::judge_start) has passed.
    pub fn open(&mut self, board: &Board) {
        self.start_from(self.method(), board.queens().iter().map(|queen| queen.column as u8).collect());
    }

    pub fn go_to_solution(&mut self, solution: Solution) {
        self.start_again(Method::Backtracking, &Setup::of_size(solution.size()));
        self.skip(move |lesson, task| {
            lesson.go_to_node(solution.columns(), task)?;
            lesson.step(Forward);
            Ok(())
        });
    }

    /// Goes to the step at which backtracking on a board of `size` tries the last of these columns.
    pub fn go_to_moment(&mut self, size: u32, path: Vec<u8>) {
        self.start_again(Method::Backtracking, &Setup::of_size(size));
        self.skip(move |lesson, task| lesson.go_to_node(&path, task));
    }

    pub(super) fn change_options(&mut self, change: impl FnOnce(&mut Setup)) {
        self.pause_and_record();
        if let Search::Hill(hill) = &mut self.course.search {
            hill.change_options(change);
        }
    }

    /// Comes before a change that Undo takes back.
    pub(super) fn pause_and_record(&mut self) {
        self.pause();
        self.resized_to = None;
        self.history.record(self.course.clone());
    }

    fn start_from(&mut self, method: Method, start: Vec<u8>) {
        let of_method = self.course.searches().find(|search| search.method() == method);
        let setup = of_method.map(Search::setup).unwrap_or_default();
        self.start_again(method, &Setup { size: start.len() as u32, start, ..setup });
    }

    fn start_again(&mut self, method: Method, setup: &Setup) {
        self.pause_and_record();
        self.course.switch_to(method);
        self.course.search = Search::new(method, setup);
    }
}

fn undoable(text: impl Into<String>) -> Status<Command> {
    Status::info(text).with_action("Undo", Command::Undo)
}
