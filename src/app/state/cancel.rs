//! What Escape ends, and what the button beside the progress does.

use super::State;
use super::tabs::with_front;
use crate::app::tabs::Tab;
use crate::app::tabs::status::{Severity, Status};

/// Something that Escape can end.
enum Target {
    Sheet,
    Import,
    Error,
    InTab,
    Notice,
    Export,
}

impl State {
    /// Like any command, Cancel also takes away news.
    pub(super) fn can_cancel(&self) -> bool {
        let has_news = !self.status.text.is_empty() && self.status.severity != Severity::Failure;
        has_news || self.next_to_cancel().is_some()
    }

    /// One press does one thing, the nearest first. An export may have run for minutes, and goes last.
    fn next_to_cancel(&self) -> Option<Target> {
        let is_tab_at_work = with_front!(&self.tabs, |tab| tab.activity().is_some());
        let targets = [
            (Target::Sheet, self.sheet.is_some()),
            (Target::Import, self.importer.activity().is_some()),
            (Target::Error, self.status.is_error() && !is_tab_at_work),
            (Target::InTab, with_front!(&self.tabs, |tab| tab.can_cancel())),
            (Target::Notice, !self.notices.is_empty()),
            (Target::Export, self.exporter.activity().is_some()),
        ];
        targets.into_iter().find(|(_, is_there)| *is_there).map(|(target, _)| target)
    }

    pub(super) fn cancel(&mut self) {
        match self.next_to_cancel() {
            Some(Target::Sheet) => self.close_sheet(),
            Some(Target::Import) => self.importer.cancel(),
            Some(Target::Error) => self.status = Status::default(),
            Some(Target::InTab) => with_front!(&mut self.tabs, |tab| tab.cancel()),
            Some(Target::Notice) => drop(self.notices.pop()),
            Some(Target::Export) => self.exporter.cancel(),
            None => {}
        }
    }

    /// Stops the work that [`activity`](Self::activity) names.
    pub(super) fn stop(&mut self) {
        if self.importer.activity().is_some() {
            self.importer.cancel();
        } else if self.exporter.activity().is_some() {
            self.exporter.cancel();
        } else if self.activity().is_some() {
            with_front!(&mut self.tabs, |tab| tab.cancel());
        }
    }
}
