use egui::{Key, ViewportCommand, vec2};

use super::App;
use super::painted::painted;
use crate::app::tabs::learn::Command;

const DESK: egui::Vec2 = vec2(1100.0, 760.0);
const PROJECTORS: [egui::Vec2; 2] = [vec2(1280.0, 720.0), vec2(1024.0, 768.0)];

fn presenting_on(screen: egui::Vec2) -> App {
    let mut app = App::on_tab("Learn");
    app.harness.set_size(screen);
    app.press(Key::P);
    app
}

#[test]
fn one_key_presents_and_escape_leaves_once_there_is_no_skip_to_cancel() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "16");
    assert!(app.shows("File"));
    // Of a whole press, the harness keeps only what the window asked for at the release.
    app.harness.key_down(Key::F5);
    app.settle();
    assert!(app.state().is_presenting() && app.lacks("File"));
    let mut last_panel = "static int solve";
    for (key, words) in [(Key::T, "Tree of the search"), (Key::F, "Queens placed: 0"), (Key::C, "static int solve")] {
        app.press(key);
        assert!(app.shows(words) && app.lacks(last_panel), "{key:?}");
        last_panel = words;
    }
    // Nothing polls between these two, so the skip is still running however quick it is.
    let state = &mut app.window().state;
    state.apply(Command::GoTo(vec![15]).into());
    state.apply(crate::app::state::command::Command::Cancel);
    assert!(state.is_presenting() && state.activity().is_none());
    app.harness.key_down(Key::Escape);
    app.settle();
    assert!(!app.state().is_presenting());
    app.expect("File");
    let asked = app.viewport_commands.iter().filter(|command| matches!(command, ViewportCommand::Fullscreen(_)));
    assert!(asked.eq(&[true, false].map(ViewportCommand::Fullscreen)));
}

#[test]
fn on_a_projector_every_search_function_is_whole_and_large() {
    let programs = [(Key::Num1, "Scan"), (Key::Num1, "Arrays"), (Key::Num1, "Bitmasks")];
    let programs = programs.into_iter().chain([Key::Num2, Key::Num3, Key::Num4, Key::Num5].map(|key| (key, "")));
    let mut app = App::on_tab("Learn");
    for (method, version) in programs {
        for language in ["Java", "Python", "Rust"] {
            app.harness.set_size(DESK);
            app.press(method);
            app.choose(&["Language", language]);
            if !version.is_empty() {
                app.click(version);
            }
            app.press(Key::P);
            for screen in PROJECTORS {
                app.harness.set_size(screen);
                app.settle();
                let all = painted(&app);
                let first = all.iter().position(|text| text.is_code && text.text.contains('(')).unwrap();
                let code: Vec<_> = all[first..].iter().take_while(|text| text.clip == all[first].clip).collect();
                let ending = if language == "Python" { ["return found", "# move", "# safe"] } else { ["}"; 3] };
                let last = &code.last().unwrap().text;
                assert!(ending.iter().any(|end| last.ends_with(end)) && code.len() > 10, "{code:#?}");
                assert!(language == "Python" || last == "}", "{code:#?}");
                assert!(version != "Scan" || code.iter().any(|line| line.text.contains("gap == 0")), "{code:#?}");
                for line in code {
                    assert!(line.size >= 15.0 && line.clip.expand(1.0).contains_rect(line.rect), "{line:?}");
                    assert!(line.clip.left() > app.control("Board").rect().right(), "a lit line would cross the board");
                }
            }
            app.press(Key::P);
        }
    }
}

#[test]
fn in_the_smallest_window_no_line_of_code_runs_out_of_its_panel() {
    let mut app = App::on_tab("Learn");
    app.harness.set_size(vec2(640.0, 480.0));
    for method in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
        for language in ["Java", "Python", "Rust"] {
            app.press(method);
            app.choose(&["Language", language]);
            let code: Vec<_> = painted(&app).into_iter().filter(|text| text.is_code).collect();
            assert!(code.len() > 10, "{code:#?}");
            for line in code {
                assert!(line.rect.right() <= line.clip.right(), "{line:?}");
            }
        }
    }
}

#[test]
fn at_a_high_zoom_the_sentence_stands_beside_the_board() {
    let mut app = App::on_tab("Learn");
    app.harness.set_size(DESK / 2.0);
    app.press(Key::ArrowRight);
    let board = app.control("Board").rect();
    let sentence = painted(&app).into_iter().find(|text| text.text.ends_with('.')).unwrap();
    assert!(sentence.rect.left() > board.right() && sentence.clip.contains_rect(sentence.rect), "{sentence:?}");
    assert!(board.height() > 0.4 * DESK.y / 2.0, "{board:?}");
}

#[test]
fn on_a_projector_every_sentence_is_large_and_clear_of_the_board() {
    for screen in PROJECTORS {
        let mut app = presenting_on(screen);
        for method in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
            app.press(method);
            for _ in 0..12 {
                let all = painted(&app);
                let sentence = all.iter().find(|text| !text.is_code && text.text.ends_with('.')).unwrap();
                assert!(sentence.size >= 26.0, "{sentence:?}");
                assert!(sentence.rect.top() > app.control("Board").rect().bottom(), "{sentence:?}");
                assert!(sentence.rect.bottom() < screen.y - 12.0 && sentence.rect.right() < screen.x, "{sentence:?}");
                app.press(Key::PageDown);
            }
        }
    }
}

#[test]
fn a_key_hides_the_dots_and_the_arrays() {
    let mut app = App::on_tab("Learn");
    app.click("Arrays");
    app.click("Step");
    let board = app.control("Board").rect();
    let hints = ["attacked", "cols[1] is false"];
    assert!(hints.iter().all(|hint| app.shows(hint)));
    app.press(Key::H);
    assert!(hints.iter().all(|hint| app.lacks(hint)));
    assert_eq!(app.control("Board").rect(), board);
}

#[test]
fn the_controls_take_the_titles_place_while_the_pointer_moves_and_a_message_moves_nothing() {
    let mut app = presenting_on(PROJECTORS[0]);
    app.send(egui::Event::PointerGone);
    app.wait_until(|app| app.shows("Backtracking: Scan"));
    for x in [600.0, 640.0, 680.0] {
        app.harness.hover_at(egui::pos2(x, 400.0));
        app.frame();
    }
    assert!(app.lacks("Backtracking: Scan"));

    app.choose(&["Version", "Arrays"]);
    let board = app.control("Board").rect();
    app.click("Increase board size");
    app.expect("The search starts again on 5×5.");
    assert!((app.control("Board").rect().width() - board.width()).abs() < 5.0, "only whole pixels may differ");
    app.choose(&["Skip to", "Next solution"]);
    app.expect("this is solution 1.");
    app.choose(&["Method", "Hill climbing"]);
    app.expect("attacking pairs");
    assert!(app.state().is_presenting());
}

#[test]
fn hidden_hints_say_so_and_end_with_the_presentation() {
    let mut app = App::on_tab("Learn");
    app.click("Step");
    app.press(Key::H);
    app.expect("Step 1 · Hints hidden");
    app.press(Key::P);
    app.press(Key::Escape);
    assert!(app.shows("attacked") && app.lacks("Hints hidden"));
}

#[test]
fn with_hints_hidden_a_step_asks_and_the_next_answers() {
    let mut app = presenting_on(PROJECTORS[0]);
    app.press(Key::H);
    let (on, back) = (Key::PageDown, Key::PageUp);
    for (key, words, steps, queens) in [
        (on, "Is (0, 0) safe?", 0, ""),
        (on, "(0, 0) is safe", 1, "(0, 0)"),
        (on, "Is (1, 0) safe?", 1, "(0, 0)"),
        (on, "(1, 0) is in the same column", 2, "(0, 0)"),
        (back, "Is (1, 0) safe?", 1, "(0, 0)"),
        (back, "(0, 0) is safe", 1, "(0, 0)"),
    ] {
        app.press(key);
        app.expect(words);
        assert_eq!((app.state().tabs.learn.lesson().steps(), &app.queens()[..]), (steps, queens), "{words}");
    }
    app.choose(&["Version", "Bitmasks"]);
    app.press(on);
    app.expect("Which square of row 1 is tried next?");
    app.press(on);
    app.expect("The lowest bit in the mask free stands for (1, 2)");
}

#[test]
fn with_hints_hidden_a_click_asks_and_nothing_gives_the_answer_away() {
    let mut app = App::on_tab("Learn");
    app.enter("Board size", "8");
    for control in ["Arrays", "(0, 1), empty", "(1, 3), empty"] {
        app.click(control);
    }
    app.press(Key::H);
    app.click("(2, 2), empty");
    for words in ["Is (2, 2) safe?", "a = 4", "Current line: if (cols[c]", "anti is hidden at 4"] {
        app.expect(words);
    }
    let asked = app.texts();
    app.click("(2, 2), empty, picked");
    for answer in ["anti[4] is true", "Current line: continue;", "True: anti[a]", "Reject"] {
        app.expect(answer);
        assert!(!asked.iter().any(|text| text.contains(answer)), "{answer}");
    }
}

#[test]
fn a_question_outlasts_a_stray_click_and_a_new_version_and_moves_to_a_square_that_is_clicked() {
    let mut app = App::on_tab("Learn");
    app.press(Key::H);
    for _ in 0..3 {
        app.press(Key::ArrowRight);
    }
    app.click("(3, 3), empty");
    app.click("Arrays");
    app.expect("Is (1, 0) safe?");
    app.click("(1, 3), empty");
    app.expect("Is (1, 3) safe?");
}
