//! What a picture form holds, laid out and not yet written.

use std::io::{self, Write};

use super::picture::Picture;
use super::{Form, pdf, png, svg};

pub(crate) struct Document {
    pub title: String,
    /// There is at least one, and for SVG and PNG no more.
    pub pages: Vec<Picture>,
    /// How large a PDF's pages are. A point is 1/72 inch.
    pub points_per_pixel: f32,
}

impl Document {
    /// A pixel of a screen, as CSS defines it.
    pub const SCREEN_PIXEL: f32 = 0.75;

    pub fn of_picture(picture: Picture) -> Self {
        Self { title: String::new(), pages: vec![picture], points_per_pixel: Self::SCREEN_PIXEL }
    }

    pub fn write(&self, mut out: impl Write, form: Form) -> io::Result<()> {
        match form {
            Form::Pdf => pdf::write(&mut out, self)?,
            Form::Png => png::write(&mut out, &self.pages[0])?,
            _ => svg::write(&mut out, &self.pages[0])?,
        }
        out.flush()
    }
}
