//! Long output and long input.

use crate::measure::{self, Unit, cli, median, met, once, scratch};

pub fn run(unit: Unit) {
    let listing = once(&mut cli("list -n 16 -f list"));
    assert_eq!(listing.status, Some(0));
    unit.report("list all of N=16", listing, None);
    println!("    target 20 MB: {}", met(listing.megabytes < 20.0));

    for (size, target) in [(1_000_000, Some(0.3)), (10_000_000, None)] {
        let file = scratch("large.txt");
        once(cli(&format!("solve -n {size} -f list -o")).arg(&file));
        let check = median(cli("check").arg(&file));
        assert!(measure::output().starts_with("solution"));
        unit.report(&format!("check a list of {size} queens"), check, target);
    }
}
