//! What must hold wherever the walk has got to.

use std::fs;

use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;

use super::Walk;
use crate::app::platform::file_dialog::Answer;
use crate::app::shell::menus;
use crate::app::state::command::Command;
use crate::app::state::tabs::with_named;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Tab, TabName};
use crate::app::tests::App;

/// A menu, a sheet, an error, a student's output, pin mode and the keyboard's focus each take one press.
const MAX_ESCAPES: usize = 8;

impl Walk {
    /// Once whatever is open has been dismissed, Solutions can open, step and export.
    pub fn do_the_main_job(&mut self) {
        if self.is_dialog_shown {
            self.answer(Answer::Cancelled);
        }
        for _ in 0..MAX_ESCAPES {
            self.app().press(Key::Escape);
        }
        let file = self.path("main-job.txt");
        fs::write(&file, "1 5 8 6 3 7 2 4").unwrap();
        let exported = self.path("main-job.ron");
        fs::write(&exported, "").unwrap();

        let app = self.app();
        app.press_with(Modifiers::COMMAND, Key::Num1);
        app.press_with(Modifiers::COMMAND, Key::O);
        app.answer_dialog(Answer::Picked(file));
        app.expect("Solution 1 of 92");
        app.press(Key::ArrowRight);
        app.expect("Solution 2 of 92");
        app.press_with(Modifiers::COMMAND, Key::S);
        app.answer_dialog(Answer::Picked(exported.clone()));
        let text = fs::read_to_string(exported).unwrap();
        assert!(text.contains("queens: [(0, 0), (1, 5), (2, 7), (3, 2), (4, 6), (5, 3), (6, 1), (7, 4)]"), "{text}");
    }

    /// An enabled command does something, unless it chooses what is chosen already.
    pub fn apply_and_see_a_change(&mut self, command: Command) {
        let app = self.app();
        // Any command clears the message, which would pass for a change. For Cancel, that is a job.
        if command != Command::Cancel {
            app.window().state.status = Status::default();
            app.frame();
        }
        let before = perceive(app);
        let was_chosen = app.state().is_on(&command) == Some(true) || !app.state().is_enabled(&command);
        let could_cancel = app.state().is_enabled(&Command::Cancel);
        app.window().state.apply(command.clone());
        // Work that is begun may be over before the next look.
        let has_begun_work = app.state().is_enabled(&Command::Cancel) && !could_cancel;
        app.settle();
        let is_chosen = app.state().is_on(&command) == Some(true) || !app.state().is_enabled(&command);
        let has_changed = has_begun_work || perceive(app) != before;
        assert!(has_changed || was_chosen && is_chosen, "{command:?} is enabled and does nothing");
    }

    /// What the user has made is still there after a restart.
    pub fn restart_and_find_the_work(&mut self) {
        let before = users_work(self.app());
        self.app = None;
        self.start();
        let after = users_work(self.app());
        let lost: Vec<&String> = before.iter().filter(|work| !after.contains(work)).collect();
        assert!(lost.is_empty(), "a restart has lost {lost:#?}");
    }
}

/// All that a user could notice: the controls, the menus, and what the window has asked of the system.
fn perceive(app: &mut App) -> Vec<String> {
    let mut perceived = vec![format!("{:?}", (app.window().wants_dialog, app.viewport_commands.len()))];
    for node in app.harness.root().children_recursive() {
        let node = node.accesskit_node();
        perceived.push(format!("{:?}", (node.label(), node.value(), node.toggled(), node.raw_bounds())));
    }
    let state = app.state();
    // A setting, such as Learn's speed, may be out of sight while presenting.
    for name in TabName::ALL {
        perceived.push(with_named!(&state.tabs, name, |tab| format!("{:?}", tab.stored())));
    }
    for entry in menus::current(state).iter().flat_map(Menu::entries) {
        perceived.push(format!("{:?}", (entry.label, state.is_on(&entry.command))));
    }
    perceived
}

fn users_work(app: &App) -> Vec<String> {
    TabName::ALL.into_iter().flat_map(|name| with_named!(&app.state().tabs, name, |tab| tab.users_work())).collect()
}
