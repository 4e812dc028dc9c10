//! Boards on their way into the app, out of it, and from one tab to another.

use super::command::Command;
use super::files::{Contents, Event, Export, Input, Request};
use super::settings::Tab;
use super::{Effect, Sheet, State};
use crate::app::shell::menus::form_label;
use crate::app::tabs::status::Status;
use crate::app::tabs::{play, report, solutions};
use crate::board::{Board, Solution};
use crate::format::{Form, MAX_SHEET_BOARDS, ReadOptions, Reading, WriteError};
use crate::report::Report;
use crate::words::grouped;

/// The board that the user sees, with the words for it.
struct Shown {
    board: Board,
    caption: String,
    /// The end of a file's name.
    suffix: String,
}

impl State {
    pub(super) fn has_board(&self) -> bool {
        match (&self.report, self.tab) {
            (Some(review), _) => review.board().is_some(),
            (None, Tab::Solutions) => self.solutions.shown().is_some(),
            (None, tab) => tab != Tab::Count,
        }
    }

    fn shown(&self) -> Option<Shown> {
        let plain = |board, suffix: &str| Shown { board, caption: String::new(), suffix: suffix.to_owned() };
        Some(match (&self.report, self.tab) {
            (Some(review), _) => plain(review.board()?.into_owned(), "board"),
            (None, Tab::Solutions) => {
                let suffix =
                    self.solutions.number().map_or("solution".to_owned(), |number| format!("solution-{number}"));
                Shown { board: self.solutions.shown()?.to_board(), caption: self.solutions.title(), suffix }
            }
            (None, Tab::Learn) => plain(self.learn.board(), "search"),
            (None, Tab::Play) => {
                let game = self.play.game();
                Shown {
                    caption: game.title().unwrap_or_default(),
                    ..plain(game.board.clone(), if game.is_puzzle() { "puzzle" } else { "board" })
                }
            }
            (None, Tab::Count) => return None,
        })
    }

    fn export(&self, contents: Contents, form: Form) -> Export {
        Export { contents, form, theme: self.theme, notation: self.notation() }
    }

    fn ask(&mut self, request: Request) {
        self.files.request = Some(request);
        self.effects.push(Effect::ShowFileDialog);
    }

    pub(super) fn ask_to_open(&mut self) {
        self.ask(Request::Open);
    }

    pub(super) fn ask_to_export(&mut self, form: Form) {
        let Some(Shown { board, caption, suffix }) = self.shown() else { return };
        // Nobody should choose a file only to learn that the form cannot hold the board.
        if let Err(error) = crate::format::Writer::single(std::io::sink(), form).check(&board) {
            return self.status = Status::error(error);
        }
        let name = format!("queens-{}-{suffix}.{}", board.size(), form.extension());
        self.ask(Request::Save { name, export: self.export(Contents::Board { board, caption }, form) });
    }

    pub(super) fn ask_to_export_all(&mut self, form: Form) {
        let query = self.solutions.query();
        if let Some(matches) =
            self.solutions.statistics.matches.filter(|&matches| form.is_picture() && matches > MAX_SHEET_BOARDS as u128)
        {
            return self.status =
                Status::error(format!("{}, and {} are listed", WriteError::SheetTooLong, grouped(matches)));
        }
        let name = format!(
            "queens-{}-{}solutions.{}",
            query.board.size(),
            if query.distinct { "distinct-" } else { "" },
            form.extension()
        );
        let contents = Contents::Solutions { board: query.board.clone(), distinct: query.distinct };
        self.ask(Request::Save { name, export: self.export(contents, form) });
    }

    pub(super) fn copy(&mut self, form: Form) {
        if let Some(Shown { board, caption, .. }) = self.shown() {
            self.files.copy(self.export(Contents::Board { board, caption }, form));
        }
    }

    pub(super) fn reread(&mut self, options: ReadOptions) {
        self.sheet = None;
        if let Some(input) = self.files.latest.clone() {
            self.files.read(input, options);
        }
    }

    pub(super) fn receive(&mut self, event: Event) {
        match event {
            Event::Read(input, reading, report) => self.take_in(input, reading, report),
            Event::Asked(input, question) => {
                // The question takes the path field's place.
                self.files.request.take_if(|_| self.sheet == Some(Sheet::Path));
                (self.files.latest, self.sheet) = (Some(input), Some(Sheet::Question(question)))
            }
            Event::Exported(news) => self.status = Status::info(news),
            Event::Copied(form, bytes, remarks) => {
                self.copied(form, bytes);
                self.status = Status::info(
                    format!("Copied the board: {}. {}", form_label(form, false), remarks.join(" ")).trim_end(),
                );
            }
            Event::Failed(error) => self.status = Status::failure(error),
        }
    }

    fn take_in(&mut self, input: Input, reading: Reading, report: Option<Report>) {
        let name = &input.name;
        let summary = if reading.form == Some(Form::Ron) { String::new() } else { reading.summary() };
        let offers =
            reading.alternatives.into_iter().map(|choice| (choice.label, Command::Reread(choice.options))).collect();
        let news = match (report, &reading.boards[..]) {
            (Some(report), _) => {
                self.learn.pause();
                self.report = Some(report::ReportTab::new(name.clone(), reading.boards, report));
                format!("Opened {name} in a report.")
            }
            (None, [Ok(board)]) if board.size() > play::MAX_SIZE => {
                let (size, limit) = (grouped(board.size()), play::MAX_SIZE);
                let problem = format!(
                    "cannot open {name}: it is {size}×{size}, and the window shows boards up to {limit}×{limit}"
                );
                return self.status =
                    Status::error(format!("{problem}. queens-cli checks, solves and converts larger ones"));
            }
            (None, [Ok(board)]) => match Solution::from_board(board).filter(|_| board.size() <= solutions::MAX_SIZE) {
                Some(solution) => {
                    self.solutions.open(solution);
                    self.show(Tab::Solutions);
                    format!("Opened {name} in Solutions.")
                }
                None => {
                    self.play.open(board.clone());
                    self.show(Tab::Play);
                    format!("Opened {name} in Play; Undo brings back the last game.")
                }
            },
            (None, _) => unreachable!("one malformed board is an error, and several boards have a report"),
        };
        self.status = Status { offers, ..Status::info(format!("{news} {summary}").trim_end()) };
        self.files.latest = Some(input);
    }

    pub(super) fn show_in_learn(&mut self) {
        if let Some(solution) = self.solutions.shown() {
            self.learn.go_to_solution(solution);
            self.show(Tab::Learn);
        }
    }

    pub(super) fn send_to_play(&mut self) {
        if let Some(solution) = self.solutions.shown() {
            self.play.open(solution.to_board());
            self.show(Tab::Play);
            self.status = Status::info("Sent the solution to Play; Undo brings back the last game.");
        }
    }

    pub(super) fn browse_completions(&mut self) {
        self.solutions.browse(&self.play.game().board);
        self.show(Tab::Solutions);
        self.status = Status::info("These are the completions of the board in Play.");
    }
}
