//! Undo and redo, as the states before and after the current one.

pub struct History<T> {
    done: Vec<T>,
    undone: Vec<T>,
    max_steps: usize,
}

impl<T> History<T> {
    /// Past `max_steps`, the oldest is forgotten.
    pub fn new(max_steps: usize) -> Self {
        Self { done: Vec::new(), undone: Vec::new(), max_steps }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Steps that were undone are dropped.
    pub fn record(&mut self, before: T) {
        self.undone.clear();
        if self.done.len() == self.max_steps {
            self.done.remove(0);
        }
        self.done.push(before);
    }

    pub fn undo(&mut self, current: &mut T) {
        if let Some(earlier) = self.done.pop() {
            self.undone.push(std::mem::replace(current, earlier));
        }
    }

    pub fn redo(&mut self, current: &mut T) {
        if let Some(later) = self.undone.pop() {
            self.done.push(std::mem::replace(current, later));
        }
    }
}
