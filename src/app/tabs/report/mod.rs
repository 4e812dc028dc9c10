//! The report on a set of boards, which covers the tabs until it is closed.

mod view;

use std::borrow::Cow;

pub use view::show;

use crate::board::Board;
use crate::report::{Malformed, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Select(Selection),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    list: List,
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum List {
    Findings,
    Missing,
    Boards,
}

pub struct ReportTab {
    name: String,
    boards: Vec<Result<Board, Malformed>>,
    report: Report,
    /// Worked out once, since there may be millions of findings.
    headline: String,
    is_right: bool,
    pub selection: Option<Selection>,
}

impl ReportTab {
    pub fn new(name: String, boards: Vec<Result<Board, Malformed>>, report: Report) -> Self {
        let headline = crate::app::tabs::status::sentence(&report.headline());
        let is_right = report.is_right();
        let mut review = Self { name, boards, report, headline, is_right, selection: None };
        review.selection = [List::Findings, List::Boards]
            .into_iter()
            .find(|&list| review.len(list) > 0)
            .map(|list| Selection { list, index: 0 });
        review
    }

    fn len(&self, list: List) -> usize {
        match list {
            List::Findings => self.report.findings.len(),
            List::Missing => self.report.missing.len(),
            List::Boards => self.boards.len(),
        }
    }

    /// The selected board, unless it is malformed.
    pub fn board(&self) -> Option<Cow<'_, Board>> {
        let Selection { list, index } = self.selection?;
        match list {
            List::Findings => self.boards[self.report.findings[index].index].as_ref().ok().map(Cow::Borrowed),
            List::Missing => Some(Cow::Owned(self.report.missing[index].1.to_board())),
            List::Boards => self.boards[index].as_ref().ok().map(Cow::Borrowed),
        }
    }
}
