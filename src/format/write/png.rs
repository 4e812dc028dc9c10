//! A picture as PNG. Every shape is drawn from its SVG, so the two forms cannot differ.
//!
//! A large board has millions of small shapes, but few kinds. Each kind is drawn once, and stamped wherever it occurs.

use std::collections::HashMap;
use std::io::{self, Write};
use std::mem::{self, Discriminant};

use resvg::tiny_skia::{self, Pixmap, Transform};

use super::picture::Page;
use super::svg;
use crate::board::Square;
use crate::scene::{Colour, Grid, Point, Shape};

/// Larger shapes are drawn one by one. Few of them fit a picture.
const MAX_STAMP_SIDE: f32 = 48.0;
/// When there are this many stamps, 40 MB at most, they are forgotten.
const MAX_STAMPS: usize = 4096;
/// Shapes share a stamp if they lie alike among the pixels, to one of this many parts of a pixel.
const SUBPIXELS: f32 = 8.0;
/// Squares with a smaller side would only shimmer, so the board gets their mean colour.
const MIN_CHEQUERED_CELL: f32 = 2.5;
/// A long line takes milliseconds to draw. Past this many in a band they are stamped in pieces, whose
/// joints only just show.
const MAX_LONG_LINES: usize = 100;
/// A piece's length in whole pixels along the nearer axis, so that the pieces of a row or a diagonal share one stamp.
const PIECE: f32 = 8.0;

pub(super) fn write(out: impl Write, page: &Page) -> io::Result<()> {
    let mut out = KeepingFailure { out, failure: None };
    let encoded = encode(&mut out, page);
    match out.failure {
        Some(failure) => Err(failure),
        None => encoded.map_err(io::Error::other),
    }
}

fn encode(out: impl Write, page: &Page) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(out, page.width, page.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut stamps = HashMap::new();
    let mut top = 0;
    for band in &page.bands {
        let mut pixels = Pixmap::new(page.width, band.bottom - top).expect("a band has a modest size");
        let [red, green, blue, _] = page.background.0;
        pixels.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        let mut canvas = PixelCanvas { pixels, top, stamps: &mut stamps, waiting: Vec::new(), long_lines: 0 };
        for source in &band.sources {
            for shape in source() {
                canvas.draw(shape);
            }
            canvas.draw_waiting();
        }
        // The page is opaque, so premultiplied colours are the plain ones.
        stream.write_all(canvas.pixels.data())?;
        top = band.bottom;
    }
    stream.finish()?;
    writer.finish()
}

/// The encoder passes on only the text of a failed write. Its kind is what tells a closed pipe from a full disk.
struct KeepingFailure<W> {
    out: W,
    failure: Option<io::Error>,
}

impl<W: Write> Write for KeepingFailure<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Err(error) = self.out.write_all(bytes) else { return Ok(bytes.len()) };
        Err(self.failure.get_or_insert(error).kind().into())
    }

    /// The picture's `Writer` flushes when all is written.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// One band of a picture.
struct PixelCanvas<'a> {
    pixels: Pixmap,
    top: u32,
    stamps: &'a mut HashMap<StampKey, Pixmap>,
    /// Large shapes, which are drawn together before anything is stamped over them.
    waiting: Vec<Shape>,
    long_lines: usize,
}

impl PixelCanvas<'_> {
    fn draw(&mut self, shape: Shape) {
        if let Shape::Chequer { grid, light, dark } = shape {
            self.chequer(grid, light, dark);
        } else if let Some(place) = StampPlace::of(&shape) {
            self.draw_waiting();
            self.stamp(shape, place);
        } else if let Shape::Line { from, to, width, colour } = shape
            && colour.0[3] == u8::MAX
            && (1.0..=PIECE).contains(&width)
        {
            self.long_line(from, to, width, colour);
        } else {
            self.waiting.push(shape);
        }
    }

    /// The line is opaque, so its pieces may overlap, and thin, so each is small enough for a stamp.
    fn long_line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.long_lines += 1;
        if self.long_lines <= MAX_LONG_LINES {
            self.waiting.push(Shape::Line { from, to, width, colour });
            return;
        }
        // Where squares are not whole pixels, the line moves by a fraction of one, or few pieces would be alike.
        let start = from.map(|at| (2.0 * at).round() / 2.0);
        let way = [0, 1].map(|axis| (to[axis] - from[axis]).round());
        let length = way[0].abs().max(way[1].abs());
        let after = |pieces: u32| {
            let along = (pieces as f32 * PIECE).min(length);
            [0, 1].map(|axis| start[axis] + way[axis] / length * along)
        };
        for piece in 0..(length / PIECE).ceil() as u32 {
            self.draw(Shape::Line { from: after(piece), to: after(piece + 1), width, colour });
        }
    }

    fn chequer(&mut self, grid: Grid, light: Colour, dark: Colour) {
        let whole = |colour| Shape::Rect { corner: grid.corner, extent: [grid.side(); 2], colour };
        if grid.cell < MIN_CHEQUERED_CELL {
            self.draw(whole(light.towards(dark, 0.5)));
            return;
        }
        self.draw(whole(light));
        for square in Square::all(grid.size).filter(|&square| grid.is_dark(square)) {
            let corner = grid.point(square.row as f32, square.column as f32);
            self.draw(Shape::Rect { corner, extent: [grid.cell; 2], colour: dark });
        }
    }

    fn draw_waiting(&mut self) {
        if !self.waiting.is_empty() {
            svg::rasterise(
                self.waiting.drain(..),
                &mut self.pixels,
                Transform::from_translate(0.0, -(self.top as f32)),
            );
        }
    }

    fn stamp(&mut self, shape: Shape, place: StampPlace) {
        if self.stamps.len() >= MAX_STAMPS {
            self.stamps.clear();
        }
        let stamp = self.stamps.entry(place.key).or_insert_with(|| {
            let [width, height] = place.extent;
            let mut stamp = Pixmap::new(width, height).expect("a stamp is small");
            svg::rasterise([shape], &mut stamp, Transform::from_translate(-place.corner[0], -place.corner[1]));
            stamp
        });
        overlay(&mut self.pixels, stamp, [place.corner[0] as i64, place.corner[1] as i64 - i64::from(self.top)]);
    }
}

/// Lays `stamp` over `pixels`. `Pixmap::draw_pixmap` takes many times as long to set up as a few pixels take to blend.
fn overlay(pixels: &mut Pixmap, stamp: &Pixmap, [left, top]: [i64; 2]) {
    let width = i64::from(pixels.width());
    let height = i64::from(pixels.height());
    let page = pixels.data_mut().as_chunks_mut::<4>().0;
    for (y, row) in (top..).zip(stamp.data().as_chunks::<4>().0.chunks(stamp.width() as usize)) {
        for (x, over) in (left..).zip(row) {
            let alpha = over[3];
            if alpha > 0 && (0..width).contains(&x) && (0..height).contains(&y) {
                for (under, over) in page[(y * width + x) as usize].iter_mut().zip(over) {
                    let showing = u32::from(*under) * u32::from(u8::MAX - alpha) / u32::from(u8::MAX);
                    *under = over.saturating_add(showing as u8);
                }
            }
        }
    }
}

/// Equal for shapes that give the same pixels. Lengths are in subpixels, from the stamp's corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StampKey {
    kind: Discriminant<Shape>,
    colour: Colour,
    measures: [u16; 5],
}

/// The pixels of the page that a small shape touches.
struct StampPlace {
    corner: Point,
    extent: [u32; 2],
    key: StampKey,
}

impl StampPlace {
    fn of(shape: &Shape) -> Option<Self> {
        // The shape lies within `reach` of the box between two points, and these say all about it but its colour.
        let (from, to, reach, colour) = match *shape {
            Shape::Rect { corner: [x, y], extent: [width, height], colour } => {
                ([x, y], [x + width, y + height], 0.0, colour)
            }
            Shape::Line { from, to, width, colour } => (from, to, width / 2.0, colour),
            Shape::Disc { centre, radius, colour } => (centre, centre, radius, colour),
            Shape::Queen { centre, side, colour } => (centre, centre, side / 2.0, colour),
            _ => return None,
        };
        let corner = [0, 1].map(|axis| (from[axis].min(to[axis]) - reach).floor());
        let extent = [0, 1].map(|axis| (from[axis].max(to[axis]) + reach).ceil() - corner[axis]);
        if !extent.iter().all(|side| (1.0..=MAX_STAMP_SIDE).contains(side)) {
            return None;
        }
        let lengths = [from[0] - corner[0], from[1] - corner[1], to[0] - corner[0], to[1] - corner[1], reach];
        let measures = lengths.map(|length| (length * SUBPIXELS).round() as u16);
        let key = StampKey { kind: mem::discriminant(shape), colour, measures };
        Some(Self { corner, extent: extent.map(|side| side as u32), key })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::format::write::picture::{Figure, PictureStyle};
    use crate::scene::art;
    use crate::scene::{Mark, Theme};

    #[test]
    fn stamps_and_strips_give_the_pixels_of_the_svg() -> Result<(), Box<dyn std::error::Error>> {
        /// An edge is smoothed a little differently where a shape is drawn alone.
        const TOLERANCE: u8 = 48;

        let board = |size| {
            let queens = [(0, 0), (0, 5), (3, 3), (4, 1), (size - 1, size - 1)];
            Board::with_queens(size, queens)?.blocking([(1, 1), (2, 6)])?.locking([(4, 1)])
        };
        let marks = vec![Mark::Ghost((5, 5).into()), Mark::Best((6, 2).into()), Mark::Attacked((7, 1).into())];
        let figure = |size| {
            board(size).map(|board| Figure {
                board,
                marks: marks.clone(),
                strips: Vec::new(),
                caption: format!("Size {size}"),
            })
        };
        let single = figure(25)?;
        let figures = [8, 30, 9, 40, 100].map(figure).into_iter().collect::<Result<Vec<_>, _>>()?;
        let dark = PictureStyle { theme: Theme::Dark, ..PictureStyle::default() };
        let titled = PictureStyle { title: "Five".to_owned(), ..PictureStyle::default() };
        for page in [Page::of_board(single, &dark), Page::of_sheet(figures, &titled)] {
            let mut png = Vec::new();
            write(&mut png, &page)?;
            let mut svg = Vec::new();
            super::super::svg::write(&mut svg, &page)?;
            let stamped = Pixmap::decode_png(&png)?;
            let plain = art::rasterise(str::from_utf8(&svg)?);
            assert_eq!((stamped.width(), stamped.height()), (plain.width(), plain.height()));
            let differs = |(ours, theirs): (&u8, &u8)| ours.abs_diff(*theirs) > TOLERANCE;
            let first = stamped.data().iter().zip(plain.data()).position(differs).map(|byte| byte as u32 / 4);
            assert_eq!(first.map(|pixel| (pixel % plain.width(), pixel / plain.width())), None);
        }
        Ok(())
    }
}
