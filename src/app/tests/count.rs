use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::{App, sample};
use crate::app::platform::data_dir::DataDir;
use crate::app::tabs::count::Command;

/// How much of the current size is counted.
fn done(app: &App) -> f64 {
    app.state().tabs.count.progress().map_or(0.0, |(_, done)| done)
}

/// On the tab, with the small sizes cleared from its table.
fn with_empty_table(mut app: App) -> App {
    app.click("Count");
    app.choose(&["Run", "Clear the table"]);
    app
}

#[test]
fn the_small_sizes_are_counted_when_it_is_first_opened() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    assert!(app.state().tabs.count.progress().is_none());
    app.click("Count");
    app.expect("published 14,772,512, agrees");
    app.expect("Up to 18×18 takes about");
    app.choose(&["Run", "Clear the table"]);
    drop(app);
    // A table that the user has cleared stays so.
    assert!(App::in_folder(folder.path()).lacks("published 14,772,512"));
}

#[test]
fn a_row_opens_its_size_in_solutions() {
    let mut app = App::on_tab("Count");
    app.click("Open 10×10 in Solutions");
    app.expect("Solution 1 of 724");
    app.click("Count");
    app.click_at(app.harness.get_by_label("1,787").rect().center());
    app.expect("Solution 1 of 14,200");
}

#[test]
fn the_time_left_covers_the_sizes_that_wait() {
    let mut app = App::on_tab("Count");
    for command in [Command::SetTo(26), Command::StartPause, Command::StartPause] {
        app.window().state.apply(command.into());
    }
    app.settle();
    app.expect("Paused at 17×17");
    // No machine counts 26×26 in minutes, and none needs that long for 17×17.
    let left = app.texts().into_iter().find(|text| text.ends_with("left for all up to 26×26")).unwrap();
    assert!(!left.contains("second") && !left.contains("minute"), "{left}");
}

#[test]
fn a_range_is_counted_and_checked() {
    let mut app = with_empty_table(App::new());
    app.expect("lists them here");
    app.enter("First size", "8");
    app.enter("Last size", "12");
    app.click("Start");
    assert!(app.lacks("lists them here"));
    for text in ["published 92, agrees", "published 14,200, agrees", "1,787"] {
        app.expect(text);
    }
    assert_eq!(app.texts().iter().filter(|text| text.ends_with(", agrees")).count(), 5);
}

#[test]
fn a_count_is_paused_and_cancelled() {
    let mut app = App::on_tab("Count");
    app.enter("First size", "19");
    app.control("Start").click();
    app.wait_until(|app| app.shows("Counting 19×19") && done(app) > 0.0);
    app.click("Pause");
    app.expect("Paused at 19×19");
    let paused_at = done(&app);
    app.click("Cancel");
    assert!(app.lacks("Paused"));
    app.click("Undo");
    app.expect("Paused at 19×19");
    assert!(paused_at > 0.0 && done(&app) == paused_at);
}

#[test]
fn a_running_count_survives_closing() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.click("Count");
    app.enter("First size", "19");
    app.control("Start").click();
    app.wait_until(|app| app.state().tabs.count.progress().is_some_and(|(_, done)| done > 0.0));
    drop(app);

    let app = App::in_folder(folder.path());
    app.expect("Paused at 19×19");
    assert!(app.state().tabs.count.progress().unwrap().1 > 0.0);
}

/// Counts some of `size` and cancels. Returns what the tab says of its progress.
fn count_some_and_cancel(app: &mut App, size: u32) -> String {
    app.enter("Last size", &size.to_string());
    app.enter("First size", &size.to_string());
    app.control("Start").click();
    app.wait_until(|app| done(app) > 0.0);
    app.click("Cancel");
    let texts = app.texts();
    let note = texts.iter().find(|text| text.contains("Kept")).unwrap();
    note[note.find(&format!("{size}×{size} at ")).unwrap()..].split_inclusive('%').next().unwrap().to_owned()
}

#[test]
fn every_cancelled_size_goes_on_from_its_progress_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.click("Count");
    let kept = [19, 20].map(|size| count_some_and_cancel(&mut app, size));
    drop(app);

    let mut app = App::in_folder(folder.path());
    app.expect(&format!("{} and {}", kept[0], kept[1]));
    app.enter("Last size", "19");
    app.enter("First size", "19");
    // With no poll in between, no worker has added anything yet.
    app.window().state.apply(Command::StartPause.into());
    let resumed_at = done(&app);
    assert!(resumed_at > 0.0);
    app.wait_until(|app| done(app) > resumed_at);
    app.click("Pause");
    assert!(done(&app) > resumed_at);
}

#[test]
fn undo_takes_back_each_cancelling_and_clearing_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.click("Count");
    app.enter("Last size", "8");
    app.click("Start");
    app.expect("published 92");
    count_some_and_cancel(&mut app, 19);
    app.choose(&["Run", "Clear the table"]);
    drop(app);

    let mut app = App::in_folder(folder.path());
    assert!(app.lacks("published 92"));
    app.press_with(Modifiers::COMMAND, Key::Z);
    assert!(app.shows("published 92, agrees") && app.state().tabs.count.progress().is_none());
    app.press_with(Modifiers::COMMAND, Key::Z);
    app.expect("Paused at 19×19");
    assert!(done(&app) > 0.0);
}

#[test]
fn sizes_in_the_table_are_counted_again_only_on_request() {
    let mut app = with_empty_table(App::new());
    app.enter("Last size", "8");
    app.click("Start");
    app.click("Start");
    app.expect("These sizes are all in the table.");
    let first_to_count = |app: &mut App, command: Command| {
        app.window().state.apply(command.into());
        let size = app.state().tabs.count.progress().map(|(size, _)| size);
        app.frame();
        app.settle();
        size
    };
    app.enter("Last size", "10");
    assert_eq!(first_to_count(&mut app, Command::StartPause), Some(9));
    assert_eq!(first_to_count(&mut app, Command::CountAgain), Some(1));
}

#[test]
fn undo_brings_back_a_cancelled_count_of_sizes_that_are_in_the_table() {
    let mut app = App::on_tab("Count");
    app.enter("Last size", "8");
    app.click("Start");
    // With no poll in between, none of them is counted yet.
    for command in [Command::CountAgain, Command::Cancel] {
        app.window().state.apply(command.into());
    }
    app.settle();
    app.click("Undo");
    app.expect("Paused at 1×1");
}

#[test]
fn after_undo_the_fields_say_what_would_be_counted() {
    for (from, to) in [(19, 20), (3, 5), (1, 28)] {
        let mut app = App::on_tab("Count");
        let commands = [Command::SetFrom(19), Command::SetTo(24), Command::StartPause, Command::Cancel];
        for command in commands.into_iter().chain([Command::SetFrom(from), Command::SetTo(to), Command::Undo]) {
            app.window().state.apply(command.into());
        }
        app.settle();
        app.expect("Paused at 19×19");
        let range = ["First size", "Last size"].map(|field| app.control(field).value().unwrap());
        assert_eq!(range, ["19", "24"]);
    }
}

#[test]
fn the_counts_of_a_second_window_join_the_table_once() {
    let main = tempfile::tempdir().unwrap();
    let _first = DataDir::claim(main.path().to_owned());
    let second = DataDir::claim(main.path().to_owned());
    std::fs::copy(sample("v1/app/counts.ron"), second.folder.join("counts.ron")).unwrap();
    drop(second);

    let mut app = App::in_folder(main.path());
    app.click("Count");
    app.expect("published 365,596, agrees");
    app.expect("15×15 at 41.2%");
    app.choose(&["Run", "Clear the table"]);
    drop(app);
    assert!(App::in_folder(main.path()).lacks("published 365,596"));
}

#[test]
fn its_buttons_keep_their_places_while_it_runs() {
    let mut app = App::on_tab("Count");
    app.enter("Last size", "20");
    app.enter("First size", "20");
    let places = |app: &App, verb| [verb, "Cancel"].map(|name| app.control(name).rect());
    let start = app.control("Start").rect();
    app.control("Start").click();
    app.wait_until(|app| app.shows("Counting 20×20"));
    let running = places(&app, "Pause");
    app.click("Pause");
    assert_eq!((places(&app, "Resume"), running[0]), (running, start));
    app.click("Cancel");
    assert!(app.lacks("Cancel"));
}

#[test]
fn the_percentage_is_the_same_running_paused_and_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.click("Count");
    app.enter("First size", "19");
    app.control("Start").click();
    app.wait_until(|app| done(app) > 0.0);
    let running_at = done(&app);
    app.click("Pause");
    let paused_at = done(&app);
    assert!(paused_at >= running_at);
    drop(app);
    assert_eq!(done(&App::in_folder(folder.path())), paused_at);
}

#[test]
fn a_low_window_shows_the_plot_in_the_tables_place() {
    let mut app = App::on_tab("Count");
    app.expect("Plot of the table");
    app.harness.set_size(egui::vec2(640.0, 480.0));
    app.settle();
    assert!(app.lacks("Plot of the table") && app.shows("published 92"));
    app.click("Plot");
    assert!(app.shows("Plot of the table") && app.lacks("published 92"));
}
