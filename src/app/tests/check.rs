use std::fs;
use std::sync::Arc;

use egui::Key;

use super::files::Dropped;
use super::{App, sample};
use crate::app::platform::file_dialog::{Answer, Request};
use crate::board::Square;
use crate::trace::Step;

fn homework(name: &str) -> String {
    fs::read_to_string(sample("homework").join(name)).unwrap()
}

#[test]
fn the_verdict_follows_the_assignment_which_holds_for_the_next_paste() {
    let mut app = App::new();
    app.paste(&homework("right.txt"));
    app.expect("Correct: 4 of 4 solutions");
    app.enter("Size asked for", "8");
    app.expect("Wrong: The answer on line 1 is for 6×6, and 8×8 was asked for.");
    assert!(app.lacks("4 of 4"));
    app.paste("1 5 8 6 3 7 2 4");
    app.expect("Correct: Solution 1 of 92");
    app.click("All solutions");
    app.expect("Incomplete: 1 of 92 solutions");
    app.expect("stops at the first solution");
    app.paste("Hello");
    app.expect("Unreadable: Found no board");
    app.enter("Size asked for", "many");
    app.expect("A size is a whole number");
    app.click("Any size");
    app.paste("92");
    app.expect("Type the size above");
}

#[test]
fn one_board_has_a_report_wherever_it_lands() {
    let mut app = App::new();
    for (text, lands, verdict) in [
        ("2 4 1 3", "in Solutions", "Correct: Solution 1 of 2"),
        ("1 2 3 4", "in Play", "Wrong: The board has 6 attacking pairs"),
        ("(size: 65, queens: [])", "queens-cli", "Wrong: The board has only 0 of 65"),
        ("2 4 9 3", "Cannot open", "Unreadable: Line 1"),
    ] {
        app.paste(text);
        app.expect(lands);
        app.choose(&["View", "Latest report"]);
        app.expect(verdict);
        app.click("Close report");
    }
}

#[test]
fn play_counts_every_attacking_pair() {
    let mut app = App::new();
    app.paste(&homework("hill-climbing.txt"));
    app.expect("17 attacking pairs");
}

#[test]
fn findings_and_labels_count_as_the_output_does() {
    let mut app = App::new();
    app.paste("2 4 6 1 3 5\n2 4 6 1 3 3\n3 6 2 5 1 4\n2 4 6 1 3 5\n");
    app.expect("1 of the 4 boards is wrong, on line 2");
    app.expect("(5, 3) attacks (6, 3)");
    assert_eq!(app.queens(), "(1, 2) (2, 4) (3, 6) (4, 1) (5, 3) (6, 3)");
    app.click("Missing");
    app.click("Solution 3 is missing.");
    assert_eq!(app.queens(), "(1, 4) (2, 1) (3, 5) (4, 2) (5, 6) (6, 3)");
    app.press(Key::Escape);
    app.expect("Solution 1 of 92");
}

#[test]
fn a_doubtful_total_can_be_left_out() {
    let mut app = App::new();
    app.paste("2 4 1 3\n3 1 4 2\nMirrored solutions: 3");
    app.expect("Unreadable: Line 3 may give");
    app.click("Judge the boards alone");
    app.expect("Correct: 2 of 2");
}

#[test]
fn a_local_search_is_offered_its_last_board() {
    let mut app = App::new();
    app.paste("Initial: [0, 1, 3, 3]\nEnd: [1, 3, 0, 2]");
    app.expect("Unreadable");
    app.click("Judge the last board alone");
    app.expect("Correct: The last board: solution 1 of 2");
    assert_eq!(app.queens(), "(0, 1) (1, 3) (2, 0) (3, 2)");
}

#[test]
fn learn_opens_at_the_first_wrong_step_of_a_log() {
    let mut app = App::new();
    app.paste(&homework("log-wrong.txt"));
    app.expect("Wrong: Step 2, line 2");
    app.click("Show the step in Learn");
    let lesson = app.state().tabs.learn.lesson();
    assert_eq!((lesson.size(), lesson.event()), (4, Some(Step::Reject(Square::new(1, 1)).into())));
    assert_eq!(app.queens(), "(0, 0)");
    app.expect("This is the correct search at that moment.");
    app.click("Back to the report");
    app.expect("Wrong: Step 2, line 2");
}

#[test]
fn a_class_is_listed_opened_file_by_file_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("=1+1.txt", "2 4 1 3"), ("b.txt", "1 2 3 4"), ("c.txt", "4 2 4 1 3")];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut app = App::new();
    app.choose(&["File", "Open a folder…"]);
    assert_eq!(app.state().dialog.request(), Some(Request::OpenFolder));
    app.answer_dialog(Answer::Picked(folder.path().to_owned()));
    app.expect("1 correct, 1 wrong and 1 unreadable");

    let row = |app: &App, name: &str| app.texts().into_iter().find(|text| text.starts_with(name)).unwrap();
    app.click(&row(&app, "c.txt: Unreadable"));
    app.click("4 is the size");
    app.expect("Correct: Solution 1 of 2");
    app.press(Key::Escape);
    app.click(&row(&app, "b.txt: Wrong"));
    app.expect("Report on b.txt");
    app.click("All solutions");
    app.click("Back to the class");
    app.expect("2 incomplete and 1 wrong");

    let sheet = folder.path().join(".sheet.csv");
    app.click("Export the table…");
    app.answer_dialog(Answer::Picked(sheet.clone()));
    app.expect("Exported 3 verdicts");
    let text = fs::read_to_string(sheet).unwrap();
    assert!(text.starts_with("\u{feff}file,verdict,") && text.contains("\n'=1+1.txt,Incomplete,4,1,"), "{text}");
}

#[test]
fn several_files_are_opened_or_dropped_together() {
    let paths = ["right.txt", "wrong-total.txt"].map(|name| sample("homework").join(name));
    let mut app = App::new();
    app.choose(&["File", "Open…"]);
    app.answer_dialog(Answer::PickedSeveral(paths.to_vec()));
    app.expect("wrong-total.txt: Wrong");
    app.click("Close report");
    for path in paths {
        app.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    }
    app.settle();
    app.expect("1 correct and 1 wrong");
}

#[test]
fn an_assignment_from_earlier_grades_a_paste_but_does_not_decide_where_it_lands() {
    let mut app = App::new();
    app.paste(&homework("right.txt"));
    app.enter("Size asked for", "8");
    app.click("Close report");
    app.paste("2 4 1 3");
    app.expect("Solution 1 of 2");
    app.paste(&homework("right.txt"));
    app.expect("is for 6×6, and 8×8 was asked for.");
}

#[test]
fn the_lists_share_a_row_in_the_smallest_window() {
    let mut app = App::new();
    app.harness.set_size(egui::vec2(640.0, 480.0));
    app.paste("2 4 6 1 3 5\n1 2 3 4 5 6");
    assert_eq!(app.control("Findings").rect().top(), app.control("Boards").rect().top());
    app.expect("Missing");
}
