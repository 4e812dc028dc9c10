//! The speed and memory targets of the library and `queens-cli`. `docs/performance.md` has the commands and the figures.

mod compare;
mod counting;
mod measure;
mod pictures;
mod reading;
mod solving;
mod stalls;
mod suite;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use measure::Unit;
use suite::Suite;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Read,
    Draw,
    Count,
    Solve,
    Stalls,
    /// Needs --against
    Compare,
}

#[derive(Parser)]
struct Args {
    /// What to measure [default: everything]
    groups: Vec<Group>,
    /// The sizes to count
    #[arg(long, value_delimiter = ',', default_value = "16,17,18,19,20")]
    sizes: Vec<u32>,
    /// Another counter to time beside ours, with {} for the size
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// Another queens-cli, such as the last release's, to compare with
    #[arg(long, value_name = "PROGRAM", required_if_eq("groups", "compare"))]
    against: Option<PathBuf>,
    /// A folder of boards to solve, and a file with a heading line, then each board's name, a tab, and yes or no
    #[arg(long, num_args = 2, value_names = ["FOLDER", "VERDICTS"])]
    suite: Vec<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let suites = || args.suite.chunks(2).map(|paths| Suite::read(&paths[0], &paths[1])).collect::<Vec<_>>();
    let is_wanted = |group| args.groups.is_empty() || args.groups.contains(&group);
    // Reading goes first: a child's peak memory is never reported as less than its parent's has been.
    if is_wanted(Group::Read) {
        reading::run(Unit::measure());
    }
    if is_wanted(Group::Draw) {
        pictures::run(Unit::measure());
    }
    if is_wanted(Group::Count) {
        counting::run(Unit::measure(), &args.sizes, &args.peer);
    }
    if is_wanted(Group::Solve) {
        solving::run(Unit::measure(), &suites());
    }
    if is_wanted(Group::Stalls) {
        stalls::run(Unit::measure());
    }
    if let Some(other) = args.against.as_ref().filter(|_| is_wanted(Group::Compare)) {
        compare::run(Unit::measure(), other, &args.sizes, &suites());
    }
}
