//! The report on a set of boards, which covers the tabs until it is closed.

mod view;

use std::borrow::Cow;

use crate::app::tabs::Tab;
use crate::app::tabs::export::Picture;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::Request;
use crate::app::tabs::status::sentence;
use crate::board::Board;
use crate::report::{Malformed, Report};

type View<'a> = crate::app::tabs::view::View<'a, ReportTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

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
    selection: Option<Selection>,
}

impl ReportTab {
    pub fn new(name: String, boards: Vec<Result<Board, Malformed>>, report: Report) -> Self {
        let headline = sentence(&report.headline());
        let is_right = report.is_right();
        let mut tab = Self { name, boards, report, headline, is_right, selection: None };
        tab.selection = [List::Findings, List::Boards]
            .into_iter()
            .find(|&list| tab.len(list) > 0)
            .map(|list| Selection { list, index: 0 });
        tab
    }

    fn len(&self, list: List) -> usize {
        match list {
            List::Findings => self.report.findings.len(),
            List::Missing => self.report.missing.len(),
            List::Boards => self.boards.len(),
        }
    }

    /// The selected board, unless it is malformed.
    fn board(&self) -> Option<Cow<'_, Board>> {
        let Selection { list, index } = self.selection?;
        match list {
            List::Findings => self.boards[self.report.findings[index].index].as_ref().ok().map(Cow::Borrowed),
            List::Missing => Some(Cow::Owned(self.report.missing[index].1.to_board())),
            List::Boards => self.boards[index].as_ref().ok().map(Cow::Borrowed),
        }
    }
}

impl Tab for ReportTab {
    type Command = Command;
    /// A report is not kept.
    type Stored = ();

    fn menu(&self) -> Menu<Command> {
        Menu::new("Report")
    }

    fn is_enabled(&self, _: &Command) -> bool {
        true
    }

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::Select(_))
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        match command {
            Command::Select(selection) => self.selection = Some(selection),
            Command::Close => outbox.send(Request::CloseReport),
        }
    }

    fn show(view: &mut View, ui: &mut egui::Ui) {
        view::show(view, ui);
    }

    fn picture(&self) -> Option<Picture> {
        Some(Picture::new(self.board()?.into_owned(), "board"))
    }

    fn has_picture(&self) -> bool {
        self.board().is_some()
    }

    fn stored(&self) {}
}
