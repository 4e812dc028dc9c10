//! Text to check: as it came, and as lines.

use std::path::PathBuf;
use std::sync::Arc;

use crate::format::Source;
use crate::store;

/// As many as are given a role.
const MAX_LINES: usize = 8_000_000;
/// More than any window is wide.
const MAX_SHOWN_BYTES: usize = 400;

/// It is kept so that it can be read in another way.
#[derive(Clone)]
pub struct Input {
    pub name: String,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Bytes(Arc<Vec<u8>>),
    /// A class's files are read when they are opened.
    File(PathBuf),
}

impl Input {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, origin: Origin::Bytes(Arc::new(bytes)) }
    }

    pub(super) fn of_file(name: String, path: PathBuf) -> Self {
        Self { name, origin: Origin::File(path) }
    }

    pub fn bytes(&self) -> Result<Arc<Vec<u8>>, store::FileError> {
        match &self.origin {
            Origin::Bytes(bytes) => Ok(bytes.clone()),
            Origin::File(path) => store::read(path).map(Arc::new),
        }
    }
}

/// The text as the grader saw it, with the same numbers for its lines.
#[derive(Default)]
pub struct Lines {
    text: String,
    /// Where each line ends.
    ends: Vec<u32>,
}

impl Lines {
    /// What is no text has none.
    pub fn of(bytes: &[u8]) -> Self {
        let Ok(source) = Source::decode(bytes.into()) else { return Self::default() };
        let mut lines = Self::default();
        for line in source.text.trim_end().split('\n').take(MAX_LINES) {
            lines.text += &line[..line.floor_char_boundary(MAX_SHOWN_BYTES)];
            lines.ends.push(lines.text.len() as u32);
        }
        lines
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// The start of the line at `index`, from 0.
    pub fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        Some(&self.text[start as usize..end as usize])
    }
}
