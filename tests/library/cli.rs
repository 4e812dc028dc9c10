//! The real `queens-cli` program.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::checkpoints::{MARK, mark, subtotal};
use crate::sample;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn command<'a>(args: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start<'a>(args: impl IntoIterator<Item = &'a str>) -> Child {
    command(args).spawn().unwrap()
}

/// The limit only turns a hang into a failure.
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < Duration::from_secs(300), "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(args: &str, input: &str) -> Run {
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
        ("list --symmetric -f list --from 2 --limit 2", "", 0, "4 6 8 2 7 1 3 5\n5 3 1 7 2 8 6 4\n"),
        ("list --symmetric --distinct -f list", "", 0, "3 5 2 8 1 7 4 6\n"),
        ("list - --symmetric -n 8", "a8", 1, ""),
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
        ("check -", "1 6 8 3 7 4 2 5", 0, "Correct: solution 2 of 92\n"),
        (
            "check -",
            "2 . . .",
            1,
            "Wrong: the board has only 1 of 4 queens\nboard 1, line 1: unfinished: 1 of 4 queens, none attacked\n",
        ),
        (
            "check -",
            "1 2 . .",
            1,
            "Wrong: the board has 1 attacking pair, starting with the queens on (1, 1) and (2, 2)\n\
             board 1, line 1: 1 attacking pair: (1, 1) attacks (2, 2) (diagonal)\n",
        ),
        ("check - -n 3 --all", "[]", 0, "Correct: no solutions, which is right for 3×3\n"),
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
    wait_until(|| path.exists());
    // A save falls due while it is held up, however fast the machine is.
    #[cfg(unix)]
    crate::signals::hold_up(&child, || std::thread::sleep(Duration::from_secs(2)));
    wait_until(|| subtotal(&path) > 0);
    child.kill().unwrap();
    child.wait().unwrap();

    let killed = std::fs::read(&path).unwrap();
    mark(&path);
    assert_eq!(finish(start(args)).out, format!("{}\n", 14_772_512 + MARK));
    std::fs::write(&path, killed).unwrap();
    assert_eq!(finish(start(args)).out, "14772512\n");
    assert_eq!(finish(start(["sum", args[4]])).out, "14772512\n");
}

#[test]
fn a_second_run_on_a_checkpoint_is_refused_until_the_first_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("count.ron");
    let count = |size| start(["count", "-n", size, "--threads", "1", "--checkpoint", path.to_str().unwrap()]);
    let mut first = count("20");
    wait_until(|| path.exists());
    let mut second = count("20");
    wait_until(|| second.try_wait().unwrap().is_some());
    first.kill().unwrap();
    first.wait().unwrap();
    let second = finish(second);
    assert!(second.status == 2 && second.err.contains("count.ron: another run is using it"), "{}", second.err);

    std::fs::remove_file(&path).unwrap();
    assert_eq!(finish(count("8")).out, "92\n");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// Each command would fail for another reason if it came as far as its work.
#[test]
fn a_bad_output_is_refused_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let forms = "the forms are ron, grid, list, squares, fen, json, svg, png and pdf";
    for work in ["solve -n 40 --timeout 0", "list -n 33", "puzzle -n 4 --level hard", "convert missing.ron"] {
        for (path, cause) in [
            ("nope/x.txt", "nope/x.txt: there is no such file or folder"),
            ("nope/", "cannot write nope/"),
            ("file/x.txt", "cannot write file/x.txt"),
            (".", "it is a folder"),
            ("a.docx", forms),
        ] {
            let run = finish(command(work.split(' ').chain(["-o", path])).current_dir(&folder).spawn().unwrap());
            assert!(run.status == 2 && run.err.contains(cause), "{work} -o {path}: {}", run.err);
        }
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_foreign_ending_needs_a_form_to_be_named() {
    for ending in ["JPG", "jpeg", "gif", "webp", "docx", "xlsx", "Pptx"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a").with_extension(ending);
        let args = ["list", "-n", "4", "-o", path.to_str().unwrap()];
        assert_eq!((finish(start(args)).status, path.exists()), (2, false), "{ending}");
        assert_eq!(finish(start(args.into_iter().chain(["-f", "list"]))).status, 0, "{ending}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "2 4 1 3\n3 1 4 2\n");
    }
}

#[cfg(unix)]
#[test]
fn an_open_stream_keeps_what_it_holds() {
    for redirection in ["/dev/stderr 2>>log", "/dev/fd/2 2>>log", "/dev/fd/1 >>log", "/dev/fd/7 7>>log", "link 2>>log"]
    {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("/dev/stderr", folder.path().join("link")).unwrap();
        let script = format!(r#"echo before >log && "$0" list -n 4 -f list -o {redirection} && cat log"#);
        let mut shell = Command::new("sh");
        let output =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_queens-cli")]).current_dir(&folder).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), "before\n2 4 1 3\n3 1 4 2\n", "{redirection}");
    }
}

#[test]
fn no_error_passes_on_the_escape_sequences_in_a_name() {
    let name = "a\u{1b}[2J\u{9b}1m\r\u{7}b";
    for args in ["convert @", "check @", "sum @", "count --checkpoint @/c", "list -o @/c", "explain c @", "@"] {
        let run = run(&args.replace('@', name), "");
        let said = run.out + &run.err;
        assert!(run.status == 2 && said.contains("a?[2J?1m??b"), "{args}: {said:?}");
        assert!(!said.replace('\n', "").contains(char::is_control), "{args}: {said:?}");
    }
}

#[test]
#[cfg(feature = "gui")]
fn the_window_passes_on_no_escape_sequence_in_an_argument_that_it_refuses() {
    let refusal = Command::new(env!("CARGO_BIN_EXE_queens")).arg("--a\u{1b}[2Jb").env("CLICOLOR_FORCE", "1").output();
    let said = String::from_utf8(refusal.unwrap().stderr).unwrap();
    assert!(said.contains("--a?[2Jb"), "{said:?}");
}
