use egui::{Key, Modifiers};

use super::App;
use crate::app::tabs::learn::Command;
use crate::backtrack::{Direction, Solutions};
use crate::board::Board;
use crate::trace::Step;

#[test]
fn the_teachers_example_is_three_clicks_away() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "8");
    for square in ["(0, 1), empty", "(1, 3), empty", "(2, 2), empty, attacked"] {
        app.click(square);
    }
    app.expect("(2, 2) is on a diagonal with the queen on (1, 3)");
    app.expect("Current line: continue; // reject");
}

#[test]
fn steps_go_both_ways_and_are_explained() {
    let mut app = App::on_tab("Learn");
    app.expect("The search begins in row 0");
    app.click("Step");
    app.expect("(0, 0) is safe, so a queen goes there");
    app.press(Key::PageDown);
    app.expect("(1, 0) is in the same column as the queen on (0, 0).");
    app.click("Next backtrack");
    app.expect("Row 2 has nothing left to try, so the queen on (1, 2) comes off.");
    app.click("Next solution");
    app.expect("26 squares tried");
    assert_eq!(app.queens(), "(0, 1) (1, 3) (2, 0) (3, 2)");
    app.press(Key::PageUp);
    app.expect("so the last queen goes there");
    app.click("Restart the search");
    app.expect("0 squares tried");
}

#[test]
fn all_three_versions_step_to_the_solutions_of_backtrack() {
    let expected: Vec<Vec<u8>> =
        Solutions::new(&Board::new(6).unwrap()).unwrap().map(|solution| solution.columns().to_vec()).collect();
    for (version, has_rejections) in [("Scan", true), ("Arrays", true), ("Bitmasks", false)] {
        let mut app = App::on_tab("Learn");
        app.enter("Board size", "6");
        app.click(version);
        let state = &mut app.window().state;
        let mut found = Vec::new();
        let mut has_rejected = false;
        while !state.tabs.learn.trace.is_finished() {
            state.apply(Command::Step(Direction::Forward).into());
            let trace = &state.tabs.learn.trace;
            match trace.last_step().unwrap() {
                Step::Solution(_) => found.push(trace.queens().to_vec()),
                step => has_rejected |= matches!(step, Step::Reject(_)),
            }
        }
        assert_eq!((&found, has_rejected), (&expected, has_rejections), "{version}");
    }
}

#[test]
fn switching_the_version_keeps_the_position_and_the_code_can_be_copied() {
    let mut app = App::on_tab("Learn");
    app.click("Step");
    for (version, words) in [("Arrays", "cols[0] is true"), ("Bitmasks", "bit 1 of diag is 1")] {
        app.click(version);
        app.expect(words);
        assert_eq!(app.queens(), "(0, 0)");
    }
    app.click("Python");
    app.click("Copy");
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
    app.wait_until(|app| app.shows("3 squares tried"));
    app.press(Key::ArrowRight);
    let paused = app.state().tabs.learn.trace.counters();
    app.harness.run_steps(10);
    assert_eq!(app.state().tabs.learn.trace.counters(), paused);
}

#[test]
fn any_solution_can_be_shown_in_learn() {
    let mut app = App::new();
    app.enter("Solution number", "37");
    app.choose(&["Go", "Show in Learn"]);
    app.expect("this is solution 37.");
    app.press_with(Modifiers::SHIFT, Key::S);
    app.expect("this is solution 36.");
    app.click("What the search costs");
    app.expect("16,777,216");
    app.expect("15,720");
}
