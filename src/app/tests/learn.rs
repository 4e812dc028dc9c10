use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;

use super::App;
use crate::app::tabs::Tab;
use crate::app::tabs::learn::Command;
use crate::backtrack::{Direction, Solutions};
use crate::board::Board;
use crate::methods::Event;

#[test]
fn the_teachers_example_is_three_clicks_away() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "8");
    for square in ["(0, 1), empty", "(1, 3), empty", "(2, 2), empty, attacked"] {
        app.click(square);
    }
    app.expect("(2, 2) is on a diagonal with the queen on (1, 3)");
    app.expect("Current line: continue; // reject");
    app.expect("Current line: if (gap == 0 || gap == row - r) True: gap == row - r");
    app.click("Arrays");
    app.expect("(2, 2) is on an anti-diagonal with the queen on (1, 3), so anti[4] is true.");
    app.expect("Current line: if (cols[c] || diag[d] || anti[a]) True: anti[a]");
    for cell in ["cols[2] is false", "diag[7] is false", "anti[4] is true"] {
        app.control(cell);
    }
}

#[test]
fn steps_go_both_ways_and_are_explained() {
    let mut app = App::on_tab("Learn");
    app.expect("The search begins in row 0");
    app.click("Step");
    app.expect("(0, 0) is safe, so a queen goes there");
    app.press(Key::PageDown);
    app.expect("(1, 0) is in the same column as the queen on (0, 0).");
    app.choose(&["Skip to", "Next backtrack"]);
    app.expect("With the queen on (1, 2), row 2 had no safe square, so she comes off.");
    app.choose(&["Skip to", "Next solution"]);
    app.expect("Step 31 · 1 solution so far");
    assert_eq!(app.queens(), "(0, 1) (1, 3) (2, 0) (3, 2)");
    app.press(Key::PageUp);
    app.expect("so the last queen goes there");
    app.click("Restart the search");
    app.expect("Step 0");
}

#[test]
fn all_three_versions_step_to_the_solutions_of_backtrack() {
    let expected: Vec<Board> =
        Solutions::new(&Board::new(6).unwrap()).unwrap().map(|solution| solution.to_board()).collect();
    for (version, has_rejections) in [("Scan", true), ("Arrays", true), ("Bitmasks", false)] {
        let mut app = App::on_tab("Learn");
        app.enter("Board size", "6");
        app.click(version);
        let state = &mut app.window().state;
        let mut found = Vec::new();
        let mut has_rejected = false;
        while !state.tabs.learn.lesson().is_over() {
            state.apply(Command::Step(Direction::Forward).into());
            let lesson = state.tabs.learn.lesson();
            match lesson.event().unwrap() {
                Event::Solution(_) => found.push(lesson.board()),
                event => has_rejected |= matches!(event, Event::Reject(_)),
            }
        }
        assert_eq!((&found, has_rejected), (&expected, has_rejections), "{version}");
    }
}

#[test]
fn switching_the_version_keeps_the_position_and_the_code_can_be_copied() {
    let mut app = App::on_tab("Learn");
    app.click("Step");
    for (version, words) in [("Arrays", "cols[0] is true"), ("Bitmasks", "diag | bit is 1000; << 1 is 0100")] {
        app.click(version);
        app.expect(words);
        assert_eq!(app.queens(), "(0, 0)");
    }
    app.choose(&["Language", "Python"]);
    app.click("Copy the code");
    assert!(app.clipboard.starts_with("N = 4\n"), "{}", app.clipboard);
}

#[test]
fn tiny_boards_end_with_a_clear_sentence() {
    let mut app = App::on_tab("Learn");
    for (size, ending) in [("1", "1×1 has 1 solution."), ("2", "2×2 has no solution."), ("3", "3×3 has no solution.")]
    {
        app.enter("Board size", size);
        app.press(Key::Space);
        app.wait_until(|app| app.shows("the search is over"));
        app.expect(ending);
    }
}

#[test]
fn a_step_pauses_playback() {
    let mut app = App::on_tab("Learn");
    app.press(Key::Space);
    app.wait_until(|app| app.shows("Step 3"));
    let is_said_to_play = |app: &App| app.control("Play or pause").accesskit_node().toggled() == Some(true.into());
    assert!(is_said_to_play(&app));
    app.choose(&["Speed", "1 step/s"]);
    assert_eq!(app.state().tabs.learn.stored().speed, 0);
    app.press(Key::ArrowRight);
    assert!(!is_said_to_play(&app));
    let paused = app.state().tabs.learn.lesson().steps();
    app.harness.run_steps(10);
    assert_eq!(app.state().tabs.learn.lesson().steps(), paused);
}

#[test]
fn any_solution_can_be_shown_in_learn() {
    let mut app = App::new();
    app.enter("Solution number", "37");
    app.choose(&["Go", "Show in Learn"]);
    app.expect("this is solution 37.");
    app.press_with(Modifiers::SHIFT, Key::S);
    app.expect("this is solution 36.");
}

#[test]
fn a_placement_is_choose_and_explore_and_lights_both_lines() {
    let mut app = App::on_tab("Learn");
    app.expect("queens = []");
    app.click("Step");
    for words in ["Choose and explore", "Current line: queens.push(col);", "Current line: found += solve(row + 1);"] {
        app.expect(words);
    }
    app.expect("found = 0");
    app.expect("Call stack: solve(0) calls solve(1)");
    app.click("Step");
    app.expect("Call stack: solve(0) › (1)");
    app.expect("row = 1, changed");
    app.click("Step");
    app.expect("col = 1, changed");
    assert!(app.shows("row = 1") && app.lacks("row = 1, changed"));
    assert!(app.shows("Reject") && app.lacks("Choose and explore"));
    app.choose(&["Skip to", "Next solution"]);
    app.expect("Call stack: solve(0) › (1) › (2) › (3) › (4)");
}

#[test]
fn each_version_blames_the_queen_at_which_its_code_stops() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "8");
    app.click("Arrays");
    for key in [Key::S, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft] {
        app.press(key);
    }
    app.expect("(7, 1) is in the same column as the queen on (6, 1), so cols[1] is true.");
    app.click("Scan");
    app.expect("(7, 1) is on a diagonal with the queen on (3, 5).");
}

#[test]
fn the_costs_are_all_in_queens_placed() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "8");
    app.click("Cost");
    for row in ["; 19,173,960", "; 109,600", "Backtracking: 113; 2,056", "checking: 88; 1,724", "first: 75; 1,360"] {
        app.expect(row);
    }
    app.expect("Scan and Arrays try 15,720 squares");
}

#[test]
fn undo_brings_back_the_place_that_a_stray_resize_lost() {
    let mut app = App::on_tab("Learn");
    app.press(Key::S);
    app.press(Key::Plus);
    app.press(Key::Plus);
    app.expect("The search starts again on 6×6.");
    app.press_with(Modifiers::COMMAND, Key::Z);
    app.expect("this is solution 1.");
    assert_eq!(app.queens(), "(0, 1) (1, 3) (2, 0) (3, 2)");
    app.press_with(Modifiers::COMMAND, Key::Y);
    assert_eq!(app.state().size().unwrap().value, 6);
}

#[test]
fn no_control_moves_while_the_search_steps_or_a_panel_opens() {
    let mut app = App::on_tab("Learn");
    let controls = ["Board", "Back", "Restart the search", "Method", "Present", "Code", "Cost"];
    let places = |app: &App| controls.map(|label| app.control(label).rect());
    let at_first = places(&app);
    for _ in 0..12 {
        app.press(Key::ArrowRight);
        assert_eq!(places(&app), at_first);
    }
    for switch in ["Cost", "Code", "Tree", "Code"] {
        app.click(switch);
        assert_eq!(places(&app), at_first);
    }
}

#[test]
fn the_side_has_one_panel_unless_there_is_room_for_the_tree_under_the_code() {
    let mut app = App::on_tab("Learn");
    app.expect("Depth-first search");
    app.click("Tree");
    assert!(app.shows("Tree of the search") && !app.shows("static int solve"));
    app.click("Code");
    assert!(app.shows("static int solve") && app.lacks("Tree of the search"));
    app.harness.set_size(egui::vec2(1920.0, 1080.0));
    app.settle();
    assert!(app.shows("static int solve") && app.shows("Tree of the search"));
}
