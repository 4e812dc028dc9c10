//! The five tabs, and the trait that each of them implements. No tab knows another.

pub mod check;
pub mod count;
pub mod export;
pub mod history;
pub mod identity;
pub mod learn;
pub mod marks;
pub mod menu;
pub mod outbox;
pub mod pace;
pub mod play;
pub mod solutions;
pub mod status;
pub mod view;

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use egui::Ui;
use export::{Exportable, Picture};
use menu::Menu;
use outbox::{Handover, Outbox};
use serde::{Deserialize, Serialize};
use view::View;

use crate::app::platform::jobs::Activity;
use crate::app::platform::storage::Storage;
use crate::board::{Board, Notation, Solution};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Tab")]
pub enum TabName {
    #[default]
    Solutions,
    Learn,
    Play,
    Count,
    Check,
}

impl TabName {
    pub const ALL: [Self; 5] = [Self::Solutions, Self::Learn, Self::Play, Self::Count, Self::Check];

    pub fn label(self) -> &'static str {
        match self {
            Self::Solutions => "Solutions",
            Self::Learn => "Learn",
            Self::Play => "Play",
            Self::Count => "Count",
            Self::Check => "Check",
        }
    }

    /// The largest board that the tab takes, which whoever hands it one has to know.
    pub const fn max_size(self) -> u32 {
        match self {
            Self::Solutions => crate::format::MAX_LISTING_SIZE,
            // Past this, the cells of the arrays and of the tree are too small to read.
            Self::Learn => 16,
            Self::Play | Self::Check => Solution::MAX_SIZE,
            Self::Count => crate::count::MAX_EMPTY_SIZE,
        }
    }
}

/// What the window's own menus and controls ask of whichever tab is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Common {
    Undo,
    Redo,
    Resize(u32),
}

/// The size of a tab's board, which can be from 1 to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub value: u32,
    pub max: u32,
}

/// The circumstances of a poll.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    /// The time since any fixed moment.
    pub now: Duration,
    pub visibility: Visibility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// Another tab is in front.
    Hidden,
    /// It is in front, but a sheet covers it or the user is in another window. An open menu does not count.
    Covered,
    InSight,
}

impl Tick {
    pub fn is_in_front(self) -> bool {
        self.visibility != Visibility::Hidden
    }
}

/// A tab. Only [`show`](Self::show) draws, and it changes nothing.
pub trait Tab: Sized {
    type Command: Clone + Debug + PartialEq;
    /// Its part of `settings.ron`.
    type Stored;

    /// Its commands with their words and keys, for the menu bar, its buttons, the keyboard and Help.
    fn menu(&self) -> Menu<Self::Command>;

    /// Its own command for one that every tab may offer.
    fn command_for(&self, _: Common) -> Option<Self::Command> {
        None
    }

    fn is_enabled(&self, command: &Self::Command) -> bool;

    /// For a command that is a switch or one of several choices, whether it is on.
    fn is_on(&self, _: &Self::Command) -> Option<bool> {
        None
    }

    /// Whether the command only looks around, so that the latest message is still news.
    fn keeps_status(&self, _: &Self::Command) -> bool {
        false
    }

    /// Acts on a command that is enabled.
    fn apply(&mut self, command: Self::Command, outbox: &mut Outbox<Self::Command>);

    /// Takes in what its workers have done. A hidden tab is polled too.
    fn poll(&mut self, _: Tick, _: &mut Outbox<Self::Command>) {}

    fn show(view: &mut View<Self>, ui: &mut Ui);

    fn size(&self) -> Option<Size> {
        None
    }

    /// What Export and Copy take. Its sentence names squares in this notation.
    fn picture(&self, _: Notation) -> Option<Picture> {
        None
    }

    /// What it has for the export dialog, besides its picture.
    fn exportables(&self) -> Vec<Arc<dyn Exportable>> {
        Vec::new()
    }

    /// This is asked on every frame, so a tab whose picture may be huge answers without making it.
    fn has_picture(&self) -> bool {
        self.picture(Notation::default()).is_some()
    }

    /// While it is in front, it is asked first about a board that is opened. It takes the board, says why it cannot take
    /// this one, or has no use for boards at present.
    fn claim(&self, _: &Board) -> Option<Result<Handover, String>> {
        None
    }

    /// What is waiting for the user in it, which its name in the header shows with a dot.
    fn news(&self) -> Option<&'static str> {
        None
    }

    /// Whether it wants the whole screen, with no menus around it.
    fn is_presenting(&self) -> bool {
        false
    }

    /// The long work that the user is waiting for.
    fn activity(&self) -> Option<Activity> {
        None
    }

    /// A line about work that goes on whichever tab is in front.
    fn background_work(&self) -> Option<String> {
        None
    }

    /// Whether any worker still has something to bring.
    fn is_busy(&self) -> bool {
        self.activity().is_some()
    }

    /// Whether anything is running or open that Escape would end.
    fn can_cancel(&self) -> bool {
        self.activity().is_some()
    }

    /// Stops what is running, and closes what is open.
    fn cancel(&mut self);

    /// Hears that it is no longer in front.
    fn leave(&mut self) {}

    fn stored(&self) -> Self::Stored;

    /// Brings the files that are its alone up to date. This follows every poll.
    fn save(&mut self, _: &mut Storage) {}

    /// Ends its work before the window closes, and takes in what is worth saving. Only this may wait.
    fn shut_down(&mut self) {}

    /// A line for each thing that the user has made in it, all of which must outlive a restart.
    #[cfg(test)]
    fn users_work(&self) -> Vec<String> {
        Vec::new()
    }
}
