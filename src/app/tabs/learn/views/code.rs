//! The code panel: how a listing and the program's state share their room, at a desk and on a projector.

use egui::{Rect, Ui, Vec2, vec2};

use super::listing::{CodeListing, PITCHES};
use super::state;
use crate::app::tabs::learn::{Command, LearnTab, View};
use crate::app::ui::theme::{SMALL_CONTROL, space, text};
use crate::app::ui::{Icon, layout};

/// At a desk the type is as large as the code allows, within these.
const DESK_SIZES: (f32, f32) = (10.5, 15.0);
/// With this much across, in ems, a short function does not shout, and the rest of the program fits too.
const USUAL_WIDTH: f32 = 32.5;
/// The state scrolls rather than take more of the height than this.
const MAX_STATE_SHARE: f32 = 0.5;
/// On a projector the state has this share of the code's size, and the code shrinks no further than to the second.
const PRESENTED_SHARES: (f32, f32) = (0.85, 0.75);

/// The sizes of the code and of the state, where only the `width` limits them.
fn desk_sizes(listing: &CodeListing, width: f32) -> (f32, f32) {
    let fitting = listing.fitting_size(vec2(width, f32::INFINITY)).min(width / USUAL_WIDTH);
    let size = fitting.clamp(DESK_SIZES.0, DESK_SIZES.1);
    (size, size.floor().clamp(text::SMALL - 1.0, text::BODY))
}

/// The height in which the code and the state are at ease.
pub fn desk_height(tab: &LearnTab, width: f32) -> f32 {
    let listing = CodeListing::whole(tab.program());
    let (size, state_size) = desk_sizes(&listing, width);
    listing.extent(size, PITCHES.0.midpoint(PITCHES.1)).y + space::M + state::height(tab, width, state_size)
}

/// The whole program, scrolled to its core, and the state below it.
pub fn at_desk(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let room = ui.available_rect_before_wrap();
    let mut listing = CodeListing::whole(tab.program());
    if listing.fitting_size(vec2(room.width(), f32::INFINITY)) < text::SMALL {
        listing.narrow();
    }
    let (size, state_size) = desk_sizes(&listing, room.width());
    let state_height = state::height(tab, room.width(), state_size).min(room.height() * MAX_STATE_SHARE);
    let (above, state) = room.split_top_bottom_at_y(room.bottom() - state_height);
    let code = above.with_max_y(above.bottom() - if layout::is_low(ui) { space::XS } else { space::M });
    let size = (size.min(listing.fitting_size(code.size())).max(DESK_SIZES.0) * 2.0).floor() / 2.0;
    listing.wrap(code.width(), size);
    listing.show(tab, ui, code, size);

    let corner = code.right_top() + vec2(-space::M - SMALL_CONTROL, space::XS);
    let is_pointed_at = ui.rect_contains_pointer(code);
    let mut corner = layout::row_in(ui, "copy", Rect::from_min_size(corner, Vec2::splat(SMALL_CONTROL)));
    corner.spacing_mut().interact_size.y = SMALL_CONTROL;
    layout::revealed(&mut corner, "copy", is_pointed_at, |ui| {
        view.icon_button(ui, Command::CopyCode, Icon::Copy);
    });
    state::show(tab, ui, state, state_size);
}

/// The width that the core needs on a projector, in type of `size`.
pub fn presented_width(tab: &LearnTab, size: f32) -> f32 {
    CodeListing::core(tab.program()).extent(size, PITCHES.0).x
}

/// The core alone, in type of `largest` size if that fits, and the state below it.
pub fn presented(tab: &LearnTab, ui: &mut Ui, largest: f32) {
    let room = ui.available_rect_before_wrap();
    let listing = CodeListing::core(tab.program());
    let state_size = (largest * PRESENTED_SHARES.0).floor();
    let gap = largest / 2.0;
    let state_height = state::height(tab, room.width(), state_size);
    let beside_state = listing.fitting_size(room.size() - vec2(0.0, state_height + gap));
    let size = beside_state.clamp(largest * PRESENTED_SHARES.1, largest).min(listing.fitting_size(room.size())).floor();
    let [least, most] = [PITCHES.0, PITCHES.1].map(|pitch| listing.extent(size, pitch).y);
    let height = (room.height() - state_height - gap).clamp(least, most);
    let (code, state) = room.split_top_bottom_at_y(room.top() + height);
    listing.show(tab, ui, code, size);
    state::show(tab, ui, state.with_min_y(state.top() + gap), state_size);
}
