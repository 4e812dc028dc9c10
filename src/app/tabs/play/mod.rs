//! The Play tab: place queens by hand, with a live verdict, hints and puzzles.

mod answer;
mod assessment;
mod attempt;
mod bookmark;
mod command;
mod day;
mod game;
mod games;
mod help;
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
mod tab;
mod verdict;
mod views;
mod walkthrough;
mod worksheet;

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

use crate::app::platform::jobs::{Job, Workers};
use crate::app::platform::storage::Storage;
use crate::app::tabs::TabName;
use crate::board::Square;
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
