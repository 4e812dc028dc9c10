//! One line of a log: what it does, and to which square.

use crate::board::column_of_file;
use crate::format::{Axis, Term, terms};

/// A longer line is no step.
const MAX_LINE_LEN: usize = 200;

// The starts of words, in lower case.
const REMOVALS: &[&str] = &[
    "remov", "took", "take", "taking", "unplac", "undo", "unset", "unchoos", "lift", "pop", "quit", "retir", "entfern",
];
const REJECTIONS: &[&str] =
    &["reject", "unsafe", "conflict", "attack", "threat", "skip", "invalid", "clash", "blocked", "cannot", "fail"];
const TRIES: &[&str] = &["try", "tri", "check", "test", "consider", "attempt"];
const PLACINGS: &[&str] = &["plac", "put", "set", "add", "push", "choos", "chose", "coloc", "platzier"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Place,
    Remove,
    Reject,
    /// Looks at a square. In a log that never says "place", that is how a queen is placed.
    Try,
    /// Says that the search goes back. Logs differ in which square they name then, so none is taken from it.
    Backtrack,
    /// `solution K`. Only our own trace has this and those below.
    Solution(u128),
    /// This row has no square left.
    Wipeout(u32),
    /// A local search moves a queen along her row to `column`, which leaves this many attacking `pairs`.
    Move {
        column: u32,
        pairs: u64,
    },
    /// A local search gives up, with this many attacking pairs.
    Stuck(u64),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LogLine {
    pub action: Action,
    /// The row and the column as they are written; for a chess square, its rank and its file from 1.
    pub square: Option<(u32, u32)>,
    pub is_chess: bool,
}

impl LogLine {
    pub fn of(line: &str) -> Option<Self> {
        if let Some(sentence) = Self::of_trace(line) {
            return Some(sentence);
        }
        if line.len() > MAX_LINE_LEN
            || !line.contains(|c: char| c.is_ascii_lowercase() || (c.is_ascii_uppercase() && c != 'Q'))
        {
            return None;
        }
        // A comma between two numbers is never a thousands separator here.
        let lower = line.to_lowercase().replace(',', ", ");
        let terms = terms(&lower);
        let action = action(&terms)?;
        if action == Action::Backtrack {
            return Some(Self { action, square: None, is_chess: false });
        }
        let numbered = square(&terms);
        let chess = if numbered.is_none() { chess_square(&lower) } else { None };
        let square = numbered.or(chess);
        // "Removing the queen from row 2" is a way to say that the search goes back.
        if square.is_none() {
            let is_step = action == Action::Remove && terms.contains(&Term::Word("queen"));
            return is_step.then_some(Self { action: Action::Backtrack, square, is_chess: false });
        }
        Some(Self { action, square, is_chess: chess.is_some() })
    }

    /// A line as `queens-cli trace` prints it, which may end with a comment.
    pub fn of_trace(line: &str) -> Option<Self> {
        let (verb, rest) = line.split_once(' ')?;
        let mut words = rest.split_ascii_whitespace().take_while(|&word| word != "#");
        let mut number = || words.next()?.parse::<u64>().ok();
        let index = |number: Option<u64>| u32::try_from(number?).ok();
        let square = match verb {
            "place" | "reject" | "remove" | "move" => Some((index(number())?, index(number())?)),
            _ => None,
        };
        let action = match verb {
            "place" => Action::Place,
            "reject" => Action::Reject,
            "remove" => Action::Remove,
            "wipeout" => Action::Wipeout(index(number())?),
            "solution" => Action::Solution(number()?.into()),
            "stuck" => Action::Stuck(number()?),
            "move" if index(number())? == square?.0 => Action::Move { column: index(number())?, pairs: number()? },
            _ => return None,
        };
        words.next().is_none().then_some(Self { action, square, is_chess: false })
    }
}

fn action(terms: &[Term]) -> Option<Action> {
    let position = |stems: &[&str]| {
        terms
            .iter()
            .position(|term| matches!(term, Term::Word(word) if stems.iter().any(|stem| word.starts_with(stem))))
    };
    let has = |stems: &[&str]| position(stems).is_some();
    let has_word = |word| terms.contains(&Term::Word(word));
    // "No conflict" and "conflicts: 0" reject nothing.
    let is_rejection = position(REJECTIONS).is_some_and(|index| {
        let is_denied = matches!(terms[..index].last(), Some(Term::Word("no" | "not" | "without") | Term::Whole(0)));
        !is_denied && !matches!(terms[index + 1..], [Term::Sign(":" | "="), Term::Whole(_)])
    });
    let says_cant = has_word("can") && has_word("t");
    let is_negated = (has_word("not") && !has(REJECTIONS)) || says_cant || terms.last() == Some(&Term::Word("no"));
    // "Trying to place…" only looks, unless it adds that the square is safe.
    let is_found_safe = || has_word("safe") && !has(&["check", "test"]);
    let is_placing = || has_word("placed") || (has(PLACINGS) && (!has(TRIES) || is_found_safe()));
    if has(REMOVALS) {
        Some(Action::Remove)
    } else if has(&["backtrack"]) {
        Some(Action::Backtrack)
    } else if is_rejection || (is_negated && (has(PLACINGS) || has(TRIES) || has(&["safe", "valid"]))) {
        Some(Action::Reject)
    } else if is_placing() {
        Some(Action::Place)
    } else {
        has(TRIES).then_some(Action::Try)
    }
}

/// The first square that a sentence names by its numbers.
fn square(terms: &[Term]) -> Option<(u32, u32)> {
    let mut numbers = Vec::new();
    for (index, term) in terms.iter().enumerate() {
        let &Term::Whole(number) = term else { continue };
        let name = terms[..index].iter().rfind(|term| !matches!(term, Term::Sign("=" | ":" | "#")));
        let name = if let Some(Term::Word(word)) = name { *word } else { "" };
        if !matches!(name, "step" | "depth" | "level" | "call" | "move") {
            numbers.push((index, u32::try_from(number).ok()?, name));
        }
    }
    let named =
        |axis| numbers.iter().find(|(_, _, name)| Axis::named(name) == Some(axis)).map(|(_, number, _)| *number);
    if let Some(square) = named(Axis::Row).zip(named(Axis::Column)) {
        return Some(square);
    }
    let is_pair = |pair: &&[(usize, u32, &str)]| {
        let between = &terms[pair[0].0 + 1..pair[1].0];
        matches!(between, [] | [Term::Sign(",")] | [Term::Sign("]"), Term::Sign("[")])
    };
    // A longer row of numbers is a list.
    let mut pairs = numbers.windows(2).filter(is_pair);
    if let Some(pair) = pairs.next() {
        return pairs.next().is_none_or(|next| next[0].0 != pair[1].0).then_some((pair[0].1, pair[1].1));
    }
    // "Queen 2 in column 3": the queen's number is her row.
    let queen = numbers.iter().find(|(_, _, name)| matches!(*name, "queen" | "q"))?.1;
    named(Axis::Column).map(|column| (queen, column)).or(named(Axis::Row).map(|row| (row, queen)))
}

fn chess_square(line: &str) -> Option<(u32, u32)> {
    line.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|word| {
        let (file, rank) = word.split_at_checked(1).filter(|(file, _)| *file != "q")?;
        Some((rank.parse().ok()?, column_of_file(file)? + 1))
    })
}
