//! What a second window stored in its own folder, for the first to take over at its next start.

use std::fs;
use std::path::{Path, PathBuf};

use super::data_dir;
use crate::store::{self, Versioned};

/// A file in the folder of another copy. It is never changed or removed.
pub struct Leftover {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Leftover {
    /// The records of one `file` in the idle folders inside `main` that have changed since they were last marked as seen.
    ///
    /// One that cannot be read is left for its own copy to report.
    pub fn find<R: Versioned>(main: &Path, file: &str) -> Vec<(R, Self)> {
        let unseen = |folder: PathBuf| {
            let path = folder.join(file);
            let leftover = Self { bytes: store::read(&path).ok()?, path };
            if fs::read(leftover.seen_path()).is_ok_and(|seen| seen == leftover.bytes) {
                return None;
            }
            Some((R::parse(&leftover.bytes, &leftover.path).ok()?, leftover))
        };
        data_dir::idle_spares(main).into_iter().filter_map(unseen).collect()
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Where a copy of the file says which version of it has been seen.
    pub(super) fn seen_path(&self) -> PathBuf {
        self.path.with_extension("seen")
    }
}
