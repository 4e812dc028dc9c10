use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::App;
use crate::backtrack::Solutions;
use crate::board::{Board, Solution};
use crate::words::grouped;

fn gallery(size: u32) -> App {
    let mut app = App::new();
    app.harness.set_size(vec2(1920.0, 1080.0));
    app.enter("Board size", &size.to_string());
    app.click("Gallery");
    app.settle();
    app
}

fn solutions(board: &Board) -> Vec<Solution> {
    Solutions::new(board).unwrap().collect()
}

impl App {
    /// The numbers of the thumbnails, a row at a time.
    fn thumbnails(&mut self) -> Vec<Vec<usize>> {
        self.settle();
        let mut rows: Vec<(f32, Vec<usize>)> = Vec::new();
        for node in self.harness.query_all_by_label_contains("Thumbnail of solution") {
            let label = node.accesskit_node().label().unwrap();
            let number = label.replace(|letter: char| !letter.is_ascii_digit(), "").parse().unwrap();
            match rows.last_mut() {
                Some((top, row)) if *top == node.rect().top() => row.push(number),
                _ => rows.push((node.rect().top(), vec![number])),
            }
        }
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn number(&self) -> usize {
        self.state().tabs.solutions.number().unwrap() as usize
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.harness.event(Event::PointerMoved(pos));
        self.frame();
        for pressed in [true, false] {
            self.harness.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
            self.frame();
        }
        self.settle();
    }
}

#[test]
fn all_92_fit_the_first_window_and_a_click_opens_one() {
    let mut app = gallery(8);
    // On a laptop's screen the first window is lower.
    for size in [vec2(1100.0, 680.0), vec2(1100.0, 760.0)] {
        app.harness.set_size(size);
        assert_eq!(app.thumbnails().concat(), (1..=92).collect::<Vec<_>>());
        assert!(app.control("Thumbnails").rect().contains_rect(app.control("Thumbnail of solution 92").rect()));
    }
    let is_marked = |app: &App, name| app.control(name).accesskit_node().toggled() == Some(true.into());
    assert!(is_marked(&app, "Thumbnail of solution 1") && !is_marked(&app, "Thumbnail of solution 2"));
    app.click("Thumbnail of solution 37");
    app.expect("Solution 37 of 92");
    assert!(app.thumbnails().is_empty());
}

#[test]
fn arrows_move_in_the_grid_and_enter_opens() {
    let mut app = gallery(8);
    let columns = app.thumbnails()[0].len();
    for (key, number) in [
        (Key::ArrowUp, 1),
        (Key::ArrowRight, 2),
        (Key::ArrowDown, 2 + columns),
        (Key::ArrowUp, 2),
        (Key::End, 92),
        (Key::ArrowDown, 92),
    ] {
        app.press(key);
        assert_eq!(app.number(), number, "{key:?}");
    }
    app.press(Key::Enter);
    assert!(app.thumbnails().is_empty());
    app.press(Key::G);
    assert_eq!(app.thumbnails().concat().len(), 92);
}

#[test]
fn it_obeys_the_filter_and_groups_by_family() {
    let all = solutions(&Board::new(8).unwrap());
    let number = |solution: &Solution| all.binary_search(solution).unwrap() + 1;
    let mut app = gallery(8);
    app.harness.set_size(vec2(1920.0, 1600.0));
    app.press(Key::D);
    let distinct: Vec<&Solution> = all.iter().filter(|solution| solution.is_distinct()).collect();
    assert_eq!(app.thumbnails().concat(), distinct.iter().copied().map(number).collect::<Vec<_>>());
    app.expect("12 distinct solutions");
    app.press(Key::D);

    app.click("Group by family");
    let families: Vec<Vec<usize>> = distinct.iter().map(|first| first.family().iter().map(number).collect()).collect();
    assert_eq!(app.thumbnails(), families);
    assert_eq!(families.iter().map(Vec::len).filter(|&len| len == 4).count(), 1);
    app.expect("12 families");
    for (key, row, place) in
        [(Key::ArrowRight, 0, 1), (Key::ArrowDown, 1, 1), (Key::ArrowLeft, 1, 0), (Key::ArrowLeft, 0, 7)]
    {
        app.press(key);
        assert_eq!(app.number(), families[row][place], "{key:?}");
    }

    // Under a pin, a family has only its matches, even if its distinct member is not one.
    app.click("First");
    app.press(Key::P);
    app.click("d8, empty");
    let through_pin = |&number: &usize| all[number - 1].columns()[0] == 3;
    let mut matching: Vec<Vec<usize>> =
        families.iter().map(|family| family.iter().copied().filter(through_pin).collect()).collect();
    matching.retain(|family| !family.is_empty());
    matching.sort();
    assert_eq!(app.thumbnails(), matching);
}

#[test]
fn a_family_keeps_its_number_and_its_size_under_any_filter() {
    let mut app = gallery(8);
    app.harness.set_size(vec2(1920.0, 1600.0));
    app.press(Key::F);
    for (key, label) in [
        (Key::End, "Family 10: 4 solutions"),
        (Key::S, "Family 10: 4 solutions"),
        (Key::D, "Family 10: 1 of its 4"),
        (Key::S, "Family 1: 1 of its 8"),
    ] {
        app.press(key);
        app.settle();
        app.expect(label);
    }
}

#[test]
fn the_bar_reaches_any_family() {
    let mut app = gallery(13);
    app.press(Key::F);
    app.expect("9,233 families");
    app.click_at(app.control("Scroll bar").rect().center());
    app.settle();
    app.expect("Family 4,617: 8 solutions");
}

#[test]
fn it_scrolls_anywhere_and_has_only_the_thumbnails_in_sight() {
    let mut app = gallery(12);
    let is_a_screenful =
        |seen: &[usize]| (50..200).contains(&seen.len()) && seen.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    let wheel = |app: &mut App, distance: f32| {
        app.harness.event(Event::PointerMoved(app.control("Thumbnails").rect().center()));
        let delta = vec2(0.0, -distance);
        app.send(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta,
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        });
        app.harness.run_steps(10);
        app.thumbnails().concat()
    };
    let lower = wheel(&mut app, 2000.0);
    assert!(lower[0] > 100 && is_a_screenful(&lower), "{lower:?}");
    app.expect("Solution 1 of 14,200");

    app.click_at(app.control("Scroll bar").rect().center());
    let middle = app.thumbnails().concat();
    assert!(middle.contains(&7100) && is_a_screenful(&middle), "{middle:?}");
    let higher = wheel(&mut app, -1000.0);
    assert!(higher[0] < middle[0] && is_a_screenful(&higher), "{higher:?}");
    let chosen = higher[30];
    app.click(&format!("Thumbnail of solution {}", grouped(chosen)));
    assert_eq!(app.state().tabs.solutions.shown(), Some(solutions(&Board::new(12).unwrap())[chosen - 1]));

    app.press(Key::G);
    assert!(app.thumbnails().concat().contains(&chosen));
    app.press(Key::End);
    assert_eq!(app.thumbnails().concat().last(), Some(&14_200));
}

#[test]
fn it_works_before_the_solutions_are_counted() {
    let mut app = gallery(19);
    let rows = app.thumbnails();
    assert_eq!(rows[0][..3], [1, 2, 3]);
    app.expect("Solutions: the first");
    app.press(Key::ArrowDown);
    assert_eq!(app.number(), rows[1][0]);
}

#[test]
fn it_is_open_again_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.press(Key::G);
    app.press(Key::F);
    app.wait_until(|_| {
        std::fs::read_to_string(folder.path().join("settings.ron"))
            .is_ok_and(|text| text.contains("groups_families: true"))
    });
    drop(app);
    let mut app = App::in_folder(folder.path());
    assert_eq!(app.thumbnails()[0].len(), 8);
    app.expect("12 families");
}

#[test]
fn the_smallest_window_shows_three_rows() {
    let mut app = gallery(8);
    // The harness keeps a margin of 8 points for itself.
    app.harness.set_size(vec2(656.0, 496.0));
    let last = *app.thumbnails()[2].last().unwrap();
    let name = format!("Thumbnail of solution {last}");
    assert!(app.control("Thumbnails").rect().contains_rect(app.control(&name).rect()));
}
