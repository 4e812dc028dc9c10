//! Puzzles on their way out of Play and back: codes, copies, files and worksheets.

use egui::Event;

use super::App;
use super::export_dialog::pages;
use crate::app::state::command::Command;
use crate::app::tabs::TabName;
use crate::app::tabs::export::form_label;
use crate::app::tabs::play::Game;
use crate::board::Board;
use crate::format::{self, Form, ReadOptions};
use crate::solve::PuzzleId;
use crate::task::Task;

const CODE: &str = "Q9M-4";

fn game(app: &App) -> Game {
    assert_eq!(app.state().tabs.front(), TabName::Play);
    app.state().tabs.play.game().clone()
}

fn boards(text: &[u8]) -> Vec<Board> {
    format::read(text, &ReadOptions::default()).unwrap().into_boards().unwrap()
}

#[test]
fn a_code_opens_its_puzzle_from_any_tab_and_from_the_field() {
    let id: PuzzleId = CODE.parse().unwrap();
    for (tab, text) in
        [("Solutions", CODE), ("Learn", "q9m-4\n"), ("Play", "Try Q9M-4, I took 3 1 4 2"), ("Count", CODE)]
    {
        let mut app = App::on_tab(tab);
        app.paste(text);
        assert_eq!(game(&app).board, id.board(&Task::new()).unwrap());
        app.expect("Medium 9×9");
    }
    let mut app = App::with_puzzle(CODE);
    app.click("New puzzle…");
    app.enter("Puzzle code", "Try q7h-1!");
    app.click("New puzzle…");
    app.click("Copy Q7H-1");
    assert_eq!(app.clipboard, "Q7H-1");
    app.enter("Puzzle code", "7");
    app.expect("such as Q12H-4711");
    assert_eq!(app.control("Puzzle code").value().as_deref(), Some("7"));
    app.click("Open");
    app.expect("such as Q12H-4711");
    app.click("Cancel");
    app.paste("Q99E-1");
    app.expect("sizes from 4 to 32, not 99");
    app.expect("Hard 7×7");
}

#[test]
fn a_puzzle_stays_a_puzzle_through_a_copy_or_a_file_solved_or_not() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::with_puzzle(CODE);
    for queens in [0, 1, 9] {
        for queen in app.missing_queens().into_iter().take(queens) {
            app.click(&format!("{queen}, empty"));
        }
        app.send(Event::Copy);
        assert!(app.clipboard.starts_with(&format::to_text(&game(&app).board, Form::Grid).unwrap()));
        assert_eq!(app.state().status.text, "Copied the board: Grid of Q and dots.");
        let mut other = App::new();
        other.paste(&app.clipboard);
        assert_eq!(game(&other), game(&app));
        assert_eq!(other.state().tabs.play.attempt().unwrap().is_repeat, queens > 0);

        for form in [Form::Ron, Form::Grid] {
            let path = folder.path().join("puzzle").with_extension(form.extension());
            std::fs::write(&path, app.exported(&["Form", form_label(form)]).1).unwrap();
            let mut other = App::new();
            other.window().state.apply(Command::OpenPaths(vec![path]));
            other.settle();
            assert_eq!(game(&other), game(&app));
        }
    }
}

#[test]
fn a_puzzle_without_a_name_keeps_its_given_queens_and_a_false_name_is_not_believed() {
    let ron = "// Puzzle 4×4, easy, seed 0\nBoard(size: 4, queens: [(0, 1), (1, 3), (2, 0), (3, 2)], \
        blocked: [(0, 0), (1, 1)], locked: [(1, 3)])";
    let mut app = App::new();
    app.paste(ron);
    assert_eq!(game(&app), boards(ron.as_bytes()).remove(0).into());
    app.send(Event::Copy);
    let mut other = App::new();
    other.paste(&app.clipboard);
    assert_eq!(game(&other), game(&app));
}

#[test]
fn a_puzzle_copied_from_a_checked_worksheet_keeps_its_code() {
    let mut app = App::with_puzzle(CODE);
    let (_, sheet) = app.exported(&["Worksheet", "Medium", "Increase puzzle size", "Form", "RON"]);
    app.paste(str::from_utf8(&sheet).unwrap());
    app.press(egui::Key::ArrowDown);
    app.send(Event::Copy);
    let mut other = App::new();
    other.paste(&app.clipboard);
    assert_eq!(game(&other).id(), "Q9M-6".parse().ok(), "{}", app.clipboard);
}

#[test]
fn a_worksheet_is_not_graded_and_its_puzzles_open_in_play() {
    let captioned = |caption: &str, board: &str| {
        let board = board.parse::<PuzzleId>().unwrap().board(&Task::new()).unwrap();
        format!("// {}\n{},\n", caption.parse::<PuzzleId>().unwrap(), format::to_text(&board, Form::Ron).unwrap())
    };
    let mut app = App::new();
    app.paste("1 2 3 4\n4 3 2 1");
    app.expect("Wrong");
    app.paste(&format!("[\n{}{}]", captioned("Q9M-5", "Q9M-5"), captioned("Q9M-6", "Q9M-7")));
    app.expect("A worksheet of 2 puzzles");
    assert!(app.lacks("Wrong"));
    app.click("Open in Play");
    assert_eq!(game(&app).id(), "Q9M-5".parse().ok());

    app.click("Check");
    app.press(egui::Key::ArrowDown);
    app.press(egui::Key::P);
    assert!(game(&app).is_puzzle() && game(&app).id().is_none(), "a false name is not believed");
}

#[test]
fn a_form_says_what_it_drops() {
    let mut app = App::with_puzzle(CODE);
    app.control(&format!("{}, empty", app.missing_queens()[0])).click_secondary();
    app.settle();
    for &form in Form::ALL.iter().filter(|&&form| form != Form::Pdf) {
        app.window().state.apply(Command::Copy(form));
        app.settle();
        assert_eq!(app.shows("leaves out the crosses"), !form.is_picture(), "{form}");
        let keeps_code = form.is_picture() || matches!(form, Form::Ron | Form::Grid);
        assert_eq!(app.shows("leaves out the puzzle's code, Q9M-4"), !keeps_code, "{form}");
    }
}

#[test]
fn a_worksheet_has_its_key_in_the_same_file_and_spares_the_puzzle_on_the_board() {
    let mut app = App::with_puzzle(CODE);
    let (name, pdf) = app.exported(&["Worksheet", "Medium", "Increase puzzle size", "Increase number of puzzles"]);
    assert_eq!((name.as_str(), pages(&pdf).len()), ("queens-worksheet-Q9M-5.pdf", 3));
    app.expect("Exported 7 puzzles with the key");
    assert_eq!(pages(&app.exported(&["With the answer key"]).1).len(), 2);
    let puzzles = boards(&app.exported(&["Form", "RON"]).1);
    assert!(puzzles.len() == 7 && !puzzles.contains(&game(&app).board));

    app.choose_export(&["Hard"]);
    app.enter("Puzzle size", "4");
    assert!(app.shows("There is no hard puzzle on 4×4") && !app.can_confirm_export());
}

#[test]
fn a_dailys_worksheet_is_the_same_at_every_start_and_says_when_it_has_no_key() {
    let mut app = App::on_tab("Play");
    assert_eq!(app.exported(&["Worksheet", "Form", "SVG picture"]).0, "queens-worksheet-Q8E-20261225500.svg");
    app.expect("Only a PDF has the answer key.");
}
