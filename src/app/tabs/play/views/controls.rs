//! The row of controls under the board.

use egui::{FontId, Ui};

use crate::app::tabs::play::{Command, Help, Tool, View};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{Choice, ControlRow, Icon, filling, layout};

/// A narrower row has smaller type and no slack.
const ROOMY_WIDTH: f32 = 460.0;
/// The width of Hint, in a roomy row and in a narrow one.
const HINT_WIDTH: f32 = 104.0;
const NARROW_HINT_WIDTH: f32 = 48.0;

const TOOLS: [Choice<Tool>; 2] = [
    Choice { value: Tool::Queen, label: "Queen", tip: "A click places a queen (Q switches)" },
    Choice { value: Tool::Cross, label: "Cross", tip: "A click or a drag crosses out squares (Q switches)" },
];

pub fn show(view: &mut View, ui: &mut Ui, mut row: ControlRow) {
    if view.tab.game().is_won() {
        let words = theme::strong("No two queens attack each other.").color(theme::tokens(ui).good);
        filling(ui, "won", row.rest).label(words);
        return;
    }
    let height = row.rest.height();
    let is_roomy = row.rest.width() >= ROOMY_WIDTH;
    let [undo, redo] = [(); 2].map(|()| row.take_left(height));
    let hint = row.take_right(if is_roomy { HINT_WIDTH } else { NARROW_HINT_WIDTH });
    view.icon_button(&mut filling(ui, "undo", undo), Command::Undo, Icon::Undo);
    view.icon_button(&mut filling(ui, "redo", redo), Command::Redo, Icon::Redo);

    let mut middle = layout::row_in(ui, "tools", row.rest);
    middle.spacing_mut().interact_size.y = height;
    if is_roomy {
        middle.add_space(space::S);
        middle.spacing_mut().item_spacing.x = space::XL;
        middle.spacing_mut().button_padding.x = space::L;
    } else {
        middle.style_mut().override_font_id = Some(FontId::proportional(text::SMALL));
        middle.spacing_mut().button_padding.x = space::XS;
    }
    view.segments(&mut middle, view.tab.tool, TOOLS, Command::SetTool);
    view.short_switch(&mut middle, Command::ToggleShading, "Shade");
    let mut place = filling(ui, "hint", hint);
    // A double click must not answer the warning that its first half has raised.
    if view.tab.warning == Some(Help::Hint) {
        place.disable();
    }
    view.button(&mut place, Command::Hint);
}
