//! The names of puzzles, and series of them.

use std::collections::HashSet;

use proptest::prelude::*;
use queens::solve::{Level, PuzzleError, PuzzleId};
use queens::task::Task;

use crate::generate::seeded;

const HARD_12: PuzzleId = PuzzleId::new(12, Level::Hard, 4711);

#[test]
fn a_code_is_read_as_people_type_it() {
    assert_eq!(HARD_12.code(), "Q12H-4711");
    for typed in ["Q12H-4711", "q12h-4711", " Q12h–4711\r\n", "Puzzle 12×12, hard, seed 4711"] {
        assert_eq!(typed.parse(), Ok(HARD_12), "{typed}");
    }
    for other in
        ["", "Q", "Qh4", "Q12X-1", "Q12H-", "QH-1", "12H-1", "Q12H-18446744073709551616", "Puzzle 8×9, easy, seed 1"]
    {
        assert!(other.parse::<PuzzleId>().is_err(), "{other}");
    }
}

#[test]
fn names_are_found_in_messages_and_comments() {
    let text = "Try \"Q12H-4711\", it's fun!\n    // Puzzle 8×8, easy, seed 7\nQa8 Qc5 FAQ8E-1\n";
    assert_eq!(PuzzleId::named_in(text).collect::<Vec<_>>(), [HARD_12, PuzzleId::new(8, Level::Easy, 7)]);
}

#[test]
fn a_series_has_no_repeats_and_each_name_gives_its_puzzle() {
    let series = |count| PuzzleId::new(4, Level::Easy, u64::MAX).series(count, &Task::new());
    let all = series(8).unwrap();
    assert_eq!(all.iter().map(|(_, board)| board).collect::<HashSet<_>>().len(), 8);
    assert!(all.iter().all(|(id, board)| id.board(&Task::new()).as_ref() == Ok(board)));
    assert!(matches!(series(9), Err(PuzzleError::TooFew { found: 8, .. })));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn codes_and_captions_read_back(size: u32, level in prop::sample::select(Level::ALL), seed: u64) {
        let id = PuzzleId::new(size, level, seed);
        prop_assert_eq!(id.code().parse(), Ok(id));
        prop_assert_eq!(id.to_string().parse(), Ok(id));
    }
}
