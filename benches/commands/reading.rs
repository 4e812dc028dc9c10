//! Long output and long input.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use queens::store::MAX_FILE_BYTES;

use crate::measure::{self, Run, Unit, cli, median, met, once, scratch};

pub fn run(unit: Unit) {
    let listing = once(&mut cli("list -n 16 -f list"));
    assert_eq!(listing.status, Some(0));
    unit.report("list all of N=16", listing, None);
    println!("    target 20 MB: {}", met(listing.megabytes < 20.0));

    for (size, target) in [(1_000_000, Some(0.3)), (10_000_000, None)] {
        let file = scratch("large.txt");
        once(cli(&format!("solve -n {size} -f list -o")).arg(&file));
        let check = median(cli("check").arg(&file));
        assert!(measure::output().starts_with("Correct"));
        unit.report(&format!("check a list of {size} queens"), check, target);
    }

    for (name, list, target, megabytes) in [
        ("check all of N=14 as grids", "list -n 14 -f grid -o", 2.0, 300.0),
        ("check all of N=15 as lists", "list -n 15 -f list -o", 3.0, 400.0),
    ] {
        let file = scratch("large.txt");
        once(cli(list).arg(&file));
        let check = median(cli("check --all").arg(&file));
        assert!(measure::output().starts_with("Correct"));
        report_with_memory(unit, name, check, target, megabytes);
    }

    for line in ["1", "2 4 1 3"] {
        let refusal = once(cli("check").arg(largest_file_of(&format!("{line}\n"))));
        assert!(refusal.status == Some(2) && measure::output().contains("limit of 2,500,000 boards"));
        report_with_memory(unit, &format!("refuse 256 MiB of \"{line}\" lines"), refusal, 2.0, 600.0);
    }

    for piece in ["a1 ", "(1,2)", "2\n3\n"] {
        let refusal = once(cli("check").arg(largest_file_of(piece)));
        assert_eq!(refusal.status, Some(2));
        report_with_memory(unit, &format!("refuse 256 MiB of {piece:?} without end"), refusal, 4.0, 600.0);
    }
}

fn report_with_memory(unit: Unit, name: &str, run: Run, target: f64, megabytes: f64) {
    unit.report(name, run, Some(target));
    println!("    target {megabytes} MB: {}", met(run.megabytes < megabytes));
}

/// Written a piece at a time, since a child's peak memory is never reported as less than its parent's.
fn largest_file_of(text: &str) -> PathBuf {
    let path = scratch("large.txt");
    let piece = text.repeat(1 << 16);
    let mut file = File::create(&path).expect("a scratch file");
    for _ in 0..MAX_FILE_BYTES / piece.len() as u64 {
        file.write_all(piece.as_bytes()).expect("room for a scratch file");
    }
    path
}
