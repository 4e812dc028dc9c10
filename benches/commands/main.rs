//! The speed and memory targets of the library and `queens-cli`. `docs/performance.md` has the commands and the figures.

mod counting;
mod measure;
mod pictures;
mod reading;
mod solving;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use measure::Unit;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Read,
    Draw,
    Count,
    Solve,
}

#[derive(Parser)]
struct Args {
    /// What to measure [default: everything]
    groups: Vec<Group>,
    /// The sizes to count
    #[arg(long, value_delimiter = ',', default_value = "16,17,18,19")]
    sizes: Vec<u32>,
    /// Another counter to time beside ours, with {} for the size
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// A folder of CSPLib's Blocked Queens boards
    #[arg(long, value_name = "FOLDER", requires = "verdicts")]
    boards: Option<PathBuf>,
    /// A heading line, then for each of those boards its file's name, a tab, and yes or no
    #[arg(long, value_name = "FILE")]
    verdicts: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    // Reading goes first: a child's peak memory is never reported as less than its parent's has been.
    for group in [Group::Read, Group::Draw, Group::Count, Group::Solve] {
        if args.groups.is_empty() || args.groups.contains(&group) {
            let unit = Unit::measure();
            match group {
                Group::Read => reading::run(unit),
                Group::Draw => pictures::run(unit),
                Group::Count => counting::run(unit, &args.sizes, &args.peer),
                Group::Solve => solving::run(unit, args.boards.as_deref().zip(args.verdicts.as_deref())),
            }
        }
    }
}
