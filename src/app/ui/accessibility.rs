//! What a screen reader says, and which control has the arrow keys.

use egui::{EventFilter, Id, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, accesskit};

/// Makes a screen reader say this widget's text whenever it changes.
pub fn live(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
}

/// Makes a screen reader say these words for a label, in place of those that it shows.
pub fn read_as(label: &Response, words: String) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_value(words));
}

/// A live region with nothing to see, for news that the window shows in other ways.
pub fn announce(ui: &Ui, name: &str, text: &str) {
    let response =
        ui.interact(Rect::from_min_size(ui.max_rect().min, Vec2::ZERO), ui.scope_id().with(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    live(&response);
}

/// Keeps the arrow keys, Home and End for this control while it has the focus.
pub fn claim_arrows(response: &Response, vertical_arrows: bool) {
    if response.has_focus() {
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows, ..EventFilter::default() };
        response.ctx.memory_mut(|memory| {
            memory.set_focus_lock_filter(response.id, filter);
            memory.data.insert_temp(Id::unique("arrows"), response.id);
        });
    }
}

pub fn are_arrows_claimed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_some() && memory.focused() == memory.data.get_temp(Id::unique("arrows")))
}
