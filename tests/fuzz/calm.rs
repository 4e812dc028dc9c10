//! What must hold for any bytes at all. The fuzzer and the property tests share it.

use queens::format::{self, Base, Form, ReadError, ReadOptions};
use queens::grade::{Assignment, Goal, Grade, Verdict};
use queens::task::Task;

fn options(flags: u8) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.size = [None, None, Some(1), Some(4)][usize::from(flags % 4)];
    options.base = [None, None, Some(Base::Zero), Some(Base::One)][usize::from(flags / 4 % 4)];
    options.by_column = flags & 16 != 0;
    options
}

/// Reads `bytes` in the way that `flags` picks. An error must point into the text, and a board must survive RON.
pub fn read_calmly(bytes: &[u8], flags: u8) {
    match format::read(bytes, &options(flags)).and_then(|reading| reading.into_boards()) {
        Ok(boards) => {
            for board in boards.iter().take(2) {
                let text = format::to_text(board, Form::Ron).expect("RON holds any board");
                let again = format::read(text.as_bytes(), &ReadOptions::default()).expect("we write valid RON");
                assert_eq!(again.boards, [Ok(board.clone())]);
            }
        }
        Err(ReadError::Malformed(error)) => {
            assert!((1..=bytes.len() + 1).contains(&error.line) && (1..=3 * bytes.len() + 1).contains(&error.column));
        }
        Err(_) => {}
    }
}

/// A grade starts with its word and gives a reason, and a correct one has no false board.
pub fn grade_calmly(bytes: &[u8], flags: u8) {
    let goal = [Goal::One, Goal::All, Goal::Last][usize::from(flags / 32 % 3)];
    let mut assignment = Assignment::new(None, goal);
    assignment.reading = options(flags);
    let grade = Grade::of(bytes, &assignment, &Task::new()).expect("nobody cancels it");
    assert!(grade.to_string().starts_with(&grade.verdict.to_string()) && !grade.headline().is_empty());
    assert!(grade.verdict != Verdict::Correct || grade.sections.iter().all(|tally| tally.false_boards() == 0));
}
