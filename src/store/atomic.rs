//! A new version of a file, written beside the old one and renamed over it.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::FileError;

/// A file that takes the place of the old one only when it is [committed](Self::commit).
///
/// Dropping it, or a crash, leaves what was there. A device or a pipe cannot be replaced and is written directly.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    file: BufWriter<File>,
    /// The temporary file, and the real path that it is renamed to.
    swap: Option<(tempfile::TempPath, PathBuf)>,
}

impl AtomicFile {
    /// Starts a new version of the file at `path`.
    pub fn create(path: &Path) -> Result<Self, FileError> {
        Self::open(path).map_err(|cause| FileError::writing(path, cause))
    }

    fn open(path: &Path) -> io::Result<Self> {
        let buffered = |file| BufWriter::with_capacity(1 << 16, file);
        let old = fs::metadata(path).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(old) if !old.is_file() => {
                return Ok(Self { path: path.to_owned(), file: buffered(File::create(path)?), swap: None });
            }
            Some(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
            _ => {}
        }
        // Renaming onto a symbolic link would replace the link, not the file that it names.
        let target = match (fs::canonicalize(path), fs::read_link(path)) {
            (Ok(target), _) => target,
            (Err(_), Ok(link)) => std::path::absolute(path.parent().unwrap_or(path).join(link))?,
            (Err(_), Err(_)) => std::path::absolute(path)?,
        };
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let temporary = tempfile::Builder::new()
            .prefix(".queens-")
            .suffix(".tmp")
            .make_in(folder, |path| File::create_new(path))?;
        let (file, temporary) = temporary.into_parts();
        if let Some(old) = old {
            // Some file systems have no permissions to keep.
            file.set_permissions(old.permissions()).ok();
        }
        Ok(Self { path: path.to_owned(), file: buffered(file), swap: Some((temporary, target)) })
    }

    /// Flushes the new version to the disk and puts it in place.
    pub fn commit(self) -> Result<(), FileError> {
        let Self { path, file, swap } = self;
        let attempt = || {
            let file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
            if let Some((temporary, target)) = swap {
                file.sync_all()?;
                drop(file);
                temporary.persist(target)?;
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
