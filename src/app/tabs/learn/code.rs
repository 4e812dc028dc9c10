//! The programs in `assets/code`, in three languages: their text, their marked lines and their variables.

use std::fmt::Display;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::wrap::indent_of;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    Java,
    Python,
    Rust,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Java, Self::Python, Self::Rust];

    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Rust => "Rust",
        }
    }

    pub fn comment_sign(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }
}

/// The files of a program, in the order of [`Language::ALL`].
macro_rules! sources {
    ($name:literal) => {
        [
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/code/", $name, ".java")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/code/", $name, ".py")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/code/", $name, ".rs")),
        ]
    };
}
pub(super) use sources;

/// A whole program. A comment of one word, its marker, ends each line that a step can light.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub language: Language,
    pub text: String,
}

impl Program {
    /// It stands for the test that may lead to the line marked `reject`.
    pub const TEST: &str = "test";

    /// For a board of `size`.
    pub fn new(sources: [&str; 3], language: Language, size: u32) -> Self {
        Self { language, text: sources[language as usize].to_owned() }.with("N", size)
    }

    /// With another value for the constant `name`. It is the first thing so named that gets a value.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        let declares = |line: &&str| {
            let left = line.split_once(" = ").map_or("", |(left, _)| left);
            left.split([' ', ':']).any(|word| word == name)
        };
        let line = self.text.lines().find(declares).expect("the program has this constant");
        let (left, right) = line.split_once(" = ").expect("the line gives a value");
        let ending = right.find(';').or(right.find("  #")).map_or("", |end| &right[end..]);
        self.text = self.text.replacen(line, &format!("{left} = {value}{ending}"), 1);
        self
    }

    pub fn with_list(self, name: &str, values: &[u8]) -> Self {
        let values = joined(values);
        let list = match self.language {
            Language::Java => format!("{{{values}}}"),
            Language::Python => format!("[{values}]"),
            Language::Rust => format!("&[{values}]"),
        };
        self.with(name, list)
    }

    /// The comment that ends `line`, or else nothing.
    pub fn marker<'a>(&self, line: &'a str) -> &'a str {
        line.split_once(self.language.comment_sign()).map_or("", |(_, comment)| comment.trim())
    }

    /// The lines that light with these markers: each marked statement whole, and the test that leads to it.
    pub fn lit_lines(&self, markers: &[&str]) -> Vec<usize> {
        let lines: Vec<&str> = self.text.lines().collect();
        let mut lit = Vec::new();
        if markers.contains(&Self::TEST) {
            lit.extend(self.line_of("reject").and_then(|line| self.test_before(line)));
        }
        for marked in markers.iter().filter_map(|marker| self.line_of(marker)) {
            lit.extend(self.test_before(marked));
            let mut open_brackets = 0;
            for (index, line) in lines.iter().enumerate().skip(marked) {
                lit.push(index);
                open_brackets += line.matches('(').count();
                open_brackets -= line.matches(')').count();
                if open_brackets == 0 {
                    break;
                }
            }
        }
        lit
    }

    fn line_of(&self, marker: &str) -> Option<usize> {
        self.text.lines().position(|line| self.marker(line) == marker)
    }

    /// The `if` or `else` that `line` hangs from, unless that has a marker of its own.
    fn test_before(&self, line: usize) -> Option<usize> {
        let mut lines = self.text.lines().skip(line - 1);
        let (test, statement) = (lines.next()?, lines.next()?);
        let opening = test.trim_start_matches([' ', '}']);
        let is_test = ["if ", "elif ", "else"].iter().any(|word| opening.starts_with(word));
        (is_test && indent_of(test) < indent_of(statement) && self.marker(test).is_empty()).then_some(line - 1)
    }

    /// The [`core`](Self::core) as narrow as it can be, each line with its index.
    pub fn narrow_core(&self) -> Vec<(usize, String)> {
        let lines: Vec<&str> = self.text.lines().collect();
        let core = self.core();
        let outermost = indent_of(lines[core.start]);
        core.map(|index| (index, self.narrowed(lines[index], outermost))).collect()
    }

    /// Takes the `outermost` indent off a line, and indents it by twos, as the Java does already.
    pub fn narrowed(&self, line: &str, outermost: usize) -> String {
        let divisor = if self.language == Language::Java { 1 } else { 2 };
        " ".repeat(indent_of(line).saturating_sub(outermost) / divisor) + line.trim_start()
    }

    /// The lines to keep in sight: the function that reports a solution, and the next if steps light lines in it too.
    pub fn core(&self) -> Range<usize> {
        let lines: Vec<&str> = self.text.lines().collect();
        let end_of = |start: usize| start + lines[start..].iter().take_while(|line| !line.is_empty()).count();
        let inside = self.line_of("solution").expect("every program has one");
        let opens_function = |line: &&str| ["static ", "def ", "fn "].iter().any(|word| line.trim().starts_with(word));
        let start = lines[..inside].iter().rposition(opens_function).unwrap_or(0);
        let next = end_of(start) + 1..end_of(end_of(start) + 1);
        let is_marked =
            |line: &&str| !self.marker(line).is_empty() && !line.trim_start().starts_with(self.language.comment_sign());
        if lines[next.clone()].iter().any(is_marked) { start..next.end } else { start..end_of(start) }
    }
}

/// A variable of the program, as it stands just after the lit lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: &'static str,
    /// `None` before the program has given it one.
    pub value: Option<String>,
    /// The most characters that its value takes in this search, so that its neighbours can stay where they are.
    pub width: usize,
    /// It tells what the next step will be.
    pub is_hint: bool,
}

impl Variable {
    /// A number that never passes `most`.
    pub fn number(name: &'static str, value: Option<impl Display>, most: impl Display) -> Self {
        Self { name, value: value.map(|value| value.to_string()), width: most.to_string().len(), is_hint: false }
    }

    /// A list of at most `size` items, none of which is longer than `longest`.
    pub fn list<T: Display>(name: &'static str, items: Option<Vec<T>>, size: u32, longest: impl Display) -> Self {
        let value = items.map(|items| format!("[{}]", joined(&items)));
        Self { name, value, width: size as usize * (longest.to_string().len() + ", ".len()), is_hint: false }
    }

    pub fn hint(self) -> Self {
        Self { is_hint: true, ..self }
    }
}

fn joined(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}
