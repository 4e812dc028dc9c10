//! The Queens window. Paths on the command line are opened.

// A released Windows program should not bring a console with it.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[path = "shared/terminal.rs"]
mod terminal;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Browse, learn, play and count the N-Queens puzzle.
#[derive(Parser)]
#[command(name = "queens", version)]
struct Args {
    /// A board to open, in any form, or outputs to check
    #[arg(value_name = "FILE_OR_FOLDER")]
    paths: Vec<PathBuf>,
}

fn main() -> ExitCode {
    // macOS adds a process serial number when it first launches a downloaded app.
    let args = std::env::args_os().filter(|arg| !arg.as_encoded_bytes().starts_with(b"-psn_"));
    queens::app::run_with_paths(terminal::parse::<Args>(args.collect()).paths)
}
