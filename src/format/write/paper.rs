//! The sizes of paper.

use serde::{Deserialize, Serialize};

/// The size of the pages of a PDF.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

impl Paper {
    /// In tenths of a millimetre.
    pub(super) fn extent(self) -> [f32; 2] {
        match self {
            Self::A4 => [2100.0, 2970.0],
            Self::Letter => [2159.0, 2794.0],
        }
    }
}
