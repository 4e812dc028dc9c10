//! The queen and the typeface, and turning SVG into pixels.

use resvg::usvg;

use super::{Colour, Ink};

const QUEEN: &str = include_str!("../../assets/queen.svg");

/// The side of the square in which the queen is drawn.
pub(crate) const QUEEN_SIDE: f32 = 100.0;

/// Inter, with a weight axis.
pub(crate) static TYPEFACE: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

/// The width of a digit, as a share of the type's height.
pub(crate) const DIGIT_WIDTH: f32 = 0.62;

/// The elements of the queen's drawing, with her body in `colour`. A grey queen has no colour in her trim either.
pub(crate) fn queen_elements(colour: Colour) -> String {
    let (_, inside) = QUEEN.split_once('>').expect("the drawing opens with its svg tag");
    let trim = if colour.is_grey() { Colour::WHITE } else { Ink::LIGHT.trim };
    let elements = inside.trim().trim_end_matches("</svg>");
    elements
        .replace(&Ink::LIGHT.queen.to_string(), &colour.to_string())
        .replace(&Ink::LIGHT.trim.to_string(), &trim.to_string())
}

/// The queen alone, as a document that is `pixels` wide and high.
pub(crate) fn queen_svg(pixels: u32, colour: Colour) -> String {
    let size = format!(r#"width="{pixels}" height="{pixels}" viewBox="0 0 {QUEEN_SIDE} {QUEEN_SIDE}""#);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{}</svg>"#, queen_elements(colour))
}

/// Reads one of our own SVG documents.
pub(crate) fn parse(svg: &str) -> usvg::Tree {
    usvg::Tree::from_str(svg, &Default::default(), &Default::default()).expect("we write valid SVG")
}

/// Draws one of our own SVG documents at its stated size.
pub(crate) fn rasterise(svg: &str) -> resvg::tiny_skia::Pixmap {
    use resvg::tiny_skia;

    let tree = parse(svg);
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).expect("our pictures have a modest size");
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    pixels
}
