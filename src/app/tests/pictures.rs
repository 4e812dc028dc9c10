use egui::Key;
use resvg::tiny_skia::Pixmap;

use super::App;
use crate::board::{Board, Notation, Square};
use crate::count::HeatMap;
use crate::format::{Form, Writer};
use crate::scene::{Mark, Theme};
use crate::task::Task;

#[test]
fn a_picture_keeps_the_pins_and_the_heat_map_and_ron_stays_a_solution() {
    let mut app = App::new();

    app.press(Key::P);
    app.click("c5, empty");
    app.press(Key::H);
    let pin = Square::new(3, 2);
    let heat = HeatMap::of(&Board::with_queens(8, [pin]).unwrap(), &Task::new()).unwrap();
    let board = app.state().tabs.solutions.shown().unwrap().to_board().locking([pin]).unwrap();
    let mut expected = Vec::new();
    let mut writer = Writer::single(&mut expected, Form::Svg).style(Theme::Light, Notation::Chess);
    writer.write_marked(&board, &[Mark::Heat(heat)], "").unwrap();
    writer.finish().unwrap();
    assert!(app.exported(&["Form", "SVG picture", "Light"]).1 == expected);
    assert!(!String::from_utf8(app.exported(&["Form", "RON"]).1).unwrap().contains("locked"));
}

#[test]
fn the_theme_of_pictures_is_chosen_apart_from_the_windows() {
    let corner = |png: &[u8]| Pixmap::decode_png(png).unwrap().pixel(0, 0).unwrap().red();
    let mut app = App::new();
    app.choose(&["View", "Dark theme"]);
    app.press(Key::S);
    assert!(corner(&app.exported(&["Form", "PNG picture"]).1) < 50);
    assert_eq!(corner(&app.exported(&["All listed", "Form", "PNG picture"]).1), u8::MAX);
    assert!(corner(&app.exported(&["Dark"]).1) < 50);
    let print = Pixmap::decode_png(&app.exported(&["This board", "Print"]).1).unwrap();
    assert!(print.pixels().iter().all(|pixel| pixel.red() == pixel.blue()));
}

#[test]
fn a_filtered_file_is_named_for_its_filter() {
    let mut app = App::new();
    app.press(Key::P);
    app.click("c8, empty");
    app.press(Key::S);
    app.press(Key::D);
    let (name, list) = app.exported(&["All listed", "Form", "List of columns"]);
    assert_eq!(name, "queens-8-distinct-symmetric-solutions-c8.txt");
    assert_eq!(list, b"3 5 2 8 1 7 4 6\n");
}
