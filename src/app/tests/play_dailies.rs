//! The three puzzles of a day, and the calendar.

use egui_kittest::kittest::NodeT;

use super::{App, FRIDAY, TODAY};

fn code(app: &App) -> String {
    app.state().tabs.play.game().id().unwrap().code()
}

#[test]
fn each_daily_keeps_its_own_game_and_any_one_counts_for_the_day() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.go_to_dailies();
    app.click(&format!("{}, empty", app.missing_queens()[0]));
    let easy = app.queens();
    app.click("Medium 11×11: Play");
    assert_eq!(code(&app), "Q11M-20261225");
    app.finish_puzzle();
    app.expect("Streak: 1 day");
    drop(app);

    let mut app = App::in_folder(folder.path());
    app.expect("Medium 11×11: solved in 0:");
    app.expect("Friday 25 December, solved");
    app.click("Easy 10×10: Continue");
    assert_eq!(app.queens(), easy);
}

#[test]
fn the_calendar_opens_past_days_which_mend_the_streak_and_no_future_one() {
    TODAY.set(20270101);
    let mut app = App::new();
    app.go_to_dailies();
    app.finish_puzzle();
    for label in ["Saturday 2 January", "Next month"] {
        assert!(app.control(label).accesskit_node().is_disabled(), "{label}");
    }
    app.click("Previous month");
    app.click("Thursday 31 December");
    assert_eq!(code(&app), "Q10E-20261231");
    app.choose(&["Calendar…", "Wednesday 30 December"]);
    app.click("Puzzle");
    app.click("Daily");
    assert_eq!(code(&app), "Q10E-20261230");
    app.choose(&["Calendar…", "Thursday 31 December"]);
    app.finish_puzzle();
    app.expect("2 days in a row");
    app.click("Today");
    assert_eq!(code(&app), "Q10E-20270101");
}

#[test]
fn play_opens_on_todays_puzzle_unless_an_older_one_is_under_way() {
    let mut app = App::on_tab("Play");
    assert_eq!(code(&app), "Q10E-20261225");
    app.finish_puzzle();
    let mut come_back_on = |day| {
        TODAY.set(day);
        app.click("Count");
        app.click("Play");
        app.click(&format!("{}, empty", app.missing_queens()[0]));
        code(&app)
    };
    assert_eq!([FRIDAY + 1, FRIDAY + 2].map(&mut come_back_on), ["Q10E-20261226"; 2]);
}

#[test]
fn the_tab_says_that_todays_puzzles_are_waiting_until_one_is_solved() {
    let news = |app: &App| app.control("Play").accesskit_node().description();
    let mut app = App::new();
    assert_eq!(news(&app).as_deref(), Some("Today's puzzles are waiting"));
    app.click("Play");
    app.finish_puzzle();
    assert_eq!(news(&app), None);
    TODAY.set(FRIDAY + 1);
    app.settle();
    assert!(news(&app).is_some());
}
