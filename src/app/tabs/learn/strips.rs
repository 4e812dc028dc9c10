//! Backtracking's arrays or masks, as the innermost call has them.

use super::methods::{Branch, DisplayOptions, Lesson, Question, Version};
use crate::board::{Line, Square, low_bits};
use crate::methods::{Event, Method};
use crate::scene::{Flag, FlagStrip, Mark};
use crate::trace::Attacks;

pub const SHIFT_TITLE: &str = "The next call's masks. Bit 0 is on the left, so << moves bits right";

/// The three of [`Version::LINES`] come first. Scan and the other methods have none.
pub fn of(lesson: &dyn Lesson, display: DisplayOptions) -> Vec<FlagStrip> {
    let (Method::Backtracking, Some(branch)) = (lesson.method(), lesson.branch()) else { return Vec::new() };
    let branch = branch.at(display.question);
    let mut strips = match display.version {
        Version::Scan => Vec::new(),
        Version::Arrays => arrays(&branch),
        Version::Masks => masks(&branch),
    };
    if !display.has_hints {
        for flag in strips.iter_mut().flat_map(|strip| &mut strip.flags) {
            // Those in use are the reason for an answer. Where the square is asked for, their place gives it away.
            if !flag.is_in_use || display.question.is_some() {
                flag.value = None;
            }
            if matches!(display.question, Some(Question::WhichSquare(_))) {
                flag.is_in_use = false;
            }
        }
    }
    strips
}

fn arrays(branch: &Branch) -> Vec<FlagStrip> {
    let size = branch.size;
    let blamed = Version::Arrays.clash(branch).map(|clash| clash.line);
    let mut square = branch.square();
    let mut strips = Vec::new();
    for (line, name) in Version::LINES {
        let in_use = square.map(|square| line.index(square, size));
        let flag = |index| Flag {
            value: Some(branch.queens.iter().any(|&queen| line.index(queen, size) == index)),
            is_in_use: in_use == Some(index),
            is_to_blame: in_use == Some(index) && blamed == Some(line),
        };
        let length = if line == Line::Column { size } else { 2 * size - 1 };
        strips.push(FlagStrip { name, flags: (0..length as usize).map(flag).collect(), is_array: true });
        // The test goes no further than the first cell that is true.
        if blamed == Some(line) {
            square = None;
        }
    }
    strips
}

fn masks(branch: &Branch) -> Vec<FlagStrip> {
    let size = branch.size;
    let attacks = attacks(branch);
    let column = branch.square().map(|square| square.column);
    let is_unchosen = matches!(branch.event, Some(Event::Remove(_)));
    let free = column.map(|column| attacks.safe(size) & !low_bits(column + u32::from(is_unchosen)));
    let values = [Some(attacks.columns), Some(attacks.diagonals), Some(attacks.anti_diagonals), free, bit(branch)];
    let names = ["cols", "diag", "anti", "free", "bit"];
    let in_use = column.map_or(0, |column| 1 << column);
    let mut strips: Vec<_> =
        names.into_iter().zip(values).map(|(name, value)| mask(name, value, in_use, size)).collect();
    if let Some(clash) = Version::Masks.clash(branch)
        && let Some(strip) = Version::LINES.iter().position(|&(line, _)| line == clash.line)
    {
        strips[strip].flags[clash.square.column as usize].is_to_blame = true;
    }
    strips
}

/// How the next call's masks come from this call's, a line for each stage. The new queen's bit is the one in use.
pub fn shift(branch: &Branch) -> [FlagStrip; 5] {
    let attacks = attacks(branch);
    let stage = |name, before: u64, shifted: fn(u64) -> u64| {
        let bit = if matches!(branch.event, Some(Event::Place(_))) { bit(branch) } else { None };
        mask(name, bit.map(|bit| shifted(before | bit)), bit.map_or(0, shifted), branch.size)
    };
    [
        stage("cols | bit", attacks.columns, |mask| mask),
        stage("diag | bit", attacks.diagonals, |mask| mask),
        stage("<< 1", attacks.diagonals, |mask| mask << 1),
        stage("anti | bit", attacks.anti_diagonals, |mask| mask),
        stage(">> 1", attacks.anti_diagonals, |mask| mask >> 1),
    ]
}

/// What the flag at `index` stands for on the board. `strip` is the place of its strip among those [`of`] a lesson.
pub fn meaning(branch: &Branch, version: Version, strip: usize, index: usize) -> Option<Mark> {
    let size = branch.size;
    let line = Version::LINES.get(strip).map(|&(line, _)| line);
    if version == Version::Arrays {
        let line = line?;
        let square = Square::all(size).find(|&square| line.index(square, size) == index)?;
        return Some(Mark::FocusLine(line, square));
    }
    let square = Some(Square::new(branch.row(), index as u32)).filter(|square| square.is_on(size))?;
    Some(line.map_or(Mark::Focus(square), |line| Mark::FocusLine(line, square)))
}

fn attacks(branch: &Branch) -> Attacks {
    let callers = &branch.queens[..branch.row() as usize];
    callers.iter().fold(Attacks::default(), |attacks, queen| attacks.below(queen.column))
}

/// The program's `bit`, which is never that of an attacked square.
fn bit(branch: &Branch) -> Option<u64> {
    match branch.event {
        Some(Event::Place(queen) | Event::Remove(queen)) => Some(1 << queen.column),
        _ => None,
    }
}

fn mask(name: &'static str, value: Option<u64>, in_use: u64, size: u32) -> FlagStrip {
    let flag = |value: u64, bit| Flag {
        value: Some(value >> bit & 1 == 1),
        is_in_use: in_use >> bit & 1 == 1,
        is_to_blame: false,
    };
    let flags = value.map(|value| (0..size).map(|bit| flag(value, bit)).collect());
    FlagStrip { name, flags: flags.unwrap_or_default(), is_array: false }
}
