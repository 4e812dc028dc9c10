//! A claim on a file that is saved again and again.
//!
//! Each save replaces the file, so the lock is on another, `.NAME.lock`. It is the system's lock that counts, which ends
//! with its process: a lock file that a killed process leaves is in nobody's way.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::FileError;
use super::destination::Destination;

#[derive(Debug)]
pub(crate) struct Lock {
    guarded: PathBuf,
    /// `None` where no lock can be had, as on some network file systems. That is no reason to refuse the work.
    held: Option<(File, PathBuf)>,
}

impl Lock {
    /// Fails if someone else has the lock for `path`.
    pub fn acquire(path: &Path) -> Result<Self, FileError> {
        let mut lock = Self { guarded: path.to_owned(), held: None };
        lock.renew()?;
        Ok(lock)
    }

    /// Takes the lock again if its file has gone, as when the folder was removed and made anew.
    pub fn renew(&mut self) -> Result<(), FileError> {
        /// A second attempt is needed if the last holder removed the file between our opening and locking it.
        const ATTEMPTS: u32 = 3;

        for _ in 0..ATTEMPTS {
            if self.is_held() {
                break;
            }
            self.held = None;
            let Some(path) = lock_path(&self.guarded) else { break };
            // Another user's lock file may be closed to writing.
            let opened = File::options().append(true).read(true).create(true).open(&path);
            let Ok(file) = opened.or_else(|_| File::open(&path)) else { break };
            match file.try_lock() {
                Ok(()) => self.held = Some((file, path)),
                Err(TryLockError::WouldBlock) => {
                    let cause = io::Error::new(io::ErrorKind::ResourceBusy, "another run is using it");
                    return Err(FileError::writing(&self.guarded, cause));
                }
                Err(TryLockError::Error(_)) => {
                    fs::remove_file(path).ok();
                    break;
                }
            }
        }
        Ok(())
    }

    fn is_held(&self) -> bool {
        self.held.as_ref().is_some_and(|(file, path)| is_at(file, path))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((file, path)) = &self.held
            && is_at(file, path)
        {
            // One that stays does no harm.
            fs::remove_file(path).ok();
        }
    }
}

/// Beside the real file, so that all the links to it share one lock.
fn lock_path(path: &Path) -> Option<PathBuf> {
    let Ok(Destination::File { target, .. }) = Destination::of(path) else { return None };
    let mut name = OsString::from(".");
    name.push(target.file_name()?);
    name.push(".lock");
    Some(target.with_file_name(name))
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    match (file.metadata(), fs::metadata(path)) {
        (Ok(ours), Ok(there)) => ours.dev() == there.dev() && ours.ino() == there.ino(),
        _ => false,
    }
}

/// The standard library cannot tell two files apart here.
#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_has_one_holder_and_leaves_no_file() -> Result<(), Box<dyn std::error::Error>> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("count.ron");
        let first = Lock::acquire(&path)?;
        assert!(Lock::acquire(&path).is_err_and(|error| error.kind() == io::ErrorKind::ResourceBusy));
        Lock::acquire(&folder.path().join("other.ron"))?;
        drop(first);
        assert_eq!(fs::read_dir(folder.path())?.count(), 0);
        Lock::acquire(&path)?;
        Ok(())
    }

    #[cfg(unix)]
    #[test]
    fn a_lock_whose_file_was_removed_goes_to_whoever_comes_first() -> Result<(), Box<dyn std::error::Error>> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("count.ron");
        let lock_file = folder.path().join(".count.ron.lock");
        let mut first = Lock::acquire(&path)?;
        fs::remove_file(&lock_file)?;
        first.renew()?;
        assert!(Lock::acquire(&path).is_err());

        fs::remove_file(&lock_file)?;
        let _second = Lock::acquire(&path)?;
        assert!(first.renew().is_err());
        drop(first);
        assert!(lock_file.exists());
        Ok(())
    }
}
