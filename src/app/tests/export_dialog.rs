//! The one dialog for every export but the main job's.

use std::fs;

use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;

use super::App;
use crate::app::platform::file_dialog::{Answer, Request};

const CONFIRM: &str = "Choose a file…";

impl App {
    /// Opens the dialog, and clicks these in it.
    pub(super) fn choose_export(&mut self, choices: &[&str]) {
        self.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.choose(choices);
    }

    /// Exports under the name that is offered, and returns that and what was written.
    pub(super) fn exported(&mut self, choices: &[&str]) -> (String, Vec<u8>) {
        let folder = tempfile::tempdir().unwrap();
        self.choose_export(choices);
        self.click(CONFIRM);
        let Some(Request::Save(save_as)) = self.state().dialog.request() else { panic!("nothing is being saved") };
        let name = save_as.file_name();
        let path = folder.path().join(&name);
        self.answer_dialog(Answer::Picked(path.clone()));
        (name, fs::read(path).unwrap())
    }

    pub(super) fn can_confirm_export(&self) -> bool {
        !self.control(CONFIRM).accesskit_node().is_disabled()
    }
}

/// The size of each page of a PDF, in whole points.
pub(super) fn pages(pdf: &[u8]) -> Vec<[u32; 2]> {
    let size = |rest: &str| {
        let numbers: Vec<f32> = rest.split(']').next().unwrap().split([' ', '[']).flat_map(str::parse).collect();
        [numbers[2].round() as u32, numbers[3].round() as u32]
    };
    String::from_utf8_lossy(pdf).split("/MediaBox").skip(1).map(size).collect()
}

#[test]
fn the_preview_has_the_pages_of_the_file_or_the_start_of_its_text() {
    let mut app = App::new();
    app.choose_export(&["All listed"]);
    app.expect("Preview of 92 solutions");
    app.expect("Page 1 of 4");
    app.click("Previous page");
    app.expect("Page 4 of 4");
    app.choose(&["Form", "RON"]);
    assert!(app.shows("// Solution 1 of 92") && app.lacks("Page 4"));
    app.press(Key::Escape);
    let (name, pdf) = app.exported(&["Form", "PDF"]);
    assert_eq!((name.as_str(), pages(&pdf)), ("queens-8-solutions.pdf", vec![[595, 842]; 4]));
    app.expect("Exported 92 solutions");
}

#[test]
fn the_last_choice_is_remembered_and_enter_repeats_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.exported(&["Form", "SVG picture"]);
    let (_, first) = app.exported(&["All listed", "Print", "Letter"]);
    drop(app);

    let mut app = App::in_folder(folder.path());
    app.choose_export(&[]);
    app.press(Key::Enter);
    let path = folder.path().join("again.pdf");
    app.answer_dialog(Answer::Picked(path.clone()));
    assert!(fs::read(path).unwrap() == first && pages(&first)[0] == [612, 792]);
    assert_eq!(app.exported(&["This board"]).0, "queens-8-solution-1.svg");
}

#[test]
fn what_cannot_be_made_is_refused_in_the_dialog_before_a_file_is_asked_for() {
    let mut app = App::new();
    app.enter("Board size", "11");
    app.choose_export(&["All listed"]);
    app.expect("A sheet holds at most 1,000 boards, and 2,680 are listed.");
    assert!(!app.can_confirm_export());
    app.choose(&["Form", "List of columns"]);
    assert!(app.can_confirm_export());
    app.press(Key::Escape);

    app.paste("QQ..\n....\n....\n....");
    app.choose_export(&["Form", "List of columns"]);
    assert!(app.shows("has several queens") && !app.can_confirm_export());
}

#[test]
fn a_name_that_will_not_do_is_refused_where_it_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = "was not written: this can be saved only as .pdf, .png, .svg, .ron, .txt, .fen or .json.";
    let mut app = App::new();
    app.choose_export(&[CONFIRM]);
    app.answer_dialog(Answer::Picked(folder.path().join("board.docx")));
    assert!(app.shows(refusal) && app.can_confirm_export() && !app.window().wants_dialog);
    app.click(CONFIRM);
    app.answer_dialog(Answer::Cancelled);
    app.click("Cancel");

    app.click("Export…");
    app.answer_dialog(Answer::Picked(folder.path().join("board.docx")));
    assert!(app.shows(refusal) && !app.window().wants_dialog);
    app.click("Export…");
    app.answer_dialog(Answer::NoDialog);
    app.enter("Path", folder.path().join("board.JPG").to_str().unwrap());
    app.expect(&format!("\"board.JPG\" {refusal}"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    app.enter("Path", folder.path().join("handout.pdf").to_str().unwrap());
    assert_eq!(pages(&fs::read(folder.path().join("handout.pdf")).unwrap()).len(), 1);
}

#[test]
fn the_dialog_fits_the_smallest_window_in_every_tab() {
    for size in [egui::vec2(640.0, 480.0), egui::vec2(516.0, 371.0)] {
        for tab in ["Solutions", "Learn", "Play"] {
            let mut app = App::on_tab(tab);
            app.harness.set_size(size);
            app.choose_export(&[]);
            for label in ["This board", "Form", "Letter", CONFIRM, "Cancel"] {
                assert!(
                    egui::Rect::from_min_size(egui::Pos2::ZERO, size).contains_rect(app.control(label).rect()),
                    "{label}"
                );
            }
        }
    }
}

#[test]
fn the_key_of_export_confirms_the_dialog_from_any_control() {
    let mut app = App::new();
    app.choose_export(&[]);
    app.control("Dark").focus();
    app.press(Key::Space);
    app.press_with(Modifiers::COMMAND, Key::S);
    let Some(Request::Save(save_as)) = app.state().dialog.request() else { panic!("nothing is being saved") };
    assert_eq!(save_as.file_name(), "queens-8-solution-1.pdf");
}
