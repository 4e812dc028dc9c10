//! What is chosen in an output, how the choice moves, and what there is to show of it.

use std::borrow::Cow;

use super::Output;
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Board;
use crate::grade::{Goal, Misstep, Problem, Role};
use crate::scene::Mark;
use crate::words::{grouped, sentence};

/// Each counts from 0 in its own list, but a line counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Selection {
    Finding(usize),
    /// One about which there is no finding.
    Board(usize),
    Missing(usize),
    /// One with no board and no finding.
    Line(usize),
}

impl Output {
    /// What says most: a wrong step, then a fault that has a board.
    pub(super) fn first_selection(&self) -> Option<Selection> {
        let findings = &self.grade.findings;
        let step = findings.iter().position(|finding| matches!(finding.problem, Problem::Step(_)));
        let with_board = findings.iter().position(|finding| finding.board.is_some());
        if let Some(index) = step.or(with_board) {
            Some(Selection::Finding(index))
        } else if self.has_faults() {
            self.fault(0)
        } else if let Some(last) = self.boards.len().checked_sub(1) {
            Some(Selection::Board(if self.assignment.goal == Goal::Last { last } else { 0 }))
        } else {
            self.doubtful_lines.last().copied().map(Selection::Line)
        }
    }

    /// The faults are the findings, and then the missing solutions.
    fn fault(&self, index: usize) -> Option<Selection> {
        match index.checked_sub(self.grade.findings.len()) {
            None => Some(Selection::Finding(index)),
            Some(missing) => (missing < self.missing.len()).then_some(Selection::Missing(missing)),
        }
    }

    /// The first finding on a line.
    pub(super) fn finding_on(&self, line: usize) -> Option<usize> {
        let index = self.grade.findings.partition_point(|finding| finding.line < line);
        (self.grade.findings.get(index)?.line == line).then_some(index)
    }

    /// The first board that starts on a line, or else the one that runs on into it.
    pub(super) fn board_on(&self, line: usize) -> Option<usize> {
        let index = self.boards.partition_point(|printed| printed.line < line);
        if self.boards.get(index).is_some_and(|printed| printed.line == line) {
            return Some(index);
        }
        let above = &self.boards[index.checked_sub(1)?];
        // A row and a rule for each row of the board, and some lines round them.
        let reach = above.board.as_ref().map_or(usize::MAX, |board| 2 * board.size() as usize + 4);
        let is_blank = self.lines.get(line - 1).is_none_or(|text| text.trim().is_empty());
        // Beside a log, the boards are not all in the order of their lines.
        let is_near = line.checked_sub(above.line).is_some_and(|distance| distance < reach);
        (self.grade.role(line) == Some(Role::Board) && !is_blank && is_near).then(|| index - 1)
    }

    /// A board, or the finding about it.
    pub(super) fn at_board(&self, index: usize) -> Selection {
        let line = self.boards[index].line;
        let Some(first) = self.finding_on(line) else { return Selection::Board(index) };
        let mut on_line = self.grade.findings[first..].iter().take_while(|finding| finding.line == line);
        match on_line.position(|finding| matches!(&finding.problem, Problem::Board(own) if own.index == index)) {
            Some(place) => Selection::Finding(first + place),
            None => Selection::Board(index),
        }
    }

    pub(super) fn at_row(&self, row: usize) -> Option<Selection> {
        if let Some(missing) = row.checked_sub(self.lines.count()) {
            return (missing < self.missing.len()).then_some(Selection::Missing(missing));
        }
        let line = row + 1;
        let board = || self.board_on(line).map(|index| self.at_board(index));
        Some(self.finding_on(line).map(Selection::Finding).or_else(board).unwrap_or(Selection::Line(line)))
    }

    /// The row on which the selection starts, from 0.
    pub(super) fn selected_row(&self) -> Option<usize> {
        Some(match self.selection? {
            Selection::Finding(index) => self.grade.findings[index].line.saturating_sub(1),
            Selection::Board(index) => self.boards[index].line - 1,
            Selection::Missing(index) => self.lines.count() + index,
            Selection::Line(line) => line - 1,
        })
    }

    pub(super) fn next_fault(&self, direction: Direction) -> Option<Selection> {
        let findings = &self.grade.findings;
        let (before, after) = match self.selection? {
            Selection::Finding(index) => (index, index + 1),
            Selection::Missing(index) => (findings.len() + index, findings.len() + index + 1),
            Selection::Board(_) | Selection::Line(_) => {
                let row = self.selected_row()?;
                let above = findings.partition_point(|finding| finding.line <= row);
                (above, above)
            }
        };
        self.fault(if direction == Forward { after } else { before.checked_sub(1)? })
    }

    pub(super) fn next_board(&self, direction: Direction) -> Option<Selection> {
        let own = match self.selection? {
            Selection::Board(index) => Some(index),
            Selection::Finding(index) => match &self.grade.findings[index].problem {
                Problem::Board(finding) => Some(finding.index),
                _ => None,
            },
            Selection::Missing(_) | Selection::Line(_) => None,
        };
        let row = self.selected_row()?;
        let above = own.unwrap_or_else(|| self.boards.partition_point(|printed| printed.line <= row));
        let index = match direction {
            Forward if own.is_some() => above + 1,
            Forward => above,
            Backward => above.checked_sub(1)?,
        };
        (index < self.boards.len()).then(|| self.at_board(index))
    }

    /// The selected board, if the selection has one.
    pub(super) fn board(&self) -> Option<Cow<'_, Board>> {
        match self.selection? {
            Selection::Finding(index) => self.grade.findings[index].board.as_ref().map(Cow::Borrowed),
            Selection::Board(index) => self.boards[index].board.as_ref().ok().map(Cow::Borrowed),
            Selection::Missing(index) => Some(Cow::Owned(self.missing[index].1.to_board())),
            Selection::Line(_) => None,
        }
    }

    /// They show the squares that the selected finding names. Queens that attack each other show that by themselves.
    pub(super) fn marks(&self) -> Vec<Mark> {
        let Some(Selection::Finding(index)) = self.selection else { return Vec::new() };
        let finding = &self.grade.findings[index];
        let (Problem::Step(step), Some(board)) = (&finding.problem, &finding.board) else { return Vec::new() };
        let mut marks = match step.misstep {
            Misstep::Attacked(square, attacker) if !board.has_queen(square) => {
                vec![Mark::Rejected(square), Mark::Attack(attacker, square)]
            }
            _ => finding.named_squares().into_iter().take(1).map(Mark::Focus).collect(),
        };
        marks.retain(|mark| mark.is_on(board.size()));
        marks
    }

    /// A title for the selection, and a sentence about it.
    pub(super) fn explanation(&self) -> Option<(String, String)> {
        let line = grouped(self.selected_row()? + 1);
        let mut title =
            if self.board().is_some() { format!("Line {line}, as it was read") } else { format!("Line {line}") };
        let words = match self.selection? {
            Selection::Finding(index) => self.grade.findings[index].to_string(),
            Selection::Board(index) if self.is_worksheet => format!("puzzle {}", self.puzzles[index].code()),
            Selection::Board(index) if self.boards[index].is_solution => {
                format!("board {} is a solution", grouped(index + 1))
            }
            Selection::Board(index) => format!("board {} is no solution", grouped(index + 1)),
            Selection::Missing(index) => {
                let (number, solution) = &self.missing[index];
                title = "Not in the output".to_owned();
                format!("solution {} of {1}×{1} is missing", grouped(number), solution.size())
            }
            Selection::Line(line) => self.role_in_words(line).to_owned(),
        };
        Some((title, sentence(&words)))
    }

    fn role_in_words(&self, line: usize) -> &'static str {
        match self.grade.role(line) {
            Some(Role::Total) => "this line was read as a total, which is right",
            Some(Role::Step) => "this line was read as a step of the search",
            Some(Role::Crash) => "this line belongs to the report of a crash",
            Some(Role::Skipped) => "this line was skipped as other text, and is not judged",
            Some(Role::Board) => "this line only lays the boards out",
            None if self.doubtful_lines.contains(&line) => "this line is in doubt",
            None => "this line is not judged",
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::app::tabs::check::Input;
    use crate::grade::Assignment;
    use crate::task::Task;

    #[test]
    fn every_row_of_every_sample_can_be_chosen_and_every_fault_reached() {
        let samples = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/homework")).unwrap();
        let mut texts: Vec<Vec<u8>> = samples.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect();
        texts.push("Q...\n.Q..\n..Q.\n...Q\nplace 0 0\nremove 0 0\nplace 0 1\nplace 1 3\nplace 2 0\nplace 3 2".into());
        for (text, goal) in texts.iter().flat_map(|text| [Goal::One, Goal::All, Goal::Last].map(|goal| (text, goal))) {
            let input = Input::new(String::new(), text.clone());
            let mut output = Output::grade(input, Assignment::new(None, goal), &Task::new()).unwrap();
            for row in 0..output.row_count() {
                output.label(row);
                output.selection = output.at_row(row);
                assert!(output.explanation().is_some() && output.selected_row() <= Some(row));
                assert!(output.marks().is_empty() || output.board().is_some());
            }
            output.selection = output.fault(0);
            let mut reached = usize::from(output.selection.is_some());
            while let Some(next) = output.next_fault(Forward) {
                output.selection = Some(next);
                reached += 1;
            }
            assert_eq!(reached, output.grade.findings.len() + output.missing.len());
        }
    }
}
