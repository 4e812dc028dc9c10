//! The moments that get a slide, or a place on a handout.

use crate::app::tabs::export::{ExportError, Options, Setting};
use crate::app::tabs::learn::methods::{DisplayOptions, Search, Version, title};
use crate::backtrack::Direction::Forward;
use crate::methods::{Event, Method};
use crate::task::{Stopped, Task};
use crate::words::grouped;

/// Enough for the first solution of 8×8 without its rejected squares, and more than a lecture shows.
const MAX_MOMENTS: u128 = 250;

/// From the start to the first solution, or between the mark and here. Both ends belong to it.
#[derive(Clone)]
pub struct MomentRange {
    pub here: Search,
    pub mark: Option<Search>,
    pub display: DisplayOptions,
}

impl MomentRange {
    pub fn title(&self) -> String {
        title(self.here.method(), self.display.version)
    }

    pub fn stem(&self, ending: &str) -> String {
        format!("queens-{}-{}-{ending}", self.here.lesson().size(), self.here.method())
    }

    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        if self.has_rejections() {
            settings.push(Setting::SkipRejections);
        }
        if self.mark.is_some() {
            settings.push(Setting::StartAtMark);
        }
        settings
    }

    fn has_rejections(&self) -> bool {
        self.here.method() == Method::Backtracking && self.display.version != Version::Masks
    }

    /// There is at least one.
    pub fn moments(&self, options: &Options, task: &Task) -> Result<Vec<Search>, ExportError> {
        // Bitmasks takes every step but the rejections.
        let stride = if options.skips_rejections { Version::Masks } else { self.display.version };
        let (mut moment, last) = self.ends(options, task)?;
        let length = last.lesson().steps_of(stride).saturating_sub(moment.lesson().steps_of(stride)) + 1;
        if length > MAX_MOMENTS {
            let first_way = if self.has_rejections() && !options.skips_rejections {
                "Leave out the rejected squares, or mark"
            } else {
                "Mark"
            };
            return Err(ExportError::Refused(format!(
                "that would be {} steps, and the limit is {MAX_MOMENTS}. {first_way} a moment with M and export from there",
                grouped(length)
            )));
        }
        let mut moments = Vec::new();
        for _ in 0..length {
            moments.push(moment.clone());
            moment.lesson_mut().step_in(stride, Forward);
        }
        Ok(moments)
    }

    /// A search that finds no solution runs to its end.
    fn ends(&self, options: &Options, task: &Task) -> Result<(Search, Search), Stopped> {
        let here = self.here.clone();
        match (self.mark.clone(), options.starts_at_mark) {
            (Some(mark), true) if mark.lesson().steps() <= here.lesson().steps() => Ok((mark, here)),
            (Some(mark), true) => Ok((here, mark)),
            _ => {
                let mut last = here.at_start();
                last.lesson_mut().go_to_next(Forward, Event::is_solution, task)?;
                Ok((here.at_start(), last))
            }
        }
    }
}
