use std::fs;
use std::sync::Arc;

use egui::Key;
use egui_kittest::kittest::NodeT;

use super::files::Dropped;
use super::{App, sample};
use crate::app::platform::file_dialog::{Answer, Request};
use crate::app::state::command::Command;
use crate::app::tabs::Tab;
use crate::board::Square;
use crate::scene::Mark;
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
fn one_faulty_board_can_be_checked_wherever_it_lands() {
    let mut app = App::new();
    for (text, lands, verdict) in [
        ("1 2 3 4", "in Play", "Wrong: The board has 6 attacking pairs"),
        ("(size: 65, queens: [])", "queens-cli", "Wrong: The board has only 0 of 65"),
        ("2 4 9 3", "Cannot open", "Unreadable: Line 1"),
    ] {
        app.paste(text);
        app.expect(lands);
        app.click("Show it in Check");
        app.expect(verdict);
        app.click("Solutions");
    }
}

#[test]
fn play_counts_every_attacking_pair() {
    let mut app = App::new();
    app.paste(&homework("hill-climbing.txt"));
    app.expect("17 pairs attack each other");
}

#[test]
fn findings_and_labels_count_as_the_output_does() {
    let mut app = App::new();
    app.paste("2 4 6 1 3 5\n2 4 6 1 3 3\n3 6 2 5 1 4\n2 4 6 1 3 5\n");
    app.expect("1 of the 4 boards is wrong, on line 2");
    app.expect("(5, 3) attacks (6, 3)");
    assert_eq!(app.queens(), "(1, 2) (2, 4) (3, 6) (4, 1) (5, 3) (6, 3)");
    app.click("All solutions");
    app.click("4 1 5 2 6 3 (columns from 1) (missing)");
    app.expect("Solution 3 of 6×6 is missing.");
    assert_eq!(app.queens(), "(1, 4) (2, 1) (3, 5) (4, 2) (5, 6) (6, 3)");
}

#[test]
fn a_doubtful_total_can_be_left_out() {
    let mut app = App::new();
    app.paste("2 4 1 3\n3 1 4 2\nMirrored solutions: 3");
    app.expect("Unreadable: Line 3 may give");
    app.expect("Mirrored solutions: 3 (in doubt)");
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
    app.click("Check");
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
    app.expect("2 correct and 1 wrong");
    app.click(&row(&app, "b.txt: Wrong"));
    app.expect("Line 1: 1 2 3 4 (queens attack)");
    app.click("All solutions");
    app.click("Class");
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
    app.choose(&["Report", "Clear"]);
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
    app.click("Play");
    app.paste("2 4 1 3");
    app.expect("Solution 1 of 2");
    app.paste(&homework("right.txt"));
    app.expect("is for 6×6, and 8×8 was asked for.");
}

#[test]
fn the_empty_tab_says_what_it_does_and_its_examples_get_their_verdicts() {
    let mut app = App::on_tab("Check");
    app.expect("remove ROW COL");
    app.click("Open a class’s folder…");
    assert_eq!(app.state().dialog.request(), Some(Request::OpenFolder));
    app.answer_dialog(Answer::Cancelled);
    app.click("Paste");
    assert!(app.viewport_commands.contains(&egui::ViewportCommand::RequestPaste));
    app.enter("Size asked for", "8");
    for (example, words) in [
        ("A right output", ["Correct: 2 of 2", "This example is checked"]),
        ("A classic bug", ["Wrong: 5 of the 7 boards are wrong", "Likely cause:"]),
        ("A log of steps", ["Wrong: Step 6, line 6", "remove 1 3 (wrong step)"]),
    ] {
        app.click(example);
        for words in words {
            app.expect(words);
        }
        app.choose(&["Report", "Clear"]);
    }
    assert_eq!(app.state().tabs.check.assignment().reading.size, Some(8));
}

impl App {
    fn chosen_lines(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let chosen = nodes.filter(|node| node.role() == egui::Role::Row && node.toggled() == Some(true.into()));
        chosen.filter_map(|node| node.label()).collect()
    }
}

#[test]
fn each_line_has_its_role_and_the_keys_go_from_fault_to_fault() {
    let mut app = App::on_tab("Check");
    app.click("A classic bug");
    for line in ["Solving 4 queens... (skipped)", "[1, 3, 0, 2] (solution)", "Total solutions: 7 (should be 2)"] {
        app.expect(line);
    }
    let mut faults = Vec::new();
    for _ in 0..7 {
        faults.extend(app.chosen_lines().iter().map(|line| line[5..6].to_owned()));
        app.press(Key::ArrowDown);
    }
    assert_eq!(faults.concat(), "2345799");
    app.press(Key::ArrowLeft);
    assert_eq!(app.queens(), "(0, 2) (1, 0) (2, 3) (3, 1)");
    app.click("Line 10: Done in 0.002 s (skipped)");
    app.expect("skipped as other text, and is not judged");
}

#[test]
fn any_line_of_a_grid_chooses_all_of_it() {
    let mut app = App::on_tab("Check");
    app.click("A right output");
    app.click("Line 11: . . . Q");
    assert_eq!(app.chosen_lines().len(), 4);
    app.expect("Line 9, as it was read");
    assert_eq!(app.queens(), "(0, 2) (1, 0) (2, 3) (3, 1)");
}

#[test]
fn a_long_output_opens_at_its_fault() {
    let mut app = App::new();
    app.paste(&format!("{}1 2 3 4\n{}", "2 4 1 3\n".repeat(5000), "3 1 4 2\n".repeat(5000)));
    assert_eq!(app.chosen_lines(), ["Line 5,001: 1 2 3 4 (queens attack)"]);
    assert!(app.texts().len() < 200);
}

#[test]
fn the_square_that_a_finding_names_is_marked_and_goes_into_the_feedback() {
    let mut app = App::on_tab("Check");
    app.click("A log of steps");
    let picture = app.state().tabs.check.picture(app.state().notation()).unwrap();
    assert_eq!(picture.marks, [Mark::Focus(Square::new(2, 1))]);
    app.click("Copy feedback");
    assert!(
        app.clipboard.starts_with("Wrong: Step 6") && app.clipboard.contains(" 2  . [Q] .  ."),
        "{}",
        app.clipboard
    );
}

#[test]
fn an_output_in_doubt_has_its_choices_beside_its_lines() {
    let mut app = App::new();
    app.paste("Result:\n.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\n[2, 1, 3, 4]\n[1, 3, 2, 4]");
    assert!(app.state().sheet.is_none());
    app.expect("Line 12: [2, 1, 3, 4] (in doubt)");
    app.click("Read only the grids");
    app.expect("Correct: 2 of 2");
}

#[test]
fn the_assignment_is_remembered_and_the_output_stays_behind_other_tabs() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.paste(&homework("right.txt"));
    app.click("All solutions");
    app.enter("Size asked for", "6");
    app.click("Play");
    app.paste("2 4 1 3");
    app.click("Check");
    app.expect("Correct: 4 of 4");
    drop(app);

    let mut app = App::in_folder(folder.path());
    app.paste("2 4 6 1 3 5");
    app.expect("Incomplete: 1 of 4");
}

fn open_class(files: &[(&str, &str)]) -> (App, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut app = App::new();
    app.window().state.apply(Command::OpenPaths(vec![folder.path().to_owned()]));
    app.settle();
    (app, folder)
}

fn table(app: &App) -> Vec<String> {
    let is_row = |text: &String| [": Correct:", ": Wrong:", ": Unreadable:"].iter().any(|word| text.contains(word));
    app.texts().into_iter().filter(is_row).map(|text| text.split(": ").take(2).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn enter_opens_the_first_row_of_a_new_table() {
    let (mut app, _folder) = open_class(&[("a.txt", "2 4 1 3"), ("b.txt", "1 2 3 4")]);
    app.press(Key::Enter);
    assert!(app.shows("1 of 2") && app.shows("Line 1: 1 2 3 4"));
}

#[test]
fn a_folder_of_folders_has_a_row_for_each_student() {
    let (mut app, _folder) = open_class(&[
        ("a/out.txt", "2 4 1 3"),
        ("a/queens.py", "print(1)"),
        ("b/out.txt", "1 2 3 4"),
        ("c/report.pdf", "%PDF"),
        ("d/new.txt", "3 1 4 2"),
        ("d/old.txt", "4 3 2 1"),
        ("verdicts.csv", "\u{feff}file,verdict,size"),
    ]);
    app.expect("4 students");
    assert_eq!(table(&app), ["c Unreadable", "d Unreadable", "b Wrong", "a Correct"]);
    for key in [Key::ArrowDown, Key::ArrowDown, Key::ArrowUp, Key::Enter] {
        app.press(key);
    }
    app.expect("Unreadable: There is no output in report.pdf");
    app.click("Next");
    app.click("Judge new.txt");
    app.expect("Correct: Solution 2 of 2");
    // A verdict that has changed does not change who is next.
    app.press(Key::PageDown);
    assert!(app.shows("3 of 4") && app.shows("Line 1: 1 2 3 4"));
    app.press(Key::T);
    assert_eq!(table(&app), ["c Unreadable", "b Wrong", "a Correct", "d Correct"]);
    app.click("Sort by verdict");
    app.enter("Size asked for", "4");
    assert_eq!(table(&app), ["a Correct", "b Wrong", "c Unreadable", "d Correct"]);
    app.click("d: Correct: solution 2 of 2 [new.txt]");
    app.click("Judge old.txt");
    app.press(Key::Escape);
    assert_eq!(table(&app)[3], "d Wrong");

    app.click("A row a file");
    assert_eq!(table(&app).len(), 4);
    app.expect("Set aside: 3 files");
}

#[test]
fn a_flat_folder_has_a_row_for_each_output() {
    let (mut app, _folder) = open_class(&[
        ("a_out.txt", "2 4 1 3"),
        ("a_queens.java", ""),
        ("a_input.txt", "4"),
        ("b.zip", "PK\x03\x04"),
        ("b_README.txt", "1 2 3 4"),
    ]);
    assert_eq!(table(&app), ["b.zip Unreadable", "a_out.txt Correct"]);
    app.expect("unzip it first");
    // A paste does not take the class's place.
    app.paste("3 1 4 2");
    app.press(Key::Escape);
    assert_eq!(table(&app).len(), 2);

    let (app, _folder) = open_class(&[("a.py", ""), ("b.py", "")]);
    app.expect("Run the programs");
}

#[test]
fn no_label_is_at_odds_with_the_verdict() {
    let mut app = App::on_tab("Check");
    app.click("A log of steps");
    app.expect("Line 7: remove 0 0 (not judged)");
    app.paste(&format!("{}Total: 3", "1 2 3 4\n".repeat(1010)));
    app.control("Lines of the output").focus();
    app.settle();
    app.press(Key::End);
    app.expect("Line 1,010: 1 2 3 4 (no solution)");
    app.enter("Size asked for", "8");
    app.paste("2 4 1 3\n3 1 4 2");
    app.expect("Line 2: 3 1 4 2 (other size)");
}
