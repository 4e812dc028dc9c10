//! Timing whole processes, and the unit U.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use wait4::Wait4;

/// What one process took.
#[derive(Clone, Copy)]
pub struct Run {
    pub cpu: Duration,
    pub wall: Duration,
    pub megabytes: f64,
    pub status: Option<i32>,
}

/// The CPU time that `baseline.rs` takes on this machine, now.
#[derive(Clone, Copy)]
pub struct Unit(Duration);

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// `queens-cli` with these words.
pub fn cli(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
    command.args(words.split(' '));
    command
}

/// What the latest run printed.
pub fn output() -> String {
    std::fs::read_to_string(scratch("output")).expect("the output is text")
}

pub fn once(command: &mut Command) -> Run {
    let [output, remarks] = ["output", "remarks"].map(|name| File::create(scratch(name)).expect("a scratch file"));
    let started = Instant::now();
    let ended = command.stdout(output).stderr(remarks).spawn().and_then(|mut child| child.wait4());
    let (wall, ended) = (started.elapsed(), ended.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")));
    let usage = ended.rusage;
    Run { cpu: usage.utime + usage.stime, wall, megabytes: usage.maxrss as f64 / 1e6, status: ended.status.code() }
}

/// Of three runs, or of more where they are short, the one with the median time.
pub fn median(command: &mut Command) -> Run {
    let mut runs = vec![once(command)];
    let count = if runs[0].wall < Duration::from_millis(700) { 9 } else { 3 };
    runs.extend((1..count).map(|_| once(command)));
    assert!(runs.iter().all(|run| run.status == Some(0)), "{command:?} failed");
    runs.sort_by_key(|run| run.wall);
    runs[count / 2]
}

impl Unit {
    pub fn measure() -> Self {
        let program = scratch("baseline").with_extension(std::env::consts::EXE_EXTENSION);
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline.rs");
        let compiled = once(Command::new("rustc").args(["-C", "opt-level=3", source, "-o"]).arg(&program));
        assert_eq!(compiled.status, Some(0), "the baseline compiles");
        let unit = median(&mut Command::new(program)).cpu;
        println!("\nU = {unit:.3?}");
        Self(unit)
    }

    pub fn of(self, time: Duration) -> f64 {
        time.div_duration_f64(self.0)
    }

    /// Prints a run, and whether it is within `target` U.
    pub fn report(self, name: &str, run: Run, target: Option<f64>) {
        let (units, Run { cpu, megabytes, .. }) = (self.of(run.cpu), run);
        let verdict = target.map_or(String::new(), |target| format!("target {target} U: {}", met(units <= target)));
        println!("{name:<52} {cpu:>9.2?} {units:>8.4} U {megabytes:>6.1} MB  {verdict}");
    }
}

pub fn met(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}
