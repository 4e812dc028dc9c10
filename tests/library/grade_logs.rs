//! Logs of steps, checked as a search.

use queens::board::Square;
use queens::grade::Goal::{All, Last, One};
use queens::grade::Verdict::{Correct, Incomplete, Wrong};
use queens::grade::{Grade, Misstep, Problem, WrongStep};
use queens::methods::{Method, Options};
use queens::task::Task;
use queens::trace::{Step, Trace};

use crate::empty;
use crate::grade::{assert_grades, grade};
use crate::student::{Bug, Event, run};

/// The sentences for placing, rejecting and removing, with R and C for the numbers. An empty one is not printed.
const WORDINGS: [[&str; 3]; 7] = [
    ["put a queen on (R, C)", "", "took the queen off (R, C)"],
    ["Placing queen at row R, column C", "", ""],
    ["Queen placed at col C, row R", "Cannot place at col C, row R", "Queen removed from col C, row R"],
    ["  board[R][C]: place", "  board[R][C] is not safe", "Backtracking from row R"],
    ["Trying (R,C)\nPlaced (R,C)", "Trying (R,C)", "Backtrack: remove (R,C)"],
    ["Trying position (R, C)", "Trying position (R, C)", ""],
    ["Place R C", "Place R C\nConflict!\nRemove R C", "Remove R C"],
];

fn log(events: &[Event], wording: [&str; 3], first: usize, is_by_column: bool) -> String {
    let sentence = |event: &Event| {
        let (words, line, choice) = match event {
            Event::Place(line, choice) => (wording[0], line, choice),
            Event::Reject(line, choice) => (wording[1], line, choice),
            Event::Remove(line, choice) => (wording[2], line, choice),
            Event::Found(queens) => {
                return format!("Found: {:?}\n", queens.iter().map(|queen| queen + first).collect::<Vec<_>>());
            }
        };
        let (row, column) = if is_by_column { (choice, line) } else { (line, choice) };
        let fill = |word: &str| {
            let is_number = !word.contains(char::is_lowercase);
            if is_number {
                word.replace('R', &(row + first).to_string()).replace('C', &(column + first).to_string())
            } else {
                word.to_owned()
            }
        };
        let text: String = words.split_inclusive(|c: char| !c.is_alphabetic()).map(fill).collect();
        if text.is_empty() { text } else { text + "\n" }
    };
    events.iter().map(sentence).collect()
}

fn logs(events: &[Event]) -> Vec<String> {
    let ways = [(0, false), (1, false), (0, true), (1, true)];
    WORDINGS
        .iter()
        .flat_map(|&wording| ways.map(|(first, is_by_column)| log(events, wording, first, is_by_column)))
        .collect()
}

fn wrong_step(grade: &Grade) -> &WrongStep {
    let mut steps = grade
        .findings
        .iter()
        .filter_map(|finding| if let Problem::Step(step) = &finding.problem { Some(step) } else { None });
    steps.next().unwrap_or_else(|| panic!("no wrong step in {grade}"))
}

fn trace(size: u32) -> Vec<String> {
    Trace::new(size).unwrap().map(|step| format!("{step}\n")).collect()
}

#[test]
fn a_correct_search_is_correct_however_it_is_told() {
    for size in 4..=6 {
        for text in logs(&run(size, Bug::None)) {
            let grade = grade(&text, None, All);
            assert!(grade.verdict == Correct && grade.to_string().contains("The log has"), "{grade}\n{}", &text[..300]);
        }
    }
    for text in logs(&run(8, Bug::StopsAtFirst)) {
        assert_grades(&[(&text, Some(8), One, Correct, "solution"), (&text, None, All, Incomplete, "first solution")]);
    }
    for size in 1..=7 {
        assert_grades(&[(&trace(size).concat(), None, All, Correct, "none is wrong")]);
    }
}

#[test]
fn a_faulty_search_has_a_wrong_step_however_it_is_told() {
    for bug in [Bug::NoAntiDiagonal, Bug::AbsoluteDiagonal, Bug::NoUnchoose, Bug::SkipsFirstColumn, Bug::BaseCaseEarly]
    {
        for text in logs(&run(6, bug)) {
            let grade = grade(&text, Some(6), All);
            assert!(grade.verdict == Wrong && grade.headline().starts_with("step "), "{bug:?}: {grade}\n{text:.400}");
        }
    }
}

#[test]
fn the_first_wrong_step_is_named_as_the_log_counts_and_is_a_moment_of_the_trace() {
    let events = run(4, Bug::NoAntiDiagonal);
    for (first, is_by_column, says) in [
        (0, false, "step 3, line 3: a queen is put on (2, 1), which the queen on (1, 2) attacks (diagonal)"),
        (1, false, "put on (3, 2), which the queen on (2, 3) attacks"),
        (0, true, "put on (1, 2), which the queen on (2, 1) attacks"),
    ] {
        let grade = grade(&log(&events, WORDINGS[0], first, is_by_column), None, One);
        assert!(grade.headline().contains(says), "{grade}");
        assert_eq!(wrong_step(&grade).is_by_column, is_by_column);
        let moment = wrong_step(&grade).trace(&Task::new()).unwrap().unwrap();
        assert_eq!((moment.queens(), moment.last_step()), (&[0, 2][..], Some(Step::Reject(Square::new(2, 1)))));
    }
}

#[test]
fn any_one_slip_in_our_own_trace_is_found_where_it_is() {
    let steps = trace(5);
    for (index, step) in steps.iter().enumerate() {
        let Some((verb, square)) = step.split_once(' ').filter(|(verb, _)| *verb != "solution") else { continue };
        let mut changed = steps.clone();
        changed[index] = match verb {
            "place" => format!("reject {square}"),
            "reject" => format!("place {square}"),
            _ => "remove 4 9\n".to_owned(),
        };
        assert_eq!(wrong_step(&grade(&changed.concat(), Some(5), All)).number, index + 1, "{}", changed[index]);
    }
}

#[test]
fn each_kind_of_wrong_step_has_its_reason() {
    let square = Square::new;
    for (text, number, misstep) in [
        ("place 0 0\nplace 1 3\nplace 2 1\nremove 2 1\nremove 1 3\nremove 0 0", 2, Misstep::Skipped(square(1, 2))),
        ("place 0 0\nplace 1 2\nremove 1 2\nremove 0 0\nplace 0 1", 4, Misstep::Skipped(square(1, 3))),
        ("place 0 0\nreject 1 1\nplace 1 2\nplace 1 3\nremove 1 3", 4, Misstep::NotRemoved(square(1, 2))),
        ("place 0 0\nreject 1 0\nreject 1 1\nreject 2 0", 4, Misstep::LineLeftEmpty(square(2, 0))),
        ("place 0 0\nreject 1 0\nplace 1 4", 3, Misstep::OffBoard(square(1, 4))),
        ("place 0 1\nreject 1 0\nplace 1 3\nplace 2 0\nsolution 1", 5, Misstep::NoSolution(3)),
    ] {
        let grade = grade(text, Some(4), One);
        let step = wrong_step(&grade);
        assert!(step.number == number && step.misstep == misstep, "{text}: {grade}");
    }
}

#[test]
fn a_search_may_take_its_own_order_and_sentences_may_be_only_a_board() {
    let mirrored = |event| match event {
        Event::Place(row, column) => Event::Place(row, 5 - column),
        Event::Reject(row, column) => Event::Reject(row, 5 - column),
        Event::Remove(row, column) => Event::Remove(row, 5 - column),
        Event::Found(queens) => Event::Found(queens.iter().map(|column| 5 - column).collect()),
    };
    let from_the_right: Vec<Event> = run(6, Bug::None).into_iter().map(mirrored).collect();
    assert_grades(&[
        (&log(&from_the_right, WORDINGS[0], 0, false), None, All, Correct, "4 of 4"),
        (
            "place a1\nplace b3\nremove b3\nplace b4\nplace c2\nremove c2\nremove b4\nremove a1\nplace a2\nplace b3",
            None,
            One,
            Wrong,
            "b3, which the queen on a2",
        ),
        (
            "Place a queen at (0, 1)\nPlace a queen at (1, 3)\nPlace a queen at (2, 0)\nPlace a queen at (3, 2)",
            None,
            One,
            Correct,
            "solution 1 of 2",
        ),
        (&trace(8)[..100].concat(), Some(8), One, Incomplete, "none is wrong"),
        (&trace(6).concat(), Some(8), All, Wrong, "8×8 was asked for"),
        (&(trace(4).concat() + "Total: 3"), None, All, Wrong, "4×4 has 2"),
    ]);
}

#[test]
fn a_safe_square_that_is_passed_over_is_wrong_even_where_nothing_lay_below_it() {
    for size in [4, 5, 6] {
        let steps = trace(size);
        for (start, step) in steps.iter().enumerate() {
            let Some(square) = step.strip_prefix("place ") else { continue };
            let end = start + steps[start..].iter().position(|step| *step == format!("remove {square}")).unwrap();
            let row = square.split_once(' ').unwrap().0;
            let mut rest_of_row = steps[end + 1..].iter().take_while(|step| step.split(' ').nth(1) == Some(row));
            // With no later queen in its row, the search may have gone back for a good reason.
            if rest_of_row.any(|step| step.starts_with("place")) {
                let grade = grade(&[&steps[..start], &steps[end + 1..]].concat().concat(), Some(size), All);
                assert_eq!(grade.verdict, Wrong, "without step {start} for {size}: {grade}");
            }
        }
    }
}

#[test]
fn going_back_is_right_where_a_later_row_has_no_square_left() {
    let events = Method::ForwardChecking.events(&empty(6), Options::default()).unwrap();
    let steps: String = events.map(|event| format!("{event}\n")).filter(|step| !step.starts_with("wipeout")).collect();
    assert_grades(&[(&steps, Some(6), All, Correct, "4 of 4")]);
}

#[test]
fn the_trace_of_every_method_is_understood_whole_and_up_to_its_first_solution() {
    for &method in Method::ALL {
        let seeds = if method.is_complete() { 0..1 } else { 0..6 };
        for (size, seed) in (1..=7).flat_map(|size| seeds.clone().map(move |seed| (size, seed))) {
            let mut options = Options::default();
            options.seed = seed;
            let steps: Vec<String> =
                method.events(&empty(size), options).unwrap().map(|step| format!("{step}\n")).collect();
            let first = steps.iter().position(|step| step.starts_with("solution"));
            let verdict = if first.is_some() || matches!(size, 2 | 3) { Correct } else { Incomplete };
            let whole_goal = if method.is_complete() { All } else { Last };
            let to_first = steps[..first.map_or(steps.len(), |index| index + 1)].concat();
            for asked in [Some(size), None] {
                assert_grades(&[
                    (&steps.concat(), asked, whole_goal, verdict, "none is wrong"),
                    (&to_first, asked, One, verdict, "none is wrong"),
                ]);
            }
        }
    }
}

#[test]
fn a_slip_in_a_local_search_or_a_false_wipeout_is_a_wrong_step() {
    const START: &str = "place 0 1\nplace 1 2\nplace 2 3\nplace 3 1\n";
    let square = Square::new;
    for (text, number, misstep) in [
        (format!("{START}move 1 3 1 0 3"), 5, Misstep::NoQueen(square(1, 3))),
        (format!("{START}move 1 2 1 4 3"), 5, Misstep::OffBoard(square(1, 4))),
        (format!("{START}move 1 2 1 0 2"), 5, Misstep::WrongPairs(2, 3)),
        (format!("{START}move 1 2 1 0 3\nsolution 1"), 6, Misstep::WrongPairs(0, 3)),
        ("place 0 0\nwipeout 2\nremove 0 0".to_owned(), 2, Misstep::FalseWipeout(square(2, 1))),
    ] {
        let grade = grade(&text, Some(4), One);
        let step = wrong_step(&grade);
        assert!(step.number == number && step.misstep == misstep, "{text}: {grade}");
    }
}
