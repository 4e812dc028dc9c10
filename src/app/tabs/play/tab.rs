//! The tab as the window sees it: what each command does, and when it can.

use std::sync::Arc;

use super::saved_game::SavedGames;
use super::{
    Bookmark, Command, Dialog, Game, Help, MAX_SIZE, Outbox, PlayTab, Spoiler, Tool, Verdict, View, command, marks,
    result, views, worksheet,
};
use crate::app::platform::jobs::Activity;
use crate::app::platform::storage::Storage;
use crate::app::tabs::export::{Exportable, Picture};
use crate::app::tabs::identity::Identity;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::Request;
use crate::app::tabs::{Common, Size, Tab, TabName, Tick, Visibility};
use crate::board::{Notation, legible};
use crate::solve::PUZZLE_SIZES;

impl Tab for PlayTab {
    type Command = Command;
    type Stored = Bookmark;

    fn menu(&self) -> Menu<Command> {
        command::menu()
    }

    fn command_for(&self, common: Common) -> Option<Command> {
        match common {
            Common::Undo => Some(Command::Undo),
            Common::Redo => Some(Command::Redo),
            Common::Resize(size) => Some(Command::Resize(size)),
        }
    }

    fn is_enabled(&self, command: &Command) -> bool {
        let game = self.game();
        match command {
            // A puzzle that is won is locked. One that was revealed can be taken back.
            Command::Undo => self.games.on_board().moves.can_undo() && self.winning_attempt().is_none(),
            Command::Press(_) | Command::Move(..) | Command::Mark(_) | Command::MarkRun(..) | Command::Carry => {
                !game.is_won()
            }
            Command::ToggleShading | Command::ToggleClock | Command::ToggleTool(Tool::Cross) => !game.is_won(),
            Command::CopyResult => result::to_share(self).is_some(),
            Command::Redo => self.games.on_board().moves.can_redo(),
            Command::Restart if game.is_puzzle() => game.is_begun(),
            Command::Restart => !game.is_blank(),
            Command::OpenDialog(Dialog::EarlierGames) => !self.games.earlier().is_empty(),
            Command::Hint | Command::Solve => !game.board.is_solution(),
            Command::Ask if game.board.has_conflict() || game.board.is_solution() => false,
            Command::Ask => matches!(self.verdict(), None | Some(Verdict::NotSure)),
            Command::Today => game.day != Some((self.today)()),
            Command::MarkCursor => !game.is_won() && game.can_mark(self.cursor()),
            Command::FollowHint => self.shown_hint().is_some_and(|(hint, _)| hint.followed(game).is_some()),
            Command::HintBack => self.shown_hint().is_some(),
            Command::NextPuzzle => game.is_won() && game.day.is_none_or(|day| self.waiting_level(day).is_some()),
            Command::CopyCode => game.id().is_some(),
            Command::BrowseCompletions => game.board.size() <= TabName::Solutions.max_size(),
            Command::ToggleTool(Tool::Block) | Command::ToggleVerdict => !game.is_puzzle(),
            _ => true,
        }
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        match command {
            Command::SetMode(mode) => Some(self.game().mode() == *mode),
            Command::ToggleTool(tool) => Some(self.tool == *tool),
            Command::ToggleShading => Some(self.is_shading()),
            Command::ToggleVerdict => Some(self.has_live_verdict),
            Command::ToggleClock => Some(self.shows_clock),
            _ => None,
        }
    }

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::MoveCursor(_) | Command::EndRun)
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        self.refusal = None;
        match command {
            // Whoever has found the square will click it, whichever tool they hold.
            Command::Press(square) | Command::Mark(square) if self.is_answer_to_hint(square) => {
                self.accept_answer(square, outbox)
            }
            Command::MarkCursor if self.is_answer_to_hint(self.cursor()) => self.accept_answer(self.cursor(), outbox),
            Command::Press(square) => self.press(square, outbox),
            Command::Move(from, to) => {
                self.carried = None;
                self.try_move(self.game().move_queen(from, to), outbox);
            }
            Command::Mark(square) => self.make_move(self.game().toggle_mark(square)),
            Command::MarkRun(from, to) => self.mark_run(from, to),
            Command::EndRun => self.run = None,
            Command::MoveCursor(square) => self.cursor = square,
            Command::MarkCursor => self.make_move(self.game().toggle_mark(self.cursor())),
            Command::Carry if self.carried.is_some() => self.press(self.cursor(), outbox),
            Command::Carry => self.pick_up(outbox),
            Command::Undo => self.change_game(|kept| kept.moves.undo(&mut kept.game)),
            Command::Redo => self.change_game(|kept| kept.moves.redo(&mut kept.game)),
            Command::Resize(size) => self.open_and_notify(Game::empty(size), outbox),
            Command::Restart => self.restart(outbox),
            Command::SetMode(mode) => self.set_mode(mode),
            Command::Resume(index) => self.resume(index),
            Command::NewPuzzle => self.new_puzzle(self.size, self.level),
            Command::NextPuzzle => self.next_puzzle(),
            Command::Today => self.open_day((self.today)()),
            Command::OpenDay(day) => self.open_day(day),
            Command::OpenDaily(day, level) => self.open_daily(day, level),
            Command::EnterCode(id) => self.enter_code(id, outbox),
            Command::CopyResult => self.copy_result(outbox),
            Command::CopyCode => self.copy_code(outbox),
            Command::SetSize(size) => self.size = size.clamp(*PUZZLE_SIZES.start(), *PUZZLE_SIZES.end()),
            Command::SetLevel(level) => self.level = level,
            Command::Hint => self.ask_for(Help::Hint),
            Command::HintBack => self.rewind_hint(),
            Command::FollowHint => self.follow_hint(),
            Command::Ask => self.ask_for(Help::Verdict),
            Command::DeclineHelp => self.warning = None,
            Command::Solve => self.spoil(Spoiler::Solve, outbox),
            Command::BrowseCompletions => self.spoil(Spoiler::BrowseCompletions, outbox),
            Command::GiveAway(spoiler) => self.give_away(spoiler, outbox),
            Command::OpenDialog(dialog) => self.open_dialog(dialog),
            Command::CloseDialog => {
                self.dialog = None;
                self.answering = None;
            }
            Command::OpenLeftGame => {
                for game in self.left_games.answer() {
                    self.open_and_notify(game, outbox);
                }
                outbox.send(Request::Show(TabName::Play));
            }
            Command::IgnoreLeftGame => {
                self.left_games.answer();
            }
            Command::ToggleTool(tool) if self.tool == tool => self.tool = Tool::Queen,
            Command::ToggleTool(tool) | Command::SetTool(tool) => self.tool = tool,
            Command::ToggleShading if self.game().is_puzzle() => self.shades_puzzles = !self.shades_puzzles,
            Command::ToggleShading => self.shades_free_board = !self.shades_free_board,
            Command::ToggleVerdict => self.has_live_verdict = !self.has_live_verdict,
            Command::ToggleClock => self.shows_clock = !self.shows_clock,
        }
    }

    fn poll(&mut self, tick: Tick, outbox: &mut Outbox) {
        if tick.is_in_front() && !self.was_in_front {
            self.offer_todays_puzzle();
        }
        self.was_in_front = tick.is_in_front();
        self.left_games.offer(outbox);
        self.poll_answer(outbox);
        let is_in_sight = tick.visibility == Visibility::InSight && self.dialog.is_none();
        self.scorer.tick(tick.now, is_in_sight.then_some(self.games.current()));
        self.assessment.poll();
        if tick.is_in_front() && self.verdict().is_some() {
            self.assessment.start(self.games.current(), &self.workers);
        }
    }

    fn show(view: &mut View, ui: &mut egui::Ui) {
        views::show(view, ui);
    }

    fn size(&self) -> Option<Size> {
        let game = self.game();
        if game.is_puzzle() { None } else { Some(Size { value: game.board.size(), max: MAX_SIZE }) }
    }

    fn picture(&self, notation: Notation) -> Option<Picture> {
        let game = self.game();
        let name = if game.is_puzzle() { "puzzle" } else { "board" };
        let puzzle = game.is_puzzle().then(|| game.id().map_or(Identity::Unnamed, Identity::Named));
        let sentence = self.shown_hint().map(|(hint, index)| legible(&hint.words(hint.steps[index], notation)));
        Some(Picture {
            marks: marks::of(self),
            sentence: sentence.unwrap_or_default(),
            ..Picture::new(game.board.clone(), name).of_puzzle(puzzle)
        })
    }

    fn exportables(&self) -> Vec<Arc<dyn Exportable>> {
        vec![Arc::new(worksheet::Puzzles { first_seed: self.first_seed_for_paper() })]
    }

    fn news(&self) -> Option<&'static str> {
        if self.scorer.records.is_done((self.today)()) { None } else { Some("Today's puzzles are waiting") }
    }

    fn activity(&self) -> Option<Activity> {
        self.answering.as_ref().map(|job| job.activity("Thinking")).or_else(|| self.assessment.activity())
    }

    fn is_busy(&self) -> bool {
        self.answering.is_some() || self.assessment.is_busy() || self.scorer.is_busy()
    }

    fn can_cancel(&self) -> bool {
        let has_card = self.shown_hint().is_some() || self.warning.is_some();
        self.activity().is_some() || self.carried.is_some() || has_card || self.tool == Tool::Block
    }

    fn cancel(&mut self) {
        self.answering = None;
        self.assessment.stop();
        self.carried = None;
        self.close_hint();
        self.warning = None;
        if self.tool == Tool::Block {
            self.tool = Tool::Queen;
        }
    }

    fn stored(&self) -> Bookmark {
        Bookmark {
            size: Some(self.size),
            level: Some(self.level),
            is_shading: self.shades_free_board,
            hides_puzzle_shading: !self.shades_puzzles,
            has_live_verdict: self.has_live_verdict,
            hides_clock: !self.shows_clock,
        }
    }

    fn save(&mut self, storage: &mut Storage) {
        self.left_games.save(storage);
        if !self.is_saved {
            storage.save(SavedGames::of(&self.games));
            self.is_saved = true;
        }
        self.scorer.save(storage);
    }

    fn leave(&mut self) {
        self.dialog = None;
    }

    fn shut_down(&mut self) {
        self.scorer.shut_down();
    }

    #[cfg(test)]
    fn users_work(&self) -> Vec<String> {
        let mut work = self.records().facts();
        work.extend(self.games.latest_first().map(|(_, game)| format!("kept: {game:?}")));
        work.extend(self.games.earlier().iter().map(|(_, game)| format!("earlier: {game:?}")));
        // Any other game may give way to today's puzzle.
        if self.game().has_unfinished_work() || self.game().mode() == super::Mode::Puzzle {
            work.push(format!("on the board: {:?}", self.game()));
        }
        work
    }
}
