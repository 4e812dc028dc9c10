//! Records in RON files that say which version of their format they have.

use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{FileError, read, write};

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
        let text = ron::ser::to_string_pretty(self, layout)
            .map_err(|error| FileError::writing(path, io::Error::other(error)))?;
        write(path, (text + "\n").as_bytes())
    }

    /// Reads the record, or `None` if there is no such file.
    fn load(path: &Path) -> Result<Option<Self>, FileError> {
        match read(path) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            bytes => Self::parse(&bytes?, path).map(Some),
        }
    }

    /// The record in the `bytes` that were read from `path`.
    fn parse(bytes: &[u8], path: &Path) -> Result<Self, FileError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        // The version comes first, since a newer record may differ in any other way.
        let record = match version_in(bytes) {
            Some(version) if version > Self::VERSION => {
                return Err(invalid(path, format!("it is a version {version} {}, from a newer Queens", Self::NAME)));
            }
            Some(version) if version < Self::VERSION => Self::migrate(version, bytes),
            _ => ron::de::from_bytes(bytes),
        };
        record.map_err(|error| {
            invalid(path, format!("it is damaged, or is not a {} (line {})", Self::NAME, error.span.start.line))
        })
    }
}

/// The error for a file that was read but makes no sense.
pub(crate) fn invalid(path: &Path, reason: impl Into<String>) -> FileError {
    FileError::reading(path, io::Error::new(io::ErrorKind::InvalidData, reason.into()))
}

/// The `version` of a record with any name and any other fields.
fn version_in(bytes: &[u8]) -> Option<u32> {
    let ron::Value::Map(fields) = ron::de::from_bytes(bytes).ok()? else { return None };
    fields.get(&"version".into())?.clone().into_rust().ok()
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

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
