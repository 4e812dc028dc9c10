//! What scripts and players rely on. Each transcript was recorded from a released `queens-cli`, and is never edited:
//! those of `v1` from commit 956716f, and those of `v2` from e8e97f5.
//!
//! A transcript has, for each run, `$ ARGUMENTS`, the standard output, and `? STATUS`. A filter after the arguments
//! drops what is free to change: sentences for people, and columns that are added to a sheet.

use std::fs;
use std::process::Command;

use crate::sample;

/// Runs the transcript in a folder with a copy of the other samples of version 1.
fn replay(name: &str) {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(sample("v1")).unwrap().map(Result::unwrap) {
        if entry.path().is_file() {
            fs::write(folder.path().join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
        }
    }
    let transcript = fs::read_to_string(sample(name)).unwrap();
    let runs: Vec<&str> = transcript.split("$ ").skip(1).collect();
    assert!(!runs.is_empty());
    for run in runs {
        let (line, expected) = run.split_once('\n').unwrap();
        let (args, filter) = line.split_at(line.find(['|', '>']).unwrap_or(line.len()));
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
        let output = command.args(args.split_whitespace()).current_dir(folder.path()).output().unwrap();
        let printed = filtered(&String::from_utf8(output.stdout).unwrap(), filter);
        assert_eq!(format!("{printed}? {}\n", output.status.code().unwrap()), expected, "{line}");
    }
}

/// What the shell's `filter` leaves of `printed`.
fn filtered(printed: &str, filter: &str) -> String {
    let cut =
        |line: &str, separator, fields| line.split(separator).take(fields).collect::<Vec<_>>().join(separator) + "\n";
    match filter {
        "" => printed.to_owned(),
        ">/dev/null" => String::new(),
        "| cut -d# -f1" => printed.lines().map(|line| cut(line, "#", 1)).collect(),
        "| cut -d, -f1-4" => printed.lines().map(|line| cut(line, ",", 4)).collect(),
        "| head -1 | cut -d, -f1-7" => printed.lines().take(1).map(|line| cut(line, ",", 7)).collect(),
        _ => panic!("no transcript has the filter {filter}"),
    }
}

#[test]
fn every_command_prints_and_exits_as_released() {
    replay("v1/transcripts/commands.txt");
    replay("v2/transcripts/commands.txt");
}

#[test]
fn a_seed_names_the_puzzle_that_was_released() {
    replay("v1/transcripts/puzzles.txt");
}

/// cargo-semver-checks runs without the window, whose whole interface is this function.
#[cfg(feature = "gui")]
const _: fn(Option<std::path::PathBuf>) -> std::process::ExitCode = queens::app::run;
