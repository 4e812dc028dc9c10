//! Stepping through solutions, counting them, and going to one by its number.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use queens::backtrack::Solutions;
use queens::board::Board;
use queens::count::{Backend, Count, published};
use queens::task::Task;

use crate::measure::{self, Unit, cli, median, met, once};

/// For each size, the fastest public program's time in U.
const FASTEST_PEERS: [(u32, f64); 4] = [(16, 0.18), (17, 1.2), (18, 4.9), (19, 29.0)];
const MAX_MEGABYTES: f64 = 50.0;
/// A fifth of the 3.3 U that Jeff Somers' program takes at N=16.
const PORTABLE_TARGET: f64 = 0.66;

pub fn run(unit: Unit, sizes: &[u32], peers: &[String]) {
    all_92();
    for &size in sizes {
        count(unit, size, peers);
    }
    let portable = median(&mut cli("count -n 16 --threads 1 --backend portable"));
    unit.report("count 16, portable", portable, Some(PORTABLE_TARGET));

    let [one, two] = [1, 2].map(|threads| median(&mut cli(&format!("count -n 18 --threads {threads}"))).wall);
    let gain = one.div_duration_f64(two);
    println!("two threads at N=18: {gain:.2}× one; target 1.85×: {}", met(gain >= 1.85));

    let jumps = (1..=12).map(|twelfth| cli(&format!("list -n 16 --limit 1 --from {}", 14_772_500 / 12 * twelfth)));
    let slowest = jumps.map(|mut jump| median(&mut jump)).max_by_key(|run| run.cpu).expect("there are jumps");
    unit.report("slowest of 12 cold jumps on 16×16", slowest, Some(1.0));
    cancel();
}

fn all_92() {
    let board = Board::new(8).expect("a valid size");
    let time = |_| {
        let started = Instant::now();
        assert_eq!(Solutions::new(black_box(&board)).expect("a valid size").map(black_box).count(), 92);
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..2001).map(time).collect();
    times.sort();
    let time = times[times.len() / 2];
    println!("all 92 solutions: {time:.1?}; target 50 µs: {}", met(time < Duration::from_micros(50)));
}

fn count(unit: Unit, size: u32, peers: &[String]) {
    let ours = median(&mut cli(&format!("count -n {size} --threads 1")));
    assert_eq!(measure::output().trim().parse().ok(), published(size).map(|counts| counts.all));
    unit.report(&format!("count {size}"), ours, None);
    if size == 20 {
        let on_two = once(&mut cli("count -n 20 --threads 2")).megabytes;
        println!("    {on_two:.1} MB on two threads; target {MAX_MEGABYTES} MB: {}", met(on_two < MAX_MEGABYTES));
    }
    // Most processors lack AVX-512.
    if Backend::available().len() > 2 {
        let second = Backend::available()[1];
        let run = median(&mut cli(&format!("count -n {size} --threads 1 --backend {second}")));
        unit.report(&format!("    on {second}"), run, None);
    }
    if let Some((_, fastest_peer)) = FASTEST_PEERS.iter().find(|peer| peer.0 == size) {
        println!("    {:.1}× the fastest peer's recorded {fastest_peer} U", fastest_peer / unit.of(ours.cpu));
    }
    for peer in peers {
        let line = peer.replace("{}", &size.to_string());
        let mut words = line.split_whitespace();
        let theirs = median(Command::new(words.next().expect("a peer has a program")).args(words));
        unit.report(&format!("    {line}"), theirs, None);
        println!("    ours is {:.1}× as fast", theirs.cpu.div_duration_f64(ours.cpu));
    }
}

fn cancel() {
    let board = Board::new(20).expect("a valid size");
    let delay = |tenths: u64| {
        let task = Task::new();
        std::thread::scope(|scope| {
            let count = scope.spawn(|| Count::of(&board).run(&task));
            std::thread::sleep(Duration::from_millis(100 * tenths));
            let cancelled = Instant::now();
            task.cancel();
            assert!(count.join().is_ok_and(|outcome| outcome.is_err()));
            cancelled.elapsed()
        })
    };
    let slowest = (0..10).map(delay).max().expect("there are runs");
    println!("slowest of 10 cancels at N=20: {slowest:.1?}; target 0.2 s: {}", met(slowest.as_secs_f64() < 0.2));
}
