//! `queens-cli check`, on homework and on a whole class.

use std::fs;
use std::path::Path;
use std::process::Command;

use queens::grade::{Assignment, Class, Grade, Row};
use queens::task::Task;

use crate::sample;

/// The status and the standard output.
fn check(folder: &Path, args: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
    let output = command.arg("check").args(args.split_whitespace()).current_dir(folder).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn class(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

#[test]
fn every_homework_sample_gets_its_expected_result() {
    for line in fs::read_to_string(sample("homework/expected.tsv")).unwrap().lines().skip(1) {
        let [file, flags, status, says] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (got, out) = check(&sample("homework"), &format!("{file} {flags}"));
        assert!(status.split(" or ").any(|allowed| allowed == got.to_string()), "{file}: {got}, {out}");
        let lower = out.to_lowercase();
        for words in says.to_lowercase().split("; ") {
            let is_said = words.strip_prefix('^').map_or(lower.contains(words), |start| lower.starts_with(start));
            assert!(is_said, "{file} should say {words}: {out}");
        }
    }
}

#[test]
fn a_folder_gets_a_line_a_file_and_the_highest_status() {
    let folder = class(&[
        ("work/s10.txt", b"2 4 1 3"),
        ("work/s2.txt", b"2 4 1 3\n3 1 4 2"),
        ("work/late/s3.txt", b"1 2 3 4"),
        ("work/photo.png", b"\x89PNG"),
        ("work/.DS_Store", b"\0"),
    ]);
    let (status, out) = check(folder.path(), "work --all");
    let out = out.replace('\\', "/");
    let starts: Vec<Vec<&str>> = out.lines().map(|line| line.split(": ").take(2).collect()).collect();
    let expected = [
        ["work/late/s3.txt", "Wrong"],
        ["work/photo.png", "Unreadable"],
        ["work/s2.txt", "Correct"],
        ["work/s10.txt", "Incomplete"],
    ];
    assert!(status == 2 && starts == expected, "{out}");
    assert_eq!(check(folder.path(), "work/s2.txt work/s10.txt").0, 0);
    assert_eq!(check(folder.path(), "work/s2.txt work/late").0, 1);
    let (status, out) = check(folder.path(), "gone.txt work/s2.txt");
    assert!(status == 2 && out.starts_with("gone.txt: Unreadable") && out.contains("Correct"), "{out}");
    let (status, out) = check(folder.path(), "work/photo.png");
    assert!(status == 2 && out.starts_with("Unreadable: this is a PNG"), "{out}");
    assert_eq!(check(class(&[]).path(), ".").0, 2);
}

#[test]
fn a_name_stays_text_in_the_sheet() {
    let folder =
        class(&[("=1+1.txt", b"2 4 1 3"), ("@a,b.txt", b"1 2 3 4"), ("007", b"(2, 3), (5, 7)"), ("é.txt", b"")]);
    let (status, out) = check(folder.path(), "=1+1.txt @a,b.txt 007 é.txt --csv");
    let records = csv::ReaderBuilder::new().has_headers(false).from_reader(out.as_bytes()).into_records();
    let rows: Vec<String> = records.map(|row| row.unwrap().iter().take(3).collect::<Vec<_>>().join("|")).collect();
    let expected =
        ["file|verdict|size", "'=1+1.txt|Correct|4", "'@a,b.txt|Wrong|4", "'007|Unreadable|", "é.txt|Unreadable|"];
    assert!(status == 2 && rows == expected && out.lines().count() == 5, "{out}");
}

#[test]
fn no_cell_is_a_formula_where_semicolons_separate_them() {
    for (name, cell) in [
        ("a;=1+1;.txt", "a;'=1+1;.txt"),
        ("=a; @b", "'=a;' @b"),
        ("a;\"-1\"", "\"a;'\"\"-1\"\"\""),
        ("＝1＋1;＠a", "'＝1＋1;'＠a"),
        ("-1", "'-1"),
        ("Ann; Bo-Li.txt", "Ann; Bo-Li.txt"),
    ] {
        let mut class = Class::default();
        class.rows.push(Row::new(name, &Grade::of(b"1", &Assignment::default(), &Task::new()).unwrap()));
        let mut sheet = Vec::new();
        class.write_csv(&mut sheet).unwrap();
        let sheet = String::from_utf8(sheet).unwrap();
        assert!(sheet.contains(&format!("\n{cell},Correct,")), "{sheet}");
    }
}

#[test]
fn a_file_gets_what_would_be_printed_and_a_sheet_is_marked_for_excel() {
    let folder = class(&[("work/Zoë.txt", b"2 4 1 3"), ("work/b.txt", b"1 2 3 4"), ("work/c.txt", b"")]);
    for (args, mark) in [("work/b.txt", ""), ("work/c.txt", ""), ("work", ""), ("work --csv", "\u{feff}")] {
        let (status, printed) = check(folder.path(), args);
        assert_eq!(check(folder.path(), &format!("{args} -o result")), (status, String::new()), "{args}");
        assert_eq!(fs::read_to_string(folder.path().join("result")).unwrap(), format!("{mark}{printed}"), "{args}");
        assert_eq!(check(folder.path(), &format!("{args} -o -")), (status, printed), "{args}");
    }
}

#[test]
fn a_sheet_in_the_checked_folder_is_not_checked_the_next_time() {
    let folder = class(&[("a.txt", b"2 4 1 3")]);
    for _ in 0..2 {
        assert_eq!(check(folder.path(), ". -o Verdicts.CSV").0, 0);
        let sheet = fs::read_to_string(folder.path().join("Verdicts.CSV")).unwrap();
        assert!(sheet.starts_with("\u{feff}file,verdict,") && sheet.lines().count() == 2, "{sheet}");
        assert_eq!(check(folder.path(), "Verdicts.CSV -o Verdicts.CSV").0, 2);
        assert_eq!(fs::read_to_string(folder.path().join("Verdicts.CSV")).unwrap(), sheet, "a named file is kept");
    }
}

#[test]
fn a_check_that_fails_leaves_every_file_as_it_was() {
    let folder = class(&[("a.txt", b"2 4 1 3"), ("old.txt", b"old")]);
    for args in [
        "a.txt -o ./a.txt",
        ". -o a.txt",
        "a.txt -o b.xlsx",
        "a.txt -o b.png",
        "a.txt -o gone/b.txt",
        "a.txt -o .",
        "gone.txt -o old.txt",
    ] {
        assert_eq!(check(folder.path(), args), (2, String::new()), "{args}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read(folder.path().join("a.txt")).unwrap(), b"2 4 1 3");
    assert_eq!(fs::read(folder.path().join("old.txt")).unwrap(), b"old");
}

const RIGHT: &[u8] = b"2 4 1 3\n3 1 4 2\n";
const PROGRAM: &[u8] = b"def solve(n):\n    for row in range(n):\n        print(row)\n    return 0\n";

#[test]
fn per_folder_gives_each_student_one_row() {
    let folder = class(&[
        ("work/a/README.md", b"For example: 1 2 3 4"),
        ("work/a/size.txt", b"4"),
        ("work/a/queens.txt", PROGRAM),
        ("work/a/runs/six.txt", b"1 2 3 4 5 6"),
        ("work/a/runs/four.txt", RIGHT),
        ("work/b/queens.py", PROGRAM),
        ("work/b/notes.txt", b"Sorry that it is late."),
        ("work/c/one.txt", RIGHT),
        ("work/c/two.txt", b"1 2 3 4"),
        ("work/d/total.txt", b"Total: 2"),
        ("work/e/all.zip", b"PK\x03\x04"),
        ("work/f/.DS_Store", b""),
        ("work/g/first.txt", b"2 4 1 3"),
        ("work/g/second.txt", RIGHT),
        ("work/h/log.txt", b"place 0 0\nplace 1 1\nplace 2 2\nplace 3 3"),
        ("work/h/total.txt", b"Total: 2"),
        ("work/index.html", b""),
    ]);
    let (status, out) = check(folder.path(), "work --per-folder -n 4");
    let expected = [
        ("a: Correct: 2 of 2", "four.txt]"),
        ("b: Unreadable", "there is no output in notes.txt and queens.py"),
        ("c: Unreadable", "the outputs disagree: one.txt is Correct and two.txt is Wrong"),
        ("d: Correct", "[total.txt]"),
        ("e: Unreadable", "all.zip; unzip it first"),
        ("f: Unreadable", "the folder is empty"),
        ("g: Correct", "[second.txt]"),
        ("h: Wrong: step 2", "[log.txt]"),
    ];
    assert_eq!((status, out.lines().count()), (2, expected.len()), "{out}");
    for (line, (start, end)) in out.lines().zip(expected) {
        assert!(line.starts_with(start) && line.ends_with(end), "{line}");
    }

    let (_, sheet) = check(folder.path(), "work --per-folder -n 4 --csv");
    let lines: Vec<&str> = sheet.lines().collect();
    assert!(lines.len() == 9 && lines[0].ends_with("causes that fit,judged file,feedback"), "{sheet}");
    assert!(lines[8].contains(",log.txt,\"Wrong: Step 2"), "{sheet}");
    assert_eq!(check(folder.path(), "work -n 4").1.lines().count(), 16);
    for path in ["work/c", "work/index.html", "gone"] {
        assert_eq!(check(folder.path(), &format!("{path} --per-folder")), (2, String::new()));
    }
    assert!(check(folder.path(), "work/e/all.zip").1.contains("unzip it first"));
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_followed_unless_it_leads_back() {
    let folder = class(&[("work/a/out.txt", RIGHT), ("late/out.txt", RIGHT)]);
    for (target, link) in [("../late", "work/b"), ("..", "work/a/up"), ("../work", "late/back")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let names = |args| {
        check(folder.path(), args).1.lines().map(|line| line.split(':').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(names("work"), ["work/a/out.txt", "work/b/out.txt"]);
    assert_eq!(names("work --per-folder"), ["a", "b"]);
}
