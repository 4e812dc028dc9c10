//! This `queens-cli` against another, run in turn, so that the machine's drift cancels out of each ratio.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::measure::{self, Unit, cli, once, scratch};
use crate::suite::Suite;

/// Each job is run at least so often, and for at least so long, by each program.
const MIN_ROUNDS: usize = 3;
const MIN_TIME: Duration = Duration::from_secs(2);

pub fn run(unit: Unit, other: &Path, sizes: &[u32], suites: &[Suite]) {
    let race = |name: &str, jobs: Vec<Command>| race(unit, other, name, jobs);
    let one = |words: &str| race(words, vec![cli(words)]);
    for size in sizes {
        one(&format!("count -n {size} --threads 1"));
    }
    one("count -n 16 --threads 1 --backend portable");
    race("count 18×18 with two queens", vec![on_board("count --threads 1", "pinned.ron", PINNED)]);
    race("count 17×17 with a third blocked", vec![on_board("count --threads 1", "blocked.ron", &third_blocked(17))]);
    for number in [170_000_000, 300_000_000] {
        one(&format!("list -n 18 --from {number} --limit 1"));
    }
    one("list -n 32 --limit 1000");
    one("list -n 15 -f list");
    one("solve -n 1000000 --seed 5 --threads 1");
    let puzzle = |seed| cli(&format!("puzzle -n 12 --level hard --seed {seed} -f list"));
    race("50 hard 12×12 puzzles", (0..50).map(puzzle).collect());
    for suite in suites {
        race(&suite.name, suite.boards.iter().map(|board| board.solve()).collect());
    }
}

const PINNED: &str = "(size: 18, queens: [(0, 8), (11, 2)])";

fn third_blocked(size: u32) -> String {
    let mut random = fastrand::Rng::with_seed(92);
    let squares = (0..size * size).filter(|_| random.u32(..3) == 0);
    let blocked: String = squares.map(|square| format!("({}, {}), ", square / size, square % size)).collect();
    format!("(size: {size}, queens: [], blocked: [{blocked}])")
}

fn on_board(words: &str, name: &str, board: &str) -> Command {
    std::fs::write(scratch(name), board).expect("a scratch file");
    let mut command = cli(words);
    command.arg(scratch(name));
    command
}

/// Both programs must print the same for each of the `jobs`, and end alike.
fn race(unit: Unit, other: &Path, name: &str, mut jobs: Vec<Command>) {
    let mut rounds: Vec<[Duration; 2]> = Vec::new();
    while rounds.len() < MIN_ROUNDS || rounds.iter().map(|[_, theirs]| *theirs).sum::<Duration>() < MIN_TIME {
        let mut times = [Duration::ZERO; 2];
        for job in &mut jobs {
            let ours = once(job);
            let printed = measure::output();
            let theirs = once(Command::new(other).args(job.get_args()));
            assert!(matches!(ours.status, Some(0 | 1)), "{job:?} failed");
            assert!(ours.status == theirs.status && printed == measure::output(), "the two differ on {job:?}");
            times[0] += ours.cpu;
            times[1] += theirs.cpu;
        }
        rounds.push(times);
    }
    let gain = |[ours, theirs]: &[Duration; 2]| theirs.div_duration_f64(*ours);
    rounds.sort_by(|one, other| gain(one).total_cmp(&gain(other)));
    let middle = rounds[rounds.len() / 2];
    let [ours, theirs] = middle.map(|time| unit.of(time));
    let [least, most] = [0, rounds.len() - 1].map(|round| gain(&rounds[round]));
    println!("{name:<44} {ours:>8.4} U against {theirs:>8.4} U: {:>5.2}× ({least:.2} to {most:.2})", gain(&middle));
}
