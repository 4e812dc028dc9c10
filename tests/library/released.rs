//! What scripts and players rely on. Each transcript was recorded from the released `queens-cli`, and is never edited.
//!
//! A transcript has, for each run, `$ ARGUMENTS`, the standard output, and `? STATUS`. Arguments that end in
//! `>/dev/null` print sentences for people, which are free to improve.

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
    let transcript = fs::read_to_string(sample("v1/transcripts").join(name)).unwrap();
    let runs: Vec<&str> = transcript.split("$ ").skip(1).collect();
    assert!(!runs.is_empty());
    for run in runs {
        let (line, expected) = run.split_once('\n').unwrap();
        let args = line.trim_end_matches(" >/dev/null");
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
        let output = command.args(args.split(' ')).current_dir(folder.path()).output().unwrap();
        let printed = if args == line { String::from_utf8(output.stdout).unwrap() } else { String::new() };
        assert_eq!(format!("{printed}? {}\n", output.status.code().unwrap()), expected, "{line}");
    }
}

#[test]
fn every_command_prints_and_exits_as_released() {
    replay("commands.txt");
}

#[test]
fn a_seed_names_the_puzzle_that_was_released() {
    replay("puzzles.txt");
}

/// cargo-semver-checks runs without the window, whose whole interface is this function.
#[cfg(feature = "gui")]
const _: fn(Option<std::path::PathBuf>) -> std::process::ExitCode = queens::app::run;
