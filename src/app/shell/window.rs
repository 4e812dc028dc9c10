//! One pass of the window: input to commands, commands to state, state to pixels. It needs egui, but no display.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, ThemePreference, Ui, Vec2, ViewportCommand, vec2};

use super::{Shell, keys};
use crate::app::platform::jobs::Workers;
use crate::app::state::command::Command;
use crate::app::state::preferences::{Preferences, ThemeChoice};
use crate::app::state::{Effect, State};
use crate::app::ui::paint::image_of;
use crate::app::ui::theme;

pub const TITLE: &str = "Queens";

/// How long egui's own motion takes, such as a menu's fading in.
const ANIMATION_SECONDS: f32 = 0.12;
/// The least room, in points, in which every tab can be laid out.
const MIN_ROOM: Vec2 = vec2(500.0, 355.0);

/// The app without eframe around it, for benchmarks. It is not part of the library's interface.
#[doc(hidden)]
pub struct Window {
    pub(in crate::app) state: State,
    pub(in crate::app) workers: Workers,
    /// The state has asked for a file dialog, which only eframe's layer can show.
    pub(in crate::app) wants_dialog: bool,
    /// During a presentation, whether the window was full screen before it.
    was_full_screen: Option<bool>,
}

impl Window {
    pub fn new(ctx: &Context, folder: Option<PathBuf>) -> Self {
        theme::install(ctx);
        let waker = ctx.clone();
        let workers = Workers::new(move || waker.request_repaint());
        let window = Self { state: State::new(folder, &workers), workers, wants_dialog: false, was_full_screen: None };
        window.follow_preferences(ctx);
        window
    }

    pub fn is_busy(&self) -> bool {
        self.state.is_busy()
    }

    pub fn steps_in_learn(&self) -> u128 {
        self.state.tabs.learn.lesson().steps()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !theme::is_installed(&ctx) {
            return ctx.request_repaint();
        }
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(TITLE));
        self.state.theme = theme::of(ui);
        self.state.max_zoom_percent = max_zoom_percent(&ctx);
        // Keys act before the pass is drawn, and clicks after it.
        let mut shell = Shell::new(&self.state);
        keys::take(&mut shell, ui);
        self.apply(shell.commands);
        self.poll(&ctx, Duration::from_secs_f64(ctx.time()));

        let mut shell = Shell::new(&self.state);
        shell.show(ui);
        keys::note_focus(ui);
        if !shell.commands.is_empty() {
            self.apply(shell.commands);
            ctx.request_repaint();
        }
        self.carry_out_effects(&ctx);
        self.follow_presentation(&ctx);
        self.follow_preferences(&ctx);
    }

    /// Takes in what the workers have done, and has the window woken when that is next needed.
    pub(in crate::app) fn poll(&mut self, ctx: &Context, now: Duration) {
        if ctx.input(|input| input.viewport().close_requested()) && self.state.must_ask_before_closing() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.state.apply(Command::Quit);
        }
        // A hidden window gets no pass, and only its raw input is up to date.
        self.state.is_window_in_use = ctx.input(|input| input.raw.focused && input.viewport().visible() != Some(false));
        self.state.poll(now);
        self.carry_out_effects(ctx);
        if let Some(wait) = self.state.next_poll_in(now) {
            ctx.request_repaint_after(wait);
        }
    }

    fn apply(&mut self, commands: Vec<Command>) {
        for command in commands {
            self.state.apply(command);
        }
    }

    fn carry_out_effects(&mut self, ctx: &Context) {
        for effect in std::mem::take(&mut self.state.effects) {
            match effect {
                Effect::CopyText(text) => ctx.copy_text(text),
                Effect::CopyPng(png) => {
                    let pixels = resvg::tiny_skia::Pixmap::decode_png(&png).expect("we write valid PNG");
                    ctx.copy_image(image_of(&pixels));
                }
                Effect::RequestPaste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Effect::ShowFileDialog => self.wants_dialog = true,
                Effect::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    /// A presentation takes the whole screen, and leaves the window as it found it.
    fn follow_presentation(&mut self, ctx: &Context) {
        if self.state.is_presenting() && self.was_full_screen.is_none() {
            self.was_full_screen = Some(ctx.input(|input| input.viewport().fullscreen == Some(true)));
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        } else if !self.state.is_presenting()
            && let Some(was_full_screen) = self.was_full_screen.take()
        {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(was_full_screen));
        }
    }

    fn follow_preferences(&self, ctx: &Context) {
        let preferences = self.state.preferences;
        let theme = match preferences.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        };
        if ctx.options(|options| options.theme_preference) != theme {
            ctx.set_theme(theme);
            ctx.request_repaint();
        }
        ctx.set_zoom_factor(self.state.zoom_percent() as f32 / 100.0);
        let animation_time = if preferences.has_motion { ANIMATION_SECONDS } else { 0.0 };
        if ctx.global_style().animation_time != animation_time {
            ctx.all_styles_mut(|style| style.animation_time = animation_time);
        }
    }
}

/// The largest zoom that leaves [`MIN_ROOM`].
fn max_zoom_percent(ctx: &Context) -> u32 {
    let most = (ctx.content_rect().size() * ctx.zoom_factor() / MIN_ROOM).min_elem() * 100.0;
    Preferences::ZOOMS.into_iter().rfind(|&zoom| zoom as f32 <= most + 0.5).unwrap_or_default().max(100)
}
