//! The things that a sequence has one after another, and how to find them.

use crate::backtrack::Direction;
use crate::board::Solution;
use crate::count::Filter;
use crate::task::{Stopped, Task};
use crate::walk::Walk;

/// Every match, or the first match of each family.
#[derive(Clone)]
pub struct Entries {
    pub filter: Filter,
    pub are_families: bool,
}

impl Entries {
    /// The entry that a match belongs to.
    pub fn of(&self, solution: &Solution) -> Solution {
        if self.are_families {
            self.filter.relatives(solution).first().copied().unwrap_or(*solution)
        } else {
            *solution
        }
    }

    /// The entries beyond `from`, or from the start.
    pub fn walk(&self, from: Option<Solution>, direction: Direction) -> EntryWalk {
        // With no pins a family matches whole, and its first member is the distinct one, which is quick to find.
        let are_distinct = self.are_families && self.filter.board.is_empty();
        let filter = Filter { distinct: self.filter.distinct || are_distinct, ..self.filter.clone() };
        let sieve = (self.are_families && !filter.distinct).then(|| filter.board.open_columns());
        EntryWalk { walk: Walk::new(&filter, from, direction), sieve }
    }
}

pub struct EntryWalk {
    walk: Walk,
    /// The allowed columns, if a match is left out when an earlier relative keeps to them.
    sieve: Option<Vec<u64>>,
}

impl EntryWalk {
    pub fn next(&mut self, task: &Task) -> Result<Option<Solution>, Stopped> {
        while let Some(found) = self.walk.next(task)? {
            let is_first =
                |allowed: &Vec<u64>| found.family().iter().find(|member| member.keeps_to(allowed)) == Some(&found);
            if self.sieve.as_ref().is_none_or(is_first) {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}
