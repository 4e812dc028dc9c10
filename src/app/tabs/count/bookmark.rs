//! The choices that survive a restart. The counts have a file of their own.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

/// The last size at first: the largest that most machines count within a second or two.
const FIRST_TO: u32 = 18;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    pub from: u32,
    pub to: u32,
    /// Without a choice, all cores are used, however many the machine has.
    pub threads: Option<NonZeroUsize>,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self { from: 1, to: FIRST_TO, threads: None }
    }
}
