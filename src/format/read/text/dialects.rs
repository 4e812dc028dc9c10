//! Blanks out the syntax that languages and tools put around a board's signs and numbers.
//!
//! Only ASCII is overwritten, byte for byte, so every line and column stays where it was.

use std::borrow::Cow;

pub fn simplify(text: &mut Cow<str>) {
    // Most large input is bare numbers.
    let is_plain = |byte: &u8| byte.is_ascii_digit() || b" \n,[]".contains(byte);
    if text.bytes().all(|byte| is_plain(&byte)) {
        return;
    }
    let mut bytes = std::mem::take(text).into_owned().into_bytes();
    let mut lines: Vec<&mut [u8]> = bytes.split_mut(|&byte| byte == b'\n').filter(|line| line.len() > 3).collect();
    for line in &mut lines {
        blank_latex(line);
        shorten_cell_words(line);
        simplify_numbers(line);
    }
    lines.chunk_by_mut(|first, second| is_sparse_row(first) && is_sparse_row(second)).for_each(fill_chequers);
    *text = String::from_utf8(bytes).expect("only ASCII was changed").into();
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
    if words().all(|word| sign(word).is_some()) && words().count() >= 4 {
        for word in line.split_mut(is_gap) {
            if let Some((_, sign)) = sign(word) {
                word.fill(b' ');
                word[0] = sign;
            }
        }
    }
}

fn simplify_numbers(line: &mut [u8]) {
    let mut at = 0;
    while let Some(start) = line[at..].iter().position(u8::is_ascii_digit).map(|offset| at + offset) {
        let len_of = |is_part: fn(&u8) -> bool| line[start..].iter().take_while(|&byte| is_part(byte)).count();
        let (end, chain_end) = (start + len_of(u8::is_ascii_digit), start + len_of(|b| b"0123456789-/:".contains(b)));
        let chain = &mut line[start..chain_end];
        if is_date_or_time(chain) {
            chain.fill(b' ');
        } else if chain.split(|&byte| byte == b'-').try_fold(0, count_numbers).is_some_and(|numbers| numbers >= 4) {
            // `2-4-1-3`
            chain.iter_mut().filter(|byte| **byte == b'-').for_each(|dash| *dash = b' ');
        } else if end == chain_end {
            unwrap_number(line, start, end);
        }
        at = chain_end;
    }
}

fn count_numbers(count: usize, piece: &[u8]) -> Option<usize> {
    (!piece.is_empty() && piece.iter().all(u8::is_ascii_digit)).then_some(count + 1)
}

/// As a logger puts before each line.
fn is_date_or_time(chain: &[u8]) -> bool {
    let fits = |pattern: &&str| {
        let is_alike = |(byte, wanted): (&u8, u8)| if wanted == b'0' { byte.is_ascii_digit() } else { *byte == wanted };
        chain.len() == pattern.len() && chain.iter().zip(pattern.bytes()).all(is_alike)
    };
    ["0000-00-00", "0000/00/00", "00:00:00"].iter().any(fits)
}

/// `Some(3)`, `np.int64(3)` or `Just 3` in a list, and the dot of Lisp's `(3 . 1)`.
fn unwrap_number(line: &mut [u8], start: usize, end: usize) {
    let (Some(opening), Some(&closing)) = (start.checked_sub(1), line.get(end)) else { return };
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"._".contains(byte);
    match (line[opening], closing) {
        (b'(', b')') | (b'[', b']') => {
            let name = opening - line[..opening].iter().rev().take_while(is_name).count();
            let (before, after) = (line[..name].trim_ascii_end().last(), line[end + 1..].trim_ascii_start().first());
            let is_entry =
                before.is_none_or(|byte| b"[(,;".contains(byte)) && after.is_some_and(|byte| b"]),;".contains(byte));
            if is_entry && line[name].is_ascii_alphabetic() {
                line[name..start].fill(b' ');
                line[end] = b' ';
            }
        }
        (b' ', _) if line[..start].ends_with(b"Just ") || line[..start].ends_with(b"Some ") => {
            line[start - 5..start].fill(b' ');
        }
        (b'(', b' ') if line[end..].starts_with(b" . ") => {
            let digits = line[end + 3..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            if digits > 0 && line.get(end + 3 + digits) == Some(&b')') {
                line[end + 1] = b' ';
            }
        }
        _ => {}
    }
}

fn is_sparse_row(line: &[u8]) -> bool {
    line.iter().all(|byte| b"Q. ".contains(byte))
}

/// Gives dots to the squares of one colour, where a board draws them as spaces.
fn fill_chequers(rows: &mut [&mut [u8]]) {
    let size = rows[0].len();
    for board in rows.chunks_exact_mut(size) {
        let has_spaces_on = |colour: usize| {
            board.iter().enumerate().all(|(row, signs)| {
                let expected = |column: usize| if (row + column) % 2 == colour { b' ' } else { b'.' };
                signs.len() == size && (0..size).all(|column| [b'Q', expected(column)].contains(&signs[column]))
            })
        };
        if has_spaces_on(0) || has_spaces_on(1) {
            board.iter_mut().flat_map(|row| row.iter_mut()).filter(|sign| **sign == b' ').for_each(|sign| *sign = b'.');
        }
    }
}
