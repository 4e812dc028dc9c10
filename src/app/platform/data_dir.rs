//! The folder that one running copy keeps its files in.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::store;

/// How the names of the further copies' folders begin.
const SPARE: &str = "window-";

/// Two copies that shared a folder would write over each other's game and counts, so each locks one of its own.
pub struct DataDir {
    pub folder: PathBuf,
    /// Another copy holds the main folder.
    pub is_spare: bool,
    /// The system lets go of it when the process ends, however it ends.
    _lock: Option<File>,
}

impl DataDir {
    /// Takes `main`, or else the first of `window-2`, `window-3`, … inside it that is free, and tidies up after
    /// any copy that was killed.
    pub fn claim(main: PathBuf) -> Self {
        let mut folder = main.clone();
        let mut spares = (2_u64..).map(|number| main.join(format!("{SPARE}{number}")));
        loop {
            let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock"))).ok();
            // Where nothing can be locked, as in a read-only home, the folder is used as it is.
            if !matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock))) {
                for unused in idle_spares(&main).iter().chain([&folder]) {
                    store::remove_stale_files(unused);
                }
                return Self { is_spare: folder != main, folder, _lock: lock };
            }
            folder = spares.next().expect("the numbers do not run out");
        }
    }
}

/// The folders inside `main` that further copies have used, and that none is using now.
pub fn idle_spares(main: &Path) -> Vec<PathBuf> {
    let is_idle = |folder: &PathBuf| File::open(folder.join("lock")).is_ok_and(|lock| lock.try_lock().is_ok());
    spares(main).into_iter().filter(is_idle).collect()
}

/// The folders of all copies but the one that has `own`, whether they run or not.
pub fn others(own: &Path) -> Vec<PathBuf> {
    let main = if is_spare(own) { own.parent().unwrap_or(own) } else { own };
    spares(main).into_iter().chain([main.to_owned()]).filter(|folder| folder != own).collect()
}

fn spares(main: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(main) else { return Vec::new() };
    let mut folders: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(|path| is_spare(path)).collect();
    folders.sort();
    folders
}

fn is_spare(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(SPARE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_that_run_at_once_get_folders_of_their_own() {
        let main = tempfile::tempdir().unwrap();
        let claim = || DataDir::claim(main.path().to_owned());
        let first = claim();
        let second = claim();
        assert_eq!((first.folder.as_path(), first.is_spare), (main.path(), false));
        assert_eq!((second.folder.clone(), second.is_spare), (main.path().join("window-2"), true));
        drop(first);
        assert_eq!(claim().folder, main.path());
    }

    #[test]
    fn a_start_removes_the_temporary_files_of_copies_that_no_longer_run() {
        let main = tempfile::tempdir().unwrap();
        let claim = || DataDir::claim(main.path().to_owned());
        let [first, second, third] = [claim(), claim(), claim()];
        let temporary = [&first, &second, &third].map(|copy| copy.folder.join(".queens-a1B2c3.tmp"));
        let users_own = main.path().join("notes.tmp");
        for path in temporary.iter().chain([&users_own]) {
            fs::write(path, "").unwrap();
        }
        drop((first, third));
        claim();
        assert_eq!(temporary.map(|path| path.exists()), [false, true, false]);
        assert!(users_own.exists());
    }
}
