//! What one line of prose says about the size, the total, or there being no solution.
//!
//! A number that is wrongly taken for the total fails a correct program, so a line must say plainly what it counts.

use super::vocabulary::{
    ADJECTIVES, COMPLAINTS, COUNTERS, DENIALS, DENIALS_WITHIN_WORDS, DISTINCT, FILLERS, NEGATIONS, NOTHING,
    OTHER_MEASURES, QUEENS, SIZE, SOLUTION, SOLUTIONS, TOPICS, TOTAL, TOTALS_WITHIN_WORDS,
};
use crate::format::read::text::tokens::{Term, terms};

/// A longer line is no sentence about the result.
const MAX_LINE_LEN: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statement {
    pub size: Option<u32>,
    pub totals: Vec<Total>,
    /// Whether it says that there is no solution.
    pub is_denial: bool,
    /// The whole numbers that nothing says are a size, a total or some other measure.
    pub other_numbers: Vec<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    pub count: u128,
    /// Whether it may count one solution for each family.
    pub may_be_distinct: bool,
}

impl Statement {
    pub fn of(line: &str) -> Self {
        let mut statement = Self::default();
        if line.len() > MAX_LINE_LEN {
            return statement;
        }
        let line = line.to_lowercase().replace("(s)", "s");
        let mut terms = terms(&line);
        if let Some((index, size)) = find_size(&terms) {
            statement.size = Some(size);
            terms[index] = Term::Size(size);
        }
        let may_be_distinct = has_word(&terms, DISTINCT);
        for clause in terms.split(|term| matches!(term, Term::Sign("," | ";" | "|" | "，" | "。" | "!"))) {
            for (index, term) in clause.iter().enumerate() {
                let &Term::Whole(count) = term else { continue };
                let before = &clause[..index];
                let after = &clause[index + 1..];
                if has_word(before, OTHER_MEASURES) || has_word(&after[..after.len().min(1)], OTHER_MEASURES) {
                    continue;
                }
                if counts_what_follows(count, before, after) || answers_what_precedes(before, after) {
                    statement.totals.push(Total { count, may_be_distinct });
                } else {
                    statement.other_numbers.push(count);
                }
            }
        }
        statement.is_denial = statement.totals.is_empty() && denies(&line, &terms);
        statement
    }
}

fn is_word(term: &Term, words: &[&str]) -> bool {
    matches!(term, Term::Word(word) if words.contains(word))
}

fn has_word(terms: &[Term], words: &[&str]) -> bool {
    terms.iter().any(|term| is_word(term, words))
}

fn is_link(term: &Term) -> bool {
    matches!(term, Term::Sign(":" | "=" | "-" | ">" | "→") | Term::Word("is" | "are" | "was" | "were"))
}

/// The first size that is named, and where.
fn find_size(terms: &[Term]) -> Option<(usize, u32)> {
    // In "solutions for N queens: 92", the number is not that of the queens.
    let is_about_solutions = has_word(terms, SOLUTIONS) || has_word(terms, SOLUTION) || has_word(terms, TOTAL);
    terms.iter().enumerate().find_map(|(index, term)| {
        let size = match *term {
            Term::Size(size) => return Some((index, size)),
            Term::Whole(number) => u32::try_from(number).ok().filter(|&size| size > 0)?,
            _ => return None,
        };
        let next = terms[index + 1..].iter().find(|term| **term != Term::Sign("-"));
        let is_before_queens = next
            .is_some_and(|term| is_word(term, QUEENS) || matches!(term, Term::Word(word) if word.starts_with("皇后")));
        let is_named = terms[..index].iter().rfind(|term| !is_link(term)).is_some_and(|name| {
            let is_colon_after_n = *name == Term::Word("n") && terms[index - 1] == Term::Sign(":");
            is_word(name, SIZE) && !(is_about_solutions && is_colon_after_n)
                || is_word(name, QUEENS) && *name != Term::Word("queen") && !is_about_solutions
        });
        (is_before_queens || is_named).then_some((index, size))
    })
}

/// "92 solutions" or "12 distinct solutions".
fn counts_what_follows(count: u128, before: &[Term], after: &[Term]) -> bool {
    let is_serial = matches!(before.last(), Some(Term::Sign("#" | ".")))
        || matches!(before.last(), Some(Term::Word(word)) if word.ends_with('第'));
    let noun = after.iter().find(|term| !is_word(term, ADJECTIVES) && !is_word(term, DISTINCT));
    let Some(Term::Word(noun)) = noun else { return false };
    // "1 solution" may be a serial number, which the "2 solution" after it shows.
    let is_noun = SOLUTIONS.contains(noun)
        || count <= 2 && SOLUTION.contains(noun) && !after.contains(&Term::Sign(":"))
        || COUNTERS.iter().any(|counter| noun.starts_with(counter));
    // Of "5 solutions with a queen in the corner", or "5 solutions so far".
    let is_part = has_word(after, &["far", "with", "remaining", "shown", "printed", "checked", "tested", "per"]);
    is_noun && !is_serial && !is_part
}

/// "Number of solutions: 92" or "Total: 92".
fn answers_what_precedes(before: &[Term], after: &[Term]) -> bool {
    let is_total_word = |term: &Term| {
        is_word(term, SOLUTIONS)
            || matches!(term, Term::Word(word) if TOTALS_WITHIN_WORDS.iter().any(|total| word.contains(total)))
    };
    let is_linked = before.last().is_some_and(|term| is_link(term) || is_total_word(term) || is_word(term, TOTAL));
    let ends_here =
        matches!(after.first(), None | Some(Term::Sign("." | "(" | ")" | "}") | Term::Word("in" | "found" | "for")));
    // A second number belongs to something else, as in "Solutions: 92 Nodes: 2057".
    let subject = before.rsplit(|term| matches!(term, Term::Whole(_) | Term::OtherNumber)).next().unwrap_or_default();
    let is_known = |term: &Term| {
        !matches!(term, Term::Word(_))
            || [TOTAL, FILLERS, DISTINCT, QUEENS, ADJECTIVES].iter().any(|words| is_word(term, words))
    };
    let is_bare_total = (has_word(subject, TOTAL) || has_word(subject, DISTINCT)) && subject.iter().all(is_known);
    let counts_queens = has_word(subject, QUEENS) && !subject.iter().any(|term| matches!(term, Term::Size(_)));
    let is_before_next_label = matches!(after, [Term::Word(_), Term::Sign(":" | "="), ..]);
    is_linked
        && (ends_here || is_before_next_label)
        && (subject.iter().any(is_total_word) || is_bare_total && !counts_queens)
}

fn denies(line: &str, terms: &[Term]) -> bool {
    let value = line.rsplit([':', '=', '>']).next().unwrap_or(line).trim().trim_matches(['.', '!', '#', '"', '\'']);
    let is_empty_list = value.len() > 1 && value.chars().all(|c| "[](){} ".contains(c));
    if is_empty_list || value == "-1" || NOTHING.contains(&value) {
        return true;
    }
    let is_topic = |term: &Term| matches!(term, Term::Word(word) if TOPICS.iter().any(|topic| word.starts_with(topic)));
    // "No more solutions", "No. of solutions" and "no place in row 3" deny nothing.
    let is_qualified = has_word(terms, &["more", "other", "further", "row", "column", "weiteren", "más"])
        || terms.windows(2).any(|pair| matches!(pair, [Term::Word("no"), Term::Sign(".") | Term::Word("of")]));
    !is_qualified
        && !has_word(terms, COMPLAINTS)
        && (has_word(terms, DENIALS)
            || DENIALS_WITHIN_WORDS.iter().any(|denial| line.contains(denial))
            || has_word(terms, NEGATIONS) && terms.iter().any(is_topic))
}
