//! Starts the window under eframe.

use std::cell::Cell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use eframe::Renderer;

use super::platform::crash::{self, FatalError};
use super::platform::data_dir::DataDir;
use super::platform::file_dialog::{self, Answer};
use super::platform::jobs::{self, Job};
use super::platform::mac_click::MacClick;
use super::platform::system_theme::SystemTheme;
use super::platform::window_geometry::{self, NormalSize};
use super::shell::window::{TITLE, Window};
use super::state::command::Command;
use super::tabs::status::Status;

const APP_ID: &str = "queens";

/// Longer than all the waits of closing together. A window that is still there after it has hung.
const TIME_TO_CLOSE: Duration = Duration::from_secs(20);

/// In the order that they are tried. Virtual machines and remote desktops often lack a usable OpenGL.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(any(windows, feature = "wgpu"))]
    Renderer::Wgpu,
];

struct App {
    window: Window,
    /// egui's own time stands still while the window is hidden.
    now: Duration,
    dialog: Option<Job<Answer>>,
    mac_click: MacClick,
    normal_size: NormalSize,
    is_told_to_end: Arc<AtomicBool>,
    system_theme: Arc<SystemTheme>,
}

/// Opens the window, with the board in `file` if there is one, and returns when it is closed.
///
/// This takes over the process's panic hook and logger, so that any failure is shown to the user.
pub fn run(file: Option<PathBuf>) -> ExitCode {
    run_with_paths(Vec::from_iter(file))
}

/// The same, with any number of files and folders, which open as if they were dropped on the window.
#[doc(hidden)]
pub fn run_with_paths(paths: Vec<PathBuf>) -> ExitCode {
    let data_dir = eframe::storage_dir(APP_ID).map(DataDir::claim);
    crash::install(data_dir.as_ref().map(|data_dir| data_dir.folder.clone()));
    let system_theme = SystemTheme::watch();
    let has_opened = Cell::new(false);
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        let create = |context: &eframe::CreationContext| {
            has_opened.set(true);
            Ok(Box::new(App::new(&context.egui_ctx, data_dir.as_ref(), system_theme.clone(), paths.clone()))
                as Box<dyn eframe::App>)
        };
        let outcome =
            crash::catch(|| eframe::run_native(TITLE, options(renderer, data_dir.as_ref()), Box::new(create)));
        match outcome {
            Ok(()) => return ExitCode::SUCCESS,
            Err(cause) if has_opened.get() => {
                leave_nothing_behind();
                return FatalError::Crashed(cause).tell();
            }
            Err(cause) => {
                log::warn!("no window with {renderer}: {cause}");
                causes.push(cause);
            }
        }
    }
    FatalError::NoWindow(causes).tell()
}

/// A dialog would outlive the window, and a worker that is still writing will never drop its temporary file.
fn leave_nothing_behind() {
    file_dialog::close_dialogs();
    crate::store::abandon_writes();
}

fn options(renderer: Renderer, data_dir: Option<&DataDir>) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon/icon.png"));
    let options = window_geometry::options(data_dir.map(|data_dir| data_dir.folder.as_path()));
    let viewport = options.viewport.with_app_id(APP_ID).with_icon(icon.expect("the icon is a valid PNG"));
    eframe::NativeOptions { viewport, renderer, ..options }
}

impl App {
    fn new(
        ctx: &egui::Context,
        data_dir: Option<&DataDir>,
        system_theme: Arc<SystemTheme>,
        paths: Vec<PathBuf>,
    ) -> Self {
        system_theme.apply(ctx);
        let mut window = Window::new(ctx, data_dir.map(|data_dir| data_dir.folder.clone()));
        if data_dir.is_some_and(|data_dir| data_dir.is_spare) {
            window.state.notices.push(Status::info(
                "Queens is open already, so this window keeps a game of its own. The next start offers it.",
            ));
        }
        if !paths.is_empty() {
            window.state.apply(Command::OpenPaths(paths));
        }
        Self {
            window,
            now: Duration::ZERO,
            dialog: None,
            mac_click: MacClick::default(),
            normal_size: NormalSize::default(),
            is_told_to_end: watch_for_termination(ctx),
            system_theme,
        }
    }
}

/// A flag that SIGTERM, Ctrl+C or a hang-up sets, so that the window closes as on Quit.
fn watch_for_termination(ctx: &egui::Context) -> Arc<AtomicBool> {
    let is_told_to_end = Arc::new(AtomicBool::new(false));
    let flag = is_told_to_end.clone();
    let ctx = ctx.clone();
    let watching = crate::signals::on_termination(move || {
        flag.store(true, Ordering::Relaxed);
        ctx.request_repaint();
        std::thread::sleep(TIME_TO_CLOSE);
        leave_nothing_behind();
        std::process::exit(1);
    });
    if let Err(error) = watching {
        log::warn!("a signal will end Queens without saving: {error}");
    }
    is_told_to_end
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        self.now = input.time.map_or(self.now, Duration::from_secs_f64);
        if cfg!(target_os = "macos") {
            self.mac_click.translate(&mut input.events);
        }
    }

    /// This also runs while the window is hidden, so that a long count goes on and is saved.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        if self.is_told_to_end.swap(false, Ordering::Relaxed) {
            self.window.state.apply(Command::QuitNow);
        }
        self.system_theme.apply(ctx);
        self.window.poll(ctx, self.now);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if let Some(answer) = jobs::result(&mut self.dialog) {
            self.window.state.apply(Command::Dialog(answer));
        }
        self.normal_size.follow(ui.ctx());
        self.window.show(ui);
        if std::mem::take(&mut self.window.wants_dialog) {
            let dialog = &self.window.state.dialog;
            self.dialog = dialog
                .request()
                .map(|request| file_dialog::show(&request, dialog.folder(), frame, &self.window.workers));
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.normal_size.save(storage);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    /// After Cmd+Q on macOS nothing else runs: no request to close comes first, and the app is not dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.window.state.close();
        leave_nothing_behind();
    }
}
