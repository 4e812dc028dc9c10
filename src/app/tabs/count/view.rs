//! The controls and the table.

use egui::{Align, CentralPanel, Frame, Layout, Margin, ProgressBar, RichText, Ui, UiBuilder, vec2};
use egui_extras::{Column, TableBuilder};

use super::{Command, CountTab, Row, plot};
use crate::app::ui::theme::{self, CONTROL, RADIUS};
use crate::app::ui::{self, Icon, View, inputs, layout};
use crate::count::{MAX_EMPTY_SIZE, published};
use crate::task;
use crate::words::grouped;

const TIME_WIDTH: f32 = 80.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = &view.state.count;
    let page = Frame::new().fill(theme::tokens(ui).page).inner_margin(Margin::same(14));
    CentralPanel::no_frame().frame(page).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| controls(view, ui));
        ui.horizontal(|ui| progress(tab, ui));
        let room = ui.available_rect_before_wrap();
        let (table_rect, plot_rect) = if room.width() >= 900.0 {
            room.split_left_right_at_x(room.left() + (room.width() * 0.58).min(860.0))
        } else if room.height() >= 420.0 {
            room.split_top_bottom_at_fraction(0.58)
        } else {
            return take_turns(tab, ui);
        };
        card(ui, "table", table_rect, |ui| table(tab, ui));
        card(ui, "plot", plot_rect, |ui| plot::show(tab, ui));
    });
}

/// The table or the plot, where there is no room for both.
fn take_turns(tab: &CountTab, ui: &mut Ui) {
    let mut shows_plot = layout::remembered(ui, "shows plot", false);
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    ui.horizontal(|ui| {
        ui.selectable_value(&mut shows_plot, false, "Table");
        ui.selectable_value(&mut shows_plot, true, "Plot");
    });
    layout::remember(ui, "shows plot", shows_plot);
    ui.reset_style();
    let room = ui.available_rect_before_wrap();
    card(ui, "table or plot", room, |ui| if shows_plot { plot::show(tab, ui) } else { table(tab, ui) });
}

fn card(ui: &mut Ui, name: &str, rect: egui::Rect, contents: impl FnOnce(&mut Ui)) {
    let (tokens, rect) = (theme::tokens(ui), rect.shrink(4.0));
    ui.painter().rect(rect, RADIUS + 2, tokens.surface, (1.0, tokens.line), egui::StrokeKind::Inside);
    contents(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(12.0, 8.0)))));
}

fn controls(view: &mut View, ui: &mut Ui) {
    let (tab, sizes) = (&view.state.count, 1..=MAX_EMPTY_SIZE);
    let is_idle = tab.counts.queue.is_empty();
    let steppers = [
        ("From", "First size", tab.from, sizes.clone(), Command::SetFrom as fn(u32) -> Command),
        ("to", "Last size", tab.to, sizes, Command::SetTo),
        ("Threads", "Thread count", tab.threads.get() as u32, 1..=task::cores().get() as u32, Command::SetThreads),
    ];
    for (text, label, value, range, command) in steppers {
        ui.allocate_ui_with_layout(
            vec2(112.0 + 8.0 * text.len() as f32, CONTROL),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.weak(text);
                let changed = ui
                    .add_enabled_ui(tab.is_enabled(command(value)), |ui| inputs::stepper(ui, label, value, &range))
                    .inner;
                view.commands.extend(changed.filter(|&value| value > 0).map(|value| command(value).into()));
            },
        );
    }
    let (icon, verb) = match () {
        _ if tab.is_running => (Icon::Pause, "Pause"),
        _ if is_idle => (Icon::Play, "Start"),
        _ => (Icon::Play, "Resume"),
    };
    if ui::primary(ui, (icon.atom(), verb)).clicked() {
        view.send(Command::StartPause);
    }
    if !is_idle {
        view.button(ui, Command::Abandon);
    }
}

fn progress(tab: &CountTab, ui: &mut Ui) {
    ui.set_min_height(CONTROL);
    let Some((size, done)) = tab.progress() else {
        ui::note(ui, "Every count is computed here. The published value (OEIS) stands beside it only as a check.");
        return;
    };
    ui::live(
        &ui.label(theme::strong(format!("{} {size}×{size}", if tab.is_running { "Counting" } else { "Paused at" }))),
    );
    let bar = ProgressBar::new(done as f32)
        .desired_width((ui.available_width() - 240.0).clamp(60.0, 420.0))
        .desired_height(8.0);
    ui.scope(|ui| {
        ui.visuals_mut().extreme_bg_color = theme::tokens(ui).control_hovered;
        ui.add(bar.fill(theme::tokens(ui).primary));
    });
    let left = tab.job.as_ref().filter(|_| tab.is_running).and_then(|job| job.task.time_left());
    ui.weak(format!(
        "{:.1}%{}",
        (done * 1000.0).floor() / 10.0,
        left.map_or(String::new(), |left| format!(", {} left", ui::about(left)))
    ));
}

fn time(seconds: f64) -> String {
    match seconds {
        ..0.0001 => "< 0.1 ms".to_owned(),
        ..0.01 => format!("{:.1} ms", seconds * 1000.0),
        ..1.0 => format!("{:.0} ms", seconds * 1000.0),
        ..120.0 => format!("{seconds:.1} s"),
        ..7200.0 => format!("{:.1} min", seconds / 60.0),
        _ => format!("{:.1} h", seconds / 3600.0),
    }
}

fn table(tab: &CountTab, ui: &mut Ui) {
    let (tokens, rows) = (theme::tokens(ui), Vec::from_iter(&tab.counts.rows));
    let newest = tab.counts.queue.first().map_or(tab.to, |size| size - 1);
    let has_grown = layout::has_changed(ui, "counted", (rows.len(), tab.counts.queue.len()));
    let number = (ui.available_width() - 26.0 - TIME_WIDTH - 22.0 - 4.0 * 8.0 - 12.0) / 3.0;
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut table = TableBuilder::new(ui)
        .columns(Column::exact(26.0), 1)
        .columns(Column::exact(number).clip(true), 2)
        .column(Column::exact(TIME_WIDTH))
        .column(Column::exact(number + 22.0).clip(true))
        .cell_layout(Layout::right_to_left(Align::Center))
        .striped(true)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .max_scroll_height(f32::INFINITY)
        .animate_scrolling(false);
    if let Some(index) = rows.iter().position(|&(&size, _)| size == newest).filter(|_| has_grown) {
        table = table.scroll_to_row(index, None);
    }
    let titles = ["N", "Solutions", "Distinct", "Time", "Published"];
    let table = table.header(CONTROL, |mut header| {
        titles.into_iter().for_each(|title| _ = header.col(|ui| drop(ui.label(theme::strong(title).weak()))))
    });
    table.body(|body| {
        body.rows(26.0, rows.len(), |mut row| {
            let (&size, &Row { all, distinct, seconds }) = rows[row.index()];
            for text in [
                theme::strong(size.to_string()),
                RichText::new(grouped(all)),
                RichText::new(grouped(distinct)),
                RichText::new(time(seconds)).weak(),
            ] {
                row.col(|ui| _ = ui.label(text));
            }
            row.col(|ui| {
                let Some(published) = published(size) else { return drop(ui.weak("none yet")) };
                let agrees = (published.all, published.distinct) == (all, distinct);
                ui::icon(
                    ui,
                    if agrees { Icon::Tick } else { Icon::Cross },
                    if agrees { tokens.good } else { tokens.bad },
                );
                let (value, verdict) = (grouped(published.all), if agrees { "agrees" } else { "differs" });
                let label = ui.weak(&value);
                ui.ctx()
                    .accesskit_node_builder(label.id, |node| node.set_value(format!("published {value}, {verdict}")));
            });
        });
    });
}
