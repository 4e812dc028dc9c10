use std::io::Write;
use std::process::{Command, Stdio};

use queens::methods::{Method, Options};

use super::lines;
use crate::empty;

/// The exit status, the lines of standard output, and standard error.
fn trace(args: &str, input: &str) -> (i32, Vec<String>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
    command.arg("trace").args(args.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that reads nothing may be gone already.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let out = String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect();
    (output.status.code().unwrap(), out, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn each_method_has_its_name_and_takes_its_flags() {
    let mut options = Options::default();
    options.seed = 5;
    options.sideways = 3;
    for (name, &method) in ["backtrack", "forward", "mrv", "hill", "min-conflicts"].into_iter().zip(Method::ALL) {
        let (status, out, err) = trace(&format!("-n 6 --method {name} --seed 5 --sideways 3"), "");
        assert_eq!((status, out), (0, lines(method, &empty(6), options)));
        assert_eq!((err.contains("--seed"), err.contains("--sideways")), (method.is_complete(), name != "hill"));
    }
    let (_, out, _) = trace("-n 4 --method mrv --first", "");
    assert_eq!(out.last().unwrap(), "solution 1");
}

#[test]
fn local_search_starts_from_a_file_and_exits_with_0_however_it_ends() {
    let (status, out, _) = trace("- --method min-conflicts", "2 4 1 3");
    assert_eq!((status, out.join(", ")), (0, "place 0 1, place 1 3, place 2 0, place 3 2, solution 1".to_owned()));
    let (status, out, _) = trace("- --method hill", "Q .\nQ .");
    assert_eq!((status, out.join(", ")), (0, "place 0 0, place 1 0, stuck 1".to_owned()));
    let (_, out, _) = trace("- --method hill", "5 6 7 4 5 6 7 6");
    assert!(out[8].starts_with("move ") && out[8].ends_with(" 12"), "{out:?}");
}

#[test]
fn what_cannot_start_is_refused_with_its_cause() {
    for (args, input, cause) in [
        ("- --method forward", "2 4 1 3", "forward checking starts from an empty board"),
        ("- --method hill", "Q . .\n. . .\n. Q .", "row 1, from 0 at the top, has 0"),
        ("--method hill --sideways 5000", "", "is 1,000, not 5,000"),
        ("--method mrv -n 33", "", "32×32"),
        ("--method min-conflicts -n 10000000", "", "64×64"),
    ] {
        let (status, out, err) = trace(args, input);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{args}: {err}");
    }
}
