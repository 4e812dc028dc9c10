//! What programs print and people type. Every case is checked against the boards that it means.

use queens::board::Board;
use queens::format::{self, Form, ReadError, ReadOptions};

use crate::sample;

pub const FIRST: &str = ".Q../...Q/Q.../..Q.";
pub const BOTH: &str = ".Q../...Q/Q.../..Q. ..Q./Q.../...Q/.Q..";

/// Rows joined by `/` and boards by a space, or the error.
pub fn shown(bytes: &[u8], options: &ReadOptions) -> String {
    let grid = |board: &Board| format::to_text(board, Form::Grid).unwrap().trim().replace('\n', "/");
    match format::read(bytes, options).and_then(|reading| reading.into_boards()) {
        Ok(boards) => boards.iter().map(grid).collect::<Vec<_>>().join(" "),
        Err(error) => format!("error: {error}"),
    }
}

pub fn assert_all_read_as(expected: &str, texts: &[&str]) {
    let outcomes = texts.iter().map(|text| (text, shown(text.as_bytes(), &Default::default())));
    let wrong: Vec<String> =
        outcomes.filter(|(_, got)| got != expected).map(|(text, got)| format!("{text:?} gave {got}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn one_grid() {
    assert_all_read_as(
        FIRST,
        &[
            "|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
            " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
            "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
            "[.] [Q] [.] [.]\n[.] [.] [.] [Q]\n[Q] [.] [.] [.]\n[.] [.] [Q] [.]",
            "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
            "[[' ', 'Q', ' ', ' '], [' ', ' ', ' ', 'Q'], ['Q', ' ', ' ', ' '], [' ', ' ', 'Q', ' ']]",
            "* Q * *\n* * * Q\nQ * * *\n* * Q *",
            "o X o o\no o o X\nX o o o\no o X o",
            ". * . .\n. . . *\n* . . .\n. . * .",
            "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0",
            "EQEE\nEEEQ\nQEEE\nEEQE",
            "⬜♛⬜⬛\n⬛⬜⬛♛\n♛⬛⬜⬛\n⬛⬜♛⬜",
            "-- Q1 -- --\n-- -- -- Q2\nQ3 -- -- --\n-- -- Q4 --",
            "___ _Q_ ___ ___\n___ ___ ___ _Q_\n_Q_ ___ ___ ___\n___ ___ _Q_ ___",
            ". Q . .\n\n. . . Q\n\nQ . . .\n\n. . Q .\n",
            " Q  \n   Q\nQ   \n  Q ",
            ",Q,,\n,,,Q\nQ,,,\n,,Q,",
            "Board\t\t\t\t\n\t\t\t\t\n\t\tQ\t\t\n\t\t\t\tQ\n\tQ\t\t\t\n\t\t\tQ\t\n",
            "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .",
            "  +---------+\n4 | . Q . . | 4\n3 | . . . Q | 3\n2 | Q . . . | 2\n1 | . . Q . | 1\n  +---------+\n    a b c d",
            "┌─┬─┬─┬─┐\n│ │♛│ │ │\n├─┼─┼─┼─┤\n│ │ │ │♛│\n├─┼─┼─┼─┤\n│♛│ │ │ │\n├─┼─┼─┼─┤\n│ │ │♛│ │\n└─┴─┴─┴─┘",
            "|   | a | b | c | d |\n|---|---|---|---|---|\n| 4 |   | Q |   |   |\n| 3 |   |   |   | Q |\n| 2 | Q |   |   |   |\n| 1 |   |   | Q |   |",
            "Row 0: . Q . .\nRow 1: . . . Q\nRow 2: Q . . .\nRow 3: . . Q .",
            "Enter N: 4\nSolution 1: [1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\nTime: 0.003 s",
            ".\x1b[31mQ\x1b[0m..\r\r\n...Q\r\r\nQ...\r\r\n..Q.\r\r\n",
            "```\n.Q..\n...Q\nQ...\n..Q.\n```",
            ".Q../...Q/Q.../..Q.",
            ". Q . .\n. . . Q\nQ . . .\n. . Q .\nNone",
            "Solution 0, time = 0.001 s\n_ Q _ _\n_ _ _ Q\nQ _ _ _\n_ _ Q _\n\nwall time : 0.0123 s",
            "No. 1\n-----\n.Q. \n . Q\nQ . \n .Q.",
            ". & Q & . & . \\\\\n. & . & . & Q \\\\ \\hline\nQ & . & . & . \\\\\n. & . & Q & .",
            "⬜👸🏻⬜⬜\n⬜⬜⬜👸🏻\n👸🏻⬜⬜⬜\n⬜⬜👸🏻⬜",
            "Empty Queen Empty Empty\nEmpty Empty Empty Queen\nQueen Empty Empty Empty\nEmpty Empty Queen Empty",
            "#2A((NIL T NIL NIL) (NIL NIL NIL T) (T NIL NIL NIL) (NIL NIL T NIL))",
            r#"".Q..\n...Q\nQ...\n..Q.\n""#,
            "[“.Q..”, “…Q”, “Q…”, “..Q.”]",
        ],
    );
}

#[test]
fn one_matrix() {
    assert_all_read_as(
        FIRST,
        &[
            "0100\n0001\n1000\n0010",
            "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]",
            "array([[0., 1., 0., 0.],\n       [0., 0., 0., 1.],\n       [1., 0., 0., 0.],\n       [0., 0., 1., 0.]])",
            "{ 0, 1, 0, 0}\n{ 0, 0, 0, 1}\n{ 1, 0, 0, 0}\n{ 0, 0, 1, 0}",
            "[false, true, false, false]\n[false, false, false, true]\n[true, false, false, false]\n[false, false, true, false]",
            "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
            "     [,1] [,2] [,3] [,4]\n[1,]    0    1    0    0\n[2,]    0    0    0    1\n[3,]    1    0    0    0\n[4,]    0    0    1    0",
            ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0",
            "\"0\",\"1\",\"0\",\"0\"\n\"0\",\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\",\"0\"\n\"0\",\"0\",\"1\",\"0\"",
            "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
            "4\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\nProcess returned 0 (0x0)   execution time : 1.234 s",
            "0E+00;1.0e+00;0;0\n0E+00;0;0;1\n1E+00;0;0;0\n0E+00;0;1;0",
            ". 1 . .\n. . . 1\n1 . . .\n. . 1 .",
        ],
    );
}

#[test]
fn one_board_of_numbers() {
    assert_all_read_as(
        FIRST,
        &[
            "(1, 3, 0, 2)",
            "{2, 4, 1, 3}",
            "[2; 4; 1; 3]",
            "2\n4\n1\n3\n",
            "4\n2 4 1 3",
            "[\n  1,\n  3,\n  0,\n  2\n]",
            "List(1, 3, 0, 2)",
            "[1] 2 4 1 3",
            "2.0,4.0,1.0,3.0",
            "Queens at 2 4 1 3",
            "1302",
            "{\"n\": 4, \"queens\": [1, 3, 0, 2]}",
            "[(0, 1), (1, 3), (2, 0), (3, 2)]",
            "[[1,2],[2,4],[3,1],[4,3]]",
            "0 1\n1 3\n2 0\n3 2",
            "row,column\n1,2\n2,4\n3,1\n4,3",
            "Queen 1: (0, 1)\nQueen 2: (1, 3)\nQueen 3: (2, 0)\nQueen 4: (3, 2)",
            "{0: 1, 1: 3, 3: 2, 2: 0}",
            "Q1 = 2\nQ2 = 4\nQ3 = 1\nQ4 = 3",
            "q[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2",
            "Queen at row 0, column 1\nQueen at row 1, column 3\nQueen at row 2, column 0\nQueen at row 3, column 2",
            r#"[{"col":1,"row":0},{"col":3,"row":1},{"col":0,"row":2},{"col":2,"row":3}]"#,
            r#"[{"x":1,"y":0},{"x":3,"y":1},{"x":0,"y":2},{"x":2,"y":3}]"#,
            "n = 4\ninit = [[0, 1], [1, 3], [2, 0], [3, 2]]",
            "[Point[x=1,y=0], Point[x=3,y=1], Point[x=0,y=2], Point[x=2,y=3]]",
            "R1C2 R2C4 R3C1 R4C3",
            "Zeile 1, Spalte 2\nZeile 2, Spalte 4\nZeile 3, Spalte 1\nZeile 4, Spalte 3",
            "第1行第2列\n第2行第4列\n第3行第1列\n第4行第3列",
            "Queen 1 at position 2\nQueen 2 at position 4\nQueen 3 at position 1\nQueen 4 at position 3",
            "Queen 1 is in row 3\nQueen 2 is in row 1\nQueen 3 is in row 4\nQueen 4 is in row 2",
            "col,row\n1,0\n3,1\n0,2\n2,3",
            "Column: 1 2 3 4\nRow: 3 1 4 2",
            "[Q_3 = 1, Q_4 = 3, Q_1 = 2, Q_2 = 4]",
            "2-4-1-3",
            ",0,1,2,3\n0,1,3,0,2",
            "((4 . 3) (3 . 1) (2 . 4) (1 . 2))",
            "b4, D3, Qa2, c1",
            "['b4', 'd3', 'a2', 'c1']",
            "[FEN \"1Q2/3Q/Q3/2Q1 w - - 0 1\"]",
        ],
    );
}

#[test]
fn one_queen() {
    let board = format!(".Q......{}", "/........".repeat(7));
    assert_all_read_as(&board, &["b8", "(0, 1)", "row 0, column 1", "x=1, y=0", "r: 0, c: 1", "Queen at x = 1, y = 0"]);
}

#[test]
fn many_boards() {
    assert_all_read_as(
        BOTH,
        &[
            ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
            "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----",
            "#1\n.Q..\n...Q\nQ...\n..Q.\n========\n#2\n..Q.\nQ...\n...Q\n.Q..\n2",
            "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
            "[[.Q.. ...Q Q... ..Q.] [..Q. Q... ...Q .Q..]]",
            "[\n  [ '.Q..', '...Q', 'Q...', '..Q.' ],\n  [ '..Q.', 'Q...', '...Q', '.Q..' ]\n]",
            "[[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]],[[0,0,1,0],[1,0,0,0],[0,0,0,1],[0,1,0,0]]]",
            "[[1,3,0,2],[2,0,3,1]]",
            "((2 4 1 3) (3 1 4 2))",
            "2413\n3142\n2",
            "2 4 1 3\n3 1 4 2\n2",
            "[\"2413\", \"3142\"]",
            "Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]\nTotal: 2 solutions in 0.01 s",
            "1. 2 4 1 3\n2. 3 1 4 2",
            "1) 2 4 1 3\n2) 3 1 4 2",
            "1: 2 4 1 3\n2: 3 1 4 2",
            "Solution #1 - 2 4 1 3\nSolution #2 - 3 1 4 2",
            "Solution 1 2 4 1 3\nSolution 2 3 1 4 2",
            "id,q1,q2,q3,q4\n1,2,4,1,3\n2,3,1,4,2",
            "Qs = [2, 4, 1, 3] ;\nQs = [3, 1, 4, 2] ;\nfalse.",
            "[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]",
            "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)",
            "[{0: 1, 1: 3, 2: 0, 3: 2}, {0: 2, 1: 0, 2: 3, 3: 1}]",
            "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]\n[Some(2), Some(0), Some(3), Some(1)]",
            "S = [1/2, 2/4, 3/1, 4/3] ;\nS = [1-3, 2-1, 3-4, 4-2] ;",
            "2\n4\n1\n3\n\n3\n1\n4\n2",
            "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1",
            "Row: 1 2 3 4\nColumn: 2 4 1 3\n\nRow: 1 2 3 4\nColumn: 3 1 4 2",
            "solution,row,col\n1,0,1\n1,1,3\n1,2,0\n1,3,2\n2,0,2\n2,1,0\n2,2,3\n2,3,1",
            "2024/03/05 12:01:07 [1 3 0 2]\n2024/03/05 12:01:07 [2 0 3 1]",
            "1: b4 d3 a2 c1\n2: c4 a3 d2 b1",
        ],
    );
}

#[test]
fn a_faulty_board_never_passes_for_a_good_one() {
    for (text, expected) in [
        (r#"[{"x":0,"y":1},{"x":0,"y":3},{"x":0,"y":0},{"x":0,"y":2}]"#, "Q......./Q......./Q......./Q......./"),
        ("[1, 3, 0, 2]\n[Some(1), Some(3), None, None]", " .Q../...Q/..../...."),
        ("[1, 3, 0, 2]\n[Just 1, Just 3, Nothing, Nothing]", " .Q../...Q/..../...."),
        ("[1, 3, 0, 2]\n[2, 0, undefined, 1]", " ..Q./Q.../..../.Q.."),
        ("[1, 3, 0, 2]\n[2, 0, <2 empty items>]", "error: line 2, column 8: expected a number"),
        ("c18 r18", "..Q..............Q/"),
        ("[[], []]", "........ ........"),
        ("[3, 3, 3, 3]\n[3, 3, 3, 3]", "..Q./..Q./..Q./..Q. ..Q./"),
    ] {
        let got = shown(text.as_bytes(), &Default::default());
        assert!(got.contains(expected), "{text:?} gave {got}");
    }
}

#[test]
fn a_less_likely_reading_is_offered() {
    for (text, flags, expected) in [
        ("[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", "-n 4", BOTH),
        ("Solution 1 2 4 1 3", "-n 4", FIRST),
        (".*..\n...*\n*...\n*...", "--queen '*'", ".Q../...Q/Q.../Q..."),
    ] {
        let reading = format::read(text.as_bytes(), &Default::default()).unwrap();
        let choice = reading.alternatives.iter().find(|choice| choice.flags == flags).expect(text);
        assert_eq!(shown(text.as_bytes(), &choice.options), expected);
    }
}

#[test]
fn a_list_may_wrap_inside_its_brackets() {
    assert_eq!(shown(b"[1 4 6 0 2\n 7 5 3]", &Default::default()), shown(b"25713864", &Default::default()));
}

#[test]
fn broken_text_is_an_error_with_its_place() {
    for (text, expected) in [
        ("[1, 3, 0, 2", "line 1, column 12: the text ends before the [ on line 1 is closed"),
        ("[[1, 3, 0, 2], [2, 0, 3, 1]", "is closed"),
        ("2 4 9 3", "line 1, column 5: expected a number from 1 to 4"),
        ("1 5 8 six 3 7 2 4", "line 1, column 7: expected a number, found \"six\""),
        (".Q..\n...Q\nQ.K.\n..Q.", "line 3, column 3: expected a queen"),
        (".Q..\n...Q\nQ...", "expected 4 rows of 4 squares, found 3"),
        ("0 1 0 0 0 0\n0 0 0 1 0 0\n0 0 0 0 0 1", "expected 6 rows"),
        (".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..", "side by side"),
        ("a8 e7 h6 a8", "column 10: the queen on \"a8\" is repeated"),
        ("a8 e7 hh c5", "column 7: expected a square"),
        ("1Q2/3Q/Q4/2Q1", "expected 4 squares"),
        ("(size: 4,\n queens: [(0, 1), (0, 1)])", "line 2, column 19: the queen on (0, 1) is repeated"),
        (
            "(size: 4, queens: [(0, 1)],\n blocked: [(0, 1)])",
            "line 2, column 12: the queen on (0, 1) stands on a blocked square",
        ),
        ("(size: 4, queens: [(0, -1)])", "expected a whole number"),
        ("(size: 4)", "\"queens\" is missing"),
        ("(size: nonsense, version: 7)", "version 7"),
        ("letting n = 4\nletting blocks = [[0, 1]]", "line 2, column 20: [0, 1] is off the 4×4 board"),
        ("n = 4\ninit = [[0, 1], [1, 4]]", "[1, 4] is off the 4×4 board"),
        ("letting n = 4\nletting blocks = [[1, 1],", "do not close"),
    ] {
        let message = shown(text.as_bytes(), &Default::default());
        assert!(message.starts_with("error") && message.contains(expected), "{text:?} gave {message}");
    }
}

#[test]
fn every_choice_that_a_question_offers_gives_another_board() {
    for text in ["6 0 4 0 0 0 5", "(2, 3), (5, 7)", ".X..\n....\nX...\n...."] {
        let Err(ReadError::Ambiguous(question)) = format::read(text.as_bytes(), &Default::default()) else {
            panic!("{text} was guessed at")
        };
        let readings: Vec<String> =
            question.choices.iter().map(|choice| shown(text.as_bytes(), &choice.options)).collect();
        assert!(
            readings.len() == 2 && readings[0] != readings[1] && !readings.concat().contains("error"),
            "{readings:?}"
        );
    }
}

#[test]
fn a_list_says_how_it_was_read_and_offers_the_other_ways() {
    let reading = format::read(b"title\n2 0 0 1", &Default::default()).unwrap();
    assert_eq!(
        reading.summary(),
        "Read as the column of each row's queen, counted from 1. 0 is taken as an empty row. Line 1 is other text, and was skipped."
    );
    let others: Vec<_> =
        reading.alternatives.iter().map(|choice| (&*choice.flags, shown(b"2 0 0 1", &choice.options))).collect();
    assert_eq!(
        others,
        [("--by-column", "...Q/Q.../..../....".to_owned()), ("--base 0", "..Q./Q.../Q.../.Q..".to_owned())]
    );
}

#[test]
fn the_samples_read_alike_however_they_are_saved() {
    for entry in std::fs::read_dir(sample("boards")).unwrap() {
        let path = entry.unwrap().path();
        let Ok(text) = std::fs::read_to_string(&path) else { continue };
        let expected = shown(text.as_bytes(), &Default::default());
        if expected.starts_with("error") || path.extension().is_some_and(|ending| ending == "tsv" || ending == "md") {
            continue;
        }
        let text = text.trim_start_matches('\u{feff}').replace('\r', "");
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        for saved in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', "  \n").replace("...", "…").replace(' ', "\u{a0}").into_bytes(),
            format!("\n\n{text}\n\n").into_bytes(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ] {
            assert_eq!(shown(&saved, &Default::default()), expected, "{}", path.display());
        }
    }
}

#[test]
fn a_byte_that_cannot_be_read_is_harmless_in_a_title() {
    for title in [&b"L\xf6sung 1"[..], b"\xd0\xe5\xf8\xe5\xed\xe8\xe5 \xb91", b"\xbd\xe2\xb7\xa8", b"--- \xbd\xe2 ---"]
    {
        for board in [".Q..\n...Q\nQ...\n..Q.", "2 4 1 3", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0"] {
            let bytes = [title, b"\n", board.as_bytes()].concat();
            assert_eq!(shown(&bytes, &Default::default()), FIRST, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_byte_that_cannot_be_read_is_never_a_square() {
    for (bytes, line) in [
        (&b".Q..\n\x85Q\nQ\x85\n..Q."[..], "line 2"),
        (b"Board\n\xb7Q\xb7\xb7\n\xb7\xb7\xb7Q\nQ\xb7\xb7\xb7\n\xb7\xb7Q\xb7", "line 2"),
        (b". \xa4 . .\n. . . \xa4\n\xa4 . . .\n. . \xa4 .", "line 1"),
        (b"\xa1\xf5\xa1\xf1\xa1\xf5\xa1\xf5\n\xa1\xf5\xa1\xf5\xa1\xf5\xa1\xf1", "line 1"),
        (b"1 5 8 \x96 3 7 2 4", "line 1"),
        (b"2\xa04\xa01\xa03", "line 1"),
    ] {
        let message = shown(bytes, &Default::default());
        assert!(message.contains(line) && message.contains("save the file as UTF-8"), "{message}");
    }
}
