//! Icons, drawn as vectors on a 16×16 grid so that they need no font.

use egui::{Atom, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

const SIDE: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    First,
    Previous,
    Next,
    Last,
    Down,
    Play,
    Undo,
    Redo,
    Plus,
    Minus,
    Tick,
    Cross,
    Warning,
    Present,
    SidePanel,
    Copy,
    /// Takes up an icon's room.
    Blank,
}

/// An icon that stands beside text.
pub fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(SIDE));
    icon.paint(ui.painter(), rect, colour);
}

type Stroked = &'static [(f32, f32)];

impl Icon {
    pub fn atom(self) -> Atom<'static> {
        Atom::paint(vec2(SIDE, SIDE), move |ui, args| self.paint(ui.painter(), args.rect, args.fallback_text_color))
    }

    /// The icon that this one is the mirror image of.
    fn original(self) -> Option<Self> {
        match self {
            Self::First => Some(Self::Last),
            Self::Previous => Some(Self::Next),
            Self::Redo => Some(Self::Undo),
            _ => None,
        }
    }

    /// The lines of an icon that is no mirror image.
    #[rustfmt::skip]
    fn strokes(self) -> &'static [Stroked] {
        match self {
            Self::Next => &[&[(6.0, 3.0), (11.0, 8.0), (6.0, 13.0)]],
            Self::Last => &[&[(3.5, 3.0), (8.5, 8.0), (3.5, 13.0)], &[(12.0, 3.0), (12.0, 13.0)]],
            Self::Down => &[&[(3.0, 6.0), (8.0, 11.0), (13.0, 6.0)]],
            Self::Undo => &[&[(3.0, 6.0), (10.0, 6.0), (12.5, 7.0), (13.5, 9.5), (12.5, 12.0), (10.0, 13.0), (6.5, 13.0)], &[(6.0, 2.5), (2.5, 6.0), (6.0, 9.5)]],
            Self::Plus => &[&[(3.0, 8.0), (13.0, 8.0)], &[(8.0, 3.0), (8.0, 13.0)]],
            Self::Minus => &[&[(3.0, 8.0), (13.0, 8.0)]],
            Self::Tick => &[&[(3.0, 8.5), (6.5, 12.0), (13.0, 4.0)]],
            Self::Cross => &[&[(4.0, 4.0), (12.0, 12.0)], &[(12.0, 4.0), (4.0, 12.0)]],
            Self::Present => &[&[(2.0, 6.0), (2.0, 2.5), (6.0, 2.5)], &[(10.0, 2.5), (14.0, 2.5), (14.0, 6.0)], &[(14.0, 10.0), (14.0, 13.5), (10.0, 13.5)], &[(6.0, 13.5), (2.0, 13.5), (2.0, 10.0)]],
            Self::Copy => &[&[(5.5, 5.5), (13.5, 5.5), (13.5, 13.5), (5.5, 13.5), (5.5, 5.5)], &[(2.5, 10.5), (2.5, 2.5), (10.5, 2.5)]],
            Self::SidePanel => &[&[(1.5, 3.0), (14.5, 3.0), (14.5, 13.0), (1.5, 13.0), (1.5, 3.0)], &[(10.0, 3.0), (10.0, 13.0)]],
            Self::Warning => &[&[(8.0, 1.8), (14.8, 13.8)], &[(14.8, 13.8), (1.2, 13.8)], &[(1.2, 13.8), (8.0, 1.8)], &[(8.0, 6.5), (8.0, 9.0)], &[(8.0, 11.4), (8.0, 11.5)]],
            _ => &[],
        }
    }

    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let scale = rect.size().min_elem() / SIDE;
        let is_mirrored = self.original().is_some();
        let strokes = self.original().unwrap_or(self).strokes();
        let at = |&(x, y): &(f32, f32)| -> Pos2 {
            rect.center() + vec2(if is_mirrored { 8.0 - x } else { x - 8.0 }, y - 8.0) * scale
        };
        let width = 1.7 * scale;
        for points in strokes {
            painter.line(points.iter().map(at).collect(), Stroke::new(width, colour));
            for end in [points[0], points[points.len() - 1]] {
                painter.circle_filled(at(&end), width / 2.0, colour);
            }
        }
        if self == Self::Play {
            painter.add(Shape::convex_polygon(
                [(4.5, 2.5), (13.5, 8.0), (4.5, 13.5)].iter().map(at).collect(),
                colour,
                Stroke::NONE,
            ));
        }
    }
}
