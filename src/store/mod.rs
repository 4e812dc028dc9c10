//! Files that are written whole or not at all.

mod atomic;
mod destination;
mod lock;
mod temporary;
mod versioned;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub use atomic::AtomicFile;
pub(crate) use lock::Lock;
#[doc(hidden)]
pub use temporary::abandon_writes;
pub(crate) use temporary::remove_stale_files;
pub(crate) use versioned::{Versioned, invalid};

/// The size of the largest file that is read.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// A file could not be read or written. The message names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {}", path.display(), plain(cause))]
pub struct FileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl FileError {
    /// The failure of a write to `path`.
    pub fn writing(path: &Path, cause: io::Error) -> Self {
        Self { action: "write", path: path.to_owned(), cause }
    }

    /// The failure of a read from `path`.
    pub fn reading(path: &Path, cause: io::Error) -> Self {
        Self { action: "read", path: path.to_owned(), cause }
    }

    /// The file that it was about.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What kind of failure it was.
    pub fn kind(&self) -> io::ErrorKind {
        self.cause.kind()
    }
}

/// The cause without error numbers or the names of temporary files.
fn plain(cause: &io::Error) -> String {
    use io::ErrorKind as Kind;
    match cause.kind() {
        Kind::NotFound => "there is no such file or folder".to_owned(),
        Kind::PermissionDenied => "permission denied".to_owned(),
        Kind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
        Kind::StorageFull | Kind::QuotaExceeded => "the disk is full".to_owned(),
        Kind::NotADirectory => "a part of its path is not a folder".to_owned(),
        Kind::IsADirectory => "it is a folder".to_owned(),
        _ => cause.to_string().split(" (os error").next().unwrap_or_default().to_owned(),
    }
}

/// Reads a whole file, unless it is past [`MAX_FILE_BYTES`].
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let attempt = || {
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        check_length(metadata.len())?;
        read_stream(File::open(path)?)
    };
    attempt().map_err(|cause| FileError::reading(path, cause))
}

/// Reads a stream to its end, unless it is past [`MAX_FILE_BYTES`].
pub fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_length(length: u64) -> io::Result<()> {
    if length > MAX_FILE_BYTES {
        let message = format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(())
}

/// Replaces the file at `path` with `bytes`, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes).map_err(|cause| FileError::writing(path, cause))?;
    file.commit()
}
