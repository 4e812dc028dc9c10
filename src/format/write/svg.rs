//! Shapes as SVG. Text becomes outlines, so the picture needs no font and holds none of the text as markup.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, pen::SvgPen};
use skrifa::{FontRef, MetadataProvider};

use super::picture::Picture;
use crate::scene::art::{self, QUEEN_SIDE};
use crate::scene::{Colour, Grid, Point, Shape};

/// The size at which glyphs are defined.
const EM: f32 = 1000.0;
/// Half the height of a digit, in ems.
const HALF_DIGIT: f32 = 0.364;

struct Document {
    font: FontRef<'static>,
    weight: Location,
    /// By id, what is drawn more than once.
    definitions: BTreeMap<String, String>,
    body: String,
}

pub(super) fn to_svg(picture: &Picture) -> String {
    let font = FontRef::new(art::TYPEFACE).expect("the bundled font is valid");
    let weight = font.axes().location([("wght", 500.0)]);
    let mut document = Document { font, weight, definitions: BTreeMap::new(), body: String::new() };
    for shape in &picture.shapes {
        document.draw(shape).expect("a string takes any text");
    }
    let [width, height] = picture.extent;
    let definitions: String =
        document.definitions.iter().map(|(id, inside)| format!("<g id=\"{id}\">{inside}</g>\n")).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n<defs>\n{definitions}</defs>\n{}</svg>\n",
        document.body
    )
}

/// The attributes that give a `fill` or a `stroke` its colour.
fn paint(attribute: &str, colour: Colour) -> String {
    match colour.0[3] {
        255 => format!("{attribute}=\"{colour}\""),
        alpha => format!("{attribute}=\"{colour}\" {attribute}-opacity=\"{:.2}\"", f32::from(alpha) / 255.0),
    }
}

impl Document {
    fn draw(&mut self, shape: &Shape) -> fmt::Result {
        match *shape {
            Shape::Chequer { grid, light, dark } => self.chequer(grid, light, dark),
            Shape::Rect { corner: [x, y], extent: [width, height], colour } => {
                writeln!(
                    self.body,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {}/>"#,
                    paint("fill", colour)
                )
            }
            Shape::Line { from: [x1, y1], to: [x2, y2], width, colour } => {
                let stroke = paint("stroke", colour);
                writeln!(
                    self.body,
                    r#"<path d="M{x1} {y1}L{x2} {y2}" {stroke} stroke-width="{width}" stroke-linecap="round"/>"#
                )
            }
            Shape::Disc { centre: [x, y], radius, colour } => {
                writeln!(self.body, r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, paint("fill", colour))
            }
            Shape::Queen { centre: [x, y], side, colour } => {
                let id = colour.to_string().replace('#', "queen-");
                let (left, top, scale) = (x - side / 2.0, y - side / 2.0, side / QUEEN_SIDE);
                writeln!(
                    self.body,
                    r##"<use xlink:href="#{id}" transform="translate({left} {top}) scale({scale})"/>"##
                )?;
                self.definitions.entry(id).or_insert_with(|| art::queen_elements(colour));
                Ok(())
            }
            Shape::Text { centre, height, colour, ref text } => self.text(centre, height, colour, text),
        }
    }

    /// Each row of dark squares is one dashed line, which keeps a 1,000×1,000 board small.
    fn chequer(&mut self, grid: Grid, light: Colour, dark: Colour) -> fmt::Result {
        self.draw(&Shape::Rect { corner: grid.corner, extent: [grid.side(); 2], colour: light })?;
        self.body.push_str("<path d=\"");
        for row in 0..grid.size {
            let first = u32::from(!grid.is_dark((row, 0).into()));
            let [x, y] = grid.point(row as f32 + 0.5, first as f32);
            write!(self.body, "M{x} {y}h{}", grid.cell * (grid.size - first) as f32)?;
        }
        writeln!(self.body, r#"" fill="none" stroke="{dark}" stroke-width="{0}" stroke-dasharray="{0}"/>"#, grid.cell)
    }

    fn text(&mut self, [x, y]: Point, height: f32, colour: Colour, text: &str) -> fmt::Result {
        let (mut glyphs, mut width) = (String::new(), 0.0);
        let metrics = self.font.glyph_metrics(Size::new(EM), &self.weight);
        for glyph in text.chars().filter_map(|character| self.font.charmap().map(character)) {
            let id = format!("glyph-{}", glyph.to_u32());
            write!(glyphs, r##"<use xlink:href="#{id}" x="{width:.0}"/>"##)?;
            width += metrics.advance_width(glyph).unwrap_or_default();
            self.definitions.entry(id).or_insert_with(|| {
                let (mut pen, settings) =
                    (SvgPen::with_precision(0), DrawSettings::unhinted(Size::new(EM), &self.weight));
                let outline =
                    self.font.outline_glyphs().get(glyph).and_then(|outline| outline.draw(settings, &mut pen).ok());
                outline.filter(|_| !pen.is_empty()).map_or_else(String::new, |_| format!("<path d=\"{pen}\"/>"))
            });
        }
        let scale = height / EM;
        let (left, baseline) = (x - width * scale / 2.0, y + height * HALF_DIGIT);
        writeln!(
            self.body,
            r#"<g fill="{colour}" transform="translate({left} {baseline}) scale({scale} -{scale})">{glyphs}</g>"#
        )
    }
}
