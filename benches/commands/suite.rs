//! A published set of boards to finish, with the right verdict on each.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{cli, once, scratch};

pub struct Suite {
    /// "400 boards of blocked-queens".
    pub name: String,
    pub boards: Vec<Problem>,
}

pub struct Problem {
    /// A copy as RON, which every release reads.
    file: PathBuf,
    pub is_solvable: bool,
}

impl Suite {
    /// `verdicts` has a heading line, then for each board in `folder` its file's name, a tab, and yes or no.
    pub fn read(folder: &Path, verdicts: &Path) -> Self {
        let verdicts = std::fs::read_to_string(verdicts).expect("the verdicts can be read");
        let problem = |(name, verdict): (&str, &str)| {
            let file = scratch(&format!("{name}.ron"));
            let converted = once(cli("convert").arg(folder.join(name)).arg("-o").arg(&file));
            assert_eq!(converted.status, Some(0), "{name} can be read");
            Problem { file, is_solvable: verdict == "yes" }
        };
        let boards: Vec<_> = verdicts.lines().skip(1).filter_map(|line| line.split_once('\t')).map(problem).collect();
        Self {
            name: format!("{} boards of {}", boards.len(), folder.file_name().unwrap_or_default().display()),
            boards,
        }
    }
}

impl Problem {
    pub fn solve(&self) -> Command {
        let mut command = cli("solve --threads 1");
        command.arg(&self.file);
        command
    }
}
