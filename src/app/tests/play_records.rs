//! Play's clock, best times and streak.

use std::time::Duration;

use egui::{Event, Key, Modifiers, RawInput, ViewportId, ViewportInfo};

use super::{App, FRIDAY, TODAY, sample};
use crate::app::platform::data_dir::DataDir;
use crate::app::state::command::Command;

const EASY: &str = "Q6E-1";

impl App {
    pub(super) fn finish_puzzle(&mut self) {
        for queen in self.missing_queens() {
            self.click(&format!("{queen}, empty"));
        }
    }

    /// The harness's time passes with its frames alone, a quarter of a second each.
    fn pass_seconds(&mut self, seconds: usize) {
        self.harness.run_steps(4 * seconds);
    }

    pub(super) fn go_to_dailies(&mut self) {
        self.click("Play");
        self.click("Daily");
    }

    fn clock(&self) -> Duration {
        self.state().tabs.play.attempt().unwrap().time
    }

    fn shows_clock(&self) -> bool {
        self.texts().iter().any(|text| text.contains(':') && text.split(':').all(|part| part.parse::<u32>().is_ok()))
    }
}

#[test]
fn a_first_attempt_without_help_sets_a_best_time_that_only_a_quicker_one_beats() {
    let mut app = App::with_puzzle(EASY);
    app.finish_puzzle();
    app.expect("No hints. Your best easy 6×6.");
    let time = app.clock();
    let best = format!("0:{:02}", time.as_secs());

    app.paste("Q6E-2");
    app.click("Best times…");
    assert!(app.texts().windows(2).any(|pair| pair == ["6×6", &best]));
    app.click("Close");
    app.pass_seconds(time.as_secs() as usize + 1);
    app.finish_puzzle();
    app.expect(&format!("No hints. Your best is {best}."));
    app.click("Next puzzle");
    assert!(app.shows("Easy 6×6") && app.lacks("Solved"));
}

#[test]
fn a_won_puzzle_has_no_marks_and_takes_no_move() {
    let mut app = App::with_puzzle(EASY);
    let own = app.missing_queens().remove(0);
    app.control(&format!("{own}, empty")).click_secondary();
    app.settle();
    app.click(&format!("{own}, empty, crossed out"));
    app.finish_puzzle();
    let won = app.state().tabs.play.game().clone();
    assert_eq!(app.drawn(|_| true), []);
    let empty = app.texts().into_iter().find(|text| text.ends_with(", empty")).unwrap();
    for square in [format!("{own}, queen"), empty] {
        app.click(&square);
        app.press(Key::X);
    }
    app.press_with(Modifiers::COMMAND, Key::Z);
    assert!(*app.state().tabs.play.game() == won && app.shows("Solved"));
}

#[test]
fn a_copied_result_names_no_square_and_opens_the_same_daily() {
    let mut app = App::new();
    app.go_to_dailies();
    app.click("Hard 9×9: Play");
    let start = app.state().tabs.play.game().clone();
    app.ask_for_hint();
    app.finish_puzzle();
    app.click("Copy result");
    let [time, code] = [format!("0:{:02}", app.clock().as_secs()), start.id().unwrap().code()];
    assert_eq!(app.clipboard, format!("Queens daily, 25 Dec 2026: hard 9×9 solved in {time}, with 1 hint. {code}"));
    let mut other = App::new();
    other.paste(&app.clipboard);
    assert_eq!(*other.state().tabs.play.game(), start);
}

#[test]
fn help_says_that_it_rules_out_a_best_time_before_it_acts() {
    for key in [Key::H, Key::C] {
        let mut app = App::with_puzzle(EASY);
        let declines: [fn(&mut App); 2] = [|app| app.click("Not now"), |app| app.press(Key::Escape)];
        for decline in declines {
            app.press(key);
            app.expect("rules out a best time");
            decline(&mut app);
            assert!(app.lacks("rules out a best time"));
        }
        app.press(key);
        app.finish_puzzle();
        app.expect("Your best easy 6×6");
    }
}

#[test]
fn help_of_any_kind_rules_out_a_best_time_through_undo_restart_and_reopening() {
    for (key, how) in [(Key::H, "With 1 hint."), (Key::C, "With a check.")] {
        let mut app = App::with_puzzle(EASY);
        app.click(&format!("{}, empty", app.missing_queens()[0]));
        app.press(key);
        app.press(key);
        app.choose(&["Game", "Restart"]);
        app.paste("Q6E-2");
        app.paste(EASY);
        app.finish_puzzle();
        app.expect(&format!("{how} No best time yet."));
        app.choose(&["Game", "Restart"]);
        app.finish_puzzle();
        app.expect("Not a first attempt. No best time yet.");
    }
}

#[test]
fn revealing_a_puzzle_is_asked_first_and_outlives_undo_and_a_restart() {
    for spoiler in ["Solve", "Browse completions"] {
        let folder = tempfile::tempdir().unwrap();
        let mut app = App::in_folder(folder.path());
        app.go_to_dailies();
        let given = app.queens();
        app.choose(&["Game", spoiler]);
        app.expect("Reveal the solution?");
        app.press(Key::Enter);
        assert!(app.queens() == given && app.lacks("Reveal the solution?"));
        assert!(!app.state().tabs.play.attempt().unwrap().is_given_away);

        app.choose(&["Game", spoiler, "Reveal the solution"]);
        assert_eq!(app.queens().split(' ').count(), 10);
        app.click("Play");
        if spoiler == "Solve" {
            app.press_with(Modifiers::COMMAND, Key::Z);
        }
        drop(app);
        let mut app = App::in_folder(folder.path());
        app.expect("The solution was revealed");
        app.finish_puzzle();
        app.expect("Solution revealed");
        app.expect("Easy 10×10: Revealed");
        assert_eq!(app.state().tabs.play.records().streak(FRIDAY.try_into().unwrap()), 0);
    }
}

#[test]
fn the_weekday_puzzle_of_an_earlier_release_grows_the_stored_streak_even_with_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(sample("v2/app/records.ron"), folder.path().join("records.ron")).unwrap();
    let mut app = App::in_folder(folder.path());
    app.go_to_dailies();
    app.expect("2 days in a row");
    app.paste("Q12M-20261225");
    app.ask_for_hint();
    app.finish_puzzle();
    app.expect("3 days in a row");
    app.expect("With 1 hint. Your best is 4:05.");
    drop(app);

    let mut app = App::in_folder(folder.path());
    app.expect("With 1 hint.");
    app.click("Daily");
    app.expect("3 days in a row");
    TODAY.set(FRIDAY + 2);
    app.press_with(Modifiers::COMMAND, Key::D);
    assert!(app.shows("Sunday 27 December") && app.lacks("in a row"));
    app.paste(EASY);
    app.expect("The solution was revealed");
}

#[test]
fn two_windows_have_one_streak_and_one_set_of_times() {
    let main = tempfile::tempdir().unwrap();
    std::fs::copy(sample("v2/app/records.ron"), main.path().join("records.ron")).unwrap();
    let [_first, spare] = [(); 2].map(|()| DataDir::claim(main.path().to_owned()));
    let mut first = App::in_folder(main.path());
    let mut second = App::in_folder(&spare.folder);
    second.go_to_dailies();
    second.expect("2 days in a row");
    second.finish_puzzle();
    second.expect("Your best easy 10×10");
    let best = format!("0:{:02}", second.clock().as_secs());
    drop(second);

    first.go_to_dailies();
    first.expect("3 days in a row");
    drop(first);
    std::fs::remove_file(spare.folder.join("records.ron")).unwrap();
    let mut first = App::in_folder(main.path());
    first.go_to_dailies();
    first.paste("Q10E-20261225");
    first.finish_puzzle();
    first.expect(&format!("Easy 10×10: solved in {best}"));
    first.expect(&format!("Not a first attempt. Your best is {best}."));
}

#[test]
fn help_in_one_window_counts_in_the_other() {
    let main = tempfile::tempdir().unwrap();
    let [_first, spare] = [(); 2].map(|()| DataDir::claim(main.path().to_owned()));
    let [mut first, mut second] = [main.path(), &spare.folder].map(App::in_folder);
    first.paste(EASY);
    first.click("Count");
    second.paste(EASY);
    second.ask_for_hint();
    drop(second);
    first.click("Play");
    first.finish_puzzle();
    first.expect("With 1 hint.");
}

#[test]
fn the_clock_runs_only_while_the_puzzle_is_in_front_and_is_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.paste(EASY);
    let gain = |app: &mut App| {
        let before = app.clock();
        app.pass_seconds(3);
        (app.clock() - before).as_secs_f32().round()
    };
    assert_eq!(gain(&mut app), 3.0);
    app.click("Count");
    assert_eq!(gain(&mut app), 0.0);
    app.click("Play");
    for command in [Command::Help, Command::About] {
        app.window().state.apply(command);
        app.settle();
        assert_eq!(gain(&mut app), 0.0);
        app.press(Key::Escape);
        assert_eq!(gain(&mut app), 3.0);
    }
    app.click("How to play");
    assert_eq!(gain(&mut app), 0.0);
    app.click("Close");
    app.harness.input_mut().focused = false;
    app.send(Event::WindowFocused(false));
    assert_eq!(gain(&mut app), 0.0);
    app.harness.input_mut().focused = true;
    app.send(Event::WindowFocused(true));
    assert!(app.shows_clock());
    app.press(Key::T);
    assert!(!app.shows_clock() && gain(&mut app) == 3.0);
    let time = app.clock();
    drop(app);
    let app = App::in_folder(folder.path());
    assert!(app.clock() >= time && !app.shows_clock());
}

#[test]
fn the_clock_stands_while_the_window_is_hidden() {
    let minimised = ViewportInfo { minimized: Some(true), ..ViewportInfo::default() };
    let covered = ViewportInfo { occluded: Some(true), ..ViewportInfo::default() };
    for hidden in [minimised, covered] {
        let mut app = App::with_puzzle(EASY);
        let before = app.clock();
        // eframe draws no hidden window, and only has it polled.
        let ctx = app.harness.ctx.clone();
        let input = RawInput { viewports: [(ViewportId::ROOT, hidden)].into_iter().collect(), ..RawInput::default() };
        let _ = ctx.run_logic(&input, |ctx| app.window().poll(ctx, Duration::from_secs_f64(ctx.time())));
        app.harness.input_mut().time = Some(ctx.time() + 600.0);
        app.frame();
        assert_eq!(app.clock(), before);
        app.harness.input_mut().time = None;
        app.pass_seconds(1);
        assert!(app.clock() > before);
    }
}

#[test]
fn only_a_clock_that_shows_wakes_an_idle_window() {
    let mut app = App::with_puzzle(EASY);
    app.pass_seconds(5);
    for _ in 0..4 {
        app.frame();
        let on_waking = app.clock() + app.repaint_delay();
        assert!(on_waking.as_secs() == app.clock().as_secs() + 1 && on_waking.subsec_millis() < 50, "{on_waking:?}");
    }
    app.press(Key::T);
    app.pass_seconds(5);
    assert_eq!(app.repaint_delay(), Duration::MAX);
}
