//! Answers in many styles, among many kinds of other text. A right one never fails, and a wrong one never passes.

use fastrand::Rng;
use queens::board::Board;
use queens::format::{self, Form};
use queens::grade::{Goal, Verdict};

use crate::grade::grade;
use crate::{empty, solutions};

/// What shells, editors and students put around an answer. `{n}` is the size.
const OTHER_TEXT: &[&str] = &[
    "Solving {n}-Queens without recursion",
    "=== The {n} queens problem ===",
    "******************\n*    N QUEENS    *\n******************",
    "########################",
    "- - - - - - - - - - - - - - -",
    "Homework 3, question 2 (b)",
    "Q1. Place {n} queens so that no two attack each other",
    "Student 20231234, group 2, lab 5",
    "Date: 12/03/2025 14:02:11",
    "v1.2.0",
    "Board size: {n} x {n}",
    "N = {n}",
    "Enter the number of queens: {n}",
    "Q = queen, . = empty",
    "1 marks a queen and 0 an empty square",
    "1. Solve\n2. Help\n3. Exit\nYour choice: 1",
    "Searching...",
    "Please wait . . .",
    "No errors were found.",
    "No more solutions.",
    "Done :)",
    "That took a while :(",
    "Time: 0.0031 s",
    "Elapsed 00:00:01.25",
    "3.14159265358979e-05",
    "Nodes visited: 2057, backtracks: 105",
    "Calls per row: [1, 12, 110, 756, 4080]",
    "Memory (KB): 1024 2048 4096 8192",
    "real\t0m0.004s\nuser\t0m0.002s\nsys\t0m0.001s",
    "C:\\Users\\lab\\hw3>python q.py",
    "C:\\hw>",
    "PS D:\\cs101> java Queens {n}",
    "lab@pc-12:~/hw3$ gcc -O2 -o q q.c && ./q {n}",
    "$ ./q {n}",
    "(base) ~/algo %",
    ">>>",
    "In [4]: run queens.py",
    "Python 3.11.4 (tags/v3.11.4:d2340ef, Jun  7 2023, 05:45:37) [MSC v.1934 64 bit (AMD64)] on win32",
    "========== RESTART: C:/hw/queens.py ==========",
    "[Running] python -u \"/hw/q.py\"",
    "[Done] exited with code=0 in 0.123 seconds",
    "Process finished with exit code 0",
    "Process returned 0 (0x0)   execution time : 0.031 s",
    "BUILD SUCCESSFUL (total time: 0 seconds)",
    "...Program finished with exit code 0",
    "Press any key to continue . . .",
    "sh: 1: pause: not found",
    "sh: cls: command not found",
    "q.c:12:9: warning: unused variable 'k' [-Wunused-variable]",
    "Ran 4 tests in 0.002s\n\nOK",
    "All checks passed, no IndexError",
    "\u{1b}[H\u{1b}[2J",
    "Fin du programme, pas de problème",
    "程序结束",
];

/// These end in no line break.
const PROMPTS: &[&str] = &["Enter n: ", "How many queens? ", "n=", "Type the size", "> "];

/// `{k}` is the number of the board.
const TITLES: &[&str] =
    &["", "", "Solution {k}:\n", "#{k}\n", "--- Board {k} ---\n", "Lösung Nr. {k}\n", "Found one!\n"];

const TOTALS: &[&str] =
    &["Total: {t}", "Found {t} solutions.", "Number of solutions = {t}", "There are {t} solutions for n = {n}"];

#[derive(Clone, Copy, Debug)]
enum Style {
    Grid { queen: &'static str, empty: &'static str, between: &'static str },
    Chequer(char),
    Framed,
    List { around: [&'static str; 2], between: &'static str, first: u32 },
    Places { each: &'static str, between: &'static str, first: u32 },
    Own(Form),
}

fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())]
}

impl Style {
    fn random(random: &mut Rng) -> Self {
        const SIGNS: &[(&str, &str)] = &[
            ("Q", "."),
            ("Q", "-"),
            ("Q", "_"),
            ("Q", "*"),
            ("Q", "x"),
            ("Q", "0"),
            ("q", "#"),
            ("1", "0"),
            ("X", "."),
            ("X", "O"),
            ("*", "-"),
            ("R", "_"),
            ("@", "+"),
            ("♛", "·"),
            ("#", "."),
        ];
        let first = random.u32(..2);
        match random.u32(..12) {
            0..5 => {
                let (queen, empty) = pick(random, SIGNS);
                Self::Grid { queen, empty, between: pick(random, &["", " ", "  ", "\t", ", ", " | "]) }
            }
            5 => Self::Chequer(pick(random, &['.', '#', '-', ':', 'x'])),
            6 => Self::Framed,
            7..10 => {
                let around = pick(random, &[["", ""], ["[", "]"], ["(", ")"], ["{ ", " }"], ["Queens: ", ""]]);
                Self::List { around, between: pick(random, &[" ", ", ", ",", "\t"]), first }
            }
            10 => {
                let each = pick(random, &["({r}, {c})", "[{r},{c}]", "Queen at row {r}, column {c}"]);
                Self::Places { each, between: if each.starts_with('Q') { "\n" } else { " " }, first }
            }
            _ => Self::Own(pick(random, &[Form::Squares, Form::Fen, Form::Json])),
        }
    }

    /// The board with these columns, and the line breaks after it.
    fn print(self, columns: &[u32]) -> String {
        let size = columns.len() as u32;
        let rows = |cell: &dyn Fn(u32, u32) -> String, between: &str| -> Vec<String> {
            (0..size).map(|row| Vec::from_iter((0..size).map(|column| cell(row, column))).join(between)).collect()
        };
        let sign = |row: u32, column, queen: &str, empty: &str| {
            if columns[row as usize] == column { queen.to_owned() } else { empty.to_owned() }
        };
        match self {
            Self::Grid { queen, empty, between } => rows(&|r, c| sign(r, c, queen, empty), between).join("\n") + "\n\n",
            Self::Chequer(dark) => {
                let colour = |r: u32, c: u32| if (r + c).is_multiple_of(2) { dark } else { ' ' }.to_string();
                let lines = rows(&|r, c| sign(r, c, "Q", &colour(r, c)), "");
                lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect::<String>() + "\n"
            }
            Self::Framed => {
                let rule = "+---".repeat(columns.len()) + "+\n";
                let lines = rows(&|r, c| sign(r, c, "Q", " "), " | ");
                lines.iter().fold(rule.clone(), |text, line| format!("{text}| {line} |\n{rule}")) + "\n"
            }
            Self::List { around: [open, close], between, first } => {
                let numbers = Vec::from_iter(columns.iter().map(|column| (column + first).to_string()));
                format!("{open}{}{close}\n", numbers.join(between))
            }
            Self::Places { each, between, first } => {
                let place = |(row, column): (u32, &u32)| {
                    each.replace("{r}", &(row + first).to_string()).replace("{c}", &(column + first).to_string())
                };
                Vec::from_iter((0..).zip(columns).map(place)).join(between) + "\n\n"
            }
            Self::Own(form) => {
                let board = Board::with_queens(size, (0..).zip(columns.iter().copied())).unwrap();
                format::to_text(&board, form).unwrap()
            }
        }
    }
}

/// An assignment, and a program that prints boards and a total for it.
struct Program {
    size: u32,
    asked: Option<u32>,
    goal: Goal,
    seed: u64,
    boards: Vec<Vec<u32>>,
    total: Option<usize>,
}

impl Program {
    fn right(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let size = random.u32(4..=6);
        let goal = pick(&mut random, &[Goal::One, Goal::All]);
        let all = solutions(&empty(size));
        let columns = |index: usize| all[index].queens().map(|queen| queen.column).collect();
        let printed = if goal == Goal::All { all.len() } else { 1 };
        let total = (goal == Goal::All && random.bool()).then_some(all.len());
        let asked = (random.u32(..4) > 0).then_some(size);
        Self { size, asked, goal, seed: random.u64(..), boards: (0..printed).map(columns).collect(), total }
    }

    /// The same seed gives the same style and other text, whatever the boards are.
    fn output(&self) -> String {
        let mut random = Rng::with_seed(self.seed);
        let style = Style::random(&mut random);
        let title = pick(&mut random, TITLES);
        let total = pick(&mut random, TOTALS);
        let prompt = if random.u32(..4) == 0 { pick(&mut random, PROMPTS) } else { "" };
        let mut other_text = |most| {
            (0..random.u32(..=most)).map(|_| pick(&mut random, OTHER_TEXT).to_owned() + "\n").collect::<String>()
        };
        let [before, after] = [other_text(2), other_text(2)];

        let mut answer = String::new();
        for (number, columns) in (1..).zip(&self.boards) {
            answer += &(title.replace("{k}", &number.to_string()) + &style.print(columns));
        }
        let total = self.total.map_or(String::new(), |count| total.replace("{t}", &count.to_string()) + "\n");
        // A prompt would shift the first row of a chequer.
        let prompt = if matches!(style, Style::Chequer(_)) { "" } else { prompt };
        format!("{before}{prompt}{}\n{total}{after}", answer.trim_end()).replace("{n}", &self.size.to_string())
    }

    fn verdict(&self) -> (Verdict, String) {
        let output = self.output();
        let grade = grade(&output, self.asked, self.goal);
        (grade.verdict, format!("{:?} {:?} {output:?}\n  {}", self.asked, self.goal, grade.headline()))
    }
}

/// `QUEENS_OUTPUTS` sets how many are tried.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("QUEENS_OUTPUTS").map_or(1000, |count| count.parse().unwrap())
}

#[test]
fn a_right_answer_is_correct_or_rarely_unreadable() {
    let (unreadable, failed): (Vec<_>, Vec<_>) = seeds()
        .map(|seed| Program::right(seed).verdict())
        .filter(|(verdict, _)| *verdict != Verdict::Correct)
        .partition(|(verdict, _)| *verdict == Verdict::Unreadable);
    let show =
        |cases: &[(Verdict, String)]| Vec::from_iter(cases.iter().take(20).map(|case| case.1.clone())).join("\n");
    assert!(failed.is_empty(), "{} fail:\n{}", failed.len(), show(&failed));
    assert!(
        100 * unreadable.len() as u64 <= seeds().end,
        "{} are unreadable:\n{}",
        unreadable.len(),
        show(&unreadable)
    );
}

#[test]
fn a_moved_queen_a_changed_total_or_a_dropped_board_is_never_correct() {
    let mut passed = Vec::new();
    for seed in seeds() {
        let mut random = Rng::with_seed(seed);
        let mut program = Program::right(seed);
        let board = random.usize(..program.boards.len());
        match (random.u32(..3), &mut program.total) {
            (0, Some(total)) => *total += random.usize(1..4),
            (1, _) if program.goal == Goal::All => drop(program.boards.remove(board)),
            _ => {
                let column = &mut program.boards[board][random.usize(..program.size as usize)];
                *column = (*column + random.u32(1..program.size)) % program.size;
            }
        }
        let (verdict, case) = program.verdict();
        passed.extend((verdict == Verdict::Correct).then_some(case));
    }
    assert!(passed.is_empty(), "{} pass:\n{}", passed.len(), passed[..passed.len().min(20)].join("\n"));
}
