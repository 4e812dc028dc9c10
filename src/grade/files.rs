//! The files that a class has handed in.

use std::fs;
use std::path::PathBuf;

/// What Windows and macOS leave in a folder or an archive, besides names that begin with a dot.
const SYSTEM_FILES: [&str; 4] = ["Thumbs.db", "desktop.ini", "__MACOSX", "__pycache__"];

/// The files among `paths`, with those of each folder and its subfolders in its place, by name. Hidden ones are left out.
///
/// A folder that cannot be listed stays as it is, so that grading it names the cause.
pub fn files_in(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in paths {
        add_files(path.into(), &mut files);
    }
    files
}

fn add_files(path: PathBuf, files: &mut Vec<PathBuf>) {
    let Ok(entries) = fs::read_dir(&path) else { return files.push(path) };
    let mut entries: Vec<fs::DirEntry> = entries.flatten().collect();
    entries.sort_by_cached_key(|entry| (natural_key(&entry.file_name().to_string_lossy()), entry.file_name()));
    for entry in entries {
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(b".") || SYSTEM_FILES.iter().any(|system| name == *system) {
            continue;
        }
        // A link to a folder may lead in a circle, and reading a pipe would wait for ever.
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_files(path, files);
        } else if path.is_file() || !path.exists() {
            files.push(path);
        }
    }
}

/// Sorts `b2` before `B10`.
fn natural_key(name: &str) -> Vec<(usize, String)> {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let key =
        |piece: &[char]| (if piece[0].is_ascii_digit() { piece.len() } else { usize::MAX }, String::from_iter(piece));
    letters.chunk_by(|first, second| first.is_ascii_digit() == second.is_ascii_digit()).map(key).collect()
}
