//! Everything that the user can ask for. Views return commands, and only [`State`](super::State) acts on them.

use std::path::PathBuf;

use super::settings::{Tab, ThemeChoice};
use crate::app::tabs::{count, learn, play, report, solutions};
use crate::board::Square;
use crate::format::{Form, ReadOptions};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open,
    OpenPath(PathBuf),
    /// Asks the system for the clipboard, which then arrives as `Pasted`.
    Paste,
    Pasted(String),
    /// Reads the latest input again, in another way.
    Reread(ReadOptions),
    Export(Form),
    ExportAll(Form),
    /// The answer to a file dialog.
    Picked(Option<PathBuf>),
    /// The system has no file dialog to offer.
    NoDialog,
    Copy(Form),
    Quit,

    /// Closes what is open, or else stops what is running.
    Cancel,
    /// Stops the work that the status line shows.
    Stop,
    DismissStatus,
    DismissWarning,
    Show(Tab),
    Resize(u32),
    Larger,
    Smaller,
    MoveCursor(Square),
    SetTheme(ThemeChoice),
    ToggleNotation,
    ToggleMotion,
    ZoomIn,
    ZoomOut,
    ResetZoom,
    Help,
    About,

    ShowInLearn,
    SendToPlay,
    BrowseCompletions,
    Solutions(solutions::Command),
    Learn(learn::Command),
    Play(play::Command),
    Count(count::Command),
    Report(report::Command),
}

macro_rules! wrap {
    ($($variant:ident($tab:ident)),*) => {$(
        impl From<$tab::Command> for Command {
            fn from(command: $tab::Command) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}
wrap!(Solutions(solutions), Learn(learn), Play(play), Count(count), Report(report));
