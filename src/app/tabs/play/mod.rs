//! The Play tab: place queens by hand, with a live verdict, hints and puzzles.

mod answer;
mod apply;
mod assessment;
mod attempt;
mod bookmark;
mod command;
mod day;
mod game;
mod games;
mod help;
mod history;
mod left_games;
mod marks;
mod moves;
mod puzzles;
mod records;
mod result;
mod run;
mod saved_game;
mod scorer;
mod switching;
mod verdict;
mod views;
mod walkthrough;
mod worksheet;

use std::sync::Arc;

use answer::Answer;
use assessment::Assessment;
pub use bookmark::Bookmark;
pub use command::{Command, Tool};
use command::{Dialog, Help, Spoiler};
pub use day::Day;
pub use game::{Game, Mode};
use games::Games;
use left_games::LeftGames;
use run::Run;
use saved_game::SavedGames;
use scorer::Scorer;
use verdict::Verdict;
use walkthrough::Walkthrough;

use crate::app::platform::jobs::{Activity, Job, Workers};
use crate::app::platform::storage::Storage;
use crate::app::tabs::export::{Offer, Picture};
use crate::app::tabs::identity::Identity;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::{Common, Size, Tab, TabName, Tick};
use crate::board::{Notation, Square, legible};
use crate::solve::{Level, PUZZLE_SIZES, PuzzleError, PuzzleId};

type View<'a> = crate::app::tabs::view::View<'a, PlayTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

const MAX_SIZE: u32 = TabName::Play.max_size();
const FIRST_SIZE: u32 = 8;

pub struct PlayTab {
    workers: Workers,
    games: Games,
    left_games: LeftGames,
    is_saved: bool,
    /// Those of the next new puzzle.
    size: u32,
    level: Level,
    tool: Tool,
    shades_free_board: bool,
    shades_puzzles: bool,
    /// On the free board.
    has_live_verdict: bool,
    /// The keyboard's square, as the board last reported it.
    cursor: Square,
    /// The queen that the keyboard has picked up.
    carried: Option<Square>,
    assessment: Assessment,
    hint: Option<Walkthrough>,
    /// The help that the player has asked for, and is being warned of.
    warning: Option<Help>,
    answering: Option<Job<Result<Answer, PuzzleError>>>,
    run: Option<Run>,
    scorer: Scorer,
    shows_clock: bool,
    dialog: Option<Dialog>,
    /// Why the dialog could not start a puzzle.
    refusal: Option<String>,
    /// Where a worksheet starts while the board holds no puzzle.
    spare_seed: u64,
    /// The date on which Play last came to the front, or was given a game.
    seen_day: Option<Day>,
    was_in_front: bool,
    /// The date on which a daily was last opened.
    daily_opened_on: Option<Day>,
    /// The calendar, which tests replace.
    pub today: fn() -> Day,
}

impl PlayTab {
    pub fn new(bookmark: &Bookmark, storage: &mut Storage, workers: Workers) -> Self {
        let stored = storage.load(SavedGames::into_games);
        let games = stored.unwrap_or_else(|| Games::new(Vec::new(), Game::empty(FIRST_SIZE)));
        let game = games.current();
        let mut scorer = Scorer::new(storage);
        scorer.meet(game);
        Self {
            workers,
            left_games: LeftGames::find(storage),
            is_saved: true,
            size: bookmark.size.filter(|size| PUZZLE_SIZES.contains(size)).unwrap_or(FIRST_SIZE),
            level: bookmark.level.or(game.recipe.map(|recipe| recipe.level)).unwrap_or_default(),
            tool: Tool::Queen,
            shades_free_board: bookmark.is_shading,
            shades_puzzles: !bookmark.hides_puzzle_shading,
            has_live_verdict: bookmark.has_live_verdict,
            cursor: Square::default(),
            carried: None,
            assessment: Assessment::of(&game.board),
            hint: None,
            warning: None,
            answering: None,

            run: None,
            scorer,
            shows_clock: !bookmark.hides_clock,
            dialog: None,
            refusal: None,

            spare_seed: PuzzleId::random(FIRST_SIZE, Level::Easy).seed,
            seen_day: None,
            was_in_front: false,
            daily_opened_on: None,
            today: Day::today,
            games,
        }
    }

    pub fn game(&self) -> &Game {
        self.games.current()
    }

    fn is_shading(&self) -> bool {
        if self.game().is_puzzle() { self.shades_puzzles } else { self.shades_free_board }
    }

    #[cfg(test)]
    pub fn records(&self) -> &records::Records {
        &self.scorer.records
    }

    /// The verdict, if the player wants it. Queens that attack each other need none, and nor does a puzzle that is won.
    fn verdict(&self) -> Option<Verdict> {
        let game = self.game();
        let is_live = game.mode() == Mode::Free && (self.has_live_verdict || game.board.is_solution());
        let is_wanted = self.assessment.is_asked || is_live;
        if is_wanted && !game.board.has_conflict() { Some(self.assessment.verdict) } else { None }
    }
}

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
        self.can(command)
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        self.has_on(command)
    }

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::MoveCursor(_) | Command::EndRun)
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        self.act(command, outbox);
    }

    fn poll(&mut self, tick: Tick, outbox: &mut Outbox) {
        if tick.is_in_front && !self.was_in_front {
            self.offer_todays_puzzle();
        }
        self.was_in_front = tick.is_in_front;
        self.left_games.offer(outbox);
        self.poll_answer(outbox);
        let is_in_sight = tick.is_in_sight && self.dialog.is_none();
        self.scorer.tick(tick.now, is_in_sight.then_some(self.games.current()));
        self.assessment.poll();
        if tick.is_in_front && self.verdict().is_some() {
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

    fn offers(&self) -> Vec<Arc<dyn Offer>> {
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

    fn wind_up(&mut self) {
        self.scorer.wind_up();
    }

    #[cfg(test)]
    fn users_work(&self) -> Vec<String> {
        let games = self.games.latest_first().map(|(index, game)| format!("game {index}: {game:?}"));
        games.chain(self.records().facts()).collect()
    }
}
