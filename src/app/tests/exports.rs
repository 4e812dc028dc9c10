//! An export is whole, or the user is told.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};

use super::App;
use crate::app::platform::file_dialog::{Answer, SaveAs};
use crate::app::state::command::Command;
use crate::app::tabs::export::{Export, ExportError, ExportSpec, FileExport, Options, Picture, Written, write_file};
use crate::app::tabs::outbox::Request;
use crate::board::{Board, Notation};
use crate::format::{Form, Paper};
use crate::scene::Theme;
use crate::task::Task;

/// Stands for an export of any length: it goes on until a file `done` appears beside its own.
struct LongExport;

impl Export for LongExport {
    fn save_as(&self) -> SaveAs {
        SaveAs { stem: "long".to_owned(), extension: "txt", kind: "Text" }
    }

    fn write_to(&self, path: &Path, task: &Task) -> Result<Written, ExportError> {
        write_file(path, task, |mut file| {
            while !path.with_file_name("done").exists() {
                file.write_all(b"more")?;
                std::thread::sleep(Duration::from_millis(1));
            }
            file.flush()
        })?;
        Ok(Written { what: "it all".to_owned(), remarks: Vec::new() })
    }
}

fn start_long_export(app: &mut App, folder: &Path) {
    let state = &mut app.window().state;
    state.route(vec![Request::Export(Box::new(LongExport))]);
    state.apply(Command::Dialog(Answer::Picked(folder.join("long.txt"))));
    app.wait_until(|app| app.shows("Exporting…"));
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn escape_closes_a_hint_before_it_cancels_an_export() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::on_free_board();
    app.click("Hint");
    app.expect("Place on");
    start_long_export(&mut app, folder.path());
    app.harness.key_press(Key::Escape);
    app.wait_until(|app| app.lacks("Place on"));
    fs::write(folder.path().join("done"), "").unwrap();
    app.settle();
    app.expect("Exported it all");

    let folder = tempfile::tempdir().unwrap();
    start_long_export(&mut app, folder.path());
    app.press(Key::Escape);
    app.expect("The export was cancelled");
    assert_eq!(files_in(folder.path()), 0);
}

#[test]
fn a_cancelled_export_of_one_board_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board");
    fs::write(&path, "old").unwrap();

    let task = Task::new();
    task.cancel();
    for &form in Form::ALL {
        let exportable = Arc::new(Picture::new(Board::new(8).unwrap(), "board"));
        let spec = ExportSpec {
            form,
            theme: Theme::Light,
            notation: Notation::Chess,
            paper: Paper::A4,
            options: Options::default(),
        };
        let export = FileExport { exportable, spec, rendered: None };
        assert!(matches!(export.write_to(&path, &task), Err(ExportError::Stopped(_))), "{form}");
        assert_eq!((fs::read_to_string(&path).unwrap().as_str(), files_in(folder.path())), ("old", 1));
    }
}

fn ask_to_close(app: &mut App) {
    app.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    app.wait_until(|app| app.shows("An export is still running"));
    app.harness.run_steps(2);
    assert!(app.viewport_commands.contains(&ViewportCommand::CancelClose) && !is_closing(app));
}

fn is_closing(app: &App) -> bool {
    app.viewport_commands.contains(&ViewportCommand::Close)
}

#[test]
fn closing_during_an_export_asks_and_waits_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new();
    start_long_export(&mut app, folder.path());
    ask_to_close(&mut app);
    app.control("Stay open").click();
    app.wait_until(|app| app.lacks("still running"));
    app.window().state.apply(Command::Quit);
    app.wait_until(|app| app.shows("An export is still running"));
    fs::write(folder.path().join("done"), "").unwrap();
    app.wait_until(is_closing);
    assert!(folder.path().join("long.txt").exists());
}

#[test]
fn quitting_anyway_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new();
    start_long_export(&mut app, folder.path());
    ask_to_close(&mut app);
    app.window().state.apply(Command::QuitNow);
    app.wait_until(is_closing);
    drop(app);
    assert_eq!(files_in(folder.path()), 0);
}

#[test]
fn a_dialog_starts_above_a_last_folder_that_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let last = folder.path().join("last");
    fs::create_dir(&last).unwrap();
    let mut app = App::new();
    app.click("Export…");
    app.answer_dialog(Answer::Picked(last.join("board.ron")));
    assert_eq!(app.state().dialog.folder(), Some(last.as_path()));
    fs::remove_dir_all(last).unwrap();
    assert_eq!(app.state().dialog.folder(), Some(folder.path()));
}
