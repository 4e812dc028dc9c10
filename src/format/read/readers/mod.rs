//! A small reader for each form.

pub mod fen;
pub mod grid;
pub mod list;
pub mod phrases;
pub mod places;
pub mod rows;
mod signs;
