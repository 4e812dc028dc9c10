//! The attacking pairs of a local search, move by move.

use egui::{FontId, Role, TextStyle, Ui, WidgetInfo};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Points, VLine};

use crate::app::tabs::learn::methods::Local;
use crate::app::ui::{self, theme};
use crate::methods::Event;
use crate::words::counted;

/// The axis has room for a usual climb from the start, and doubles whenever the run outgrows it.
const MIN_MOVES_SHOWN: u32 = 8;
/// With more moves than this, their dots would run together.
const MAX_DOTS: usize = 64;
/// About this many lines divide each axis.
const GRID_LINES: f64 = 5.0;

pub fn show(local: &Local, ui: &mut Ui, size: f32) {
    let tokens = theme::tokens(ui);
    let climbs = climbs(local);
    let search = &local.search;
    let now = [f64::from(search.moves()), f64::from(search.pairs())];
    let most_pairs = climbs.iter().flatten().map(|[_, pairs]| *pairs).fold(1.0, f64::max);
    let has_dots = search.steps() <= MAX_DOTS;

    ui.label(egui::RichText::new("Attacking pairs, by move").font(theme::bold(size)).weak());
    ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(size));
    let plot = ui::plot(ui, "pairs")
        .y_axis_min_width(size * 2.0)
        .include_x(0.0)
        .include_x(search.moves().next_power_of_two().max(MIN_MOVES_SHOWN))
        .include_y(0.0)
        .include_y(most_pairs)
        .x_grid_spacer(whole_marks)
        .y_grid_spacer(whole_marks);
    let response = plot.show(ui, |plot| {
        for (index, climb) in climbs.into_iter().enumerate() {
            if index > 0 {
                plot.vline(VLine::new("", climb[0][0]).color(tokens.weak_text).style(LineStyle::dashed_loose()));
            }
            if has_dots {
                plot.points(Points::new("", climb.clone()).color(tokens.accent).radius(size / 4.0));
            }
            plot.line(Line::new("", climb).color(tokens.accent).width(size / 7.0));
        }
        plot.points(Points::new("", vec![now]).color(tokens.text).radius(size / 2.6));
    });
    let words = format!("Plot of the attacking pairs: {} after {}", search.pairs(), counted(search.moves(), "move"));
    response.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));
}

/// The points of each climb. A restart begins another.
fn climbs(local: &Local) -> Vec<Vec<[f64; 2]>> {
    let mut climbs: Vec<Vec<[f64; 2]>> = Vec::new();
    let mut moves = 0.0;
    for (event, pairs) in local.search.history() {
        match (event, climbs.last_mut()) {
            (Some(Event::Move { .. }), Some(climb)) => {
                moves += 1.0;
                climb.push([moves, pairs.into()]);
            }
            (None | Some(Event::Restart), _) => climbs.push(vec![[moves, pairs.into()]]),
            _ => {}
        }
    }
    climbs
}

/// Lines at whole numbers only, which are 1, 2 or 5 times a power of ten apart.
fn whole_marks(input: GridInput) -> Vec<GridMark> {
    let (_, most) = input.bounds;
    let mut steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let step = steps.find(|step| step * GRID_LINES >= most || !most.is_finite()).unwrap_or(1.0);
    let values = (0..=GRID_LINES as u32).map(|index| f64::from(index) * step).filter(|&value| value <= most);
    // The plot fades the lines and the numbers of a small step.
    values.map(|value| GridMark { value, step_size: most }).collect()
}
