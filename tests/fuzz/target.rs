//! The fuzzer's target, which `tests/fuzz/run` builds. Built in the ordinary way, it replays the files that it is given.
#![cfg_attr(fuzzing, no_main)]

mod calm;

fn try_input(bytes: &[u8]) {
    // Taking the options from the length leaves every input an ordinary file.
    for flags in [0, bytes.len() as u8] {
        calm::read_calmly(bytes, flags);
        calm::grade_calmly(bytes, flags);
    }
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| try_input(bytes));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    std::env::args_os().skip(1).try_for_each(|path| std::fs::read(path).map(|bytes| try_input(&bytes)))
}
