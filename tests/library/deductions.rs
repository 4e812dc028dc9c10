//! Deductions and advice, judged by the referee.

use proptest::prelude::*;
use queens::board::{Board, Notation, Square};
use queens::format::{self, Form};
use queens::solve::{self, Advice, Deduction, Ending, ExplainError, Hint, Level, Solver};
use queens::task::Task;

use crate::generate::{seeded, sparse_board};
use crate::referee::{Kind, Referee};
use crate::{empty, solutions};

const LEVELS: [(Level, Kind); 3] =
    [(Level::Easy, Kind::Place), (Level::Medium, Kind::Cross), (Level::Hard, Kind::Chain)];

fn puzzle(size: u32, level: Level, seed: u64) -> Board {
    solve::puzzle(size, level, seed, &Task::new()).unwrap()
}

fn solved(board: &Board) -> Board {
    Solver::new(board).run(&Task::new()).unwrap().unwrap()
}

fn referee(board: &Board) -> Referee {
    Referee::of_grid(&format::to_text(board, Form::Grid).unwrap())
}

fn advise(board: &Board, marks: &[Square]) -> Advice {
    solve::advise(board, marks, &Task::new()).unwrap()
}

fn steps(board: &Board, marks: &[Square]) -> Vec<Deduction> {
    match advise(board, marks) {
        Advice::Deduce(steps) => steps,
        other => panic!("{other:?}"),
    }
}

fn missing(board: &Board) -> Vec<Square> {
    solved(board).queens().iter().copied().filter(|&queen| !board.has_queen(queen)).collect()
}

#[test]
fn every_puzzle_is_finished_by_true_steps_of_exactly_its_level() {
    for (size, seeds) in [(7, 40), (8, 40), (9, 40), (10, 40), (12, 40), (16, 5), (22, 1)] {
        for (level, kind) in LEVELS {
            for seed in 0..seeds {
                let board = puzzle(size, level, seed);
                let explanation = solve::explain(&board, &Task::new()).unwrap();
                let mut referee = referee(&board);
                assert_eq!(referee.follow_all(&explanation.to_string()), Some(kind), "{size} {level} {seed}");
                assert!(referee.is_finished() && explanation.ending == Ending::Finished);
                assert_eq!(explanation.steps.iter().map(Deduction::level).max(), Some(level));
            }
        }
    }
}

#[test]
fn advice_builds_on_right_marks_and_queens_and_stays_within_the_level() {
    let mut random = fastrand::Rng::with_seed(15);
    for (level, kind) in LEVELS {
        for seed in 0..40 {
            let mut board = puzzle(11, level, seed);
            let solution = solved(&board);
            if seed % 2 == 0 {
                board.place(random.choice(missing(&board)).unwrap());
            }
            let scattered = (0..seed).map(|_| Square::new(random.u32(..11), random.u32(..11)));
            let marks: Vec<Square> = scattered.filter(|&square| !solution.has_queen(square)).collect();
            let mut referee = referee(&board.clone().blocking([board.blocked(), &marks].concat()).unwrap());
            let steps = steps(&board, &marks);
            assert!(steps.iter().all(|step| referee.follow_all(&step.to_string()) <= Some(kind)));
            assert_eq!(steps.iter().position(|step| step.level() == Level::Easy), Some(steps.len() - 1));
        }
    }
}

#[test]
fn few_short_steps_lead_to_the_first_queen_of_a_hard_puzzle() {
    let mut crosses = 0;
    let mut hints = 0;
    let mut forced_moves = 0;
    for seed in 0..40 {
        for step in steps(&puzzle(12, Level::Hard, seed), &[]) {
            if let Deduction::Cross(squares, reason) = step {
                crosses += squares.len();
                hints += 1;
                forced_moves += reason.via.len();
            }
        }
    }
    // Trying every set of crosses shows that these puzzles need 369. Always taking the simplest gives about 960.
    assert!(crosses <= 369 + 5, "{crosses}");
    assert!(hints < crosses, "crosses with one reason come together");
    assert!(forced_moves <= 4 * hints, "{forced_moves} in {hints}");
}

#[test]
fn a_wrong_queen_comes_first_and_then_the_wrong_marks() {
    let mut board = puzzle(9, Level::Hard, 3);
    let missing = missing(&board);
    let wrong_queen = Square::new(missing[0].row, missing[1].column);
    let marks = [missing[2], wrong_queen, missing[3]];
    assert_eq!(advise(&board, &marks), Advice::Unmark(vec![missing[2], missing[3]]));

    let mut covered = board.clone();
    covered.place(missing[2]);
    assert_eq!(advise(&covered, &marks), Advice::Unmark(vec![missing[3]]), "a mark under a queen says nothing");

    assert!(board.place(wrong_queen));
    assert_eq!(advise(&board, &marks), Advice::Plain(Hint::TakeBack(vec![wrong_queen])));
}

#[test]
fn an_open_board_keeps_the_plain_hint_where_no_deduction_applies() {
    let plain = solve::hint(&empty(8), &Task::new()).unwrap();
    assert_eq!(advise(&empty(8), &[]), Advice::Plain(plain.clone()));
    assert_eq!(advise(&solved(&empty(8)), &[]), Advice::Plain(Hint::Finished));
    assert!(matches!(advise(&empty(100), &[]), Advice::Plain(Hint::Place(..))));

    let Hint::Place(suggested, _) = plain else { panic!("{plain:?}") };
    assert!(matches!(advise(&empty(8), &[suggested]), Advice::Plain(Hint::Place(other, _)) if other != suggested));
    let whole_row: Vec<Square> = (0..8).map(|column| Square::new(0, column)).collect();
    assert!(matches!(advise(&empty(8), &whole_row), Advice::Unmark(marks) if marks.len() == 1));
}

#[test]
fn deductions_read_as_sentences() {
    let explanation = solve::explain(&empty(4).blocking([(0, 2), (1, 0)]).unwrap(), &Task::new()).unwrap();
    let sentences: Vec<String> = explanation.steps.iter().map(|step| step.explain(Notation::Chess, 4)).collect();
    assert_eq!(
        sentences[..2],
        ["A queen on b2 or d2 would leave column c with no square.", "A queen on c2 would leave row 3 with no square."]
    );
    let first = &solve::explain(&empty(4), &Task::new()).unwrap().steps[0];
    assert_eq!(first.to_string(), "cross 1 1 via 0 3 row 2");
    assert_eq!(
        first.explain(Notation::Chess, 4),
        "A queen on b3 would force d4 in row 4, and leave row 2 with no square."
    );
}

#[test]
fn explaining_stops_when_asked_and_has_a_limit() {
    let task = Task::new();
    task.cancel();
    assert!(matches!(solve::explain(&empty(8), &task), Err(ExplainError::Stopped(_))));
    assert_eq!(solve::explain(&empty(64), &Task::new()).unwrap().ending, Ending::NeedsGuess);
    assert!(matches!(solve::explain(&empty(65), &Task::new()), Err(ExplainError::TooLarge(_))));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_board_gets_true_steps_and_a_true_ending(board in sparse_board(9)) {
        let explanation = solve::explain(&board, &Task::new()).unwrap();
        let mut referee = referee(&board);
        referee.follow_all(&explanation.to_string());
        let count = solutions(&board).len();
        prop_assert!(match explanation.ending {
            Ending::Finished => count == 1 && referee.is_finished(),
            Ending::Conflict => board.has_conflict(),
            Ending::EmptyLine(_) => count == 0 && referee.has_empty_line(),
            Ending::DeadBySearch => count == 0 && !referee.can_go_on(),
            _ => count > 0 && !referee.can_go_on(),
        }, "{explanation:?}");
    }
}
