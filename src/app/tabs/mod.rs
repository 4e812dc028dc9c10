//! The four tabs and the report.

pub mod count;
pub mod learn;
pub mod play;
pub mod report;
pub mod solutions;
pub mod status;
