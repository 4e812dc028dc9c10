//! The colours of a board.

use std::fmt;

/// Light or dark surroundings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// For daylight and for paper.
    #[default]
    Light,
    /// For a dark screen.
    Dark,
}

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The colour `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }

    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity) as u8])
    }
}

/// As in CSS, without the opacity.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, _] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub page: Colour,
    pub label: Colour,
    pub light_square: Colour,
    pub dark_square: Colour,
}

/// These stand on the squares, which are light enough in both themes.
pub(crate) mod ink {
    use super::Colour;

    pub const QUEEN: Colour = Colour::hex(0x211d26);
    pub const TRIM: Colour = Colour::hex(0xf4e9d4);
    pub const GIVEN: Colour = Colour::hex(0x17449c);
    pub const CONFLICT: Colour = Colour::hex(0xb81f2b);
    pub const BLOCKED: Colour = Colour::hex(0x3b3640);
    pub const BLOCKED_CROSS: Colour = Colour::hex(0xa9a095);
}

impl Theme {
    pub(crate) const fn palette(self) -> Palette {
        match self {
            Self::Light => Palette {
                page: Colour::hex(0xf6f4f0),
                label: Colour::hex(0x625c55),
                light_square: Colour::hex(0xf0e1c5),
                dark_square: Colour::hex(0xbd9368),
            },
            Self::Dark => Palette {
                page: Colour::hex(0x1b1a1d),
                label: Colour::hex(0xaaa5ad),
                light_square: Colour::hex(0xd8c8ab),
                dark_square: Colour::hex(0xa8825e),
            },
        }
    }
}
