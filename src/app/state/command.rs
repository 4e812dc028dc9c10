//! Everything that the user can ask for. The shell returns commands, and only [`State`](super::State) acts on them.

use std::path::PathBuf;

use super::export_dialog::ExportCommand;
use super::preferences::ThemeChoice;
use super::tabs::TabCommand;
use crate::app::platform::file_dialog::Answer;
use crate::app::tabs::{Common, TabName};
use crate::format::{Form, ReadOptions};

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

impl<C: Into<TabCommand>> From<C> for Command {
    fn from(command: C) -> Self {
        Self::Tab(command.into())
    }
}
