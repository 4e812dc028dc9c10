use proptest::prelude::*;
use queens::board::{Board, Notation};
use queens::format::{self, Form, Listing, ReadOptions, WriteError, Writer};
use queens::scene::Theme;
use queens::task::Task;
use resvg::tiny_skia::Pixmap;

use crate::generate::{any_board, seeded};
use crate::{empty, sample, solutions};

fn text_forms() -> impl Iterator<Item = Form> {
    Form::ALL.iter().copied().filter(|form| !form.is_picture())
}

fn listed(listing: Listing, form: Form) -> Vec<u8> {
    let mut bytes = Vec::new();
    listing.write(Writer::set(&mut bytes, form), &Task::new()).unwrap();
    bytes
}

fn read(bytes: &[u8], options: &ReadOptions) -> Option<Vec<Board>> {
    format::read(bytes, options).and_then(|reading| reading.into_boards()).ok()
}

#[test]
fn version_1_files_are_written_and_read_exactly() {
    let frozen = std::fs::read(sample("v1/solution.ron")).unwrap();
    let board = solutions(&empty(4))[0].to_board();
    let mut written = Vec::new();
    Writer::single(&mut written, Form::Ron).write_only(&board, "Solution 1 of 2").unwrap();
    assert_eq!(String::from_utf8_lossy(&written), String::from_utf8_lossy(&frozen));
    assert_eq!(read(&frozen, &Default::default()), Some(vec![board]));

    let puzzle =
        Board::with_queens(6, [(0, 1), (2, 5)]).unwrap().blocking([(4, 0), (5, 5)]).unwrap().locking([(0, 1)]).unwrap();
    assert_eq!(
        read(&std::fs::read(sample("v1/list.ron")).unwrap(), &Default::default()),
        Some(vec![puzzle, empty(40)])
    );
}

#[test]
fn json_is_the_answer_to_leetcode_51() {
    assert_eq!(
        listed(Listing::of(&empty(4)), Form::Json),
        br#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]
"#
    );
    assert_eq!(listed(Listing::of(&empty(3)), Form::Json), b"[]\n");
}

#[test]
fn every_listing_reads_back() {
    for (form, size) in text_forms().flat_map(|form| [1, 4, 5, 6, 8, 10].map(|size| (form, size))) {
        let expected = solutions(&empty(size)).iter().map(|solution| solution.to_board()).collect();
        assert_eq!(
            read(&listed(Listing::of(&empty(size)), form), &Default::default()),
            Some(expected),
            "{form} {size}"
        );
    }
}

#[test]
fn a_listing_starts_and_stops_among_its_matches() {
    let board = empty(13);
    for distinct in [false, true] {
        let all: Vec<String> = solutions(&board)
            .iter()
            .filter(|found| !distinct || found.is_distinct())
            .map(|found| format!("{found}\n"))
            .collect();
        for skipped in [0, 7, 5000, all.len() - 1, all.len(), all.len() + 1] {
            let bytes = listed(Listing::of(&board).distinct(distinct).skip(skipped as u128).limit(3), Form::List);
            assert_eq!(
                String::from_utf8(bytes).unwrap(),
                all.iter().skip(skipped).take(3).cloned().collect::<String>()
            );
        }
    }
}

#[test]
fn a_filtered_solution_keeps_its_number() {
    let text = String::from_utf8(listed(Listing::of(&Board::with_queens(8, [(0, 7)]).unwrap()), Form::Ron)).unwrap();
    assert!(text.contains("// Solution 89 of 92") && text.contains("// Solution 92 of 92"));
}

#[test]
fn a_caption_stays_text() {
    let caption = "x\nBoard(size: 1, queens: [])\r*/ </svg><script>";
    let write = |writer: fn(&mut Vec<u8>, Form) -> Writer<&mut Vec<u8>>, form| {
        let mut bytes = Vec::new();
        writer(&mut bytes, form).title(caption).write_only(&empty(4), caption).unwrap();
        bytes
    };
    assert_eq!(
        read(&write(|out, form| Writer::single(out, form), Form::Ron), &Default::default()),
        Some(vec![empty(4)])
    );
    assert!(!String::from_utf8(write(|out, form| Writer::set(out, form), Form::Svg)).unwrap().contains("script"));
}

#[test]
fn a_picture_shows_the_board_in_its_theme() {
    let board = Board::with_queens(4, [(0, 1)]).unwrap();
    let brightness = |theme, [x, y]: [f32; 2]| {
        let mut png = Vec::new();
        Writer::single(&mut png, Form::Png).style(theme, Notation::Chess).write_only(&board, "").unwrap();
        let image = Pixmap::decode_png(&png).unwrap();
        image.pixel((x * image.width() as f32) as u32, (y * image.height() as f32) as u32).unwrap().green()
    };
    let page = [0.01, 0.01];
    let queen = [0.39, 0.225];
    let bottom_left = [0.16, 0.84];
    let beside_it = [0.39, 0.84];
    assert!(brightness(Theme::Light, page) > 230 && brightness(Theme::Dark, page) < 40);
    assert!(brightness(Theme::Light, queen) < 40);
    assert!(brightness(Theme::Light, bottom_left) < brightness(Theme::Light, beside_it));
    assert!(!format::to_text(&board, Form::Svg).unwrap().contains("<text"));
}

#[test]
fn the_most_crowded_boards_become_pictures() {
    let all = |size| (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)));
    for board in [Board::with_queens(300, all(300)).unwrap(), empty(1000).blocking(all(1000)).unwrap()] {
        let mut png = Vec::new();
        Writer::single(&mut png, Form::Png).write_only(&board, "").unwrap();
        let image = Pixmap::decode_png(&png).unwrap();
        let middle = image.height() / 2;
        // No bare square has so little green.
        assert!((middle..middle + 50).all(|y| image.pixel(middle, y).unwrap().green() < 160));
    }
}

#[test]
fn a_picture_that_cannot_be_written_keeps_the_cause() {
    for form in [Form::Png, Form::Svg] {
        for room in [0, 100, 1000] {
            let error = Writer::single(&mut vec![0; room][..], form).write_only(&empty(8), "").unwrap_err();
            assert!(
                matches!(&error, WriteError::Io(cause) if cause.kind() == std::io::ErrorKind::WriteZero),
                "{error:?}"
            );
        }
    }
}

#[test]
fn what_a_form_cannot_hold_is_refused() {
    assert!(matches!(
        format::to_text(&Board::with_queens(4, [(1, 0), (1, 2)]).unwrap(), Form::List),
        Err(WriteError::SharedRow(1))
    ));
    assert!(format::to_text(&empty(1001), Form::Grid).unwrap_err().to_string().contains("1,000×1,000"));
    let sheet = Listing::of(&empty(11)).write(Writer::set(Vec::new(), Form::Svg), &Task::new());
    assert_eq!(sheet.unwrap_err().to_string(), "a sheet holds at most 1,000 boards");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn ron_holds_every_board(board in any_board(40)) {
        prop_assert_eq!(read(format::to_text(&board, Form::Ron)?.as_bytes(), &Default::default()), Some(vec![board]));
    }

    #[test]
    fn every_form_reads_back_or_says_that_it_would_not(board in prop_oneof![any_board(5), any_board(30)]) {
        for form in text_forms() {
            let mut bytes = Vec::new();
            let remarks = match Writer::single(&mut bytes, form).write_only(&board, "") {
                Err(WriteError::SharedRow(_)) if form == Form::List => continue,
                other => other?,
            };
            let same = Some(vec![board.clone()]);
            prop_assert_eq!(remarks.is_empty(), read(&bytes, &Default::default()) == same, "{} {:?}", form, remarks);

            // With its size given, every form holds every board of queens alone.
            let mut sized = ReadOptions::default();
            sized.size = Some(board.size());
            let is_blank_line = form == Form::Squares && board.queens().is_empty();
            if board.blocked().is_empty() && board.locked().is_empty() && !is_blank_line {
                prop_assert_eq!(read(&bytes, &sized), same, "{}", String::from_utf8_lossy(&bytes));
            }
        }
    }
}

#[test]
fn a_writer_for_one_board_refuses_none_and_two() {
    let mut writer = Writer::single(Vec::new(), Form::Ron);
    writer.write(&empty(4), "").unwrap();
    assert!(writer.write(&empty(4), "").is_err());
    assert!(Writer::single(Vec::new(), Form::Ron).finish().is_err());
}
