//! A game is never lost.

use std::path::Path;

use egui::{Key, Modifiers};

use super::{App, TODAY, sample};
use crate::app::platform::data_dir::DataDir;
use crate::app::tabs::play::{Command, Game};

fn game(app: &App) -> Game {
    app.state().tabs.play.game().clone()
}

/// In Play, with a queen on c5 and a mark on h1.
fn begun(folder: &Path) -> App {
    let mut app = App::in_folder(folder);
    app.go_to_free_board();
    app.click("c5, empty");
    app.window().state.apply(Command::Mark((7, 7).into()).into());
    app.settle();
    app
}

fn restarted(app: App, folder: &Path) -> App {
    drop(app);
    App::in_folder(folder)
}

fn undo(app: &mut App) {
    app.press_with(Modifiers::COMMAND, Key::Z);
}

fn can_undo(app: &App) -> bool {
    app.state().is_enabled(&Command::Undo.into())
}

#[test]
fn each_mode_keeps_its_game_and_undo_never_leaves_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = begun(folder.path());
    let mut left = vec![("Free board", game(&app))];
    for mode in ["Puzzle", "Daily"] {
        app.click(mode);
        assert!(!can_undo(&app));
        app.click(&format!("{}, empty", app.missing_queens()[0]));
        left.push((mode, game(&app)));
    }
    for (mode, old) in &left {
        app.click(mode);
        assert!(game(&app) == *old && can_undo(&app), "{mode}");
    }
    let mut app = restarted(app, folder.path());
    for (mode, old) in &left {
        app.click(mode);
        undo(&mut app);
        assert_eq!(game(&app), *old);
    }
}

#[test]
fn a_replaced_game_is_mentioned_and_is_among_the_earlier_games_after_a_restart() {
    let ways: [fn(&mut App); 2] = [|app| app.press(Key::Plus), |app| app.paste("Q...\n....\n....\n....")];
    for replace in ways {
        let folder = tempfile::tempdir().unwrap();
        let mut app = begun(folder.path());
        let old = game(&app);
        replace(&mut app);
        app.expect("last game is in Earlier games");
        app.click("b2, empty");
        let new = game(&app);
        let mut app = restarted(app, folder.path());
        assert_eq!(game(&app), new);
        app.click("Earlier games…");
        app.click("Free board 8×8: 1 of 8 queens");
        assert_eq!(game(&app), old);
        app.click("Earlier games…");
        app.expect(&format!("{}: {}", new.title(), new.progress()));
    }
}

#[test]
fn a_message_brings_back_what_a_new_size_or_a_restart_has_replaced() {
    for (modifiers, key) in [(Modifiers::NONE, Key::Plus), (Modifiers::COMMAND, Key::R)] {
        let mut app = App::on_free_board();
        app.click("c5, empty");
        app.press_with(modifiers, key);
        assert_eq!(app.queens(), "");
        app.click("Bring it back");
        assert_eq!(app.queens(), "c5");
    }
}

#[test]
fn leafing_through_sizes_and_puzzles_does_not_push_a_begun_game_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = begun(folder.path());
    for key in [Key::Plus, Key::Minus].repeat(8) {
        app.press(key);
    }
    for seed in 0..25 {
        app.paste(&format!("Q9E-{seed}"));
    }
    let mut app = restarted(app, folder.path());
    app.click("Earlier games…");
    let rows: Vec<String> =
        app.texts().into_iter().filter(|text| text.contains(": ") && text.ends_with("queens")).collect();
    assert_eq!((rows.len(), rows[19].as_str()), (20, "Free board 8×8: 1 of 8 queens"));
}

#[test]
fn the_fullest_file_of_version_2_keeps_every_game_and_its_dailies_find_their_day() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |code: String| {
        let id: crate::solve::PuzzleId = code.parse().unwrap();
        let recipe = format!("Some((level: {:?}, seed: {}))", id.level, id.seed);
        format!("(size: {}, queens: [(0, 0)], blocked: [], locked: [], marks: [], puzzle: {recipe})", id.size)
    };
    let ten_from =
        |first: u64| (first..first + 10).map(|seed| saved(format!("Q10E-{seed}"))).collect::<Vec<_>>().join(",");
    let [current, replaced, undone] = [saved("Q11M-20261224".to_owned()), ten_from(0), ten_from(10)];
    let text = format!("SavedGames(version: 2, current: {current}, replaced: [{replaced}], undone: [{undone}])");
    std::fs::write(folder.path().join("game.ron"), text).unwrap();
    let mut app = App::in_folder(folder.path());
    app.click("Play");
    assert_eq!(game(&app).day, Some(20261224.try_into().unwrap()));
    app.click("Puzzle");
    assert_eq!(game(&app).id(), "Q10E-19".parse().ok());
    app.click("Earlier games…");
    for seed in 0..19 {
        app.expect(&format!("Q10E-{seed}:"));
    }
}

#[test]
fn the_games_of_version_3_and_the_records_of_version_2_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    TODAY.set(20261230);
    for file in ["game.ron", "records.ron"] {
        std::fs::copy(sample("v3/app").join(file), folder.path().join(file)).unwrap();
    }
    let mut app = App::in_folder(folder.path());
    app.click("Play");
    assert!(app.state().notices.is_empty());
    app.expect("b10, empty, crossed out");
    app.click("Easy 10×10: solved in 0:07");
    app.expect("With 7 hints.");
    app.expect("Wednesday 30 December, solved");
    app.click("Free board");
    assert_eq!(app.queens(), "a4");
    app.click("Puzzle");
    app.click("Earlier games…");
    app.click("Hard 12×12 · Q12H-1: 3 of 12 queens");
    app.expect("f2, empty, crossed out");
}

#[test]
fn the_next_start_offers_the_game_of_a_second_window_until_it_is_answered() {
    let main = tempfile::tempdir().unwrap();
    let _first = DataDir::claim(main.path().to_owned());
    let second = DataDir::claim(main.path().to_owned());
    let left = game(&begun(&second.folder));
    let offer = "A second window left a game on 8×8.";
    assert!(App::in_folder(main.path()).state().notices.is_empty(), "that window is still open");
    drop(second);

    let mut app = App::in_folder(main.path());
    app.paste("2 4 1 3");
    app.expect(offer);
    let mut app = restarted(app, main.path());
    app.click("Open it");
    assert_eq!((game(&app), app.queens()), (left.clone(), "c5".to_owned()));
    assert!(app.lacks(offer));
    let app = restarted(app, main.path());
    assert!(game(&app) == left && app.lacks(offer));
}
