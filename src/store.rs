//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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

/// Replaces the file at `path` with `bytes`, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes).map_err(|cause| FileError::writing(path, cause))?;
    file.commit()
}

/// A record that is kept in a RON file with a `version` field.
pub(crate) trait Versioned: Serialize + DeserializeOwned {
    /// What the record is, as in "this is not a …".
    const NAME: &'static str;
    /// The newest version that this program reads.
    const VERSION: u32;

    /// Reads a record whose `version` is below [`VERSION`](Self::VERSION). This default suits a format that has only
    /// gained fields with defaults.
    fn migrate(_version: u32, bytes: &[u8]) -> Result<Self, ron::error::SpannedError> {
        ron::de::from_bytes(bytes)
    }

    fn save(&self, path: &Path) -> Result<(), FileError> {
        let layout = ron::ser::PrettyConfig::new().struct_names(true).compact_arrays(true).new_line("\n");
        let text = ron::ser::to_string_pretty(self, layout);
        write(path, (text.map_err(|error| FileError::writing(path, io::Error::other(error)))? + "\n").as_bytes())
    }

    /// Reads the record, or `None` if there is no such file.
    fn load(path: &Path) -> Result<Option<Self>, FileError> {
        let bytes = match read(path) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            other => other?,
        };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        // The version comes first, since a newer record may differ in any other way.
        let record = match ron::de::from_bytes(bytes) {
            Ok(Header { version }) if version > Self::VERSION => {
                return Err(invalid(path, format!("it is a version {version} {}, from a newer Queens", Self::NAME)));
            }
            Ok(Header { version }) if version < Self::VERSION => Self::migrate(version, bytes),
            _ => ron::de::from_bytes(bytes),
        };
        record.map(Some).map_err(|error| {
            invalid(path, format!("it is damaged, or is not a {} (line {})", Self::NAME, error.span.start.line))
        })
    }
}

/// The error for a file that was read but makes no sense.
pub(crate) fn invalid(path: &Path, reason: impl Into<String>) -> FileError {
    FileError::reading(path, io::Error::new(io::ErrorKind::InvalidData, reason.into()))
}

/// The `version` of a record with any name and any other fields.
struct Header {
    version: u32,
}

impl<'de> Deserialize<'de> for Header {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ron::Value::Map(fields) = ron::Value::deserialize(deserializer)? else {
            return Err(serde::de::Error::custom("not a record"));
        };
        let version = fields.get(&"version".into()).and_then(|value| value.clone().into_rust().ok());
        Ok(Self { version: version.ok_or_else(|| serde::de::Error::missing_field("version"))? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Clock {
        version: u32,
        seconds: u32,
    }

    #[derive(Deserialize)]
    #[serde(rename = "Clock")]
    struct FirstClock {
        minutes: u32,
    }

    impl Versioned for Clock {
        const NAME: &'static str = "clock";
        const VERSION: u32 = 2;

        fn migrate(version: u32, bytes: &[u8]) -> Result<Self, ron::error::SpannedError> {
            assert_eq!(version, 1);
            let old: FirstClock = ron::de::from_bytes(bytes)?;
            Ok(Self { version: Self::VERSION, seconds: old.minutes * 60 })
        }
    }

    #[test]
    fn an_older_record_is_migrated_and_a_newer_one_refused() -> Result<(), Box<dyn std::error::Error>> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("clock.ron");
        for text in ["Clock(version: 1, minutes: 2)", "Clock(version: 2, seconds: 120)"] {
            std::fs::write(&path, text)?;
            assert_eq!(Clock::load(&path)?, Some(Clock { version: 2, seconds: 120 }));
        }
        for (text, cause) in [("Clock(version: 3, seconds: 1)", "newer Queens"), ("Clock(version: 1)", "damaged")] {
            std::fs::write(&path, text)?;
            assert!(Clock::load(&path).is_err_and(|error| error.to_string().contains(cause)), "{text}");
        }
        Ok(())
    }
}
