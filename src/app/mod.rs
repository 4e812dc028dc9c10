//! The window.
//!
//! State and commands know nothing of drawing. Views draw the state and return commands, and whatever takes time runs on
//! a worker. `docs/internals/architecture.md` has the map.

mod launch;
mod platform;
mod shell;
mod state;
mod tabs;
#[cfg(test)]
mod tests;
mod ui;

pub use launch::run;
#[doc(hidden)]
pub use launch::run_with_paths;
#[doc(hidden)]
pub use shell::window::Window;
