//! The largest and the most crowded pictures.

use crate::measure::{Unit, cli, met, once, scratch};

const TARGET_MEGABYTES: f64 = 512.0;

pub fn run(unit: Unit) {
    let pdf = scratch("solutions.pdf");
    let run = once(cli("list -n 10 -o").arg(&pdf));
    let megabytes = std::fs::metadata(&pdf).expect("the file was written").len() as f64 / 1e6;
    unit.report("PDF of the 724 solutions of 10×10", run, None);
    println!(
        "    {megabytes:.2} MB; target 3 MB, and 200 MB of memory: {}",
        met(megabytes < 3.0 && run.megabytes < 200.0)
    );

    let filled = |size: usize, sign: &str| format!("{}\n", sign.repeat(size)).repeat(size);
    let several = |count: usize, size: u32| format!("[{}]", format!("(size: {size}, queens: [(0, 1)]),").repeat(count));
    let mut random = fastrand::Rng::with_seed(92);
    let mut scattered = || (0..1000).map(|_| format!("{} ", random.u32(1..=1000))).collect::<String>() + "\n";
    for (name, text) in [
        ("300×300 full of queens", filled(300, "Q")),
        ("1,000×1,000 full of queens", filled(1000, "Q")),
        ("1,000×1,000 of blocked squares", filled(1000, "*")),
        ("7 boards of 1,000×1,000", several(7, 1000)),
        ("1,000 boards of 70×70", several(1000, 70)),
        ("1,000 boards of 1,000 random queens", (0..1000).map(|_| scattered()).collect()),
    ] {
        let boards = scratch("boards.txt");
        let picture = scratch("picture.png");
        std::fs::write(&boards, text).expect("a scratch file");
        let run = once(cli("convert").arg(&boards).arg("-o").arg(&picture));
        assert_eq!(run.status, Some(0), "{name}");
        unit.report(&format!("PNG of {name}"), run, None);
        let megapixels = pixels(&picture) / 1e6;
        let pace = unit.of(run.cpu) / megapixels;
        let verdict = met(run.megabytes < TARGET_MEGABYTES);
        println!("    {megapixels:.0} megapixels at {pace:.3} U each; target {TARGET_MEGABYTES} MB: {verdict}");
    }
}

fn pixels(png: &std::path::Path) -> f64 {
    let file = std::io::BufReader::new(std::fs::File::open(png).expect("the picture was written"));
    let mut decoder = png::Decoder::new(file);
    let header = decoder.read_header_info().expect("the picture is a PNG");
    f64::from(header.width) * f64::from(header.height)
}
