//! The totals that an output prints, and the size that each is for.

use crate::count::published;
use crate::format::{Denial, Statement, Total, says_something, table_of_counts};

/// Far more lines with totals than sizes that anyone counts. Past this, an output is not telling its results.
const MAX_CLAIMS: usize = 1000;

/// This many lines of titles and statistics may stand around each total of an output that has no boards. More would be
/// boards that were not understood.
const OTHER_LINES_PER_TOTAL: usize = 12;

const MAX_LABEL_LEN: usize = 100;

/// A total, or a denial, which is a total of 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub line: usize,
    pub total: Total,
    is_denial: bool,
    /// The size that its own line names.
    stated: Option<u32>,
    /// The size that the latest heading names.
    heading: Option<u32>,
    /// The sizes of the boards before and after it, under the same heading.
    before: Option<u32>,
    after: Option<u32>,
}

impl Claim {
    fn new(line: usize, count: u128, stated: Option<u32>) -> Self {
        let total = Total { count, may_be_distinct: false, is_sure: true };
        Self { line, total, is_denial: false, stated, heading: None, before: None, after: None }
    }

    /// The size that it is for. Between two sections, that is the one for which it is true.
    pub fn size(&self, asked: Option<u32>) -> Option<u32> {
        let is_true = |&size: &u32| published(size).is_some_and(|published| published.all == self.total.count);
        let neighbour = self.after.filter(is_true).or(self.before).or(self.after);
        [self.stated, neighbour, self.heading, asked].into_iter().flatten().find(|&size| size > 0)
    }

    fn doubtful(self) -> Self {
        Self { total: Total { is_sure: false, ..self.total }, ..self }
    }

    fn is_near_boards(&self) -> bool {
        self.before.is_some() || self.after.is_some()
    }
}

/// Gathers the claims from the lines between the boards.
#[derive(Default)]
pub(super) struct Totals {
    claims: Vec<Claim>,
    /// The claims from this index on have had no board or heading after them.
    open: usize,
    heading: Option<u32>,
    latest_board: Option<u32>,
    /// The latest of some totals that count up with the boards, and so are serial numbers.
    running: Option<u128>,
    /// The numbers that nothing says are totals.
    unexplained: Vec<Claim>,
    /// The lines with numbers, in case they make a table.
    numbered_lines: Vec<(usize, String)>,
    lines: usize,
    /// The latest line with words, unless a board has followed it.
    latest_line: String,
    /// A number alone before or right after the boards, or a denial after them. Among several, none is a total.
    unlabelled: Option<Claim>,
    unlabelled_count: usize,
    has_boards: bool,
}

impl Totals {
    /// Takes a line of prose. Finding its `number` takes time, so that is done only if it says something.
    pub fn add_line(&mut self, text: &str, number: impl Fn() -> usize) {
        self.lines += 1;
        let bare_number = text.trim().parse::<u128>().ok();
        // A number may stand below its label.
        let statement = match bare_number {
            Some(_) if self.has_boards && !self.latest_line.is_empty() => {
                Statement::of(&format!("{} {text}", self.latest_line))
            }
            _ => Statement::of(text),
        };
        if statement.size.is_some() && statement.size != self.latest_board {
            self.heading = statement.size;
            self.latest_board = None;
            self.open = self.claims.len();
        }
        let here = |count| Claim {
            heading: self.heading,
            before: self.latest_board,
            ..Claim::new(number(), count, statement.size)
        };
        let mut claims: Vec<Claim> =
            statement.totals.iter().map(|&total| Claim { total, ..here(total.count) }).collect();
        if statement.denial.is_some() {
            claims.push(Claim { is_denial: true, ..here(0) });
        }
        let unlabelled = match bare_number {
            Some(count) if self.has_boards && self.latest_line.is_empty() => Some(here(count)),
            // Judges may ask for the total first, but the number there is more often the input, a year or a seed.
            Some(count @ 2..1000) if self.lines == 1 => Some(here(count).doubtful()),
            None if self.latest_board.is_some() && statement.denial == Some(Denial::Phrase) => Some(here(0).doubtful()),
            _ => None,
        };
        if unlabelled.is_some() || bare_number.is_some() {
            self.unlabelled_count += 1;
            self.unlabelled = unlabelled;
        }
        if text.contains(char::is_alphabetic) && says_something(text) {
            self.latest_line.clear();
            self.latest_line.push_str(&text[..text.floor_char_boundary(MAX_LABEL_LEN)]);
        }
        if self.numbered_lines.len() < MAX_CLAIMS && statement.has_spare_number {
            self.numbered_lines.push((number(), text.to_owned()));
            self.unexplained.extend(statement.other_numbers.iter().map(|&total| Claim { total, ..here(total.count) }));
        }
        for claim in claims {
            self.add_claim(claim);
        }
    }

    fn add_claim(&mut self, claim: Claim) {
        let follows_boards = claim.stated.is_none() && !claim.is_denial && claim.before.is_some();
        let counts_on = |previous: u128| follows_boards && previous.checked_add(1) == Some(claim.total.count);
        if self.running.is_some_and(counts_on) {
            self.running = Some(claim.total.count);
        } else if self.claims.pop_if(|previous| previous.total.count <= 1 && counts_on(previous.total.count)).is_some()
        {
            self.running = Some(claim.total.count);
            self.open = self.open.min(self.claims.len());
        } else if self.claims.len() < MAX_CLAIMS {
            self.running = None;
            self.claims.push(claim);
        }
    }

    pub fn add_board(&mut self, size: u32) {
        for claim in &mut self.claims[self.open..] {
            claim.after = Some(size);
        }
        self.open = self.claims.len();
        self.latest_board = Some(size);
        self.latest_line.clear();
        match &mut self.unlabelled {
            Some(claim) if claim.before.is_none() => claim.after = Some(size),
            other => *other = None,
        }
        self.has_boards = true;
    }

    pub fn has_denial(&self) -> bool {
        self.claims.iter().any(|claim| claim.total.count == 0)
    }

    /// The claims of an output that has boards of one or more `sizes`.
    pub fn beside_boards(self, sizes: usize, asked: Option<u32>) -> Vec<Claim> {
        let table = self.table(asked);
        let has_total = self.claims.iter().any(|claim| !claim.is_denial);
        let is_attributable = |claim: &Claim| {
            // Beside boards, "None" and "false." are what a language prints, and a 0 is for a size that has no boards.
            let is_in_doubt = claim.is_denial || (claim.total.count == 0 && sizes > 1);
            let has_own_section = claim.heading.is_some() && !claim.is_near_boards();
            !is_in_doubt || claim.stated.is_some() || has_own_section
        };
        let mut claims: Vec<Claim> = self.claims.into_iter().filter(is_attributable).collect();
        // Judges ask for the total alone on the last line. The size there is an echo of the input.
        let is_total = |claim: &Claim| claim.size(asked).map(u128::from) != Some(claim.total.count);
        if self.unlabelled_count == 1 && !has_total && sizes == 1 {
            claims.extend(self.unlabelled.filter(is_total));
        }
        claims.extend(table);
        claims
    }

    /// The claims of an output that has no boards. It has none if it is too long to be only its totals.
    pub fn alone(self, asked: Option<u32>) -> Vec<Claim> {
        let mut claims = self.table(asked);
        let is_in_table = |claim: &Claim, table: &[Claim]| table.iter().any(|row| row.line == claim.line);
        let has_total = self.claims.iter().any(|claim| !claim.is_denial);
        let spoken = self.claims.iter().filter(|claim| !is_in_table(claim, &claims));
        let spoken: Vec<Claim> =
            spoken.filter(|claim| !(claim.is_denial && has_total) || claim.heading.is_some()).copied().collect();
        claims.extend(spoken);
        if claims.is_empty() {
            claims.extend(self.only_number(asked));
        }
        if self.lines > claims.len() * (1 + OTHER_LINES_PER_TOTAL) {
            claims.clear();
        }
        claims
    }

    /// With no word for it, the one number that is not an echo of the size.
    fn only_number(&self, asked: Option<u32>) -> Option<Claim> {
        let size = self.heading.or(asked).map(u128::from);
        let is_echo = |claim: &Claim| Some(claim.total.count) == size;
        let is_bare = self.lines == 1 && self.latest_line.is_empty();
        match self.unexplained[..] {
            [only] if !is_echo(&only) || is_bare => Some(only),
            [echo, total] if is_echo(&echo) => Some(total),
            // In `Enter n: 92`, the input is not echoed.
            [] => {
                let count = published(asked?)?.all;
                (self.heading.map(u128::from) == Some(count) && self.heading != asked)
                    .then(|| Claim::new(self.lines, count, None))
            }
            _ => None,
        }
    }

    fn table(&self, asked: Option<u32>) -> Vec<Claim> {
        let rows = table_of_counts(self.numbered_lines.iter().map(|(line, text)| (*line, text.as_str())), asked);
        let matching = |is_distinct: bool| {
            let truth = |size| published(size).map(|counts| if is_distinct { counts.distinct } else { counts.all });
            rows.iter().filter(|row| truth(row.size) == Some(row.count)).count()
        };
        let may_be_distinct = matching(true) > matching(false) && 2 * matching(true) > rows.len();
        // Between boards, numbers that grow are as likely to be serial numbers and times.
        if self.has_boards && 2 * matching(may_be_distinct) <= rows.len() {
            return Vec::new();
        }
        let claim = |row: &crate::format::CountRow| Claim {
            total: Total { count: row.count, may_be_distinct, is_sure: true },
            ..Claim::new(row.line, row.count, Some(row.size))
        };
        rows.iter().map(claim).collect()
    }
}
