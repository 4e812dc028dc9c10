//! Marks, themes and text in pictures, judged by their pixels.

use queens::board::{Board, Line, Notation, Square, Symmetry};
use queens::count::HeatMap;
use queens::format::{Form, Writer};
use queens::scene::{Mark, Theme};
use queens::task::Task;
use resvg::tiny_skia::Pixmap;

use crate::{cli, empty};

const THEMES: [Theme; 3] = [Theme::Light, Theme::Dark, Theme::Print];
/// The side of a square in the picture of an 8×8 board.
const CELL: u32 = 100;

fn draw(board: &Board, marks: &[Mark], theme: Theme, note: &str) -> Pixmap {
    let mut png = Vec::new();
    let mut writer = Writer::single(&mut png, Form::Png).style(theme, Notation::Chess).note(note);
    writer.write_marked(board, marks, "").unwrap();
    writer.finish().unwrap();
    Pixmap::decode_png(&png).unwrap()
}

fn greys(picture: &Pixmap) -> Vec<u8> {
    let grey = |[red, green, blue, _]: &[u8; 4]| {
        (0.299 * f32::from(*red) + 0.587 * f32::from(*green) + 0.114 * f32::from(*blue)).round() as u8
    };
    picture.data().as_chunks::<4>().0.iter().map(grey).collect()
}

/// A pixel near the top left of a square of an 8×8 board, where no sign is.
fn ground(picture: &Pixmap, square: Square) -> [u8; 3] {
    let border = (picture.width() - 8 * CELL) / 2;
    let pixel = picture.pixel(border + square.column * CELL + 9, border + square.row * CELL + 9).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

fn brightness(colour: [u8; 3]) -> u32 {
    colour.into_iter().map(u32::from).sum()
}

/// Each mark on a small board, with its meaning. The first three belong to the board.
fn key() -> Vec<(&'static str, Board, Vec<Mark>)> {
    let at = Square::new;
    let one = || Board::with_queens(4, [(0, 1)]).unwrap();
    let two = || Board::with_queens(4, [(0, 1), (1, 3)]).unwrap();
    let attacked = |board: Board| {
        let squares = (0..16).map(move |index| at(index / 4, index % 4));
        squares.filter(move |&square| board.queens().iter().any(|queen| queen.attacks(square)))
    };
    let shade = || attacked(one()).filter(|square| square.row > 0 && *square != at(1, 3)).map(Mark::Attacked);
    let scores = [3, 1, 2, 0].into_iter().zip(0..).map(|(score, column)| Mark::Number(at(1, column), score));
    let five = Board::with_queens(5, [(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)]).unwrap();
    vec![
        ("Blocked", empty(4).blocking([(1, 1), (1, 2), (3, 0)]).unwrap(), vec![]),
        ("Given", one().locking([(0, 1)]).unwrap(), vec![]),
        ("Conflict", Board::with_queens(4, [(0, 1), (2, 3)]).unwrap(), vec![]),
        ("Cross", one(), vec![Mark::Pencil(at(2, 0)), Mark::Pencil(at(3, 2)), Mark::Pencil(at(3, 3))]),
        ("Free", empty(4), vec![Mark::Shading]),
        ("Attacked", one(), shade().collect()),
        ("Struck out", two(), shade().chain([at(2, 2), at(3, 3)].map(Mark::StruckOut)).collect()),
        (
            "Rejected, and Attack",
            one(),
            shade().chain([Mark::Rejected(at(2, 3)), Mark::Attack(at(0, 1), at(2, 3))]).collect(),
        ),
        ("Attacks", one(), vec![Mark::Attacks(at(0, 1))]),
        ("Focus: a square", one(), vec![Mark::Focus(at(1, 3))]),
        ("Focus: a line", one(), vec![Mark::FocusLine(Line::Row, at(1, 0))]),
        ("Wiped out", one(), vec![Mark::WipedOut(Line::Row, at(1, 0))]),
        ("Finished", one(), vec![Mark::Finished(Line::Row, at(0, 1)), Mark::Finished(Line::Column, at(0, 1))]),
        ("Placed", two(), vec![Mark::Placed(at(1, 3))]),
        ("Taken back", two(), vec![Mark::TakenBack(at(1, 3))]),
        ("Ghost", one(), vec![Mark::Ghost(at(1, 3))]),
        ("Ghosts in a chain", one(), vec![Mark::NumberedGhost(at(1, 3), 1), Mark::NumberedGhost(at(2, 0), 2)]),
        ("Move", two(), vec![Mark::Move(at(1, 0), at(1, 3))]),
        ("Number", two(), scores.clone().collect()),
        ("Best", one(), scores.chain([Mark::Best(at(1, 3))]).collect()),
        ("Row count", one(), vec![Mark::RowCount(1, 1), Mark::RowCount(2, 2), Mark::RowCount(3, 3)]),
        ("Heat", five, vec![Mark::Heat(HeatMap::of(&empty(5).blocking([(0, 1)]).unwrap(), &Task::new()).unwrap())]),
        ("Symmetry: a mirror", two(), vec![Mark::Symmetry(Symmetry::Mirror)]),
        ("Symmetry: a turn", two(), vec![Mark::Symmetry(Symmetry::QuarterTurn)]),
    ]
}

fn key_sheet(theme: Theme) -> Vec<u8> {
    let mut png = Vec::new();
    let mut writer = Writer::set(&mut png, Form::Png).style(theme, Notation::Chess);
    for (meaning, board, marks) in key() {
        writer.write_marked(&board, &marks, meaning).unwrap();
    }
    writer.finish().unwrap();
    png
}

#[test]
#[ignore = "it writes the picture in docs/marks.md"]
fn draw_the_key() {
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/marks.png"), key_sheet(Theme::Light)).unwrap();
}

/// The greys of one square of an 8×8 board, washed out as a projector does.
fn washed_out(board: &Board, marks: &[Mark], theme: Theme, square: Square) -> Vec<u8> {
    let picture = draw(board, marks, theme, "");
    let border = (picture.width() - 8 * CELL) / 2;
    let greys = greys(&picture);
    let rows = greys.chunks(picture.width() as usize).skip((border + square.row * CELL) as usize).take(CELL as usize);
    let pixels = rows.flat_map(|row| &row[(border + square.column * CELL) as usize..][..CELL as usize]);
    pixels.map(|grey| u8::MAX - (u8::MAX - grey) / 3 * 2).collect()
}

#[test]
fn what_can_share_a_board_is_told_apart_in_grey() {
    /// A difference of so many greys in so many pixels is plain to see, and one of fewer greys if it fills the square.
    const PLAIN: [(u8, usize); 2] = [(40, 50), (12, 5000)];

    for square in [Square::new(0, 0), Square::new(0, 1)] {
        let bare = empty(8);
        let queen = Board::with_queens(8, [square]).unwrap();
        let looks = [
            (bare.clone(), vec![]),
            (bare.clone().blocking([square]).unwrap(), vec![]),
            (bare.clone(), vec![Mark::Attacked(square)]),
            (bare.clone(), vec![Mark::Pencil(square)]),
            (bare.clone(), vec![Mark::StruckOut(square)]),
            (bare.clone(), vec![Mark::Focus(square)]),
            (bare.clone(), vec![Mark::Ghost(square)]),
            (bare.clone(), vec![Mark::NumberedGhost(square, 1)]),
            (bare.clone(), vec![Mark::Number(square, 1)]),
            (bare.clone(), vec![Mark::Number(square, 1), Mark::Best(square)]),
            (queen.clone(), vec![]),
            (queen.clone().locking([square]).unwrap(), vec![]),
            (queen.clone(), vec![Mark::Placed(square)]),
            (queen.clone(), vec![Mark::TakenBack(square)]),
        ];
        for theme in THEMES {
            let shaded = |marks: &[Mark]| [marks, &[Mark::Shading]].concat();
            let seen = looks.each_ref().map(|(board, marks)| washed_out(board, &shaded(marks), theme, square));
            for first in 0..looks.len() {
                for second in 0..first {
                    let differences = || seen[first].iter().zip(&seen[second]).map(|(a, b)| a.abs_diff(*b));
                    let is_plain = |(greys, pixels)| differences().filter(|&by| by >= greys).count() >= pixels;
                    assert!(PLAIN.into_iter().any(is_plain), "{theme:?}: {:?} and {:?}", looks[first], looks[second]);
                }
            }
        }
    }
}

#[test]
fn attacked_squares_fade_into_the_page_and_free_ones_keep_their_colour() {
    let attacked = [Square::new(0, 0), Square::new(0, 1)];
    for theme in [Theme::Light, Theme::Dark] {
        let picture = draw(&empty(8), &attacked.map(Mark::Attacked), theme, "");
        let page = picture.pixel(0, 0).unwrap();
        let from_page = |square| brightness(ground(&picture, square)).abs_diff(3 * u32::from(page.green()));
        assert!(attacked.iter().all(|&square| from_page(square) < 90), "{theme:?}");
        for free in [Square::new(1, 0), Square::new(1, 1)] {
            let [red, _, blue] = ground(&picture, free);
            assert!(red - blue > 60, "{theme:?}");
            // The first queen does not change the colours of the whole board.
            assert_eq!(ground(&picture, free), ground(&draw(&empty(8), &[Mark::Shading], theme, ""), free));
        }
    }
}

#[test]
fn a_square_has_one_sign_and_a_queen_one_badge() {
    let queen = Square::new(0, 0);
    let other = Square::new(1, 1);
    let with = |marks: &[Mark]| draw(&Board::with_queens(8, [queen]).unwrap(), marks, Theme::Print, "");
    assert!(with(&[Mark::Pencil(other), Mark::Attacked(other)]) == with(&[Mark::Pencil(other), Mark::Shading]));
    assert!(with(&[Mark::TakenBack(queen), Mark::Placed(queen)]) == with(&[Mark::TakenBack(queen)]));
}

#[test]
fn a_line_of_attack_leaves_a_number_clear() {
    let queen = Square::new(0, 0);
    let numbered = Square::new(2, 2);
    let middle = |marks: &[Mark]| {
        let greys = washed_out(&Board::with_queens(8, [queen]).unwrap(), marks, Theme::Light, numbered);
        greys.chunks(CELL as usize).skip(35).take(30).flat_map(|row| row[35..65].to_vec()).collect::<Vec<_>>()
    };
    assert!(middle(&[Mark::Attacks(queen)]) != middle(&[]));
    assert!(middle(&[Mark::Attacks(queen), Mark::Number(numbered, 7)]) == middle(&[Mark::Number(numbered, 7)]));
}

#[test]
fn print_has_no_colour_and_little_ink() {
    let sheet = Pixmap::decode_png(&key_sheet(Theme::Print)).unwrap();
    assert!(sheet.pixels().iter().all(|pixel| pixel.red() == pixel.green() && pixel.green() == pixel.blue()));
    let greys = greys(&sheet);
    let ink = greys.iter().map(|&grey| f64::from(u8::MAX - grey) / 255.0).sum::<f64>() / greys.len() as f64;
    assert!(ink < 0.08, "{ink}");
    assert_eq!(greys[0], u8::MAX);
}

#[test]
fn the_heat_map_scales_to_the_squares_that_are_not_pinned() {
    let pin = Square::new(3, 2);
    let board = Board::with_queens(8, [pin]).unwrap().locking([pin]).unwrap();
    let heat = HeatMap::of(&board, &Task::new()).unwrap();
    let squares = (0..64).map(|index| Square::new(index / 8, index % 8)).filter(|&square| square != pin);
    let hottest = squares.max_by_key(|&square| heat.through(square)).unwrap();
    assert!(heat.through(hottest) < heat.through(pin));
    let pinned = draw(&board, &[Mark::Heat(heat)], Theme::Light, "");

    let whole = HeatMap::of(&empty(8), &Task::new()).unwrap();
    let top_of_scale = Square::new(0, 3);
    assert_eq!(whole.through(top_of_scale), whole.hottest());
    let unpinned = draw(&empty(8), &[Mark::Heat(whole)], Theme::Light, "");
    assert_eq!(ground(&pinned, hottest), ground(&unpinned, top_of_scale));
    assert!(pinned.height() > pinned.width(), "the legend is below the board");

    // Beside the pin, no solution has a queen: the square has one colour, and no figure.
    let border = (pinned.width() - 800) / 2;
    let mut inside = (5..95).flat_map(|y| (5..95).map(move |x| (border + 300 + x, border + 300 + y)));
    assert!(inside.all(|(x, y)| pinned.pixel(x, y) == pinned.pixel(border + 305, border + 305)));
}

#[test]
fn a_note_wraps_inside_the_picture_and_slides_keep_one_size() {
    let with = |note: &str| draw(&empty(4), &[], Theme::Print, note);
    let long = with(&"The queen on b4 attacks this square. ".repeat(3));
    assert_eq!(with("Yes.").height(), long.height());
    assert!(with("").height() < long.height());
    let greys = greys(&long);
    let rows: Vec<&[u8]> = greys.chunks(long.width() as usize).skip(long.width() as usize).collect();
    assert!(rows.iter().any(|row| row.contains(&0)));
    assert!(rows.iter().all(|row| row[0] == u8::MAX && row[row.len() - 1] == u8::MAX));
}

#[test]
fn a_sheet_makes_room_for_its_note_and_long_captions() {
    let height = |note: &str, caption: &str| {
        let mut png = Vec::new();
        let mut writer = Writer::set(&mut png, Form::Png).title("Title").note(note);
        writer.write(&empty(4), caption).unwrap();
        writer.write(&empty(4), "").unwrap();
        writer.finish().unwrap();
        Pixmap::decode_png(&png).unwrap().height()
    };
    assert!(height("The rule.", "") > height("", ""));
    assert!(height("", &"A sentence about this board. ".repeat(6)) > height("", ""));
}

#[test]
fn marks_off_the_board_are_left_out() {
    let far = Square::new(2, u32::MAX);
    let marks = [Mark::FocusLine(Line::Diagonal, far), Mark::Attacks(far), Mark::RowCount(9, 1)];
    assert_eq!(draw(&empty(4), &marks, Theme::Light, ""), draw(&empty(4), &[], Theme::Light, ""));
}

#[test]
fn the_command_line_chooses_the_theme_and_the_labels() {
    let svg = |flags: &str| {
        let run = cli::finish(cli::start(format!("solve -n 1 -f svg {flags}").split_whitespace()));
        assert_eq!(run.status, 0, "{}", run.err);
        run.out.into_bytes()
    };
    let written = |theme, notation| {
        let mut svg = Vec::new();
        let board = Board::with_queens(1, [(0, 0)]).unwrap();
        Writer::single(&mut svg, Form::Svg).style(theme, notation).write_only(&board, "").unwrap();
        svg
    };
    assert!(svg("--theme print --labels zero") == written(Theme::Print, Notation::ZeroBased));
    assert!(svg("--labels chess") == written(Theme::Light, Notation::Chess));
    assert!(svg("--labels zero") != svg(""));
}

#[test]
fn every_command_that_writes_a_picture_takes_the_theme_and_the_labels() {
    for command in ["list -n 6", "list -n 8", "puzzle -n 6 --seed 1", "puzzle -n 6 --seed 1 --count 2"] {
        let svg = |flags: &str| cli::finish(cli::start(format!("{command} -f svg {flags}").split_whitespace())).out;
        assert!(svg("--labels zero") != svg("--labels chess"), "{command}");
        assert!(svg("--theme print") != svg("--theme light"), "{command}");
    }
}
