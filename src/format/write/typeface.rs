//! The bundled typeface: its outlines, its widths, and text broken into lines.

use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, pen::SvgPen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::scene::art;

/// The size at which glyphs are measured and defined.
pub(super) const EM: f32 = 1000.0;
/// Medium, as in the window.
const WEIGHT: f32 = 500.0;

pub(super) struct Typeface {
    font: FontRef<'static>,
    weight: Location,
}

impl Typeface {
    pub fn new() -> Self {
        let font = FontRef::new(art::TYPEFACE).expect("the bundled font is valid");
        let weight = font.axes().location([("wght", WEIGHT)]);
        Self { font, weight }
    }

    /// The glyphs of `text` with their widths. Characters that the typeface lacks are left out.
    pub fn glyphs(&self, text: &str) -> Vec<(GlyphId, f32)> {
        let charmap = self.font.charmap();
        let metrics = self.font.glyph_metrics(Size::new(EM), &self.weight);
        let glyphs = text.chars().filter_map(|character| charmap.map(character));
        glyphs.map(|glyph| (glyph, metrics.advance_width(glyph).unwrap_or_default())).collect()
    }

    /// As an SVG element. A space has none.
    pub fn outline(&self, glyph: GlyphId) -> Option<String> {
        let mut pen = SvgPen::with_precision(0);
        let settings = DrawSettings::unhinted(Size::new(EM), &self.weight);
        self.font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;
        if pen.is_empty() { None } else { Some(format!("<path d=\"{pen}\"/>")) }
    }

    fn width(&self, text: &str, height: f32) -> f32 {
        self.glyphs(text).iter().map(|&(_, width)| width).sum::<f32>() * height / EM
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
