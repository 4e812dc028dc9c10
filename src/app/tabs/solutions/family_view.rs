//! The shown solution's relatives.

use egui::{Align2, FontId, Label, Rect, RichText, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{Command, View, words};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, layout, paint};
use crate::board::{Solution, Symmetry};
use crate::words::grouped;

const POINTED: &str = "pointed relative";
const COLUMNS: usize = 4;
const GAP: f32 = space::XS;
const CAPTION_HEIGHT: f32 = space::M;
/// The greatest side of a thumbnail, usually and in a low window.
const SIDE: f32 = 48.0;
const LOW_SIDE: f32 = 40.0;

/// The symmetry that leads to the relative under the pointer or the focus. It is noted a pass earlier.
pub fn pointed(ui: &Ui) -> Option<Symmetry> {
    let (symmetry, pass) = layout::remembered(ui, POINTED, None::<(Symmetry, u64)>)?;
    (pass + 1 >= ui.ctx().cumulative_pass_nr()).then_some(symmetry)
}

/// Every family takes the room of the largest, so that what is below stays in place.
pub fn show(view: &mut View, ui: &mut Ui) {
    let shown = view.tab.shown();
    let members = shown.map(|shown| shown.family()).unwrap_or_default();
    let number = shown.and_then(|shown| view.tab.family_number_of(&shown));
    ui.add_space(space::XS);
    ui.label(theme::strong(number.map_or("Family".to_owned(), |number| format!("Family {}", grouped(number)))));
    let explanation = match members.len() {
        0 => "A solution’s turned and mirrored forms".to_owned(),
        1 => "No turn or mirror changes it".to_owned(),
        len => format!("Its {len} turned and mirrored forms"),
    };
    ui.add(Label::new(RichText::new(explanation).size(text::SMALL).weak()).truncate());
    let pitch = ((ui.available_width() + GAP) / COLUMNS as f32).floor();
    let side = (pitch - GAP).min(if layout::is_low(ui) { LOW_SIDE } else { SIDE });
    let tile = vec2(pitch - GAP, side + CAPTION_HEIGHT);
    let rows = Symmetry::ALL.len() / COLUMNS;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * (tile.y + GAP / 2.0)));
    let mut pointed = None;
    for (index, member) in members.iter().enumerate() {
        let offset = vec2((index % COLUMNS) as f32 * pitch, (index / COLUMNS) as f32 * (tile.y + GAP / 2.0));
        let leads_there = |&symmetry: &Symmetry| shown.is_some_and(|shown| shown.transformed(symmetry) == *member);
        let symmetry = Symmetry::ALL.into_iter().find(leads_there).unwrap_or(Symmetry::Identity);
        if relative(view, ui, Rect::from_min_size(area.min + offset, tile), index, member, symmetry) {
            pointed = Some(symmetry);
        }
    }
    if pointed != self::pointed(ui) {
        ui.ctx().request_repaint();
    }
    layout::remember(ui, POINTED, pointed.map(|symmetry| (symmetry, ui.ctx().cumulative_pass_nr())));
}

/// Returns whether it is pointed at.
fn relative(view: &mut View, ui: &Ui, tile: Rect, index: usize, member: &Solution, symmetry: Symmetry) -> bool {
    let tokens = theme::tokens(ui);
    let number = view.tab.number_of(member);
    let relation = relation(symmetry);
    let name = number.map_or(relation.to_owned(), |number| format!("{relation}: solution {}", grouped(number)));
    let response = ui.interact(tile, ui.scope_id().with(("relative", index)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui::tip(&response, &name);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let is_pointed = response.hovered() || response.has_focus();
    let is_shown = symmetry == Symmetry::Identity;
    if is_shown || is_pointed {
        let fill = if is_shown { tokens.accent_wash } else { tokens.control };
        ui.painter().rect(tile, 4.0, fill, ui.style().interact(&response).bg_stroke, StrokeKind::Inside);
    }
    let picture = Rect::from_min_size(tile.min, tile.size() - vec2(0.0, CAPTION_HEIGHT));
    paint::thumbnail(ui, picture.shrink2(Vec2::splat(3.0)), member, None);
    let caption = number.map_or(String::new(), |number| words::caption(number, (tile.width() / 6.8) as usize));
    let centre = tile.center_bottom() - vec2(0.0, 8.0);
    ui.painter().text(centre, Align2::CENTER_CENTER, caption, FontId::proportional(text::SMALL), tokens.text);
    view.send_on_click(response, Command::Show(*member));
    is_pointed
}

fn relation(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "As shown",
        Symmetry::QuarterTurn => "Turned right",
        Symmetry::HalfTurn => "Turned half way",
        Symmetry::ThreeQuarterTurn => "Turned left",
        Symmetry::Mirror => "Mirrored",
        Symmetry::Flip => "Upside down",
        Symmetry::Transpose => "Reflected in the main diagonal",
        Symmetry::AntiTranspose => "Reflected in the other diagonal",
    }
}
