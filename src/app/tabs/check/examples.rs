//! Outputs to try the tab with. They are checked like any other.

use super::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Right,
    Bug,
    Log,
}

const RIGHT: &str = "\
Enter N: 4
Solution 1:
. Q . .
. . . Q
Q . . .
. . Q .

Solution 2:
. . Q .
Q . . .
. . . Q
. Q . .

Found 2 solutions
";

/// The program tests one of the two diagonals.
const BUG: &str = "\
Solving 4 queens...
[0, 1, 2, 3]
[0, 2, 3, 1]
[0, 3, 1, 2]
[1, 2, 0, 3]
[1, 3, 0, 2]
[2, 0, 1, 3]
[2, 0, 3, 1]
Total solutions: 7
Done in 0.002 s
";

/// The program forgets to take a queen off.
const LOG: &str = "\
place 0 0
place 1 2
remove 1 2
place 1 3
place 2 1
remove 1 3
remove 0 0
place 0 1
No solution
";

impl Example {
    pub const ALL: [Self; 3] = [Self::Right, Self::Bug, Self::Log];

    pub fn label(self) -> &'static str {
        match self {
            Self::Right => "A right output",
            Self::Bug => "A classic bug",
            Self::Log => "A log of steps",
        }
    }

    pub fn input(self) -> Input {
        let text = match self {
            Self::Right => RIGHT,
            Self::Bug => BUG,
            Self::Log => LOG,
        };
        Input::new("the example".to_owned(), text.into())
    }
}
