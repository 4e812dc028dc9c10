use queens::board::Board;
use queens::methods::{Event, LocalSearch, Rule, StartError, Trials};
use queens::task::{Stopped, Task};

use super::attacks;
use crate::empty;

/// Russell and Norvig's example, transposed.
const TEXTBOOK: [usize; 8] = [4, 5, 6, 3, 4, 5, 6, 5];

fn hill(sideways: u32, restarts: u32) -> Rule {
    Rule::HillClimbing { sideways, restarts }
}

fn board(columns: &[usize]) -> Board {
    Board::with_queens(columns.len() as u32, (0..).zip(columns.iter().map(|&column| column as u32))).unwrap()
}

fn columns(search: &LocalSearch) -> Vec<usize> {
    search.queens().map(|queen| queen.column as usize).collect()
}

fn attackers(queens: &[usize], square: (usize, usize)) -> usize {
    (0..queens.len()).filter(|&row| row != square.0 && attacks((row, queens[row]), square)).count()
}

fn pairs(queens: &[usize]) -> usize {
    (0..queens.len()).map(|row| attackers(queens, (row, queens[row]))).sum::<usize>() / 2
}

/// Every board that is one move away.
fn neighbours(queens: &[usize]) -> Vec<Vec<usize>> {
    let mut boards = Vec::new();
    for row in 0..queens.len() {
        for column in (0..queens.len()).filter(|&column| column != queens[row]) {
            let mut moved = queens.to_vec();
            moved[row] = column;
            boards.push(moved);
        }
    }
    boards
}

fn trials(size: u32, rule: Rule, runs: u32) -> Trials {
    LocalSearch::new(&empty(size), rule, 0).unwrap().trials(runs, &Task::new()).unwrap()
}

#[test]
fn hill_climbing_takes_a_best_move_and_is_stuck_only_without_one() {
    for seed in 0..180 {
        let allowed = [0, 1, 5][seed as usize % 3];
        let mut search = LocalSearch::new(&empty(1 + seed as u32 / 20), hill(allowed, 0), seed).unwrap();
        let mut sideways = 0;
        while !search.is_finished() {
            let before = columns(&search);
            let now = pairs(&before);
            let best = neighbours(&before).iter().map(|board| pairs(board)).min().unwrap_or(now);
            let may_move = now > 0 && (best < now || best == now && sideways < allowed);
            match search.next().unwrap() {
                Event::Move { from, to, pairs: left } => {
                    let after = columns(&search);
                    assert!(may_move && neighbours(&before).contains(&after));
                    assert_eq!([pairs(&after), left as usize], [best; 2]);
                    assert_eq!(from, (to.row, before[to.row as usize] as u32).into());
                    assert_eq!(to.column as usize, after[to.row as usize]);
                    sideways = if best == now { sideways + 1 } else { 0 };
                }
                Event::Stuck(left) => assert!(!may_move && now > 0 && left as usize == now),
                event => assert_eq!((event, now), (Event::Solution(1), 0)),
            }
        }
    }
}

#[test]
fn min_conflicts_moves_an_attacked_queen_to_her_safest_square() {
    let mut has_stayed = false;
    for (size, seed) in [1, 2, 3, 4, 6, 8, 8, 8, 20, 64].into_iter().zip(0..) {
        let mut search = LocalSearch::new(&empty(size), Rule::MinConflicts, seed).unwrap();
        while !search.is_finished() {
            let before = columns(&search);
            match search.next().unwrap() {
                Event::Move { from, to, pairs: left } => {
                    let row = from.row as usize;
                    let counts: Vec<_> = (0..before.len()).map(|column| attackers(&before, (row, column))).collect();
                    assert!(from.column as usize == before[row] && counts[before[row]] > 0 && to.row == from.row);
                    assert_eq!(counts.iter().min(), Some(&counts[to.column as usize]));
                    assert_eq!(left as usize, pairs(&columns(&search)));
                    has_stayed |= from == to;
                }
                Event::Stuck(left) => assert_eq!((left as usize, search.moves()), (pairs(&before), Rule::MAX_MOVES)),
                event => assert_eq!((event, pairs(&before)), (Event::Solution(1), 0)),
            }
        }
    }
    assert!(has_stayed);
}

#[test]
fn the_textbooks_example_has_17_pairs_and_each_of_eight_moves_to_12_is_taken() {
    let mut taken = std::collections::BTreeMap::new();
    for seed in 0..800 {
        let mut search = LocalSearch::new(&board(&TEXTBOOK), hill(0, 0), seed).unwrap();
        assert_eq!(search.pairs(), 17);
        let Some(Event::Move { to, pairs: 12, .. }) = search.next() else { panic!("{search:?}") };
        *taken.entry(to).or_insert(0) += 1;
    }
    assert_eq!(taken.len(), 8);
    assert!(taken.values().all(|times| (70..=130).contains(times)), "{taken:?}");
}

#[test]
fn hill_climbing_succeeds_as_often_as_the_textbook_says() {
    for (sideways, share, when_solved, when_stuck) in
        [(0, 0.12..0.16, 3.8..4.4, 2.8..3.3), (100, 0.92..0.96, 17.0..23.0, 54.0..70.0)]
    {
        let trials = trials(8, hill(sideways, 0), 4000);
        assert!(share.contains(&trials.share_solved()), "{trials:?}");
        assert!(when_solved.contains(&trials.mean_moves_when_solved().unwrap()), "{trials:?}");
        assert!(when_stuck.contains(&trials.mean_moves_when_stuck().unwrap()), "{trials:?}");
    }
}

#[test]
fn restarts_go_on_to_a_solution_or_to_their_limit() {
    assert_eq!(trials(8, hill(0, 100), 50).to_string(), "50 of 50 runs solved");
    assert_eq!(trials(3, hill(0, 2), 5).mean_moves_when_solved(), None);
    let events = LocalSearch::new(&empty(3), hill(0, 2), 0).unwrap();
    let events: Vec<_> = events.filter(|event| !matches!(event, Event::Move { .. })).collect();
    assert!(matches!(events[..], [Event::Stuck(_), Event::Restart, Event::Stuck(_), Event::Restart, Event::Stuck(_)]));
}

#[test]
fn stepping_back_and_on_again_repeats_the_run() {
    for rule in [hill(3, 4), Rule::MinConflicts] {
        let start = LocalSearch::new(&empty(6), rule, 7).unwrap();
        let mut search = start.clone();
        let events: Vec<_> = search.by_ref().collect();
        let undone: Vec<_> = std::iter::from_fn(|| search.back()).collect();
        assert!(events.len() > 3 && undone.iter().rev().eq(&events));
        assert_eq!(search, start);
    }
}

#[test]
fn a_start_that_will_not_do_is_refused_with_its_cause() {
    let refusal = |board: &Board, rule| LocalSearch::new(board, rule, 0).unwrap_err();
    let two_in_a_row = Board::with_queens(3, [(0, 0), (1, 0), (1, 2)]).unwrap();
    assert_eq!(refusal(&two_in_a_row, Rule::MinConflicts), StartError::Row { row: 1, queens: 2 });
    assert_eq!(refusal(&empty(4).blocking([(0, 0)]).unwrap(), Rule::MinConflicts), StartError::Blocked);
    assert!(refusal(&empty(65), Rule::MinConflicts).to_string().contains("64×64"));
    assert_eq!(refusal(&empty(4), hill(1001, 0)), StartError::Repeats(1001));
}

#[test]
fn trials_can_be_cancelled() {
    let task = Task::new();
    task.cancel();
    assert_eq!(LocalSearch::new(&empty(8), Rule::MinConflicts, 0).unwrap().trials(1000, &task), Err(Stopped));
}
