//! `solve`: one board finished, or an answer key.

use std::io;

use queens::board::Board;
use queens::format::{Form, MAX_SHEET_BOARDS, Worksheet, WriteError, Writer};
use queens::solve::{PuzzleId, Solver};
use queens::task::Task;

use crate::outcome::{Answer, Failure, Outcome, remark};
use crate::{args, input, interrupt, progress};

pub fn solve(args: &args::Solve) -> Outcome {
    args.output.check()?;
    let (boards, names) = match &args.start.file {
        Some(path) => input::read_puzzles(path, &args.start.reading)?,
        None => (vec![args.start.board()?], Vec::new()),
    };
    let largest = boards.iter().map(Board::size).max().ok_or_else(|| Failure::error("there is no board to solve"))?;
    // Refuse a form that cannot hold the answers before searching for them.
    let form = args.output.form_for(largest);
    Writer::single(io::sink(), form).check(&Board::new(largest).map_err(Failure::error)?).map_err(Failure::error)?;
    if form.is_picture() && boards.len() > MAX_SHEET_BOARDS {
        return Err(Failure::error(WriteError::SheetTooLong));
    }

    let mut solutions = search(args, &boards)?;
    let [board] = &boards[..] else { return answer_key(args, form, &boards, &names, solutions) };
    let solution = solutions.pop().flatten().ok_or_else(|| Failure::Nothing(no_solution(board)))?;
    args.output.write(vec![solution], "")?;
    Ok(Answer::Yes)
}

/// The time limit is for all the boards together.
fn search(args: &args::Solve, boards: &[Board]) -> Result<Vec<Option<Board>>, Failure> {
    let interruptible = interrupt::task();
    let task: Task = args.timeout.map_or(interruptible.clone(), |time| interruptible.limited_to(time));
    let solve = |board| {
        let mut solver = Solver::new(board).seed(args.seed);
        if let Some(threads) = args.threads {
            solver = solver.threads(threads);
        }
        solver.run(&task)
    };
    match (progress::watch(&task, "searching", || boards.iter().map(solve).collect()), args.timeout) {
        (Ok(solutions), _) => Ok(solutions),
        (Err(_), Some(time)) if interruptible.check().is_ok() => {
            Err(Failure::GaveUp(format!("no answer within {} s", time.as_secs_f64())))
        }
        (Err(stopped), _) => Err(stopped.into()),
    }
}

/// Writes the solutions that there are, and names the boards that have none.
fn answer_key(
    args: &args::Solve,
    form: Form,
    boards: &[Board],
    names: &[PuzzleId],
    solutions: Vec<Option<Board>>,
) -> Outcome {
    let mut key = Worksheet::of_answers();
    let mut unsolved = 0;
    for (index, solution) in solutions.into_iter().enumerate() {
        if let Some(solution) = solution {
            key.add(index + 1, names.get(index).copied(), solution);
        } else {
            remark(format_args!("board {}: {}", index + 1, no_solution(&boards[index])));
            unsolved += 1;
        }
    }
    if unsolved == boards.len() {
        return Ok(Answer::No);
    }
    args.output.write_sheet(&key, form)?;
    Ok(if unsolved == 0 { Answer::Yes } else { Answer::No })
}

fn no_solution(board: &Board) -> String {
    let why = if board.has_conflict() { ": the queens on the board attack each other" } else { "" };
    format!("no solution{why}")
}
