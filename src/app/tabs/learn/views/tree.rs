//! Shows the search tree, and lets the user pan, zoom and click it.

use std::sync::{Arc, Mutex};

use egui::{FontId, Key, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::tabs::learn::tree::{self, Cell, DETAILED_CELL, Drawing, Memo, Tree};
use crate::app::tabs::learn::{Command, View};
use crate::app::ui::theme::{self, RADIUS, SMALL_CONTROL, space};
use crate::app::ui::{self, Icon, layout, paint};
use crate::task::locked;

/// In ems.
const LARGEST_FITTED_CELL: f32 = 2.7;
/// The zoom's ends: the whole of 8×8 in a side panel, and a few cells.
const SMALLEST_CELL: f32 = 0.05;
const LARGEST_CELL: f32 = 90.0;
const ZOOM_PER_CLICK: f32 = 1.4;
/// Scrolling this many points zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 200.0;
const PAN_PER_KEY: f32 = 40.0;

/// What part of the tree is on show.
#[derive(Clone, Copy, Debug)]
struct Camera {
    /// The point of the tree, in cells, that is in the middle.
    centre: Vec2,
    /// The side of a cell, once the user has zoomed. Until then the whole tree is fitted.
    zoom: Option<f32>,
    /// It keeps the latest step in sight, until the user drags it away.
    is_following: bool,
}

const AUTOMATIC: Camera = Camera { centre: Vec2::ZERO, zoom: None, is_following: true };

/// All measures grow with `type_size`, which is that of the legend.
pub fn show(view: &mut View, ui: &mut Ui, type_size: f32) {
    let tab = view.tab;
    let Some(branch) = tab.lesson().branch() else { return };
    let is_new = layout::has_changed(ui, "tree", (branch.size, tab.method(), tab.is_presenting, tab.is_tree_folded()));
    let mut camera = if is_new { AUTOMATIC } else { layout::remembered(ui, "camera", AUTOMATIC) };
    let memo: Arc<Mutex<Memo>> = layout::remembered(ui, "memo", Arc::default());
    let tree = Tree::of(&branch, tab.display(), tab.is_tree_folded(), &mut locked(&memo));

    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Tree, true, "Tree of the search"));
    let tokens = theme::tokens(ui);
    let outline = (if response.has_focus() { 2.0 } else { 0.0 }, tokens.accent);
    ui.painter().rect(rect, RADIUS, tokens.well, outline, StrokeKind::Inside);
    let canvas = rect.with_max_y(legend(ui, rect, &tree::legend(&tree, branch.checks_forward), type_size));

    let room = canvas.size() - Vec2::splat(1.5 * type_size);
    let fitted = (room / Vec2::from(tree.extent())).min_elem().clamp(SMALLEST_CELL, LARGEST_FITTED_CELL * type_size);
    // Whole pixels keep the cells alike.
    let fitted = if fitted >= DETAILED_CELL { fitted.floor() } else { fitted };
    let cell = camera.steer(ui, &response, canvas, fitted);
    camera.settle(&tree, room / cell);

    let origin = (canvas.center() - camera.centre * cell).round();
    let mut drawing = Drawing::new(theme::of(ui), origin.into(), cell);
    drawing.tree(&tree, view.context.notation, [canvas.min.into(), canvas.max.into()]);
    let pointer = response.hover_pos().filter(|&at| canvas.contains(at));
    if let Some(pointed) = pointer.and_then(|at| tree.cell_at(((at - origin) / cell).into())) {
        drawing.frame(&tree, pointed, theme::of(ui).ink().hatching);
        if response.clicked() {
            view.send(Command::GoTo(tree.path(pointed)));
        }
    }
    paint::shapes(&ui.painter_at(canvas), &drawing.shapes);
    let is_pointed_at = ui.rect_contains_pointer(rect) || response.has_focus();
    // The top belongs to the root.
    let corner = canvas.shrink2(vec2(space::XS, 0.0)).with_min_y(canvas.bottom() - SMALL_CONTROL);
    let mut corner = layout::row_in(ui, "tools", corner);
    layout::revealed(&mut corner, "tools", is_pointed_at, |ui| tools(view, ui, &mut camera, cell));
    layout::remember(ui, "camera", camera);
    layout::remember(ui, "memo", memo);
}

impl Camera {
    /// Follows the wheel, a drag and the arrow keys. Returns the side of a cell.
    fn steer(&mut self, ui: &Ui, response: &Response, canvas: Rect, fitted: f32) -> f32 {
        let mut zoom = 1.0;
        let mut cell = self.zoom.unwrap_or(fitted);
        let mut pan = response.drag_delta();
        if response.contains_pointer() {
            zoom *= ui.input_mut(|input| {
                input.zoom_delta() * (std::mem::take(&mut input.smooth_scroll_delta).y / SCROLL_PER_ZOOM).exp()
            });
        }
        if response.has_focus() {
            ui::claim_arrows(response, true);
            let net = |more, less| ui.input(|input| input.num_presses(more) as f32 - input.num_presses(less) as f32);
            pan += PAN_PER_KEY * vec2(net(Key::ArrowLeft, Key::ArrowRight), net(Key::ArrowUp, Key::ArrowDown));
        }
        if zoom != 1.0 {
            let anchor = response.hover_pos().map_or(Vec2::ZERO, |at| at - canvas.center());
            let zoomed = (cell * zoom).clamp(SMALLEST_CELL, LARGEST_CELL);
            self.centre += anchor / cell - anchor / zoomed;
            self.zoom = Some(zoomed);
            cell = zoomed;
        }
        if pan != Vec2::ZERO {
            self.is_following = false;
        }
        self.centre -= pan / cell;
        cell
    }

    /// Keeps the tree in the `room`, which is in cells, and the latest step too if it follows.
    fn settle(&mut self, tree: &Tree, room: Vec2) {
        let extent = Vec2::from(tree.extent());
        if self.is_following {
            let middle = vec2(tree.size as f32 / 2.0, 0.5);
            let current =
                tree.current.map_or(Vec2::ZERO, |(strip, _)| Vec2::from(tree.strips[strip].corner()) + middle);
            let half = (room / 2.0).min(extent / 2.0);
            self.centre = current.clamp(half, (extent - half).max(half));
        }
        self.centre = self.centre.clamp(Vec2::ZERO, extent);
    }
}

/// `cell` is the side that a cell has now.
fn tools(view: &mut View, ui: &mut Ui, camera: &mut Camera, cell: f32) {
    super::side::make_compact(ui);
    for (icon, name, factor) in
        [(Icon::Minus, "Zoom the tree out", 1.0 / ZOOM_PER_CLICK), (Icon::Plus, "Zoom the tree in", ZOOM_PER_CLICK)]
    {
        if ui::icon_button(ui, icon, name).clicked() {
            camera.zoom = Some((cell * factor).clamp(SMALLEST_CELL, LARGEST_CELL));
        }
    }
    if ui.add_enabled(camera.zoom.is_some() || !camera.is_following, egui::Button::new("Fit")).clicked() {
        *camera = AUTOMATIC;
    }
    let label = if view.tab.is_tree_folded() { "Unfold" } else { "Fold" };
    view.control(ui, Command::ToggleFolding, |ui, _| ui.button(label));
}

/// Draws it along the bottom of `rect`, on as many lines as it takes. Returns its top.
fn legend(ui: &Ui, rect: Rect, entries: &[(Cell, &str)], size: f32) -> f32 {
    let colour = theme::tokens(ui).text;
    let side = (size * 1.15).round();
    let gap = size / 2.0;
    let mut placed = Vec::new();
    let mut at = vec2(gap, 0.0);
    for &(cell, name) in entries {
        let text = ui.painter().layout_no_wrap(name.to_owned(), FontId::proportional(size), colour);
        let width = side + gap / 2.0 + text.size().x + gap;
        if at.x + width > rect.width() {
            at = vec2(gap, at.y + side + gap);
        }
        placed.push((at, cell, text));
        at.x += width + gap / 2.0;
    }
    let corner = rect.left_bottom() - vec2(0.0, at.y + side + gap);
    for (offset, cell, text) in placed {
        let at = (corner + offset).round();
        let mut drawing = Drawing::new(theme::of(ui), at.into(), side);
        drawing.sample(cell);
        paint::shapes(ui.painter(), &drawing.shapes);
        ui.painter().galley(at + vec2(side + gap / 2.0, (side - text.size().y) / 2.0), text, colour);
    }
    corner.y - gap
}
