//! Classic mistakes, named from what a program with each of them prints.

use queens::board::Line;
use queens::grade::{Goal, Verdict};
use queens::report::Cause;

use crate::grade::{assert_grades, grade};
use crate::student::{Bug, boards};

const SIZES: std::ops::RangeInclusive<usize> = 4..=9;

/// The boards as lists from 0, as lists from 1, as grids, and as grids filled by column.
fn printouts(size: usize, boards: &[Vec<usize>]) -> Vec<String> {
    if boards.is_empty() {
        return vec!["No solution".to_owned(), "[]".to_owned(), "Total: 0".to_owned()];
    }
    let grid = |has_queen: &dyn Fn(usize, usize) -> bool| {
        let row =
            |row| (0..size).map(|column| if has_queen(row, column) { "Q " } else { ". " }).collect::<String>() + "\n";
        (0..size).map(row).collect::<String>() + "\n"
    };
    vec![
        boards.iter().map(|board| format!("{board:?}\n")).collect(),
        boards
            .iter()
            .map(|board| board.iter().map(|column| format!("{} ", column + 1)).collect::<String>() + "\n")
            .collect(),
        boards.iter().map(|board| grid(&|row, column| board.get(row) == Some(&column))).collect(),
        boards.iter().map(|board| grid(&|row, column| board.get(column) == Some(&row))).collect(),
    ]
}

#[test]
fn a_correct_program_gets_no_diagnosis() {
    for size in 1..=9 {
        for text in printouts(size, &boards(size, Bug::None)) {
            let grade = grade(&text, Some(size as u32), Goal::All);
            assert!(grade.verdict == Verdict::Correct && grade.causes.is_empty(), "{size}: {grade}\n{text}");
        }
    }
}

#[test]
fn each_mistake_is_named_and_none_is_claimed_where_another_prints_the_same() {
    let mistakes = [
        (Bug::StopsAtFirst, Cause::StopsAtFirst),
        (Bug::BaseCaseEarly, Cause::BaseCaseEarly),
        (Bug::AbsoluteDiagonal, Cause::AbsoluteDiagonal),
        (Bug::NoUnchoose, Cause::MissingUnchoose),
        (Bug::NoAntiDiagonal, Cause::MissingCheck(Line::AntiDiagonal)),
    ];
    for size in SIZES {
        let printed = mistakes.map(|(bug, _)| boards(size, bug));
        for (own, (bug, _)) in printed.iter().zip(mistakes) {
            for text in printouts(size, own) {
                let grade = grade(&text, Some(size as u32), Goal::All);
                let start: String = text.chars().take(200).collect();
                assert!(
                    matches!(grade.verdict, Verdict::Wrong | Verdict::Incomplete),
                    "{bug:?} at {size}: {grade}\n{start}"
                );
                for (other, (_, cause)) in printed.iter().zip(mistakes) {
                    // With no board to go by, a missing unchoose is always possible.
                    let fits = other == own || own.is_empty() && cause == Cause::MissingUnchoose;
                    assert_eq!(
                        grade.causes.contains(&cause),
                        fits,
                        "{cause:?} for {bug:?} at {size}: {grade}\n{start}"
                    );
                }
                assert_eq!(grade.to_string().contains("Likely cause"), grade.causes.len() == 1);
            }
        }
    }
}

#[test]
fn an_early_base_case_shows_without_the_size_and_in_an_array_of_full_length() {
    for size in 5..=8 {
        let early = boards(size, Bug::BaseCaseEarly);
        let padded =
            |last: &str| early.iter().map(|board| format!("{board:?}\n").replace(']', last)).collect::<String>();
        for text in [padded("]"), padded(", -1]"), padded(", 0]")] {
            assert_eq!(grade(&text, None, Goal::All).causes, [Cause::BaseCaseEarly], "{text}");
        }
        assert_eq!(grade(&early.len().to_string(), Some(size as u32), Goal::One).causes, [Cause::BaseCaseEarly]);
    }
}

#[test]
fn a_console_that_cuts_the_output_is_no_fault_of_the_program() {
    for size in 7..=9 {
        for text in printouts(size, &boards(size, Bug::None)) {
            let lines: Vec<&str> = text.lines().collect();
            // Of 40, 92 or 352 boards, this ends neither between two columns of the first row nor between two grids.
            let kept = lines.len() * 3 / 5 + 2;
            for cut in [
                lines[..kept].join("\n"),
                lines[lines.len() - kept..].join("\n"),
                lines[..kept].join("\n") + "\n[Output truncated]",
            ] {
                let grade = grade(&cut, None, Goal::All);
                assert!(
                    grade.verdict == Verdict::Incomplete && grade.causes == [Cause::CutByConsole],
                    "{grade}\n{cut}"
                );
            }
        }
    }
    assert_grades(&[
        ("[[0, 2, 4, 1, 3], [0, 3, 1, 4, 2], [1, 3, 0", None, Goal::One, Verdict::Incomplete, "cut short"),
        (
            "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[3, 0, 4, 1, 5, 2]\n[4, 2, 0, 5, ",
            Some(6),
            Goal::Last,
            Verdict::Incomplete,
            "cut short",
        ),
        (
            "Queen: (0, 1)\nQueen: (1, 3)\nQueen: (2, 0)\nQueen: (3, 2)\n\nQueen: (0, 2)\nQueen: (1\n",
            Some(4),
            Goal::All,
            Verdict::Incomplete,
            "cut short",
        ),
        ("[1, 3, 0, 2]\nOnly one (of 2) found :(", Some(4), Goal::One, Verdict::Correct, "solution 1"),
        ("[0, 2, 4, 1, 3]\n...\n[4, 2, 0, 3, 1]", None, Goal::All, Verdict::Incomplete, "cut short"),
        ("[0, 2, 4, 1, 3]\n...\n[4, 2, 0, 3, 1]", None, Goal::One, Verdict::Correct, "2 of 10"),
        ("[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", None, Goal::All, Verdict::Incomplete, "Several causes"),
    ]);
}

#[test]
fn solutions_that_fit_no_mistake_get_no_diagnosis() {
    let all = boards(8, Bug::None);
    for some in [&all[40..41], &all[10..30]] {
        assert_eq!(grade(&printouts(8, some)[0], None, Goal::All).causes, []);
    }
}

#[test]
fn a_missing_check_takes_two_different_wrong_boards() {
    for text in ["1 2 3 4 5 6", "2 4 6 1 3 5\n1 2 3 4 5 6", "2 4 6 1 3 5\n1 2 3 4 5 6\n1 2 3 4 5 6"] {
        assert_eq!(grade(text, None, Goal::All).causes, [], "{text}");
    }
    assert_eq!(grade("1 2 3 4 5 6\n1 2 3 5 6 4", None, Goal::All).causes, [Cause::MissingCheck(Line::Diagonal)]);
}
