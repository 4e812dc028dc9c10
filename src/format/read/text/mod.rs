//! What every reader stands on: the text, cut into runs of atoms. Nothing here knows a form.

pub mod atoms;
pub mod axis;
pub mod chunk;
pub mod dialects;
pub mod kind;
mod prompt;
pub mod runs;
pub mod source;
pub mod tokens;
pub mod unread;

/// The smallest board with a choice of solutions. Fewer numbers, signs or rows than this could be anything.
pub const MIN_BOARD_SIZE: usize = 4;
