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

    pub(super) fn ask_for_hint(&mut self) {
        self.click("Hint");
        if self.shows("rules out a best time for this puzzle") {
            self.click("Show the hint");
        }
    }

    /// Goes through the hint to its last step, and returns the label of the button that makes the move.
    pub(super) fn read_hint(&mut self) -> String {
        while let Some(label) = self.texts().into_iter().find(|text| text == "Show me" || text == "Next") {
            self.click(&label);
        }
        let verbs = ["Place on ", "Cross out ", "Take back ", "Rub out "];
        self.texts().into_iter().rfind(|text| verbs.iter().any(|verb| text.starts_with(verb))).unwrap()
    }

    fn ghosts(&self) -> Vec<Square> {
        let ghost = |mark| match mark {
            Mark::Ghost(square) | Mark::NumberedGhost(square, _) => Some(square),
            _ => None,
        };
        self.drawn(|_| true).into_iter().filter_map(ghost).collect()
    }

    fn pencil_marks(&self) -> String {
        let marks = &self.state().tabs.play.game().marks;
        marks.iter().map(|&mark| self.name(mark)).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn drawn(&self, is_wanted: impl Fn(&Mark) -> bool) -> Vec<Mark> {
        let picture = crate::app::tabs::Tab::picture(&self.state().tabs.play, self.state().notation()).unwrap();
        picture.marks.into_iter().filter(is_wanted).collect()
    }

    fn right_click(&mut self, square: &str) {
        self.control(&format!("{square}, empty")).click_secondary();
        self.settle();
    }

    fn drag(&mut self, button: PointerButton, squares: &[&str]) {
        let points: Vec<Pos2> = squares.iter().map(|label| self.control(label).rect().center()).collect();
        let button = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        self.send(Event::PointerMoved(points[0]));
        self.harness.event(button(points[0], true));
        for &point in &points[1..] {
            self.send(Event::PointerMoved(point));
        }
        self.send(button(points[points.len() - 1], false));
    }
}

fn explanation(app: &App) -> Vec<Deduction> {
    solve::explain(&app.state().tabs.play.game().board, &Task::new())
        .unwrap()
        .steps
        .iter()
        .flat_map(Deduction::square_by_square)
        .collect()
}

#[test]
fn each_press_adds_one_line_and_one_ghost_and_every_square_that_it_takes_has_its_line_of_attack() {
    let mut app = App::with_puzzle(HARD);
    let deductions = explanation(&app);
    assert!(deductions.iter().any(|deduction| deduction.level() == solve::Level::Hard));
    for deduction in &deductions {
        let before = app.state().tabs.play.game().clone();
        app.ask_for_hint();
        assert!(app.shows(". Find ") && app.ghosts().is_empty());
        let (mut ghosts, is_chain) = match deduction {
            Deduction::Place(forced) => (vec![forced.square], false),
            Deduction::Cross(squares, reason) => (squares.clone(), !reason.via.is_empty()),
        };
        if let Deduction::Cross(_, reason) = deduction {
            ghosts.extend(reason.via.iter().map(|forced| forced.square));
        }
        for presses in 1..=ghosts.len() + usize::from(is_chain) {
            app.press(Key::H);
            assert!(app.lacks(". Find "));
            assert_eq!(app.ghosts(), ghosts[..presses.min(ghosts.len())]);
            assert_eq!(app.drawn(|mark| matches!(mark, Mark::FocusLine(..) | Mark::WipedOut(..))).len(), {
                usize::from(presses > 1 || !is_chain)
            });
            for mark in app.drawn(|mark| matches!(mark, Mark::StruckOut(_))) {
                let Mark::StruckOut(square) = mark else { unreachable!() };
                let lines =
                    app.drawn(|mark| matches!(*mark, Mark::Attack(from, to) if to == square && from.attacks(to)));
                assert!(matches!(lines[..], [Mark::Attack(from, _)] if app.ghosts().contains(&from)));
            }
        }
        assert_eq!(*app.state().tabs.play.game(), before);
        app.press(Key::H);
    }
    app.expect(&format!("{} hints", deductions.len()));
}

#[test]
fn back_takes_off_one_step_and_then_closes_the_hint() {
    let mut app = App::with_puzzle(HARD);
    app.ask_for_hint();
    app.expect("Show me");
    app.click("Show me");
    app.click("Next");
    app.expect("would have only");
    app.click("Back");
    assert!(app.shows("Suppose a queen stood on") && app.lacks("would have only") && app.ghosts().len() == 1);
    app.press(Key::B);
    app.click("Close");
    assert!(app.lacks("Show me"));
    app.click("Hint");
    assert_eq!(app.state().tabs.play.attempt().unwrap().hints, 1);
}

#[test]
fn a_task_says_truly_how_many_answers_it_has_and_a_click_on_any_crosses_it_out() {
    let mut counts = Vec::new();
    for seed in 0..6 {
        let mut app = App::with_puzzle(&format!("Q8M-{seed}"));
        while !app.shows("Solved") {
            app.ask_for_hint();
            if let Some(task) = app.texts().into_iter().find(|text| text.contains("every free square")) {
                let said = task.split(' ').next().unwrap().parse().unwrap_or(1);
                let answers = answers_to_the_task(&app);
                assert_eq!(said, answers.len(), "{task}");
                counts.push(said);
                let answer = app.name(answers[said - 1]);
                app.click(&format!("{answer}, empty"));
                assert!(app.shows("Right.") && app.shows(&format!("{answer}, empty, crossed out")));
            } else {
                let action = app.read_hint();
                app.click(&action);
            }
        }
    }
    assert!(counts.contains(&1) && counts.iter().any(|&count| count > 1), "{counts:?}");
}

/// By what the board shows: the bare squares outside the framed line that attack every bare square in it.
fn answers_to_the_task(app: &App) -> Vec<Square> {
    let board = &app.state().tabs.play.game().board;
    let marks = app.drawn(|_| true);
    let Some(&Mark::FocusLine(line, through)) = marks.last() else { panic!("no line is framed") };
    let is_bare = |&square: &Square| {
        let has_sign = marks.contains(&Mark::Attacked(square)) || marks.contains(&Mark::Pencil(square));
        !has_sign && !board.has_queen(square) && !board.is_blocked(square)
    };
    let is_framed = |&square: &Square| line.index(square, 8) == line.index(through, 8);
    let (framed, others): (Vec<Square>, Vec<Square>) = Square::all(8).filter(is_bare).partition(is_framed);
    others.into_iter().filter(|other| framed.iter().all(|&square| other.attacks(square))).collect()
}

#[test]
fn the_words_of_the_hints_are_enough_to_solve_a_puzzle() {
    let mut app = App::with_puzzle(HARD);
    for _ in explanation(&app) {
        app.ask_for_hint();
        let action = app.read_hint();
        match action.rsplit_once(' ').unwrap() {
            ("Cross out", square) => app.right_click(square),
            (_, square) => app.click(&format!("{square}, empty")),
        }
        assert!(app.lacks(&action));
    }
    app.expect("Solved");
}

#[test]
fn a_wrong_cross_is_pointed_out_first() {
    let mut app = App::with_puzzle(HARD);
    let needed = app.missing_queens().remove(2);
    app.right_click(&needed);
    app.choose(&["Game", "Can it be finished?", "Tell me"]);
    app.expect("Dead end");
    app.ask_for_hint();
    app.expect(&format!("Rub out the cross on {needed}"));
    app.click(&format!("Rub out {needed}"));
    assert_eq!(app.pencil_marks(), "");
}

#[test]
fn no_control_moves_while_a_puzzle_is_solved_by_hints() {
    for size in [[1100.0, 760.0], [640.0, 480.0], [520.0, 450.0], [520.0, 800.0]] {
        let mut app = App::with_puzzle("Q7M-1");
        app.harness.set_size(size.into());
        app.press(Key::Escape);
        let places = |app: &App| ["Hint", "Undo", "Board"].map(|label| app.control(label).rect());
        let at_first = places(&app);
        let mut button = None;
        while !app.shows("Solved") {
            app.ask_for_hint();
            let place = *button.get_or_insert(app.control("Show me").rect());
            let action = app.read_hint();
            assert_eq!((app.control(&action).rect(), places(&app)), (place, at_first));
            app.click(&action);
        }
    }
}

#[test]
fn a_right_drag_or_any_drag_with_the_cross_marks_or_unmarks_a_run_as_one_step() {
    for (tool, button) in [("Queen", PointerButton::Secondary), ("Cross", PointerButton::Primary)] {
        let mut app = App::on_free_board();
        app.click("c8, empty");
        app.click(tool);
        app.drag(button, &["a8, empty", "e8, empty", "e6, empty"]);
        assert_eq!(app.pencil_marks(), "a8 b8 d8 e8 e7 e6");
        app.drag(button, &["e7, empty, crossed out", "e4, empty"]);
        assert_eq!(app.pencil_marks(), "a8 b8 d8 e8");
        app.click("Undo");
        assert_eq!(app.pencil_marks(), "a8 b8 d8 e8 e7 e6");
        app.click("Undo");
        assert_eq!((app.pencil_marks(), app.queens()), (String::new(), "c8".to_owned()));
    }
}

#[test]
fn with_the_cross_a_click_crosses_out_until_another_game_begins() {
    let mut app = App::on_free_board();
    app.click("Cross");
    app.click("a8, empty");
    assert_eq!((app.pencil_marks(), app.queens()), ("a8".to_owned(), String::new()));
    app.press(Key::Plus);
    app.click("a8, empty");
    assert_eq!(app.queens(), "a8");
}

#[test]
fn a_puzzle_is_shaded_until_the_player_turns_that_off() {
    let folder = tempfile::tempdir().unwrap();
    let is_shaded = |app: &App| !app.drawn(|mark| *mark == Mark::Shading).is_empty();
    let mut app = App::in_folder(folder.path());
    app.go_to_free_board();
    assert!(!is_shaded(&app));
    app.paste(HARD);
    assert!(is_shaded(&app));
    app.click("Shade");
    drop(app);
    assert!(!is_shaded(&App::in_folder(folder.path())));
}

#[test]
fn shift_and_the_arrows_mark_a_run_until_shift_is_let_go() {
    let mut app = App::on_free_board();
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
    let mut app = App::on_free_board();
    let finished = |app: &App| app.drawn(|mark| matches!(mark, Mark::Finished(..))).len();
    app.right_click("d4");
    app.click("d4, empty, crossed out");
    assert_eq!(finished(&app), 2);
    app.click("d8, empty");
    assert_eq!(finished(&app), 0);
    app.click("d4, queen, attacked");
    app.expect("d4, empty, crossed out");
}

#[test]
fn how_to_play_has_the_keyboard_until_it_is_closed() {
    let mut app = App::with_puzzle(HARD);
    app.ask_for_hint();
    app.expect("Show me");
    app.press(Key::Escape);
    app.click("How to play");
    for words in ["so its queen goes there", "would leave", "Suppose a queen"] {
        app.expect(words);
    }
    app.press(Key::H);
    app.press(Key::Escape);
    assert!(app.lacks("Suppose a queen") && app.lacks("Show me"));
}

#[test]
fn the_latest_line_of_a_chain_that_is_too_long_for_the_card_is_in_sight() {
    let mut app = App::with_puzzle("Q20H-0");
    app.harness.set_size(egui::vec2(640.0, 480.0));
    app.settle();
    let mut longest = 0;
    for _ in 0..8 {
        app.ask_for_hint();
        let action = app.read_hint();
        longest = longest.max(app.ghosts().len());
        let last =
            painted(&app).into_iter().rfind(|text| text.text.contains("queen") && text.text.ends_with('.')).unwrap();
        assert!(last.text.contains("cannot hold") || last.text.contains("goes there"), "{last:?}");
        assert!(last.clip.expand(1.0).contains_rect(last.rect), "{last:?}");
        app.click(&action);
    }
    assert!(longest > 6, "{longest}");
}

#[test]
fn a_hint_gives_way_to_the_advice_for_a_queen_that_is_picked_up() {
    let mut app = App::with_puzzle(HARD);
    app.click(&format!("{}, empty", app.missing_queens()[0]));
    app.ask_for_hint();
    app.press(Key::P);
    app.expect("put her down");
    app.press(Key::P);
    assert!(app.lacks("put her down"));

    app.paste("Q9H-4");
    app.click(&format!("{}, empty", app.missing_queens()[0]));
    app.click("Hint");
    app.press(Key::P);
    app.expect("put her down");
}
