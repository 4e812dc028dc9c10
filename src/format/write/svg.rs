//! Shapes as SVG. Text becomes outlines, so the picture needs no font and holds none of the text as markup.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use resvg::tiny_skia::{Pixmap, Transform};

use super::picture::Page;
use super::typeface::{EM, Typeface};
use crate::scene::art::{self, QUEEN_SIDE};
use crate::scene::{Colour, Face, Grid, Point, Shape};

pub(super) fn write(out: impl Write, page: &Page) -> io::Result<()> {
    write_shapes(BufWriter::new(out), page.width, page.height(), page.shapes())
}

/// Draws on `pixels`, to which the `transform` leads from the page.
pub(super) fn rasterise(shapes: impl IntoIterator<Item = Shape>, pixels: &mut Pixmap, transform: Transform) {
    let mut svg = Vec::new();
    write_shapes(&mut svg, pixels.width(), pixels.height(), shapes).expect("memory takes any bytes");
    resvg::render(&art::parse(str::from_utf8(&svg).expect("we write UTF-8")), transform, &mut pixels.as_mut());
}

fn write_shapes(
    mut out: impl Write,
    width: u32,
    height: u32,
    shapes: impl IntoIterator<Item = Shape>,
) -> io::Result<()> {
    let namespaces = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    writeln!(out, r#"<svg {namespaces} width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#)?;
    let mut writer = SvgWriter { out, defined: HashSet::new() };
    for shape in shapes {
        writer.draw(&shape)?;
    }
    writeln!(writer.out, "</svg>")?;
    writer.out.flush()
}

/// An SVG document that is written as it is drawn.
struct SvgWriter<W> {
    out: W,
    /// The ids of the queens and glyphs so far. Each is defined just before its first use.
    defined: HashSet<String>,
}

/// The attributes that give a `fill` or a `stroke` its colour.
fn paint(attribute: &str, colour: Colour) -> String {
    format!("{attribute}=\"{colour}\"{}", opacity(&format!("{attribute}-opacity"), colour))
}

/// The attribute for a colour's opacity, after a space. An opaque colour needs none.
fn opacity(attribute: &str, colour: Colour) -> String {
    match colour.0[3] {
        u8::MAX => String::new(),
        alpha => format!(" {attribute}=\"{:.2}\"", f32::from(alpha) / f32::from(u8::MAX)),
    }
}

impl<W: Write> SvgWriter<W> {
    fn define(&mut self, id: &str, elements: impl FnOnce() -> String) -> io::Result<()> {
        if self.defined.insert(id.to_owned()) {
            let elements = elements();
            writeln!(self.out, r#"<defs><g id="{id}">{elements}</g></defs>"#)?;
        }
        Ok(())
    }

    fn draw(&mut self, shape: &Shape) -> io::Result<()> {
        match *shape {
            Shape::Chequer { grid, light, dark } => self.chequer(grid, light, dark),
            Shape::Rect { corner: [x, y], extent: [width, height], colour } => {
                writeln!(
                    self.out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {}/>"#,
                    paint("fill", colour)
                )
            }
            Shape::Line { from: [x1, y1], to: [x2, y2], width, colour } => {
                let stroke = paint("stroke", colour);
                writeln!(
                    self.out,
                    r#"<path d="M{x1} {y1}L{x2} {y2}" {stroke} stroke-width="{width}" stroke-linecap="round"/>"#
                )
            }
            Shape::Disc { centre: [x, y], radius, colour } => {
                writeln!(self.out, r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, paint("fill", colour))
            }
            Shape::Ring { centre: [x, y], radius, width, colour } => {
                let stroke = paint("stroke", colour);
                writeln!(
                    self.out,
                    r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" {stroke} stroke-width="{width}"/>"#
                )
            }
            Shape::Frame { corner, extent, width, colour } => {
                // SVG centres a stroke on its outline.
                let [x, y] = corner.map(|at| at + width / 2.0);
                let [across, down] = extent.map(|length| length - width);
                let radius = width * (Shape::FRAME_ROUNDING - 0.5);
                let outline = format!(r#"x="{x}" y="{y}" width="{across}" height="{down}" rx="{radius}""#);
                writeln!(
                    self.out,
                    r#"<rect {outline} fill="none" {} stroke-width="{width}"/>"#,
                    paint("stroke", colour)
                )
            }
            Shape::Queen { centre: [x, y], side, colour } => {
                let id = colour.to_string().replace('#', "queen-");
                self.define(&id, || art::queen_elements(colour))?;
                let left = x - side / 2.0;
                let top = y - side / 2.0;
                let scale = side / QUEEN_SIDE;
                let opacity = opacity("opacity", colour);
                let place = format!("translate({left} {top}) scale({scale})");
                writeln!(self.out, r##"<use xlink:href="#{id}" transform="{place}"{opacity}/>"##)
            }
            Shape::Text { face, centre, height, colour, ref text } => self.text(face, centre, height, colour, text),
        }
    }

    /// Each row of dark squares is one dashed line, which keeps a 1,000×1,000 board small.
    fn chequer(&mut self, grid: Grid, light: Colour, dark: Colour) -> io::Result<()> {
        self.draw(&Shape::Rect { corner: grid.corner, extent: [grid.side(); 2], colour: light })?;
        write!(self.out, "<path d=\"")?;
        for row in 0..grid.size {
            let first = u32::from(!grid.is_dark((row, 0).into()));
            let [x, y] = grid.point(row as f32 + 0.5, first as f32);
            write!(self.out, "M{x} {y}h{}", grid.cell * (grid.size - first) as f32)?;
        }
        writeln!(self.out, r#"" fill="none" stroke="{dark}" stroke-width="{0}" stroke-dasharray="{0}"/>"#, grid.cell)
    }

    fn text(&mut self, face: Face, centre: Point, height: f32, colour: Colour, text: &str) -> io::Result<()> {
        let typeface = Typeface::new(face);
        let mut glyphs = String::new();
        let mut width = 0.0;
        for glyph in typeface.glyphs(text) {
            let id = format!("glyph-{}-{}", face as u8, glyph.id.to_u32());
            self.define(&id, || typeface.outline(glyph.id).unwrap_or_default())?;
            glyphs += &format!(r##"<use xlink:href="#{id}" x="{width:.0}"/>"##);
            width += glyph.advance;
        }
        let scale = height / EM;
        let [left, baseline] = typeface.start(text, centre, height);
        writeln!(
            self.out,
            r#"<g fill="{colour}" transform="translate({left} {baseline}) scale({scale} -{scale})">{glyphs}</g>"#
        )
    }
}
