//! Pictures as the pages of a PDF file, with vector shapes and real text.

use std::collections::HashMap;
use std::io::{self, Write};

use krilla::color::rgb;
use krilla::geom::{self, Path, PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg;

use super::picture::Page;
use super::typeface::{self, EM, Typeface};
use crate::scene::art::{self, QUEEN_SIDE};
use crate::scene::{Colour, Face, Grid, Point, Shape};

/// `scale` is in points for each pixel of the `pages`.
pub(super) fn write(mut out: impl Write, title: &str, pages: &[Page], scale: f32) -> io::Result<()> {
    let mut pdf = krilla::Document::new();
    let mut metadata = Metadata::new().creator("Queens".to_owned()).language("en".to_owned());
    if !title.is_empty() {
        metadata = metadata.title(title.to_owned());
    }
    pdf.set_metadata(metadata);
    let mut resources = Resources::default();

    for picture in pages {
        // Nothing is written until the end, so this is the output's one chance to stop the work.
        out.flush()?;
        let extent = [picture.width as f32, picture.height() as f32];
        let settings = PageSettings::from_wh(extent[0] * scale, extent[1] * scale).expect("a picture has an area");
        let mut page = pdf.start_page_with(settings);
        let mut canvas = PdfCanvas { surface: page.surface(), resources: &mut resources };
        canvas.surface.push_transform(&Transform::from_scale(scale, scale));
        for shape in picture.shapes() {
            canvas.draw(&shape);
        }
        canvas.surface.pop();
    }
    let bytes = pdf.finish().map_err(|error| io::Error::other(format!("the PDF could not be made: {error:?}")))?;
    out.write_all(&bytes)
}

/// What the file holds once, however many pages use it.
#[derive(Default)]
struct Resources {
    queens: HashMap<Colour, Graphic>,
    fonts: HashMap<Face, (Typeface, Font)>,
}

struct PdfCanvas<'a, 'b> {
    surface: Surface<'a>,
    resources: &'b mut Resources,
}

impl PdfCanvas<'_, '_> {
    fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Chequer { grid, light, dark } => {
                self.draw(&Shape::Rect { corner: grid.corner, extent: [grid.side(); 2], colour: light });
                self.paint(dark_squares(grid), Some(Fill { rule: FillRule::EvenOdd, ..fill(dark) }), None);
            }
            Shape::Rect { corner, extent, colour } => {
                self.paint(rectangles([(corner, extent)]), Some(fill(colour)), None)
            }
            Shape::Line { from, to, width, colour } => self.paint(line(from, to), None, Some(stroke(colour, width))),
            Shape::Disc { centre, radius, colour } => self.paint(circle(centre, radius), Some(fill(colour)), None),
            Shape::Ring { centre, radius, width, colour } => {
                self.paint(circle(centre, radius), None, Some(stroke(colour, width)));
            }
            Shape::Frame { corner, extent, width, colour } => {
                self.paint(frame(corner, extent, width), None, Some(stroke(colour, width)));
            }
            Shape::Queen { centre, side, colour } => self.queen(centre, side, colour),
            Shape::Text { face, centre, height, colour, ref text } => self.text(face, centre, height, colour, text),
        }
    }

    /// A shape with no extent has no path.
    fn paint(&mut self, path: Option<Path>, fill: Option<Fill>, stroke: Option<Stroke>) {
        if let Some(path) = path {
            self.surface.set_fill(fill);
            self.surface.set_stroke(stroke);
            self.surface.draw_path(&path);
        }
    }

    fn queen(&mut self, [x, y]: Point, side: f32, colour: Colour) {
        let queen = self.resources.queens.entry(colour).or_insert_with(|| {
            let mut builder = self.surface.stream_builder();
            let mut surface = builder.surface();
            surface.push_opacity(opacity(colour));
            draw_svg(&mut surface, art::parse(&art::queen_svg(QUEEN_SIDE as u32, colour)).root());
            surface.pop();
            surface.finish();
            Graphic::new(builder.finish(), false)
        });
        let scale = side / QUEEN_SIDE;
        self.surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x - side / 2.0, y - side / 2.0));
        self.surface.draw_graphic(queen.clone());
        self.surface.pop();
    }

    fn text(&mut self, face: Face, centre: Point, height: f32, colour: Colour, text: &str) {
        let (typeface, font) = self.resources.fonts.entry(face).or_insert_with(|| {
            let (file, weight) = typeface::source(face);
            let font = Font::new_variable(file.into(), 0, &[(Tag::new(b"wght"), weight)]);
            (Typeface::new(face), font.expect("the bundled fonts are valid"))
        });
        let convert = |glyph: typeface::Glyph| {
            KrillaGlyph::new(GlyphId::new(glyph.id.to_u32()), glyph.advance / EM, 0.0, 0.0, 0.0, glyph.bytes, None)
        };
        let glyphs: Vec<KrillaGlyph> = typeface.glyphs(text).into_iter().map(convert).collect();
        let [left, baseline] = typeface.start(text, centre, height);
        self.surface.set_fill(Some(fill(colour)));
        self.surface.set_stroke(None);
        self.surface.draw_glyphs(geom::Point::from_xy(left, baseline), &glyphs, font.clone(), text, height, false);
    }
}

fn opacity(Colour([.., alpha]): Colour) -> NormalizedF32 {
    NormalizedF32::new(f32::from(alpha) / f32::from(u8::MAX)).expect("a share is between 0 and 1")
}

fn fill(colour: Colour) -> Fill {
    let Colour([red, green, blue, _]) = colour;
    Fill { paint: rgb::Color::new(red, green, blue).into(), opacity: opacity(colour), ..Fill::default() }
}

fn stroke(colour: Colour, width: f32) -> Stroke {
    let Fill { paint, opacity, .. } = fill(colour);
    Stroke { paint, opacity, width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

/// Every other row and every other column. Filled by the even-odd rule, they are dark where they do not cross.
fn dark_squares(grid: Grid) -> Option<Path> {
    let rows = (0..grid.size).filter(|&row| grid.is_dark((row, 0).into()));
    let rows = rows.map(|row| (grid.point(row as f32, 0.0), [grid.side(), grid.cell]));
    let columns = (1..grid.size).step_by(2).map(|column| (grid.point(0.0, column as f32), [grid.cell, grid.side()]));
    rectangles(rows.chain(columns))
}

fn rectangles(corners_and_extents: impl IntoIterator<Item = (Point, [f32; 2])>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for ([x, y], [width, height]) in corners_and_extents {
        path.push_rect(geom::Rect::from_xywh(x, y, width, height)?);
    }
    path.finish()
}

fn line(from: Point, to: Point) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(from[0], from[1]);
    path.line_to(to[0], to[1]);
    path.finish()
}

fn circle([x, y]: Point, radius: f32) -> Option<Path> {
    convert(&tiny_skia::PathBuilder::from_circle(x, y, radius)?)
}

/// The middle of the stroke of a [`Shape::Frame`].
fn frame(corner: Point, extent: [f32; 2], width: f32) -> Option<Path> {
    let [left, top] = corner.map(|at| at + width / 2.0);
    let [right, bottom] = [0, 1].map(|axis| corner[axis] + extent[axis] - width / 2.0);
    let radius = width * (Shape::FRAME_ROUNDING - 0.5);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}

/// As much of SVG as the queen's drawing uses: paths in plain colours, with round strokes.
fn draw_svg(surface: &mut Surface, group: &usvg::Group) {
    let colour = |paint: &usvg::Paint| match paint {
        usvg::Paint::Color(colour) => Colour([colour.red, colour.green, colour.blue, u8::MAX]),
        _ => unreachable!("the queen has plain colours"),
    };
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => draw_svg(surface, group),
            usvg::Node::Path(path) => {
                surface.set_fill(path.fill().map(|own| fill(colour(own.paint()))));
                surface.set_stroke(path.stroke().map(|own| stroke(colour(own.paint()), own.width().get())));
                surface.draw_path(&convert(path.data()).expect("the queen's paths are not empty"));
            }
            _ => unreachable!("the queen is made of paths"),
        }
    }
}

fn convert(original: &tiny_skia::Path) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in original.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
            PathSegment::LineTo(to) => path.line_to(to.x, to.y),
            PathSegment::QuadTo(via, to) => path.quad_to(via.x, via.y, to.x, to.y),
            PathSegment::CubicTo(first, second, to) => path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y),
            PathSegment::Close => path.close(),
        }
    }
    path.finish()
}
