//! Whether an input is one board, which opens in a tab, or a program's output, which Check takes.

use crate::board::Board;
use crate::format::{Purpose, ReadError, ReadOptions, Reading};
use crate::grade::{Assignment, Grade, Problem, Remark, Unreadable};
use crate::task::{Stopped, Task};

pub enum Landing {
    /// With how it was read.
    Board(Board, Reading),
    Output,
    Nowhere(ReadError),
}

/// The assignment in Check plays no part, so that one from earlier cannot change which board a paste is.
pub fn of(bytes: &[u8], options: ReadOptions, task: &Task) -> Result<Landing, Stopped> {
    let landing = read_as(bytes, options, task)?;
    // An output that is in doubt has its question beside its lines.
    if let Landing::Nowhere(ReadError::Ambiguous(question)) = &landing
        && let Some(choice) = question.choices.first()
        && matches!(read_as(bytes, choice.options, task)?, Landing::Output)
    {
        return Ok(Landing::Output);
    }
    Ok(landing)
}

/// It gives up at the second board, so that a long output costs next to nothing.
fn read_as(bytes: &[u8], reading: ReadOptions, task: &Task) -> Result<Landing, Stopped> {
    let attempt = task.branch();
    let mut boards = Vec::new();
    let mut entries = 0;
    let assignment = Assignment { reading, ..Assignment::default() };
    let grade = Grade::showing_boards(bytes.into(), &assignment, Purpose::Open, &attempt, &mut |_, board| {
        entries += 1;
        match board {
            Ok(board) if boards.is_empty() => boards.push(board.clone()),
            Ok(_) => attempt.cancel(),
            Err(_) => {}
        }
    });
    task.check()?;
    let Ok(grade) = grade else { return Ok(Landing::Output) };
    if let Some(Unreadable::Text(error)) = grade.unreadable {
        return Ok(Landing::Nowhere(error));
    }
    // What was read may have turned out to be a total.
    let is_one_board = entries == 1 && grade.sections.iter().any(|tally| tally.boards > 0);
    let has_other_faults = grade.findings.iter().any(|finding| !matches!(finding.problem, Problem::Board(_)));
    if !is_one_board || has_other_faults {
        return Ok(Landing::Output);
    }
    let (Some(board), Some(mut reading)) = (boards.pop(), grade.reading) else { return Ok(Landing::Output) };
    let skipped = grade.remarks.iter().filter(|remark| matches!(remark, Remark::Skipped(_)));
    reading.remarks.extend(skipped.map(ToString::to_string));
    Ok(Landing::Board(board, reading))
}
