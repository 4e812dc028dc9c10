//! A month of dailies. A solved day is green, and any day up to today opens with a click.

use chrono::{Datelike, Months, NaiveDate};
use egui::{Align, Align2, FontId, Layout, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::tabs::play::{Command, Day, View};
use crate::app::ui::theme::{self, SMALL_CONTROL, text};
use crate::app::ui::{self, Icon, layout};
use crate::solve::DAILY_YEARS;

const WEEKDAYS: [&str; 7] = ["M", "T", "W", "T", "F", "S", "S"];
/// The most that a month touches. There is always room for them, so that the arrows of a dialog stay put.
const WEEKS: usize = 6;
const DISC_RADIUS: f32 = 12.5;
const MONTH: &str = "month of the calendar";

pub fn show(view: &mut View, ui: &mut Ui) {
    let today = (view.tab.today)();
    let shown_day = view.tab.game().day.unwrap_or(today);
    if layout::has_changed(ui, "day of the calendar", shown_day) {
        layout::remember(ui, MONTH, first_of_month(shown_day.0));
    }
    let first = layout::remembered(ui, MONTH, first_of_month(today.0));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| heading(ui, first, today));

    let cell = vec2(ui.available_width() / WEEKDAYS.len() as f32, SMALL_CONTROL);
    let (_, grid) = ui.allocate_space(vec2(ui.available_width(), (1 + WEEKS) as f32 * cell.y));
    let place = |index: usize| {
        let offset = vec2((index % WEEKDAYS.len()) as f32, (index / WEEKDAYS.len()) as f32);
        Rect::from_min_size(grid.min + offset * cell, cell)
    };
    for (index, initial) in WEEKDAYS.into_iter().enumerate() {
        let font = FontId::proportional(text::SMALL);
        ui.painter().text(place(index).center(), Align2::CENTER_CENTER, initial, font, theme::tokens(ui).weak_text);
    }
    let start = WEEKDAYS.len() + first.weekday().num_days_from_monday() as usize;
    for (index, date) in (start..).zip(first.iter_days().take_while(|date| date.month() == first.month())) {
        day_button(view, ui, place(index), Day(date), today);
    }
}

fn first_of_month(date: NaiveDate) -> NaiveDate {
    date.with_day(1).expect("every month has a first day")
}

fn heading(ui: &mut Ui, first: NaiveDate, today: Day) {
    ui.label(theme::strong(first.format("%B %Y").to_string()));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().interact_size.y = SMALL_CONTROL;
        let month = Months::new(1);
        for (icon, name, other) in
            [(Icon::Next, "Next month", first + month), (Icon::Previous, "Previous month", first - month)]
        {
            let has_dailies = other <= today.0 && DAILY_YEARS.contains(&other.year());
            if ui.add_enabled(has_dailies, |ui: &mut Ui| ui::icon_button(ui, icon, name)).clicked() {
                layout::remember(ui, MONTH, other);
                ui.ctx().request_repaint();
            }
        }
    });
}

fn day_button(view: &mut View, ui: &Ui, cell: Rect, day: Day, today: Day) {
    let tokens = theme::tokens(ui);
    let has_come = day <= today;
    let is_done = view.tab.scorer.records.is_done(day);
    let response = ui.interact(cell, ui.scope_id().with(day), if has_come { Sense::click() } else { Sense::hover() });
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            has_come,
            format!("{}{}", day.long_name(), if is_done { ", solved" } else { "" }),
        )
    });
    let response = view.send_on_click(response, Command::OpenDay(day));

    let painter = ui.painter();
    let centre = cell.center().round();
    let colour = if is_done {
        painter.circle_filled(centre, DISC_RADIUS, tokens.good);
        tokens.surface
    } else if has_come {
        if response.hovered() {
            painter.circle_filled(centre, DISC_RADIUS, tokens.control);
        }
        tokens.text
    } else {
        tokens.switch_off
    };
    if view.tab.game().day == Some(day) {
        painter.circle_stroke(centre, DISC_RADIUS, (1.5, tokens.accent));
    }
    let font = if is_done || day == today { theme::bold(text::NOTE) } else { FontId::proportional(text::NOTE) };
    painter.text(centre, Align2::CENTER_CENTER, day.0.day(), font, colour);
    ui::focus_ring(ui, &response, Rect::from_center_size(centre, Vec2::splat(cell.height())));
}
