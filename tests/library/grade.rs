//! The verdict on whole outputs: boards, totals, sizes and crashes.

use queens::board::{Board, Notation};
use queens::format::{self, Form};
use queens::grade::Goal::{All, Last, One};
use queens::grade::Verdict::{Correct, Incomplete, Unreadable, Wrong};
use queens::grade::{Assignment, Goal, Grade, Problem, Remark, Role, Verdict};
use queens::report;
use queens::task::Task;
use queens::trace::{Step, Trace};

use crate::{empty, solutions};

const FOUR: &str = "2 4 1 3\n3 1 4 2\n";
const GRID: &str = ".Q..\n...Q\nQ...\n..Q.\n";

pub fn grade(text: &str, size: Option<u32>, goal: Goal) -> Grade {
    Grade::of(text.as_bytes(), &Assignment::new(size, goal), &Task::new()).unwrap()
}

/// Each case is an output, its assignment, the verdict, and something that the report says.
pub fn assert_grades(cases: &[(&str, Option<u32>, Goal, Verdict, &str)]) {
    let mut failures = Vec::new();
    for &(text, size, goal, verdict, says) in cases {
        let grade = grade(text, size, goal);
        if grade.verdict != verdict || !grade.to_string().contains(says) {
            failures.push(format!("{text:?} for {size:?} {goal:?} should be {verdict} with {says:?}, and is {grade}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn lists(size: u32) -> String {
    solutions(&empty(size)).iter().map(|solution| format!("{solution}\n")).collect()
}

#[test]
fn any_two_queens_on_a_line_are_an_attacking_pair() {
    let million = Board::with_queens(1_000_000, (0..1_000_000).map(|row| (row, row))).unwrap();
    assert_eq!(million.attacking_pairs(), 499_999_500_000);
    let words = report::Verdict::unnumbered(&million).explain(Notation::ZeroBased, million.size());
    assert!(words.starts_with("499,999,500,000 attacking pairs") && words.ends_with("499,999,499,988 more"), "{words}");

    let mut random = fastrand::Rng::with_seed(1);
    for size in [3, 8, 20, 5000] {
        let mut board = empty(size);
        for _ in 0..12 {
            board.place((random.u32(..size.min(9)), random.u32(..size.min(9))).into());
        }
        let queens = board.queens();
        let pairs: usize =
            queens.iter().map(|queen| queens.iter().filter(|other| queen.attacks(**other)).count()).sum();
        assert_eq!(board.attacking_pairs(), pairs as u64 / 2);
        let words = report::Verdict::unnumbered(&board).explain(Notation::Chess, size);
        assert!(words.starts_with(&format!("{} attacking pairs", pairs / 2)), "{words}");
    }
}

#[test]
fn findings_count_as_the_output_does() {
    assert_grades(&[
        ("[0,4,7,5,2,6,1,1]", None, One, Wrong, "(6, 1) attacks (7, 1) (column)"),
        ("1 5 8 6 3 7 2 2", None, One, Wrong, "(7, 2) attacks (8, 2) (column)"),
        ("a4 b2 c4 d1", Some(4), One, Wrong, "a4 attacks c4 (row)"),
        ("  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 Q . . .", None, One, Wrong, "(3, 1) attacks (4, 1)"),
        ("2 4 1 1\n.Q..\n...Q\nQ...\nQ...", None, One, Wrong, "(3, 1) attacks (4, 1)"),
        ("[1, 3, 0, 2]", None, All, Incomplete, "2 0 3 1 (columns from 0)"),
        ("2 4 1 3", None, All, Incomplete, "3 1 4 2 (columns from 1)"),
    ]);
}

#[test]
fn missing_and_repeated_solutions_count_only_when_all_are_asked_for() {
    let repeated = format!("{FOUR}2 4 1 3");
    assert_grades(&[
        (FOUR, None, All, Correct, "2 of 2"),
        ("2 4 1 3", None, One, Correct, "solution 1 of 2"),
        (&repeated, None, One, Correct, "1 repeated"),
        (&repeated, None, All, Wrong, "board 3, line 3: repeats board 1"),
        ("2 4 1 3\n2 4 x 3\n3 1 4 2", None, One, Wrong, "malformed at line 2"),
        ("2 4 9 3\n2 4 x 3", None, One, Unreadable, "line 1"),
        ("AABB\nACCB\nDCCB\nDDDB", None, One, Unreadable, "another puzzle"),
    ]);
}

#[test]
fn each_size_is_judged_by_itself() {
    let sections = format!(
        "N = 2\nNo solution\nN = 3\nNo solution\nN = 4\n{FOUR}Total: 2\nN = 5\n{}Total: 10\nN = 6\n{}Total: 4\n",
        lists(5),
        lists(6)
    );
    let totals_first = format!("Found 2 solutions\n{FOUR}Found 10 solutions\n{}", lists(5));
    assert_grades(&[
        (&sections, None, All, Correct, "5×5: 10 of 10"),
        (&sections, Some(6), All, Correct, "3 sizes"),
        (&sections, Some(8), All, Wrong, "8×8 was asked for"),
        (&sections.replace("Total: 10", "Total: 12"), None, All, Wrong, "5×5 has 10"),
        (&sections.replace("N = 3", "N = 7"), None, All, Wrong, "the total for 7×7 is 40"),
        (&sections.replace("1 3 5 2 4\n", ""), None, All, Incomplete, "5×5: 9 of 10"),
        (&sections.replace("3 1 4 2", "3 1 4 4"), None, One, Wrong, "(3, 4) attacks (4, 4)"),
        (&totals_first, None, All, Correct, "2 sizes"),
        (&lists(6), Some(8), All, Wrong, "is for 6×6, and 8×8 was asked for"),
        (&format!("{}Total: 92", lists(6)), Some(8), One, Wrong, "is for 6×6"),
        (GRID, Some(8), One, Wrong, "is for 4×4"),
        ("1 3 5 2 4\n2 4 1 3\n1 4 2 5 3", Some(5), One, Wrong, "board 2, line 2: a solution of another size"),
    ]);
    assert!(!grade(&lists(6), Some(8), All).to_string().contains("4 of 4"));
}

#[test]
fn an_empty_board_before_the_solutions_is_no_fault() {
    let blank = "....\n".repeat(4);
    assert_grades(&[
        (&format!("Initial board:\n{blank}\nSolution:\n{GRID}"), None, One, Correct, "solution 1 of 2"),
        ("Initial: [-1, -1, -1, -1]\n[1, 3, 0, 2]\n[2, 0, 3, 1]", None, All, Correct, "2 of 2"),
        ("Initial board: [0, 0, 0, 0]\n[1, 3, 0, 2]", None, One, Correct, "solution 1 of 2"),
        ("0 0 0\n0 0 0\n0 0 0\nNo solution exists", Some(3), One, Correct, "right for 3×3"),
        (&format!("{blank}\n{blank}"), None, One, Wrong, "Every board is empty"),
        (&format!("{GRID}\n{blank}\n{GRID}"), None, One, Wrong, "unfinished"),
        (&blank, None, One, Wrong, "unfinished"),
    ]);
}

#[test]
fn saying_that_there_is_none_is_right_only_where_there_is_none() {
    for text in [
        "None",
        "False",
        "0",
        "-1",
        "[]",
        "null",
        "false.",
        "Result: None",
        "Enter N: \nSolution doesn't exist!",
        "Not possible",
        "s UNSATISFIABLE",
        "Keine Lösung gefunden",
        "No hay solución",
        "Il n'y a pas de solution.",
        "Não existe solução",
        "Решений нет",
        "无解",
        "解はありません",
        "해가 없습니다",
        "Çözüm yok",
        "Found 0 solutions in 12 ms",
    ] {
        assert_grades(&[
            (text, Some(2), One, Correct, "right for 2×2"),
            (text, Some(3), All, Correct, "right for 3×3"),
            (text, Some(8), One, Wrong, "0 of 92"),
            (text, None, One, Unreadable, "-n"),
        ]);
    }
    for text in
        ["", " \n", "Hello, world", "Enter the size of the board:", "Not implemented", "True", "No input file found"]
    {
        assert_grades(&[(text, Some(3), One, Unreadable, "")]);
    }
}

#[test]
fn a_crash_is_never_right() {
    for (crash, says) in [
        (
            "Traceback (most recent call last):\n  File \"q.py\", line 12, in <module>\n    board[row][col] = 1\n    \
             ~~~~~^^^^^\n  [Previous line repeated 996 more times]\nIndexError: list index out of range\n",
            "IndexError: list index out of range",
        ),
        (
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Queens.solve(Queens.java:14)\n",
            "StackOverflowError",
        ),
        ("Segmentation fault (core dumped)\n", "Segmentation fault"),
        (
            "thread 'main' panicked at src/main.rs:4:5:\nindex out of bounds: the len is 4 but the index is 4\n",
            "main.rs:4:5: index out of bounds",
        ),
        ("Error in solve(4) : subscript out of bounds\nExecution halted\n", "subscript"),
        ("python3: can't open file 'q.py': [Errno 2] No such file or directory\n", "No such file"),
    ] {
        assert_grades(&[
            (crash, Some(3), One, Wrong, says),
            (crash, None, One, Wrong, "crashed"),
            (&format!("{FOUR}{crash}"), None, All, Wrong, "2 of 2 solutions, none wrong"),
            (&format!("{crash}{GRID}"), None, One, Wrong, says),
        ]);
    }
}

#[test]
fn a_printed_total_is_checked() {
    for total in [
        "Total: 3",
        "3",
        "Found 3 solutions in 0.002 s",
        "Number of solutions = 3",
        "There are 3 possible solutions for 4 queens.",
        "Total solutions for N = 4: 3",
        "Solutions for 4x4 board: 3",
        "count: 3, nodes: 17",
        "3 number of solutions were found",
        "Answer: 3",
        "numSolutions = 3",
        "Program finished with 3 solutions",
        "Search complete. 3 solutions were found after 15 recursive calls.",
        "Found 3 solutions using backtracking",
        "Es gibt 3 verschiedene Lösungen",
        "4 reines : 3 solution(s) en 0 ms",
        "皇后放置方案共有 3 种",
    ] {
        assert_grades(&[
            (&format!("{FOUR}{total}"), None, One, Wrong, "the total on line 3 is 3, but 4×4 has 2"),
            (&format!("{FOUR}{}", total.replace('3', "2")), None, All, Correct, "2 of 2"),
        ]);
    }
    let three_and_total = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4";
    assert_grades(&[
        (three_and_total, None, One, Correct, "but the output has 3 boards"),
        (three_and_total, None, All, Incomplete, "3 of 4"),
        (r#"{"count": 3, "solutions": [[1,3,0,2],[2,0,3,1]]}"#, None, One, Wrong, "4×4 has 2"),
        ("Answer: 1\n2 4 1 3\nAnswer: 2\n3 1 4 2\nAnswer: 3\n2 4 1 3", None, One, Correct, "2 of 2"),
        ("1 solution\n2 4 1 3\n2 solution\n3 1 4 2", None, All, Correct, "2 of 2"),
        ("2 4 1 3\nFound 1 solution", None, One, Correct, "solution 1 of 2"),
        ("1 3 5 2 4\n2 5 3 1 4\n2 solutions", None, One, Correct, "one from each family"),
    ]);
}

#[test]
fn other_numbers_are_not_taken_for_the_total() {
    for line in [
        "Total time: 32 ms",
        "Total nodes: 17",
        "Total number of backtracks: 15",
        "Total queens: 4",
        "Time to find all solutions: 15",
        "Found all solutions in 15 ms",
        "All 4 queens placed",
        "Solutions of the 4-queens problem",
        "Showing the first 10 solutions",
        "Solutions with a queen in the corner: 0",
        "Checked 256 possible arrangements",
        "1 unique solution",
        "Process finished with exit code 0",
        "No more solutions",
        "None",
        "4",
    ] {
        assert_grades(&[
            (&format!("{FOUR}{line}"), None, All, Correct, ""),
            (&format!("{line}\n{FOUR}"), None, All, Correct, ""),
        ]);
    }
    let running: String =
        (1..).zip(lists(6).lines()).map(|(count, list)| format!("{list}\nSolutions found: {count}\n")).collect();
    assert_grades(&[(&running, None, All, Correct, "4 of 4")]);
}

#[test]
fn totals_alone_are_judged() {
    let table = "1 1\n2 0\n3 0\n4 2\n5 10\n6 4\n7 40\n8 92\n";
    assert_grades(&[
        ("92", Some(8), One, Correct, "no board is printed"),
        ("92", Some(8), All, Incomplete, "no board is printed"),
        ("724", Some(3), One, Wrong, "3×3 has 0"),
        ("True", None, One, Unreadable, "no board"),
        ("True", Some(1), One, Unreadable, "no board"),
        ("0x0 board: 5 solutions", None, One, Unreadable, "-n"),
        ("Hello", Some(1), One, Unreadable, "no board"),
        ("15863722", None, One, Wrong, "attacking pairs"),
        ("91", Some(8), One, Wrong, "8×8 has 92"),
        ("92", None, One, Unreadable, "-n"),
        ("1", Some(8), One, Wrong, "first solution"),
        ("8\n92", Some(8), One, Correct, ""),
        ("Answer: 724", Some(10), One, Correct, ""),
        ("14200", Some(12), One, Correct, ""),
        ("Total: 14,200", Some(12), One, Correct, ""),
        ("Solutions: 14772512\nTime: 8.1 s", Some(16), One, Correct, ""),
        ("8 queens have 92 solutions", None, One, Correct, ""),
        ("6 queens have 4 solutions", Some(8), One, Wrong, "8×8 was asked for"),
        ("15863724", Some(8), One, Correct, "solution 1 of 92"),
        (table, None, One, Correct, "8 sizes"),
        (&table.replace("7 40", "7 41"), None, One, Wrong, "the total on line 7 is 41, but 7×7 has 40"),
        ("n,solutions,ms\n4,2,0\n5,10,1\n6,4,1\n7,40,3\n8,92,9\n9,352,40", None, One, Correct, "6 sizes"),
        ("| N | Count |\n|---|---|\n| 4 | 2 |\n| 5 | 10 |\n| 6 | 5 |", None, One, Wrong, "6×6 has 4"),
        ("N=4: 2 solutions\nN=5: 10 solutions", None, One, Correct, "2 sizes"),
        ("1: 1\n2: 0\n3: 0\n4: 2", None, One, Correct, "4 sizes"),
        ("{4: 2, 5: 10, 6: 4}", None, One, Correct, "3 sizes"),
        ("[1, 0, 0, 2, 10, 4, 40, 92]", None, One, Correct, "8 sizes"),
        ("4 1\n5 2\n6 1\n7 6\n8 12", None, One, Correct, "distinct"),
        ("1 1\n2 2\n3 6\n4 24\n5 120", None, One, Wrong, "2×2 has 0"),
    ]);
}

#[test]
fn a_local_search_is_judged_by_its_last_board() {
    let climb = "Initial state: [0, 1, 2, 3]\nStep 1: [1, 1, 2, 3]\nStep 2: [1, 3, 2, 2]\nFinal: [1, 3, 0, 2]\n";
    let stuck = climb.replace("[1, 3, 0, 2]", "[1, 3, 1, 2]");
    assert_grades(&[
        (climb, None, Last, Correct, "the last board: solution 1 of 2"),
        (climb, None, One, Unreadable, "--last"),
        (climb, Some(8), Last, Wrong, "8×8 was asked for"),
        (&stuck, None, Last, Wrong, "attacking pair"),
        (&stuck, None, One, Wrong, "--last"),
        ("Start: 1 2 3 4\nMove (2, 2) to (2, 4)\nMove (1, 1) to (1, 2)\nEnd: 2 4 1 3", None, Last, Correct, ""),
    ]);
    assert!(grade("1 2 3 4\n2 4 1 3", None, One).causes.is_empty());
    assert!(!grade(FOUR, None, One).remarks.contains(&Remark::LooksLikeSteps));
}

#[test]
fn faults_past_a_thousand_are_counted_and_each_listed_one_has_its_board() {
    let grade = grade(&"1 2 3 4\n1 1 2 3\n".repeat(600), None, One);
    assert_eq!((grade.findings.len(), grade.unlisted_findings, grade.sections[0].wrong), (1000, 200, 1200));
    let finding = &grade.findings[999];
    assert!(matches!(&finding.problem, Problem::Board(board) if board.index == 999) && finding.line == 1000);
    assert_eq!(finding.board, Board::with_queens(4, [(0, 0), (1, 0), (2, 1), (3, 2)]).ok());
}

#[test]
fn grading_can_be_cancelled() {
    let task = Task::new();
    task.cancel();
    assert!(Grade::of(FOUR.repeat(2000).as_bytes(), &Assignment::default(), &task).is_err());
}

#[test]
fn the_answer_is_what_looks_most_like_an_attempt_whether_or_not_it_is_right() {
    let wrong_grid = "_ X _ _\n_ _ _ X\nX _ _ _\nX _ _ _\n";
    assert_grades(&[
        (&format!("Sizes: 4 5 6 8\n{FOUR}Used: 1 1 1 1"), Some(4), All, Correct, "2 of 2"),
        (&format!("Columns: 1 2 3 4\n{FOUR}"), None, All, Correct, "2 of 2"),
        ("[1, 3, 0, 2]\n[2, 0, 3, 1]\nThe first again: 2 4 1 3", None, All, Correct, "2 of 2"),
        (&format!("{FOUR}Scores: [3, 1, 2, 2]"), None, All, Unreadable, "Line 3"),
        (&format!("{FOUR}1 1 1 1"), None, One, Wrong, "attacking pairs"),
        (wrong_grid, None, One, Wrong, "attacking pair"),
        (&wrong_grid.replace('X', "*"), None, One, Wrong, "attacking pair"),
        (&format!("2 4 1 3\n{wrong_grid}"), None, One, Unreadable, "--only"),
        (&format!("2 4 1 3\n{}", wrong_grid.replace('X', "*")), None, One, Unreadable, "--only"),
        (&format!("[1, 1, 2, 4]\n[2, 4, 1, 1]\n{GRID}"), None, Last, Correct, "solution 1 of 2"),
        (&format!("{GRID}Best: [2, 4, 1, 1]"), None, Last, Wrong, "attacking pair"),
        (&format!("{}Total: 2", "....\n".repeat(4)), Some(4), One, Wrong, "0 of 4 queens"),
        ("1\n5\n41", None, One, Unreadable, ""),
    ]);
}

#[test]
fn no_board_beside_the_answer_goes_unread() {
    assert_grades(&[
        ("1Q2/3Q/Q3/2Q1 QQQQ/4/4/4", None, One, Wrong, "board 2"),
        ("1Q2/3Q/Q3/2Q1, 2Q1/Q3/3Q/1Q2", None, All, Correct, "2 of 2"),
        ("{0: 1, 1: 3, 2: 0, 3: 2}\n[1, 3, 0, 2]", Some(4), One, Correct, "solution 1 of 2"),
        ("{0=1, 1=3, 2=0, 3=2}\n[1, 3, 0, 2]\n[2, 0, 3, 1]", Some(4), All, Correct, "2 of 2"),
        ("{0: 1, 1: 3, 2: 2, 3: 0}\n[1, 3, 0, 2]", Some(4), One, Unreadable, "disagrees"),
        ("2 4 1 3 3 1 4 2", None, All, Correct, "2 of 2"),
        ("2 4 1 3 3 1 4 4", None, One, Wrong, "board 2"),
        (
            "2 4 1 3\nQ . . . is first\nthen . Q . . and\nthen . . Q . too\nthen . . . Q ends",
            None,
            One,
            Unreadable,
            "Line 2",
        ),
        (&format!("{GRID}\nQ....\n..Q..\n....Q\n.Q...\n...Q."), None, One, Correct, "2 boards of 2 sizes"),
        ("2 4 1 3 and also 1 1 2 3", None, One, Unreadable, ""),
        ("2 -> 4 -> 1 -> 3\n3 -> 1 -> 4 -> 2", None, All, Correct, "2 of 2"),
        ("1 -> 1 -> 1 -> 1\nTotal solutions: 2", Some(4), One, Wrong, "attacking pairs"),
        ("2 4 6 1 3 5\n3 6\n4 1 5 2 6 3", None, One, Wrong, "expected 6 numbers"),
        ("[1, 3, 0, 2]\n[2]\n[2, 0, 3, 1]", None, All, Wrong, "expected 4 numbers"),
        (&format!("Start: -1 -1 -1 -1\n{FOUR}"), None, All, Correct, "2 of 2"),
    ]);
}

#[test]
fn a_claim_is_a_whole_phrase_and_a_doubtful_one_never_fails_an_output() {
    let odd = format!("{FOUR}Mirrored solutions: 3");
    assert_grades(&[
        (&format!("Solving 4-Queens without recursion\n{FOUR}"), Some(4), All, Correct, "2 of 2"),
        (&format!("4 queens, no two attack: not a single wrong solution\n{FOUR}"), None, All, Correct, "2 of 2"),
        (&format!("{FOUR}Total solutions: 2, non-unique solutions: 3"), None, All, Correct, "2 of 2"),
        (&odd, None, All, Unreadable, "--only list"),
        (&odd.replace("3 1 4 2", "3 1 4 4"), None, All, Wrong, "attack"),
        ("Noch nicht implementiert", Some(3), One, Unreadable, ""),
        ("Debug: false", Some(3), One, Unreadable, ""),
        ("# HW3\n\nIt solves the 8 queens problem.", Some(8), One, Unreadable, ""),
        (&format!("{FOUR}5 valid boards"), None, All, Wrong, "4×4 has 2"),
        ("Counter: 92", Some(8), One, Correct, ""),
        ("Counter: 91", Some(8), One, Unreadable, "line 1"),
        ("Answer: 91", Some(8), One, Wrong, "8×8 has 92"),
    ]);
    let mut assignment = Assignment::new(None, All);
    assignment.reading.only = Some(Form::List);
    assert_eq!(Grade::of(odd.as_bytes(), &assignment, &Task::new()).unwrap().verdict, Correct);
}

#[test]
fn a_crash_is_told_with_its_place_in_the_program_and_only_a_real_one_counts() {
    let python = "Traceback (most recent call last):\n  File \"/home/q.py\", line 30, in <module>\n    go(0)\n  \
                  File \"/home/q.py\", line 12, in go\n    n = input()\n";
    let java = "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\
                \tat java.base/java.lang.Math.floorDiv(Math.java:1)\n\tat Queens.solve(Queens.java:14)\n";
    assert_grades(&[
        (&format!("{FOUR}{python}KeyError: 4"), None, All, Wrong, "crashed: KeyError: 4 (q.py, line 12)"),
        (&format!("{FOUR}{java}"), None, All, Wrong, "by zero (Queens.java, line 14)"),
        (&format!("{FOUR}Again? {python}EOFError: EOF when reading a line"), None, All, Correct, "Skipped"),
        (&format!("{python}EOFError: EOF when reading a line"), None, All, Wrong, "EOFError"),
        (&format!("{FOUR}sh: pause: command not found"), None, All, Correct, "line 3"),
        ("bash: pyhton: command not found", None, All, Wrong, "pyhton"),
        (&format!("{FOUR}Tests passed, no AssertionError"), None, All, Correct, ""),
        (&format!("Iterative, to avoid a stack overflow\n{FOUR}"), None, All, Correct, ""),
    ]);
}

#[test]
fn source_code_is_no_output() {
    for code in [
        "def go(queens):\n    if len(queens) == 4:\n        return print(queens)\ngo([1, 3, 0, 2])",
        "#include <stdio.h>\nint q[4] = {1, 3, 0, 2};\nint main() {\n  printf(\"No solution\");\n}",
        "def solve(n):\n    # such as [1, 3, 0, 2]\n    pass",
        "board([2, 4, 1, 3]).\nmain(B):- board(B), write(B).",
        "const board = [1, 3, 0, 2];\nfor (let row = 0; row < 4; row++) console.log(board[row]);",
    ] {
        assert_grades(&[(code, None, One, Unreadable, "This looks like a program. Run it, and check what it prints.")]);
    }
    assert_grades(&[(&format!(">>> import queens\n>>> print(queens.all(4))\n{FOUR}"), None, All, Correct, "")]);
}

#[test]
fn what_is_skipped_is_told_and_a_total_does_not_pass_beside_unread_boards() {
    assert_grades(&[
        (&format!("Queens\nby me\n{FOUR}Total: 2\nBye"), None, All, Correct, "other text: lines 1, 2 and 6."),
        ("Date 2024 11 25 12\nTotal: 2", Some(4), One, Correct, "other text: line 1."),
        ("2>4>1>1\nTotal: 2", Some(4), One, Unreadable, "line 1 looks like a board"),
    ]);
}

#[test]
fn a_board_that_any_text_would_make_is_no_answer() {
    let cells = GRID
        .lines()
        .map(|row| format!("{:?}\n", Vec::from_iter(row.chars().map(|sign| if sign == 'Q' { "[X]" } else { "[ ]" }))));
    assert_grades(&[
        ("Total: 92\nTime (0, 3)", Some(8), One, Correct, "no board is printed"),
        ("h1\nTotal: 92", Some(8), One, Correct, "no board is printed"),
        (&format!("Go ahead\n...Q\nQ...\n..Q.\n\n{GRID}"), Some(4), One, Unreadable, "line 4"),
        ("Your choice\nQ\nBye", Some(8), One, Unreadable, ""),
        ("Solution\nQ", Some(1), One, Correct, "solution 1 of 1"),
        (&cells.collect::<String>(), Some(4), One, Correct, "solution 1 of 2"),
    ]);
}

#[test]
fn pictures_of_a_search_are_no_faults() {
    let mut trace = Trace::new(5).unwrap();
    let mut pictures = String::new();
    let mut partial_lists = String::new();
    while let Some(step) = trace.next() {
        if !matches!(step, Step::Reject(_)) {
            let board =
                Board::with_queens(5, (0..).zip(trace.queens().iter().map(|&column| u32::from(column)))).unwrap();
            pictures += &(format::to_text(&board, Form::Grid).unwrap() + "\n");
            partial_lists += &format!("{:?}\n", trace.queens());
        }
    }
    assert_grades(&[
        (&pictures, Some(5), All, Correct, "10 of 10"),
        (
            &pictures.replacen("..Q..\n....Q\n.Q...\n...Q.", "..Q..\n....Q\n.Q...\n.Q...", 1),
            Some(5),
            One,
            Wrong,
            "attack",
        ),
        (&pictures[..4 * "Q....\n".len() * 5 + 4], Some(5), One, Incomplete, "steps of the search"),
        (&partial_lists, Some(5), All, Unreadable, "--last"),
    ]);
}

#[test]
fn the_headline_is_one_plain_sentence() {
    for (text, goal, headline) in [
        ("2 4 1 3", One, "solution 1 of 2"),
        ("2 4 1 1", One, "the board has 1 attacking pair, starting with the queens on (3, 1) and (4, 1)"),
        ("2 4 1 3\n3 1 4 2\n1 2 3 4\n2 1 3 4", All, "2 of the 4 boards are wrong, the first on line 3"),
        ("2 4 1 3\n3 1 4 2\n2 4 1 3", All, "1 of the 3 boards repeats an earlier one"),
        ("[[1, 1, 2, 4], [2, 4, 1, 3], [3, 1", One, "1 of the 2 boards is wrong, on line 1"),
        ("1 3 5 2 4\n1 4 2 5 3", One, "2 of 10 solutions, none wrong"),
    ] {
        assert_eq!(grade(text, None, goal).headline(), headline);
    }
    assert_grades(&[("No solution", Some(8), One, Wrong, "print `place ROW COL`")]);
}

#[test]
fn a_number_or_a_denial_without_a_label_counts_only_next_to_the_boards() {
    assert_grades(&[
        (&format!("{GRID}Conflicts:\n0"), Some(4), One, Correct, ""),
        (&format!("{GRID}1. Solve\n2. Exit\n3"), Some(4), One, Correct, ""),
        (&format!("{FOUR}Total:\n3"), Some(4), All, Wrong, "4×4 has 2"),
        ("4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d\n\n3", Some(4), One, Wrong, "4×4 has 2"),
        (&format!("2\n{FOUR}"), Some(4), All, Correct, ""),
        (&format!("3\n{FOUR}"), Some(4), All, Unreadable, "line 1"),
        (&format!("{FOUR}Solution does not exist"), Some(4), All, Unreadable, "line 3"),
        ("(3, [[1, 3, 0, 2], [2, 0, 3, 1]])", Some(4), All, Unreadable, "line 1"),
        ("(2, [[1, 3, 0, 2], [2, 0, 3, 1]])", Some(4), All, Correct, ""),
        ("Enter N: 92", Some(8), One, Correct, ""),
    ]);
}

#[test]
fn numbers_that_are_no_answer_do_not_fail_one() {
    assert_grades(&[
        ("ID: 20231547\nTotal solutions: 92", Some(8), One, Correct, "no board is printed"),
        ("Best: [2, 4, 1, 3]\nHistory: [4, 3, 3, 1]", Some(4), Last, Correct, "line 2"),
        ("Best: [2, 4, 1, 3]\nBest: [4, 3, 3, 1]", Some(4), Last, Wrong, "attacking pairs"),
        ("Calls by depth: 1 3 4 4\nQ....\n..Q..\n....Q\n.Q...\n...Q.", None, One, Correct, "line 1"),
        ("Board(size: 4, queens: [(0, 9)])", None, One, Unreadable, "off the 4×4 board"),
        ("letting n = 4\nletting init = [[0, 9]]", None, One, Unreadable, "off the 4×4 board"),
        (&format!("2024\n{GRID}"), Some(4), One, Correct, ""),
        (&format!("1 2 3 4\n-------\n{FOUR}"), Some(4), All, Correct, ""),
        ("Checking [0, 1, 3, 2]: invalid\nChecking [1, 3, 0, 2]: valid", Some(4), One, Unreadable, "--last"),
        ("b[0][1] = 1\nb[1][3] = 1\nb[2][0] = 1\nb[3][2] = 1", Some(4), One, Unreadable, ""),
        (&format!("{GRID}Afterwards:\n{}", "....\n".repeat(4)), Some(4), One, Correct, "not judged"),
    ]);
}

#[test]
fn each_line_has_the_role_that_it_was_given() {
    use Role::{Board, Crash, Skipped, Step, Total};
    for (text, roles) in [
        ("Queens\n2 4 1 3\n\n3 1 4 2\nTotal: 2\nBye", &[Skipped, Board, Board, Board, Total, Skipped][..]),
        ("Start\nplace 0 0\nplace 1 2\nremove 1 2", &[Skipped, Step, Step, Step]),
        (
            "2 4 1 3\nTraceback (most recent call last):\n  File \"q.py\", line 3\nKeyError: 4",
            &[Board, Crash, Crash, Crash],
        ),
        ("Counting\nTotal: 2", &[Skipped, Total]),
    ] {
        let grade = grade(text, Some(4), One);
        assert_eq!(Vec::from_iter((1..=roles.len()).filter_map(|line| grade.role(line))), roles, "{text}");
    }
    assert_eq!(grade("Hello", None, One).role(1), None);
}

#[test]
fn a_total_may_follow_a_prompt_on_its_line() {
    assert_grades(&[
        ("Enter N: Total: 92", Some(8), One, Correct, "92, which is right"),
        ("Please enter the size: Total solutions: 93", Some(8), One, Wrong, "8×8 has 92"),
        ("How many queens? Number of solutions: 92", Some(8), One, Correct, "92, which is right"),
    ]);
}

#[test]
fn a_log_in_our_words_is_one_even_if_it_never_turns_back() {
    assert_grades(&[
        ("place 0 0\nplace 1 1\nplace 2 2\nplace 3 3", Some(4), One, Wrong, "step 2"),
        ("place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3", Some(5), One, Correct, "solution 1"),
    ]);
}

#[test]
fn a_picture_in_numbers_is_not_taken_for_wrong_lists() {
    let picture = "[2, 1, 2, 2]\n[2, 2, 2, 1]\n[1, 2, 2, 2]\n[2, 2, 1, 2]\n";
    assert_grades(&[
        (picture, Some(4), One, Unreadable, "Line 1 may start a picture"),
        (&format!("Start\n{picture}{picture}"), Some(4), Last, Unreadable, "Line 2"),
        ("1 2 # 1\n2 . 1 #\n# 1 2 2\n1 # . 2\nFound:\n2 4 1 3", Some(4), One, Unreadable, "--only list"),
        ("0\n1\n0\n0\nx\n0\n0\n0\n1\nx\n1\n0\n0\n0\nx\n0\n0\n1\n0\nx", Some(4), One, Unreadable, "picture"),
        // A base case one row early, and a list that was never copied.
        ("0 3 1 0\n1 3 0 0\n2 0 3 0\n3 0 2 0", Some(4), All, Wrong, "4 boards"),
        (&"[3, 3, 2, 3]\n".repeat(4), Some(4), All, Wrong, "4 boards"),
    ]);
    let mut assignment = Assignment::new(Some(4), One);
    assignment.reading.only = Some(Form::List);
    assert_eq!(Grade::of(picture.as_bytes(), &assignment, &Task::new()).unwrap().verdict, Wrong);
}
