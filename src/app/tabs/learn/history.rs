//! Undo and redo, for what starts a search afresh. Single steps have Step back.

use super::course::Course;

/// More than a lecture's slips, and few enough that long local searches do not pile up.
const MAX_KEPT: usize = 50;

#[derive(Default)]
pub struct History {
    undone: Vec<Course>,
    done: Vec<Course>,
    /// What the latest resize led to. While nothing else happens, more resizes are part of the same slip.
    resized_to: Option<Course>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn record(&mut self, before: Course) {
        self.resized_to = None;
        self.undone.clear();
        if self.done.len() == MAX_KEPT {
            self.done.remove(0);
        }
        self.done.push(before);
    }

    pub fn record_resize(&mut self, before: Course, after: &Course) {
        if self.resized_to.as_ref() != Some(&before) {
            self.record(before);
        }
        self.resized_to = Some(after.clone());
    }

    pub fn undo(&mut self, course: &mut Course) {
        self.resized_to = None;
        if let Some(earlier) = self.done.pop() {
            self.undone.push(std::mem::replace(course, earlier));
        }
    }

    pub fn redo(&mut self, course: &mut Course) {
        if let Some(later) = self.undone.pop() {
            self.done.push(std::mem::replace(course, later));
        }
    }
}
