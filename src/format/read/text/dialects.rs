//! Blanks out the syntax that languages and tools put around a board's signs and numbers.
//!
//! Only ASCII is overwritten, byte for byte, so every line stays where it was.

use std::borrow::Cow;

use super::MIN_BOARD_SIZE;
use super::source::has_byte;

pub fn simplify(text: &mut Cow<str>) {
    // Most large input is bare numbers or bare grids, which need not be copied.
    if !has_byte(text, |byte| !is_plain(byte)) {
        return;
    }
    let mut bytes = std::mem::take(text).into_owned().into_bytes();
    for line in bytes.split_mut(|&byte| byte == b'\n') {
        if !line.iter().copied().all(is_plain) {
            unwrap_link(line);
            blank_latex(line);
            shorten_cell_words(line);
            blank_arrows(line);
            simplify_numbers(line);
        }
    }
    *text = String::from_utf8(bytes).expect("only ASCII was changed").into();
}

/// Whether no dialect begins with this byte.
fn is_plain(byte: u8) -> bool {
    // With no branch, many bytes are tested at once.
    b" \n,[]Q.\"".iter().fold(byte.is_ascii_digit(), |is_plain, &plain| is_plain | (byte == plain))
}

/// Leaves only the FEN of a link to a board editor, be it in the path or in the query.
fn unwrap_link(line: &mut [u8]) {
    if !line.contains(&b'/') || !line.contains(&b'.') {
        return;
    }
    for word in line.split_mut(u8::is_ascii_whitespace) {
        let Ok(link) = str::from_utf8(word) else { continue };
        let has_host = link.split('/').any(|part| part.contains('.') && part.ends_with(char::is_lowercase));
        if !has_host || !link.is_ascii() {
            continue;
        }
        let link = link.replace("%2F", "/").replace("%2f", "/");
        let is_rank =
            |part: &&str| !part.is_empty() && part.bytes().all(|byte| b"0123456789QqKkRrBbNnPp".contains(&byte));
        let placements = link.split(|c: char| !c.is_ascii_alphanumeric() && c != '/').map(|path| {
            let parts: Vec<&str> = path.split('/').collect();
            parts.split(|part| !is_rank(part)).max_by_key(|ranks| ranks.len()).unwrap_or_default().to_vec()
        });
        if let Some(ranks) = placements.max_by_key(Vec::len).filter(|ranks| ranks.len() >= MIN_BOARD_SIZE) {
            let placement = ranks.join("/");
            word.fill(b' ');
            word[..placement.len()].copy_from_slice(placement.as_bytes());
        }
    }
}

fn blank_latex(line: &mut [u8]) {
    let mut end = line.trim_ascii_end().len();
    for ending in [&br"\hline"[..], br"\\"] {
        if line[..end].ends_with(ending) {
            line[end - ending.len()..end].fill(b' ');
            end = line.trim_ascii_end().len();
        }
    }
}

/// `Empty Queen Empty Empty`, as an enum is printed.
fn shorten_cell_words(line: &mut [u8]) {
    let is_gap = |byte: &u8| !byte.is_ascii_alphanumeric();
    let sign = |word: &[u8]| {
        [(b"queen", b'Q'), (b"empty", b'.')].into_iter().find(|(name, _)| word.eq_ignore_ascii_case(*name))
    };
    let words = || line.split(is_gap).filter(|word| !word.is_empty());
    if words().all(|word| sign(word).is_some()) && words().count() >= MIN_BOARD_SIZE {
        for word in line.split_mut(is_gap) {
            if let Some((_, sign)) = sign(word) {
                word.fill(b' ');
                word[0] = sign;
            }
        }
    }
}

/// `2 -> 4 -> 1 -> 3`, whereas `0 -> 1, 1 -> 3` gives a row's column.
fn blank_arrows(line: &mut [u8]) {
    let mut links = line.split(|&byte| byte == b'>').skip(1).map(<[u8]>::trim_ascii);
    let is_link =
        |link: &[u8]| link.strip_suffix(b"-").is_some_and(|number| number.trim_ascii().iter().all(u8::is_ascii_digit));
    if links.by_ref().take_while(|link| is_link(link)).count() + 2 >= MIN_BOARD_SIZE && links.next().is_none() {
        for at in 1..line.len() {
            if &line[at - 1..=at] == b"->" {
                line[at - 1..=at].fill(b' ');
            }
        }
    }
}

fn simplify_numbers(line: &mut [u8]) {
    let mut at = 0;
    while let Some(start) = line[at..].iter().position(u8::is_ascii_digit).map(|offset| at + offset) {
        let end_of = |is_part: fn(&u8) -> bool| start + line[start..].iter().take_while(|&byte| is_part(byte)).count();
        let end = end_of(u8::is_ascii_digit);
        let chain_end = end_of(|byte| byte.is_ascii_digit() || matches!(byte, b'-' | b'/' | b':'));
        let chain = &mut line[start..chain_end];
        if end == chain_end {
            unwrap_number(line, start, end);
        } else if is_date_or_time(chain) {
            chain.fill(b' ');
        } else if is_dashed_list(chain) {
            for dash in chain.iter_mut().filter(|byte| **byte == b'-') {
                *dash = b' ';
            }
        }
        at = chain_end;
    }
}

/// `2-4-1-3`
fn is_dashed_list(chain: &[u8]) -> bool {
    let pieces = || chain.split(|&byte| byte == b'-');
    pieces().all(|piece| !piece.is_empty() && piece.iter().all(u8::is_ascii_digit))
        && pieces().count() >= MIN_BOARD_SIZE
}

/// As a logger puts before each line.
fn is_date_or_time(chain: &[u8]) -> bool {
    let fits = |pattern: &&str| {
        let is_alike = |(byte, wanted): (&u8, u8)| if wanted == b'0' { byte.is_ascii_digit() } else { *byte == wanted };
        chain.len() == pattern.len() && chain.iter().zip(pattern.bytes()).all(is_alike)
    };
    ["0000-00-00", "0000/00/00", "00/00/0000", "00-00-0000", "00:00:00"].iter().any(fits)
}

/// `Some(3)`, `np.int64(3)` or `Just 3` in a list, and the dot of Lisp's `(3 . 1)`.
fn unwrap_number(line: &mut [u8], start: usize, end: usize) {
    let (Some(opening), Some(&closing)) = (start.checked_sub(1), line.get(end)) else { return };
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"._".contains(byte);
    match (line[opening], closing) {
        (b'(', b')') | (b'[', b']') => {
            let name = opening - line[..opening].iter().rev().take_while(is_name).count();
            let before = line[..name].trim_ascii_end().last();
            let after = line[end + 1..].trim_ascii_start().first();
            let is_entry =
                before.is_none_or(|byte| b"[(,;".contains(byte)) && after.is_some_and(|byte| b"]),;".contains(byte));
            if is_entry && line[name].is_ascii_alphabetic() {
                line[name..start].fill(b' ');
                line[end] = b' ';
            }
        }
        (b' ', _) if line[..start].ends_with(b"Just ") || line[..start].ends_with(b"Some ") => {
            line[start - "Just ".len()..start].fill(b' ');
        }
        (b'(', b' ') => {
            let Some(rest) = line[end..].strip_prefix(b" . ") else { return };
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            if digits > 0 && rest.get(digits) == Some(&b')') {
                line[end + 1] = b' ';
            }
        }
        _ => {}
    }
}
