//! Draws the search tree, and lets the user pan, zoom and click it.

use std::sync::{Arc, Mutex};

use egui::{
    Align2, Button, Color32, FontId, Key, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::tree::{Cell, Memo, Strip, Tree};
use super::{Command, Version, View};
use crate::app::ui::theme::{self, RADIUS, Tokens};
use crate::app::ui::{self, Icon, layout};
use crate::task::locked;

/// From one row of strips to the next, in cells.
const ROW_PITCH: f32 = 2.1;
/// A tree that would need smaller cells than this is followed, not fitted.
const LEGIBLE_CELL: f32 = 15.0;
/// Smaller cells have no room for their marks.
const DETAILED_CELL: f32 = 6.0;
/// The zoom's ends: the whole of 8×8 in a side panel, and a few cells.
const SMALLEST_CELL: f32 = 0.05;
const LARGEST_CELL: f32 = 60.0;
const ZOOM_PER_CLICK: f32 = 1.4;
/// Scrolling this many points zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 200.0;
const PAN_PER_KEY: f32 = 40.0;
/// Up to this size the whole tree is fitted, however small.
const MAX_WHOLE_SIZE: u32 = 4;

/// What part of the tree is on show.
#[derive(Clone, Copy, Debug)]
struct Camera {
    /// The point of the tree, in cells, that is in the middle.
    centre: Vec2,
    /// The side of a cell, once the user has zoomed.
    zoom: Option<f32>,
    is_following: bool,
}

const AUTOMATIC: Camera = Camera { centre: Vec2::ZERO, zoom: None, is_following: true };

pub fn show(view: &mut View, ui: &mut Ui) {
    let trace = &view.tab.trace;
    let tokens = theme::tokens(ui);
    let is_new_size = layout::has_changed(ui, "tree size", trace.size());
    let mut camera = if is_new_size { AUTOMATIC } else { layout::remembered(ui, "camera", AUTOMATIC) };
    let mut is_folded =
        if is_new_size { trace.size() > MAX_WHOLE_SIZE } else { layout::remembered(ui, "is folded", false) };
    let zoom_by = toolbar(ui, &mut camera, &mut is_folded);

    let memo: Arc<Mutex<Memo>> = layout::remembered(ui, "memo", Arc::default());
    let mut tree = Tree::of(trace, is_folded, &mut locked(&memo));
    if view.tab.version == Version::Masks {
        // This version never tries an attacked square.
        let cells = tree.strips.iter_mut().flat_map(|strip| &mut strip.cells);
        for cell in cells.filter(|cell| **cell == Cell::Rejected) {
            *cell = Cell::Untried;
        }
    }
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Tree, true, "Tree of the search"));
    let (canvas, legend_rect) = rect.split_top_bottom_at_y(rect.bottom() - 18.0);
    let extent = vec2(tree.width, (trace.size() - 1) as f32 * ROW_PITCH + 1.0);
    let room = canvas.size() - vec2(16.0, 14.0);
    let smallest = if trace.size() <= MAX_WHOLE_SIZE { DETAILED_CELL } else { LEGIBLE_CELL };
    let mut cell = camera.zoom.unwrap_or((room / extent).min_elem().clamp(smallest, LARGEST_CELL / 2.0));

    let mut zoom = zoom_by;
    let mut pan = response.drag_delta();
    if response.contains_pointer() {
        zoom *= ui.input_mut(|input| {
            input.zoom_delta() * (std::mem::take(&mut input.smooth_scroll_delta).y / SCROLL_PER_ZOOM).exp()
        });
    }
    if response.has_focus() {
        ui::claim_arrows(&response, true);
        let presses = |more, less| ui.input(|input| input.num_presses(more) as f32 - input.num_presses(less) as f32);
        pan += PAN_PER_KEY * vec2(presses(Key::ArrowLeft, Key::ArrowRight), presses(Key::ArrowUp, Key::ArrowDown));
    }
    if zoom != 1.0 {
        let anchor = response.hover_pos().map_or(Vec2::ZERO, |at| at - canvas.center());
        let zoomed = (cell * zoom).clamp(SMALLEST_CELL, LARGEST_CELL);
        camera.centre += anchor / cell - anchor / zoomed;
        cell = zoomed;
        camera.zoom = Some(zoomed);
    }
    camera.is_following &= pan == Vec2::ZERO;
    camera.centre -= pan / cell;
    if camera.is_following {
        let current = tree
            .current
            .map_or(Vec2::ZERO, |(strip, _)| corner(&tree.strips[strip]) + vec2(trace.size() as f32 / 2.0, 0.5));
        let half = (room / cell / 2.0).min(extent / 2.0);
        camera.centre = current.clamp(half, (extent - half).max(half));
    }
    camera.centre = camera.centre.clamp(Vec2::ZERO, extent);

    let place = |strip: &Strip, column: u8| {
        Rect::from_min_size(
            canvas.center() + (corner(strip) + vec2(column.into(), 0.0) - camera.centre) * cell,
            Vec2::splat(cell),
        )
    };
    ui.painter().rect(
        rect,
        RADIUS,
        tokens.well,
        (if response.has_focus() { 2.0 } else { 0.0 }, tokens.accent),
        StrokeKind::Inside,
    );
    let pointed = response.hover_pos().and_then(|at| cell_at(&tree, at, place));
    paint(&ui.painter_at(canvas), &tree, place, pointed, tokens);
    legend(&ui.painter_at(legend_rect), legend_rect, tokens);
    if let Some(cell) = pointed.filter(|_| response.clicked()) {
        view.send(Command::GoTo(tree.path(cell)));
    }
    layout::remember(ui, "camera", camera);
    layout::remember(ui, "is folded", is_folded);
    layout::remember(ui, "memo", memo);
}

fn corner(strip: &Strip) -> Vec2 {
    vec2(strip.left, strip.row as f32 * ROW_PITCH)
}

/// Returns the factor to zoom by.
fn toolbar(ui: &mut Ui, camera: &mut Camera, is_folded: &mut bool) -> f32 {
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.style_mut().override_font_id = Some(FontId::proportional(13.0));
        for (label, is_on) in [("Follow", &mut camera.is_following), ("Fold finished", is_folded)] {
            *is_on ^= ui.add(Button::new(label).selected(*is_on)).clicked();
        }
        if ui.button("Fit").clicked() {
            *camera = AUTOMATIC;
        }
        let mut factor = 1.0;
        if ui::icon_button(ui, Icon::Minus, "Zoom the tree out").clicked() {
            factor /= ZOOM_PER_CLICK;
        }
        if ui::icon_button(ui, Icon::Plus, "Zoom the tree in").clicked() {
            factor *= ZOOM_PER_CLICK;
        }
        factor
    })
    .inner
}

fn cell_at(tree: &Tree, point: Pos2, place: impl Fn(&Strip, u8) -> Rect) -> Option<(usize, u8)> {
    tree.strips.iter().enumerate().find_map(|(index, strip)| {
        let first = place(strip, 0);
        let column = ((point.x - first.left()) / first.width()).floor();
        (first.y_range().contains(point.y) && (0.0..strip.cells.len() as f32).contains(&column))
            .then_some((index, column as u8))
    })
}

fn paint(
    painter: &Painter,
    tree: &Tree,
    place: impl Fn(&Strip, u8) -> Rect,
    pointed: Option<(usize, u8)>,
    tokens: &Tokens,
) {
    for strip in &tree.strips {
        let whole = place(strip, 0).union(place(strip, strip.cells.len() as u8 - 1));
        if let Some((parent, column)) = strip.parent {
            let ends = [place(&tree.strips[parent], column).center_bottom(), whole.center_top()];
            if painter.clip_rect().intersects(Rect::from_two_pos(ends[0], ends[1]).expand(1.0)) {
                painter.line_segment(
                    ends,
                    if strip.is_on_path { Stroke::new(2.0, tokens.accent) } else { Stroke::new(1.0, tokens.weak_text) },
                );
            }
        }
        if !painter.clip_rect().intersects(whole) {
            continue;
        }
        // From afar, a strip shows only whether it leads to a solution.
        let has_detail = whole.height() >= DETAILED_CELL;
        let is_fruitful = !has_detail && strip.cells.iter().any(|cell| matches!(cell, Cell::Solution | Cell::Fruitful));
        painter.rect_filled(
            whole,
            3.0,
            if is_fruitful {
                tokens.good
            } else if strip.is_on_path {
                tokens.accent_wash
            } else {
                tokens.control
            },
        );
        if has_detail {
            for (column, &cell) in (0..).zip(&strip.cells) {
                mark(painter, place(strip, column), cell, tokens);
            }
        }
    }
    for (cell, colour) in [(pointed, tokens.weak_text), (tree.current, tokens.text)] {
        if let Some((strip, column)) = cell {
            painter.rect_stroke(place(&tree.strips[strip], column), 3.0, (1.5, colour), StrokeKind::Outside);
        }
    }
}

/// Each kind has its own shape as well as its own colour.
fn mark(painter: &Painter, rect: Rect, cell: Cell, tokens: &Tokens) {
    let centre = rect.center();
    let side = rect.width();
    let ring = |colour: Color32| {
        painter.circle_stroke(centre, side * 0.28, ((side * 0.1).max(1.2), colour));
    };
    match cell {
        Cell::Untried => {
            painter.circle_filled(centre, (side * 0.05).max(0.8), tokens.weak_text);
        }
        Cell::Rejected => {
            for slope in [1.0, -1.0] {
                let arm = vec2(1.0, slope) * side * 0.2;
                painter.line_segment([centre - arm, centre + arm], ((side * 0.08).max(1.1), tokens.bad));
            }
        }
        Cell::OnPath => {
            painter.circle_filled(centre, side * 0.36, tokens.accent);
        }
        Cell::Explored => ring(tokens.weak_text),
        Cell::DeadEnd => {
            painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(side * 0.5)), 1.0, tokens.weak_text);
        }
        Cell::Fruitful => ring(tokens.good),
        Cell::Solution => {
            painter.circle_filled(centre, side * 0.46, tokens.good);
            Icon::Tick.paint(painter, rect.shrink(side * 0.16), tokens.surface);
        }
    }
}

fn legend(painter: &Painter, rect: Rect, tokens: &Tokens) {
    let mut left = rect.left() + 6.0;
    for (cell, name) in [
        (Cell::OnPath, "queen"),
        (Cell::Rejected, "rejected"),
        (Cell::DeadEnd, "dead end"),
        (Cell::Solution, "solution"),
        (Cell::Fruitful, "leads to one"),
    ] {
        let text = painter.layout_no_wrap(name.to_owned(), FontId::proportional(11.0), tokens.weak_text);
        let place = Align2::LEFT_CENTER.anchor_size(pos2(left + 14.0, rect.center().y - 2.0), text.size());
        if place.right() < rect.right() {
            mark(painter, Rect::from_center_size(pos2(left + 6.0, place.center().y), Vec2::splat(12.0)), cell, tokens);
            painter.galley(place.min, text, tokens.weak_text);
        }
        left = place.right() + 8.0;
    }
}
