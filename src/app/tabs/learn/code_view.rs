//! The code with its lit line, the variables and the call stack.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, FontId, Frame, Label, Layout, Margin, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::code::{self, Language, Version};
use super::{Command, LearnTab, View};
use crate::app::ui::theme::{self, RADIUS, Tokens};
use crate::app::ui::{self, layout};

const KEYWORDS: [&str; 20] = [
    "class", "const", "continue", "def", "final", "fn", "for", "if", "in", "let", "mut", "not", "or", "public",
    "return", "static", "struct", "while", "new", "void",
];
/// The width of the longest line, in ems.
const LONGEST_LINE: f32 = 31.5;
/// With less height than this, the code needs the line that the version's summary would take.
const HEIGHT_FOR_SUMMARY: f32 = 300.0;
/// What the three languages take side by side.
const LANGUAGES_WIDTH: f32 = 150.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    ui.style_mut().override_font_id = Some(FontId::proportional(13.0));
    ui.spacing_mut().button_padding.x = 6.0;
    ui.spacing_mut().interact_size.y = 24.0;
    ui.horizontal(|ui| choices(view, ui));
    if ui.available_height() > HEIGHT_FOR_SUMMARY {
        ui::note(ui, tab.version.summary());
    }
    let room = ui.available_rect_before_wrap();
    let size = ((room.width() - 16.0) / LONGEST_LINE).clamp(10.5, (room.height() / 24.0).clamp(11.5, 18.0));
    let state_size = size.min(14.0).floor() - 0.5;
    let (listing_rect, state_rect) = room.split_top_bottom_at_y(room.bottom() - 6.0 * state_size - 8.0);
    let mut listing_ui = ui.new_child(UiBuilder::new().max_rect(listing_rect).id_salt("listing"));
    listing_ui.style_mut().override_font_id = None;
    listing(tab, &mut listing_ui, (size * 2.0).floor() / 2.0);
    ui.style_mut().override_font_id = None;
    state(tab, ui, state_rect.with_min_y(state_rect.top() + 4.0), state_size);
}

fn choices(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    view.choice(ui, tab.version, Version::ALL.map(|version| (version, version.name())), Command::SetVersion);
    let mut languages = |ui: &mut Ui| {
        let options = Language::ALL.map(|language| (language, language.name()));
        view.choice(ui, tab.language, options, Command::SetLanguage);
    };
    if ui.available_width() > LANGUAGES_WIDTH + 5.0 {
        ui.add_space(ui.available_width() - LANGUAGES_WIDTH);
        languages(ui);
    } else {
        ui.menu_button(tab.language.name(), languages);
    }
}

fn listing(tab: &LearnTab, ui: &mut Ui, size: f32) {
    let tokens = theme::tokens(ui);
    let program = tab.program();
    let marker = tab.trace.last_step().map(code::marker);
    let has_moved =
        layout::has_changed(ui, "lit line", (marker, tab.version, tab.language, ui.available_height() as u32));
    let is_waiting = code::active_row(&tab.trace) > 0;
    Frame::new().fill(tokens.well).corner_radius(RADIUS).inner_margin(Margin::symmetric(2, 4)).show(ui, |ui| {
        ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 0.0;
            let mut lit = None;
            let mut loop_rect = Rect::NOTHING;
            for line in program.lines() {
                let background = ui.painter().add(egui::Shape::Noop);
                let response = ui.horizontal(|ui| {
                    ui.add_space(8.0);
                    ui.add(Label::new(highlight(line, tab.language, size, tokens)).extend())
                });
                let rect = Rect::from_x_y_ranges(ui.clip_rect().x_range(), response.response.rect.y_range());
                let bar = rect.with_max_x(rect.left() + 6.0).with_min_x(rect.left() + 3.0);
                if marker.is_some_and(|marker| line.ends_with(marker)) {
                    ui.painter().set(background, egui::Shape::rect_filled(rect, 0.0, tokens.accent_wash));
                    ui.painter().rect_filled(bar, 1.0, tokens.accent);
                    ui.ctx().accesskit_node_builder(response.inner.id, |node| {
                        node.set_value(format!("Current line: {}", line.trim()))
                    });
                    lit = Some(rect);
                } else if is_waiting && line.ends_with(code::CALL_MARKER) {
                    ui.painter().rect_filled(bar, 1.0, tokens.weak_text);
                }
                if line.ends_with(" solution") || line.ends_with(" unchoose") {
                    loop_rect = loop_rect.union(rect);
                }
            }
            // Where the whole search function fits, the code stays still from step to step.
            let wanted = if loop_rect.height() + 2.0 * size < ui.clip_rect().height() {
                Some(loop_rect.expand2(vec2(0.0, size)))
            } else {
                lit.or(Some(loop_rect.with_max_y(loop_rect.top())))
                    .map(|lit| lit.expand2(vec2(0.0, (3.0 * size).min(ui.clip_rect().height() / 3.0))))
            };
            if let Some(rect) = wanted.filter(|_| has_moved) {
                ui.scroll_to_rect_animation(rect.shrink2(vec2(8.0, 0.0)), None, egui::style::ScrollAnimation::none());
            }
        });
    });
}

fn highlight(line: &str, language: Language, size: f32, tokens: &Tokens) -> LayoutJob {
    let (code, comment) = line.split_at(line.find(language.comment_sign()).unwrap_or(line.len()));
    let mut job = LayoutJob::default();
    let mut add = |text: &str, colour| job.append(text, 0.0, TextFormat::simple(FontId::monospace(size), colour));
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
        let (word, sign) = piece.split_at(piece.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
        add(word, if KEYWORDS.contains(&word) { tokens.accent } else { tokens.text });
        add(sign, tokens.text);
    }
    add(if line.is_empty() { " " } else { comment }, tokens.good);
    job
}

fn state(tab: &LearnTab, ui: &mut Ui, rect: Rect, size: f32) {
    let variables =
        code::variables(&tab.trace, tab.version).into_iter().map(|(name, value)| format!("{name} = {value}")).collect();
    let mut stack = code::call_stack(&tab.trace);
    stack.reverse();
    let (left, right) = rect.split_left_right_at_x(rect.right() - (13.5 * size).min(rect.width() * 0.52));
    // The strips under the board may be a row ahead of these.
    let titles = [format!("Variables in row {}", stack.len() - 1), format!("Call stack ({})", stack.len())];
    let columns: [(Rect, &str, Vec<String>); 2] =
        [(left.with_max_x(left.right() - 8.0), &titles[0], variables), (right, &titles[1], stack)];
    for (index, (rect, title, lines)) in columns.into_iter().enumerate() {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(index).layout(Layout::top_down(Align::Min)));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(RichText::new(title).font(theme::bold(size)).weak());
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, |ui| {
            for line in lines {
                ui.add(Label::new(RichText::new(line).font(FontId::monospace(size))).wrap());
            }
        });
    }
}
