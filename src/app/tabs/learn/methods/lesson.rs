//! What the tab needs of a method.

use super::{Branch, Local, Version};
use crate::app::tabs::learn::code::{Language, Program, Variable};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::{Board, Notation, Square};
use crate::methods::{Event, Method};
use crate::scene::Mark;
use crate::task::{Stopped, Task};

/// Looking at the task would cost more than a step.
const STEPS_PER_CHECK: u32 = 1 << 12;

/// How a moment is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DisplayOptions {
    pub version: Version,
    /// Whether to show what gives the next step away.
    pub has_hints: bool,
    /// It takes the place of the latest step. Only backtracking has any.
    pub question: Option<Question>,
}

/// What a class is asked, with the square that the next step tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    IsSafe(Square),
    /// The square is the answer.
    WhichSquare(Square),
}

/// The kind of a step, in the words of a lecture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Start,
    Question,
    ChooseAndExplore,
    Choose,
    Reject,
    Wipeout,
    Unchoose,
    Pick,
    Move,
    Sideways,
    Stuck,
    Restart,
    Solution,
}

/// A moment in one method's search, with all that the tab shows of it.
pub trait Lesson {
    fn method(&self) -> Method;

    fn size(&self) -> u32;

    /// How many steps lie behind. This is the place on the timeline.
    fn steps(&self) -> u128;

    /// How many of those `version` takes.
    fn steps_of(&self, _: Version) -> u128 {
        self.steps()
    }

    /// What the latest step did, if it is a step that `trace` prints.
    fn event(&self) -> Option<Event>;

    fn is_over(&self) -> bool;

    /// Takes a step or undoes one, and says whether there was any.
    fn step(&mut self, direction: Direction) -> bool;

    fn board(&self) -> Board {
        let queens = match self.local() {
            Some(local) => local.search.queens().collect(),
            None => self.branch().expect("a method is local or complete").queens,
        };
        Board::with_queens(self.size(), queens).expect("the queens stay on the board")
    }

    fn marks(&self, display: DisplayOptions) -> Vec<Mark>;

    /// The queen to blame for an empty `square`, where the board shades it.
    fn culprit(&self, _: Square, _: Version) -> Option<Square> {
        None
    }

    fn label(&self, display: DisplayOptions) -> StepKind;

    fn sentence(&self, display: DisplayOptions, notation: Notation) -> String;

    /// Four counts with their names.
    fn counts(&self, version: Version) -> [(u128, &'static str); 4];

    fn program(&self, version: Version, language: Language) -> Program;

    /// The markers of the lines that the latest step ran, in their order.
    fn lit_lines(&self, display: DisplayOptions) -> &'static [&'static str];

    /// The test that has just turned the search away, in each way that the languages spell it.
    fn failed_test(&self, _: DisplayOptions) -> &'static [&'static str] {
        &[]
    }

    /// Those of the innermost call, but for `found`, which takes a search to know.
    fn variables(&self, display: DisplayOptions) -> Vec<Variable>;

    /// For a complete method, where it is in its tree.
    fn branch(&self) -> Option<Branch> {
        None
    }

    /// For a local search, what all of them have.
    fn local(&self) -> Option<&Local> {
        None
    }

    /// Runs until the newest queen comes off. With no queen on the board, that is the next one to be placed.
    fn skip_subtree(&mut self, _: &Task) -> Result<(), Stopped> {
        Ok(())
    }

    /// Goes to the step that tries the last of these columns, one for each call from the outermost.
    fn go_to_node(&mut self, _: &[u8], _: &Task) -> Result<(), Stopped> {
        Ok(())
    }

    /// Goes to the moment after `steps` steps, or to the end if there are fewer.
    fn go_to_moment(&mut self, steps: u128, task: &Task) -> Result<(), Stopped> {
        let direction = if steps < self.steps() { Backward } else { Forward };
        walk(self, direction, task, |lesson| lesson.steps() == steps)
    }
}

impl dyn Lesson + '_ {
    /// One step of `version`, which may pass over several of the full search.
    pub fn step_in(&mut self, version: Version, direction: Direction) {
        while self.step(direction) && !version.takes(self.event()) {}
    }

    /// Goes to the nearest other step for which `is_wanted` holds, or else to that end of the search.
    pub fn go_to_next(
        &mut self,
        direction: Direction,
        is_wanted: fn(Event) -> bool,
        task: &Task,
    ) -> Result<(), Stopped> {
        self.step(direction);
        walk(self, direction, task, |lesson| lesson.event().is_some_and(is_wanted))
    }
}

/// Steps until `has_arrived`, which may hold at once, or until that end of the search.
pub fn walk<L: Lesson + ?Sized>(
    lesson: &mut L,
    direction: Direction,
    task: &Task,
    has_arrived: impl Fn(&L) -> bool,
) -> Result<(), Stopped> {
    loop {
        task.check()?;
        for _ in 0..STEPS_PER_CHECK {
            if has_arrived(lesson) || !lesson.step(direction) {
                return Ok(());
            }
        }
    }
}

impl StepKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "Start",
            Self::Question => "Question",
            Self::ChooseAndExplore => "Choose and explore",
            Self::Choose => "Choose",
            Self::Reject => "Reject",
            Self::Wipeout => "Wipe-out",
            Self::Unchoose => "Unchoose",
            Self::Pick => "Pick",
            Self::Move => "Move",
            Self::Sideways => "Sideways",
            Self::Stuck => "Stuck",
            Self::Restart => "Restart",
            Self::Solution => "Solution",
        }
    }
}

impl Question {
    /// The one that is asked about, or for.
    pub fn square(self) -> Square {
        let (Self::IsSafe(square) | Self::WhichSquare(square)) = self;
        square
    }
}
