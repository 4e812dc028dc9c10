//! A new version of a file, written beside the old one and renamed over it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::FileError;
use super::destination::{Destination, open_descriptor};
use super::temporary::TemporaryPath;

/// Enough that a long listing spends its time on the boards, not on system calls.
const BUFFER_BYTES: usize = 1 << 16;

/// A file that takes the place of the old one only when it is [committed](Self::commit).
///
/// Dropping it, or a crash, leaves what was there. A device, a pipe or a stream such as `/dev/stderr` cannot be
/// replaced, and is written directly.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    file: BufWriter<File>,
    /// The temporary file, and the real path that it is renamed to.
    swap: Option<(TemporaryPath, PathBuf)>,
}

impl AtomicFile {
    /// Starts a new version of the file at `path`.
    pub fn create(path: &Path) -> Result<Self, FileError> {
        Self::open(path).map_err(|cause| FileError::writing(path, cause))
    }

    /// Fails if [`create`](Self::create) would, and changes nothing. It lets a bad path be refused before long work.
    pub fn check(path: &Path) -> Result<(), FileError> {
        match Destination::of(path).map_err(|cause| FileError::writing(path, cause))? {
            Destination::File { .. } => Self::create(path).map(drop),
            // Closing a pipe again would tell its reader that all has been said.
            Destination::Device | Destination::Descriptor(_) => Ok(()),
        }
    }

    fn open(path: &Path) -> io::Result<Self> {
        let (file, swap) = match Destination::of(path)? {
            Destination::Device => (File::create(path)?, None),
            Destination::Descriptor(number) => (open_descriptor(path, number)?, None),
            Destination::File { target, permissions } => {
                let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
                let (file, temporary) = TemporaryPath::create_in(folder)?;
                if let Some(permissions) = permissions {
                    // Some file systems have no permissions to keep.
                    file.set_permissions(permissions).ok();
                }
                (file, Some((temporary, target)))
            }
        };
        Ok(Self { path: path.to_owned(), file: BufWriter::with_capacity(BUFFER_BYTES, file), swap })
    }

    /// Flushes the new version to the disk and puts it in place.
    pub fn commit(self) -> Result<(), FileError> {
        let Self { path, file, swap } = self;
        let attempt = || {
            let file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
            if let Some((temporary, target)) = swap {
                file.sync_all()?;
                drop(file);
                temporary.rename(&target)?;
            }
            Ok(())
        };
        attempt().map_err(|cause| FileError::writing(&path, cause))
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
