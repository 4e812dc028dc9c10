//! Checks the lines of `queens-cli explain` by the rules alone. It shares no code with the library: it reads a grid
//! and lines of text, and looks at every square whenever it wants to know anything.

use std::collections::BTreeSet;

type Cell = (i32, i32);

#[derive(Clone)]
pub struct Referee {
    size: i32,
    queens: Vec<Cell>,
    /// Blocked or crossed out.
    closed: BTreeSet<Cell>,
}

/// The kinds of line, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Place,
    Cross,
    Chain,
}

impl Referee {
    pub fn of_grid(grid: &str) -> Self {
        let with_sign = |wanted: char| -> Vec<Cell> {
            let cells =
                (0..).zip(grid.lines()).flat_map(|(row, text)| (0..).zip(text.chars()).map(move |at| (row, at)));
            cells.filter(|&(_, (_, sign))| sign == wanted).map(|(row, (column, _))| (row, column)).collect()
        };
        Self { size: grid.lines().count() as i32, queens: with_sign('Q'), closed: with_sign('*').into_iter().collect() }
    }

    pub fn is_finished(&self) -> bool {
        self.queens.len() == self.size as usize
    }

    fn is_free(&self, (row, column): Cell) -> bool {
        let attacks = |&(r, c): &Cell| r == row || c == column || (r - row).abs() == (c - column).abs();
        let is_on_board = (0..self.size).contains(&row) && (0..self.size).contains(&column);
        is_on_board && !self.closed.contains(&(row, column)) && !self.queens.iter().any(attacks)
    }

    /// The free squares of a line, or `None` if it has its queen.
    fn free_in(&self, noun: &str, number: i32) -> Option<Vec<Cell>> {
        let cells = (0..self.size).map(|along| if noun == "row" { (number, along) } else { (along, number) });
        let is_open = (0..self.size).contains(&number) && !cells.clone().any(|cell| self.queens.contains(&cell));
        is_open.then(|| cells.filter(|&cell| self.is_free(cell)).collect())
    }

    fn open_lines(&self) -> Vec<Vec<Cell>> {
        (0..self.size).flat_map(|number| ["row", "column"].map(|noun| self.free_in(noun, number))).flatten().collect()
    }

    fn is_alone(&self, cell: Cell, noun: &str) -> bool {
        self.free_in(noun, if noun == "row" { cell.0 } else { cell.1 }) == Some(vec![cell])
    }

    pub fn has_empty_line(&self) -> bool {
        self.open_lines().iter().any(Vec::is_empty)
    }

    /// Whether a deduction of any kind could be made.
    pub fn can_go_on(&self) -> bool {
        let lines = self.open_lines();
        lines.iter().any(|line| line.len() == 1) || lines.concat().into_iter().any(|cell| self.is_refuted(cell))
    }

    fn is_refuted(&self, cell: Cell) -> bool {
        let mut trial = self.clone();
        trial.queens.push(cell);
        trial.has_empty_line()
            || trial.open_lines().iter().find(|line| line.len() == 1).is_some_and(|line| trial.is_refuted(line[0]))
    }

    /// Makes the step that `line` says, if it is right.
    pub fn follow(&mut self, line: &str) -> Result<Kind, &'static str> {
        let words: Vec<&str> = line.split(" # ").next().unwrap().split(' ').collect();
        let cell = |row: &str, column: &str| -> Cell { (row.parse().unwrap(), column.parse().unwrap()) };
        match words[..] {
            ["place", row, column, noun @ ("row" | "column")] => {
                require(self.is_alone(cell(row, column), noun), "not the only square left")?;
                self.queens.push(cell(row, column));
                Ok(Kind::Place)
            }
            ["cross", row, column, ref via @ .., noun @ ("row" | "column"), number] => {
                require(self.is_free(cell(row, column)), "out already")?;
                require(via.is_empty() || via[0] == "via" && via.len() > 1 && via.len() % 2 == 1, "a broken chain")?;
                let mut trial = self.clone();
                trial.queens.push(cell(row, column));
                for forced in via.rchunks_exact(2).rev().map(|pair| cell(pair[0], pair[1])) {
                    require(!trial.has_empty_line(), "the chain goes on past a dead end")?;
                    require(trial.is_alone(forced, "row") || trial.is_alone(forced, "column"), "not forced")?;
                    trial.queens.push(forced);
                }
                require(trial.free_in(noun, number.parse().unwrap()) == Some(Vec::new()), "the line is not empty")?;
                self.closed.insert(cell(row, column));
                Ok(if via.is_empty() { Kind::Cross } else { Kind::Chain })
            }
            _ => Err("no such line"),
        }
    }

    /// Follows every line, and gives the hardest kind among them.
    pub fn follow_all(&mut self, text: &str) -> Option<Kind> {
        text.lines().map(|line| self.follow(line).unwrap_or_else(|fault| panic!("{line}: {fault}"))).max()
    }
}

fn require(is_met: bool, fault: &'static str) -> Result<(), &'static str> {
    if is_met { Ok(()) } else { Err(fault) }
}

#[test]
fn the_referee_refuses_each_kind_of_false_step() {
    let follow = |line| Referee::of_grid("....\n....\n....\n....").follow(line);
    assert_eq!(follow("cross 0 0 via 1 2 row 2"), Err("not forced"));
    assert_eq!(follow("cross 0 0 row 1"), Err("the line is not empty"));
    assert_eq!(follow("cross 0 0 row 0"), Err("the line is not empty"));
    assert_eq!(follow("cross 4 0 row 1"), Err("out already"));
    assert_eq!(follow("place 0 1 row"), Err("not the only square left"));
    assert_eq!(follow("cross 1 1 via 0 3 row 2 # with a sentence"), Ok(Kind::Chain));
}
