//! The tab with nothing in it: what it does, and the ways to begin.

use egui::{Grid, RichText, ScrollArea, Ui};

use crate::app::tabs::check::examples::Example;
use crate::app::tabs::check::{Command, View};
use crate::app::tabs::outbox::Import;
use crate::app::ui::theme::{self, space};
use crate::app::ui::{self, Card, layout};

const WIDTH: f32 = 560.0;
/// The room above the card, as a share of the height.
const RISE: f32 = 0.1;

pub fn show(view: &mut View, ui: &mut Ui) {
    let room = ui.available_rect_before_wrap();
    let (rise, margin) = if layout::is_low(ui) { (0.0, space::M) } else { (room.height() * RISE, 2.0 * space::M) };
    let column = room
        .with_min_y(room.top() + rise.round())
        .shrink2([((room.width() - WIDTH) / 2.0).max(0.0).floor(), 0.0].into());
    let ui = &mut layout::column_in(ui, "empty", column);
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        Card::Plain.frame(ui).inner_margin(margin).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(view, ui);
        });
    });
}

fn contents(view: &mut View, ui: &mut Ui) {
    ui.heading("Check a program’s output");
    ui.label(ui::paragraph(
        ui,
        "Give Queens what an N-Queens program printed, or a folder with a whole class’s outputs. It says what is right \
         and what is wrong, and why. It never runs a program.",
    ));
    ui.horizontal_wrapped(|ui| {
        view.send_on_click(ui::primary(ui, "Paste"), Command::Import(Import::Clipboard));
        for (label, import) in [("Open…", Import::Files), ("Open a class’s folder…", Import::Folder)] {
            view.send_on_click(ui.button(label), Command::Import(import));
        }
    });
    ui.separator();
    ui.label(theme::strong("Or try an example"));
    ui.horizontal_wrapped(|ui| {
        for example in Example::ALL {
            view.button(ui, Command::ShowExample(example));
        }
    });
    ui.separator();
    ui.label(theme::strong("If a program finds nothing, have it print its steps"));
    ui.spacing_mut().interact_size.y = space::L;
    Grid::new("log").spacing([space::XL, space::XS]).show(ui, |ui| {
        for (line, when) in
            [("place ROW COL", "when it puts a queen down"), ("remove ROW COL", "when it takes her off")]
        {
            ui.label(RichText::new(line).monospace().size(theme::text::NOTE));
            ui.weak(when);
            ui.end_row();
        }
    });
}
