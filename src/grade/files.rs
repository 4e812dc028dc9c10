//! The files that a class has handed in.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::store::FileError;

/// What Windows and macOS leave in a folder or an archive, besides names that begin with a dot.
const SYSTEM_FILES: [&str; 4] = ["Thumbs.db", "desktop.ini", "__MACOSX", "__pycache__"];

/// The files among `paths`, with those of each folder and its subfolders in its place, by name. Hidden ones are left out.
///
/// A folder that cannot be listed stays as it is, so that grading it names the cause.
pub fn files_in(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in paths {
        add_files(path.into(), &mut Vec::new(), &mut files);
    }
    files
}

/// What lies directly in `folder`: its folders, and its other entries.
#[doc(hidden)]
pub fn folders_and_files_in(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), FileError> {
    let entries = entries_of(folder).map_err(|cause| FileError::reading(folder, cause))?;
    Ok(entries.into_iter().partition(|entry| entry.is_dir()))
}

/// Whether the name alone shows a file to be a program, its input or a document. Any of them may look like an answer.
pub(super) fn is_no_output(path: &Path) -> bool {
    #[rustfmt::skip]
    const ENDINGS: &[&str] = &[
        "c", "cc", "cpp", "cs", "go", "h", "hpp", "hs", "ipynb", "java", "js", "kt", "pl", "py", "rb", "rs", "sh", "ts",
        "class", "exe", "jar", "o", "pyc",
        "doc", "docx", "htm", "html", "md", "odt", "pdf", "pptx", "rtf", "tex", "xlsx",
        "gif", "jpeg", "jpg", "png", "svg",
    ];
    let lower = |part: Option<&OsStr>| part.unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = lower(path.file_stem());
    ENDINGS.contains(&lower(path.extension()).as_str()) || stem.contains("readme") || stem.ends_with("input")
}

/// A link may lead in a circle, so none of the folders that this one lies `within` is entered again.
fn add_files(path: PathBuf, within: &mut Vec<PathBuf>, files: &mut Vec<PathBuf>) {
    let (Ok(entries), Ok(real)) = (entries_of(&path), fs::canonicalize(&path)) else { return files.push(path) };
    if within.iter().any(|outer| outer.starts_with(&real)) {
        return;
    }
    within.push(real);
    for path in entries {
        if path.is_dir() {
            add_files(path, within, files);
        } else if path.is_file() || !path.exists() {
            // Anything else is a pipe or a device, and reading it might wait for ever.
            files.push(path);
        }
    }
    within.pop();
}

/// What a folder holds, by name, without what is hidden.
fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names: Vec<OsString> = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name()).collect();
    names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && SYSTEM_FILES.iter().all(|system| name != system));
    names.sort_by_cached_key(|name| (natural_key(&name.to_string_lossy()), name.clone()));
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Sorts `b2` before `B10`.
fn natural_key(name: &str) -> Vec<(usize, String)> {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let key =
        |piece: &[char]| (if piece[0].is_ascii_digit() { piece.len() } else { usize::MAX }, String::from_iter(piece));
    letters.chunk_by(|first, second| first.is_ascii_digit() == second.is_ascii_digit()).map(key).collect()
}
