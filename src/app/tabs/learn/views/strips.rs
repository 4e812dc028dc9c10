//! Rows of flags: the arrays under the code, and the masks under the board's columns.

use egui::{Align2, FontId, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::tabs::learn::{LearnTab, strips};
use crate::app::ui::{layout, theme};
use crate::scene::{Flag, FlagStrip, Mark};

/// The mark of the flags that are pointed at, kept for the board.
const POINTED: &str = "pointed flags";

// These are in ems.
const NAME_WIDTH: f32 = 3.2;
const FLAG_HEIGHT: f32 = 1.75;
const INDEX_HEIGHT: f32 = 1.45;
/// A flag of an array is at least as wide as an index of two digits.
const FLAG_WIDTHS: (f32, f32) = (1.3, 2.1);
const INDEX_SIZE: f32 = 0.82;

/// The arrays' flags on one line. Where the long arrays do not fit, they take two.
fn flags_across(board_size: u32, width: f32, size: f32) -> usize {
    let longest = 2 * board_size - 1;
    let fits = longest as f32 * FLAG_WIDTHS.0 + NAME_WIDTH <= width / size;
    (if fits { longest } else { board_size }) as usize
}

pub fn arrays_height(arrays: &[FlagStrip], board_size: u32, width: f32, size: f32) -> f32 {
    let across = flags_across(board_size, width, size);
    let lines: usize = arrays.iter().map(|array| array.flags.len().div_ceil(across)).sum();
    lines as f32 * (FLAG_HEIGHT + INDEX_HEIGHT) * size
}

pub fn arrays(tab: &LearnTab, ui: &mut Ui, arrays: &[FlagStrip], size: f32) {
    let tokens = theme::tokens(ui);
    let width = ui.available_width();
    let across = flags_across(tab.board_size(), width, size);
    let (_, rect) = ui.allocate_space(vec2(width, arrays_height(arrays, tab.board_size(), width, size)));
    let flag_width = ((width - NAME_WIDTH * size) / across as f32).min(FLAG_WIDTHS.1 * size);
    let index_size = (INDEX_SIZE * size).min(flag_width * 0.75).floor();
    let mut places = Vec::new();
    let mut top = rect.top();
    for array in arrays {
        let middle = pos2(rect.left(), top + FLAG_HEIGHT * size / 2.0);
        ui.painter().text(middle, Align2::LEFT_CENTER, array.name, FontId::monospace(size), tokens.text);
        let mut of_array = Vec::new();
        for line in array.flags.chunks(across) {
            for (column, flag) in line.iter().enumerate() {
                let corner = pos2(rect.left() + NAME_WIDTH * size + column as f32 * flag_width, top);
                let place = Rect::from_min_size(corner, vec2(flag_width, FLAG_HEIGHT * size));
                let (font, colour) = if flag.is_in_use {
                    (theme::bold(index_size), tokens.text)
                } else {
                    (FontId::proportional(index_size), tokens.weak_text)
                };
                ui.painter().text(place.center_bottom(), Align2::CENTER_TOP, of_array.len(), font, colour);
                of_array.push(place);
            }
            top += (FLAG_HEIGHT + INDEX_HEIGHT) * size;
        }
        places.push(of_array);
    }
    flags(tab, ui, rect, arrays, &places, size);
}

/// `rect` is as wide as the board's squares, and the names stand in the margin left of it.
pub fn masks(tab: &LearnTab, ui: &Ui, rect: Rect, masks: &[FlagStrip]) {
    /// At a desk the margin has no room for larger names.
    const DESK_NAME_SIZE: f32 = 11.0;

    let extent = rect.size() / vec2(tab.board_size() as f32, masks.len() as f32);
    let size = (extent.y * 0.7).round();
    let name_size = if tab.is_presenting { size } else { size.min(DESK_NAME_SIZE) };
    let mut places = Vec::new();
    for (line, mask) in masks.iter().enumerate() {
        let place = |column: usize| Rect::from_min_size(rect.min + extent * vec2(column as f32, line as f32), extent);
        let end = place(0).left_center() - vec2(3.0, 0.0);
        ui.painter().text(
            end,
            Align2::RIGHT_CENTER,
            mask.name,
            FontId::proportional(name_size),
            theme::tokens(ui).text,
        );
        places.push((0..mask.flags.len()).map(place).collect());
    }
    flags(tab, ui, rect, masks, &places, size);
}

/// The lines that stand behind the flags that are pointed at. The arrays are drawn after the board, so these wait a pass.
pub fn take_pointed_lines(ui: &Ui) -> Vec<Mark> {
    let marks = layout::remembered(ui, POINTED, Vec::new());
    layout::remember(ui, POINTED, Vec::<Mark>::new());
    marks
}

/// Paints each flag in its place, names it, and notes those that are pointed at.
fn flags(tab: &LearnTab, ui: &Ui, rect: Rect, strips: &[FlagStrip], places: &[Vec<Rect>], size: f32) {
    let Some(branch) = tab.branch() else { return };
    // With the keyboard there is no hover, so the strips are one Tab stop that points at the flags in use.
    let group = ui.interact(rect, ui.scope_id().with("lines"), Sense::focusable_noninteractive());
    group.widget_info(|| WidgetInfo::labeled(Role::Group, true, "Lines that are taken"));
    crate::app::ui::focus_ring(ui, &group, rect.expand(2.0));
    let mut pointed = Vec::new();
    for (number, (strip, places)) in strips.iter().zip(places).enumerate() {
        for (index, (&flag, &place)) in strip.flags.iter().zip(places).enumerate() {
            let response = ui.interact(place, ui.scope_id().with((strip.name, index)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, words(strip, index)));
            if response.contains_pointer() || (group.has_focus() && flag.is_in_use) {
                pointed.extend(strips::meaning(&branch, tab.version, number, index));
            }
            paint(ui, flag, place, size);
        }
    }
    if layout::has_changed(ui, "lines of the flags", pointed.clone()) {
        ui.ctx().request_repaint();
    }
    layout::remember(ui, POINTED, pointed);
}

fn words(strip: &FlagStrip, index: usize) -> String {
    let name = strip.name;
    match (strip.flags[index].value, strip.is_array) {
        (None, _) => format!("{name} is hidden at {index}"),
        (Some(value), true) => format!("{name}[{index}] is {value}"),
        (Some(value), false) => format!("bit {index} of {name} is {}", u8::from(value)),
    }
}

pub fn paint(ui: &Ui, flag: Flag, place: Rect, size: f32) {
    let tokens = theme::tokens(ui);
    let (fill, ink) = if flag.is_to_blame {
        (tokens.alarm, tokens.on_primary)
    } else if flag.value == Some(true) {
        (tokens.weak_text, tokens.surface)
    } else {
        (tokens.control, tokens.weak_text)
    };
    let place = place.shrink2(Vec2::ONE);
    ui.painter().rect_filled(place, 3.0, fill);
    if flag.is_in_use && !flag.is_to_blame {
        ui.painter().rect_stroke(place, 3.0, (2.0, tokens.accent), StrokeKind::Middle);
    }
    let font = FontId::monospace(size.min(place.width() * 1.2).floor());
    ui.painter().text(place.center(), Align2::CENTER_CENTER, flag.text(), font, ink);
}
