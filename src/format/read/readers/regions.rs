//! A map of coloured regions, as the puzzle with one queen for each colour has. Its rows look like lists, and are none.

use std::collections::BTreeSet;

use super::ReaderResult;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::atoms;
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::runs::Run;
use crate::format::{ReadError, ReadOptions};

/// Such puzzles are played on boards up to about 20×20.
const MAX_MAP_SIZE: usize = 64;

pub fn refuse<'a>(chunk: &Chunk<'a>, _: &ReadOptions) -> ReaderResult<'a> {
    let start = &chunk.runs[..chunk.runs.len().min(2 * MAX_MAP_SIZE)];
    let rows: Vec<(&Run, Vec<&str>)> = start.iter().map(|run| (run, cells(run))).collect();
    for block in rows.chunk_by(|first, second| first.1.len() == second.1.len()) {
        let size = block[0].1.len();
        // A title or a header may be as wide as the map.
        let spare_rows = block.len().saturating_sub(size);
        if size < MIN_BOARD_SIZE || block.len() < size || (spare_rows > 1 && !spare_rows.is_multiple_of(size)) {
            continue;
        }
        let map = &block[spare_rows % size..][..size];
        if is_map(&map.iter().map(|(_, cells)| &cells[..]).collect::<Vec<_>>()) {
            return Err(ReadError::Regions { line: chunk.source.line(map[0].0.text) });
        }
    }
    Ok(None)
}

/// The digits or letters of `AABB`, or of `1 1 2 2`.
fn cells<'a>(run: &Run<'a>) -> Vec<&'a str> {
    let text = run.text.trim();
    if run.len as usize > MAX_MAP_SIZE || !atoms(text).all(|atom| atom.bytes().all(|byte| byte.is_ascii_alphanumeric()))
    {
        Vec::new()
    } else if run.len == 1 && text.len() <= MAX_MAP_SIZE {
        text.matches(|c: char| c.is_ascii_alphanumeric()).collect()
    } else {
        atoms(text).take(MAX_MAP_SIZE + 1).collect()
    }
}

/// Whether there are about as many names as rows, and each fills one patch.
fn is_map(rows: &[&[&str]]) -> bool {
    let size = rows.len();
    let names: BTreeSet<&str> = rows.iter().copied().flatten().copied().collect();
    // Equal lists make upright stripes.
    let has_wide_patch = rows.iter().any(|row| row.windows(2).any(|pair| pair[0] == pair[1]));
    let rows_differ = rows.iter().any(|row| *row != rows[0]);
    // Numbered queens stand on one patch that fills the rest.
    let area = |name: &&str| rows.iter().copied().flatten().filter(|cell| *cell == name).count();
    let has_background = || names.iter().any(|name| area(name) + size >= size * size);
    names.len() + 1 >= size && has_wide_patch && rows_differ && patches(rows) == names.len() && !has_background()
}

/// How many patches of one name there are, where squares join along their sides.
fn patches(rows: &[&[&str]]) -> usize {
    let size = rows.len();
    let mut unseen: BTreeSet<(usize, usize)> =
        (0..size).flat_map(|row| (0..size).map(move |column| (row, column))).collect();
    let mut count = 0;
    while let Some(first) = unseen.pop_first() {
        count += 1;
        let mut edge = vec![first];
        while let Some((row, column)) = edge.pop() {
            let neighbours =
                [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
            for next in neighbours {
                if unseen.contains(&next) && rows[next.0][next.1] == rows[row][column] {
                    unseen.remove(&next);
                    edge.push(next);
                }
            }
        }
    }
    count
}
