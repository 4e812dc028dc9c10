//! The window's size and place, which eframe keeps in a file of its own.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use egui::{Vec2, ViewportBuilder, vec2};

pub const FIRST_SIZE: Vec2 = vec2(1100.0, 760.0);
pub const LEAST_SIZE: Vec2 = vec2(640.0, 480.0);

/// eframe saves the size in zoomed points and restores it unzoomed, so the zoom is saved beside it.
const ZOOM_KEY: &str = "zoom";

/// Any other value in the file is damage, since no zoom that the app offers lies outside these.
const PLAUSIBLE_ZOOMS: RangeInclusive<f32> = 0.5..=3.0;

/// It is not written atomically, and so holds nothing else.
pub fn file_in(folder: &Path) -> PathBuf {
    folder.join("window.ron")
}

pub fn save_zoom(storage: &mut dyn eframe::Storage, zoom: f32) {
    storage.set_string(ZOOM_KEY, zoom.to_string());
}

/// Corrects the size that eframe has restored from `file`, and brings it into range.
pub fn correct(mut window: ViewportBuilder, file: &Path) -> ViewportBuilder {
    let entries =
        std::fs::read(file).ok().and_then(|bytes| ron::de::from_bytes::<HashMap<String, String>>(&bytes).ok());
    let zoom =
        entries.and_then(|entries| entries.get(ZOOM_KEY)?.parse().ok()).filter(|zoom| PLAUSIBLE_ZOOMS.contains(zoom));
    window.inner_size = window.inner_size.map(|size| (size * zoom.unwrap_or(1.0)).round().max(LEAST_SIZE));
    window
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zoomed_window_comes_back_at_its_size_and_a_tiny_one_usable() {
        let folder = tempfile::tempdir().unwrap();
        let file = file_in(folder.path());
        let restored = |size| correct(ViewportBuilder::default().with_inner_size(size), &file).inner_size.unwrap();
        assert_eq!(restored(vec2(64.0, 900.0)), vec2(640.0, 900.0));
        std::fs::write(&file, r#"{"zoom": "1.5"}"#).unwrap();
        assert_eq!(restored(vec2(853.3333, 480.0)), vec2(1280.0, 720.0));
    }
}
