//! The operating system: folders, files, threads, dialogs, crashes and its theme.

pub mod crash;
pub mod data_dir;
pub mod file_dialog;
pub mod jobs;
pub mod leftovers;
pub mod mac_click;
pub mod storage;
pub mod system_theme;
pub mod window_geometry;
