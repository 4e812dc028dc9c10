//! Draws a scene's shapes in the window.

use std::collections::HashMap;

use egui::{
    Align2, Color32, ColorImage, Context, FontId, Id, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle,
    TextureId, TextureOptions, Ui, Vec2, pos2,
};
use resvg::tiny_skia::Pixmap;

use super::theme::{self, colour};
use crate::board::{Board, Solution, Square};
use crate::scene::art;
use crate::scene::{Colour, Face, Grid, Scene, Shape};

/// Resizing the window asks for a new size of queen on every frame, so old ones have to go.
const MAX_TEXTURES: usize = 32;
/// The side of texture that every graphics driver allows.
const MAX_TEXTURE_PIXELS: u32 = 2048;
/// Smaller squares would only shimmer.
const MIN_CHEQUER_PIXELS: f32 = 2.5;
/// Rounding a smaller square down to whole pixels would shrink the board by more than a fifth.
const MIN_WHOLE_PIXELS: f32 = 4.0;
/// On a line no wider than this, the shape of the ends cannot be seen.
const HAIRLINE: f32 = 2.0;

type Textures = HashMap<(u32, Colour), (TextureHandle, u64)>;

/// The queen, drawn for exactly this many pixels, which is what keeps her sharp at any scale.
fn queen_texture(ctx: &Context, pixels: u32, body: Colour) -> TextureId {
    let id = Id::unique("queens");
    let key = (pixels, body);
    let pass = ctx.cumulative_pass_nr();
    let known = ctx.data_mut(|data| {
        let (texture, used) = data.get_temp_mut_or_default::<Textures>(id).get_mut(&key)?;
        *used = pass;
        Some(texture.id())
    });
    known.unwrap_or_else(|| {
        let svg = art::queen_svg(pixels, body);
        let image = image_of(&art::rasterise(&svg));
        let texture = ctx.load_texture("queen", image, TextureOptions::LINEAR);
        ctx.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<Textures>(id);
            if textures.len() >= MAX_TEXTURES {
                textures.retain(|_, (_, used)| *used + 1 >= pass);
            }
            textures.entry(key).or_insert((texture, pass)).0.id()
        })
    })
}

/// Two squares by two, with the dark ones white and the others clear. It repeats, and takes any tint.
fn chequer_texture(ctx: &Context) -> TextureId {
    let id = Id::unique("chequer");
    let known = ctx.data(|data| data.get_temp::<TextureHandle>(id));
    let texture = known.unwrap_or_else(|| {
        let pixels = vec![Color32::TRANSPARENT, Color32::WHITE, Color32::WHITE, Color32::TRANSPARENT];
        let texture = ctx.load_texture("chequer", ColorImage::new([2, 2], pixels), TextureOptions::NEAREST_REPEAT);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    texture.id()
}

/// Two rectangles, whatever the size. A screen of thumbnails has tens of thousands of squares.
fn chequer(painter: &Painter, grid: Grid, light: Colour, dark: Colour) {
    let mut ground = Mesh::default();
    ground.add_colored_rect(grid_rect(grid), colour(light));
    painter.add(ground);
    if grid.cell * painter.pixels_per_point() >= MIN_CHEQUER_PIXELS {
        let start = if grid.is_dark(Square::new(0, 0)) { pos2(0.5, 0.0) } else { Pos2::ZERO };
        let repeats = Rect::from_min_size(start, Vec2::splat(grid.size as f32 / 2.0));
        painter.image(chequer_texture(painter.ctx()), grid_rect(grid), repeats, colour(dark));
    }
}

pub fn shapes(painter: &Painter, shapes: &[Shape]) {
    let scale = painter.pixels_per_point();
    let mut last_queen = None;
    for shape in shapes {
        match *shape {
            Shape::Chequer { grid, light, dark } => chequer(painter, grid, light, dark),
            Shape::Rect { corner, extent, colour: fill } => {
                painter.rect_filled(Rect::from_min_size(corner.into(), extent.into()), 0.0, colour(fill));
            }
            Shape::Line { from, to, width, colour: ink } => {
                painter.line_segment([from.into(), to.into()], Stroke::new(width, colour(ink)));
                // On a translucent line, round ends would show as darker dots.
                if colour(ink).is_opaque() && width > HAIRLINE {
                    painter.circle_filled(from.into(), width / 2.0, colour(ink));
                    painter.circle_filled(to.into(), width / 2.0, colour(ink));
                }
            }
            Shape::Disc { centre, radius, colour: fill } => {
                painter.circle_filled(centre.into(), radius, colour(fill));
            }
            Shape::Ring { centre, radius, width, colour: ink } => {
                // egui strokes a circle outside its radius.
                painter.circle_stroke(centre.into(), radius - width / 2.0, Stroke::new(width, colour(ink)));
            }
            Shape::Frame { corner, extent, width, colour: ink } => {
                let rect = Rect::from_min_size(corner.into(), extent.into());
                painter.rect_stroke(rect, width * Shape::FRAME_ROUNDING, (width, colour(ink)), StrokeKind::Inside);
            }
            Shape::Queen { centre, side, colour: body } => {
                let Colour([.., alpha]) = body;
                let key = (((side * scale).round() as u32).clamp(1, MAX_TEXTURE_PIXELS), body.opaque());
                let texture = last_queen
                    .filter(|&(last, _)| last == key)
                    .map_or_else(|| queen_texture(painter.ctx(), key.0, key.1), |(_, texture)| texture);
                last_queen = Some((key, texture));
                let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                painter.image(
                    texture,
                    Rect::from_center_size(centre.into(), Vec2::splat(side)),
                    whole,
                    Color32::from_white_alpha(alpha),
                );
            }
            Shape::Text { face, centre, height, colour: ink, ref text } => {
                // A few sizes keep the glyph atlas small while the window is resized.
                let size = height.round().max(1.0);
                let font = match face {
                    Face::Regular => FontId::proportional(size),
                    Face::Bold => theme::bold(size),
                    Face::Code => FontId::monospace(size),
                };
                painter.text(centre.into(), Align2::CENTER_CENTER, text, font, colour(ink));
            }
        }
    }
}

pub fn grid_rect(grid: Grid) -> Rect {
    Rect::from_min_size(grid.corner.into(), Vec2::splat(grid.side()))
}

pub fn square_rect(grid: Grid, square: Square) -> Rect {
    Rect::from_center_size(grid.centre(square).into(), Vec2::splat(grid.cell))
}

/// The largest board that fits the middle of `rect`, with every square the same whole number of pixels.
pub fn fit(ui: &Ui, rect: Rect, size: u32) -> Grid {
    let scale = ui.pixels_per_point();
    let pixels = rect.size().min_elem().max(1.0) * scale / size as f32;
    let cell = if pixels >= MIN_WHOLE_PIXELS { pixels.floor() } else { pixels } / scale;
    let corner = rect.center() - Vec2::splat(cell * size as f32 / 2.0);
    Grid { corner: [corner.x, corner.y].map(|at| (at * scale).round() / scale), cell, size }
}

/// A solution, with the pins and the blocked squares of the board that it finishes.
pub fn thumbnail(ui: &Ui, rect: Rect, solution: &Solution, start: Option<&Board>) {
    let mut scene = Scene::new(fit(ui, rect, solution.size()), theme::of(ui));
    scene.thumbnail(solution, start);
    shapes(ui.painter(), &scene.shapes);
}

pub fn image_of(pixels: &Pixmap) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], pixels.data())
}
