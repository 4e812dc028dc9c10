//! A game is never lost.

use std::path::Path;

use egui::{Key, Modifiers};

use super::App;
use crate::app::platform::data_dir::DataDir;
use crate::app::state::command::Command as AppCommand;
use crate::app::tabs::play::{Command, Game};
use crate::solve::Level;

fn game(app: &App) -> Game {
    app.state().tabs.play.game().clone()
}

/// In Play, with a queen on c5 and a mark on h1.
fn begun(folder: &Path) -> App {
    let mut app = App::in_folder(folder);
    app.click("Play");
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

#[test]
fn a_replaced_game_is_mentioned_and_undo_reaches_it_after_moves_and_a_restart() {
    let ways: [fn(&mut App); 5] = [
        |app| app.press(Key::Plus),
        |app| app.click("Clear"),
        |app| app.press_with(Modifiers::COMMAND, Key::R),
        |app| app.press_with(Modifiers::COMMAND, Key::N),
        |app| app.paste("Q...\n....\n....\n...."),
    ];
    for replace in ways {
        let folder = tempfile::tempdir().unwrap();
        let mut app = begun(folder.path());
        let old = game(&app);
        replace(&mut app);
        app.expect("last game");
        for index in 0..101 {
            app.window().state.apply(Command::Mark((index % 4, index % 3).into()).into());
        }
        let new = game(&app);
        let mut app = restarted(app, folder.path());
        assert_eq!(game(&app), new);
        undo(&mut app);
        assert_eq!(game(&app), old);
    }
}

#[test]
fn leafing_through_sizes_and_puzzles_does_not_push_a_begun_game_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = begun(folder.path());
    let old = game(&app);
    for key in [Key::Plus, Key::Minus].repeat(8) {
        app.press(key);
    }
    for _ in 0..15 {
        app.press_with(Modifiers::COMMAND, Key::N);
    }
    let mut app = restarted(app, folder.path());
    for _ in 0..10 {
        assert!(app.state().is_enabled(&Command::Undo.into()));
        undo(&mut app);
    }
    assert_eq!(game(&app), old);
    assert!(!app.state().is_enabled(&Command::Undo.into()));
}

#[test]
fn going_back_to_an_old_game_keeps_the_newer_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = begun(folder.path());
    app.click("Clear");
    app.click("a8, empty");
    undo(&mut app);
    undo(&mut app);
    let mut app = restarted(app, folder.path());
    app.press_with(Modifiers::COMMAND, Key::Y);
    assert_eq!(app.queens(), "a8");

    undo(&mut app);
    app.click("d3, empty");
    let mut app = restarted(app, folder.path());
    assert_eq!(app.queens(), "c5 d3");
    undo(&mut app);
    assert_eq!(app.queens(), "a8");
}

#[test]
fn a_new_size_during_a_puzzle_gives_a_puzzle_or_says_why_not() {
    let mut app = App::on_tab("Play");
    app.click("Hard");
    app.press_with(Modifiers::COMMAND, Key::N);
    app.click("Easy");
    for _ in 0..2 {
        app.window().state.apply(AppCommand::Larger);
    }
    app.settle();
    let puzzle = game(&app);
    assert_eq!((puzzle.board.size(), Level::of(&puzzle.board)), (10, Some(Level::Hard)));

    for (size, reason) in [("4", "There is no hard puzzle on 4×4"), ("33", "Puzzles have sizes from 4 to 32, not 33.")]
    {
        app.enter("Board size", size);
        app.expect(reason);
        assert_eq!(game(&app), puzzle);
    }
    app.click("Empty 33×33 board");
    assert_eq!(game(&app), Game::empty(33));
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
