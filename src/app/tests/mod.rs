//! The app, used as a person would: by the labels that a screen reader hears, and by keys.

mod check;
mod count;
mod export_dialog;
mod exports;
mod files;
mod gallery;
mod kept_games;
mod learn;
mod learn_methods;
mod learn_presentation;
mod learn_slides;
mod painted;
mod pictures;
mod play;
mod play_dailies;
mod play_hints;
mod play_records;
mod play_sharing;
mod shell;
mod solutions;
mod storage;
mod walk;

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, OutputCommand, Role, ViewportCommand};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::state::State;
use crate::app::platform::file_dialog::Answer;
use crate::app::shell::window::Window;
use crate::app::state::command::Command;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Christmas Day of 2026.
const FRIDAY: u64 = 20261225;

thread_local! {
    /// The date in the running test's windows.
    static TODAY: Cell<u64> = const { Cell::new(FRIDAY) };
    /// Every text that the running test has looked at, in any of its windows.
    static SEEN: RefCell<HashSet<String>> = RefCell::default();
}

struct App {
    harness: Harness<'static, Option<Window>>,
    clipboard: String,
    /// All that the window has asked of the system.
    viewport_commands: Vec<ViewportCommand>,
}

impl App {
    fn new() -> Self {
        Self::start(None)
    }

    fn in_folder(folder: &Path) -> Self {
        Self::start(Some(folder.to_owned()))
    }

    fn on_tab(tab: &str) -> Self {
        let mut app = Self::new();
        app.click(tab);
        app
    }

    fn on_free_board() -> Self {
        let mut app = Self::new();
        app.go_to_free_board();
        app
    }

    fn go_to_free_board(&mut self) {
        self.click("Play");
        self.click("Free board");
    }

    fn start(folder: Option<PathBuf>) -> Self {
        Self::with_frame_seconds(folder, 0.25)
    }

    fn with_frame_seconds(folder: Option<PathBuf>, seconds: f32) -> Self {
        let show = move |ui: &mut egui::Ui, window: &mut Option<Window>| {
            let open = || {
                let mut window = Window::new(ui.ctx(), folder.clone());
                window.state.tabs.play.today = || TODAY.get().try_into().unwrap();
                window
            };
            window.get_or_insert_with(open).show(ui);
        };
        let harness = Harness::builder().with_size([1100.0, 760.0]).with_step_dt(seconds).build_ui_state(show, None);
        let mut app = Self { harness, clipboard: String::new(), viewport_commands: Vec::new() };
        app.settle();
        app
    }

    fn window(&mut self) -> &mut Window {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn state(&self) -> &State {
        &self.harness.state().as_ref().unwrap().state
    }

    fn frame(&mut self) {
        self.harness.step();
        self.viewport_commands.extend(self.harness.output().viewport_output[&egui::ViewportId::ROOT].commands.clone());
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    #[track_caller]
    fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        self.frame();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "it never happened, and the window says {:#?}", self.texts());
            std::thread::sleep(Duration::from_millis(1));
            self.frame();
        }
    }

    /// Runs until the workers are done. One job's result may start another, so they must be so twice in a row.
    fn settle(&mut self) {
        self.wait_until(|app| !app.state().is_busy());
        self.wait_until(|app| !app.state().is_busy());
        self.frame();
    }

    #[track_caller]
    fn control<'a>(&'a self, label: &'a str) -> Node<'a> {
        let mut named = self.harness.query_all_by_label(label);
        let control = named.find(|node| node.accesskit_node().role() != Role::Label);
        control.unwrap_or_else(|| panic!("there is no {label:?} among {:#?}", self.texts()))
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.control(label).click();
        self.settle();
    }

    #[track_caller]
    fn choose(&mut self, path: &[&str]) {
        for label in path {
            // A submenu's name has an arrow after it.
            let arrowed = format!("{label} ⏵");
            let label = if self.harness.query_by_label(&arrowed).is_some() { &arrowed } else { *label };
            self.harness.get_all_by_label(label).last().unwrap().click();
            self.settle();
        }
    }

    fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Types into a field and presses Enter, without waiting for what that starts.
    #[track_caller]
    fn submit(&mut self, field: &str, text: &str) {
        self.control(field).focus();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.control(field).type_text(text);
        self.harness.key_press(Key::Enter);
        self.harness.run_steps(3);
    }

    #[track_caller]
    fn enter(&mut self, field: &str, text: &str) {
        self.submit(field, text);
        self.settle();
    }

    fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
    }

    /// Stands in for the system's file dialog, which the app must have asked for.
    #[track_caller]
    fn answer_dialog(&mut self, answer: Answer) {
        assert!(std::mem::take(&mut self.window().wants_dialog), "no dialog was asked for");
        self.window().state.apply(Command::Dialog(answer));
        self.settle();
    }

    /// How soon the window has asked to be drawn again.
    fn repaint_delay(&self) -> Duration {
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    }

    fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let nodes = nodes.filter(|node| node.role() != Role::TextRun);
        let texts: Vec<String> = nodes.filter_map(|node| node.label().or(node.value())).collect();
        SEEN.with_borrow_mut(|seen| seen.extend(texts.iter().cloned()));
        texts
    }

    /// To check that words are absent, use [`lacks`](Self::lacks).
    fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// The test must have seen the words before, or this would hold for good once their wording changes.
    #[track_caller]
    fn lacks(&self, words: &str) -> bool {
        let were_seen = SEEN.with_borrow(|seen| seen.iter().any(|text| text.contains(words)));
        assert!(were_seen, "this test has never seen {words:?}, so their absence proves nothing");
        !self.shows(words)
    }

    #[track_caller]
    fn expect(&self, words: &str) {
        assert!(self.shows(words), "{words:?} is not among {:#?}", self.texts());
    }

    /// The squares that have a queen, from the top.
    fn queens(&self) -> String {
        let texts = self.texts();
        let squares =
            texts.iter().filter(|text| !text.starts_with("Cursor")).filter_map(|text| text.split_once(", queen"));
        squares.map(|(square, _)| square).collect::<Vec<_>>().join(" ")
    }
}

/// Waits for the workers of a state that has no window.
fn settle(state: &mut State) {
    let started = Instant::now();
    while state.is_busy() {
        assert!(started.elapsed() < PATIENCE, "the workers never end");
        state.poll(Duration::ZERO);
        std::thread::yield_now();
    }
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

#[test]
#[should_panic = "never seen"]
fn words_that_were_never_shown_cannot_be_found_absent() {
    App::new().lacks("a wording of long ago");
}
