//! The colours of a board.

use std::fmt;

/// The surroundings that a board is drawn for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// For daylight.
    #[default]
    Light,
    /// For a dark screen.
    Dark,
    /// For paper: black on white, with no colour and little ink.
    Print,
}

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);
    const CLEAR: Self = Self([0; 4]);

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

    pub const fn opaque(self) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, u8::MAX])
    }

    pub fn is_clear(self) -> bool {
        self.0[3] == 0
    }

    pub fn is_grey(self) -> bool {
        let [red, green, blue, _] = self.0;
        red == green && green == blue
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
    pub text: Colour,
    /// The name of a finished row or column, which stands on the page.
    pub finished: Colour,
    pub wood: Squares,
    /// With shading on: the squares that can still take a queen, and those that are out of play.
    pub free: Squares,
    pub faded: Squares,
}

/// The two colours of a chequer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Squares {
    pub light: Colour,
    pub dark: Colour,
}

impl Squares {
    const fn hex(light: u32, dark: u32) -> Self {
        Self { light: Colour::hex(light), dark: Colour::hex(dark) }
    }
}

/// The colours of what stands on the squares. A tint lies over a square, and never carries a meaning alone.
#[derive(Debug)]
pub(crate) struct Ink {
    pub queen: Colour,
    /// The details of a queen, and what is drawn on a badge or round a line.
    pub trim: Colour,
    pub given: Colour,
    pub blocked: Colour,
    pub hatching: Colour,
    /// The dot of an attacked square, and any other sign on a faded one.
    pub dot: Colour,
    pub on_faded: Colour,
    /// A square that this step takes.
    pub struck: Colour,
    /// The red and the blue of lines and frames, which cross free and faded squares alike.
    pub attack: Colour,
    pub focus: Colour,
    /// The blue behind white figures.
    pub badge: Colour,
    pub good: Colour,
    pub good_tint: Colour,
    pub bad: Colour,
    pub bad_tint: Colour,
    /// A dead end in the search tree.
    pub leaving_tint: Colour,
    /// The heat map: a square that no solution uses, the least used and the most used.
    pub unused: Colour,
    pub cold: Colour,
    pub hot: Colour,
}

impl Ink {
    pub const LIGHT: Self = Self {
        queen: Colour::hex(0x211d26),
        trim: Colour::hex(0xf4e9d4),
        given: Colour::hex(0x17449c),
        blocked: Colour::hex(0xd9d5cc),
        hatching: Colour::hex(0x8a8479),
        // A paler dot is lost on a projector.
        dot: Colour::hex(0x8a8479),
        on_faded: Colour::hex(0x55504a),
        struck: Colour::hex(0xf3b3a6),
        attack: Colour::hex(0xc22631),
        focus: Colour::hex(0x2160d4),
        badge: Colour::hex(0x2160d4),
        good: Colour::hex(0x17702f),
        good_tint: Colour::hex(0x7fd48c).faded(0.72),
        bad: Colour::hex(0xb81f2b),
        bad_tint: Colour::hex(0xf2776f).faded(0.68),
        leaving_tint: Colour::hex(0xffc13d).faded(0.78),
        unused: Colour::hex(0xebe8e2),
        cold: Colour::hex(0xffeab8),
        hot: Colour::hex(0xec6f28),
    };

    /// Free squares are light in this theme too, so only what lies on the faded ones differs.
    const DARK: Self = Self {
        blocked: Colour::hex(0x201f23),
        hatching: Colour::hex(0x6b6671),
        dot: Colour::hex(0x85808b),
        on_faded: Colour::hex(0xc4bfc8),
        attack: Colour::hex(0xe5404a),
        focus: Colour::hex(0x2f70ea),
        ..Self::LIGHT
    };

    const PAPER: Self = Self {
        queen: Colour::BLACK,
        trim: Colour::WHITE,
        given: Colour::BLACK,
        // A ground would cover half of the lines round the square.
        blocked: Colour::CLEAR,
        hatching: Colour::hex(0x333333),
        dot: Colour::hex(0x333333),
        on_faded: Colour::BLACK,
        struck: Colour::hex(0xb4b4b4),
        attack: Colour::BLACK,
        focus: Colour::hex(0x666666),
        badge: Colour::BLACK,
        good: Colour::BLACK,
        good_tint: Colour::CLEAR,
        bad: Colour::BLACK,
        bad_tint: Colour::CLEAR,
        leaving_tint: Colour::CLEAR,
        unused: Colour::WHITE,
        cold: Colour::hex(0xf2f2f2),
        hot: Colour::hex(0xa8a8a8),
    };
}

impl Theme {
    pub(crate) const fn ink(self) -> &'static Ink {
        match self {
            Self::Light => &Ink::LIGHT,
            Self::Dark => &Ink::DARK,
            Self::Print => &Ink::PAPER,
        }
    }

    pub(crate) const fn palette(self) -> Palette {
        match self {
            Self::Light => Palette {
                page: Colour::hex(0xf6f4f0),
                label: Colour::hex(0x625c55),
                text: Colour::hex(0x232127),
                finished: Colour::hex(0x1c7036),
                wood: Squares::hex(0xf0e1c5, 0xbd9368),
                free: Squares::hex(0xf4d99f, 0xe6c07a),
                faded: Squares::hex(0xf1efeb, 0xe7e4de),
            },
            Self::Dark => Palette {
                page: Colour::hex(0x1b1a1d),
                label: Colour::hex(0xaaa5ad),
                text: Colour::hex(0xece9ee),
                finished: Colour::hex(0x74d192),
                wood: Squares::hex(0xd8c8ab, 0xa8825e),
                free: Squares::hex(0xdcc28c, 0xc9a96c),
                faded: Squares::hex(0x35333a, 0x2d2b31),
            },
            Self::Print => Palette {
                page: Colour::WHITE,
                label: Colour::BLACK,
                text: Colour::BLACK,
                finished: Colour::hex(0x555555),
                wood: Squares::hex(0xffffff, 0xf0f0f0),
                // Paper has nothing paler than a free square.
                free: Squares::hex(0xffffff, 0xffffff),
                faded: Squares::hex(0xdcdcdc, 0xdcdcdc),
            },
        }
    }
}
