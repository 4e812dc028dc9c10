//! Queens glide from one position to the next. The motion is the difference of the two, so no tab has its own.

use egui::{Id, Ui, Vec2, vec2};

use crate::board::Square;

const SECONDS: f64 = 0.2;
/// A queen who comes from nowhere fades in from this.
const ARRIVING_OPACITY: f32 = 0.3;

/// A queen on her way, at a place measured in squares from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    pub queen: Square,
    pub at: Vec2,
    pub opacity: f32,
}

#[derive(Clone, Debug, Default)]
struct Motion {
    size: u32,
    /// Where each queen set out.
    starts: Vec<Glide>,
    began: f64,
}

fn resting(queen: Square) -> Glide {
    Glide { queen, at: vec2(queen.column as f32, queen.row as f32), opacity: 1.0 }
}

impl Motion {
    fn at(&self, now: f64) -> Vec<Glide> {
        let share = egui::emath::easing::cubic_out(((now - self.began) / SECONDS).clamp(0.0, 1.0) as f32);
        let on = |start: &Glide| Glide {
            at: start.at + (resting(start.queen).at - start.at) * share,
            opacity: egui::lerp(start.opacity..=1.0, share),
            ..*start
        };
        self.starts.iter().map(on).collect()
    }
}

/// Where `queens` are drawn on this frame.
pub fn glide(ui: &Ui, id: Id, size: u32, queens: &[Square], is_moving: bool) -> Vec<Glide> {
    let now = ui.input(|input| input.time);
    let mut motion: Motion = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    if motion.size != size || !is_moving {
        motion = Motion { size, starts: queens.iter().copied().map(resting).collect(), began: f64::MIN };
    } else if !motion.starts.iter().map(|start| &start.queen).eq(queens) {
        let mut leaving = motion.at(now);
        let staying: Vec<Glide> = leaving.extract_if(.., |glide| queens.contains(&glide.queen)).collect();
        let is_one_move = leaving.len() == 1 && staying.len() + 1 == queens.len();
        let start = |&queen: &Square| {
            let partner = || leaving.iter().find(|old| is_one_move || old.queen.row == queen.row);
            let old = staying.iter().find(|old| old.queen == queen).or_else(partner);
            old.map_or(Glide { opacity: ARRIVING_OPACITY, ..resting(queen) }, |old| Glide { queen, ..*old })
        };
        motion = Motion { size, starts: queens.iter().map(start).collect(), began: now };
    }
    if now - motion.began < SECONDS {
        ui.ctx().request_repaint();
    }
    let glides = motion.at(now);
    ui.data_mut(|data| data.insert_temp(id, motion));
    glides
}
