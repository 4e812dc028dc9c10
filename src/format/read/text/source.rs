//! Bytes to text, and places in that text.

use std::borrow::Cow;
use std::cell::Cell;

use crate::format::read::{Malformed, ReadError};
use crate::words::quoted;

/// Brackets may nest this deep.
pub const MAX_DEPTH: usize = 32;

/// What stands in the text for a byte that could not be read.
pub const LOST_BYTE: char = char::REPLACEMENT_CHARACTER;

/// The input, with `\n` for every line end.
pub struct Source<'a> {
    pub text: Cow<'a, str>,
    /// The offset, line and column last asked for. Errors come in order, so finding them all takes one pass.
    bookmark: Cell<(usize, usize, usize)>,
}

impl<'a> Source<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ReadError> {
        for (start, kind) in [
            (&b"\x89PNG"[..], "a PNG picture"),
            (b"%PDF", "a PDF"),
            (b"PK\x03\x04", "an archive or an office document"),
        ] {
            if bytes.starts_with(start) {
                return Err(ReadError::NotText(kind));
            }
        }
        let (mut text, _, _) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err(ReadError::NotText("a binary file, or one that was not saved as UTF-8"));
        }
        if text.bytes().any(|byte| matches!(byte, b'\r' | 0x0b | 0x0c | 0x1a | 0x1b | 0x80..)) {
            text = tidied(&text).into();
        }
        match text.trim_start() {
            "" => Err(ReadError::Empty),
            start if start.starts_with("<svg") || start.starts_with("<?xml") => {
                Err(ReadError::NotText("an SVG picture or other XML"))
            }
            _ => Ok(Self { text, bookmark: Cell::new((0, 1, 1)) }),
        }
    }

    /// Where `part`, a slice of the text, starts.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr() as usize - self.text.as_ptr() as usize
    }

    /// The line and column of `part`, a slice of the text.
    pub fn position(&self, part: &str) -> (usize, usize) {
        let offset = self.offset(part);
        let (start, mut line, mut column) =
            Some(self.bookmark.get()).filter(|mark| mark.0 <= offset).unwrap_or((0, 1, 1));
        for character in self.text[start..offset].chars() {
            if character == '\n' {
                line += 1;
                column = 1;
            } else {
                column += 1;
            }
        }
        self.bookmark.set((offset, line, column));
        (line, column)
    }

    /// A problem at the start of `part`, a slice of the text.
    pub fn error(&self, part: &str, problem: impl ToString) -> Malformed {
        let (line, column) = self.position(part);
        Malformed { line, column, problem: problem.to_string() }
    }

    /// The error for `part`, which is not what was `expected`.
    pub fn unexpected(&self, part: &str, expected: &str) -> Malformed {
        self.lost_byte(part).unwrap_or_else(|| self.error(part, format!("expected {expected}, found {}", quoted(part))))
    }

    /// The error for the first byte in `part` that could not be read, if there is one.
    pub fn lost_byte(&self, part: &str) -> Option<Malformed> {
        let at = part.find(LOST_BYTE)?;
        Some(self.error(&part[at..], "this character cannot be read; save the file as UTF-8"))
    }

    pub fn too_deep(&self, bracket: &str) -> Malformed {
        self.error(bracket, format!("brackets are nested deeper than the limit of {MAX_DEPTH}"))
    }
}

/// The empty slice at the end of `text`.
pub fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// Undoes what terminals, word processors and other systems do to plain text.
fn tidied(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' => {
                // Windows doubles the \r when a program writes its own in text mode.
                if characters.clone().take(2).eq(['\r', '\n']) {
                    characters.next();
                }
                characters.next_if_eq(&'\n');
                plain.push('\n');
            }
            '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // A terminal's colour codes end at their first letter.
            '\u{1b}' if characters.next_if_eq(&'[').is_some() => {
                while characters.next().is_some_and(|c| !c.is_ascii_alphabetic() && c != '\n') {}
            }
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            // An emoji's skin tone.
            '\u{1f3fb}'..='\u{1f3ff}' => {}
            '…' => plain.push_str("..."),
            '‘' | '’' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '−' | '–' | '‐' | '‑' => plain.push('-'),
            '！'..='～' => plain.extend(char::from_u32(character as u32 - '！' as u32 + '!' as u32)),
            _ if character.is_whitespace() && !character.is_ascii() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain
}
