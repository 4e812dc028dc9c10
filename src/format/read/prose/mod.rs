//! What the lines around the boards say.

pub mod statement;
mod vocabulary;
