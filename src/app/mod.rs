//! The window.
//!
//! `State` and its commands know nothing of drawing. Views draw the state and return commands, and whatever takes time
//! runs on a worker. `docs/architecture.md` has the map.

mod command;
mod files;
mod launch;
mod platform;
mod settings;
mod shell;
mod state;
mod table;
mod tabs;
#[cfg(test)]
mod tests;
mod traffic;
mod ui;
mod window;

pub use launch::run;
#[doc(hidden)]
pub use window::Window;
