//! What a path that is to be written stands for.

use std::fs::{self, File, Permissions};
use std::io;
use std::path::{Path, PathBuf};

/// Where Linux gives up, which is later than other systems do.
const MAX_LINKS: usize = 40;

#[derive(Debug)]
pub(super) enum Destination {
    /// An ordinary file, which need not exist yet. Renaming onto a symbolic link would replace the link, so `target` is
    /// what the links lead to.
    File { target: PathBuf, permissions: Option<Permissions> },
    /// A device or a pipe.
    Device,
    /// A stream that the process was started with, such as `/dev/stderr`. Even if it leads to a file, that is the
    /// shell's to keep.
    Descriptor(u32),
}

impl Destination {
    /// Fails for what cannot be written, as far as that shows without trying.
    pub fn of(path: &Path) -> io::Result<Self> {
        let old = match fs::metadata(path) {
            Ok(old) => Some(old),
            Err(error) if error.kind() == io::ErrorKind::NotFound && !names_a_folder(path) => None,
            Err(error) => return Err(error),
        };
        if old.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let mut target = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            if let Some(number) = descriptor(&target) {
                return if old.is_some() { Ok(Self::Descriptor(number)) } else { Err(io::ErrorKind::NotFound.into()) };
            }
            let Ok(link) = fs::read_link(&target) else { break };
            target.pop();
            target.push(link);
        }
        match old {
            Some(old) if !old.is_file() => Ok(Self::Device),
            Some(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
            _ => Ok(Self::File { target, permissions: old.map(|old| old.permissions()) }),
        }
    }
}

/// Whether the path ends as `boards/` or `boards/.` does.
fn names_a_folder(path: &Path) -> bool {
    let text = path.as_os_str().as_encoded_bytes();
    !path.file_name().is_some_and(|name| text.ends_with(name.as_encoded_bytes()))
}

/// The number in `/dev/fd/2`, by any name of that folder.
fn descriptor(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let folder = fs::canonicalize(path.parent()?).ok()?;
    let is_same = |name| fs::canonicalize(name).is_ok_and(|descriptors| descriptors == folder);
    (cfg!(unix) && ["/dev/fd", "/proc/self/fd"].into_iter().any(is_same)).then_some(number)
}

/// Opens a descriptor so that what it already holds stays.
#[cfg_attr(not(unix), allow(clippy::match_single_binding))]
pub(super) fn open_descriptor(path: &Path, number: u32) -> io::Result<File> {
    match number {
        #[cfg(unix)]
        0 => duplicate(io::stdin()),
        #[cfg(unix)]
        1 => duplicate(io::stdout()),
        #[cfg(unix)]
        2 => duplicate(io::stderr()),
        _ => File::options().append(true).open(path),
    }
}

/// A copy shares its place in the file with the original, so that neither overwrites what the other has said.
#[cfg(unix)]
fn duplicate(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}
