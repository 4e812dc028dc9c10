//! FEN. Only the placement is read, and queens of either colour count.

use super::{Fit, MAX_BOARDS_IN_CHUNK, ReaderResult};
use crate::board::{Board, Notation, TooLarge};
use crate::format::read::BoardEntry;
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::{FEN_SEPARATORS, RunKind};
use crate::format::read::text::source::{Source, end_of};
use crate::format::{Form, MAX_GRID_SIZE, Malformed, ReadOptions};
use crate::words::counted;

pub fn read<'a>(chunk: &Chunk<'a>, _: &ReadOptions) -> ReaderResult<'a> {
    let mut fit = Fit::new(Some(Form::Fen), "FEN", Vec::new());
    fit.reading.notation = Some(Notation::Chess);
    let words = chunk.of_kind(RunKind::Fen).flat_map(|run| {
        let is_alone = !run.text.contains('/');
        run.text.split(FEN_SEPARATORS).filter(move |word| is_alone || word.contains('/'))
    });
    for placement in words {
        if fit.entries.len() > MAX_BOARDS_IN_CHUNK {
            return Err(chunk.source.error(placement, "expected a new line for each position").into());
        }
        let size = placement.split('/').count() as u32;
        TooLarge::check(size, MAX_GRID_SIZE, "FEN")?;
        fit.entries.push(BoardEntry::new(placement, board(chunk.source, placement, size)));
    }
    Ok(Some(fit))
}

fn board(source: &Source, placement: &str, size: u32) -> Result<Board, Malformed> {
    let mut queens = Vec::new();
    for (row, rank) in (0..).zip(placement.split('/')) {
        let mut rest = rank;
        let mut column = 0u32;
        while let Some(sign) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let piece = match sign.to_ascii_lowercase() {
                'k' => "a king",
                'r' => "a rook",
                'b' => "a bishop",
                'n' => "a knight",
                'p' => "a pawn",
                _ => "another letter",
            };
            match sign {
                'Q' | 'q' if column < size => queens.push((row, column)),
                'Q' | 'q' | '0'..='9' => {}
                _ => return Err(source.error(rest, format!("expected a queen or a number, found {piece} ({sign})"))),
            }
            column = column.saturating_add(if digits == 0 { 1 } else { rest[..digits].parse().unwrap_or(u32::MAX) });
            rest = &rest[digits.max(1)..];
        }
        if column != size {
            let problem =
                format!("expected {}, as there are {}, found {column}", counted(size, "square"), counted(size, "rank"));
            return Err(source.error(if column < size { end_of(rank) } else { rank }, problem));
        }
    }
    Board::with_queens(size, queens).map_err(|error| source.error(placement, error))
}
