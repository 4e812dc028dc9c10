//! The command line.

use std::num::{NonZeroU128, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use queens::board::Notation;
use queens::count::{Backend, Shard};
use queens::format::{Base, Form, Paper};
use queens::methods::Method;
use queens::scene::Theme;
use queens::solve::{DAILY_YEARS, Level, PuzzleId};

/// List, count, solve, check and convert N-Queens boards.
#[derive(Debug, Parser)]
#[command(name = "queens-cli", version, after_help = AFTER_HELP)]
pub enum Command {
    /// List the solutions of a board in depth-first order
    List(List),
    /// Count the solutions of a board
    Count(Count),
    /// Add up the finished checkpoints of a count's shards
    Sum(Sum),
    /// Finish a board or several, or prove that it cannot be done
    Solve(Solve),
    /// Say what is right and wrong with a board, or with a program's output
    Check(Check),
    /// Write boards in another form
    Convert(Convert),
    /// Print the steps of backtracking, or of another method
    Trace(Trace),
    /// Make a puzzle with exactly one solution, or a worksheet of them
    Puzzle(Puzzle),
    /// Print the deductions that finish a puzzle
    Explain(Explain),
}

const AFTER_HELP: &str = "Exit status: 0 done, 1 the answer is no, 2 bad input or usage, 3 gave up.";

/// A board from a file, or an empty one.
#[derive(Debug, Args)]
pub struct Start {
    /// A board in any form; - is standard input. Without it the board is empty
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub reading: HowToRead,
}

#[derive(Debug, Args)]
pub struct HowToRead {
    /// The size of the board [default: the file's, or 8 without a file]
    #[arg(short = 'n', long, value_name = "N", value_parser = size)]
    pub size: Option<u32>,
    /// What the file's lists and pairs count from
    #[arg(long, requires = "file", value_parser = named([("0", Base::Zero), ("1", Base::One)]))]
    pub base: Option<Base>,
    /// The file's lists give the row of each column, and its pairs are (column, row)
    #[arg(long, requires = "file")]
    pub by_column: bool,
    /// The sign for a queen in the file's grids
    #[arg(long, requires = "file", value_name = "SIGN")]
    pub queen: Option<char>,
    /// In a file with boards in several forms, the one to read
    #[arg(long, requires = "file", value_name = "FORM", value_parser = one_of(vec![Form::Grid, Form::List, Form::Squares, Form::Fen]))]
    pub only: Option<Form>,
}

#[derive(Debug, Args)]
pub struct Output {
    /// How to write [default: by the extension of -o, else grid, and list past 64×64]
    #[arg(short, long, ignore_case = true, value_parser = one_of(Form::ALL.to_vec()))]
    pub form: Option<Form>,
    /// Write to this file, whole or not at all
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// The colours of a picture; print is black on white [default: light, and print for worksheets and their keys]
    #[arg(long, value_parser = named([("light", Theme::Light), ("dark", Theme::Dark), ("print", Theme::Print)]))]
    pub theme: Option<Theme>,
    /// How a picture names its rows and columns: as in chess, or from 0 at the top left
    #[arg(long, default_value = "chess", value_parser = named([("chess", Notation::Chess), ("zero", Notation::ZeroBased)]))]
    pub labels: Notation,
    /// The size of a PDF's pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = named([("a4", Paper::A4), ("letter", Paper::Letter)]))]
    pub paper: Paper,
}

#[derive(Debug, Args)]
pub struct List {
    #[command(flatten)]
    pub start: Start,
    /// Start at the Kth solution that would be listed, counting from 1
    #[arg(long, value_name = "K", default_value = "1", value_parser = from_one::<NonZeroU128>)]
    pub from: NonZeroU128,
    /// List at most M
    #[arg(long, value_name = "M")]
    pub limit: Option<u128>,
    /// List only the first solution of each family of rotations and reflections
    #[arg(long)]
    pub distinct: bool,
    /// List only the solutions that a half turn leaves unchanged
    #[arg(long)]
    pub symmetric: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Debug, Args)]
pub struct Count {
    #[command(flatten)]
    pub start: Start,
    /// Count one solution for each family of rotations and reflections
    #[arg(long)]
    pub distinct: bool,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "T", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,
    /// Save progress to this file, and resume from it if it exists
    #[arg(long, value_name = "PATH")]
    pub checkpoint: Option<PathBuf>,
    /// Do only share I of K; `sum` adds the shards' checkpoints
    #[arg(long, value_name = "I/K")]
    pub shard: Option<Shard>,
    /// The vector instructions to use [default: the fastest]
    #[arg(long, value_parser = one_of(Backend::available()))]
    pub backend: Option<Backend>,
}

#[derive(Debug, Args)]
pub struct Sum {
    /// One finished checkpoint for each shard
    #[arg(required = true, value_name = "CHECKPOINT")]
    pub checkpoints: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Solve {
    #[command(flatten)]
    pub start: Start,
    /// Steers the random choices; on one thread the same seed gives the same answer
    #[arg(long, value_name = "S", default_value = "0")]
    pub seed: u64,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    /// How many threads a hard board may use [default: all cores]
    #[arg(long, value_name = "T", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Debug, Args)]
pub struct Check {
    /// A board or a program's output, in any form; - is standard input. Several, or a folder, get a line each
    #[arg(id = "file", required = true, value_name = "FILE_OR_FOLDER")]
    pub files: Vec<PathBuf>,
    /// The boards must also be all the solutions, each once
    #[arg(long)]
    pub all: bool,
    /// Judge the last board alone, as for a local search or a genetic algorithm
    #[arg(long, conflicts_with = "all")]
    pub last: bool,
    /// Give a line to each folder in the one that is named, as for a student each, and judge the output in it
    #[arg(long)]
    pub per_folder: bool,
    /// Make a sheet, with a row for each file [default: if -o ends in .csv]
    #[arg(long)]
    pub csv: bool,
    /// Write to this file, whole or not at all; Excel opens such a sheet with its accents
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub reading: HowToRead,
}

#[derive(Debug, Args)]
pub struct Convert {
    /// One board or many, in any form; - is standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: HowToRead,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Debug, Args)]
pub struct Trace {
    #[command(flatten)]
    pub start: Start,
    /// How to search; mrv takes the row with the fewest squares first. Only hill and min-conflicts start from a FILE
    #[arg(long, default_value = "backtrack", ignore_case = true, value_parser = one_of(Method::ALL.to_vec()))]
    pub method: Method,
    /// Decides the random start and choices of hill and min-conflicts [default: 0]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How many moves in a row hill may make that are no better [default: 0]
    #[arg(long, value_name = "K")]
    pub sideways: Option<u32>,
    /// Stop after the first solution
    #[arg(long)]
    pub first: bool,
}

#[derive(Debug, Args)]
pub struct Puzzle {
    /// The size of the board
    #[arg(short = 'n', long, value_name = "N", default_value = "8", value_parser = size)]
    pub size: u32,
    /// The same size, level and seed give the same puzzle [default: a random one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How much look-ahead the puzzle needs
    #[arg(long, default_value = "easy", ignore_case = true, value_parser = one_of(Level::ALL.to_vec()))]
    pub level: Level,
    /// The size, the level and the seed in one, as in Q12H-4711
    #[arg(long, conflicts_with_all = ["size", "level", "seed"])]
    pub code: Option<PuzzleId>,
    /// That day's puzzle of the level, as in the window
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with_all = ["size", "seed", "code", "count"])]
    pub daily: Option<NaiveDate>,
    /// Make K different puzzles, from the seed on; as a picture they are a worksheet
    #[arg(long, value_name = "K", value_parser = from_one::<NonZeroUsize>)]
    pub count: Option<NonZeroUsize>,
    /// Add the answer key to a PDF worksheet, on pages of its own
    #[arg(long)]
    pub answers: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Debug, Args)]
pub struct Explain {
    /// A board in any form; - is standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: HowToRead,
}

/// Parses one of the names of some `values`, and lists them in the help.
fn named<T: Copy + Send + Sync + 'static>(
    values: impl Into<Vec<(&'static str, T)>>,
) -> impl TypedValueParser<Value = T> {
    let values = values.into();
    PossibleValuesParser::new(values.iter().map(|&(name, _)| name)).try_map(move |typed| {
        values
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&typed))
            .map(|&(_, value)| value)
            .ok_or("no such value")
    })
}

/// The same for values that display as their names.
fn one_of<T: Copy + ToString + Send + Sync + 'static>(values: Vec<T>) -> impl TypedValueParser<Value = T> {
    // clap wants names that live for ever, and these few are made once.
    named(Vec::from_iter(values.into_iter().map(|value| (&*value.to_string().leak(), value))))
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    let date: NaiveDate = text.parse().or(Err("expected a date such as 2027-01-08"))?;
    // This also catches a year of two digits.
    if DAILY_YEARS.contains(&date.year()) { Ok(date) } else { Err("the dailies are of the years 2000 to 9999") }
}

fn size(text: &str) -> Result<u32, &'static str> {
    let size = text.parse().ok().filter(|size| (1..=queens::board::Board::MAX_SIZE).contains(size));
    size.ok_or("a size is a whole number from 1 to 10,000,000")
}

fn from_one<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().or(Err("expected a whole number from 1"))
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse()
        .ok()
        .filter(|&threads: &NonZeroUsize| threads.get() <= 4096)
        .ok_or("expected a whole number from 1 to 4,096")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}
