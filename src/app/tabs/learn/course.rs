//! The search of the chosen method, and the place that each other method was left at.

use super::methods::{Search, Setup};
use crate::methods::Method;

/// The smallest board with a solution, whose whole search fits a lecture.
const FIRST_COMPLETE_SIZE: u32 = 4;
/// The board of the textbook's figures.
const FIRST_LOCAL_SIZE: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub search: Search,
    /// At most one for each other method. The last was on show most lately.
    others: Vec<Search>,
}

/// What a method starts with when there is nothing to go by.
pub fn first_setup(method: Method) -> Setup {
    Setup::of_size(if method.is_complete() { FIRST_COMPLETE_SIZE } else { FIRST_LOCAL_SIZE })
}

impl Course {
    /// With `method` in front. Of several searches of one method, the first counts.
    pub fn new(method: Method, searches: &[Search]) -> Self {
        let mut others: Vec<Search> = Vec::new();
        for search in searches {
            if others.iter().all(|other| other.method() != search.method()) {
                others.push(search.clone());
            }
        }
        Self { search: take(&mut others, method), others }
    }

    pub fn searches(&self) -> impl Iterator<Item = &Search> {
        std::iter::once(&self.search).chain(&self.others)
    }

    /// Brings `method` to the front, at the place where it was left.
    ///
    /// The latest setup of its kind goes along, so that methods can be compared on one board. A board that only one
    /// of the two can take stays with that one.
    pub fn switch_to(&mut self, method: Method) {
        self.others.push(self.search.clone());
        let of_its_kind = self.others.iter().rfind(|search| search.method().is_complete() == method.is_complete());
        let latest = of_its_kind.map(|search| (search.method(), search.setup()));
        self.search = take(&mut self.others, method);
        let own = self.search.setup();
        if let Some((other, setup)) = latest
            && setup != own
            && setup.suits(method)
            && own.suits(other)
        {
            self.search = Search::new(method, &setup);
        }
    }
}

/// Takes the search of `method` out of `searches`, or starts one.
fn take(searches: &mut Vec<Search>, method: Method) -> Search {
    let left_at = searches.extract_if(.., |search| search.method() == method).next();
    left_at.unwrap_or_else(|| Search::new(method, &first_setup(method)))
}
