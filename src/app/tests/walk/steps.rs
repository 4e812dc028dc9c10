//! What a user may do next.

use std::fs;

use egui::{Key, Popup, Pos2, Role};
use egui_kittest::kittest::NodeT;

use super::Walk;
use crate::app::platform::file_dialog::Answer;
use crate::app::shell::menus;
use crate::app::state::Sheet;
use crate::app::state::command::Command;
use crate::app::tabs::TabName;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::play::Command as Play;
use crate::solve::Solver;
use crate::task::Task;

/// Solutions, an unfinished board, a puzzle, outputs with and without faults, a log, a doubt, and no board at all.
const TEXTS: [&str; 11] = [
    "1 5 8 6 3 7 2 4",
    "2 4 1 3",
    "2 4 . . . .",
    "1 2 3 4",
    "Q6E-2",
    "2 4 1 3\n3 1 4 2\nTotal: 2",
    "2 4 1 3\n1 3 2 4",
    "place 0 0\nplace 1 1\nplace 2 3\nplace 3 2",
    "(2, 3), (5, 7)",
    "Dear diary",
    "",
];

/// Files that exist and that do not, folders, and a name that no form can be written under.
const PATHS: [&str; 10] = [
    "class/0.txt",
    "class/2.txt",
    "class/6.txt",
    "class",
    "empty",
    "new.ron",
    "new.svg",
    "new",
    "gone/new.ron",
    "handout.pdf",
];

const KEYS: [Key; 7] =
    [Key::Tab, Key::Enter, Key::Space, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

#[derive(Clone, Debug)]
pub enum Step {
    /// An enabled command of a menu.
    Command(Command),
    /// Commands that follow each other before any work is done. One may be Quit.
    Hurry(Vec<Command>),
    /// The control's name is for whoever reads a failed walk.
    Click(#[expect(dead_code)] String, Pos2),
    Key(Key),
    Paste(&'static str),
    Answer(Answer),
    FinishPuzzle,
    Restart,
    MainJob,
}

impl Walk {
    pub fn lay_out_files(&self) {
        for folder in ["data", "empty", "class"] {
            fs::create_dir(self.path(folder)).unwrap();
        }
        for (number, text) in TEXTS.iter().enumerate() {
            fs::write(self.path(&format!("class/{number}.txt")), text).unwrap();
        }
    }

    pub fn choose_step(&mut self) -> Step {
        let is_asking = self.is_dialog_shown || self.app().state().sheet == Some(Sheet::Path);
        // The window can still be used beside a dialog of the system.
        if is_asking && self.random.u32(..3) > 0 {
            return Step::Answer(self.choose_answer());
        }
        if self.is_covered() {
            return if self.random.bool() { self.choose_click() } else { Step::Key(Key::Escape) };
        }
        match self.random.u32(..100) {
            0..50 => Step::Command(self.choose_command()),
            50..56 => Step::Command(Command::Show(self.random.choice(TabName::ALL).unwrap())),
            56..62 => Step::Hurry((0..3).map(|_| self.choose_command()).collect()),
            62..64 => Step::Hurry(vec![self.choose_command(), Command::Quit]),
            64..79 => self.choose_click(),
            79..83 => Step::Key(self.random.choice(KEYS).unwrap()),
            83..87 => Step::Key(Key::Escape),
            87..93 => Step::Paste(self.random.choice(TEXTS).unwrap()),
            93..96 => Step::FinishPuzzle,
            96..98 => Step::Restart,
            _ => Step::MainJob,
        }
    }

    /// Whether a sheet or an open menu keeps the user from the commands.
    pub fn is_covered(&mut self) -> bool {
        let ctx = &self.app().harness.ctx;
        ctx.memory(|memory| memory.top_modal_layer().is_some()) || Popup::is_any_open(ctx)
    }

    /// Half are from the menu of the tab in front, so that the walk gets deep into each tab.
    fn choose_command(&mut self) -> Command {
        let is_from_tab = self.random.bool();
        let state = self.app().state();
        let menus = if is_from_tab { vec![state.tabs.menu(state.tabs.front())] } else { menus::current(state) };
        let commands = menus.iter().flat_map(Menu::entries).map(|entry| entry.command.clone());
        let enabled: Vec<Command> = commands.filter(|command| state.is_enabled(command)).collect();
        self.random.choice(enabled).unwrap()
    }

    fn choose_click(&mut self) -> Step {
        let nodes = self.app().harness.root().children_recursive();
        let controls: Vec<Step> = nodes
            .filter(|node| node.accesskit_node().role() != Role::Label && node.accesskit_node().has_bounds())
            .filter_map(|node| Some(Step::Click(node.accesskit_node().label()?, node.rect().center())))
            .collect();
        self.random.choice(controls).unwrap()
    }

    fn choose_answer(&mut self) -> Answer {
        let [first, second] = [(); 2].map(|()| self.random.choice(PATHS).unwrap());
        match self.random.u32(..8) {
            // The field that stands in for a dialog gives one path, or is closed as any sheet is.
            _ if !self.is_dialog_shown => Answer::Picked(self.path(first)),
            0 => Answer::Cancelled,
            1 => Answer::NoDialog,
            2 => Answer::PickedSeveral(Vec::new()),
            3 => Answer::PickedSeveral(vec![self.path(first), self.path(second)]),
            _ => Answer::Picked(self.path(first)),
        }
    }

    pub fn carry_out(&mut self, step: Step) {
        match step {
            Step::Command(command) => self.apply_and_see_a_change(command),
            Step::Hurry(commands) => {
                let quits = commands.last() == Some(&Command::Quit);
                for command in commands {
                    self.app().window().state.apply(command);
                }
                if quits { self.restart_and_find_the_work() } else { self.app().settle() }
            }
            Step::Click(_, place) => {
                self.app().harness.hover_at(place);
                self.app().harness.drag_at(place);
                self.app().harness.drop_at(place);
                self.app().settle();
            }
            Step::Key(key) => self.app().press(key),
            Step::Paste(text) => self.app().paste(text),
            Step::Answer(answer) => self.answer(answer),
            Step::FinishPuzzle => self.finish_puzzle(),
            Step::Restart => self.restart_and_find_the_work(),
            Step::MainJob => self.do_the_main_job(),
        }
    }

    pub fn answer(&mut self, answer: Answer) {
        self.is_dialog_shown = false;
        self.app().window().state.apply(Command::Dialog(answer));
        self.app().settle();
        self.show_wanted_dialog();
    }

    /// Chance alone would never make a record.
    fn finish_puzzle(&mut self) {
        let app = self.app();
        app.window().state.apply(Command::Show(TabName::Play));
        for command in [Play::Today, Play::Restart] {
            app.window().state.apply(command.into());
            app.settle();
        }
        let board = app.state().tabs.play.game().board.clone();
        let solution = Solver::new(&board).run(&Task::new()).unwrap().unwrap();
        for &queen in solution.queens().iter().filter(|&&queen| !board.has_queen(queen)) {
            app.window().state.apply(Play::Press(queen).into());
            app.settle();
        }
    }
}
