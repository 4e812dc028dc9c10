//! What every tab draws with. It takes plain inputs and returns events, and knows no tab and no state of the app.

mod accessibility;
mod board;
mod buttons;
mod card;
mod choices;
mod controls;
mod icon;
pub mod inputs;
pub mod layout;
mod long_scroll;
pub mod message;
pub mod modal;
mod motion;
pub mod paint;
mod plot;
pub mod side_panel;
mod text;
pub mod theme;

pub use accessibility::{announce, are_arrows_claimed, claim_arrows, live, read_as};
pub use board::{BoardOptions, BoardWidget};
pub use buttons::{focus_ring, icon_button, keep_focus_ring, link, menu_entry, primary, row_ground, style_menu};
pub use card::Card;
pub use choices::{Choice, drop_down, pages, segments, switch};
pub use controls::{ControlRow, filling};
pub use icon::{Icon, icon};
pub use long_scroll::LongScroll;
pub use plot::plot;
pub use text::{estimate, key_name, note, paragraph, progress_bar, text_width, tip, truncated, wrapped};
