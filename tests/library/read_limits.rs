//! Input that is too large, or is no board at all.

use proptest::prelude::*;
use queens::format;

use crate::calm::{grade_calmly, read_calmly};
use crate::generate::seeded;

#[test]
fn input_past_a_limit_is_refused_with_the_limit() {
    for (text, limit) in [
        ("[".repeat(33), "limit of 32"),
        (format!("Board(size: 1, queens: {}", "[".repeat(40)), "limit of 32"),
        (format!("Q{}\n", ".".repeat(1000)).repeat(2), "1,000×1,000"),
        (format!("Q {}\n", ". ".repeat(5000)).repeat(2), "1,000×1,000"),
        ("1001/".repeat(1000) + "1001 w - - 0 1", "1,000×1,000"),
        ("(size: 10000001, queens: [])".to_owned(), "10,000,000"),
        ("letting n = 4000000000".to_owned(), "10,000,000"),
        ("(0, 99999999999)".to_owned(), "10000000"),
    ] {
        let message = format::read(text.as_bytes(), &Default::default()).unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "Q", ".", "*", "X", "0", "1", "2", "4", "-1", "10", "99999999999", " ", " ", "\n", "\n", "\n\n", ",", ";", "\t", "|",
    "[", "]", "(", ")", "{", "\"", "'", ":", "=", "->", "/", "-", "+", "a1", "é", "♛", ".Q..", "0100", "row", "col",
    "Board(", "size:", "queens:", "version:", "//", "/*", "letting", " n ", " w - ", "true", "\\n", "[ ]",
    "\nplace 0 0", "\nplace 1 ", "\nremove ", "\nreject ", "Total: ", " solutions", "None", "v -1 2 -3 -4", "diags = ",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in proptest::collection::vec(any::<u8>(), 0..40), flags: u8) {
        read_calmly(&bytes, flags);
    }

    #[test]
    fn no_jumble_of_signs_makes_a_reader_panic(pieces in proptest::collection::vec(prop::sample::select(PIECES), 0..24), flags: u8) {
        read_calmly(pieces.concat().as_bytes(), flags);
    }

    #[test]
    fn no_jumble_of_signs_makes_grading_panic(pieces in proptest::collection::vec(prop::sample::select(PIECES), 0..24), flags: u8) {
        grade_calmly(pieces.concat().as_bytes(), flags);
    }
}

#[test]
fn a_text_that_runs_on_without_end_is_refused() {
    for (piece, says) in [("4/4/4/Q3 ", "a new line"), ("-1 -2 -3 4 ", "a new line")] {
        let message = format::read(piece.repeat(500_002).as_bytes(), &Default::default()).unwrap_err().to_string();
        assert!(message.contains(says), "{message}");
    }
}
