//! The window's colours, type and spacing. No other file of the app holds a colour.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::style::{ScrollStyle, Spacing};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Margin, RichText, Stroke,
    Style, TextStyle, Ui, Visuals, vec2,
};

use crate::scene::{Colour, Theme, art};

pub const RADIUS: u8 = 6;
/// The height of a control: usually, and where room is short.
pub const CONTROL: f32 = 32.0;
pub const SMALL_CONTROL: f32 = 28.0;
/// The height of the row of controls under a board, and of those that line up with it.
pub const ROW: f32 = 36.0;
/// The height of a message, and so the margin that pages keep at the window's bottom edge.
pub const MESSAGE: f32 = 28.0;

/// Gaps and margins.
pub mod space {
    pub const XS: f32 = 4.0;
    pub const S: f32 = 8.0;
    pub const M: f32 = 12.0;
    pub const L: f32 = 16.0;
    pub const XL: f32 = 20.0;
}

/// The sizes of type. Only what scales with the board or a projector has others.
pub mod text {
    pub const SMALL: f32 = 12.0;
    pub const NOTE: f32 = 13.0;
    pub const BODY: f32 = 14.0;
    pub const LARGE: f32 = 15.0;
    pub const TITLE: f32 = 18.0;
    pub const FIGURE: f32 = 22.0;
    pub const HERO: f32 = 36.0;
}

#[derive(Clone, Copy)]
pub struct Tokens {
    /// Behind the board.
    pub page: Color32,
    /// Bars, side panels, menus and sheets.
    pub surface: Color32,
    /// Fields, code and the tree.
    pub well: Color32,
    pub line: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub switch_off: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    /// For text and marks on any surface.
    pub accent: Color32,
    /// Behind what is selected.
    pub accent_wash: Color32,
    pub primary: Color32,
    pub primary_hovered: Color32,
    pub on_primary: Color32,
    pub good: Color32,
    pub good_wash: Color32,
    pub bad: Color32,
    pub bad_wash: Color32,
    /// The ground of the one thing that is wrong at this step, under `on_primary`.
    pub alarm: Color32,
    pub caution: Color32,
    pub caution_wash: Color32,
}

pub const fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}

const fn hex(rgb: u32) -> Color32 {
    colour(Colour::hex(rgb))
}

const LIGHT: Tokens = Tokens {
    page: colour(Theme::Light.palette().page),
    surface: hex(0xffffff),
    well: hex(0xf8f7f4),
    line: hex(0xdedad3),
    control: hex(0xeae7e1),
    control_hovered: hex(0xdedad2),
    switch_off: hex(0xbfb9af),
    text: colour(Theme::Light.palette().text),
    weak_text: colour(Theme::Light.palette().label),
    accent: hex(0x1a56c4),
    accent_wash: hex(0xe3ecfb),
    primary: hex(0x2160d4),
    primary_hovered: hex(0x1a4fb3),
    on_primary: hex(0xffffff),
    good: hex(0x1c7036),
    good_wash: hex(0xe1f0e4),
    bad: hex(0xb3202c),
    bad_wash: hex(0xfbe7e5),
    alarm: hex(0xc2262f),
    caution: hex(0x8f5400),
    caution_wash: hex(0xfbeed3),
};

const DARK: Tokens = Tokens {
    page: colour(Theme::Dark.palette().page),
    surface: hex(0x252428),
    well: hex(0x1b1a1d),
    line: hex(0x3a383f),
    control: hex(0x37353c),
    control_hovered: hex(0x45434b),
    switch_off: hex(0x5c5963),
    text: colour(Theme::Dark.palette().text),
    weak_text: colour(Theme::Dark.palette().label),
    accent: hex(0x93b9ff),
    accent_wash: hex(0x28385a),
    primary: hex(0x2f68d6),
    primary_hovered: hex(0x2659bd),
    on_primary: hex(0xffffff),
    good: hex(0x74d192),
    good_wash: hex(0x203b2a),
    bad: hex(0xff9298),
    bad_wash: hex(0x47262a),
    alarm: hex(0xc2262f),
    caution: hex(0xf2bb66),
    caution_wash: hex(0x40331c),
};

pub fn of(ui: &Ui) -> Theme {
    if ui.visuals().dark_mode { Theme::Dark } else { Theme::Light }
}

pub fn tokens(ui: &Ui) -> &'static Tokens {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn strong(words: impl Into<String>) -> RichText {
    RichText::new(words).font(bold(text::BODY))
}

/// Whether [`install`] has taken effect, which it does at the start of the next pass.
pub fn is_installed(ctx: &Context) -> bool {
    ctx.fonts(|fonts| fonts.definitions().families.contains_key(&bold(1.0).family))
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, weight, family) in
        [("Inter", 420.0, FontFamily::Proportional), ("Inter Semibold", 600.0, bold(1.0).family)]
    {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(art::TYPEFACE).tweak(tweak)));
        fonts.families.insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Light, |style| set_style(style, &LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| set_style(style, &DARK));
    // Zoom is a command like any other, so that it is in the menu and is saved.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn set_style(style: &mut Style, tokens: &Tokens) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(text::SMALL)),
        (TextStyle::Body, FontId::proportional(text::BODY)),
        (TextStyle::Button, FontId::proportional(text::BODY)),
        (TextStyle::Heading, bold(text::TITLE)),
        (TextStyle::Monospace, FontId::monospace(text::SMALL)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_colours(&mut style.visuals, tokens);
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(space::S, space::S);
    spacing.button_padding = vec2(space::M, space::XS);
    spacing.interact_size = vec2(CONTROL, CONTROL);
    spacing.menu_margin = Margin::from(space::S);
    spacing.window_margin = Margin::from(space::XL);
    spacing.icon_spacing = space::S;
    spacing.slider_rail_height = 4.0;
    spacing.scroll = ScrollStyle {
        bar_width: 8.0,
        // In a button's colour the handle all but vanishes, and with it the sign that there is more.
        foreground_color: true,
        dormant_handle_opacity: 0.4,
        active_handle_opacity: 0.5,
        interact_handle_opacity: 0.7,
        ..ScrollStyle::thin()
    };
}

fn set_colours(visuals: &mut Visuals, tokens: &Tokens) {
    visuals.panel_fill = tokens.surface;
    visuals.window_fill = tokens.surface;
    visuals.extreme_bg_color = tokens.well;
    visuals.faint_bg_color = tokens.well;
    visuals.weak_text_color = Some(tokens.weak_text);
    visuals.error_fg_color = tokens.bad;
    visuals.warn_fg_color = tokens.caution;
    visuals.hyperlink_color = tokens.accent;
    visuals.selection.bg_fill = tokens.accent_wash;
    visuals.selection.stroke = Stroke::new(1.0, tokens.accent);
    visuals.window_stroke = Stroke::new(1.0, tokens.line);
    visuals.window_corner_radius = CornerRadius::same(2 * RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS + 2);
    visuals.indent_has_left_vline = false;
    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, tokens.surface, Stroke::new(1.0, tokens.line)),
        (&mut widgets.inactive, tokens.control, Stroke::NONE),
        (&mut widgets.hovered, tokens.control_hovered, Stroke::NONE),
        (&mut widgets.open, tokens.control_hovered, Stroke::NONE),
        // Also the look of keyboard focus.
        (&mut widgets.active, tokens.control_hovered, Stroke::new(2.0, tokens.accent)),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = outline;
        state.fg_stroke = Stroke::new(1.6, tokens.text);
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Ink;

    /// As WCAG 2 defines it.
    fn contrast(first: Color32, second: Color32) -> f32 {
        let [first, second] =
            [first, second].map(egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        first.max(second) / first.min(second)
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for t in [LIGHT, DARK] {
            let inks = [t.text, t.weak_text, t.accent, t.good, t.bad, t.caution];
            let pairs = inks.into_iter().flat_map(|ink| {
                [t.page, t.surface, t.well, t.control, t.accent_wash, t.good_wash, t.bad_wash, t.caution_wash]
                    .map(|ground| (ink, ground))
            });
            let others = [
                (t.text, t.control_hovered),
                (t.on_primary, t.primary),
                (t.on_primary, t.alarm),
                (t.on_primary, t.primary_hovered),
                (colour(Ink::LIGHT.queen), colour(Ink::LIGHT.hot)),
            ];
            for (ink, ground) in pairs.chain(others) {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
