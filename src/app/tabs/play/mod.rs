//! The Play tab: place queens by hand, with a live verdict, hints and puzzles.

mod answer;
mod bookmark;
mod command;
mod game;
mod history;
mod left_games;
mod marks;
mod saved_game;
mod side;
mod verdict;
mod view;

use answer::Answer;
pub use bookmark::Bookmark;
pub use command::Command;
pub use game::Game;
use game::Moved;
use history::History;
use left_games::LeftGames;
use saved_game::SavedGames;
use verdict::Verdict;

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::platform::storage::Storage;
use crate::app::tabs::export::Picture;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::{Handover, Request};
use crate::app::tabs::status::Status;
use crate::app::tabs::{Common, Size, Tab, TabName, Tick};
use crate::board::{Board, Square};
use crate::solve::{Hint, Level, PuzzleId};
use crate::task::{Stopped, Task};

type View<'a> = crate::app::tabs::view::View<'a, PlayTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

const MAX_SIZE: u32 = TabName::Play.max_size();
const FIRST_SIZE: u32 = 8;

pub struct PlayTab {
    workers: Workers,
    history: History,
    left_games: LeftGames,
    is_saved: bool,
    level: Level,
    is_editing: bool,
    is_shading: bool,
    /// The keyboard's square, as the board last reported it.
    cursor: Square,
    /// The queen that the keyboard has picked up.
    carried: Option<Square>,
    verdict: Verdict,
    is_assessed: bool,
    is_asked: bool,
    assessing: Option<Job<Verdict>>,
    hint: Option<Hint>,
    answering: Option<Job<Result<Answer, Stopped>>>,
    /// The size of the puzzle that is being made, so that two quick presses of + add two.
    coming_size: Option<u32>,
}

impl PlayTab {
    pub fn new(bookmark: &Bookmark, storage: &mut Storage, workers: Workers) -> Self {
        let stored = storage.load(SavedGames::into_history);
        let history = stored.unwrap_or_else(|| History::new(Vec::new(), Game::empty(FIRST_SIZE), Vec::new()));
        let game = history.current();
        Self {
            workers,
            left_games: LeftGames::find(storage),
            is_saved: true,
            level: bookmark.level.or(game.recipe.map(|recipe| recipe.level)).unwrap_or_default(),
            is_editing: false,
            is_shading: bookmark.is_shading,
            cursor: Square::default(),
            carried: None,
            verdict: Verdict::at_a_glance(&game.board),
            is_assessed: false,
            is_asked: false,
            assessing: None,
            hint: None,
            answering: None,
            coming_size: None,
            history,
        }
    }

    pub fn game(&self) -> &Game {
        self.history.current()
    }

    pub fn open(&mut self, board: Board) {
        self.is_editing = false;
        self.replace(board.into());
    }

    /// The verdict, unless it would give a puzzle away.
    fn verdict(&self) -> Option<Verdict> {
        let is_plain = Verdict::at_a_glance(&self.game().board) != Verdict::NotSure;
        (self.is_asked || is_plain || !self.game().is_puzzle()).then_some(self.verdict)
    }

    /// The keyboard's square. The board may have shrunk since it was reported.
    fn cursor(&self) -> Square {
        let last = self.game().board.size() - 1;
        Square::new(self.cursor.row.min(last), self.cursor.column.min(last))
    }

    fn press(&mut self, square: Square, outbox: &mut Outbox) {
        let moved = if let Some(from) = self.carried.take() {
            self.game().move_queen(from, square)
        } else if self.is_editing {
            self.game().toggle_block(square)
        } else {
            self.game().toggle_queen(square)
        };
        self.attempt(moved, outbox);
    }

    fn pick_up(&mut self, outbox: &mut Outbox) {
        let cursor = self.cursor();
        if !self.game().board.has_queen(cursor) {
            outbox.say(Status::info("There is no queen at the cursor."));
        } else if let Err(reason) = self.game().toggle_queen(cursor) {
            outbox.say(Status::info(reason));
        } else {
            self.carried = Some(cursor);
        }
    }

    fn follow_hint(&mut self, outbox: &mut Outbox) {
        match self.hint.take() {
            Some(Hint::Place(square, _)) => self.attempt(self.game().toggle_queen(square), outbox),
            Some(Hint::TakeBack(queens)) => self.push(self.game().without(&queens)),
            _ => {}
        }
    }

    fn ask(&mut self, work: impl FnOnce(&Game, &Task) -> Result<Answer, Stopped> + Send + 'static) {
        let game = self.game().clone();
        self.answering = Some(self.workers.run(move |task| work(&game, task)));
        self.coming_size = None;
    }

    fn ask_for_puzzle(&mut self, id: PuzzleId) {
        self.ask(move |_, task| Answer::puzzle(id, task));
        self.coming_size = Some(id.size);
    }

    fn attempt(&mut self, moved: Moved, outbox: &mut Outbox) {
        match moved {
            Ok(game) => self.push(game),
            Err(reason) => outbox.say(Status::info(reason)),
        }
    }

    fn push(&mut self, game: Game) {
        if game != *self.game() {
            self.change(|history| history.make_move(game));
        }
    }

    fn replace(&mut self, game: Game) {
        if game != *self.game() {
            self.change(|history| history.replace(game));
        }
    }

    /// Replaces the game, and says so if there was anything in it.
    fn replace_aloud(&mut self, game: Game, outbox: &mut Outbox) {
        if !self.game().is_blank() && game != *self.game() {
            outbox.say(Status::info("The last game is put aside.").offering("Bring it back", Command::Undo));
        }
        self.replace(game);
    }

    /// Goes to another place in the history, and drops what was about the old one.
    fn change(&mut self, go: impl FnOnce(&mut History)) {
        let old_board = self.game().board.clone();
        go(&mut self.history);
        self.is_saved = false;
        self.carried = None;
        self.answering = None;
        self.is_editing &= !self.game().is_puzzle();
        if self.game().board != old_board {
            self.hint = None;
            self.assessing = None;
            self.is_assessed = false;
            self.is_asked = false;
            self.verdict = Verdict::at_a_glance(&self.game().board);
        }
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
            Common::ExportAll(_) => None,
        }
    }

    fn is_enabled(&self, command: &Command) -> bool {
        let game = self.game();
        match command {
            Command::Undo => self.history.can_undo(),
            Command::Redo => self.history.can_redo(),
            Command::Clear => !game.is_blank(),
            Command::Restart => game.is_begun(),
            Command::Hint | Command::Solve | Command::Ask => !game.board.is_solution(),
            Command::FollowHint => matches!(self.hint, Some(Hint::Place(..) | Hint::TakeBack(_))),
            Command::BrowseCompletions => game.board.size() <= TabName::Solutions.max_size(),
            Command::ToggleEditing => !game.is_puzzle(),
            _ => true,
        }
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        match command {
            Command::ToggleEditing => Some(self.is_editing),
            Command::ToggleShading => Some(self.is_shading),
            _ => None,
        }
    }

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::MoveCursor(_))
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        match command {
            Command::Press(square) => self.press(square, outbox),
            Command::Move(from, to) => {
                self.carried = None;
                self.attempt(self.game().move_queen(from, to), outbox);
            }
            Command::Mark(square) => self.push(self.game().toggle_mark(square)),
            Command::MoveCursor(square) => self.cursor = square,
            Command::MarkCursor => self.push(self.game().toggle_mark(self.cursor())),
            Command::Carry if self.carried.is_some() => self.press(self.cursor(), outbox),
            Command::Carry => self.pick_up(outbox),
            Command::Undo => self.change(History::undo),
            Command::Redo => self.change(History::redo),
            Command::Resize(size) if self.game().is_puzzle() => {
                let level = self.game().recipe.map_or(self.level, |recipe| recipe.level);
                self.ask_for_puzzle(PuzzleId::random(size, level));
            }
            Command::Resize(size) | Command::Empty(size) => self.replace_aloud(Game::empty(size), outbox),
            Command::Clear => self.replace_aloud(Game::empty(self.game().board.size()), outbox),
            Command::Restart => self.replace_aloud(self.game().restarted(), outbox),
            Command::NewPuzzle(None) => self.ask_for_puzzle(PuzzleId::random(self.game().board.size(), self.level)),
            Command::NewPuzzle(Some(seed)) => {
                self.ask_for_puzzle(PuzzleId::new(self.game().board.size(), self.level, seed))
            }
            Command::SetLevel(level) => self.level = level,
            Command::Hint => self.ask(Answer::hint),
            Command::FollowHint => self.follow_hint(outbox),
            Command::Ask => {
                self.is_asked = true;
                self.is_assessed = false;
            }
            Command::Solve => self.ask(Answer::solution),
            Command::BrowseCompletions => {
                outbox.hand_over(Handover::Completions(self.game().board.clone()));
                outbox.say(Status::info("These are the completions of the board in Play."));
            }
            Command::OpenLeftGame => {
                for game in self.left_games.answer() {
                    self.replace_aloud(game, outbox);
                }
                outbox.send(Request::Show(TabName::Play));
            }
            Command::IgnoreLeftGame => {
                self.left_games.answer();
            }
            Command::ToggleEditing => self.is_editing ^= true,
            Command::ToggleShading => self.is_shading ^= true,
        }
    }

    fn poll(&mut self, tick: Tick, outbox: &mut Outbox) {
        self.left_games.offer(outbox);
        match jobs::result(&mut self.answering) {
            Some(Ok(Answer::Hint(hint))) => self.hint = Some(hint),
            Some(Ok(Answer::Puzzle(game))) => self.replace_aloud(game, outbox),
            Some(Ok(Answer::Solution(game))) => self.push(game),
            Some(Ok(Answer::News(news))) => outbox.say(news),
            Some(Err(Stopped)) | None => {}
        }
        if let Some(verdict) = jobs::messages(&mut self.assessing).pop() {
            self.verdict = verdict;
        }
        if tick.is_in_front && !self.is_assessed && self.verdict().is_some() {
            self.is_assessed = true;
            self.assessing = Some(Verdict::assess(self.game().board.clone(), self.is_asked, &self.workers));
        }
    }

    fn show(view: &mut View, ui: &mut egui::Ui) {
        view::show(view, ui);
    }

    fn size(&self) -> Option<Size> {
        let coming = self.coming_size.filter(|_| self.answering.is_some());
        Some(Size { value: coming.unwrap_or(self.game().board.size()), max: MAX_SIZE })
    }

    fn picture(&self) -> Option<Picture> {
        let game = self.game();
        let name = if game.is_puzzle() { "puzzle" } else { "board" };
        let caption = game.title().unwrap_or_default();
        Some(Picture { marks: marks::of(self), caption, ..Picture::new(game.board.clone(), name) })
    }

    fn activity(&self) -> Option<Activity> {
        if let Some(job) = &self.answering {
            return Some(job.activity("Thinking"));
        }
        let assessing = self.assessing.as_ref().filter(|_| self.verdict == Verdict::NotSure);
        assessing.map(|job| job.activity("Looking for a way to finish"))
    }

    fn is_busy(&self) -> bool {
        self.answering.is_some() || self.assessing.is_some()
    }

    fn cancel(&mut self) -> bool {
        let had_any = self.activity().is_some() || self.carried.is_some() || self.hint.is_some() || self.is_editing;
        self.answering = None;
        self.assessing = None;
        self.carried = None;
        self.hint = None;
        self.is_editing = false;
        had_any
    }

    fn stored(&self) -> Bookmark {
        Bookmark { level: Some(self.level), is_shading: self.is_shading }
    }

    fn save(&mut self, storage: &mut Storage) {
        self.left_games.save(storage);
        if !self.is_saved {
            storage.save(SavedGames::of(&self.history));
            self.is_saved = true;
        }
    }
}
