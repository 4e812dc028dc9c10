//! The desktop's colour scheme where winit does not report it: on Linux, from the settings portal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use egui::{Context, Theme};

#[derive(Default)]
pub struct SystemTheme {
    is_dark: AtomicBool,
    /// What to wake at a change.
    window: OnceLock<Context>,
}

impl SystemTheme {
    /// Starts to follow the desktop. This comes before the window opens, so that its first frame is right.
    pub fn watch() -> Arc<Self> {
        let theme = Arc::new(Self::default());
        #[cfg(all(unix, not(target_os = "macos")))]
        {
            let theme = theme.clone();
            // A desktop without a bus or a portal states no scheme, which is no fault.
            std::thread::spawn(move || portal::follow(|is_dark| theme.set(is_dark)).ok());
        }
        theme
    }

    /// Gives egui the theme to use when winit knows of none. That is light unless the desktop asks for dark.
    pub fn apply(&self, ctx: &Context) {
        self.window.get_or_init(|| ctx.clone());
        let theme = Theme::from_dark_mode(self.is_dark.load(Ordering::Relaxed));
        if ctx.options(|options| options.fallback_theme) != theme {
            ctx.options_mut(|options| options.fallback_theme = theme);
            ctx.request_repaint();
        }
    }

    #[cfg(all(unix, not(target_os = "macos")))]
    fn set(&self, is_dark: bool) {
        self.is_dark.store(is_dark, Ordering::Relaxed);
        if let Some(window) = self.window.get() {
            window.request_repaint();
        }
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
mod portal {
    use zbus::blocking::{Connection, Proxy};
    use zbus::zvariant::OwnedValue;

    const NAMESPACE: &str = "org.freedesktop.appearance";
    const KEY: &str = "color-scheme";
    /// The others are 0, for no preference, and 2, for light.
    const PREFERS_DARK: u32 = 1;

    /// Reports whether the desktop is dark, at first and at every change, for as long as the bus lasts.
    pub fn follow(report: impl Fn(bool)) -> zbus::Result<()> {
        let is_dark = |value: OwnedValue| value.downcast_ref::<u32>().is_ok_and(|scheme| scheme == PREFERS_DARK);
        let bus = Connection::session()?;
        let settings = Proxy::new(
            &bus,
            "org.freedesktop.portal.Desktop",
            "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.Settings",
        )?;
        // Listening comes first, so that no change falls between the two.
        let changes = settings.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)])?;
        report(settings.call("Read", &(NAMESPACE, KEY)).is_ok_and(is_dark));
        for change in changes {
            let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
            report(is_dark(value));
        }
        Ok(())
    }
}
