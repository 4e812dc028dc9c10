//! The `check` command.

use std::io::{self, Write};

use queens::board::Notation;
use queens::report::{Report, Verdict};
use queens::task::Task;

use crate::args::Check;
use crate::input;
use crate::outcome::{Answer, Failure, Outcome};

const SHOWN_FINDINGS: usize = 20;
const SHOWN_MISSING: usize = 5;

pub fn check(args: &Check) -> Outcome {
    let reading = input::read(&args.file, &args.reading)?;
    let (lines, is_right) = match &reading.boards[..] {
        [Ok(board)] if !args.all => {
            let verdict = Verdict::of(board, &Task::new())?;
            (vec![verdict.explain(Notation::ZeroBased, board.size())], verdict.is_solution())
        }
        boards => {
            let report = Report::of(boards, args.reading.size, &Task::new())?;
            (describe(&report, args.all), if args.all { report.is_complete() } else { report.is_right() })
        }
    };
    // The status is the verdict, even if nobody reads to the end.
    match writeln!(io::stdout(), "{}", lines.join("\n")).map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(if is_right { Answer::Yes } else { Answer::No }),
        Err(failure) => Err(failure),
    }
}

fn describe(report: &Report, wants_all: bool) -> Vec<String> {
    let mut lines = vec![report.headline() + if report.size.is_none() && report.boards == 0 { " (-n)" } else { "" }];
    lines.extend(report.remarks.iter().cloned());
    lines.extend(report.findings.iter().take(SHOWN_FINDINGS).map(|finding| finding.explain(Notation::ZeroBased)));
    if report.findings.len() > SHOWN_FINDINGS {
        lines.push(format!("and {} more boards at fault", report.findings.len() - SHOWN_FINDINGS));
    }
    if wants_all {
        let missing = report.missing.iter().take(SHOWN_MISSING);
        lines.extend(
            missing.map(|(number, solution)| format!("missing solution {number}: {solution} (columns from 1)")),
        );
        if report.total.is_none() && report.size.is_some() {
            lines.push("A board this large has more solutions than one file can hold.".to_owned());
        }
    }
    lines
}
