//! Texts of several chunks, which must read as a short one does.

use queens::board::{Board, Solution};
use queens::format::{self, Form};

use crate::{empty, solutions};

fn joined(solution: &Solution, separator: &str, entry: impl Fn(u32, u32) -> String) -> String {
    solution.queens().map(|queen| entry(queen.row, queen.column)).collect::<Vec<_>>().join(separator)
}

fn grid(solution: &Solution, empty: &str, queen: &str, separator: &str) -> String {
    joined(solution, "\n", |_, column| {
        let cells: Vec<&str> = (0..solution.size()).map(|cell| if cell == column { queen } else { empty }).collect();
        cells.join(separator)
    })
}

fn list(solution: &Solution) -> String {
    joined(solution, ", ", |_, column| column.to_string())
}

/// How to print the solution with some number, and how many runs that makes at least.
type Style = (fn(usize, &Solution) -> String, usize);

const STYLES: &[Style] = &[
    (|_, solution| format!("{solution}\n"), 1),
    (|number, solution| format!("{number} {solution}\n"), 1),
    (|number, solution| format!("Solution {number}: [{}]\n", list(solution)), 2),
    (|_, solution| joined(solution, "", |_, column| column.to_string()) + "\n", 1),
    (|_, solution| grid(solution, ".", "Q", "") + "\n", 8),
    (|_, solution| grid(solution, "o", "X", " ") + "\n\n", 8),
    (|number, solution| format!("No. {number}\n{}\n", grid(solution, "0", "1", " ")), 8),
    (|_, solution| format!("[{}]\n{}\n\n", list(solution), grid(solution, "-", "Q", " ")), 8),
    (|_, solution| format!("{}\n{solution}\n", grid(solution, ".", "Q", " ")), 8),
    (|_, solution| format!("[\"{}\"],", grid(solution, ".", "Q", "").replace('\n', "\",\"")), 8),
    (|_, solution| joined(solution, " ", |row, column| format!("({row}, {column})")) + "\n", 8),
    (|_, solution| joined(solution, "", |row, column| format!("Queen at row {row}, column {column}\n")) + "\n", 8),
    (|_, solution| format!("{{{}}}\n", joined(solution, ", ", |row, column| format!("{row}: {column}"))), 8),
    (|_, solution| format::to_text(&solution.to_board(), Form::Squares).unwrap(), 1),
];

#[test]
fn no_board_is_lost_or_doubled_between_chunks() {
    /// More than three chunks.
    const RUNS: usize = 110_000;
    let all = solutions(&empty(8));
    for (style, runs) in STYLES {
        let printed: Vec<&Solution> = all.iter().cycle().take(RUNS / runs).collect();
        let text: String = (1..).zip(&printed).map(|(number, solution)| style(number, solution)).collect();
        let mut boards = Vec::new();
        let reading = format::read_each(text.as_bytes(), &Default::default(), |board| boards.push(board));
        assert!(reading.is_ok(), "{reading:?} for {}", &text[..200]);
        let difference = printed.iter().zip(&boards).position(|(solution, board)| *board != Ok(solution.to_board()));
        assert_eq!((boards.len(), difference), (printed.len(), None), "{}", &text[..200]);
    }
}

#[test]
fn a_late_line_is_read_as_the_first_ones_are() {
    let text = "[1, 3, 0, 2]\n".repeat(70_000) + "[1, 1, 2, 3]\n[1, 3, 0, 9]\n";
    let boards = format::read(text.as_bytes(), &Default::default()).unwrap().boards;
    assert_eq!(boards[70_000], Ok(Board::with_queens(4, [(0, 1), (1, 1), (2, 2), (3, 3)]).unwrap()));
    assert_eq!(boards[70_001].as_ref().unwrap_err().line, 70_002);

    let text = text + "Q...\nQ...\nQ...\nQ...\n";
    assert!(format::read(text.as_bytes(), &Default::default()).unwrap_err().to_string().starts_with("Line 70003"));
}

#[test]
fn one_board_may_be_longer_than_a_chunk_and_come_after_much_prose() {
    /// Past the number of runs that are kept apart.
    const SIZE: u32 = 270_001;
    let board = Board::with_queens(SIZE, (0..SIZE).map(|row| (row, 2 * row % SIZE))).unwrap();
    let column: String = board.queens().iter().map(|queen| format!("{}\n", queen.column)).collect();
    let pairs: String = board.queens().iter().map(|queen| format!("{queen}\n")).collect();
    for text in [column, pairs] {
        assert!(format::read(text.as_bytes(), &Default::default()).unwrap().boards == [Ok(board.clone())]);
    }
    let reading =
        format::read(("still searching\n".repeat(70_000) + "2 4 1 3").as_bytes(), &Default::default()).unwrap();
    assert!(reading.boards.len() == 1 && reading.summary().contains("70,000 lines"), "{}", reading.summary());
}

#[test]
fn too_many_boards_are_refused_by_the_limit() {
    let text = "1\n".repeat(format::MAX_BOARDS + 1);
    let error = format::read_each(text.as_bytes(), &Default::default(), |_| {}).unwrap_err();
    assert!(error.to_string().contains("limit of 2,500,000 boards"), "{error}");
    // `read` and `convert` were released without that limit.
    assert_eq!(format::read(text.as_bytes(), &Default::default()).unwrap().boards.len(), format::MAX_BOARDS + 1);
}
