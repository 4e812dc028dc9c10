//! What a tab asks of the rest of the app.

use chrono::NaiveDate;

use super::TabName;
use super::export::Export;
use super::status::Status;
use crate::board::{Board, Solution};
use crate::solve::PuzzleId;

/// `C` is the type of the commands that a status offers.
pub enum Request<C> {
    Status(Status<C>),
    /// A status that stays, beside any news, until the user has answered or dismissed it.
    Notice(Status<C>),
    CopyText(String),
    /// Asks the user for a file, and writes this to it.
    Export(Box<dyn Export>),
    Handover(Handover),
    /// Brings a tab to the front.
    Show(TabName),
    Import(Import),
}

/// Where the user wants to take a board or an output from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Import {
    Clipboard,
    Files,
    Folder,
}

/// A board on its way to another tab, which then comes to the front.
#[derive(Clone, Debug)]
pub enum Handover {
    /// To Solutions: this one, among all of its size.
    Solution(Solution),
    /// To Solutions: the ways to finish this board.
    Completions(Board),
    /// To Learn: the moment at which the search finds this.
    SearchFor(Solution),
    /// To Learn: the moment at which the search of this size tries the last of these columns.
    Moment { size: u32, path: Vec<u8> },
    /// To Learn, as the start of the local search that it shows.
    Start(Board),
    /// To Play, as a new game.
    Game(Board),
    /// To Play: the puzzle with this name, as far as it has been played. A daily has its date.
    Puzzle { id: PuzzleId, board: Board, date: Option<NaiveDate> },
}

pub struct Outbox<C> {
    requests: Vec<Request<C>>,
}

impl<C> Default for Outbox<C> {
    fn default() -> Self {
        Self { requests: Vec::new() }
    }
}

impl<C> Outbox<C> {
    pub fn send(&mut self, request: Request<C>) {
        self.requests.push(request);
    }

    pub fn say(&mut self, status: Status<C>) {
        self.send(Request::Status(status));
    }

    pub fn export(&mut self, export: impl Export + 'static) {
        self.send(Request::Export(Box::new(export)));
    }

    pub fn hand_over(&mut self, handover: Handover) {
        self.send(Request::Handover(handover));
    }

    /// The requests in the order that they were made, for a wider type of command.
    pub fn widen<W: From<C>>(self) -> Vec<Request<W>> {
        let widen = |request| match request {
            Request::Status(status) => Request::Status(Status::widen(status)),
            Request::Notice(notice) => Request::Notice(Status::widen(notice)),
            Request::CopyText(text) => Request::CopyText(text),
            Request::Export(export) => Request::Export(export),
            Request::Handover(handover) => Request::Handover(handover),
            Request::Show(tab) => Request::Show(tab),
            Request::Import(import) => Request::Import(import),
        };
        self.requests.into_iter().map(widen).collect()
    }
}
