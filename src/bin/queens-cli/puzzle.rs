//! `puzzle`: one puzzle, or a worksheet.

use queens::format::{Form, MAX_SHEET_BOARDS, Worksheet, WriteError};
use queens::solve::{PuzzleError, PuzzleId};
use queens::task::Task;

use crate::outcome::{Answer, Failure, Outcome, remark};
use crate::{args, interrupt, progress};

pub fn puzzle(args: &args::Puzzle) -> Outcome {
    args.output.check()?;
    let named = args.code.or(args.seed.map(|seed| PuzzleId::new(args.size, args.level, seed)));
    let id = match args.daily {
        Some(date) => PuzzleId::daily(date, args.level, &Task::new()).map_err(Failure::error)?,
        None => named.unwrap_or_else(|| PuzzleId::random(args.size, args.level)),
    };
    if args.count.is_some() || args.answers {
        return worksheet(args, id, args.count.map_or(1, usize::from));
    }
    let puzzle = id.board(&Task::new()).map_err(Failure::error)?;
    args.output.write(vec![puzzle], &id.to_string())?;
    if named.is_none() {
        remark(id);
    }
    Ok(Answer::Yes)
}

fn worksheet(args: &args::Puzzle, first: PuzzleId, count: usize) -> Outcome {
    let form = args.output.form_for(first.size);
    if form.is_picture() && count > MAX_SHEET_BOARDS {
        return Err(Failure::error(WriteError::SheetTooLong));
    }
    if args.answers && form != Form::Pdf {
        return Err(Failure::error("--answers needs the pages of a PDF; for other forms, solve makes the key"));
    }
    let task = interrupt::task();
    let puzzles = match progress::watch(&task, "making puzzles", || first.series(count, &task)) {
        Ok(puzzles) => puzzles,
        Err(PuzzleError::Stopped(stopped)) => return Err(stopped.into()),
        Err(error) => return Err(Failure::error(error)),
    };
    let codes: Vec<String> = puzzles.iter().map(|(id, _)| id.code()).collect();
    let mut sheet = Worksheet::of_puzzles();
    for (number, (id, board)) in (1..).zip(puzzles) {
        sheet.add(number, Some(id), board);
    }
    if args.answers {
        sheet.add_answers(&task)?;
    }
    args.output.write_sheet(&sheet, form)?;
    // The other forms hold the names themselves.
    if !form.is_picture() && form != Form::Ron {
        remark(format_args!("The codes are {}", codes.join(" ")));
    }
    Ok(Answer::Yes)
}
