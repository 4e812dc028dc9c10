//! The real `queens-cli` program.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use crate::sample;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn start<'a>(args: impl IntoIterator<Item = &'a str>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(args: &str, input: &str) -> Run {
    let mut child = start(args.split(' '));
    // A command that reads nothing may be gone already.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    finish(child)
}

#[test]
fn every_sample_gives_its_expected_result() {
    for line in std::fs::read_to_string(sample("boards/expected.tsv")).unwrap().lines().skip(1) {
        let [file, flags, expected] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let path = sample("boards").join(file);
        let run = finish(start(
            ["convert", path.to_str().unwrap(), "-f", "grid"].into_iter().chain(flags.split_whitespace()),
        ));
        match expected.strip_prefix("error: ") {
            Some(text) => {
                let message = run.err.replace(path.to_str().unwrap(), "").to_lowercase();
                assert!(run.status == 2 && run.out.is_empty() && message.contains(text), "{file}: {}", run.err);
            }
            None => assert_eq!(
                (run.status, &*run.out.trim().replace("\n\n", " ").replace('\n', "/")),
                (0, expected),
                "{file}"
            ),
        }
    }
}

#[test]
fn standard_output_holds_the_result_alone_and_the_status_the_answer() {
    for (args, input, status, out) in [
        ("list -f list --from 92", "", 0, "8 4 1 3 6 2 7 5\n"),
        ("list -f list --limit 2", "", 0, "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5\n"),
        ("list - -f list --from 3 --limit 1 -n 8", "a8", 0, "1 7 4 6 8 2 5 3\n"),
        ("list -n 4 --distinct", "", 0, ".Q..\n...Q\nQ...\n..Q.\n"),
        ("list -n 3", "", 1, ""),
        ("list --from 93", "", 1, ""),
        ("count", "", 0, "92\n"),
        ("count -n 3", "", 0, "0\n"),
        ("list -", "(size: 32, queens: [(30, 0), (31, 1)])", 1, ""),
        ("list -n 18 --from 100000 --limit 0", "", 0, ""),
        ("count - --distinct", "1 . . . . . . .", 0, "2\n"),
        ("count -n 10 --distinct --threads 1 --backend portable", "", 0, "92\n"),
        ("count -", "(0, 1), (1, 3)", 0, "1\n"),
        ("solve - -f list", "(0, 1), (1, 3)", 0, "2 4 6 8 3 1 7 5\n"),
        ("solve -n 2", "", 1, ""),
        ("solve -n 40 --timeout 0", "", 3, ""),
        ("check -", "1 6 8 3 7 4 2 5", 0, "solution 2 of 92, family 2 of 12\n"),
        ("check -", "2 . . .", 1, "unfinished: 1 of 4 queens, none attacked\n"),
        ("check -", "1 2 . .", 1, "1 attacking pair: (0, 0) attacks (1, 1) (diagonal)\n"),
        ("check - -n 3 --all", "[]", 0, "no solutions, which is right for 3×3\n"),
        ("convert - -f fen", "2 4 1 3", 0, "1Q2/3Q/Q3/2Q1 w - - 0 1\n"),
        ("trace -n 1", "", 0, "place 0 0\nsolution 1\nremove 0 0\n"),
    ] {
        let run = run(args, input);
        assert_eq!((run.status, &*run.out), (status, out), "{args}: {}", run.err);
    }
    assert_eq!(["check -", "check - --all"].map(|args| run(args, "2 4 1 3").status), [0, 1]);
    assert!(run("trace --first", "").out.ends_with("place 7 3\nsolution 1\n"));
    assert_eq!(run("solve -n 65", "").out.lines().count(), 1);
}

#[test]
fn bad_usage_is_status_2_with_the_cause() {
    for (args, cause) in [
        ("list -n 33", "32×32"),
        ("list -n 0", "from 1"),
        ("list --from 0", "from 1"),
        ("count -n 29", "28×28"),
        ("count --shard 5/4", "from 1 to K"),
        ("count --threads 0", "from 1"),
        ("solve -n 10000001", "10,000,000"),
        ("solve -n 5000 -f png", "1,000×1,000"),
        ("solve --timeout -1", "seconds"),
        ("trace -n 33", "32"),
        ("puzzle -n 4 --level hard", "no hard puzzle"),
        ("check missing.ron", "missing.ron"),
    ] {
        let run = run(args, "");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{args}: {}", run.err);
    }
}

#[test]
fn the_extension_picks_the_form_and_a_failure_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my boards.SVG");
    let list = |size| finish(start(["list", "-n", size, "-o", path.to_str().unwrap()])).status;
    assert_eq!(list("4"), 0);
    let written = std::fs::read_to_string(&path).unwrap();
    assert!(written.starts_with("<svg"));
    assert_eq!((list("11"), std::fs::read_to_string(&path).unwrap()), (2, written.clone()));
    let nothing = finish(start(["list", "-n", "3", "-f", "grid", "-o", path.to_str().unwrap()])).status;
    assert_eq!((nothing, std::fs::read_to_string(&path).unwrap()), (1, written));
}

#[test]
fn a_closed_pipe_ends_a_listing_quietly() {
    for command in ["list", "trace"] {
        let mut child = start([command, "-n", "18"]);
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let run = finish(child);
        assert_eq!((run.status, &*run.err), (0, ""));
    }
}

#[test]
fn a_killed_count_resumes_to_the_exact_total() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("count.ron");
    let args = ["count", "-n", "16", "--checkpoint", path.to_str().unwrap()];
    let mut child = start(args);
    while !path.exists() {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(finish(start(args)).out, "14772512\n");
    assert_eq!(finish(start(["sum", args[4]])).out, "14772512\n");
}
