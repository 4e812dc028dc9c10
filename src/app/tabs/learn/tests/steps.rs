//! Moving about in every method, and what each moment shows.

use super::{apply, at_every_moment, every_kind_of_search, settle, tab};
use crate::app::tabs::learn::methods::{DisplayOptions, Search, Setup, StepKind};
use crate::app::tabs::learn::{Bookmark, Command, Language, LearnTab, Version, strips};
use crate::backtrack::Direction::{Backward, Forward};
use crate::board::Notation;
use crate::methods::{Event, Method};
use crate::scene::{FlagStrip, Mark};

fn moments(tab: &mut LearnTab) -> Vec<Search> {
    let mut moments = Vec::new();
    at_every_moment(tab, |tab| moments.push(tab.course.search.clone()));
    moments
}

#[test]
fn stepping_back_scrubbing_and_a_bookmark_reach_the_same_moments() {
    for mut tab in every_kind_of_search() {
        let moments = moments(&mut tab);
        for moment in moments.iter().rev() {
            assert_eq!(&tab.course.search, moment);
            apply(&mut tab, Command::Step(Backward));
        }
        for moment in moments.iter().step_by(moments.len().div_ceil(25)).rev() {
            apply(&mut tab, Command::Scrub(moment.lesson().steps()));
            assert_eq!(&tab.course.search, moment);
            let stored: Bookmark = ron::from_str(&ron::to_string(&Bookmark::of(&tab)).unwrap()).unwrap();
            assert_eq!(&stored.course().search, moment);
        }
    }
}

#[test]
fn a_click_on_any_node_goes_to_its_placement_and_a_skip_to_its_removal() {
    for method in [Method::ForwardChecking, Method::FewestSquaresFirst] {
        let mut tab = tab(method, Version::Scan, &Setup::of_size(6));
        let moments = moments(&mut tab);
        for moment in moments.iter().step_by(7).chain(moments.iter().rev().step_by(5)) {
            let branch = moment.lesson().branch().unwrap();
            let Some(Event::Place(queen)) = branch.event else { continue };
            apply(&mut tab, Command::GoTo(branch.queens.iter().map(|queen| queen.column as u8).collect()));
            assert_eq!(&tab.course.search, moment);
            apply(&mut tab, Command::StepOver);
            assert_eq!(tab.lesson().event(), Some(Event::Remove(queen)));
            let click = tab.command_for_click(queen).unwrap();
            apply(&mut tab, click);
            assert_eq!(&tab.course.search, moment);
        }
        let before = tab.course.search.clone();
        apply(&mut tab, Command::GoTo(vec![0, 1]));
        assert_eq!(tab.course.search, before, "a square that is struck out is never tried");
    }
}

#[test]
fn found_is_counted_on_a_worker_near_the_top_of_a_large_board() {
    let mut tab = tab(Method::Backtracking, Version::Scan, &Setup::of_size(13));
    let mut solutions_at = |path: Vec<u8>| {
        apply(&mut tab, Command::GoTo(path));
        tab.lesson().branch().unwrap().solutions
    };
    let at_entry = solutions_at(vec![1]);
    let found = solutions_at(vec![1, 5]) - at_entry;
    assert!(at_entry > 0 && found > 0);
    assert_eq!(tab.figures.found(), Some(found));
}

#[test]
fn without_hints_nothing_tells_of_the_next_step() {
    for mut tab in every_kind_of_search() {
        at_every_moment(&mut tab, |tab| {
            let display = DisplayOptions { has_hints: false, ..tab.display() };
            let lesson = tab.lesson();
            let tells = |mark: &Mark| match mark {
                Mark::Attacked(_) | Mark::StruckOut(_) | Mark::RowCount(..) | Mark::Best(_) => true,
                Mark::Number(..) => lesson.method() == Method::HillClimbing || lesson.label(display) == StepKind::Pick,
                Mark::FocusLine(..) => lesson.method() == Method::FewestSquaresFirst,
                _ => false,
            };
            assert!(!lesson.marks(display).iter().any(tells));
            let sentence = lesson.sentence(display, Notation::ZeroBased);
            assert!(!["next", "strikes", "would be"].iter().any(|words| sentence.contains(words)));
        });
    }
}

#[test]
fn being_stuck_is_never_called_having_no_solution() {
    for method in [Method::HillClimbing, Method::MinConflicts] {
        let mut tab = tab(method, Version::Scan, &Setup::of_size(3));
        apply(&mut tab, Command::Solution(Forward));
        assert_eq!(tab.lesson().label(tab.display()), StepKind::Stuck);
        let sentence = tab.lesson().sentence(tab.display(), Notation::Chess);
        assert!(sentence.contains("stuck") && !sentence.contains("solution"), "{sentence}");
    }
}

#[test]
fn forward_checking_marks_what_the_last_queen_struck_out_and_the_row_that_is_wiped_out() {
    let mut tab = tab(Method::FewestSquaresFirst, Version::Scan, &Setup::of_size(4));
    for _ in 0..3 {
        apply(&mut tab, Command::Step(Forward));
    }
    // Q . . .
    // . . Q .
    // x / x /
    // x . / x
    let marks = tab.lesson().marks(tab.display());
    let struck_out = [(2, 1), (2, 3), (3, 2)].map(|square| Mark::StruckOut(square.into()));
    assert!(marks.iter().filter(|mark| matches!(mark, Mark::StruckOut(_))).eq(&struck_out), "{marks:?}");
    let wiped_out = Mark::WipedOut(crate::board::Line::Row, (2, 0).into());
    assert!([wiped_out, Mark::RowCount(2, 0), Mark::RowCount(3, 1)].iter().all(|mark| marks.contains(mark)));
}

#[test]
fn a_variable_never_outgrows_its_room_and_what_is_lit_is_in_every_program_once() {
    for mut tab in every_kind_of_search() {
        let programs = Language::ALL.map(|language| tab.lesson().program(tab.version, language));
        at_every_moment(&mut tab, |tab| {
            for variable in tab.variables() {
                assert!(variable.value.as_ref().is_none_or(|value| value.len() <= variable.width), "{variable:?}");
            }
            let failed_test = tab.lesson().failed_test(tab.display());
            for program in programs.iter().filter(|_| !failed_test.is_empty()) {
                let lit = program.lit_lines(tab.lesson().lit_lines(tab.display()));
                let lit = lit.iter().filter_map(|&line| program.text.lines().nth(line));
                assert_eq!(lit.filter(|line| failed_test.iter().any(|test| line.contains(test))).count(), 1);
            }
            for &marker in tab.lesson().lit_lines(tab.display()) {
                for program in &programs {
                    assert_eq!(program.text.lines().filter(|line| program.marker(line) == marker).count(), 1);
                }
            }
        });
    }
}

#[test]
fn a_damaged_bookmark_gives_the_start_of_a_search() {
    for place in [
        "Forward(method: ForwardChecking, size: 4, queens: [(0, 99)], event: Some(Place((0, 99))), counters: ())",
        "Forward(method: ForwardChecking, size: 4, queens: [(0, 0)], event: Some(Wipeout(1)), counters: (placed: 1))",
        "Forward(method: HillClimbing, size: 400, queens: [], event: None, counters: ())",
        "Local(method: ForwardChecking, setup: (size: 16), steps: 99999999999999)",
        "Local(method: HillClimbing, setup: (size: 3, start: [0, 7, 0]), steps: 1)",
    ] {
        let bookmark: Bookmark = ron::from_str(&format!("(method: ForwardChecking, places: [{place}])")).unwrap();
        let mut tab = LearnTab::new(&bookmark, crate::app::platform::jobs::Workers::new(|| {}));
        settle(&mut tab);
        assert!(tab.course.searches().all(|search| search.lesson().steps() == 0), "{place}");
    }
}

#[test]
fn changing_an_option_keeps_a_climb_as_far_as_a_fresh_one_agrees_with_it() {
    for seed in 0..40 {
        let setup = Setup { seed, moves_sideways: seed % 2 == 0, restarts: seed % 4 < 2, ..Setup::of_size(6) };
        for option in [Command::ToggleSideways, Command::ToggleRestarts] {
            let mut tab = tab(Method::HillClimbing, Version::Scan, &setup);
            apply(&mut tab, Command::Solution(Forward));
            let events: Vec<_> =
                tab.lesson().local().unwrap().search.history().filter_map(|(event, _)| event).collect();
            apply(&mut tab, option);
            let mut fresh = tab.course.search.at_start();
            for event in events {
                if fresh.lesson().local().unwrap().search.next_event() != Some(event) {
                    break;
                }
                fresh.lesson_mut().step(Forward);
            }
            assert_eq!(tab.course.search, fresh);
        }
    }
}

#[test]
fn a_stuck_climb_tells_a_plateau_from_a_local_minimum() {
    let mut places = std::collections::HashSet::new();
    for seed in 0..300 {
        let mut tab = tab(Method::HillClimbing, Version::Scan, &Setup { seed, ..Setup::of_size(8) });
        apply(&mut tab, Command::Solution(Forward));
        let Some(Event::Stuck(pairs)) = tab.lesson().event() else { continue };
        let keeps_pairs = |mark: &Mark| matches!(*mark, Mark::Number(_, after) if after == pairs);
        let place = if tab.lesson().marks(tab.display()).iter().any(keeps_pairs) { "plateau" } else { "local minimum" };
        assert!(tab.lesson().sentence(tab.display(), Notation::Chess).contains(place), "seed {seed}");
        places.insert(place);
    }
    assert_eq!(places.len(), 2);
}

#[test]
fn the_shift_makes_the_masks_that_the_next_call_shows() {
    let values = |strip: &FlagStrip| strip.flags.iter().map(|flag| flag.value).collect::<Vec<_>>();
    let mut promised = None;
    let mut calls = 0;
    at_every_moment(&mut tab(Method::Backtracking, Version::Masks, &Setup::of_size(6)), |tab| {
        let branch = tab.lesson().branch().unwrap();
        // A call with no free square returns before it has a step of its own.
        if let Some(promised) = promised.take()
            && !matches!(branch.event, Some(Event::Remove(_)))
        {
            let masks = strips::of(tab.lesson(), tab.display());
            assert_eq!([0, 1, 2].map(|mask| values(&masks[mask])), promised);
            calls += 1;
        }
        if matches!(branch.event, Some(Event::Place(_))) {
            promised = Some([0, 2, 4].map(|stage| values(&strips::shift(&branch)[stage])));
        }
    });
    assert!(calls > 100, "{calls}");
}
