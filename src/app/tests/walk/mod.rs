//! A seeded random walk through the whole window, which steps beside the paths that the other tests follow.
//!
//! `QUEENS_WALKS=100..600 cargo test --lib walk` takes the walks with those seeds.

mod promises;
mod steps;

use std::ops::Range;
use std::path::PathBuf;

use egui::ViewportCommand;
use steps::Step;
use tempfile::TempDir;

use super::App;

const USUAL_SEEDS: Range<u64> = 0..8;
const STEPS_PER_WALK: usize = 150;
/// Short, so that a search that plays by itself leaves time to do things to it.
const FRAME_SECONDS: f32 = 1.0 / 60.0;

struct Walk {
    seed: u64,
    random: fastrand::Rng,
    taken: Vec<Step>,
    /// `None` during a restart.
    app: Option<App>,
    /// Whether a dialog of the system is on the screen. The walk keeps this itself, since the app may be wrong about it.
    is_dialog_shown: bool,
    folder: TempDir,
}

impl Walk {
    fn new(seed: u64) -> Self {
        // The app's own random choices follow from the seed too.
        fastrand::seed(seed);
        let mut walk = Self {
            seed,
            random: fastrand::Rng::with_seed(!seed),
            taken: Vec::new(),
            app: None,
            is_dialog_shown: false,
            folder: tempfile::tempdir().unwrap(),
        };
        walk.lay_out_files();
        walk.start();
        walk
    }

    fn app(&mut self) -> &mut App {
        self.app.as_mut().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn start(&mut self) {
        self.app = Some(App::with_frame_seconds(Some(self.path("data")), FRAME_SECONDS));
        self.is_dialog_shown = false;
    }

    fn take(&mut self, step: Step) {
        self.taken.push(step.clone());
        self.carry_out(step);
        self.show_wanted_dialog();
        if self.app().viewport_commands.contains(&ViewportCommand::Close) {
            self.restart_and_find_the_work();
        }
    }

    /// Does the part of the system.
    fn show_wanted_dialog(&mut self) {
        self.is_dialog_shown |= std::mem::take(&mut self.app().window().wants_dialog);
    }
}

impl Drop for Walk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let Self { seed, taken, .. } = self;
            let steps: Vec<String> = taken.iter().map(|step| format!("{step:?}")).collect();
            eprintln!("{}\nQUEENS_WALKS={seed}..{} repeats this walk.", steps.join("\n"), *seed + 1);
        }
    }
}

fn seeds() -> Range<u64> {
    let Ok(seeds) = std::env::var("QUEENS_WALKS") else { return USUAL_SEEDS };
    let (first, end) = seeds.split_once("..").expect("QUEENS_WALKS is a range, such as 0..500");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn no_walk_loses_the_main_job_or_the_users_work_or_meets_an_idle_command() {
    for seed in seeds() {
        let mut walk = Walk::new(seed);
        for _ in 0..STEPS_PER_WALK {
            let step = walk.choose_step();
            walk.take(step);
        }
        walk.take(Step::MainJob);
        walk.take(Step::Restart);
    }
}
