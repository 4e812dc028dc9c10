//! The window's size and place, which eframe keeps in a file of its own.
//!
//! eframe's size is wrong after zooming while maximised, and after quitting while minimised, so ours stands beside it.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use eframe::NativeOptions;
use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::store;

const FIRST_SIZE: Vec2 = vec2(1100.0, 760.0);
const MIN_SIZE: Vec2 = vec2(640.0, 480.0);
/// No screen is larger, and a graphics driver may fail on a window that is.
const MAX_SIZE: Vec2 = Vec2::splat(8192.0);
/// What a screen needs beside a window's contents. On Windows 11 the title bar and the task bar are 80 points high.
const FRAME_AND_BARS: Vec2 = vec2(16.0, 88.0);

const SIZE_KEY: &str = "size";
/// A file without our size has the zoom, in whose points eframe's own size is given.
const ZOOM_KEY: &str = "zoom";
/// Any other value in the file is damage, since no zoom that the app offers lies outside these.
const PLAUSIBLE_ZOOMS: RangeInclusive<f32> = 0.5..=3.0;

/// It is not written atomically, and so holds nothing else.
fn file_in(folder: &Path) -> PathBuf {
    folder.join("window.ron")
}

/// Options for a window that opens as it was left, by the file in `folder`, or else in the middle of the screen.
pub fn options(folder: Option<&Path>) -> NativeOptions {
    let file = folder.map(file_in);
    let viewport = ViewportBuilder::default().with_inner_size(FIRST_SIZE).with_min_inner_size(MIN_SIZE);
    let mut options = NativeOptions { viewport, persistence_path: file.clone(), ..NativeOptions::default() };
    if let Some(file) = file.filter(|file| file.exists()) {
        forget_full_screen(&file);
        options.window_builder = Some(Box::new(move |window| correct(window, &file)));
    } else {
        options.centered = true;
        options.window_builder = Some(Box::new(make_room_below));
    }
    options
}

/// eframe centres a window as if it had no title bar, and the screen no task bar.
fn make_room_below(mut window: ViewportBuilder) -> ViewportBuilder {
    if let Some(position) = &mut window.position {
        position.y = (position.y - FRAME_AND_BARS.y / 2.0).max(0.0);
    }
    window
}

/// A window that was closed during a presentation would come back with no way out of full screen.
///
/// eframe applies the stored flag after it has made the window, so only changing the file beforehand prevents that.
fn forget_full_screen(file: &Path) {
    const STORED: &str = "fullscreen:true";
    if let Ok(text) = std::fs::read_to_string(file)
        && text.contains(STORED)
        && let Err(error) = store::write(file, text.replace(STORED, "fullscreen:false").as_bytes())
    {
        log::warn!("{error}");
    }
}

/// Corrects the size that eframe has restored from `file`, and brings it into range.
fn correct(mut window: ViewportBuilder, file: &Path) -> ViewportBuilder {
    let bytes = std::fs::read(file).unwrap_or_default();
    let entries: HashMap<String, String> = ron::de::from_bytes(&bytes).unwrap_or_default();
    let own =
        entries.get(SIZE_KEY).and_then(|size| ron::from_str(size).ok()).map(|(width, height)| vec2(width, height));
    let zoom = entries.get(ZOOM_KEY).and_then(|zoom| zoom.parse().ok()).filter(|zoom| PLAUSIBLE_ZOOMS.contains(zoom));
    let size = own.filter(|size| size.is_finite()).or(window.inner_size.map(|size| size * zoom.unwrap_or(1.0)));
    window.inner_size = size.map(|size| size.round().clamp(MIN_SIZE, MAX_SIZE));
    window
}

/// The window's size without zoom, as it last was while neither maximised, full screen nor minimised.
#[derive(Default)]
pub struct NormalSize(Option<Vec2>);

impl NormalSize {
    pub fn follow(&mut self, ctx: &Context) {
        let viewport = ctx.input(|input| input.viewport().clone());
        let size = ctx.viewport_rect().size();
        if [viewport.maximized, viewport.fullscreen, viewport.minimized].contains(&Some(true)) || size.min_elem() <= 0.0
        {
            return;
        }
        // The first size, or one from a larger screen, may be too much for this one.
        if let (None, Some(screen)) = (self.0, viewport.monitor_size) {
            let fitting = size.min((screen - FRAME_AND_BARS / ctx.zoom_factor()).max(MIN_SIZE / ctx.zoom_factor()));
            if fitting != size {
                ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitting));
            }
        }
        self.0 = Some((size * ctx.zoom_factor()).round());
    }

    /// A window that has not been normal in this run leaves the stored size as it is.
    pub fn save(&self, storage: &mut dyn eframe::Storage) {
        if let Some(size) = self.0 {
            eframe::set_value(storage, SIZE_KEY, &(size.x, size.y));
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, RawInput, Rect, ViewportId, ViewportInfo};

    use super::*;

    #[test]
    fn a_zoomed_window_comes_back_at_its_size_and_a_tiny_one_usable() {
        let folder = tempfile::tempdir().unwrap();
        let file = file_in(folder.path());
        let restored = |size| correct(ViewportBuilder::default().with_inner_size(size), &file).inner_size.unwrap();
        assert_eq!(restored(vec2(64.0, 900.0)), vec2(640.0, 900.0));
        std::fs::write(&file, r#"{"zoom": "1.5"}"#).unwrap();
        assert_eq!(restored(vec2(853.3333, 480.0)), vec2(1280.0, 720.0));
        std::fs::write(&file, r#"{"zoom": "1.5", "size": "(900.0,650.0)"}"#).unwrap();
        assert_eq!(restored(vec2(64.0, 64.0)), vec2(900.0, 650.0));
    }

    #[test]
    fn a_window_that_was_closed_while_presenting_keeps_all_but_its_full_screen() {
        let stored = include_str!("../../../tests/samples/v2/app/window.ron");
        let folder = tempfile::tempdir().unwrap();
        let file = file_in(folder.path());
        std::fs::write(&file, stored).unwrap();
        forget_full_screen(&file);
        let text = std::fs::read_to_string(&file).unwrap();
        assert_eq!(text.split_once("fullscreen:false").unwrap(), stored.split_once("fullscreen:true").unwrap());
    }

    #[test]
    fn the_first_window_leaves_a_small_screen_room_for_its_frame() {
        for (screen, resized_to) in [
            (vec2(1920.0, 1080.0), None),
            (vec2(1366.0, 768.0), Some(vec2(1100.0, 680.0))),
            (vec2(1024.0, 500.0), Some(vec2(1008.0, 480.0))),
        ] {
            let mut input =
                RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, FIRST_SIZE)), ..RawInput::default() };
            input.viewports.insert(ViewportId::ROOT, ViewportInfo { monitor_size: Some(screen), ..Default::default() });
            let mut output = Context::default().run_ui(input, |ui| NormalSize::default().follow(ui.ctx()));
            output.textures_delta.clear();
            let asked = output.viewport_output[&ViewportId::ROOT].commands.iter().find_map(|command| match command {
                ViewportCommand::InnerSize(size) => Some(*size),
                _ => None,
            });
            assert_eq!(asked, resized_to, "{screen}");
        }
    }

    #[test]
    fn the_normal_size_outlasts_maximising_zooming_and_minimising() {
        let ctx = Context::default();
        let mut normal = NormalSize::default();
        let maximised = ViewportInfo { maximized: Some(true), ..ViewportInfo::default() };
        let minimised = ViewportInfo { minimized: Some(true), ..ViewportInfo::default() };
        for (zoom, points, info) in [
            (1.0, vec2(900.0, 650.0), ViewportInfo::default()),
            (2.0, vec2(450.0, 325.0), ViewportInfo::default()),
            (2.0, vec2(960.0, 540.0), maximised.clone()),
            (1.5, vec2(1280.0, 720.0), maximised),
            (1.5, Vec2::ZERO, minimised),
        ] {
            ctx.set_zoom_factor(zoom);
            let mut input =
                RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, points)), ..RawInput::default() };
            input.viewports.insert(ViewportId::ROOT, info);
            ctx.run_ui(input, |ui| normal.follow(ui.ctx())).textures_delta.clear();
            assert_eq!(normal.0, Some(vec2(900.0, 650.0)), "{points} at {zoom}");
        }
    }
}
