//! The `check` command.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use queens::grade::{self, Assignment, Class, Goal, Grade, Row, Unreadable, Verdict};
use queens::task::Task;

use crate::args::Check;
use crate::input;
use crate::outcome::{Answer, Failure, Outcome, remark};

pub fn check(args: &Check) -> Outcome {
    let mut assignment = Assignment::default();
    assignment.reading = args.reading.options();
    if args.all {
        assignment.goal = Goal::All;
    } else if args.last {
        assignment.goal = Goal::Last;
    }
    let verdict = match &args.files[..] {
        [path] if !args.csv && !path.is_dir() => check_one(path, &assignment)?,
        _ => check_class(args, &assignment)?,
    };
    Ok(match verdict {
        Verdict::Correct => Answer::Yes,
        Verdict::Unreadable => Answer::Unreadable,
        _ => Answer::No,
    })
}

fn check_one(path: &Path, assignment: &Assignment) -> Result<Verdict, Failure> {
    let grade = Grade::of(&input::bytes(path).map_err(Failure::error)?, assignment, &Task::new())?;
    if let Some(reading) = &grade.reading {
        input::tell(reading);
    }
    // Where the report goes to a file or a script, the cause of status 2 is on standard error, as for any command.
    if let Some(cause) = grade.unreadable.as_ref().filter(|_| !io::stdout().is_terminal()) {
        remark(format_args!("error: {}: {cause}", input::name(path).display()));
    }
    unless_closed(writeln!(io::stdout(), "{grade}"))?;
    Ok(grade.verdict)
}

fn check_class(args: &Check, assignment: &Assignment) -> Result<Verdict, Failure> {
    let mut class = Class::default();
    for path in grade::files_in(&args.files) {
        let grade = match input::bytes(&path) {
            Ok(bytes) => Grade::of(&bytes, assignment, &Task::new())?,
            Err(error) => Grade::unreadable(Unreadable::File(error.to_string())),
        };
        let row = Row::new(input::name(&path), &grade);
        if !args.csv {
            unless_closed(writeln!(io::stdout(), "{row}"))?;
        }
        class.rows.push(row);
    }
    let Some(worst) = class.rows.iter().map(|row| row.verdict).max() else {
        return Err(Failure::Error(format!("{} holds no files", args.files[0].display())));
    };
    if args.csv {
        unless_closed(class.write_csv(io::stdout()))?;
    }
    remark(format_args!("{class}."));
    Ok(worst)
}

/// The status is the verdict, even if nobody reads to the end.
fn unless_closed(written: io::Result<()>) -> Result<(), Failure> {
    match written.map_err(Failure::from) {
        Err(Failure::ClosedPipe) => Ok(()),
        other => other,
    }
}
