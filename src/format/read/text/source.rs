//! Bytes to text, and places in that text.

use std::borrow::Cow;
use std::cell::Cell;

use encoding_rs::CoderResult;

use crate::format::{Malformed, ReadError};
use crate::store::MAX_FILE_BYTES;
use crate::words::{grouped, quoted};

/// Brackets may nest this deep.
pub const MAX_DEPTH: usize = 32;

/// What stands in the text for a byte that could not be read.
pub const LOST_BYTE: char = char::REPLACEMENT_CHARACTER;

/// Starts a terminal's codes for colours, the cursor and the like.
const ESCAPE: char = '\u{1b}';

/// The input, with `\n` for every line end.
pub struct Source<'a> {
    pub text: Cow<'a, str>,
    /// The offset, line and column last asked for. Places are asked for nearly in order, so all take one pass.
    bookmark: Cell<(usize, usize, usize)>,
}

impl<'a> Source<'a> {
    /// Bytes that are owned are worked on in place.
    pub fn decode(bytes: Cow<'a, [u8]>) -> Result<Self, ReadError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(ReadError::TooLong);
        }
        for (start, kind) in [
            (&b"\x89PNG"[..], "a PNG picture"),
            (b"%PDF", "a PDF"),
            (b"PK\x03\x04", "a zip archive (unzip it first) or an office document"),
        ] {
            if bytes.starts_with(start) {
                return Err(ReadError::NotText(kind));
            }
        }
        let mut text = decoded(bytes)?;
        if text.contains('\0') {
            return Err(ReadError::NotText("a binary file, or one that was not saved as UTF-8"));
        }
        if has_byte(&text, |byte| matches!(byte, 0x0b..=b'\r' | 0x1a | 0x1b | 0x80..)) {
            tidy(&mut text);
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

    /// Where `part`, a slice of the text, ends.
    pub fn end(&self, part: &str) -> usize {
        self.offset(part) + part.len()
    }

    /// The text from the start of `first` to the end of `last`, which are slices of it.
    pub fn span(&self, first: &str, last: &str) -> &str {
        span(&self.text, first, last)
    }

    /// The line and column of `part`, a slice of the text.
    pub fn position(&self, part: &str) -> (usize, usize) {
        let offset = self.offset(part);
        let (start, mut line, mut column) = self.bookmark.get();
        let between = &self.text[start.min(offset)..start.max(offset)];
        let line_ends = between.bytes().filter(|&byte| byte == b'\n').count();
        if line_ends > 0 {
            line = if start < offset { line + line_ends } else { line - line_ends };
            column = self.text[..offset].chars().rev().take_while(|&c| c != '\n').count() + 1;
        } else if start < offset {
            column += between.chars().count();
        } else {
            column -= between.chars().count();
        }
        self.bookmark.set((offset, line, column));
        (line, column)
    }

    /// The line of `part`, a slice of the text.
    pub fn line(&self, part: &str) -> usize {
        self.position(part).0
    }

    /// Empties the lines for which `is_unwanted` holds, and tells `on_emptied` their numbers. The others keep theirs.
    pub fn empty_lines(&mut self, mut is_unwanted: impl FnMut(&str) -> bool, mut on_emptied: impl FnMut(usize)) {
        let mut number = 1;
        shorten_lines(&mut self.text, |line, kept| {
            let (text, line_end) = line.split_at(line.trim_end_matches('\n').len());
            if is_unwanted(text) {
                on_emptied(number);
                kept.push_str(line_end);
            } else {
                kept.push_str(line);
            }
            number += line_end.len();
        });
        self.bookmark.set((0, 1, 1));
    }

    /// A problem at the start of `part`, a slice of the text.
    pub fn error(&self, part: &str, problem: impl ToString) -> Malformed {
        let (line, column) = self.position(part);
        Malformed { line, column, problem: problem.to_string(), is_lost_byte: false }
    }

    /// The error for `part`, which is not what was `expected`.
    pub fn unexpected(&self, part: &str, expected: &str) -> Malformed {
        self.lost_byte(part).unwrap_or_else(|| self.error(part, format!("expected {expected}, found {}", quoted(part))))
    }

    /// The error for the first byte in `part` that could not be read, if there is one.
    pub fn lost_byte(&self, part: &str) -> Option<Malformed> {
        let at = if part.is_ascii() { None } else { part.find(LOST_BYTE) }?;
        let error = self.error(&part[at..], "this character cannot be read; save the file as UTF-8");
        Some(Malformed { is_lost_byte: true, ..error })
    }

    /// The error for a board that starts with `part`, and goes on past a limit.
    pub fn endless(&self, part: &str, limit: u32) -> Malformed {
        self.error(part, format!("no board ends within the limit of {} rows", grouped(limit)))
    }

    pub fn too_deep(&self, bracket: &str) -> Malformed {
        self.error(bracket, format!("brackets are nested deeper than the limit of {MAX_DEPTH}"))
    }
}

/// The part of `text` from the start of `first` to the end of `last`, which are slices of it. Either may come first.
pub fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    let offset = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    let start = offset(first).min(offset(last));
    let end = (offset(first) + first.len()).max(offset(last) + last.len());
    &text[start..end]
}

/// Whether `is_wanted` holds for any byte. Looking at a whole block before stopping lets the processor take many at once.
pub fn has_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
    const BLOCK: usize = 256;
    text.as_bytes().chunks(BLOCK).any(|block| block.iter().fold(false, |found, &byte| found | is_wanted(byte)))
}

/// The empty slice at the end of `text`.
pub fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// Bytes that are no UTF-8 take three times the room as text, so the limit holds for the text too.
fn decoded(bytes: Cow<[u8]>) -> Result<Cow<str>, ReadError> {
    let bytes = match bytes {
        Cow::Borrowed(bytes) => match str::from_utf8(bytes) {
            Ok(text) => return Ok(text.into()),
            Err(_) => Cow::Borrowed(bytes),
        },
        Cow::Owned(bytes) => match String::from_utf8(bytes) {
            Ok(text) => return Ok(text.into()),
            Err(error) => error.into_bytes().into(),
        },
    };
    let mut text = String::with_capacity((MAX_FILE_BYTES as usize).min(3 * bytes.len() + size_of::<char>()));
    match encoding_rs::UTF_8.new_decoder().decode_to_string(&bytes, &mut text, true).0 {
        CoderResult::InputEmpty => Ok(text.into()),
        CoderResult::OutputFull => Err(ReadError::TooLong),
    }
}

/// Replaces each line, with its end, by what `rewrite` makes of it, which is no longer. This is done in place, so that
/// the largest input is copied once at most. A very long line comes in pieces.
fn shorten_lines(text: &mut Cow<str>, mut rewrite: impl FnMut(&str, &mut String)) {
    const BLOCK: usize = 1 << 20;
    let mut bytes = std::mem::take(text).into_owned().into_bytes();
    let mut rewritten = String::new();
    let mut read = 0;
    let mut written = 0;
    while read < bytes.len() {
        let mut block =
            bytes[read..bytes.len().min(read + BLOCK)].utf8_chunks().next().map_or("", |chunk| chunk.valid());
        if let Some(line_end) = block.rfind('\n') {
            block = &block[..=line_end];
        }
        rewritten.clear();
        for line in block.split_inclusive('\n') {
            rewrite(line, &mut rewritten);
        }
        read += block.len();
        bytes[written..][..rewritten.len()].copy_from_slice(rewritten.as_bytes());
        written += rewritten.len();
    }
    bytes.truncate(written);
    *text = String::from_utf8(bytes).expect("whole characters were written").into();
}

/// Undoes what terminals, word processors and other systems do to plain text.
fn tidy(text: &mut Cow<str>) {
    shorten_lines(text, |line, plain| {
        if !line.contains(ESCAPE) {
            return push_plain(line, plain);
        }
        // The end of the line is kept apart, so that a sequence that never ends cannot swallow it.
        let (text, line_end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        for piece in anstream::adapter::strip_str(text).chain([line_end]) {
            push_plain(piece, plain);
        }
    });
}

fn push_plain(text: &str, plain: &mut String) {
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
}
