//! Wildcards in the names of input files, which the shells of Windows leave to the program.
//!
//! Expanding the whole command line, as the crate `wild` does, would turn `--queen *` into a list of files.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

use crate::args::Command;

/// As on Windows, letter case does not count. As in a Unix shell, `*` leaves out hidden files.
const MATCHING: MatchOptions =
    MatchOptions { case_sensitive: false, require_literal_separator: true, require_literal_leading_dot: true };

impl Command {
    /// Returns a message if a pattern names several files where the command takes one.
    pub fn expand_wildcards(&mut self) -> Result<(), String> {
        match self {
            Self::Sum(args) => expand_each(&mut args.checkpoints),
            Self::Check(args) => expand_each(&mut args.files),
            Self::Convert(args) => expand_one(&mut args.file)?,
            Self::Explain(args) => expand_one(&mut args.file)?,
            Self::List(args) => args.start.file.iter_mut().try_for_each(expand_one)?,
            Self::Count(args) => args.start.file.iter_mut().try_for_each(expand_one)?,
            Self::Solve(args) => args.start.file.iter_mut().try_for_each(expand_one)?,
            Self::Trace(args) => args.start.file.iter_mut().try_for_each(expand_one)?,
            Self::Puzzle(_) => {}
        }
        Ok(())
    }
}

fn expand_each(paths: &mut Vec<PathBuf>) {
    *paths = paths.iter().flat_map(|path| matches(path)).collect();
}

fn expand_one(path: &mut PathBuf) -> Result<(), String> {
    let [file] = <[PathBuf; 1]>::try_from(matches(path))
        .map_err(|files| format!("{} names {} files, and this command takes one", path.display(), files.len()))?;
    *path = file;
    Ok(())
}

/// A pattern that matches nothing stays as it is, so that reading it names the cause.
fn matches(path: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    if let Some(pattern) = path.to_str()
        && pattern.contains(['*', '?'])
        // On Windows a bracket is an ordinary part of a name.
        && let Ok(paths) = glob::glob_with(&pattern.replace('[', "[[]"), MATCHING)
    {
        found.extend(paths.flatten());
    }
    if found.is_empty() { vec![path.to_owned()] } else { found }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    /// The command, once its wildcards are expanded in a folder with a few files. `@` stands for that folder.
    fn expand(line: &str) -> Result<Command, String> {
        let folder = tempfile::tempdir().expect("there is a place for temporary files");
        for name in ["shard-1.ron", "Shard-2.RON", ".shard-3.ron", "a[1].txt", "a1.txt"] {
            std::fs::write(folder.path().join(name), "").expect("the folder is new");
        }
        let args = line.split(' ').map(|arg| arg.replace('@', &folder.path().to_string_lossy()));
        let mut command = Command::parse_from(args);
        command.expand_wildcards().map(|()| command)
    }

    fn names(paths: &[PathBuf]) -> Vec<&std::ffi::OsStr> {
        paths.iter().filter_map(|path| path.file_name()).collect()
    }

    #[test]
    fn a_pattern_becomes_its_files_and_nothing_else_is_expanded() {
        let Ok(Command::Check(args)) = expand("queens-cli check @/*-?.ron @/a[1]* @/*.gone - --queen * -o @/*") else {
            panic!("it is refused")
        };
        assert_eq!(names(&args.files), ["Shard-2.RON", "shard-1.ron", "a[1].txt", "*.gone", "-"]);
        assert_eq!(args.reading.queen, Some('*'));
        assert_eq!(names(args.output.as_slice()), ["*"]);
    }

    #[test]
    fn a_command_of_one_file_takes_a_pattern_with_one_match() {
        let Ok(Command::Solve(args)) = expand("queens-cli solve @/*1.ron") else { panic!("it is refused") };
        assert_eq!(names(args.start.file.as_slice()), ["shard-1.ron"]);
        let refusal = expand("queens-cli convert @/*.ron").expect_err("there are two");
        assert!(refusal.ends_with("*.ron names 2 files, and this command takes one"), "{refusal}");
    }
}
