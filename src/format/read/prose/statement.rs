//! What one line of prose says about the size, the total, or there being no solution.
//!
//! A claim that is wrongly heard fails a correct program, so a line must say it and little else.

use super::vocabulary::{
    ADJECTIVES, ANSWERS, COUNTERS, DENIALS, DENIALS_WITHIN_WORDS, DISTINCT, FILLERS, NOTHING, QUALIFIERS, QUEENS, SIZE,
    SOLUTION, SOLUTIONS, TOTAL, TOTALS_WITHIN_WORDS,
};
use crate::format::read::text::tokens::{Term, terms};

/// A longer line is no sentence about the result.
const MAX_LINE_LEN: usize = 400;

/// How many unknown words may go with a phrase that names the solutions, as "Il y a" and "My program has" do.
const MAX_UNKNOWN_WORDS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statement {
    pub size: Option<u32>,
    pub totals: Vec<Total>,
    pub denial: Option<Denial>,
    /// The numbers that stand by themselves or after a label, where nothing says what they count.
    pub other_numbers: Vec<Total>,
    /// Whether it has some number that is neither a size nor a total, as a row of a table has.
    pub has_spare_number: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    pub count: u128,
    /// Whether it may count one solution for each family.
    pub may_be_distinct: bool,
    /// Whether its words leave no doubt that it counts all the solutions.
    pub is_sure: bool,
}

/// How a line says that there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Denial {
    Phrase,
    EmptyList,
    /// `None`, `false` or `-1`.
    Value,
}

impl Statement {
    pub fn of(line: &str) -> Self {
        let mut statement = Self::default();
        if line.len() > MAX_LINE_LEN {
            return statement;
        }
        let line = line
            .replace("Solutions", " solutions")
            .to_lowercase()
            .replace("(s)", "s")
            .replace("valid boards", "solutions");
        let line = after_prompt(&line);
        let mut terms = terms(line);
        if let Some((index, size)) = find_size(&terms) {
            statement.size = Some(size);
            terms[index] = Term::Size(size);
        }
        let may_be_distinct = has_word(&terms, DISTINCT);
        for clause in terms.split(|term| matches!(term, Term::Sign("," | ";" | "|" | "，" | "。" | "!"))) {
            for (index, term) in clause.iter().enumerate() {
                let &Term::Whole(count) = term else { continue };
                let number = Number { count, before: &clause[..index], after: &clause[index + 1..] };
                if number.is_qualified() {
                    continue;
                }
                let total = |is_sure| Total { count, may_be_distinct, is_sure };
                if let Some(is_sure) = number.counts_what_follows().or_else(|| number.answers_what_precedes()) {
                    statement.totals.push(total(is_sure));
                    continue;
                }
                statement.has_spare_number = true;
                if number.stands_alone() {
                    statement.other_numbers.push(total(unknown_words(clause) == 0));
                }
            }
        }
        if statement.totals.is_empty() {
            statement.denial = denial(line, &terms);
        }
        statement
    }
}

/// Where the input is not echoed, the program's next words follow its prompt on the same line.
fn after_prompt(line: &str) -> &str {
    let Some((prompt, rest)) = line.split_once([':', '?']) else { return line };
    let asks = prompt.contains("enter ") || line[prompt.len()..].starts_with('?');
    let is_unanswered = rest.trim_start().starts_with(char::is_alphabetic);
    if asks && is_unanswered && !prompt.contains(|sign: char| sign.is_ascii_digit()) { rest } else { line }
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

fn unknown_words(terms: &[Term]) -> usize {
    const KNOWN: [&[&str]; 9] = [FILLERS, ANSWERS, SOLUTIONS, SOLUTION, TOTAL, ADJECTIVES, DISTINCT, QUEENS, SIZE];
    let is_unknown = |term: &&Term| matches!(term, Term::Word(_)) && !KNOWN.iter().any(|words| is_word(term, words));
    terms.iter().filter(is_unknown).count()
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
            let names_size = is_word(name, SIZE) && !(is_about_solutions && is_colon_after_n);
            let counts_queens = is_word(name, QUEENS) && *name != Term::Word("queen") && !is_about_solutions;
            names_size || counts_queens
        });
        (is_before_queens || is_named).then_some((index, size))
    })
}

/// A whole number, and the rest of its clause.
struct Number<'t, 'a> {
    count: u128,
    before: &'t [Term<'a>],
    after: &'t [Term<'a>],
}

impl Number<'_, '_> {
    fn is_qualified(&self) -> bool {
        let own_words = self.before.rsplit(|term| *term == Term::Word("and")).next().unwrap_or_default();
        // "Finished with 92 solutions" counts them all.
        let own_words = own_words.strip_suffix(&[Term::Word("with")]).unwrap_or(own_words);
        has_word(own_words, QUALIFIERS) || self.after.first().is_some_and(|next| is_word(next, QUALIFIERS))
    }

    /// If it reads as "92 solutions" or "12 distinct solutions" does, returns whether that is sure.
    fn counts_what_follows(&self) -> Option<bool> {
        let is_serial = match self.before {
            [.., Term::Sign("#")] | [.., Term::Word("no" | "nr"), Term::Sign(".")] => true,
            [.., Term::Word(word)] => word.ends_with('第'),
            _ => false,
        };
        let is_adjective = |term| is_word(term, ADJECTIVES) || is_word(term, DISTINCT);
        let skipped = if self.after.starts_with(&[Term::Word("number"), Term::Word("of")]) { 2 } else { 0 };
        let place = skipped + self.after[skipped..].iter().position(|term| !is_adjective(term))?;
        let Term::Word(noun) = self.after[place] else { return None };
        // "1 solution" may be a serial number, which the "2 solution" after it shows.
        let is_singular = self.count <= 2 && SOLUTION.contains(&noun) && !self.after.contains(&Term::Sign(":"));
        let is_noun =
            SOLUTIONS.contains(&noun) || is_singular || COUNTERS.iter().any(|counter| noun.starts_with(counter));
        let rest = without_time(&self.after[place + 1..]);
        if !is_noun || is_serial || has_word(rest, QUALIFIERS) {
            return None;
        }
        Some(unknown_words(self.before) <= MAX_UNKNOWN_WORDS && unknown_words(rest) <= 1)
    }

    /// If it reads as "Number of solutions: 92" or "Total: 92" does, returns whether that is sure.
    fn answers_what_precedes(&self) -> Option<bool> {
        let is_within_word = |term: &Term| matches!(term, Term::Word(word) if TOTALS_WITHIN_WORDS.iter().any(|total| word.contains(total)));
        let names_solutions = |term: &Term| is_word(term, SOLUTIONS) || is_within_word(term);
        let last = self.before.last()?;
        let is_linked = is_link(last) || names_solutions(last) || is_word(last, TOTAL);
        // A second number belongs to something else, as in "Solutions: 92 Nodes: 2057".
        let subject = self.before.rsplit(|term| matches!(term, Term::Whole(_) | Term::OtherNumber)).next()?;
        let is_plain = unknown_words(subject) == 0;
        let counts_queens = has_word(subject, QUEENS) && !subject.iter().any(|term| matches!(term, Term::Size(_)));
        let is_answer = is_link(last) && self.count > 0 && has_word(subject, ANSWERS);
        let is_bare_total =
            is_plain && !counts_queens && (is_answer || has_word(subject, TOTAL) || has_word(subject, DISTINCT));
        let is_total = is_linked && self.ends_here() && (is_bare_total || subject.iter().any(names_solutions));
        // As "Result: 1" may.
        let may_mean_true = is_answer && self.count == 1;
        is_total.then(|| (is_plain && !may_mean_true) || subject.iter().any(is_within_word))
    }

    fn ends_here(&self) -> bool {
        match self.after {
            [] | [Term::Sign("." | "(" | ")" | "}") | Term::Word("in" | "found" | "for"), ..] => true,
            // The next label.
            [Term::Word(_), Term::Sign(":" | "="), ..] => true,
            _ => false,
        }
    }

    /// Whether it is the whole clause, or all that follows a label.
    fn stands_alone(&self) -> bool {
        self.before.last().is_none_or(|last| is_link(last) || matches!(last, Term::Sign("?") | Term::Whole(_)))
            && !self.after.iter().any(|term| matches!(term, Term::Word(_)))
    }
}

/// Leaves out "in 0.002 s" and all that follows it.
fn without_time<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    let number = terms.iter().position(|term| matches!(term, Term::Whole(_) | Term::OtherNumber));
    &terms[..number.map_or(terms.len(), |index| index.saturating_sub(1))]
}

fn denial(line: &str, terms: &[Term]) -> Option<Denial> {
    let (label, value) = line.rsplit_once([':', '=', '>']).unwrap_or(("", line));
    let value = value.trim().trim_matches(['.', '!', '#', '"', '\'']);
    // After a prompt or a label, the sentence starts afresh.
    let start = terms.iter().rposition(|term| matches!(term, Term::Sign(":" | "?"))).map_or(0, |index| index + 1);
    let is_answer = || {
        !label.contains(char::is_alphabetic)
            || has_word(terms, SIZE)
            || has_word(terms, QUEENS)
            || unknown_words(&terms[..start]) == 0
    };
    if value.len() > 1 && value.chars().all(|sign| "[](){} ".contains(sign)) && is_answer() {
        Some(Denial::EmptyList)
    } else if NOTHING.contains(&value) && is_answer() {
        Some(Denial::Value)
    } else {
        let is_denial = has_denial_phrase(terms) || (start > 0 && has_denial_phrase(&terms[start..]));
        (is_denial || DENIALS_WITHIN_WORDS.iter().any(|denial| line.contains(denial))).then_some(Denial::Phrase)
    }
}

fn has_denial_phrase(terms: &[Term]) -> bool {
    let is_adjective =
        |index: usize| index > 0 && terms[index - 1] == Term::Word("no") && is_word(&terms[index], ADJECTIVES);
    let words: Vec<Term> = (0..terms.len())
        .filter(|&index| matches!(terms[index], Term::Word(_)) && !is_adjective(index))
        .map(|index| terms[index])
        .collect();
    let names_solutions = has_word(&words, SOLUTION) || has_word(&words, SOLUTIONS);
    let allowed = if names_solutions { MAX_UNKNOWN_WORDS } else { 0 };
    let is_said_at = |start: usize, phrase: &str| {
        let mut rest = words[start..].iter();
        let is_there = phrase.split(' ').all(|word| rest.next() == Some(&Term::Word(word)));
        is_there && unknown_words(&words[..start]) + unknown_words(rest.as_slice()) <= allowed
    };
    let has_phrase_at = |start: usize| {
        let Term::Word(first) = words[start] else { return false };
        DENIALS.iter().any(|phrase| phrase.starts_with(first) && is_said_at(start, phrase))
    };
    (0..words.len()).any(has_phrase_at) && !has_word(&words, QUALIFIERS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sure_totals(line: &str) -> Vec<u128> {
        Statement::of(line).totals.iter().filter(|total| total.is_sure).map(|total| total.count).collect()
    }

    #[test]
    fn each_word_of_a_total_is_heard() {
        for (words, template) in [
            (SOLUTIONS, "2 _"),
            (SOLUTIONS, "_: 2"),
            (SOLUTION, "2 _"),
            (COUNTERS, "共有2_"),
            (TOTALS_WITHIN_WORDS, "_: 2"),
            (TOTAL, "_ = 2"),
            (ANSWERS, "_: 2"),
            (FILLERS, "solutions _: 2"),
            (ADJECTIVES, "2 _ solutions"),
            (DISTINCT, "2 _ solutions"),
        ] {
            for line in words.iter().map(|word| template.replace('_', word)) {
                assert_eq!(sure_totals(&line), [2], "{line}");
            }
        }
    }

    #[test]
    fn each_word_of_a_size_is_heard() {
        for (words, template) in [(QUEENS, "6 _"), (SIZE, "_ = 6")] {
            for line in words.iter().map(|word| template.replace('_', word)) {
                assert_eq!(Statement::of(&line).size, Some(6), "{line}");
            }
        }
    }

    #[test]
    fn each_denial_is_heard_alone_and_not_within_a_story() {
        for phrase in [DENIALS, NOTHING, DENIALS_WITHIN_WORDS].concat() {
            assert!(Statement::of(&format!("Enter n: {phrase}.")).denial.is_some(), "{phrase}");
        }
        for phrase in [DENIALS, NOTHING].concat() {
            let story = format!("My tutor once told me that {phrase} might come up here");
            assert_eq!(Statement::of(&story).denial, None, "{story}");
        }
    }

    #[test]
    fn each_qualifier_undoes_a_claim() {
        for word in QUALIFIERS {
            assert_eq!(Statement::of(&format!("{word} solutions: 2")).totals, [], "{word}");
            assert_eq!(Statement::of(&format!("no solution {word}")).denial, None, "{word}");
        }
    }
}
