//! The word or two beside each line of an output.

use super::Output;
use super::selection::Selection;
use crate::board::Board;
use crate::grade::{Finding, Problem, Role};
use crate::report::Fault;
use crate::words::{counted, grouped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// The line is not judged.
    #[default]
    Quiet,
    Plain,
    Good,
    Caution,
    Bad,
}

/// The further lines of a board have its tone, and no words.
#[derive(Default)]
pub struct LineLabel {
    pub words: String,
    pub tone: Tone,
}

fn label(words: impl Into<String>, tone: Tone) -> LineLabel {
    LineLabel { words: words.into(), tone }
}

impl Output {
    pub(super) fn label(&self, row: usize) -> LineLabel {
        let Some(selection) = self.at_row(row) else { return LineLabel::default() };
        let line = row + 1;
        let (start, whole) = match selection {
            Selection::Finding(index) => {
                let finding = &self.grade.findings[index];
                (finding.line, label_of_problem(&finding.problem))
            }
            Selection::Board(index) => (self.boards[index].line, self.label_of_board(index)),
            Selection::Missing(_) => (line, label("missing", Tone::Caution)),
            Selection::Line(_) => (line, self.label_of_role(line)),
        };
        if start == line { whole } else { label("", whole.tone) }
    }

    fn label_of_board(&self, index: usize) -> LineLabel {
        let printed = &self.boards[index];
        let on_line = self.boards[index..].partition_point(|other| other.line == printed.line);
        let last_listed = self.grade.findings.iter().rfind(|finding| matches!(finding.problem, Problem::Board(_)));
        let is_past_the_findings = last_listed.is_some_and(|last| last.line < printed.line);
        let size = printed.board.as_ref().ok().map(Board::size);
        if self.is_worksheet {
            label("puzzle", Tone::Plain)
        } else if printed.is_solution && self.assignment.reading.size.is_some_and(|asked| Some(asked) != size) {
            label("other size", Tone::Plain)
        } else if printed.is_solution {
            label(if on_line > 1 { counted(on_line, "board") } else { "solution".to_owned() }, Tone::Good)
        } else if self.grade.unlisted_findings > 0 && is_past_the_findings {
            label("no solution", Tone::Bad)
        } else {
            label("not judged", Tone::Plain)
        }
    }

    fn label_of_role(&self, line: usize) -> LineLabel {
        // A log is followed as far as its first wrong step.
        let is_wrong_step_above =
            |finding: &Finding| matches!(finding.problem, Problem::Step(_)) && finding.line < line;
        match self.grade.role(line) {
            Some(Role::Step) if self.grade.findings.iter().any(is_wrong_step_above) => label("not judged", Tone::Plain),
            Some(Role::Total) => label("total", Tone::Good),
            Some(Role::Step) => label("step", Tone::Plain),
            Some(Role::Crash) => label("", Tone::Bad),
            Some(Role::Skipped) => label("skipped", Tone::Quiet),
            None if self.doubtful_lines.contains(&line) => label("in doubt", Tone::Caution),
            Some(Role::Board) | None => label("", Tone::Plain),
        }
    }
}

fn label_of_problem(problem: &Problem) -> LineLabel {
    match problem {
        Problem::Board(finding) => match finding.fault {
            Fault::Malformed(_) => label("malformed", Tone::Bad),
            Fault::Attacked(_) => label("queens attack", Tone::Bad),
            Fault::Unfinished(_) => label("queens lacking", Tone::Bad),
            Fault::Repeated(_) => label("repeated", Tone::Bad),
            Fault::OtherSize => label("other size", Tone::Bad),
        },
        Problem::Size { .. } => label("other size", Tone::Bad),
        Problem::Total { truth, .. } => label(format!("should be {}", grouped(truth)), Tone::Bad),
        Problem::TotalAndBoards { boards, .. } => label(format!("{} printed", grouped(boards)), Tone::Caution),
        Problem::Step(_) => label("wrong step", Tone::Bad),
        Problem::Crash(_) => label("crash", Tone::Bad),
        Problem::Cut => label("cut short", Tone::Caution),
    }
}
