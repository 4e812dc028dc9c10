use std::fs;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use egui::Key;

use super::{App, sample};
use crate::app::state::preferences::ThemeChoice;
use crate::app::tabs::export::{ExportSpec, Subject};
use crate::app::tabs::{Tab, count, learn, play};
use crate::format::Paper;
use crate::scene::Theme;
use crate::solve::Level;

const FILES: [&str; 3] = ["settings.ron", "game.ron", "counts.ron"];

#[test]
fn the_place_in_every_tab_survives_a_restart_and_the_filter_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.press(Key::Plus);
    app.press(Key::ArrowRight);
    app.press(Key::D);
    app.choose(&["View", "Dark theme"]);
    app.click("Learn");
    app.choose(&["Skip to", "Next solution"]);
    app.go_to_free_board();
    app.click("c5, empty");
    drop(app);

    let mut app = App::in_folder(folder.path());
    assert_eq!((app.queens().as_str(), app.state().preferences.theme), ("c5", ThemeChoice::Dark));
    app.click("Learn");
    app.press(Key::F);
    app.expect("Squares tried: 26");
    app.click("Solutions");
    assert!(app.shows("Solution 2 of 352") && !app.state().tabs.solutions.filter().is_active());
}

#[test]
fn what_is_set_in_play_and_count_stays_set() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.go_to_free_board();
    app.press(Key::A);
    app.choose(&["Game", "New puzzle…", "Hard", "Cancel"]);
    app.click("Count");
    for (field, value) in [("First size", "5"), ("Last size", "9"), ("Threads", "1")] {
        app.enter(field, value);
    }
    drop(app);

    let app = App::in_folder(folder.path());
    let tabs = &app.state().tabs;
    assert_eq!(tabs.count.stored(), count::Bookmark { from: 5, to: 9, threads: Some(NonZeroUsize::MIN) });
    assert_eq!(app.state().is_on(&play::Command::ToggleShading.into()), Some(true));
    assert_eq!(tabs.play.stored().level, Some(Level::Hard));
}

#[test]
fn the_files_of_version_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for file in FILES {
        fs::copy(sample("v1/app").join(file), folder.path().join(file)).unwrap();
    }
    let mut app = App::in_folder(folder.path());
    assert_eq!((app.state().notices.len(), app.state().preferences.theme), (0, ThemeChoice::Dark));
    app.click("Solutions");
    app.expect("Solution 37 of 352");
    app.click("Learn");
    app.expect("(2, 3) is on a diagonal with the queen on (1, 4)");
    app.press(Key::F);
    app.expect("Squares tried: 4,468");
    app.click("Play");
    assert_eq!(app.queens(), "g7 a6 c5");
    for words in ["g7, queen, given", "b3, blocked", "h1, empty, crossed out", "Medium 8×8"] {
        app.expect(words);
    }
    assert_eq!(app.state().tabs.play.game().id(), "Q8M-37563".parse().ok());
    app.click("Count");
    app.expect("published 365,596, agrees");
    app.expect("Paused at 15×15");
    app.click("Resume");
    app.expect("published 2,279,184, agrees");
}

#[test]
fn the_settings_of_version_4_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("v4/app/settings.ron"), folder.path().join("settings.ron")).unwrap();
    let mut app = App::in_folder(folder.path());
    assert_eq!(app.state().is_on(&play::Command::ToggleShading.into()), Some(false));
    app.click("Free board");
    app.expect("92 ways to finish");
    app.choose_export(&[]);
    let dialog = app.state().export_dialog.as_ref().unwrap();
    let ExportSpec { theme, paper, options, .. } = dialog.spec;
    assert_eq!((dialog.exportable.subject(), options.level), (Subject::Worksheet, Level::Medium));
    assert_eq!((theme, paper), (Theme::Dark, Paper::Letter));
}

#[test]
fn the_settings_of_version_3_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("v3/app/settings.ron"), folder.path().join("settings.ron")).unwrap();
    let mut app = App::in_folder(folder.path());
    assert_eq!((app.state().notices.len(), app.state().preferences.theme), (0, ThemeChoice::Dark));
    app.paste("2 4 6 1 3 5");
    app.expect("Incomplete: 1 of 4");
    app.click("Solutions");
    app.expect("Solution 37 of 352");
}

#[test]
fn the_files_of_version_2_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for file in FILES {
        fs::copy(sample("v2/app").join(file), folder.path().join(file)).unwrap();
    }
    let mut app = App::in_folder(folder.path());
    let press = |app: &mut App, key| app.press_with(egui::Modifiers::COMMAND, key);
    assert_eq!((app.state().notices.len(), app.state().preferences.theme), (0, ThemeChoice::Dark));
    app.expect("15×15 at 41.2%");
    press(&mut app, Key::Z);
    app.expect("published 365,596, agrees");
    press(&mut app, Key::Z);
    app.expect("Paused at 15×15");
    press(&mut app, Key::Num1);
    app.expect("Solution 37 of 352");
    press(&mut app, Key::Num2);
    app.press(Key::F);
    app.expect("Squares tried: 4,468");
    press(&mut app, Key::Num3);
    assert_eq!(app.queens(), "c8 g2");
    app.click("Earlier games…");
    app.click("Medium 8×8 · Q8M-37563: 3 of 8 queens");
    assert_eq!(app.queens(), "g7 a6 c5");
    app.expect("h1, empty, crossed out");
    app.click("Free board");
    assert_eq!(app.queens(), "b4");
    assert_eq!(app.state().is_on(&play::Command::ToggleShading.into()), Some(true));
}

#[test]
fn a_file_that_cannot_be_read_is_set_aside_and_reported() {
    for (file, text) in FILES.into_iter().flat_map(|file| [(file, "(version: 1, size"), (file, "(version: 99)")]) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(file), text).unwrap();
        let aside = file.replace(".ron", ".unreadable-1.ron");
        let mut app = App::in_folder(folder.path());
        app.paste("2 4 1 3");
        app.expect(&format!("It was set aside as {aside}."));
        app.go_to_free_board();
        app.click("a8, empty");
        drop(app);
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), text);
    }
}

#[test]
fn a_stored_count_that_fails_its_checksum_is_set_aside_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = fs::read_to_string(sample("v1/app/counts.ron")).unwrap().replace("931152", "931153");
    fs::write(folder.path().join("counts.ron"), &damaged).unwrap();
    let mut app = App::in_folder(folder.path());
    app.click("Count");
    app.expect("it is not a valid table of counts. It was set aside as counts.unreadable-1.ron.");
    assert_eq!(app.state().tabs.count.progress(), None);
    assert_eq!(fs::read_to_string(folder.path().join("counts.unreadable-1.ron")).unwrap(), damaged);
}

#[test]
fn a_change_that_a_worker_makes_is_saved_without_another_command() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.paste("2 4 1 3");
    let settings = folder.path().join("settings.ron");
    app.wait_until(|_| fs::read_to_string(&settings).is_ok_and(|text| text.contains("columns: [1, 3, 0, 2]")));
}

#[test]
fn settings_out_of_range_are_brought_back() {
    let folder = tempfile::tempdir().unwrap();
    let settings = "(version: 1, preferences: (theme: Dark, zoom_percent: 140), solutions: (size: 99, columns: [200]), \
                    learn: (size: 0, queens: [9, 9], speed: 999, language: Python))";
    fs::write(folder.path().join("settings.ron"), settings).unwrap();
    let mut app = App::in_folder(folder.path());
    let preferences = app.state().preferences;
    assert_eq!((app.state().notices.len(), preferences.theme, preferences.zoom_percent), (0, ThemeChoice::Dark, 150));
    app.expect("Solution 1 of 92");
    app.press_with(egui::Modifiers::COMMAND, Key::Num2);
    for words in ["The search begins", "def "] {
        app.expect(words);
    }
    assert_eq!(app.state().size().unwrap().value, 4);
    assert!(!app.state().is_enabled(&learn::Command::Faster.into()));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let folder = not_a_folder.path().to_owned();
    let mut app = App::in_folder(&folder);
    app.go_to_free_board();
    app.click("a8, empty");
    app.wait_until(|app| app.shows("Changes will be lost when Queens closes."));
    app.expect("1 of 8 queens");

    // Once the trouble has passed, closing saves what was missed.
    drop((not_a_folder, app));
    assert_eq!(App::in_folder(&folder).queens(), "a8");
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_failed_save_is_tried_again_while_the_window_is_idle() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let folder = not_a_folder.path().to_owned();
    let mut app = App::in_folder(&folder);
    app.go_to_free_board();
    app.click("a8, empty");
    app.wait_until(|app| app.shows("Changes will be lost"));
    app.harness.run_steps(20);
    // No frame would come by itself, so the window has to ask for one.
    app.wait_until(|app| {
        app.repaint_delay() > Duration::from_secs(1) && app.repaint_delay() <= Duration::from_secs(60)
    });

    drop(not_a_folder);
    app.wait_until(|app| app.shows("Saving works again"));
    assert!(app.lacks("Changes will be lost"));
    assert!(fs::read_to_string(folder.join("game.ron")).unwrap().contains("queens: [(0, 0)]"));
    drop(app);
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_workers_panic_reaches_the_window_and_leaves_the_game_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.go_to_free_board();
    let window = app.window();
    window.workers.run::<()>(|_| panic!("a fault, on purpose")).shut_down();
    // This move comes too late for any frame to save it.
    window.state.apply(play::Command::Press((3, 2).into()).into());
    assert!(catch_unwind(AssertUnwindSafe(move || app.frame())).is_err());
    assert_eq!(App::in_folder(folder.path()).queens(), "c5");
}
