use egui::Key;

use super::{App, settle};
use crate::app::platform::jobs::Workers;
use crate::app::state::State;
use crate::app::state::command::Command as AppCommand;
use crate::app::tabs::TabName;
use crate::app::tabs::play::{Command, Game, Mode, Tool};
use crate::board::Square;
use crate::solve::{self, Level};
use crate::task::Task;

#[test]
fn the_free_board_tells_of_a_clash_and_gives_a_verdict_only_when_asked() {
    let mut app = App::on_free_board();
    app.expect("Place 8 queens so that no two share a row, a column or a diagonal.");
    app.click("Live verdict");
    app.expect("92 ways to finish");
    app.click("a8, empty");
    app.click("c7, empty");
    app.expect("Dead end");
    app.click("Live verdict");
    assert!(app.shows("2 of 8 queens") && app.lacks("Dead end"));
    app.press(Key::C);
    app.expect("Dead end");
    app.click("Live verdict");
    app.click("c6, empty");
    app.expect("2 pairs attack each other");
    app.click("a8, queen, attacked");
    assert!(app.shows("Two queens attack each other") && app.lacks("Dead end"));
    app.click("Clear");
    app.click("b8, empty");
    app.click("d7, empty");
    app.expect("1 way to finish");
    app.click("Solve");
    assert_eq!(app.queens(), "b8 d7 f6 h5 c4 a3 g2 e1");
    app.expect("Solved! Solution 5 of 92");
}

#[test]
fn hints_lead_out_of_a_dead_end_to_a_solution() {
    let mut app = App::on_free_board();
    app.click("a8, empty");
    app.click("c7, empty");
    app.press(Key::C);
    app.expect("Dead end");
    // Each hint fills or rules out a square.
    for _ in 0..64 {
        if app.shows("Solved!") {
            break;
        }
        app.ask_for_hint();
        let action = app.read_hint();
        app.click(&action);
    }
    app.expect("Solved!");
}

#[test]
fn a_queen_is_dragged_and_a_square_marked() {
    let mut app = App::on_free_board();
    app.click("a8, empty");
    let [from, to] = ["a8, queen", "e4, empty"].map(|label| app.control(label).rect().center());
    app.harness.hover_at(from);
    app.harness.drag_at(from);
    app.harness.hover_at(to);
    app.harness.drop_at(to);
    app.settle();
    assert_eq!(app.queens(), "e4");
    app.control("h1, empty").click_secondary();
    app.settle();
    app.expect("h1, empty, crossed out");
}

#[test]
fn the_keyboard_places_moves_marks_and_blocks() {
    use Key::{ArrowDown, ArrowRight, E, Enter, M, P};
    let mut app = App::on_free_board();
    for key in [ArrowRight, Enter, P, ArrowDown, Enter, ArrowRight, M, ArrowRight, E, Enter] {
        app.press(key);
    }
    for square in ["a7, queen", "b7, empty, crossed out", "c7, blocked"] {
        app.expect(square);
    }
    app.press(Key::Escape);
    app.click("h1, empty");
    assert_eq!(app.queens(), "a7 h1");
}

#[test]
fn a_puzzle_keeps_its_queens_and_its_secret() {
    let mut app = App::on_free_board();
    app.click("Live verdict");
    app.expect("to finish");
    app.choose(&["Game", "New puzzle…"]);
    app.enter("Puzzle code", "Q8E-7");
    let named = solve::puzzle(8, Level::Easy, 7, &Task::new()).unwrap();
    assert_eq!(app.state().tabs.play.game().board, named);
    let given = app.queens();
    assert!(!given.is_empty() && app.lacks("to finish"));
    app.click(&format!("{}, queen, given", &given[..2]));
    app.expect("The puzzle gives that queen");
    app.choose(&["Game", "Can it be finished?", "Tell me"]);
    app.expect("1 way to finish");
    app.choose(&["Game", "Solve", "Reveal the solution"]);
    app.choose(&["Game", "Restart"]);
    assert_eq!(app.queens(), given);
}

#[test]
fn boards_go_between_play_and_solutions() {
    let mut app = App::on_free_board();
    app.click("a8, empty");
    app.choose(&["Game", "Browse completions"]);
    app.expect("Solution 1 of 92 · match 1 of 4");
    app.choose(&["Go", "Send to Play"]);
    app.expect("Solved! Solution 1 of 92");
    app.expect("Opened the board in Play; the last game is in Earlier games.");
    app.click("Earlier games…");
    app.click("Free board 8×8: 1 of 8 queens");
    assert_eq!(app.queens(), "a8");
}

#[test]
fn undo_and_redo_restore_every_state() {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut state = State::new(None, &Workers::new(|| {}));
        state.apply(AppCommand::Show(TabName::Play));
        state.poll(std::time::Duration::ZERO);
        settle(&mut state);
        state.apply(Command::SetMode(Mode::Free).into());
        let mut games: Vec<Game> = vec![state.tabs.play.game().clone()];
        for _ in 0..40 {
            let size = state.tabs.play.game().board.size();
            let [from, to] = [(); 2].map(|()| Square::new(random.u32(..size), random.u32(..size)));
            state.apply(match random.u32(..12) {
                0..=2 => Command::Restart.into(),
                3 => Command::Solve.into(),

                5 => Command::ToggleTool(random.choice([Tool::Cross, Tool::Block]).unwrap()).into(),
                6 => Command::Mark(to).into(),
                7 => Command::Move(state.tabs.play.game().board.queens().first().copied().unwrap_or(from), to).into(),
                _ => Command::Press(to).into(),
            });
            settle(&mut state);
            games.push(state.tabs.play.game().clone());
        }
        games.dedup();
        let last = games.len() - 1;
        let back = (0..last).rev().map(|at| (Command::Undo, at));
        let forth = (1..=last).map(|at| (Command::Redo, at));
        for (command, at) in back.chain(forth) {
            state.apply(command.into());
            assert_eq!(state.tabs.play.game(), &games[at], "seed {seed}");
        }
    }
}

#[test]
fn new_puzzle_makes_what_is_chosen_or_says_why_not_and_warns_of_long_chains() {
    let mut app = App::on_free_board();
    app.press_with(egui::Modifiers::COMMAND, Key::N);
    app.click("Hard");
    app.enter("Puzzle size", "4");
    app.click("Start");
    app.expect("There is no hard puzzle on 4×4");
    app.enter("Puzzle size", "10");
    assert!(app.shows("The chains will be long") && app.lacks("There is no hard"));
    app.click("Decrease puzzle size");
    assert!(app.lacks("The chains will be long"));
    app.click("Start");
    let id = app.state().tabs.play.game().id().unwrap();
    assert_eq!((id.size, id.level, id.next_gentle(&Task::new()).unwrap().0), (9, Level::Hard, id));
    assert!(app.lacks("Puzzle size"));
}
