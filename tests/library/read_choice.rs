//! Which reader gets a text, and what is asked or refused.

use queens::format::{self, Form, ReadError, ReadOptions};

use crate::read_kinds::{BOTH, FIRST, assert_all_read_as, shown};

const GRID: &str = ".Q..\n...Q\nQ...\n..Q.\n";

#[test]
fn a_board_that_is_printed_in_two_forms_is_one_board() {
    assert_all_read_as(
        FIRST,
        &[
            &format!("[1, 3, 0, 2]\n{GRID}"),
            &format!("{GRID}Rows by column: 3 1 4 2"),
            &format!("{GRID}\nb4 d3 a2 c1\n(0, 1) (1, 3) (2, 0) (3, 2)"),
            &format!("{GRID}\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0"),
            "2 4 1 3\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "[1, 3, 0, 2]\n(0, 1) (1, 3) (2, 0) (3, 2)",
        ],
    );
}

#[test]
fn the_form_that_holds_all_the_boards_is_read() {
    assert_all_read_as(
        BOTH,
        &[
            &format!("2 4 1 3\n3 1 4 2\nThe first one:\n{GRID}"),
            &format!("{GRID}\n(0, 1) (1, 3) (2, 0) (3, 2)\n(0, 2) (1, 0) (2, 3) (3, 1)"),
            "*=*-*-*\n*=*-*-*\n2 4 1 3\n3 1 4 2",
            "2 4 1 3 found after 26 tries, 4 backtracks and 1 ms\n3 1 4 2 found after 35 tries, 9 backtracks and 2 ms",
        ],
    );
}

#[test]
fn a_line_that_looks_like_a_board_is_never_passed_over() {
    for (text, line) in [
        (format!("{GRID}\n1 1 2 3"), "Line 6"),
        (format!("{GRID}\na4 b3 c2 d1"), "Line 6"),
        (format!("{GRID}\n(0, 0) (1, 1) (2, 3) (3, 2)\n(0, 1) (1, 3) (2, 0) (3, 2)\n1 3 5 2 4"), "Line 6"),
        (format!("1Q2/3Q/Q3/2Q1\n\n{}", GRID.replace("..Q.", "...Q")), "Line 3"),
        ("2 4 1 3\nQ . . . first\n. Q . . second\n. . Q . third\n. . . Q last".to_owned(), "Line 2"),
    ] {
        let Err(ReadError::Ambiguous(question)) = format::read(text.as_bytes(), &Default::default()) else {
            panic!("{text:?} gave {}", shown(text.as_bytes(), &Default::default()))
        };
        assert!(question.text.starts_with(line), "{text:?}: {question}");
        for choice in question.choices {
            assert!(format::read(text.as_bytes(), &choice.options).is_ok(), "{text:?} with {}", choice.flags);
        }
    }
    let mut options = ReadOptions::default();
    options.only = Some(Form::List);
    assert_eq!(shown(format!("{GRID}\n1 1 2 3").as_bytes(), &options), "Q.../Q.../.Q../..Q.");
}

#[test]
fn empty_squares_may_be_blanks() {
    assert_all_read_as(
        FIRST,
        &[
            " Q\n   Q\nQ\n  Q",
            "    *\n        *\n  *\n      *",
            "  1 2 3 4\n1   Q\n2       Q\n3 Q\n4     Q",
            "4    X\n3        X\n2  X\n1      X\n   a b c d",
            "  .Q.\n   . Q\n  Q .\n   .Q.",
            "#Q#\n # Q\nQ #\n #Q#",
            ",Q\n,,,Q\nQ\n,,Q",
            "\tQ\n\t\t\tQ\nQ\n\t\tQ",
        ],
    );
    assert_all_read_as("Q.../Q.../.Q../..Q.", &["  a b c d\n1 @\n2 @\n3   @\n4     @"]);
}

#[test]
fn other_tools_put_more_around_a_board() {
    assert_all_read_as(
        FIRST,
        &[
            ". Q . .  <- column 1\n. . . Q  <- column 3\nQ . . .  <- column 0\n. . Q .  <- column 2",
            &GRID.lines().map(|row| format!("10:22:31 INFO {row}\n")).collect::<String>(),
            "2 0 1 3   .Q..\n3 2 3 0   ...Q\n0 3 1 3   Q...\n1 2 0 2   ..Q.",
            "See example.org/analysis/standard/1Q2/3Q/Q3/2Q1 for the board",
            "https://example.org/analysis?fen=1Q2%2F3Q%2FQ3%2F2Q1%20w%20-%20-%200%201&flip=false",
            "https://example.org/analysis?fen=1Q2/3Q/Q3/2Q1+w+-+-+0+1",
            "SAT\n-1 2 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16 0",
            "[-1, 2, -3, -4, -5, -6, -7, 8, 9, -10, -11, -12, -13, -14, 15, -16]",
            "language ESSENCE' 1.0\nletting n be 4 $ the size\nletting init be {(0,1), (1,3), (2,0), (3,2)}",
        ],
    );
    assert_all_read_as(
        BOTH,
        &[
            "     [,1] [,2]\n[1,]    2    3\n[2,]    4    1\n[3,]    1    4\n[4,]    3    2",
            "Case 1\n1  2 4 1 3\nCase 2\n1  3 1 4 2",
        ],
    );
}

#[test]
fn a_model_with_variables_of_its_own_needs_the_size() {
    let model = b"v -1 2 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16 17 -18 19 20 -21 -22 -23 -24 25 0";
    assert!(shown(model, &Default::default()).contains("give the size"));
    let mut options = ReadOptions::default();
    options.size = Some(4);
    assert_eq!(shown(model, &options), FIRST);
}

#[test]
fn only_the_first_diagonals_count() {
    assert_all_read_as(
        "...*/..*./**../**..",
        &["n = 4\nnumdiags = 2\ndiags = [[3, 1], [5, 0], [0, 1]]", "letting n = 4\nletting diags = [[3, 1], [5, 0]]"],
    );
    for (text, expected) in [
        ("n = 4\nnumdiags = 2\ndiags = [[3, 1]]", "numdiags is more"),
        ("n = 4\ndiags = [[7, 1]]", "from 0 to 6"),
        ("n = 4\ndiags = [[3, 2]]", "0 or 1"),
    ] {
        assert!(shown(text.as_bytes(), &Default::default()).contains(expected), "{text}");
    }
}

#[test]
fn a_wrong_list_keeps_the_way_it_counts() {
    assert!(shown(b"Mine: 2 4 1 3\nYours: 2 4 1", &Default::default()).contains("line 2, column 13"));
    assert_all_read_as("Q..../..Q../....Q/.Q.../.Q...", &["[0,2,4,1,1]", "[1,3,5,2,2]"]);
    assert_all_read_as("Q..../..Q../...Q./.Q.../Q....", &["[0,2,3,1,0]"]);
    assert_all_read_as("Q.../..Q./..../....", &["[0, 2, None, None]", "1 3 0 0"]);
}

#[test]
fn a_map_of_regions_belongs_to_another_puzzle() {
    for text in [
        "AABB\nACCB\nDCCB\nDDDB",
        "Level 3\n1 1 2 2\n1 3 3 2\n4 3 3 2\n4 4 4 2",
        "[[0,0,1,1],[0,2,2,1],[3,2,2,1],[3,3,3,1]]",
        "4\n1122\n1332\n4332\n4442",
        "P,P,Q,Q\nP,R,R,Q\nS,R,R,Q\nS,S,S,Q",
    ] {
        assert!(matches!(format::read(text.as_bytes(), &Default::default()), Err(ReadError::Regions { .. })), "{text}");
    }
    assert_eq!(format::read("1 1 2 3\n".repeat(4).as_bytes(), &Default::default()).unwrap().boards.len(), 4);
}

#[test]
fn a_table_of_counts_is_no_board() {
    let read = |text: &str| format::read(text.as_bytes(), &Default::default());
    assert!(matches!(read("1 1\n2 0\n3 0\n4 2\n5 10\n6 4\n7 40\n8 92"), Err(ReadError::Counts { line: 1, .. })));
    // Two of these happen to be counts too.
    assert_eq!(read("1 1\n2 3\n3 4\n4 2").unwrap().boards.len(), 1);
}

#[test]
fn a_terminal_leaves_codes_of_every_kind() {
    let coloured = |queen| GRID.replace('Q', queen);
    assert_all_read_as(
        FIRST,
        &[
            &coloured("\x1b[31mQ\x1b(B\x1b[m"),
            &coloured("\x1b[38;2;255;0;0mQ\x1b[0m"),
            &format!("\x1b]0;queens 1 2 3 4\x07\x1b[H\x1b[2J\x1b[?25l{GRID}\x1bc"),
            &format!("\x1b]a title that never ends\n{GRID}"),
        ],
    );
}

#[test]
fn the_answer_may_start_on_the_line_of_a_prompt() {
    assert_all_read_as(
        FIRST,
        &[
            &format!("Type the size{GRID}"),
            &format!("How many queens? {GRID}"),
            &format!("Searching....\n{GRID}"),
            "size please0100\n0001\n1000\n0010",
            "Enter n >> - X - -\n- - - X\nX - - -\n- - X -",
            "give the size2 4 1 3",
            &format!("No luck with 3 :(\n{GRID}"),
        ],
    );
    assert_all_read_as(BOTH, &["give the size2 4 1 3\n3 1 4 2", "Size?1,3,0,2\n2,0,3,1"]);
    assert_all_read_as(".Q../...Q/Q.../Q... ..Q./Q.../...Q/.Q..", &["give the size2 4 1 1\n3 1 4 2"]);
}

#[test]
fn a_chequer_of_blanks_is_read_whatever_its_other_sign() {
    for dark in [".", "#", "*", "-", "_", "+", "x", ":", "=", "|", "/", "0", "░"] {
        for chequer in ["#Q#\n # Q\nQ #\n #Q#", " Q #\n# #Q\nQ# #\n# Q", "# Q #\n  #   Q\nQ   #\n  # Q #"] {
            let board = chequer.replace('#', dark);
            assert_all_read_as(FIRST, &[&board, &format!("Board 1\n{board}\n\nDone"), &board.replace('Q', "@")]);
        }
    }
}

#[test]
fn a_line_of_other_signs_is_no_row_however_close_it_stands() {
    let framed = "|   | Q |   |   |\n|   |   |   | Q |\n| Q |   |   |   |\n|   |   | Q |   |\n";
    for board in [GRID, framed, "_ X _ _\n_ _ _ X\nX _ _ _\n_ _ X _\n"] {
        for line in [
            "C:\\hw>",
            "user@pc:~/hw3$",
            "$ ./q 4",
            ">>>",
            "Process returned 0 (0x0)   execution time : 0.031 s",
            "Press any key to continue . . .",
            "------------------  3.14159265358979e-05",
            "Q = queen, . = empty",
            "************\n************",
            "q",
        ] {
            assert_all_read_as(FIRST, &[&format!("{line}\n{board}"), &format!("{board}{line}")]);
        }
    }
}

#[test]
fn a_digit_may_be_a_queen_or_an_empty_square() {
    assert_all_read_as(
        FIRST,
        &[
            "- 1 - -\n- - - 1\n1 - - -\n- - 1 -\n\ncolumns: 2 4 1 3",
            ". 1 . .\n. . . 2\n3 . . .\n. . 4 .",
            "0;1;0;0\n0;0;0;1\n1;0;0;0\n0;0;1;0\n;;;\n;;;",
            "1#11\n111#\n#111\n11#1",
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)\nTook 5 12",
        ],
    );
}
