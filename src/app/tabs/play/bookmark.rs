//! The choices that survive a restart. The games have a file of their own.

use serde::{Deserialize, Serialize};

use crate::solve::Level;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// Of the next puzzle.
    pub size: Option<u32>,
    /// Of the next puzzle. Without one, it is that of the current puzzle.
    pub level: Option<Level>,
    /// On the free board.
    pub is_shading: bool,
    pub hides_puzzle_shading: bool,
    pub has_live_verdict: bool,
    pub hides_clock: bool,
}
