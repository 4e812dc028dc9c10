//! What is handed back to a student: the verdict, the cause, and the first few faults.

use std::fmt;

use super::{Finding, Goal, Grade, Remark};
use crate::board::{Board, Notation, Square};
use crate::words::{counted, sentence};

const SHOWN_FAULTS: usize = 3;
/// A larger board would wrap in a message.
const MAX_DRAWN_SIZE: u32 = 20;

/// It displays as a short text, with the boards drawn in it.
pub(crate) struct Feedback<'a> {
    grade: &'a Grade,
    faults: Vec<ShownFault>,
}

struct ShownFault {
    /// Empty where the headline has said it.
    words: String,
    board: Option<Board>,
    named: Vec<Square>,
}

impl<'a> Feedback<'a> {
    pub fn of(grade: &'a Grade) -> Self {
        let of_finding = |finding: &Finding| {
            let words = finding.to_string();
            let words = if words == grade.headline { String::new() } else { sentence(&words) };
            let board = finding.board.as_ref().filter(|board| board.size() <= MAX_DRAWN_SIZE);
            ShownFault { words, board: board.cloned(), named: finding.named_squares() }
        };
        let mut faults: Vec<ShownFault> = grade.findings.iter().take(SHOWN_FAULTS).map(of_finding).collect();
        if grade.goal == Goal::All {
            for (number, solution) in grade.missing().take(SHOWN_FAULTS - faults.len()) {
                let words = format!("Solution {number} is missing: {}.", grade.list(solution));
                faults.push(ShownFault { words, board: Some(solution.to_board()), named: Vec::new() });
            }
        }
        Self { grade, faults }
    }

    /// The verdict, the cause, and what to do next.
    fn opening(&self) -> Vec<String> {
        let grade = self.grade;
        let reason = grade.question().map_or(grade.headline.as_str(), |question| &question.text);
        let mut lines = vec![format!("{}: {}", grade.verdict, sentence(reason))];
        lines.extend(grade.cause_notes());
        lines.extend(grade.remarks.iter().filter(|remark| **remark == Remark::PrintSteps).map(ToString::to_string));
        lines
    }

    fn ending(&self) -> Option<String> {
        let unshown = self.grade.findings.len().saturating_sub(SHOWN_FAULTS) + self.grade.unlisted_findings;
        (unshown > 0).then(|| format!("And {}.", counted(unshown, "more fault")))
    }

    /// For a cell of a sheet, which scripts read a line at a time. Only the first board is drawn, its rows in turn.
    pub fn in_one_line(&self) -> String {
        let mut sentences = self.opening();
        for (index, fault) in self.faults.iter().enumerate() {
            sentences.push(fault.words.clone());
            if let (0, Some(board)) = (index, &fault.board) {
                let row = |row| (0..board.size()).map(|column| sign(board, Square::new(row, column))).collect();
                sentences
                    .push(format!("Its rows: {}", (0..board.size()).map(row).collect::<Vec<String>>().join(" / ")));
            }
        }
        sentences.extend(self.ending());
        sentences.iter().flat_map(|sentence| sentence.split_whitespace()).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Feedback<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.opening().join("\n"))?;
        for ShownFault { words, board, named } in &self.faults {
            if !words.is_empty() || board.is_some() {
                writeln!(f)?;
            }
            if !words.is_empty() {
                writeln!(f, "{words}")?;
            }
            if let Some(board) = board {
                draw(f, board, named, self.grade.notation)?;
            }
        }
        match self.ending() {
            Some(ending) => writeln!(f, "\n{ending}"),
            None => Ok(()),
        }
    }
}

fn sign(board: &Board, square: Square) -> char {
    if board.has_queen(square) { 'Q' } else { '.' }
}

/// With the names of the rows and columns, and the `named` squares in brackets.
fn draw(f: &mut fmt::Formatter<'_>, board: &Board, named: &[Square], notation: Notation) -> fmt::Result {
    let size = board.size();
    let names: String = (0..size).map(|column| format!("{:>2} ", notation.column(column))).collect();
    writeln!(f, "   {}", names.trim_end())?;
    for row in 0..size {
        let mut line = format!("{:>2} ", notation.row(row, size));
        for square in (0..size).map(|column| Square::new(row, column)) {
            let [before, after] = if named.contains(&square) { ['[', ']'] } else { [' '; 2] };
            line.extend([before, sign(board, square), after]);
        }
        writeln!(f, "{}", line.trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::Assignment;
    use crate::task::Task;

    fn grade(text: &str, goal: Goal) -> Grade {
        Grade::of(text.as_bytes(), &Assignment::new(Some(4), goal), &Task::new()).unwrap()
    }

    #[test]
    fn it_draws_a_faulty_board_with_its_named_squares_in_brackets() {
        let grade = grade("[1, 3, 0, 2]\n[0, 2, 3, 1]", Goal::One);
        let feedback = Feedback::of(&grade);
        let drawing = "    0  1  2  3\n 0  Q  .  .  .\n 1  .  . [Q] .\n 2  .  .  . [Q]\n 3  .  Q  .  .\n";
        let text = feedback.to_string();
        assert!(
            text.starts_with("Wrong: 1 of the 2 boards is wrong, on line 2.\n") && text.ends_with(drawing),
            "{text}"
        );
        assert!(feedback.in_one_line().ends_with("Its rows: Q... / ..Q. / ...Q / .Q.."));
    }

    #[test]
    fn it_stays_short() {
        let text = Feedback::of(&grade(&"0 1 2 3\n1 0 3 2\n".repeat(20), Goal::One)).to_string();
        assert!(text.ends_with("And 37 more faults.\n") && text.lines().count() < 30, "{text}");
    }

    #[test]
    fn it_shows_what_is_missing_and_marks_a_wrong_step() {
        let text = Feedback::of(&grade("1 3 0 2", Goal::All)).to_string();
        assert!(text.contains("Likely cause:") && text.contains("Solution 2 is missing: 2 0 3 1"), "{text}");
        let text = Feedback::of(&grade("place 0 1\nplace 1 2\nplace 2 0\nplace 3 3", Goal::One)).to_string();
        assert!(text.contains(" 0  . [Q] .  .\n 1  .  . ["), "{text}");
    }
}
