//! The export dialog: what, in which form, in which theme and on which paper, beside a preview.

use egui::{Align, Key, KeyboardShortcut, Layout, Ui, vec2};

use super::{Shell, preview};
use crate::app::state::command::{Command, ExportCommand};
use crate::app::state::export_dialog::ExportDialog;
use crate::app::state::preferences::PictureTheme;
use crate::app::tabs::export::{Options, Setting, form_label};
use crate::app::tabs::menu::ctrl;
use crate::app::ui::theme::{self, space};
use crate::app::ui::{self, inputs, layout, modal, side_panel};
use crate::format::Paper;
use crate::scene::Theme;
use crate::solve::{Level, PUZZLE_SIZES};

/// Of the choices and the preview. It is the same for every subject, so that no button moves.
const HEIGHT: f32 = 380.0;
const CHOICES_WIDTH: f32 = 264.0;
const LABEL_WIDTH: f32 = 60.0;

/// Enter belongs to whichever control has the focus.
const CONFIRM_KEY: KeyboardShortcut = ctrl(Key::S);

const THEMES: [(Theme, PictureTheme, &str); 3] = [
    (Theme::Light, PictureTheme::Light, "Light"),
    (Theme::Dark, PictureTheme::Dark, "Dark"),
    (Theme::Print, PictureTheme::Print, "Print"),
];

/// `height` is the most that the choices and the preview can have.
pub fn show(shell: &mut Shell, ui: &mut Ui, height: f32, is_new: bool) {
    let Some(dialog) = &shell.state.export_dialog else { return };
    let mut commands = Vec::new();
    ui.horizontal(|ui| {
        ui.heading("Export");
        ui.add_space(space::XS);
        let subjects = dialog.subjects().map(|subject| (subject, subject.label()));
        commands.extend(
            ui::segments(ui, subjects, |subject| subject == dialog.exportable.subject()).map(ExportCommand::SetSubject),
        );
    });
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height.min(HEIGHT)));
    let (left, right) = room.split_left_right_at_x(room.left() + CHOICES_WIDTH);
    let mut left = layout::column_in(ui, "choices", left);
    side_panel::scrolled(&mut left, |ui| choices(dialog, ui, &mut commands));
    preview::show(dialog, ui, right.with_min_x(right.left() + space::L));

    ui.horizontal(|ui| {
        let can_confirm =
            shell.state.is_enabled(&Command::InExportDialog(ExportCommand::Confirm)) && !dialog.preview.is_refused();
        let confirm = ui.add_enabled(can_confirm, |ui: &mut Ui| ui::primary(ui, "Choose a file…"));
        let confirm = confirm.on_hover_text(ui::key_name(ui, &CONFIRM_KEY));
        modal::focus_by_default(&confirm, is_new);
        if confirm.clicked() || (can_confirm && ui.input_mut(|input| input.consume_shortcut(&CONFIRM_KEY))) {
            commands.push(ExportCommand::Confirm);
        }
        shell.send_on_click(ui.button("Cancel"), Command::Cancel);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| commands.extend(preview::pager(&dialog.preview, ui)));
    });
    shell.commands.extend(commands.into_iter().map(Command::InExportDialog));
}

fn choices(dialog: &ExportDialog, ui: &mut Ui, commands: &mut Vec<ExportCommand>) {
    let spec = dialog.spec;
    let subject = dialog.exportable.subject();
    let form = row(ui, "Form", subject.forms().len() > 1, |ui| {
        ui::drop_down(ui, "Form", spec.form, subject.forms().iter().map(|&form| (form, form_label(form))))
    });
    let theme = row(ui, "Theme", spec.form.is_picture(), |ui| {
        ui::segments(ui, THEMES.map(|(theme, choice, label)| ((theme, choice), label)), |(theme, _)| {
            theme == spec.theme
        })
    });
    let paper = row(ui, "Paper", subject.is_on_paper(spec.form), |ui| {
        ui::segments(ui, [(Paper::A4, "A4"), (Paper::Letter, "Letter")], |paper| paper == spec.paper)
    });
    commands.extend(form.map(ExportCommand::SetForm));
    commands.extend(theme.map(|(_, choice)| ExportCommand::SetTheme(choice)));
    commands.extend(paper.map(ExportCommand::SetPaper));

    let mut options = spec.options;
    let settings = dialog.exportable.settings(spec.form);
    if !settings.is_empty() {
        ui.separator();
    }
    for setting in settings {
        let (is_on, label) = match setting {
            Setting::Puzzles => {
                puzzles(ui, &mut options);
                continue;
            }
            Setting::AnswerKey => (&mut options.has_key, "With the answer key"),
            Setting::StartAtMark => (&mut options.starts_at_mark, "From the mark to here"),
            Setting::SkipRejections => (&mut options.skips_rejections, "Leave out rejected squares"),
        };
        if ui::switch(ui, *is_on, label).clicked() {
            *is_on = !*is_on;
        }
    }
    if options != spec.options {
        commands.push(ExportCommand::SetOptions(options));
    }
}

fn puzzles(ui: &mut Ui, options: &mut Options) {
    let Options { level, size, count, .. } = *options;
    let levels = Level::ALL.iter().map(|&level| (level, level.label()));
    options.level = row(ui, "Level", true, |ui| ui::segments(ui, levels, |other| other == level)).unwrap_or(level);
    options.size = row(ui, "Size", true, |ui| inputs::stepper(ui, "Puzzle size", size, &PUZZLE_SIZES)).unwrap_or(size);
    let counts = 1..=Options::MAX_COUNT;
    options.count =
        row(ui, "Puzzles", true, |ui| inputs::stepper(ui, "Number of puzzles", count, &counts)).unwrap_or(count);
}

/// A label, and a control that has the rest of the width. One that does not apply stays in its place, disabled.
fn row<R>(ui: &mut Ui, label: &str, is_enabled: bool, control: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ui.spacing().interact_size.y));
    let font = egui::FontId::proportional(theme::text::BODY);
    ui.painter().text(rect.left_center(), egui::Align2::LEFT_CENTER, label, font, theme::tokens(ui).weak_text);
    let mut rest = layout::column_in(ui, label, rect.with_min_x(rect.left() + LABEL_WIDTH));
    if !is_enabled {
        rest.disable();
    }
    control(&mut rest)
}
