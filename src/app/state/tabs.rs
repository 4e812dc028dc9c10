//! The five tabs, and the way from a name to each.

use std::time::Duration;

use super::command::{Command, TabCommand};
use super::settings::Settings;
use crate::app::platform::jobs::Workers;
use crate::app::platform::storage::Storage;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::{Handover, Outbox, Request};
use crate::app::tabs::{Common, Tab, TabName, Tick, Visibility, check, count, learn, play, solutions};

/// Where a board has gone.
pub struct Arrival {
    pub tab: TabName,
    /// A clause to add, on how to get back what the board has replaced. It may be empty.
    pub way_back: &'static str,
}

pub struct Tabs {
    pub solutions: solutions::SolutionsTab,
    pub learn: learn::LearnTab,
    pub play: play::PlayTab,
    pub count: count::CountTab,
    pub check: check::CheckTab,
    front: TabName,
}

// Each of these macros takes `&Tabs` or `&mut Tabs`, and has `$body` compiled once for each type of tab.

/// Evaluates `$body` for the tab with a name.
macro_rules! with_named {
    ($tabs:expr, $name:expr, |$tab:ident| $body:expr) => {{
        use $crate::app::state::tabs::Tabs;
        use $crate::app::tabs::TabName;
        match ($name, $tabs) {
            (TabName::Solutions, Tabs { solutions: $tab, .. }) => $body,
            (TabName::Learn, Tabs { learn: $tab, .. }) => $body,
            (TabName::Play, Tabs { play: $tab, .. }) => $body,
            (TabName::Count, Tabs { count: $tab, .. }) => $body,
            (TabName::Check, Tabs { check: $tab, .. }) => $body,
        }
    }};
}

/// Evaluates `$body` for the tab in front.
macro_rules! with_front {
    ($tabs:expr, |$tab:ident| $body:expr) => {{
        let tabs = $tabs;
        $crate::app::state::tabs::with_named!(tabs, tabs.front(), |$tab| $body)
    }};
}

/// Evaluates `$body` for the tab that a command belongs to.
macro_rules! with_owner {
    ($tabs:expr, $wrapped:expr, |$tab:ident, $command:ident| $body:expr) => {
        match ($wrapped, $tabs) {
            (TabCommand::Solutions($command), Tabs { solutions: $tab, .. }) => $body,
            (TabCommand::Learn($command), Tabs { learn: $tab, .. }) => $body,
            (TabCommand::Play($command), Tabs { play: $tab, .. }) => $body,
            (TabCommand::Count($command), Tabs { count: $tab, .. }) => $body,
            (TabCommand::Check($command), Tabs { check: $tab, .. }) => $body,
        }
    };
}

pub(crate) use {with_front, with_named};

impl Tabs {
    pub fn new(settings: &Settings, storage: &mut Storage, workers: &Workers) -> Self {
        Self {
            solutions: solutions::SolutionsTab::new(&settings.solutions, workers.clone()),
            learn: learn::LearnTab::new(&settings.learn, workers.clone()),
            play: play::PlayTab::new(&settings.play, storage, workers.clone()),
            count: count::CountTab::new(&settings.count, storage, workers.clone()),
            check: check::CheckTab::new(&settings.check, workers.clone()),
            front: settings.tab,
        }
    }

    pub fn front(&self) -> TabName {
        self.front
    }

    pub fn show(&mut self, name: TabName) {
        if self.front != name {
            with_front!(&mut *self, |tab| tab.leave());
            self.front = name;
        }
    }

    /// Gives a board to the tab that it is for, which is then in front.
    pub fn hand_over(&mut self, handover: Handover) -> Arrival {
        let mut way_back = "";
        let mut open_in_play = |game| {
            if self.play.open(game) {
                way_back = "; the last game is in Earlier games";
            }
            TabName::Play
        };
        let name = match handover {
            Handover::Solution(solution) => {
                self.solutions.open(solution);
                TabName::Solutions
            }
            Handover::Completions(board) => {
                self.solutions.browse(&board);
                TabName::Solutions
            }
            Handover::SearchFor(solution) => {
                self.learn.go_to_solution(solution);
                TabName::Learn
            }
            Handover::Moment { size, path } => {
                self.learn.go_to_moment(size, path);
                TabName::Learn
            }
            Handover::Puzzle { id, board, date } => open_in_play(play::Game::of_puzzle(id, board, date)),
            Handover::Start(board) => {
                self.learn.open(&board);
                way_back = "; Undo brings back the last search";
                TabName::Learn
            }
            Handover::Game(board) => open_in_play(board.into()),
        };
        self.show(name);
        Arrival { tab: name, way_back }
    }

    pub fn menu(&self, name: TabName) -> Menu<Command> {
        with_named!(self, name, |tab| tab.menu().widen())
    }

    /// What a common command means to the tab in front.
    pub fn command_for(&self, common: Common) -> Option<TabCommand> {
        with_front!(self, |tab| tab.command_for(common).map(TabCommand::from))
    }

    pub fn is_enabled(&self, command: &TabCommand) -> bool {
        with_owner!(self, command, |tab, command| tab.is_enabled(command))
    }

    pub fn is_on(&self, command: &TabCommand) -> Option<bool> {
        with_owner!(self, command, |tab, command| tab.is_on(command))
    }

    pub fn keeps_status(&self, command: &TabCommand) -> bool {
        with_owner!(self, command, |tab, command| tab.keeps_status(command))
    }

    pub fn apply(&mut self, command: TabCommand) -> Vec<Request<Command>> {
        with_owner!(self, command, |tab, command| requests_of(|outbox| tab.apply(command, outbox)))
    }

    pub fn poll(&mut self, now: Duration, front: Visibility) -> Vec<Request<Command>> {
        let mut requests = Vec::new();
        for name in TabName::ALL {
            let tick = Tick { now, visibility: if name == self.front { front } else { Visibility::Hidden } };
            requests.extend(with_named!(&mut *self, name, |tab| requests_of(|outbox| tab.poll(tick, outbox))));
        }
        requests
    }

    pub fn is_busy(&self) -> bool {
        let is_busy = |name| with_named!(self, name, |tab| tab.is_busy());
        TabName::ALL.into_iter().any(is_busy)
    }

    /// Work that goes on whichever tab is in front, with the tab that it belongs to.
    pub fn background_work(&self) -> Option<(TabName, String)> {
        TabName::ALL.into_iter().find_map(|name| Some((name, with_named!(self, name, |tab| tab.background_work())?)))
    }

    pub fn save(&mut self, storage: &mut Storage) {
        for name in TabName::ALL {
            with_named!(&mut *self, name, |tab| tab.save(storage));
        }
    }

    pub fn shut_down(&mut self) {
        for name in TabName::ALL {
            with_named!(&mut *self, name, |tab| tab.shut_down());
        }
    }
}

/// What a tab asks for while `act` runs.
fn requests_of<C: Into<TabCommand>>(act: impl FnOnce(&mut Outbox<C>)) -> Vec<Request<Command>> {
    let mut outbox = Outbox::default();
    act(&mut outbox);
    outbox.widen()
}
