use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Event, Key, Modifiers};

use super::{App, sample};
use crate::app::platform::file_dialog::{Answer, Request};
use crate::app::state::command::Command;

#[test]
fn export_saves_the_board_that_was_shown_and_open_brings_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new();
    app.enter("Solution number", "37");
    app.click("Export…");
    let Some(Request::Save(save_as)) = app.state().dialog.request() else { panic!("nothing is being saved") };
    let name = save_as.file_name();
    assert_eq!(name, "queens-8-solution-37.ron");
    let path = folder.path().join(name);
    app.click("Next");
    app.answer_dialog(Answer::Picked(path.clone()));
    app.expect(&format!("Exported the board to {}", path.display()));

    app.click("Learn");
    app.choose(&["File", "Open…"]);
    app.answer_dialog(Answer::Picked(path));
    app.expect("Solution 37 of 92");
}

#[test]
fn a_cancelled_dialog_leaves_open_and_export_working() {
    let mut app = App::new();
    for (modifiers, key) in
        [(Modifiers::COMMAND, Key::O), (Modifiers::COMMAND | Modifiers::SHIFT, Key::O), (Modifiers::COMMAND, Key::S)]
    {
        for answer in [Answer::PickedSeveral(Vec::new()), Answer::Cancelled] {
            app.press_with(modifiers, key);
            app.answer_dialog(answer);
        }
    }
    assert!(app.state().is_enabled(&Command::Open));
}

#[test]
fn without_a_dialog_the_path_is_typed() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new();
    let path = folder.path().join("board.ron");
    app.press_with(Modifiers::COMMAND, Key::S);
    app.answer_dialog(Answer::NoDialog);
    app.enter("Path", path.to_str().unwrap());
    assert!(fs::read_to_string(path).unwrap().starts_with("// Solution 1 of 92\n"));
}

#[test]
fn each_path_field_starts_with_its_caret_at_the_end() {
    let mut app = App::new();
    app.press_with(Modifiers::COMMAND, Key::O);
    app.answer_dialog(Answer::NoDialog);
    app.press(Key::Home);
    app.click("Cancel");
    app.press_with(Modifiers::COMMAND, Key::S);
    app.answer_dialog(Answer::NoDialog);
    app.send(Event::Text(".old".to_owned()));
    assert!(app.control("Path").value().unwrap().ends_with("queens-8-solution-1.ron.old"));
}

#[test]
fn typing_goes_on_after_the_name_of_a_file_that_exists() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board");
    fs::write(&path, "mine").unwrap();
    let mut app = App::new();
    app.press_with(Modifiers::COMMAND, Key::S);
    app.answer_dialog(Answer::NoDialog);
    app.enter("Path", path.to_str().unwrap());
    app.expect("That file exists.");
    app.send(Event::Text("-2.ron".to_owned()));
    app.press(Key::Enter);
    assert_eq!(fs::read_to_string(path).unwrap(), "mine");
    assert!(folder.path().join("board-2.ron").is_file());
}

#[test]
fn a_mistyped_path_stays_to_be_corrected() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new();
    for (key, outcome) in [(Key::S, "Exported the board"), (Key::O, "Opened board.ron")] {
        app.press_with(Modifiers::COMMAND, key);
        app.answer_dialog(Answer::NoDialog);
        app.enter("Path", folder.path().join("nowhere").join("board.ron").to_str().unwrap());
        app.expect("board.ron: there is no such file or folder.");
        app.enter("Path", folder.path().join("board.ron").to_str().unwrap());
        app.expect(outcome);
    }
}

#[test]
fn a_failure_names_the_file_and_the_cause_and_keeps_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new();
    app.click("Next");
    app.press_with(Modifiers::COMMAND, Key::O);
    app.answer_dialog(Answer::Picked(sample("boards/newer.ron")));
    app.expect("Cannot open newer.ron");
    app.expect("version 2");
    app.click("Export…");
    app.answer_dialog(Answer::Picked(folder.path().join("nowhere").join("board.ron")));
    app.expect("board.ron: there is no such file or folder.");
    app.expect("Solution 2 of 92");
}

#[test]
fn boards_are_copied_in_any_form() {
    let mut app = App::new();
    app.enter("Board size", "4");
    app.send(Event::Copy);
    assert_eq!(app.clipboard, ".Q..\n...Q\nQ...\n..Q.\n");
    app.choose(&["Edit", "Copy as", "List of columns"]);
    assert_eq!(app.clipboard, "2 4 1 3\n");
}

#[test]
fn all_the_listed_solutions_are_exported() {
    let mut app = App::new();
    app.press(Key::D);
    let (_, list) = app.exported(&["All listed", "Form", "List of columns"]);
    assert_eq!(String::from_utf8(list).unwrap().lines().count(), 12);
}

#[test]
fn a_paste_says_how_it_was_read_and_offers_the_other_way() {
    let mut app = App::new();
    app.paste("[0, 4, 7, 5, 2, 6, 1, 3]");
    app.expect("Opened the pasted text in Solutions.");
    let (other_way, _) = app.state().status.actions[0].clone();
    app.click(&other_way);
    app.expect("Solution 4 of 92");
    app.paste("Q...\n....\n....\n....");
    app.expect("Opened the pasted text in Play.");
    app.paste(".Q..\n....\n....\n....");
    app.expect("in Play; the last game is in Earlier games.");
}

#[test]
fn an_ambiguous_paste_is_a_question() {
    let mut app = App::new();
    app.paste("4 2 4 1 3");
    app.expect("Which is meant?");
    let Some(crate::app::state::Sheet::Question(question)) = app.state().sheet.clone() else { panic!("no question") };
    app.click(&question.choices[0].label);
    app.expect("Solution 1 of 2");
}

#[test]
fn a_question_in_place_of_the_path_field_leaves_export_working() {
    let mut app = App::new();
    app.click("Export…");
    app.answer_dialog(Answer::NoDialog);
    assert!(!app.state().is_enabled(&Command::Open));
    app.window().state.apply(Command::OpenPaths(vec![sample("boards/pairs-either-base.txt")]));
    app.settle();
    app.click("Cancel");
    assert!(app.state().is_enabled(&Command::Open));
}

#[test]
fn a_board_too_large_for_the_window_points_to_the_command_line() {
    let mut app = App::new();
    app.paste("(size: 65, queens: [])");
    app.expect("queens-cli");
    app.expect("Solution 1 of 92");
}

#[derive(Debug)]
pub(super) struct Dropped(pub PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_opens() {
    let mut app = App::on_tab("Count");
    app.harness.input_mut().dropped_files.push(Arc::new(Dropped(sample("v1/solution.ron"))));
    app.settle();
    app.expect("Solution 1 of 2");
}
