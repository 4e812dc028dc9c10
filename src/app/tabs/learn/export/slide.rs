//! One slide, laid out as the presentation is: the board, the lit code beside it, and the sentence below.

use crate::app::tabs::learn::methods::{DisplayOptions, Lesson, Search, StepKind, about};
use crate::app::tabs::learn::{Language, strips};
use crate::board::Notation;
use crate::format::Typeface;
use crate::scene::{Colour, Face, FlagStrip, Grid, Scene, Shape, Theme};
use crate::words::unbroken;

/// 16:9. The measures below are in its pixels.
pub const EXTENT: [f32; 2] = [1280.0, 720.0];
const EDGE: f32 = 28.0;
/// The middle of the title's line.
const TITLE_MIDDLE: f32 = 32.0;
const TITLE_HEIGHT: f32 = 22.0;
const NOTE_HEIGHT: f32 = 17.0;
/// The board and the code lie between these.
const TOP: f32 = 64.0;
const BOTTOM: f32 = 604.0;
/// The room for the board's coordinates, and the measure of the arrays and masks.
const MARGIN: f32 = 28.0;
const PANEL_LEFT: f32 = 636.0;
const PANEL_WIDTH: f32 = EXTENT[0] - EDGE - PANEL_LEFT;
const MAX_CODE_HEIGHT: f32 = 20.0;
/// From one line to the next, in heights of the type.
const PITCH: f32 = 1.3;
const SENTENCE_TOP: f32 = 618.0;
const SENTENCE_LEFT: f32 = 212.0;
/// The first in which the sentence takes two lines at most.
const SENTENCE_HEIGHTS: [f32; 2] = [28.0, 23.0];

pub struct Slide {
    pub title: String,
    pub moment: Search,
    pub display: DisplayOptions,
    pub language: Language,
    pub theme: Theme,
    pub notation: Notation,
}

impl Slide {
    pub fn shapes(&self) -> Vec<Shape> {
        let (arrays, masks): (Vec<FlagStrip>, Vec<FlagStrip>) =
            strips::of(self.lesson(), self.display).into_iter().partition(|strip| strip.is_array);
        let mut scene = self.board(&masks);
        let mut bottom = self.variables(&mut scene.shapes);
        if !arrays.is_empty() {
            bottom = flags_above(&mut scene, &arrays, bottom, 2.0 * MARGIN);
        } else if !masks.is_empty() {
            bottom = self.shift(&mut scene, bottom);
        }
        self.code(&mut scene.shapes, bottom - NOTE_HEIGHT);
        self.title(&mut scene.shapes);
        self.sentence(&mut scene.shapes);
        scene.shapes
    }

    fn lesson(&self) -> &dyn Lesson {
        self.moment.lesson()
    }

    fn board(&self, masks: &[FlagStrip]) -> Scene {
        let size = self.lesson().size();
        let side = BOTTOM - TOP - MARGIN - Scene::strips_height(masks, MARGIN);
        let cell = (side / size as f32).floor();
        let left = ((PANEL_LEFT - cell * size as f32) / 2.0).round();
        let mut scene = Scene::new(Grid { corner: [left, TOP], cell, size }, self.theme);
        scene.coordinates(self.notation, MARGIN);
        scene.contents(&self.lesson().board(), &self.lesson().marks(self.display));
        scene.strips(masks);
        scene
    }

    fn title(&self, shapes: &mut Vec<Shape>) {
        let palette = self.theme.palette();
        let [bold, regular] = [Face::Bold, Face::Regular].map(Typeface::new);
        let idea = about(self.moment.method()).idea;
        let idea_left = EDGE + bold.width(&self.title, TITLE_HEIGHT) + NOTE_HEIGHT;
        let step = format!("Step {}", self.lesson().steps_of(self.display.version));
        let step_left = EXTENT[0] - EDGE - regular.width(&step, NOTE_HEIGHT);
        shapes.push(bold.text_from([EDGE, TITLE_MIDDLE], &self.title, TITLE_HEIGHT, palette.text));
        for (left, words) in [(idea_left, idea), (step_left, &step)] {
            shapes.push(regular.text_from([left, TITLE_MIDDLE + 1.0], words, NOTE_HEIGHT, palette.label));
        }
    }

    /// One line at the foot of the panel, of those that fit. Returns its top.
    fn variables(&self, shapes: &mut Vec<Shape>) -> f32 {
        let typeface = Typeface::new(Face::Code);
        let variables = self.lesson().variables(self.display);
        if variables.is_empty() {
            return BOTTOM;
        }
        let mut left = PANEL_LEFT;
        // The short ones first, which a long list must not push out.
        let mut variables: Vec<_> =
            variables.iter().filter(|variable| self.display.has_hints || !variable.is_hint).collect();
        variables.sort_by_key(|variable| variable.width > 4);
        for variable in variables {
            let Some(value) = &variable.value else { continue };
            let words = format!("{} = {value}", variable.name);
            let width = typeface.width(&words, NOTE_HEIGHT);
            if left + width <= PANEL_LEFT + PANEL_WIDTH {
                shapes.push(typeface.text_from(
                    [left, BOTTOM - NOTE_HEIGHT / 2.0],
                    &words,
                    NOTE_HEIGHT,
                    self.theme.palette().text,
                ));
                left += width + NOTE_HEIGHT * PITCH;
            }
        }
        BOTTOM - NOTE_HEIGHT * PITCH - MARGIN / 4.0
    }

    /// How the next call's masks are made, above `bottom`. Returns its top, which is the same at every step.
    fn shift(&self, scene: &mut Scene, bottom: f32) -> f32 {
        let Some(branch) = self.lesson().branch() else { return bottom };
        let stages = strips::shift(&branch);
        let top = bottom - Scene::strips_height(&stages, MARGIN) - NOTE_HEIGHT * PITCH;
        if self.display.has_hints && !stages[0].flags.is_empty() {
            flags_above(scene, &stages, bottom, 3.0 * MARGIN);
            let middle = [PANEL_LEFT, top + NOTE_HEIGHT / 2.0];
            let typeface = Typeface::new(Face::Regular);
            scene.shapes.push(typeface.text_from(middle, strips::SHIFT_TITLE, NOTE_HEIGHT, scene.palette.label));
        }
        top
    }

    /// The core of the program, in the largest type that ends above `bottom`.
    fn code(&self, shapes: &mut Vec<Shape>, bottom: f32) {
        let (palette, ink) = (self.theme.palette(), self.theme.ink());
        let typeface = Typeface::new(Face::Code);
        let program = self.lesson().program(self.display.version, self.language);
        let lit = program.lit_lines(self.lesson().lit_lines(self.display));
        let lines = program.narrow_core();
        let ems_across = lines.iter().map(|(_, text)| typeface.width(text, 1.0)).fold(0.0, f32::max) + 1.0;
        let height = (PANEL_WIDTH / ems_across).min((bottom - TOP) / lines.len() as f32 / PITCH).min(MAX_CODE_HEIGHT);
        let pitch = height * PITCH;
        for (row, (line, text)) in lines.iter().enumerate() {
            let top = TOP + row as f32 * pitch;
            let place = |byte: usize| PANEL_LEFT + height / 2.0 + typeface.width(&text[..byte], height);
            let band = |left: f32, width: f32, colour| Shape::Rect {
                corner: [left, top],
                extent: [width, pitch + 0.5],
                colour,
            };
            let mut colour = palette.text;
            if lit.contains(line) {
                // On paper the failed test is the darkest thing, and a lit line is grey.
                let is_print = self.theme == Theme::Print;
                shapes.push(band(PANEL_LEFT, PANEL_WIDTH, if is_print { ink.focus } else { ink.badge }));
                colour = Colour::WHITE;
                if let Some((start, test)) =
                    self.lesson().failed_test(self.display).iter().find_map(|test| Some((text.find(test)?, test)))
                {
                    let (left, width) = (place(start) - 3.0, place(start + test.len()) - place(start) + 6.0);
                    shapes.push(band(left, width, ink.bad));
                    // In grey, the red and the blue are alike.
                    shapes.push(Shape::Frame { corner: [left, top], extent: [width, pitch], width: 1.5, colour });
                }
            }
            let comment = text.find(self.language.comment_sign()).unwrap_or(text.len());
            let comment_colour = if lit.contains(line) { colour } else { palette.label };
            for (start, part, colour) in [(0, &text[..comment], colour), (comment, &text[comment..], comment_colour)] {
                if !part.is_empty() {
                    shapes.push(typeface.text_from([place(start), top + pitch / 2.0], part, height, colour));
                }
            }
        }
    }

    fn sentence(&self, shapes: &mut Vec<Shape>) {
        let palette = self.theme.palette();
        let label = self.lesson().label(self.display);
        let sentence = unbroken(&self.lesson().sentence(self.display, self.notation));
        let room = EXTENT[0] - EDGE - SENTENCE_LEFT;
        let fits = |&height: &f32| Typeface::new(Face::Regular).wrap(&sentence, height, room).len() <= 2;
        let height = SENTENCE_HEIGHTS.into_iter().find(fits).unwrap_or(SENTENCE_HEIGHTS[1]);
        let label_colour = match label {
            StepKind::Reject | StepKind::Wipeout | StepKind::Stuck => self.theme.ink().attack,
            StepKind::Solution => palette.finished,
            _ => palette.text,
        };
        for (face, words, left, room, colour) in [
            (Face::Bold, label.name(), EDGE, SENTENCE_LEFT - EDGE, label_colour),
            (Face::Regular, &sentence, SENTENCE_LEFT, room, palette.text),
        ] {
            let typeface = Typeface::new(face);
            for (row, line) in typeface.wrap(words, height, room).iter().enumerate() {
                shapes.push(typeface.text_from(
                    [left, SENTENCE_TOP + height * PITCH * (row as f32 + 0.5)],
                    line,
                    height,
                    colour,
                ));
            }
        }
    }
}

/// Draws `strips` in the panel so that they end at `bottom`, with room for their names. Returns their top.
fn flags_above(scene: &mut Scene, strips: &[FlagStrip], bottom: f32, name_width: f32) -> f32 {
    /// A few flags are not stretched to fill the panel.
    const MAX_FLAG_WIDTH: f32 = 44.0;

    let top = bottom - Scene::strips_height(strips, MARGIN);
    let most_flags = strips.iter().map(|strip| strip.flags.len()).max().unwrap_or(0);
    let width = (PANEL_WIDTH - name_width).min(most_flags as f32 * MAX_FLAG_WIDTH);
    scene.strips_at(strips, [PANEL_LEFT + name_width, top], width);
    top
}
