//! Everything that the user can ask for. The shell returns commands, and only [`State`](super::State) acts on them.

use std::path::PathBuf;

use super::preferences::{PictureTheme, ThemeChoice};
use crate::app::tabs::export::{Options, Subject};

use crate::app::platform::file_dialog::Answer;
use crate::app::tabs::{Common, TabName, check, count, learn, play, solutions};
use crate::format::{Form, Paper, ReadOptions};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open,
    OpenFolder,
    /// Several files, or a folder, are one class.
    OpenPaths(Vec<PathBuf>),
    /// Asks the system for the clipboard, which then arrives as `Pasted`.
    Paste,
    Pasted(String),
    /// Reads the latest input again, in another way.
    Reread(ReadOptions),
    /// Has Check judge the latest input, which went elsewhere or nowhere.
    CheckLatest,
    /// Asks where to save the board as RON.
    Export,
    OpenExportDialog,
    InExportDialog(ExportCommand),
    /// The answer of a file dialog, or of the field that stands in for one.
    Dialog(Answer),
    Copy(Form),
    /// Waits for an export that is running, and asks.
    Quit,
    /// Quits whatever is running.
    QuitNow,

    /// Closes what is open, or else stops what is running.
    Cancel,
    /// Stops the work whose progress is shown.
    Stop,
    DismissStatus,
    /// Closes the notice with this text.
    DismissNotice(String),
    Show(TabName),
    Larger,
    Smaller,
    SetTheme(ThemeChoice),
    ToggleNotation,
    ToggleMotion,
    ZoomIn,
    ZoomOut,
    ResetZoom,
    Help,
    About,
    Notices,

    /// For whichever tab is in front.
    Common(Common),
    Tab(TabCommand),
}

/// What the user can do in the export dialog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportCommand {
    SetSubject(Subject),
    SetForm(Form),
    SetTheme(PictureTheme),
    SetPaper(Paper),
    SetOptions(Options),
    ShowPage(usize),
    /// Asks for the file.
    Confirm,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TabCommand {
    Solutions(solutions::Command),
    Learn(learn::Command),
    Play(play::Command),
    Count(count::Command),
    Check(check::Command),
}

macro_rules! wrap {
    ($($variant:ident($tab:ident)),*) => {$(
        impl From<$tab::Command> for TabCommand {
            fn from(command: $tab::Command) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}
wrap!(Solutions(solutions), Learn(learn), Play(play), Count(count), Check(check));

impl<C: Into<TabCommand>> From<C> for Command {
    fn from(command: C) -> Self {
        Self::Tab(command.into())
    }
}
