//! What every tab draws with. It takes plain inputs and returns events, and knows no tab and no state of the app.

mod accessibility;
mod board;
mod buttons;
mod icon;
pub mod inputs;
pub mod layout;
mod long_scroll;
mod motion;
pub mod paint;
mod text;
pub mod theme;

pub use accessibility::{announce, are_arrows_claimed, claim_arrows, live};
pub use board::{BoardOptions, BoardWidget};
pub use buttons::{checkbox, choice, icon_button, primary, toggle_button};
pub use icon::{Icon, icon};
pub use long_scroll::LongScroll;
pub use text::{about, key_name, note, tip};
