//! Which signs of a grid are queens, and which are blocked squares. It is decided once for all the boards.

use std::collections::BTreeSet;

use super::row::{BLANK, GridRow};
use crate::format::read::text::atoms::{is_empty_sign, is_queen_sign};
use crate::format::read::text::source::LOST_BYTE;
use crate::format::{Choice, Question, ReadOptions};

/// No grid has this many signs, so there is no need to list more.
const MAX_SIGNS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignMeaning {
    Queen,
    Empty,
    Blocked,
}

pub struct Legend {
    /// Besides the usual queen signs.
    pub queen: Option<char>,
    empty: Vec<char>,
    pub remark: Option<String>,
}

fn is_block_sign(sign: char) -> bool {
    matches!(sign, '*' | '#' | 'x' | 'X' | '×' | '■' | '◼' | '⬛' | '█')
}

fn cells<'a>(board: &'a [GridRow]) -> impl Iterator<Item = (usize, usize, char)> + Clone + 'a {
    board
        .iter()
        .enumerate()
        .flat_map(|(row, line)| line.signs().chars().enumerate().map(move |(column, sign)| (row, column, sign)))
}

fn stands_once_in_every_line(sign: char, board: &[GridRow]) -> bool {
    let columns: BTreeSet<usize> = cells(board).filter(|cell| cell.2 == sign).map(|cell| cell.1).collect();
    columns.len() == board.len() && board.iter().all(|row| row.signs().matches(sign).count() == 1)
}

/// Whether two signs just draw the light and the dark squares.
fn is_chequered(signs: &[char], board: &[GridRow]) -> bool {
    let colours: BTreeSet<_> = cells(board)
        .filter(|cell| signs.contains(&cell.2))
        .map(|(row, column, sign)| ((row + column) % 2, sign))
        .collect();
    matches!(colours.into_iter().collect::<Vec<_>>()[..], [(0, light), (1, dark)] if light != dark)
}

impl Legend {
    /// Works out the signs of some square `boards`.
    pub fn of(boards: &[&[GridRow]], options: &ReadOptions) -> Result<Self, Question> {
        let mut others: Vec<char> = Vec::new();
        let mut has_queen_sign = false;
        let mut latest = None;
        for row in boards.iter().copied().flatten() {
            for sign in row.signs().chars() {
                if Some(sign) == latest || sign == LOST_BYTE {
                    continue;
                }
                if is_queen_sign(sign) || Some(sign) == options.queen_sign {
                    has_queen_sign = true;
                    continue;
                }
                latest = Some(sign);
                if others.len() < MAX_SIGNS && !others.contains(&sign) {
                    others.push(sign);
                }
            }
        }
        let in_most =
            |holds: &dyn Fn(&[GridRow]) -> bool| 2 * boards.iter().filter(|board| holds(board)).count() >= boards.len();
        let mut legend = Self { queen: options.queen_sign, empty: Vec::new(), remark: None };

        if !has_queen_sign && options.queen_sign.is_none() {
            let mut marks = others.iter().copied().filter(|&sign| !is_empty_sign(sign) && sign != BLANK);
            let is_permutation = |&sign: &char| in_most(&|board| stands_once_in_every_line(sign, board));
            if let Some(sign) = marks.clone().find(is_permutation).filter(|&sign| sign != '1') {
                legend.queen = Some(sign);
                legend.remark = Some(format!("{sign} stands once in every row and column, so it is the queen."));
            } else if others.contains(&'1') {
                legend.queen = Some('1');
            } else if let Some(sign) = marks.find(|&sign| sign != '*')
                && others.len() > 1
                && !in_most(&|board| is_chequered(&others, board))
            {
                return Err(ask_about(sign, &others, boards, options));
            }
            others.retain(|&sign| Some(sign) != legend.queen);
            has_queen_sign = legend.queen.is_some();
        }

        let is_own_form = others.iter().all(|sign| matches!(sign, '.' | '*'));
        let is_one_empty_sign = others.len() == 1 && (has_queen_sign || others != ['*']);
        let is_chequer = others.len() == 2 && !is_own_form && in_most(&|board| is_chequered(&others, board));
        if is_one_empty_sign || is_chequer {
            legend.empty = others;
        } else if let Some(sign) = others.iter().find(|&&sign| is_block_sign(sign) && sign != '*') {
            legend.remark = Some(format!("{sign} is a blocked square."));
        }
        Ok(legend)
    }

    pub fn meaning(&self, sign: char) -> Option<SignMeaning> {
        if is_queen_sign(sign) || Some(sign) == self.queen {
            Some(SignMeaning::Queen)
        } else if is_empty_sign(sign) || sign == BLANK || self.empty.contains(&sign) {
            Some(SignMeaning::Empty)
        } else {
            is_block_sign(sign).then_some(SignMeaning::Blocked)
        }
    }
}

fn ask_about(sign: char, signs: &[char], boards: &[&[GridRow]], options: &ReadOptions) -> Question {
    let choose = |label: String, sign| Choice::with_queen(label, sign, options);
    let mut marks: Vec<char> =
        signs.iter().copied().filter(|&sign| !is_empty_sign(sign) && sign != BLANK && !sign.is_control()).collect();
    marks.sort_by_cached_key(|&sign| {
        boards.iter().copied().flatten().map(|row| row.signs().matches(sign).count()).sum::<usize>()
    });
    let mut choices: Vec<Choice> =
        marks.into_iter().take(2).map(|sign| choose(format!("{sign} is a queen"), sign)).collect();
    let blocked =
        if is_block_sign(sign) { format!("{sign} is a blocked square") } else { "There are no queens".to_owned() };
    choices.push(choose(blocked, 'Q'));
    Question::new("This grid has no Q, and no sign stands once in every row and column.", choices)
}
