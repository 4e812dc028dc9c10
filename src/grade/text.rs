//! A grade as the lines of a report.

use std::fmt;

use super::{Goal, Grade, Unreadable, headline};
use crate::board::{Notation, Solution};
use crate::words::grouped;

const SHOWN_FINDINGS: usize = 20;
const SHOWN_MISSING: usize = 5;

impl Grade {
    /// What stands between the headline and the findings: each size's tally, the causes and the remarks.
    pub(crate) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let untold = if self.are_sections_told { &[] } else { &self.sections[..] };
        for tally in untold {
            notes.push(format!("{0}×{0}: {1}.", tally.size.unwrap_or_default(), headline::of_tally(tally, self.goal)));
        }
        notes.extend(self.cause_notes());
        notes.extend(self.remarks.iter().map(ToString::to_string));
        notes
    }

    /// The likely cause, or else all that fit.
    pub(crate) fn cause_notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        match &self.causes[..] {
            [] => {}
            [cause] => notes.push(format!("Likely cause: {cause}")),
            causes => {
                notes.push("Several causes fit, and the output does not tell which:".to_owned());
                notes.extend(causes.iter().map(|cause| format!("• {cause}")));
            }
        }
        notes
    }

    /// The solutions that were asked for and are not there, with their numbers.
    pub(crate) fn missing(&self) -> impl Iterator<Item = &(u128, Solution)> {
        self.sections.iter().flat_map(|tally| &tally.missing)
    }

    /// A solution as a list, counted as the output counts.
    pub(crate) fn list(&self, solution: &Solution) -> String {
        let first = u8::from(self.notation != Notation::ZeroBased);
        let columns: Vec<String> = solution.columns().iter().map(|column| (column + first).to_string()).collect();
        format!("{} (columns from {first})", columns.join(" "))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict, self.headline)?;
        match self.unreadable {
            Some(Unreadable::NoSize(_)) => f.write_str(" (-n)")?,
            Some(Unreadable::DoubtfulTotal { form: Some(form), .. }) => {
                write!(f, "\nIf that number is no total, judge the boards alone: --only {form}.")?
            }
            _ => {}
        }
        for note in self.notes() {
            write!(f, "\n{note}")?;
        }
        if self.suggests_last() {
            f.write_str("\nJudge the last board alone: --last.")?;
        }
        let findings = self.findings.iter().take(SHOWN_FINDINGS).map(ToString::to_string);
        for finding in findings.filter(|finding| *finding != self.headline) {
            write!(f, "\n{finding}")?;
        }
        let unshown = self.findings.len().saturating_sub(SHOWN_FINDINGS) + self.unlisted_findings;
        if unshown > 0 {
            write!(f, "\nand {} more at fault", grouped(unshown))?;
        }
        if self.goal == Goal::All {
            for (number, solution) in self.missing().take(SHOWN_MISSING) {
                write!(f, "\nmissing solution {number}: {}", self.list(solution))?;
            }
        }
        Ok(())
    }
}
