//! What one frame's UI code costs, layout and tessellation included, with no display.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, RawInput, Rect, TouchPhase, pos2, vec2};
use queens::app::Window;

const FRAMES: usize = 300;
const LEARN_TARGET: Duration = Duration::from_millis(4);
const FRAME_TIME: Duration = Duration::from_micros(16_667);

struct Bench {
    ctx: Context,
    window: Window,
    started: Instant,
}

impl Bench {
    fn new() -> Self {
        let ctx = Context::default();
        let mut bench = Self { window: Window::new(&ctx, None), ctx, started: Instant::now() };
        bench.settle();
        bench
    }

    fn in_learn(method: Key) -> Self {
        let mut bench = Self::new();
        bench.frame(Some((Key::Num2, Modifiers::COMMAND)));
        bench.press(method, 1);
        bench
    }

    fn frame(&mut self, key: Option<(Key, Modifiers)>) -> Duration {
        let press = |(key, modifiers)| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        self.frame_with(key.map(press).into_iter().collect())
    }

    fn frame_with(&mut self, events: Vec<Event>) -> Duration {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1920.0, 1080.0))),
            time: Some(self.started.elapsed().as_secs_f64()),
            events,
            ..RawInput::default()
        };
        let started = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.window.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        let time = started.elapsed();
        std::thread::sleep(FRAME_TIME.saturating_sub(time));
        time
    }

    fn settle(&mut self) {
        for _ in 0..3 {
            self.frame(None);
        }
        while self.window.is_busy() {
            self.frame(None);
        }
    }

    fn press(&mut self, key: Key, times: usize) {
        for _ in 0..times {
            self.frame(Some((key, Modifiers::NONE)));
        }
    }

    /// Times frames, with `key` pressed on every tenth.
    fn report(&mut self, name: &str, key: Option<Key>, target: Duration) {
        let key = |frame: usize| key.filter(|_| frame.is_multiple_of(10)).map(|key| (key, Modifiers::NONE));
        print_times(name, (0..FRAMES).map(|frame| self.frame(key(frame))).collect(), target);
    }
}

fn print_times(name: &str, mut times: Vec<Duration>, target: Duration) {
    times.sort();
    let (median, slow, worst) = (times[FRAMES / 2], times[FRAMES * 95 / 100], times[FRAMES - 1]);
    let verdict = if median < target { "met" } else { "MISSED" };
    let figures = format!("median {median:>8.2?}, 95th percentile {slow:>8.2?}, worst {worst:>8.2?}");
    println!("{name:<40} {figures}; target {target:?}: {verdict}");
}

fn main() {
    let mut bench = Bench::new();
    bench.report("Solutions, N=8, stepping", Some(Key::ArrowRight), Duration::from_millis(2));
    bench.press(Key::Plus, 24);
    bench.settle();
    bench.report("Solutions, N=32, stepping", Some(Key::ArrowRight), Duration::from_millis(2));

    let mut bench = Bench::new();
    bench.press(Key::G, 1);
    bench.settle();
    bench.report("Gallery, N=8, moving", Some(Key::ArrowRight), Duration::from_millis(4));
    bench.press(Key::Plus, 8);
    bench.settle();
    bench.report("Gallery, N=16, turning pages", Some(Key::PageDown), Duration::from_millis(4));
    bench.report("Gallery, N=16, jumping at random", Some(Key::R), Duration::from_millis(4));

    check_a_long_output();
    learn_at_full_speed();
    learn_at_its_worst();
}

/// A million lines, of which every frame shows new ones.
fn check_a_long_output() {
    let mut bench = Bench::new();
    let output = "Solution:\n[0, 4, 7, 5, 2, 6, 1, 3]\nSolution:\n[0, 4, 7, 5, 2, 6, 3, 1]\n".repeat(250_000);
    bench.frame_with(vec![Event::Paste(output), Event::PointerMoved(pos2(600.0, 600.0))]);
    bench.settle();
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -1000.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    let times = (0..FRAMES).map(|_| bench.frame_with(vec![wheel.clone()])).collect();
    print_times("Check, scrolling a million lines", times, Duration::from_millis(4));
}

/// Each method on its largest board.
fn learn_at_full_speed() {
    let start = |method: Key, larger: usize| {
        let mut bench = Bench::in_learn(method);
        bench.press(Key::Plus, larger);
        bench.press(Key::ArrowUp, 10);
        bench
    };
    for (name, method) in [("backtracking", Key::Num1), ("forward checking", Key::Num2), ("fewest first", Key::Num3)] {
        let mut bench = start(method, 12);
        bench.press(Key::Space, 1);
        while bench.window.steps_in_learn() < 1_000_000 {
            bench.frame(None);
        }
        bench.report(&format!("Learn, {name}, N=16"), None, LEARN_TARGET);
        println!("    that ended {} steps in", bench.window.steps_in_learn());
    }
    // A local search is over within a frame or two, so Space starts it again and again.
    let mut bench = start(Key::Num4, 8);
    bench.press(Key::W, 1);
    bench.press(Key::A, 1);
    bench.report("Learn, hill climbing, N=16", Some(Key::Space), LEARN_TARGET);
    start(Key::Num5, 56).report("Learn, min-conflicts, N=64", Some(Key::Space), LEARN_TARGET);
}

/// The moments that ask most of the UI thread.
fn learn_at_its_worst() {
    // The call for row 1 of 9×9 has the most below it of those whose `found` is counted at once.
    let mut bench = Bench::in_learn(Key::Num1);
    bench.press(Key::Plus, 5);
    for key in [Key::O, Key::ArrowRight, Key::O] {
        bench.press(key, 1);
        bench.settle();
    }
    bench.press(Key::ArrowLeft, 1);
    bench.report("Learn, N=9, with solutions in `found`", None, LEARN_TARGET);

    // 3×3 has no solution, so this climb uses up every sideways move and restart.
    let mut bench = Bench::in_learn(Key::Num4);
    bench.press(Key::Minus, 5);
    for key in [Key::W, Key::A, Key::S] {
        bench.press(key, 1);
        bench.settle();
    }
    println!("    the longest climb has {} steps", bench.window.steps_in_learn());
    bench.report("Learn, after the longest climb", None, LEARN_TARGET);
    // Each change of an option is undone, so that the next has the whole climb again.
    let keys = [(Key::A, Modifiers::NONE), (Key::Z, Modifiers::COMMAND)];
    let times = (0..FRAMES).map(|frame| bench.frame(Some(keys[frame % 2]))).collect();
    print_times("Learn, changing its options", times, LEARN_TARGET);
}
