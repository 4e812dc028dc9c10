//! The operating system: folders, files, threads, dialogs and crashes.

pub mod crash;
pub mod data_dir;
pub mod file_dialog;
pub mod jobs;
pub mod leftovers;
pub mod storage;
pub mod window_geometry;
