//! A run of moments for paper, each with its sentence, under a key to their marks.

use std::io::Write;

use super::picture;
use super::run::MomentRange;
use crate::app::tabs::export::{ExportError, ExportSpec, Exportable, Options, Picture, Rendered, Setting, Subject};
use crate::board::{Board, Line, Square};
use crate::format::{Figure, Form, Writer};
use crate::methods::Method;
use crate::scene::Mark;
use crate::task::Task;
use crate::words::counted;

/// The squares of the key's boards, which are 2×2.
const TOP_LEFT: Square = Square::new(0, 0);
const TOP_RIGHT: Square = Square::new(0, 1);
const BOTTOM_RIGHT: Square = Square::new(1, 1);

pub struct Handout(pub MomentRange);

impl Exportable for Handout {
    fn subject(&self) -> Subject {
        Subject::Handout
    }

    fn stem(&self, _: &Options) -> String {
        self.0.stem("handout")
    }

    fn settings(&self, _: Form) -> Vec<Setting> {
        self.0.settings()
    }

    fn render(&self, out: &mut dyn Write, spec: &ExportSpec, task: &Task) -> Result<Rendered, ExportError> {
        let Self(run) = self;
        let moments = run.moments(&spec.options, task)?;
        let pictures: Vec<Picture> =
            moments.iter().map(|moment| picture(moment.lesson(), run.display, spec.notation)).collect();
        let title = format!("{} on {1}×{1}", run.title(), run.here.lesson().size());
        let mut writer = spec.styled(Writer::set(out, spec.form)).title(title).key(key(&pictures, run.here.method()));
        for (moment, picture) in moments.iter().zip(&pictures) {
            let caption = format!("{}. {}", moment.lesson().steps_of(run.display.version), picture.sentence);
            writer.write_with_strips(&picture.board, &picture.marks, &picture.strips, &caption)?;
        }
        Rendered::by(writer, format!("a handout of {}", counted(moments.len(), "step")))
    }
}

/// An entry for each kind of mark that the `pictures` have, in the order in which they first have it.
fn key(pictures: &[Picture], method: Method) -> Vec<Figure> {
    let mut key: Vec<Figure> = Vec::new();
    for picture in pictures {
        let mut entries: Vec<Figure> = picture.marks.iter().filter_map(|mark| entry_for(mark, method)).collect();
        if picture.board.has_conflict() {
            entries.push(entry("Queens that attack each other", &[TOP_LEFT, BOTTOM_RIGHT], Vec::new()));
        }
        for entry in entries {
            if key.iter().all(|known| known.caption != entry.caption) {
                key.push(entry);
            }
        }
    }
    // Its boards have the colours of the others.
    if pictures.iter().flat_map(|picture| &picture.marks).any(|mark| matches!(mark, Mark::Shading)) {
        for entry in &mut key {
            entry.marks.push(Mark::Shading);
        }
    }
    key
}

/// Returns `None` for a mark that only ever goes with another.
fn entry_for(mark: &Mark, method: Method) -> Option<Figure> {
    Some(match mark {
        Mark::Attacked(_) => {
            entry("A dot: attacked", &[], vec![Mark::Attacked(TOP_LEFT), Mark::Attacked(BOTTOM_RIGHT)])
        }
        Mark::StruckOut(_) => entry("Struck out by the newest queen", &[], vec![Mark::StruckOut(TOP_LEFT)]),
        Mark::Rejected(_) => {
            let marks = vec![Mark::Rejected(BOTTOM_RIGHT), Mark::Attack(TOP_LEFT, BOTTOM_RIGHT)];
            entry("Rejected, with the queen to blame", &[TOP_LEFT], marks)
        }
        Mark::FocusLine(..) => {
            let words = match method {
                Method::Backtracking => "The row of the running call",
                Method::MinConflicts => "The picked queen's row",
                _ => "The row that comes next",
            };
            entry(words, &[], vec![Mark::FocusLine(Line::Row, TOP_LEFT)])
        }
        Mark::Focus(_) => entry("The picked queen", &[TOP_LEFT], vec![Mark::Focus(TOP_LEFT)]),
        Mark::WipedOut(..) => entry("A row with no square left", &[], vec![Mark::WipedOut(Line::Row, TOP_LEFT)]),
        Mark::Placed(_) => entry("Just placed, or part of a solution", &[TOP_LEFT], vec![Mark::Placed(TOP_LEFT)]),
        Mark::TakenBack(_) => entry("Just taken off", &[], vec![Mark::TakenBack(TOP_LEFT), Mark::Ghost(TOP_LEFT)]),
        Mark::Move(..) => entry("Just moved", &[TOP_RIGHT], vec![Mark::Move(TOP_LEFT, TOP_RIGHT)]),
        Mark::Number(..) => {
            let words = if method == Method::HillClimbing {
                "Attacking pairs after moving here"
            } else {
                "The queens that attack it"
            };
            entry(words, &[], vec![Mark::Number(TOP_LEFT, 2)])
        }
        Mark::Best(_) => entry("A best square to move to", &[], vec![Mark::Best(TOP_LEFT)]),
        Mark::RowCount(..) => entry("Right of a row: the squares it has left", &[], vec![Mark::Shading]),
        _ => return None,
    })
}

fn entry(words: &str, queens: &[Square], marks: Vec<Mark>) -> Figure {
    let board = Board::with_queens(2, queens.iter().copied()).expect("these squares are on 2×2");
    Figure { board, marks, strips: Vec::new(), caption: words.to_owned() }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use super::*;
    use crate::app::tabs::learn::methods::{DisplayOptions, Search, Setup, Version};
    use crate::board::Notation;

    #[test]
    fn the_key_shows_every_mark_that_a_run_uses_and_no_other() {
        for &method in Method::ALL {
            let display = DisplayOptions { version: Version::Scan, has_hints: true, question: None };
            let run = MomentRange { here: Search::new(method, &Setup::of_size(4)), mark: None, display };
            let moments = run.moments(&Options::default(), &Task::new()).unwrap();
            let pictures: Vec<Picture> =
                moments.iter().map(|moment| picture(moment.lesson(), display, Notation::Chess)).collect();
            let is_drawn_on_squares = |mark: &&Mark| !matches!(mark, Mark::Shading | Mark::RowCount(..));
            let used = pictures.iter().flat_map(|picture| &picture.marks).filter(is_drawn_on_squares);
            let key = key(&pictures, method);
            let shown = key.iter().flat_map(|entry| &entry.marks).filter(is_drawn_on_squares);
            let kinds = |marks: Vec<&Mark>| marks.into_iter().map(discriminant).collect::<HashSet<_>>();
            assert_eq!(kinds(shown.collect()), kinds(used.collect()), "{method}");
        }
    }
}
