use egui::Key;

use super::{App, settle};
use crate::app::platform::jobs::Workers;
use crate::app::state::State;
use crate::app::state::command::Command as AppCommand;
use crate::app::tabs::Common;
use crate::app::tabs::solutions::Command;
use crate::backtrack::{Direction, Solutions};
use crate::board::{Board, Notation, Solution};

#[test]
fn next_goes_through_all_92_in_order_and_wraps() {
    let mut app = App::new();
    for (number, solution) in (1..).zip(Solutions::new(&Board::new(8).unwrap()).unwrap()) {
        app.expect(&format!("Solution {number} of 92"));
        let squares: Vec<String> = solution.queens().map(|queen| Notation::Chess.square(queen, 8)).collect();
        assert_eq!(app.queens(), squares.join(" "));
        app.click("Next");
    }
    app.expect("Solution 1 of 92");
    app.click("Previous");
    app.expect("Solution 92 of 92");
}

#[test]
fn keys_work_from_launch() {
    let mut app = App::new();
    for (key, number) in [(Key::ArrowRight, 2), (Key::End, 92), (Key::ArrowLeft, 91), (Key::Home, 1)] {
        app.press(key);
        app.expect(&format!("Solution {number} of 92"));
    }
}

#[test]
fn a_typed_number_or_a_row_of_the_list_is_shown() {
    let mut app = App::new();
    app.click("Row of solution 3");
    app.expect("Solution 3 of 92");
    app.enter("Solution number", "37");
    app.expect("Solution 37 of 92");
    for wrong in ["93", "0", "many"] {
        app.enter("Solution number", wrong);
        app.expect("The solutions are numbered from 1 to 92.");
        app.expect("Solution 37 of 92");
        app.click("Dismiss");
    }
}

#[test]
fn tiny_boards_say_what_they_have() {
    let mut app = App::new();
    for (size, words) in [("1", "Solution 1 of 1"), ("2", "No solution exists on 2×2"), ("3", "exists on 3×3")] {
        app.enter("Board size", size);
        app.expect(words);
    }
    app.enter("Board size", "33");
    app.expect("The size here is from 1 to 32.");
}

#[test]
fn a_pin_filters_only_while_the_filter_is_open() {
    let mut app = App::new();
    app.click("b8, empty");
    app.expect("Solution 1 of 92");
    app.click("Filter");
    app.click("a8, queen");
    app.expect("a8, queen, pinned");
    app.click("Last");
    app.expect("Solution 4 of 92 · match 4 of 4");
    app.click("Show all");
    app.click("Next");
    app.expect("Solution 5 of 92");
    app.click("Heat map");
    app.expect("a8, empty, in 4 solutions");
}

#[test]
fn families_lead_to_their_members() {
    let mut app = App::new();
    app.click("Families");
    app.expect("a family of 8");
    app.click("Mirrored: solution 92");
    app.expect("Solution 92 of 92");
    app.paste("3 5 2 8 1 7 4 6");
    app.expect("a family of 4");
    app.click("Distinct only");
    app.expect("match 10 of 12");
}

#[test]
fn a_large_board_is_numbered_without_being_listed() {
    let mut app = App::new();
    app.enter("Board size", "14");
    app.enter("Solution number", "200,000");
    app.click("Previous");
    app.expect("Solution 199,999 of 365,596");
    let expected = Solutions::new(&Board::new(14).unwrap()).unwrap().nth(199_998);
    assert_eq!(app.state().tabs.solutions.shown(), expected);
}

#[test]
fn next_works_before_the_total_is_known_and_counting_can_be_cancelled() {
    let mut app = App::new();
    app.enter("Board size", "24");
    app.control("Count the solutions").click();
    app.wait_until(|app| app.shows("Counting…"));
    app.harness.key_press(Key::ArrowRight);
    app.wait_until(|app| app.shows("Solution 2"));
    app.click("Cancel");
    app.expect("Count the solutions");
}

#[test]
fn any_commands_at_any_moment_leave_a_match_under_its_own_number() {
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut state = State::new(None, &Workers::new(|| {}));
        let size = random.u32(4..=12);
        let all: Vec<Solution> = Solutions::new(&Board::new(size).unwrap()).unwrap().collect();
        state.apply(AppCommand::Common(Common::Resize(size)));
        for _ in 0..25 {
            let direction = if random.bool() { Direction::Forward } else { Direction::Backward };
            let index = random.usize(..all.len());
            state.apply(AppCommand::from(match random.u32(..10) {
                0 => Command::End(direction),
                1 => Command::Number(index as u128 + 1),
                2 => Command::Position(random.u128(1..=state.tabs.solutions.statistics.matches.unwrap_or(1).max(1))),
                3 => Command::Show(all[index]),
                4 => Command::TogglePin((random.u32(..size), random.u32(..size)).into()),
                5 => Command::ToggleDistinct,
                6 => Command::ShowAll,
                _ => Command::Step(direction),
            }));
            state.poll(Default::default());
            // Half the commands come while the last is still at work.
            if random.bool() {
                continue;
            }
            settle(&mut state);
            let tab = &state.tabs.solutions;
            let matches = all.iter().filter(|solution| tab.query().admits(solution)).count();
            assert_eq!(tab.statistics.matches, Some(matches as u128), "seed {seed}");
            assert_eq!(tab.shown().is_some_and(|shown| tab.query().admits(&shown)), matches > 0, "seed {seed}");
            assert_eq!(tab.number().map(|number| all[number as usize - 1]), tab.shown(), "seed {seed}");
        }
    }
}
