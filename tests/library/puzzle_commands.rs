//! `explain`, `puzzle --count`, and `solve` with several boards, through the real program.

use std::collections::HashSet;
use std::fs;

use crate::cli::{finish, run, start};
use crate::referee::{Kind, Referee};

fn grids(text: &str) -> Vec<&str> {
    text.trim().split("\n\n").collect()
}

#[test]
fn explain_prints_lines_that_the_referee_accepts() {
    for (code, kind) in [("Q10E-1", Kind::Place), ("Q10M-1", Kind::Cross), ("Q10H-1", Kind::Chain)] {
        let grid = run(&format!("puzzle --code {code}"), "").out;
        let explained = run("explain -", &grid);
        let mut referee = Referee::of_grid(&grid);
        assert_eq!((explained.status, referee.follow_all(&explained.out)), (0, Some(kind)));
        assert!(referee.is_finished());
    }
}

#[test]
fn explain_says_why_it_stops() {
    for (board, status, reason) in [
        ("Q...\n....\n....\n....", 1, "has no square left"),
        ("QQ..\n....\n....\n....", 1, "attack each other"),
        ("....\n....\n....\n....", 3, "only a guess"),
        (".Q..\n...Q\nQ...\n..Q.", 0, ""),
        ("Board(size: 65, queens: [])", 2, "64×64"),
        ("2 4 1 3\n3 1 4 2", 2, "holds 2 boards"),
    ] {
        let explained = run("explain -", board);
        assert!(explained.status == status && explained.err.contains(reason), "{board}: {}", explained.err);
    }
}

#[test]
fn a_code_stands_for_the_size_the_level_and_the_seed() {
    assert_eq!(run("puzzle --code q7h-12", "").out, run("puzzle -n 7 --level hard --seed 12", "").out);
    assert_eq!(run("puzzle --code Q7H-12 --seed 1", "").status, 2);
    assert!(run("puzzle --code 12", "").err.contains("such as Q12H-4711"));
}

#[test]
fn a_daily_is_named_by_its_date_and_its_level() {
    for (level, code) in [("easy", "Q10E-20270108"), ("medium", "Q11M-20270108"), ("hard", "Q9H-20270108000")] {
        let daily = run(&format!("puzzle --daily 2027-01-08 --level {level}"), "");
        assert_eq!((daily.status, daily.out), (0, run(&format!("puzzle --code {code}"), "").out));
    }
    for (arguments, cause) in [
        ("2027-02-30", "such as 2027-01-08"),
        ("today", "such as 2027-01-08"),
        ("27-01-08", "the years 2000 to 9999"),
        ("2027-01-08 -n 9", "cannot be used with"),
    ] {
        let refused = run(&format!("puzzle --daily {arguments}"), "");
        assert!(refused.status == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn answers_need_a_pdf_and_a_pdf_has_the_limit_of_a_sheet() {
    for (arguments, cause) in [
        ("puzzle --count 2 --answers -f svg", "--answers needs the pages of a PDF"),
        ("puzzle --count 1001 -f pdf", "at most 1,000"),
        ("list -n 11 -f pdf", "at most 1,000"),
        ("list -n 4 -f pdf --paper a3", "a4, letter"),
    ] {
        let refused = run(arguments, "");
        assert!(refused.status == 2 && refused.out.is_empty() && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn count_makes_different_puzzles_or_says_that_there_are_too_few() {
    let made = run("puzzle -n 4 --seed 0 --count 8", "");
    assert_eq!(grids(&made.out).into_iter().collect::<HashSet<_>>().len(), 8);
    let last_code = made.err.split_whitespace().last().unwrap();
    assert_eq!(run(&format!("puzzle --code {last_code}"), "").out.trim(), grids(&made.out)[7]);

    let refused = run("puzzle -n 4 --count 9", "");
    assert!(refused.status == 2 && refused.out.is_empty() && refused.err.contains("too few easy puzzles: only 8"));
    assert!(run("puzzle -n 32 --level hard --count 1001 -f svg", "").err.contains("at most 1,000"));
    assert_eq!(run("puzzle --count 0", "").status, 2);
}

#[test]
fn sheets_are_for_print_and_the_key_has_the_codes() {
    let svg = |command: &str, input: &str| run(&format!("{command} -f svg"), input).out;
    let command = "puzzle --seed 5 --count 3";
    assert_eq!(svg(command, ""), svg(&format!("{command} --theme print"), ""));
    assert_ne!(svg(command, ""), svg(&format!("{command} --theme light"), ""));

    let puzzles = run(&format!("{command} -f ron"), "").out;
    assert_eq!(svg("solve -", &puzzles), svg("solve - --theme print", &puzzles));
    let key = run("solve - -f ron", &puzzles).out;
    let captions: Vec<&str> =
        key.lines().filter_map(|line| line.trim().strip_prefix("// Puzzle 8×8, easy, ")).collect();
    assert_eq!(captions, ["seed 5", "seed 6", "seed 7"]);
}

#[test]
fn solve_answers_each_board_in_order_and_names_those_without_an_answer() {
    let puzzles = run("puzzle --seed 1 --count 4", "").out;
    let one_by_one: String = grids(&puzzles).into_iter().map(|grid| run("solve - -f list", grid).out).collect();
    assert_eq!(run("solve - -f list", &puzzles).out, one_by_one);

    let mixed = run("solve - -f list", "2 . . .\n1 . . .\n3 . . .");
    assert_eq!((mixed.status, &*mixed.out), (1, "2 4 1 3\n3 1 4 2\n"));
    assert!(mixed.err.contains("board 2: no solution"));

    let folder = tempfile::tempdir().unwrap();
    let boards = folder.path().join("dead.txt");
    fs::write(&boards, "1 . . .\n4 . . .").unwrap();
    let old = folder.path().join("key.txt");
    fs::write(&old, "old").unwrap();
    assert_eq!(finish(start(["solve", boards.to_str().unwrap(), "-o", old.to_str().unwrap()])).status, 1);
    assert_eq!(fs::read_to_string(&old).unwrap(), "old");
}
