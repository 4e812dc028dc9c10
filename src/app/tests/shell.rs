use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::NodeT;

use super::App;
use crate::app::state::command::Command;
use crate::app::tabs::TabName;
use crate::app::tabs::menu::Item;
use crate::app::tabs::status::Status;

#[test]
fn each_tab_keeps_its_own_board() {
    let mut app = App::new();
    app.press(Key::ArrowRight);
    app.press_with(Modifiers::COMMAND, Key::Num2);
    app.expect("The search begins");
    app.press(Key::Plus);
    app.press(Key::ArrowRight);
    app.press_with(Modifiers::COMMAND, Key::Num3);
    app.press(Key::Num3);
    app.expect("Free board 8×8");
    app.press(Key::Plus);
    app.click("c5, empty");
    app.press_with(Modifiers::COMMAND, Key::Num4);
    app.expect("Published");
    app.enter("Last size", "9");
    app.click("Start");
    app.press(Key::Plus);

    for (key, words, queens) in [
        (Key::Num1, "Solution 2 of 92", "a8 f7 h6 c5 g4 d3 b2 e1"),
        (Key::Num2, "(4, 4), empty", "(0, 0)"),
        (Key::Num3, "Place 9 queens", "c5"),
        (Key::Num4, "published 352, agrees", ""),
    ] {
        app.press_with(Modifiers::COMMAND, key);
        app.expect(words);
        assert_eq!(app.queens(), queens);
    }
}

#[test]
fn typing_in_a_field_fires_no_shortcut() {
    let mut app = App::new();
    app.click("Solution number");
    for key in [Key::End, Key::ArrowLeft, Key::D, Key::Minus, Key::Escape] {
        app.press(key);
    }
    assert!(app.shows("Solution 1 of 92") && !app.state().tabs.solutions.filter().is_active());
}

#[test]
fn help_lists_the_keys_and_about_the_notices() {
    let mut app = App::new();
    app.press(Key::F1);
    let texts = app.texts();
    for row in [["End of this subtree", "O"], ["Next", "Right, PageDown"], ["Redo", "Ctrl+Shift+Z, Ctrl+Y"]] {
        assert!(texts.windows(2).any(|pair| pair == row), "{row:?} is not among {texts:#?}");
    }
    let place = |words: &str| texts.iter().position(|text| text.starts_with(words)).unwrap();
    assert!(place("Watch a search work") < place("In Solutions"));
    app.press(Key::Escape);
    app.choose(&["Help", "About Queens"]);
    let has_notices_at_once = app.shows("Queens contains the typefaces");
    app.click("Licence and third-party notices");
    assert!(!has_notices_at_once && app.shows("Queens contains the typefaces"));
}

#[test]
fn what_a_tab_lists_is_in_the_menu_bar_and_in_help() {
    let mut app = App::new();
    for tab in TabName::ALL {
        app.click(tab.label());
        let menu = app.state().tabs.menu(tab);
        app.choose(&[menu.title]);
        let in_menu = app.texts();
        app.press(Key::Escape);
        app.press(Key::F1);
        let in_help = app.texts();
        app.press(Key::Escape);
        for item in &menu.items {
            let Item::Entry(entry) = item else { continue };
            assert!(in_menu.iter().any(|text| text == entry.label), "{}", entry.label);
            assert!(entry.keys.is_empty() || in_help.iter().any(|text| text == entry.label), "{}", entry.label);
        }
    }
}

#[test]
fn an_idle_window_does_not_repaint() {
    // A puzzle's clock would tick.
    let mut app = App::on_free_board();
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
        app.press_with(Modifiers::COMMAND, key);
        // The settings are saved a moment after a change.
        app.harness.run_steps(8);
        assert_eq!(app.repaint_delay(), std::time::Duration::MAX, "{key:?}");
    }
}

/// Buttons that are scrolled out of sight lie anywhere.
fn may_be_scrolled(label: &str) -> bool {
    label.ends_with(" in Solutions") || label == "Best times…"
}

#[test]
fn no_button_leaves_the_smallest_window() {
    let mut app = App::new();
    let size = egui::vec2(640.0, 480.0);
    app.harness.set_size(size);
    for tab in ["Solutions", "Learn", "Play", "Count", "Check"] {
        app.click(tab);
        for node in app.harness.root().children_recursive().filter(|node| node.accesskit_node().role() == Role::Button)
        {
            let is_inside = egui::Rect::from_min_size(egui::Pos2::ZERO, size).contains_rect(node.rect());
            let label = node.accesskit_node().label().unwrap_or_default();
            assert!(is_inside || may_be_scrolled(&label), "{label} in {tab}");
        }
    }
}

#[test]
fn an_open_menu_has_the_keyboard_to_itself() {
    let mut app = App::new();
    app.click("File");
    app.press(Key::End);
    app.expect("Quit");
    app.press(Key::Escape);
    assert!(app.shows("Solution 1 of 92") && app.lacks("Quit"));
}

#[test]
fn f10_and_the_arrows_reach_every_menu() {
    let mut app = App::new();
    app.press(Key::F10);
    app.expect("Quit");
    app.press(Key::F10);
    assert!(app.lacks("Quit"));
    // Leftwards past Help to Go, and down to Previous, since First is disabled.
    for key in [Key::F10, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowDown, Key::Enter] {
        app.press(key);
    }
    app.expect("Solution 92 of 92");

    app.harness.set_size(SMALL_SIZES[0]);
    for key in [Key::F10, Key::ArrowDown, Key::ArrowRight] {
        app.press(key);
    }
    app.expect("Quit");
}

#[test]
fn a_refusal_goes_with_the_next_command() {
    let mut app = App::new();
    app.enter("Board size", "99");
    app.expect("The size here is from 1 to 32.");
    app.click("Play");
    assert!(app.lacks("The size here"));
}

#[test]
fn zoom_stops_where_the_window_would_clip() {
    let mut app = App::new();
    app.harness.set_size(egui::vec2(640.0, 480.0));
    for _ in 0..5 {
        app.press_with(Modifiers::COMMAND, Key::Plus);
    }
    app.expect("as far as a window of this size zooms");
    assert_eq!(app.state().preferences.zoom_percent, 125);
}

#[test]
fn the_digits_shortcuts_work_on_azerty() {
    let mut app = App::new();
    let mut press = |key, physical_key| {
        app.send(egui::Event::Key {
            key,
            physical_key: Some(physical_key),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        });
        (app.state().tabs.front(), app.state().preferences.zoom_percent)
    };
    assert_eq!(press(Key::Quote, Key::Num4), (TabName::Count, 100));
    assert_eq!(press(Key::Minus, Key::Num6), (TabName::Count, 90));
}

#[test]
fn the_window_has_an_accessible_name() {
    let app = App::new();
    assert_eq!(app.harness.root().accesskit_node().label().as_deref(), Some("Queens"));
}

/// The smallest window, and the least room that zooming leaves.
const SMALL_SIZES: [egui::Vec2; 2] = [egui::vec2(640.0, 480.0), egui::vec2(500.0, 355.0)];

fn long_error() -> Status<Command> {
    let status = Status::error("this goes on and on, ".repeat(20));
    status.with_action("A first offer with a long name", Command::Help).with_action("And a second one", Command::About)
}

#[test]
fn no_message_moves_or_covers_a_control() {
    let mut app = App::new();
    let buttons = |app: &App| -> Vec<_> {
        let nodes = app.harness.root().children_recursive();
        let buttons = nodes.filter(|node| node.accesskit_node().role() == Role::Button);
        buttons.map(|node| (node.accesskit_node().label(), node.rect())).collect()
    };
    for size in [SMALL_SIZES[0], SMALL_SIZES[1], egui::vec2(1100.0, 720.0)] {
        app.harness.set_size(size);
        for tab in TabName::ALL {
            app.click(tab.label());
            let before = buttons(&app);
            app.window().state.status = long_error();
            app.window().state.notices = vec![long_error().with_action("An answer", Command::Help)];
            app.settle();
            let after = buttons(&app);
            assert!(before.iter().all(|button| after.contains(button)), "{tab:?} at {size}");
            let dismiss = app.control("Dismiss").rect();
            assert!(dismiss.right() <= size.x, "{tab:?} at {size}");
            for (label, rect) in before {
                let label = label.unwrap_or_default();
                assert!(rect.bottom() < dismiss.top() || may_be_scrolled(&label), "{label} in {tab:?} at {size}");
            }
            app.window().state.notices.clear();
            app.click("Dismiss");
        }
    }
}

#[test]
fn progress_beside_a_message_moves_no_control() {
    let mut app = App::new();
    app.harness.set_size(SMALL_SIZES[0]);
    app.enter("Board size", "24");
    let next = app.control("Next").rect();
    app.control("Count the solutions").click();
    app.wait_until(|app| app.shows("Cancel"));
    app.window().state.status = long_error();
    app.harness.run_steps(3);
    assert_eq!(app.control("Next").rect(), next);
    assert!(app.control("Dismiss").rect().right() < app.control("Cancel").rect().left());
    assert!(app.control("Cancel").rect().right() <= SMALL_SIZES[0].x);
}

#[test]
fn what_a_message_has_no_room_for_is_behind_more() {
    let mut app = App::new();
    app.harness.set_size(SMALL_SIZES[0]);
    app.window().state.status = long_error();
    app.settle();
    app.click("More…");
    app.click("And a second one");
    app.expect("Licence and third-party notices");
}

#[test]
fn a_sheet_over_a_dialog_of_play_is_closed_first() {
    let mut app = App::on_tab("Play");
    app.click("How to play");
    app.window().state.apply(Command::Help);
    app.settle();
    app.expect("Open the menus");
    app.press(Key::Escape);
    assert!(app.lacks("Open the menus") && app.shows("so its queen goes there"));
}
