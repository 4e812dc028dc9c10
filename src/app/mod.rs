//! The window.
//!
//! `State` and its commands know nothing of drawing. Views draw the state and return commands, and whatever takes time
//! runs on a worker. `docs/architecture.md` has the map.

mod command;
mod count;
mod files;
mod launch;
mod learn;
mod platform;
mod play;
mod report;
mod settings;
mod shell;
mod solutions;
mod state;
mod status;
mod table;
#[cfg(test)]
mod tests;
mod traffic;
mod ui;
mod window;

pub use launch::run;
#[doc(hidden)]
pub use window::Window;
