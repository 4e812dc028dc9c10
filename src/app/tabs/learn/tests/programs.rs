//! The label, the sentence, the lit lines and the variables, against what the programs really do.

use std::collections::{HashMap, HashSet};

use super::probes::{self, Probe};
use super::{at_every_moment, every_kind_of_search};
use crate::app::tabs::learn::code::Variable;
use crate::app::tabs::learn::methods::StepKind;
use crate::app::tabs::learn::{Language, LearnTab, Version, strips};
use crate::board::{Notation, Square};
use crate::scene::FlagStrip;

/// What the tab shows at one moment.
#[derive(Debug)]
struct Shown {
    label: StepKind,
    sentence: String,
    lit: &'static [&'static str],
    failed_test: &'static [&'static str],
    /// Those that have a value.
    variables: Vec<(&'static str, Vec<i64>)>,
    queens: Vec<Square>,
}

impl Shown {
    fn of(tab: &LearnTab) -> Self {
        let lesson = tab.lesson();
        let read = |variable: Variable| Some((variable.name, probes::numbers(&variable.value?)));
        let strips = strips::of(lesson, tab.display()).into_iter().filter_map(read_strip);
        Self {
            label: lesson.label(tab.display()),
            sentence: lesson.sentence(tab.display(), Notation::ZeroBased),
            lit: lesson.lit_lines(tab.display()),
            failed_test: lesson.failed_test(tab.display()),
            variables: tab.variables().into_iter().filter_map(read).chain(strips).collect(),
            queens: lesson.board().queens().to_vec(),
        }
    }

    fn get(&self, name: &str) -> Option<&[i64]> {
        self.variables.iter().find(|(other, _)| *other == name).map(|(_, numbers)| &numbers[..])
    }

    /// The variables that are known at the line with this marker. Only a step's last line and Scan's check have any.
    fn variables_at(&self, marker: &str) -> impl Iterator<Item = &(&'static str, Vec<i64>)> {
        let is_in_check = |name| self.lit.contains(&"clash") && matches!(name, "r" | "gap");
        self.variables.iter().filter(move |(name, _)| {
            if is_in_check(name) { marker == "clash" } else { self.lit.last() == Some(&marker) }
        })
    }

    /// The square that the program's variables name.
    fn square(&self) -> Option<Square> {
        let row = self.get("row").or(self.get("r"));
        let column = self.get("col").or(self.get("c"));
        Some(Square::new(row?[0] as u32, column?[0] as u32))
    }
}

/// As the program holds it: an array, or a number. A strip with no flags has no value.
fn read_strip(strip: FlagStrip) -> Option<(&'static str, Vec<i64>)> {
    let digits = strip.flags.iter().map(|flag| i64::from(flag.value.unwrap()));
    let value = if strip.is_array { digits.collect() } else { vec![digits.rev().reduce(|high, low| 2 * high + low)?] };
    Some((strip.name, value))
}

/// The sentence of a rejection names the queen and the line at which the code stopped.
fn check_blame(shown: &Shown) {
    let square = shown.square().unwrap();
    let queen = if let (Some(&[row]), Some(&[gap])) = (shown.get("r"), shown.get("gap")) {
        assert_eq!(shown.failed_test[0], if gap == 0 { "gap == 0" } else { "gap == row - r" });
        shown.queens[row as usize]
    } else {
        let index = |name| shown.get(name).unwrap()[0] as usize;
        let mut tests = Version::LINES.into_iter().zip(["c", "d", "a"].map(index));
        let ((line, array), index) = tests.find(|&((_, array), index)| shown.get(array).unwrap()[index] == 1).unwrap();
        assert!(shown.sentence.contains(&format!("{array}[{index}] is true")), "{shown:?}");
        assert!(shown.failed_test[0].starts_with(array), "{shown:?}");
        *shown.queens.iter().find(|queen| queen.line_to(square) == Some(line)).unwrap()
    };
    let relation = match shown.failed_test[0] {
        "anti[a]" => "on an anti-diagonal with",
        _ if queen.column == square.column => "in the same column as",
        _ => "on a diagonal with",
    };
    assert!(shown.sentence.starts_with(&format!("{square} is {relation} the queen on {queen}")), "{shown:?}");
}

fn check_words(shown: &Shown) {
    let label = shown.label.name().to_lowercase();
    let is_in_code = |word: &str| word == "and" || shown.lit.contains(&word);
    assert!(shown.label == StepKind::Start || label.split(' ').all(is_in_code), "{shown:?}");
    let names_no_square = shown.label == StepKind::Wipeout || shown.sentence.contains("the search is over");
    if !names_no_square && let Some(square) = shown.square() {
        assert!(shown.sentence.contains(&square.to_string()), "{shown:?}");
    }
    if let Some(&[now @ 1..=i64::MAX]) = shown.get("now") {
        assert!(shown.sentence.contains(&format!(" {now} attacking pair")), "{shown:?}");
    }
}

fn check_against_programs(language: Language) {
    let mut labels = HashSet::new();
    for mut tab in every_kind_of_search() {
        tab.language = language;
        let program = tab.program();
        let mut moments = Vec::new();
        at_every_moment(&mut tab, |tab| moments.push(Shown::of(tab)));

        let mut variables = HashMap::new();
        for shown in &moments {
            for &marker in shown.lit {
                let names: Vec<_> = shown.variables_at(marker).map(|(name, _)| *name).collect();
                if !names.is_empty() || !variables.contains_key(marker) {
                    variables.insert(marker, names);
                }
            }
        }
        let mut probes = probes::run(&program, &variables).into_iter();
        for shown in &moments {
            let ran: Vec<Probe> = probes.by_ref().take(shown.lit.len()).collect();
            assert!(ran.iter().map(|(marker, _)| marker).eq(shown.lit), "{ran:?} ran at {shown:?}");
            for (marker, values) in &ran {
                let mut variables = shown.variables_at(marker).map(|(_, numbers)| numbers).peekable();
                assert!(variables.peek().is_none() || variables.eq(values), "{ran:?} at {shown:?}");
            }
            if shown.label == StepKind::Reject {
                check_blame(shown);
            }
            check_words(shown);
            labels.insert(shown.label.name());
        }
        assert_eq!(probes.next(), None, "the program goes on after the last step");
    }
    assert_eq!(labels.len(), 12, "some kind of step was not tried: {labels:?}");
}

#[test]
fn every_step_is_what_the_rust_programs_do() {
    check_against_programs(Language::Rust);
}

#[test]
#[ignore = "needs Python; tests/code-samples runs it"]
fn every_step_is_what_the_python_programs_do() {
    check_against_programs(Language::Python);
}

#[test]
#[ignore = "needs Java; tests/code-samples runs it"]
fn every_step_is_what_the_java_programs_do() {
    check_against_programs(Language::Java);
}
