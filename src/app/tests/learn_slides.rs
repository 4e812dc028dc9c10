use std::path::Path;

use egui::Key;

use super::App;
use crate::app::platform::file_dialog::Answer;
use crate::scene::Flag;

fn export(app: &mut App, entry: &str, path: &Path) {
    app.choose(&["Search", "Slides", entry]);
    app.answer_dialog(Answer::Picked(path.to_owned()));
}

fn export_moment(app: &mut App, path: &Path) -> String {
    app.choose_export(&["This board", "Form", "SVG picture", "Choose a file…"]);
    app.answer_dialog(Answer::Picked(path.to_owned()));
    std::fs::read_to_string(path).unwrap()
}

fn files_in(folder: &Path) -> usize {
    std::fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_picture_has_the_marks_and_the_sentence_that_the_window_shows() {
    let mut app = App::on_tab("Learn");
    app.click("Step");
    app.click("Step");
    let picture = |app: &App| crate::app::tabs::Tab::picture(&app.state().tabs.learn, app.state().notation()).unwrap();
    let shown = picture(&app);
    assert_eq!(shown.sentence, "Reject: (1,\u{a0}0) is in the same column as the queen on (0,\u{a0}0).");
    assert!(shown.marks.contains(&crate::scene::Mark::Rejected((1, 0).into())));
    app.press(Key::H);
    app.choose(&["View", "Labels from 0"]);
    assert_eq!(picture(&app).sentence, "Reject: a3 is in the same column as the queen on a4.");
    assert_eq!(picture(&app).marks.len(), shown.marks.len() - 7);
}

#[test]
fn a_picture_has_the_strips_while_the_window_shows_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moment.svg");
    let strips = |app: &App| -> Vec<String> {
        let picture = crate::app::tabs::Tab::picture(&app.state().tabs.learn, app.state().notation()).unwrap();
        let bits = |flags: &[Flag]| flags.iter().map(|flag| flag.text()).collect::<String>();
        picture.strips.iter().map(|strip| format!("{} {}", strip.name, bits(&strip.flags))).collect()
    };
    let rectangles = |app: &mut App| {
        let moment = export_moment(app, &path);
        export(app, "To the first solution, on one sheet…", &path);
        [moment, std::fs::read_to_string(&path).unwrap()].map(|svg| svg.matches("<rect").count())
    };
    let mut app = App::on_tab("Learn");
    app.click("Step");
    assert!(strips(&app).is_empty());
    let [in_moment, on_sheet] = rectangles(&mut app);
    app.click("Arrays");
    assert_eq!(strips(&app), ["cols 1000", "diag 0001000", "anti 1000000"]);
    // Each flag is a rectangle, and those in use have a frame too.
    let [with_arrays, on_sheet_with_arrays] = rectangles(&mut app);
    assert_eq!(with_arrays, in_moment + (4 + 7 + 7) + 3);
    assert!(on_sheet_with_arrays > on_sheet + 32 * (4 + 7 + 7));
    app.press(Key::H);
    assert_eq!(strips(&app), ["cols 1???", "diag ???1???", "anti 1??????"]);
}

#[test]
fn the_steps_to_the_first_solution_are_numbered_pictures_that_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("talk.svg");
    let mut app = App::on_tab("Learn");
    export(&mut app, "To the first solution, as pictures…", &path);
    app.expect("Exported 32 slides");
    app.expect("from talk-001.svg to talk-032.svg");
    assert_eq!(files_in(folder.path()), 32);
    app.press(Key::S);
    let last = std::fs::read_to_string(folder.path().join("talk-032.svg")).unwrap();
    assert_eq!(export_moment(&mut app, &folder.path().join("moment.svg")), last);

    app.click("Bitmasks");
    export(&mut app, "To the first solution, as pictures…", &path);
    app.expect("talk-001.svg: it exists already");
    export(&mut app, "To the first solution, on one sheet…", &path);
    app.expect("Exported 14 slides");
    assert_eq!(files_in(folder.path()), 34);
}

#[test]
fn the_steps_between_two_moments_go_forwards_whichever_is_marked() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::on_tab("Learn");
    for key in [Key::Num2, Key::S, Key::M, Key::ArrowLeft, Key::ArrowLeft] {
        app.press(key);
    }
    export(&mut app, "From the mark to here, as pictures…", &folder.path().join("a.svg"));
    assert_eq!(files_in(folder.path()), 3);
    let first = std::fs::read_to_string(folder.path().join("a-001.svg")).unwrap();
    assert_eq!(export_moment(&mut app, &folder.path().join("moment.svg")), first);
}

#[test]
fn a_range_that_is_too_long_is_refused_with_its_length_before_any_dialog() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "8");
    app.choose(&["Search", "Slides", "To the first solution, on one sheet…"]);
    app.expect("That would be 983 slides, and the limit is 250.");
    assert!(!app.window().wants_dialog);
}

#[test]
fn the_tree_is_exported_as_svg_with_the_queens_of_its_path() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tree.svg");
    let mut app = App::on_tab("Learn");
    app.press(Key::S);
    app.press(Key::ArrowLeft);
    export(&mut app, "The tree as SVG…", &path);
    app.expect("Exported the tree");
    let svg = std::fs::read_to_string(&path).unwrap();
    assert!(resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).is_ok());
    assert_eq!(svg.matches("href=\"#queen").count(), 4);
    export(&mut app, "The tree as SVG…", &folder.path().join("tree.png"));
    app.expect("has to end in .svg");
    assert_eq!(files_in(folder.path()), 1);
}
