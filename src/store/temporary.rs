//! Temporary files, of which none is left when the process ends.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use crate::task::locked;

const PREFIX: &str = ".queens-";
const SUFFIX: &str = ".tmp";

/// The temporary files that exist, or `None` once the process is ending and no more may be made.
static LIVE: Mutex<Option<Vec<PathBuf>>> = Mutex::new(Some(Vec::new()));

/// Removes the temporary files of all unfinished writes, and makes every later write fail.
///
/// A program calls this last if it ends while other threads may be writing, since they will never drop their files.
#[doc(hidden)]
pub fn abandon_writes() {
    let paths = locked(&LIVE).take().unwrap_or_default();
    for path in paths {
        // It may have been renamed a moment ago, and nobody is left to tell of any other failure.
        fs::remove_file(path).ok();
    }
}

/// Removes the temporary files that killed processes have left in `folder`, where nobody may be writing.
pub(crate) fn remove_stale_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX)) {
            // One that stays does no harm.
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// A file that is removed when this is dropped, unless it has been renamed.
#[derive(Debug)]
pub(super) struct TemporaryPath(PathBuf);

impl TemporaryPath {
    pub fn create_in(folder: &Path) -> io::Result<(File, Self)> {
        // tempfile's `keep` would do as well, but fails in a very long path on Windows.
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).suffix(SUFFIX).disable_cleanup(true);
        let (file, path) = builder.make_in(folder, create_listed)?.into_parts();
        Ok((file, Self(path.to_path_buf())))
    }

    pub fn rename(self, target: &Path) -> io::Result<()> {
        retry(|| fs::rename(&self.0, target), is_held_open)
    }
}

impl Drop for TemporaryPath {
    fn drop(&mut self) {
        // The file goes first, so that it never exists unlisted.
        fs::remove_file(&self.0).ok();
        if let Some(live) = &mut *locked(&LIVE) {
            live.retain(|path| *path != self.0);
        }
    }
}

fn create_listed(path: &Path) -> io::Result<File> {
    let mut live = locked(&LIVE);
    let live = live.as_mut().ok_or_else(|| io::Error::other("the program is ending"))?;
    let file = File::create_new(path)?;
    live.push(path.to_owned());
    Ok(file)
}

/// Whether Windows may have refused only because a virus scanner or an indexer has one of the files open.
fn is_held_open(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// The pauses between attempts, a second in all: a scan of a new file is over by then, and a real refusal is not late.
const PAUSES_IN_MILLISECONDS: [u64; 7] = [10, 20, 40, 80, 150, 300, 400];

fn retry(mut attempt: impl FnMut() -> io::Result<()>, may_pass: impl Fn(&io::Error) -> bool) -> io::Result<()> {
    for pause in PAUSES_IN_MILLISECONDS {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failure_that_may_pass_is_tried_again_and_not_for_ever() {
        let outcome = |failures: usize, kind: io::ErrorKind| {
            let mut attempts = 0;
            let attempt = || {
                attempts += 1;
                if attempts <= failures { Err(kind.into()) } else { Ok(()) }
            };
            let is_done = retry(attempt, |error| error.kind() == io::ErrorKind::ResourceBusy).is_ok();
            (is_done, attempts)
        };
        assert_eq!(outcome(2, io::ErrorKind::ResourceBusy), (true, 3));
        assert_eq!(outcome(2, io::ErrorKind::NotFound), (false, 1));
        assert_eq!(outcome(usize::MAX, io::ErrorKind::ResourceBusy), (false, PAUSES_IN_MILLISECONDS.len() + 1));
    }

    #[cfg(windows)]
    #[test]
    fn a_rename_waits_for_a_file_that_is_held_open() -> io::Result<()> {
        use std::os::windows::fs::OpenOptionsExt;

        let folder = tempfile::tempdir()?;
        let target = folder.path().join("held");
        fs::write(&target, "old")?;
        let (_, temporary) = TemporaryPath::create_in(folder.path())?;
        let mut holder = Some(File::options().read(true).share_mode(0).open(&target)?);
        let attempt = || {
            let outcome = fs::rename(&temporary.0, &target);
            assert_eq!(outcome.is_err(), holder.is_some());
            holder = None;
            outcome
        };
        retry(attempt, is_held_open)
    }
}
