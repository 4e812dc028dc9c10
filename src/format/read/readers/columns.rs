//! Lists that run down the page, side by side, as R and MATLAB print a matrix with a solution in each column.

use super::list_meaning::interpret;
use super::numbers::NumberList;
use super::{ReaderResult, matrix};
use crate::board::Board;
use crate::format::ReadOptions;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, is_permutation, is_permutation_text};
use crate::format::read::text::axis::Axis;
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::RunKind;
use crate::format::read::text::runs::{Gap, Run};

pub fn read<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let is_row = |run: &Run| run.kind == RunKind::Numbers && run.len > 1 && run.bracket != Some(b'(');
    let runs = chunk.select(|_, run| is_row(run));
    let Some(first) = runs.chunk_by(is_same_block).next() else { return Ok(None) };
    if !runs_downwards(first) || matrix::is_matrix(chunk) {
        return Ok(None);
    }
    // A wide matrix goes on in further blocks, and the last of them may have one column.
    let height = first.len();
    let runs = chunk.select(|_, run| is_row(run) || (run.kind == RunKind::Numbers && run.bracket.is_none()));
    let blocks = runs.chunk_by(is_same_block);
    let lists = blocks.filter(|block| block.len() == height).flat_map(|block| {
        let text = chunk.source.span(block[0].text, block[height - 1].text);
        columns(block).into_iter().map(move |list| list.within(text))
    });
    let mut fit = interpret(chunk, lists.collect(), Axis::Column, options)?;
    if let Some(fit) = &mut fit {
        fit.reading.remarks.push("Each column of the table is one board.".to_owned());
    }
    Ok(fit)
}

fn is_same_block(above: &Run, below: &Run) -> bool {
    above.len == below.len && below.gap <= Gap::Rule
}

fn columns<'a>(block: &[Run<'a>]) -> Vec<NumberList<'a>> {
    let mut columns = vec![Vec::new(); block[0].len as usize];
    for run in block {
        for (column, atom) in columns.iter_mut().zip(atoms(run.text)) {
            column.push(atom);
        }
    }
    columns.into_iter().map(NumberList::of_pieces).collect()
}

/// Whether the columns of a block make better lists than its rows do.
fn runs_downwards(block: &[Run]) -> bool {
    if !(MIN_BOARD_SIZE..=crate::format::MAX_GRID_SIZE as usize).contains(&block.len()) {
        return false;
    }
    let columns = columns(block);
    if columns.len() == 2 {
        // Anything less is a queen's row beside her column.
        return columns.iter().all(|column| is_solution(&column.values));
    }
    let good_rows = block.iter().filter(|run| is_permutation_text(run.text)).count();
    let good_columns = columns.iter().filter(|column| is_permutation(&column.values)).count();
    // A table of serial numbers, rows and columns has two good columns of three.
    2 * good_rows < block.len() && 3 * good_columns > 2 * columns.len()
}

fn is_solution(values: &[i32]) -> bool {
    let first = values.iter().copied().min().unwrap_or(0);
    let queens = (0..).zip(values.iter().map(|&value| value.abs_diff(first)));
    is_permutation(values) && Board::with_queens(values.len() as u32, queens).is_ok_and(|board| board.is_solution())
}
