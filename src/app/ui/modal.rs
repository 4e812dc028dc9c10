//! What is shown over the whole window.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Frame, Id, Key, Modal, Response, Ui, Vec2, vec2};

/// What the window keeps round the contents: for the frame, the title and the buttons.
const SURROUND: Vec2 = vec2(70.0, 160.0);
/// How far an arrow key scrolls: about two lines.
const SCROLL_STEP: f32 = 40.0;

/// `contents` is told the most height that it can have between a title and a row of buttons.
///
/// Returns whether the user wants it closed, by Escape or by a click beside it.
pub fn show(ui: &Ui, name: impl Hash + Debug, width: f32, contents: impl FnOnce(&mut Ui, f32)) -> bool {
    let room = ui.ctx().content_rect().size() - SURROUND;
    let modal = Modal::new(Id::unique(name)).frame(Frame::window(ui.style()));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(room.x.min(width));
        contents(ui, room.y);
    });
    shown.should_close()
}

/// Gives a control the focus at first, and whenever nothing has it. A click takes it away, and keys would do nothing.
pub fn focus_by_default(control: &Response, is_new: bool) {
    if is_new || (control.enabled() && control.ctx.memory(|memory| memory.focused().is_none())) {
        control.request_focus();
    }
}

/// Text has no control to take the focus, so the scroll area round it listens to the keys itself.
pub fn scroll_by_keys(ui: &Ui) {
    let page = ui.clip_rect().height();
    let keys =
        [(Key::ArrowDown, -SCROLL_STEP), (Key::ArrowUp, SCROLL_STEP), (Key::PageDown, -page), (Key::PageUp, page)];
    let distance: f32 = ui.input(|input| keys.iter().map(|&(key, by)| input.num_presses(key) as f32 * by).sum());
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
