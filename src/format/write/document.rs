//! What a picture form holds, laid out and not yet written.

use std::io::{self, Write};

use resvg::tiny_skia::{Pixmap, Transform};

use super::picture::Page;
use super::{Form, pdf, png, svg};

pub(crate) struct Document {
    pub title: String,
    /// There is at least one, and for SVG and PNG no more.
    pub pages: Vec<Page>,
    /// How large a PDF's pages are. A point is 1/72 inch.
    pub points_per_pixel: f32,
}

impl Document {
    /// A pixel of a screen, as CSS defines it.
    pub const SCREEN_PIXEL: f32 = 0.75;

    pub fn of_page(picture: Page) -> Self {
        Self { title: String::new(), pages: vec![picture], points_per_pixel: Self::SCREEN_PIXEL }
    }

    /// The page with this `index` as pixels, at most `side` each way.
    pub fn preview(&self, index: usize, side: f32) -> Pixmap {
        let page = &self.pages[index];
        let scale = side / page.width.max(page.height()) as f32;
        let [width, height] = [page.width, page.height()].map(|length| (length as f32 * scale).max(1.0) as u32);
        let mut pixels = Pixmap::new(width, height).expect("a preview has a modest size");
        svg::rasterise(page.shapes(), &mut pixels, Transform::from_scale(scale, scale));
        pixels
    }

    pub fn write(&self, mut out: impl Write, form: Form) -> io::Result<()> {
        match form {
            Form::Pdf => pdf::write(&mut out, &self.title, &self.pages, self.points_per_pixel)?,
            Form::Png => png::write(&mut out, &self.pages[0])?,
            _ => svg::write(&mut out, &self.pages[0])?,
        }
        out.flush()
    }
}
