use std::collections::BTreeMap;

use egui::{Key, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{App, settle};
use crate::app::platform::jobs::Workers;
use crate::app::state::State;
use crate::app::state::command::Command as AppCommand;
use crate::app::tabs::Common;
use crate::app::tabs::solutions::Command;
use crate::backtrack::{Direction, Solutions};
use crate::board::{Board, Notation, Solution};

const FOLD: &str = "Pins, heat map and family";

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
fn the_first_screen_says_what_it_shows() {
    let app = App::new();
    for words in
        ["Eight queens", "There are 92 ways.", "Each row’s column", "No turned or mirrored", "after a half turn"]
    {
        app.expect(words);
    }
}

#[test]
fn a_click_pins_only_in_pin_mode() {
    let mut app = App::new();
    app.click(FOLD);
    app.click("b8, empty");
    app.expect("Solution 1 of 92");
    app.click("Pin mode");
    app.click(FOLD);
    app.expect("Click a square to pin a queen");
    app.press(Key::Escape);
    app.click("b8, empty");
    assert!(app.lacks("Click a square") && app.shows("Solution 1 of 92"));

    app.press(Key::P);
    app.click("a8, queen");
    app.expect("a8, queen, pinned");
    app.click("Last");
    app.expect("Solution 4 of 92 · match 4 of 4");
    app.click("Show all");
    app.click("Next");
    app.expect("Solution 5 of 92");
    app.click(FOLD);
    app.click("Heat map");
    app.expect("a8, empty, in 4 solutions");
}

#[test]
fn families_lead_to_their_members() {
    let mut app = App::new();
    app.click(FOLD);
    app.expect("Its 8 turned and mirrored forms");
    app.click("Mirrored: solution 92");
    app.expect("Solution 92 of 92");
    app.paste("3 5 2 8 1 7 4 6");
    app.expect("Its 4 turned and mirrored forms");
    app.expect("Family 10");
    app.click("Distinct");
    app.expect("match 10 of 12");
}

#[test]
fn distinct_only_goes_to_the_familys_own_member() {
    let mut app = App::new();
    app.enter("Solution number", "91");
    app.press(Key::D);
    app.expect("Solution 2 of 92 · match 2 of 12");
}

#[test]
fn symmetric_only_lists_what_a_half_turn_keeps_and_marks_the_quarter_turns() {
    let mut app = App::new();
    app.enter("Board size", "12");
    app.click("Symmetric");
    let mut marked = 0;
    for position in 1..=80 {
        app.expect(&format!("of 14,200 · match {position} of 80"));
        let shown = app.state().tabs.solutions.shown().unwrap();
        assert!(shown.family().len() <= 4);
        let is_marked = app.shows("of 80 · unchanged by a quarter turn");
        assert_eq!(is_marked, shown.family().len() == 2);
        marked += usize::from(is_marked);
        app.press(Key::ArrowRight);
    }
    assert_eq!(marked, 8);
    app.press(Key::D);
    app.expect("match 1 of 22");
}

#[test]
fn random_chooses_evenly_among_those_listed() {
    fastrand::seed(1);
    let mut state = State::new(None, &Workers::new(|| {}));
    state.apply(Command::ToggleDistinct.into());
    settle(&mut state);
    let mut visits = BTreeMap::new();
    for _ in 0..2400 {
        let before = state.tabs.solutions.shown();
        state.apply(Command::Random.into());
        state.poll(Default::default());
        settle(&mut state);
        let shown = state.tabs.solutions.shown().unwrap();
        assert!(shown.is_distinct() && Some(shown) != before);
        *visits.entry(shown).or_insert(0) += 1;
    }
    assert_eq!(visits.len(), 12);
    assert!(visits.values().all(|count| (150..250).contains(count)), "{visits:?}");
}

#[test]
fn pointing_at_a_relative_draws_the_way_there() {
    let dashes = |app: &App| {
        let is_dash = |shape: &egui::Shape| matches!(shape, egui::Shape::LineSegment { points: [from, to], stroke } if from.x == to.x && stroke.width > 3.0);
        app.harness.output().shapes.iter().filter(|clipped| is_dash(&clipped.shape)).count()
    };
    let mut app = App::new();
    app.click(FOLD);
    assert_eq!(dashes(&app), 0);
    app.control("Mirrored: solution 92").focus();
    app.settle();
    assert!(dashes(&app) >= 12);
    app.control("Next").focus();
    app.settle();
    assert_eq!(dashes(&app), 0);
}

#[test]
fn pins_that_attack_each_other_are_named_beside_the_board() {
    let mut app = App::new();
    app.press(Key::P);
    app.click("c5, empty");
    app.click("d4, empty");
    let message = app.harness.get_all_by_label("c5 and d4 attack each other").map(|node| node.rect());
    let board = app.control("Board").rect();
    assert!(message.filter(|rect| rect.area() > 0.0).map(|rect| rect.left() > board.right()).eq([true]));
}

#[test]
fn the_list_follows_the_labels_and_takes_the_keyboard() {
    let mut app = App::new();
    app.expect("1  5  8  6  3  7  2  4");
    app.choose(&["View", "Labels from 0"]);
    app.expect("0  4  7  5  2  6  1  3");
    let has_focus = |app: &App| app.control("List of solutions").accesskit_node().is_focused();
    for _ in 0..40 {
        if !has_focus(&app) {
            app.press(Key::Tab);
        }
    }
    assert!(has_focus(&app));
    app.press(Key::ArrowDown);
    app.press(Key::ArrowDown);
    app.press(Key::ArrowUp);
    app.expect("Solution 2 of 92");
}

#[test]
fn neither_the_board_nor_a_control_moves_whatever_is_shown() {
    let controls = ["First", "Previous", "Next", "Last", "Random", "Export…", "Distinct", FOLD];
    for size in [vec2(1100.0, 760.0), vec2(640.0, 480.0)] {
        let mut app = App::new();
        app.harness.set_size(size);
        app.settle();
        let places = |app: &App| -> [Rect; 8] { controls.map(|name| app.control(name).rect()) };
        let at_first = places(&app);
        let board = app.control("Board").rect();
        app.click(FOLD);
        for key in [Key::P, Key::D, Key::S, Key::H, Key::A, Key::End] {
            app.press(key);
            assert_eq!((places(&app), app.control("Board").rect()), (at_first, board), "{key:?} at {size}");
        }
        for key in [Key::G, Key::F, Key::G] {
            app.press(key);
            assert_eq!(places(&app), at_first, "{key:?} at {size}");
        }
    }
}

#[test]
fn the_controls_are_flush_with_the_board() {
    let mut app = App::new();
    for _ in 8..13 {
        let [first, last, board] = ["First", "Last", "Board"].map(|name| app.control(name).rect());
        assert_eq!((first.left(), last.right()), (board.left(), board.right()));
        app.press(Key::Plus);
    }
}

#[test]
fn the_smallest_window_has_room_for_some_of_the_list() {
    let mut app = App::new();
    app.harness.set_size(vec2(640.0, 480.0));
    app.settle();
    let list = app.control("List of solutions").rect();
    assert!(list.contains_rect(app.control("Row of solution 3").rect()), "{list}");
    assert!(list.bottom() < app.control("Random").rect().top());
    assert!(app.harness.get_by_label("1  5  8  6  3  7  2  4").rect().height() < 20.0);
}

#[test]
fn the_list_scrolls_to_any_solution_and_follows_the_next_step_back() {
    let mut app = App::new();
    app.enter("Board size", "13");
    app.click_at(app.control("Scroll bar").rect().center());
    app.settle();
    app.expect("Row of solution 36,856");
    app.press(Key::ArrowRight);
    assert!(app.shows("Solution 2 of 73,712") && app.shows("Row of solution 2") && app.lacks("Row of solution 36,856"));
}

#[test]
fn a_long_count_says_how_long_and_gives_the_published_total() {
    let mut app = App::new();
    app.enter("Board size", "24");
    app.wait_until(|app| app.shows("on this machine"));
    app.expect("The published total is 227,514,171,973,736 (OEIS). Counting takes about");
    app.enter("Solution number", "999,999,999,999,999");
    app.expect("numbered from 1 to 227,514,171,973,736");
    app.control("Count the solutions").click();
    app.wait_until(|app| app.shows("Counting…"));
    assert!(app.shows("The published total is") && app.lacks("Count the solutions"));
}

#[test]
fn only_a_board_with_a_fault_comes_with_the_offer_of_a_check() {
    let mut app = App::new();
    app.paste("1 2 3 4");
    app.expect("Show it in Check");
    app.paste("2 4 1 3");
    assert!(app.shows("Opened the pasted text in Solutions") && app.lacks("Show it in Check"));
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
            state.apply(AppCommand::from(match random.u32(..15) {
                0 => Command::End(direction),
                1 => Command::Number(index as u128 + 1),
                2 => Command::See(index as i128..index as i128 + 8),
                3 => Command::Show(all[index]),
                4 => Command::TogglePin((random.u32(..size), random.u32(..size)).into()),
                5 => Command::ToggleDistinct,
                6 => Command::ShowAll,
                7 => Command::ToggleSymmetric,
                8 => Command::Random,
                9 => Command::ToggleGallery,
                10 => Command::ToggleGrouping,
                11 => Command::Open(Some(all[index])),
                _ => Command::Step(direction),
            }));
            state.poll(Default::default());
            // Half the commands come while the last is still at work.
            if random.bool() {
                continue;
            }
            settle(&mut state);
            let tab = &state.tabs.solutions;
            let matches = all.iter().filter(|solution| tab.filter().admits(solution)).count();
            assert_eq!(tab.match_count(), Some(matches as u128), "seed {seed}");
            assert_eq!(tab.shown().is_some_and(|shown| tab.filter().admits(&shown)), matches > 0, "seed {seed}");
            assert_eq!(tab.number().map(|number| all[number as usize - 1]), tab.shown(), "seed {seed}");
        }
    }
}

#[test]
fn a_heat_map_that_is_switched_off_stops() {
    let mut state = State::new(None, &Workers::new(|| {}));
    state.apply(AppCommand::Common(Common::Resize(16)));
    settle(&mut state);
    state.apply(Command::ToggleHeat.into());
    state.poll(Default::default());
    assert!(state.activity().is_some());
    state.apply(Command::ToggleHeat.into());
    assert!(state.activity().is_none());
}

#[test]
fn next_takes_up_a_first_search_that_was_cancelled() {
    let mut app = App::new();
    for command in [AppCommand::Common(Common::Resize(9)), AppCommand::Cancel] {
        app.window().state.apply(command);
    }
    app.settle();
    app.expect("The search for a first solution was cancelled.");
    app.click("Next");
    assert!(app.shows("Solution 1") && app.lacks("cancelled"));
}
