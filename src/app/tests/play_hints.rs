//! Play's hints and pencil marks.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};

use super::App;
use super::painted::painted;
use crate::board::{Notation, Square};
use crate::scene::Mark;
use crate::solve::{self, Deduction, Solver};
use crate::task::Task;

const HARD: &str = "Q9H-3";

impl App {
    pub(super) fn with_puzzle(code: &str) -> Self {
        let mut app = Self::new();
        app.paste(code);
        app
    }

    /// The name of a square in Play.
    pub(super) fn name(&self, square: Square) -> String {
        Notation::Chess.square(square, self.state().tabs.play.game().board.size())
    }

    /// The queens that the puzzle in Play lacks.
    pub(super) fn missing_queens(&self) -> Vec<String> {
        let board = &self.state().tabs.play.game().board;
        let solution = Solver::new(board).run(&Task::new()).unwrap().unwrap();
        solution.queens().iter().filter(|&&queen| !board.has_queen(queen)).map(|&queen| self.name(queen)).collect()
    }

    fn pencil_marks(&self) -> String {
        let marks = &self.state().tabs.play.game().marks;
        marks.iter().map(|&mark| self.name(mark)).collect::<Vec<_>>().join(" ")
    }

    fn drawn(&self, is_wanted: impl Fn(&Mark) -> bool) -> Vec<Mark> {
        let picture = crate::app::tabs::Tab::picture(&self.state().tabs.play, self.state().notation()).unwrap();
        picture.marks.into_iter().filter(is_wanted).collect()
    }

    fn right_click(&mut self, square: &str) {
        self.control(&format!("{square}, empty")).click_secondary();
        self.settle();
    }

    fn right_drag(&mut self, squares: &[&str]) {
        let points: Vec<Pos2> = squares.iter().map(|label| self.control(label).rect().center()).collect();
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Secondary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.send(Event::PointerMoved(points[0]));
        self.harness.event(button(points[0], true));
        for &point in &points[1..] {
            self.send(Event::PointerMoved(point));
        }
        self.send(button(points[points.len() - 1], false));
    }
}

fn explanation(app: &App) -> Vec<Deduction> {
    solve::explain(&app.state().tabs.play.game().board, &Task::new()).unwrap().steps
}

#[test]
fn a_hint_says_where_then_why_and_then_makes_the_move() {
    let mut app = App::with_puzzle(HARD);
    let steps = explanation(&app);
    assert!(steps.iter().any(|step| step.level() == solve::Level::Hard));
    for step in &steps {
        let before = app.state().tabs.play.game().clone();
        let reason = step.explain(Notation::Chess, 9);
        app.press(Key::H);
        let is_reason_early = app.shows(&reason);
        assert!(!is_reason_early && app.drawn(|mark| matches!(mark, Mark::Ghost(_))).is_empty());
        assert_eq!(app.drawn(|mark| matches!(mark, Mark::FocusLine(..))).len(), 1);
        app.press(Key::H);
        app.expect(&reason);
        if let Deduction::Cross(_, refutation) = step {
            let chain =
                refutation.via.iter().zip(1..).map(|(forced, number)| Mark::NumberedGhost(forced.square, number));
            assert_eq!(app.drawn(|mark| matches!(mark, Mark::NumberedGhost(..))), chain.collect::<Vec<_>>());
        }
        assert_eq!(*app.state().tabs.play.game(), before);
        app.press(Key::H);
    }
    app.expect(&format!("with {} hints.", steps.len()));
}

#[test]
fn the_words_of_the_second_stage_are_enough_to_solve_a_puzzle() {
    let mut app = App::with_puzzle(HARD);
    for _ in explanation(&app) {
        app.click("Hint");
        app.click("Why?");
        let texts = app.texts();
        if let Some((_, squares)) = texts.iter().find_map(|text| text.split_once("So mark ")) {
            for square in squares.split([' ', ',', '.']).filter(|word| word.len() == 2) {
                app.expect("So mark");
                app.right_click(square);
            }
        } else {
            let (square, _) = texts.iter().find_map(|text| text.split_once(" is the only square left")).unwrap();
            app.click(&format!("{square}, empty"));
        }
        assert!(app.lacks("Follow the hint"));
    }
    app.expect("Solved!");
}

#[test]
fn a_wrong_mark_is_pointed_out_first() {
    let mut app = App::with_puzzle(HARD);
    let needed = app.missing_queens().remove(2);
    app.right_click(&needed);
    app.click("Hint");
    app.expect(&format!("Rub out the mark on {needed}"));
    app.click("Follow the hint");
    assert_eq!(app.pencil_marks(), "");
}

#[test]
fn no_control_moves_and_none_comes_under_follow_the_hint() {
    for size in [[1100.0, 760.0], [640.0, 480.0], [520.0, 450.0], [520.0, 800.0]] {
        let mut app = App::with_puzzle("Q7M-1");
        app.harness.set_size(size.into());
        app.press(Key::Escape);
        let places = |app: &App| {
            let labels =
                ["Hint", "Undo", "Board", "New puzzle", "Copy code"].into_iter().filter(|label| app.shows(label));
            labels.map(|label| app.control(label).rect()).collect::<Vec<_>>()
        };
        let at_first = places(&app);
        let how_to_play = app.control("How to play").rect();
        let mut follow = None;
        while !app.shows("Solved!") {
            app.click("Hint");
            let place = *follow.get_or_insert(app.control("Follow the hint").rect());
            app.click("Why?");
            assert_eq!(app.control("Follow the hint").rect(), place);
            assert_eq!(places(&app), at_first);
            app.click("Follow the hint");
            assert_eq!(places(&app), at_first);
        }
        assert!(!how_to_play.intersects(follow.unwrap()));
        assert!(!app.control("Next puzzle").rect().intersects(follow.unwrap()));
    }
}

#[test]
fn a_right_drag_marks_or_unmarks_a_run_as_one_step() {
    let mut app = App::on_tab("Play");
    app.click("c8, empty");
    app.right_drag(&["a8, empty", "e8, empty", "e6, empty"]);
    assert_eq!(app.pencil_marks(), "a8 b8 d8 e8 e7 e6");
    app.right_drag(&["e7, empty, pencil mark", "e4, empty"]);
    assert_eq!(app.pencil_marks(), "a8 b8 d8 e8");
    app.click("Undo");
    assert_eq!(app.pencil_marks(), "a8 b8 d8 e8 e7 e6");
    app.click("Undo");
    assert_eq!((app.pencil_marks(), app.queens()), (String::new(), "c8".to_owned()));
}

#[test]
fn shift_and_the_arrows_mark_a_run_until_shift_is_let_go() {
    let mut app = App::on_tab("Play");
    app.press(Key::ArrowRight);
    let mut run = |keys: &[Key]| {
        app.send(Event::ModifiersChanged(Modifiers::SHIFT));
        for &key in keys {
            app.send(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::SHIFT });
        }
        app.send(Event::ModifiersChanged(Modifiers::NONE));
        app.pencil_marks()
    };
    assert_eq!(run(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowDown]), "a8 b8 c8 c7");
    assert_eq!(run(&[Key::ArrowUp]), "a8 b8");
    app.click("Undo");
    assert_eq!(app.pencil_marks(), "a8 b8 c8 c7");
    app.click("Undo");
    assert_eq!(app.pencil_marks(), "");
}

#[test]
fn a_trial_queen_keeps_the_mark_under_her_and_finishes_her_lines() {
    let mut app = App::on_tab("Play");
    let finished = |app: &App| app.drawn(|mark| matches!(mark, Mark::Finished(..))).len();
    app.right_click("d4");
    app.click("d4, empty, pencil mark");
    assert_eq!(finished(&app), 2);
    app.click("d8, empty");
    assert_eq!(finished(&app), 0);
    app.click("d4, queen, attacked");
    app.expect("d4, empty, pencil mark");
}

#[test]
fn how_to_play_has_the_keyboard_until_it_is_closed() {
    let mut app = App::on_tab("Play");
    app.press(Key::H);
    app.expect("Follow the hint");
    app.press(Key::Escape);
    app.click("How to play");
    for words in ["is the only square left", "would leave", "would force"] {
        app.expect(words);
    }
    app.press(Key::H);
    app.press(Key::Escape);
    assert!(app.lacks("would force") && app.lacks("Follow the hint"));
}

#[test]
fn a_chain_that_is_too_long_for_the_card_is_abridged_but_read_out_whole() {
    let mut app = App::with_puzzle("Q20H-0");
    app.harness.set_size(egui::vec2(640.0, 480.0));
    app.settle();
    let mut abridged = 0;
    for _ in 0..20 {
        app.click("Hint");
        app.click("Why?");
        let shown = painted(&app).into_iter().find(|text| text.text.ends_with('.')).unwrap();
        assert!(shown.clip.expand(1.0).contains_rect(shown.rect), "{shown:?}");
        if !app.shows(&shown.text) {
            abridged += 1;
            app.expect(", then ");
        }
        app.click("Follow the hint");
    }
    assert!(abridged > 0);
}

#[test]
fn a_hint_gives_way_to_the_advice_for_a_queen_that_is_picked_up() {
    let mut app = App::with_puzzle(HARD);
    app.click(&format!("{}, empty", app.missing_queens()[0]));
    app.click("Hint");
    app.press(Key::P);
    app.expect("put her down");
    app.press(Key::P);
    assert!(app.lacks("put her down"));
}
