//! The export dialog's preview: a page, the start of a text, or why there can be neither.

use std::sync::Arc;
use std::time::Duration;

use egui::{
    Color32, Label, Rect, RichText, Role, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, WidgetInfo, pos2, vec2,
};
use resvg::tiny_skia::Pixmap;

use crate::app::state::command::ExportCommand;
use crate::app::state::export_dialog::ExportDialog;
use crate::app::state::preview::{Preview, Sample};
use crate::app::ui::paint::image_of;
use crate::app::ui::theme::{self, space};
use crate::app::ui::{self, Card, Icon, layout};

/// A preview that is ready sooner takes the last one's place without a word.
const PATIENCE: Duration = Duration::from_millis(400);

pub fn show(dialog: &ExportDialog, ui: &mut Ui, room: Rect) {
    Card::Quiet.paint(ui, room);
    let mut ui = layout::column_in(ui, "preview", room.shrink(space::S));
    ui.shrink_clip_rect(room.shrink(space::XS));
    if let Some(activity) = dialog.preview.activity() {
        ui.ctx().request_repaint_after(PATIENCE / 2);
        if activity.elapsed > PATIENCE {
            ui.centered_and_justified(|ui| ui.weak(activity.label + "…"));
            return;
        }
    }
    if let Some(refusal) = &dialog.refusal {
        refuse(&mut ui, refusal);
    }
    match &dialog.preview.sample {
        Some(Sample::Refusal(refusal)) => refuse(&mut ui, refusal),
        Some(Sample::Text(start, remarks)) => {
            for remark in remarks {
                ui::note(&mut ui, remark);
            }
            ui.add(Label::new(RichText::new(start).monospace()).extend());
        }
        Some(Sample::Page { rendered, pixels, .. }) => page(&mut ui, pixels, &rendered.written.what),
        None => {}
    }
}

fn refuse(ui: &mut Ui, words: &str) {
    Card::Bad.frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui::live(&ui.label(words));
    });
}

fn page(ui: &mut Ui, pixels: &Arc<Pixmap>, what: &str) {
    let texture = texture_of(ui, pixels);
    let room = ui.available_rect_before_wrap();
    let size = texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem();
    let rect = Rect::from_center_size(room.center(), size);
    ui.painter().image(texture.id(), rect, Rect::from_min_size(pos2(0.0, 0.0), vec2(1.0, 1.0)), Color32::WHITE);
    ui.painter().rect_stroke(rect, 0.0, (1.0, theme::tokens(ui).line), StrokeKind::Outside);
    ui.allocate_rect(rect, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Preview of {what}")));
}

/// The last one is kept with its pixels.
fn texture_of(ui: &Ui, pixels: &Arc<Pixmap>) -> TextureHandle {
    match layout::remembered(ui, "preview", None::<(Arc<Pixmap>, TextureHandle)>) {
        Some((known, texture)) if Arc::ptr_eq(&known, pixels) => texture,
        _ => {
            let texture = ui.ctx().load_texture("preview", image_of(pixels), TextureOptions::LINEAR);
            layout::remember(ui, "preview", Some((pixels.clone(), texture.clone())));
            texture
        }
    }
}

/// From the right: the arrows that turn the pages, and which one is shown.
pub fn pager(preview: &Preview, ui: &mut Ui) -> Option<ExportCommand> {
    let Some(Sample::Page { index, count: count @ 2.., .. }) = preview.sample else { return None };
    let mut command = None;
    for (icon, name, step) in [(Icon::Next, "Next page", 1), (Icon::Previous, "Previous page", count - 1)] {
        // The pages go round, so that the key at the end is one click from the start.
        if ui::icon_button(ui, icon, name).clicked() {
            command = Some(ExportCommand::ShowPage((index + step) % count));
        }
    }
    ui::live(&ui.weak(format!("Page {} of {count}", index + 1)));
    command
}
