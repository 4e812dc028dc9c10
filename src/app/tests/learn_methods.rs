use egui::{Key, Modifiers};

use super::App;
use crate::app::tabs::TabName;

fn on_method(method: &str) -> App {
    let mut app = App::on_tab("Learn");
    app.choose(&["Method", method]);
    app
}

fn size(app: &App) -> u32 {
    app.state().size().unwrap().value
}

#[test]
fn forward_checking_strikes_out_and_names_a_wipe_out() {
    let mut app = on_method("Forward checking");
    app.click("Step");
    app.expect("A queen goes on (0, 0) and strikes out 6 squares. The next call takes row 1, with 2 squares left.");
    app.click("Step");
    app.expect("(2, 1), empty, struck out");
    app.expect("(2, 0), empty, attacked");
    app.click("Step");
    app.expect("Row 2 has no square left");
    app.expect("Current line: if (!wipedOut(rest))");
    app.click("Tree");
    app.expect("Tree of the search");
}

#[test]
fn fewest_squares_first_says_why_a_row_is_next() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "8");
    app.press(Key::Num3);
    for _ in 0..3 {
        app.click("Step");
    }
    app.expect("The next call takes row 5, which has the fewest left: 1.");
    app.expect("Current line: var rest = strike(free, row, col);");
    app.expect("Current line: int next = fewestSquares(rest);");
    app.expect("next = 5");
    app.expect("(5, 3), empty, 1 left in the row");
}

#[test]
fn the_textbooks_example_is_one_click_away() {
    let mut app = on_method("Hill climbing");
    app.click("Textbook example");
    app.expect("The queens make 17 attacking pairs.");
    assert_eq!(app.texts().iter().filter(|text| text.ends_with("empty, scores 12, best")).count(), 8);
    assert_eq!(app.texts().iter().filter(|text| text.contains("empty, scores")).count(), 56);
    app.click("Step");
    app.expect("which leaves 12 attacking pairs. The next");
    app.click("Plot");
    app.expect("Plot of the attacking pairs: 12 after 1 move");
}

#[test]
fn a_climb_that_is_stuck_goes_on_from_there_with_sideways_moves_or_restarts() {
    let mut app = on_method("Hill climbing");
    app.press(Key::S);
    app.expect("the climb is stuck");
    let stuck = app.queens();
    app.click("Restarts");
    assert_eq!(app.queens(), stuck);
    app.click("Step");
    app.expect("The climb starts again from a random board");
    app.click("Sideways moves");
    app.press(Key::S);
    app.expect("this is a solution");
}

#[test]
fn a_thousand_runs_give_the_textbooks_shares() {
    let mut app = on_method("Hill climbing");
    app.click("Runs");
    app.click("Run 1,000 times");
    app.click("Sideways moves");
    app.click("Run 1,000 times");
    app.expect("941 of 1,000 runs solved, in ");
    let share = |row: &str| -> f64 {
        let texts = app.texts();
        let cells = texts.iter().find_map(|text| text.strip_prefix(row)).unwrap();
        cells.split('%').next().unwrap().parse().unwrap()
    };
    assert!((11.0..17.0).contains(&share("Hill climbing: ")));
    assert!((91.5..96.5).contains(&share("With sideways: ")));
}

#[test]
fn min_conflicts_shows_the_row_of_the_picked_queen_before_she_moves() {
    let mut app = on_method("Min-conflicts");
    let start = app.queens();
    app.click("Step");
    app.expect("is picked at random");
    app.expect(", queen, picked, scores");
    assert_eq!(app.texts().iter().filter(|text| text.contains("scores")).count(), 8);
    assert_eq!(app.queens(), start);
    app.click("Step");
    app.expect("The board now has");
}

#[test]
fn local_search_keeps_a_size_of_its_own_and_every_method_its_place() {
    let mut app = App::on_tab("Learn");
    app.press(Key::S);
    app.press(Key::Num5);
    app.enter("Board size", "20");
    app.press(Key::Num4);
    assert_eq!(size(&app), 8);
    app.enter("Board size", "17");
    app.expect("from 1 to 16");
    app.press(Key::Num5);
    assert_eq!((size(&app), app.state().size().unwrap().max), (20, 64));
    app.press(Key::Num1);
    assert_eq!(size(&app), 4);
    app.expect("this is solution 1.");
    for key in [Key::Plus, Key::Num4, Key::Num2] {
        app.press(key);
    }
    assert_eq!(size(&app), 5);
}

#[test]
fn local_search_starts_from_a_seed_a_click_or_a_pasted_board() {
    let mut app = on_method("Hill climbing");
    app.enter("Seed", "5");
    let of_seed = app.queens();
    app.paste("Q . . .\nQ . . .\nQ . . .\nQ . . .");
    app.expect("Opened the pasted text in Learn");
    app.expect("The queens make 6 attacking pairs.");
    app.click("(0, 1), empty, scores 4");
    assert_eq!(app.queens(), "(0, 1) (1, 0) (2, 0) (3, 0)");
    app.press_with(Modifiers::COMMAND, Key::Z);
    app.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.queens(), of_seed);

    app.enter("Seed", "many");
    app.expect("A seed is a whole number from 0 to 999,999.");
    app.paste("Q . . .\n. . . .\n. Q . .\n. . . .");
    app.expect("in Play, since local search needs one queen in each row");
    assert_eq!(app.state().tabs.front(), TabName::Play);
}

#[test]
fn the_method_and_its_place_survive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.click("Learn");
    for key in [Key::Num2, Key::S, Key::E, Key::ArrowRight] {
        app.press(key);
    }
    let queens = app.queens();
    drop(app);
    let mut app = App::in_folder(folder.path());
    app.expect("which leaves 12 attacking pairs");
    assert_eq!(app.queens(), queens);
    app.press(Key::Num2);
    app.expect("this is solution 1.");
}
