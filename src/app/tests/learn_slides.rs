use egui::Key;

use super::App;
use super::export_dialog::pages;
use crate::app::platform::file_dialog::Answer;
use crate::scene::Flag;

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
    let strips = |app: &App| -> Vec<String> {
        let picture = crate::app::tabs::Tab::picture(&app.state().tabs.learn, app.state().notation()).unwrap();
        let bits = |flags: &[Flag]| flags.iter().map(|flag| flag.text()).collect::<String>();
        picture.strips.iter().map(|strip| format!("{} {}", strip.name, bits(&strip.flags))).collect()
    };
    let rectangles = |app: &mut App| {
        let svg = |subject| String::from_utf8(app.exported(&[subject, "Form", "SVG picture"]).1).unwrap();
        ["This board", "Handout"].map(svg).map(|svg| svg.matches("<rect").count())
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
fn the_steps_to_the_first_solution_are_one_deck_of_wide_slides() {
    let mut app = App::on_tab("Learn");
    let (name, deck) = app.exported(&["Slides"]);
    assert_eq!((name.as_str(), pages(&deck)), ("queens-4-backtrack-slides.pdf", vec![[960, 540]; 32]));
    app.expect("Exported 32 slides");
    app.click("Bitmasks");
    assert_eq!(pages(&app.exported(&[]).1).len(), 14);

    app.choose_export(&["Choose a file…"]);
    app.answer_dialog(Answer::Picked("talk.png".into()));
    app.expect("\"talk.png\" was not written: this can be saved only as .pdf.");
}

#[test]
fn the_steps_between_two_moments_go_forwards_whichever_is_marked() {
    let mut app = App::on_tab("Learn");
    let mut deck_after = |keys: &[Key]| {
        for &key in keys {
            app.press(key);
        }
        app.exported(&["Slides"]).1
    };
    let backwards = deck_after(&[Key::Num2, Key::S, Key::M, Key::ArrowLeft, Key::ArrowLeft]);
    let forwards = deck_after(&[Key::M, Key::ArrowRight, Key::ArrowRight]);
    assert!(backwards == forwards && pages(&forwards).len() == 3);
    assert!(pages(&app.exported(&["From the mark to here"]).1).len() > 3);
}

#[test]
fn the_first_solution_of_eight_queens_is_too_long_until_the_rejected_squares_are_left_out() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "8");
    app.choose_export(&["Slides"]);
    app.expect("That would be 983 steps, and the limit is 250. Leave out the rejected squares");
    assert!(!app.can_confirm_export());
    app.click("Leave out rejected squares");
    app.expect("Page 1 of 220");
}

#[test]
fn the_tree_is_exported_with_the_queens_of_its_path() {
    let mut app = App::on_tab("Learn");
    app.press(Key::S);
    app.press(Key::ArrowLeft);
    assert_eq!(pages(&app.exported(&["Tree"]).1).len(), 1);
    let svg = String::from_utf8(app.exported(&["Form", "SVG picture"]).1).unwrap();
    app.expect("Exported the tree");
    assert!(resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).is_ok());
    assert_eq!(svg.matches("href=\"#queen").count(), 4);
}
