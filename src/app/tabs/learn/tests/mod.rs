//! What the tab says of each step, with no window. `src/app/tests` uses it as a person would.

mod probes;
mod programs;
mod steps;

use std::time::Duration;

use super::methods::{Search, Setup};
use super::{Bookmark, Command, LearnTab, Outbox, Version};
use crate::app::platform::jobs::Workers;
use crate::app::tabs::{Tab, Tick, Visibility};
use crate::backtrack::Direction::Forward;
use crate::methods::Method;

fn tab(method: Method, version: Version, setup: &Setup) -> LearnTab {
    let mut tab = LearnTab::new(&Bookmark::default(), Workers::new(|| {}));
    tab.course.switch_to(method);
    tab.course.search = Search::new(method, setup);
    tab.version = version;
    settle(&mut tab);
    tab
}

fn settle(tab: &mut LearnTab) {
    loop {
        tab.poll(Tick { now: Duration::ZERO, visibility: Visibility::InSight }, &mut Outbox::default());
        if !tab.is_busy() {
            return;
        }
        std::thread::yield_now();
    }
}

fn apply(tab: &mut LearnTab, command: Command) {
    tab.apply(command, &mut Outbox::default());
    settle(tab);
}

/// Calls `look` at the start, and after every step.
fn at_every_moment(tab: &mut LearnTab, mut look: impl FnMut(&LearnTab)) {
    look(tab);
    while !tab.lesson().is_over() {
        apply(tab, Command::Step(Forward));
        look(tab);
    }
}

/// Every method and version, with runs that between them take every kind of step.
fn every_kind_of_search() -> Vec<LearnTab> {
    let six = Setup::of_size(6);
    let mut tabs: Vec<_> = Version::ALL.iter().map(|&version| tab(Method::Backtracking, version, &six)).collect();
    for (method, setup) in [
        (Method::ForwardChecking, Setup::of_size(7)),
        (Method::FewestSquaresFirst, Setup::of_size(7)),
        (Method::HillClimbing, Setup { start: vec![4, 5, 6, 3, 4, 5, 6, 5], seed: 3, ..Setup::of_size(8) }),
        (Method::HillClimbing, Setup { moves_sideways: true, restarts: true, seed: 1, ..six }),
        (Method::MinConflicts, Setup { seed: 2, ..Setup::of_size(10) }),
        (Method::MinConflicts, Setup::of_size(3)),
    ] {
        tabs.push(tab(method, Version::Scan, &setup));
    }
    tabs
}
