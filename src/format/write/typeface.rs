//! The bundled typefaces: their outlines, their widths, and text broken into lines.

use std::ops::Range;

use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, pen::SvgPen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::scene::{Colour, Face, Point, Shape, art};

/// The size at which glyphs are measured and defined.
pub(super) const EM: f32 = 1000.0;
/// Half the height of a digit, in ems.
const HALF_DIGIT: f32 = 0.364;

pub(crate) struct Typeface {
    face: Face,
    font: FontRef<'static>,
    weight: Location,
}

pub(super) struct Glyph {
    pub id: GlyphId,
    pub advance: f32,
    /// The bytes of the text that it stands for.
    pub bytes: Range<usize>,
}

/// The font's file, and the weight to take from it.
pub(super) fn source(face: Face) -> (&'static [u8], f32) {
    match face {
        Face::Regular => (art::TYPEFACE, 500.0),
        Face::Bold => (art::TYPEFACE, 650.0),
        #[cfg(feature = "gui")]
        Face::Code => (epaint_default_fonts::HACK_REGULAR, 400.0),
    }
}

impl Typeface {
    pub fn new(face: Face) -> Self {
        let (file, weight) = source(face);
        let font = FontRef::new(file).expect("the bundled fonts are valid");
        let weight = font.axes().location([("wght", weight)]);
        Self { face, font, weight }
    }

    /// Characters that the typeface lacks are left out.
    pub(super) fn glyphs(&self, text: &str) -> Vec<Glyph> {
        let charmap = self.font.charmap();
        let metrics = self.font.glyph_metrics(Size::new(EM), &self.weight);
        let glyph = |(start, character): (usize, char)| {
            let id = charmap.map(character)?;
            let advance = metrics.advance_width(id).unwrap_or_default();
            Some(Glyph { id, advance, bytes: start..start + character.len_utf8() })
        };
        text.char_indices().filter_map(glyph).collect()
    }

    /// Where the baseline of `text` starts, if its digits are to be centred on a point.
    pub(super) fn start(&self, text: &str, [x, y]: Point, height: f32) -> Point {
        [x - self.width(text, height) / 2.0, y + height * HALF_DIGIT]
    }

    /// As an SVG element. A space has none.
    pub(super) fn outline(&self, glyph: GlyphId) -> Option<String> {
        let mut pen = SvgPen::with_precision(0);
        let settings = DrawSettings::unhinted(Size::new(EM), &self.weight);
        self.font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;
        if pen.is_empty() { None } else { Some(format!("<path d=\"{pen}\"/>")) }
    }

    pub fn width(&self, text: &str, height: f32) -> f32 {
        self.glyphs(text).iter().map(|glyph| glyph.advance).sum::<f32>() * height / EM
    }

    /// `text`, from the middle of its left end.
    pub fn text_from(&self, [left, middle]: Point, text: &str, height: f32, colour: Colour) -> Shape {
        let centre = [left + self.width(text, height) / 2.0, middle];
        Shape::Text { face: self.face, centre, height, colour, text: text.to_owned() }
    }

    /// Breaks `text` at its line ends, and between words where a line would be wider than `room`.
    pub fn wrap(&self, text: &str, height: f32, room: f32) -> Vec<String> {
        /// No caption needs more, and a page has to end somewhere.
        const MAX_LINES: usize = 12;

        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            // A no-break space is not ASCII.
            for word in paragraph.split_ascii_whitespace() {
                if line.is_empty() {
                    line = word.to_owned();
                } else if self.width(&format!("{line} {word}"), height) <= room {
                    line = format!("{line} {word}");
                } else {
                    lines.push(std::mem::replace(&mut line, word.to_owned()));
                }
            }
            lines.push(line);
        }
        if lines.len() > MAX_LINES {
            lines.truncate(MAX_LINES);
            lines[MAX_LINES - 1].push('…');
        }
        lines
    }
}
