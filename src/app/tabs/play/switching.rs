//! Going from one game to another.

use super::answer::Answer;
use super::day::Day;
use super::game::{Game, Mode};
use super::games::Games;
use super::{Command, FIRST_SIZE, Outbox, PlayTab, Tool};
use crate::app::tabs::status::Status;
use crate::solve::Level;

impl PlayTab {
    /// Opens a game from elsewhere. For the start of a puzzle that is kept, it opens the player's work on that.
    ///
    /// Returns whether a game that the player may miss has given up its place, and is now among the earlier ones.
    pub fn open(&mut self, game: Game) -> bool {
        let is_same_puzzle = |kept: &Game| game.is_puzzle() && !game.is_begun() && kept.restarted() == game;
        let is_same_position = |kept: &Game| kept.board == game.board && kept.recipe == game.recipe;
        let kept = self.games.find(|kept| is_same_puzzle(kept) || (game.marks.is_empty() && is_same_position(kept)));
        let kept = kept.map(|(index, _)| index);
        let rival = self.games.find(|kept| kept.slot() == game.slot());
        let displaces = rival.is_some_and(|(index, rival)| Some(index) != kept && !rival.is_blank() && !rival.is_won());
        if let Some(index) = kept {
            self.resume(index);
        } else {
            let has_foreign_moves = game.is_begun();
            self.switch(|games| games.add(game));
            if has_foreign_moves {
                self.scorer.note_help(self.games.current(), |attempt| attempt.is_repeat = true);
            }
        }
        displaces
    }

    /// The same, with a message if that has put a game aside.
    pub(super) fn open_and_notify(&mut self, game: Game, outbox: &mut Outbox) {
        if self.open(game)
            && let Some(&(index, _)) = self.games.earlier().iter().find(|(_, game)| game.mode() == self.game().mode())
        {
            outbox.say(
                Status::info("The last game is in Earlier games.").with_action("Bring it back", Command::Resume(index)),
            );
        }
    }

    /// Opens today's puzzle for a new player, or in place of an older daily that has no work left in it.
    pub(super) fn offer_todays_puzzle(&mut self) {
        let today = (self.today)();
        let is_new_day = self.seen_day.replace(today) != Some(today);
        let game = self.game();
        let is_new_player = self.games.latest_first().all(|(_, game)| game.is_blank());
        let is_stale = game.day.is_some_and(|day| day < today) && !game.has_unfinished_work();
        if is_new_day && (is_new_player || is_stale) {
            self.open_day(today);
        }
    }

    pub(super) fn resume(&mut self, index: usize) {
        self.switch(|games| games.resume(index));
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if mode == self.game().mode() {
            return;
        }
        let today = (self.today)();
        let was_chosen_today = self.daily_opened_on == Some(today);
        match (mode, self.games.find(|game| game.mode() == mode)) {
            (Mode::Daily, Some((index, game))) if was_chosen_today || game.has_unfinished_work() => self.resume(index),
            (Mode::Daily, _) => self.open_day(today),
            (_, Some((index, _))) => self.resume(index),
            (Mode::Puzzle, None) => self.new_puzzle(FIRST_SIZE, self.level),
            (Mode::Free, None) => self.switch(|games| games.add(Game::empty(FIRST_SIZE))),
        }
    }

    /// Opens the day's latest game, or else its easiest puzzle that is still to be solved.
    pub(super) fn open_day(&mut self, day: Day) {
        match self.games.find(|game| game.day == Some(day)) {
            Some((index, _)) => self.resume(index),
            None => self.open_daily(day, self.waiting_level(day).unwrap_or_default()),
        }
    }

    pub(super) fn open_daily(&mut self, day: Day, level: Level) {
        match self.games.daily(day, level) {
            Some((index, _)) => self.resume(index),
            None => self.ask(move |_, task| Answer::daily(day, level, task)),
        }
    }

    /// The easiest of a day's puzzles that is neither solved nor revealed.
    pub(super) fn waiting_level(&self, day: Day) -> Option<Level> {
        Level::ALL.iter().copied().find(|&level| {
            let game = self.games.daily(day, level);
            self.scorer.records.daily_time(day, level).is_none() && !game.is_some_and(|(_, game)| game.is_won())
        })
    }

    fn switch(&mut self, go: impl FnOnce(&mut Games)) {
        self.change(go);
        self.tool = Tool::Queen;
        self.dialog = None;
        self.seen_day = Some((self.today)());
        if self.game().day.is_some() {
            self.daily_opened_on = self.seen_day;
        }
        self.scorer.start(self.games.current());
    }
}
