#![expect(deprecated)]

use queens::board::{Board, Notation, Symmetry};
use queens::format;
use queens::report::{Report, Verdict};
use queens::task::Task;

use crate::{empty, solutions};

fn report(boards: impl IntoIterator<Item = Board>) -> Report {
    Report::of(&boards.into_iter().map(Ok).collect::<Vec<_>>(), None, &Task::new()).unwrap()
}

fn report_on(text: &str, size: Option<u32>) -> Report {
    Report::of(&format::read(text.as_bytes(), &Default::default()).unwrap().boards, size, &Task::new()).unwrap()
}

fn all_eight() -> Vec<Board> {
    solutions(&empty(8)).iter().map(|solution| solution.to_board()).collect()
}

#[test]
fn one_board_gets_its_number_or_its_fault() {
    let explain = |board: &Board| Verdict::of(board, &Task::new()).unwrap().explain(Notation::Chess, board.size());
    assert_eq!(explain(&all_eight()[91]), "solution 92 of 92, family 1 of 12");
    assert_eq!(explain(&Board::with_queens(8, [(0, 0)]).unwrap()), "unfinished: 1 of 8 queens, none attacked");
    assert_eq!(
        explain(&Board::with_queens(8, [(0, 0), (3, 3)]).unwrap()),
        "1 attacking pair: a8 attacks d5 (diagonal)"
    );
    let first = |size| queens::backtrack::Solutions::new(&empty(size)).unwrap().next().unwrap().to_board();
    assert_eq!([15, 17].map(|size| explain(&first(size))), ["solution 1 of 2,279,184", "solution of the 17×17 board"]);
}

#[test]
fn the_headline_leads_with_the_verdict() {
    let all = all_eight();
    let partial = report([&all[..4], &all[5..53], &all[..3]].concat());
    assert_eq!(partial.headline(), "52 of 92 solutions, none wrong, 3 repeated; the first one missing is number 5");
    assert_eq!((partial.is_right(), partial.is_complete(), partial.missing.len()), (true, false, 40));
    assert!(report(all).is_complete());
}

#[test]
fn order_is_a_remark_and_never_a_fault() {
    let by_column = all_eight().into_iter().map(|board| board.transformed(Symmetry::Transpose));
    let mut shuffled = all_eight();
    shuffled.swap(3, 50);
    for (report, order) in
        [(report(all_eight()), "row by row"), (report(by_column), "column by column"), (report(shuffled), "their own")]
    {
        assert!(report.is_complete() && report.remarks.concat().contains(order), "{:?}", report.remarks);
    }
}

#[test]
fn classic_mistakes_are_named_only_where_they_fit() {
    for (text, expected) in [
        (r#"[["....","....","....","...."],["....","....","....","...."]]"#, "Every board is empty"),
        ("[[-1, -1, -1, -1], [-1, -1, -1, -1]]", "Every board is empty"),
        ("[[2, 2, 2, 2], [2, 2, 2, 2]]", "Every board is identical"),
        ("1 2 3 4\n2 4 1 3\n", "down to the right"),
        ("4 3 2 1\n2 4 1 3\n", "down to the left"),
        ("1 2 3 4\n4 3 2 1\n", "diagonals only"),
        ("1 3 5 2 4\n2 5 3 1 4\n", "one from each family"),
    ] {
        assert!(report_on(text, None).remarks.concat().contains(expected), "{text}");
    }
    assert!(report_on("2 4 1 3\n1 3 5 2 4\n2 4 1 3\n", Some(4)).remarks.is_empty());
    assert!(report_on("1 1 2 3\n2 4 1 3\n", None).remarks.is_empty());
}

#[test]
fn a_malformed_board_is_a_finding_and_the_rest_are_checked() {
    for text in [
        "2 4 1 3\n2 4 x 3\n3 1 4 2\n",
        "2 4 1 3\n2 4 1\n3 1 4 2\n",
        ".Q..\n...Q\nQ...\n..Q.\n\n.Q..\n..Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n",
        ".Q..\n...Q\nQ...\n..Q.\n----------\n.Q..\nQ...\n..Q.\n----------\n..Q.\nQ...\n...Q\n.Q..\n",
        r#"[[".Q..","...Q","Q...","..Q."],[".Q..","...Q","Q..."],["..Q.","Q...","...Q",".Q.."]]"#,
        "[(size: 4, queens: [(0,1),(1,3),(2,0),(3,2)]), (size: 4, qeens: []), (size: 4, queens: [(0,2),(1,0),(2,3),(3,1)])]",
    ] {
        let report = report_on(text, None);
        assert_eq!(report.headline(), "2 of 2 solutions, 1 malformed", "{text}");
        assert!(
            !report.is_right() && report.findings[0].explain(Notation::Chess).starts_with("board 2: malformed at line")
        );
    }
}

#[test]
fn an_empty_set_is_right_only_where_there_is_no_solution() {
    assert_eq!(
        [None, Some(2), Some(3), Some(4)].map(|size| report_on("[]", size).is_right()),
        [false, true, true, false]
    );
    assert!(report_on("Solution does not exist", Some(3)).is_complete());
}
