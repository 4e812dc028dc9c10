//! Lays out boards on whole pages of paper, each with the heading and its number. Ten pixels are a millimetre.

use std::sync::Arc;

use super::document::Document;
use super::heading;
use super::picture::{Figure, LINE_PITCH, Page, PictureStyle, paper_colour, paragraph};
use super::typeface::Typeface;
use crate::scene::{Face, Grid, Shape};

const POINTS_PER_PIXEL: f32 = 72.0 / 254.0;
/// Any printer can print within it.
const MARGIN: f32 = 150.0;
const HEADING_GAP: f32 = 50.0;
/// From the lower margin down to the middle of the page's number.
const NUMBER_DROP: f32 = 45.0;
const NUMBER_HEIGHT: f32 = 28.0;
/// Between a caption and the next board, and between a board and the coordinates of the next.
const GAP: f32 = 36.0;
/// The room for coordinates: in widths of a place, and at least and at most.
const COORDINATES: (f32, f32, f32) = (0.065, 32.0, 70.0);
/// The height of a caption, likewise.
const CAPTION: (f32, f32, f32) = (0.05, 26.0, 40.0);
/// A small board is not blown up to fill its place.
const MAX_CELL: f32 = 220.0;
/// The columns and rows that a page can have, from the most boards to the fewest.
const GRIDS: [(usize, usize); 9] = [(5, 6), (4, 5), (4, 4), (3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)];

/// Boards that share a heading, and start on a new page.
#[derive(Debug)]
pub(super) struct Section {
    pub style: PictureStyle,
    pub figures: Vec<Figure>,
}

/// The measures that all the pages of a section have.
#[derive(Clone, Copy)]
struct PageLayout {
    columns: usize,
    rows: usize,
    /// Where the first place starts, and the extent of each.
    top: f32,
    place: [f32; 2],
    /// The side of the largest board, and the room for its coordinates.
    side: f32,
    margin: f32,
    caption_height: f32,
}

impl Document {
    /// The title is that of the first section.
    pub(super) fn on_paper(sections: Vec<Section>) -> Self {
        let title = sections[0].style.title.clone();
        let laid_out: Vec<_> =
            sections.into_iter().map(|section| (PageLayout::best_for(&section), Arc::new(section))).collect();
        let total = laid_out.iter().map(|(layout, section)| layout.pages(section)).sum();
        let mut pages = Vec::new();
        for (layout, section) in laid_out {
            for index in 0..layout.pages(&section) {
                let PictureStyle { paper, theme, .. } = section.style;
                let (section, number) = (section.clone(), pages.len() + 1);
                pages.push(Page::of_shapes(paper.extent(), paper_colour(theme), move || {
                    let mut shapes = layout.page(&section, index);
                    shapes.push(page_number(&section.style, number, total));
                    shapes
                }));
            }
        }
        Self { title, pages, points_per_pixel: POINTS_PER_PIXEL }
    }
}

impl Section {
    fn heading(&self) -> (Vec<Shape>, f32) {
        heading::of(&self.style, [MARGIN; 2], self.style.paper.extent()[0] - 2.0 * MARGIN)
    }

    fn largest_size(&self) -> f32 {
        self.figures.iter().map(|figure| figure.board.size()).max().unwrap_or(1) as f32
    }

    /// Whether `layout` leaves the boards large enough for their use.
    fn accepts(&self, layout: &PageLayout) -> bool {
        /// The least side of a square: to write in, to follow marks on, and to see a queen on.
        const WRITABLE_CELL: f32 = 60.0;
        const MARKED_CELL: f32 = 45.0;
        const PLAIN_CELL: f32 = 26.0;
        /// A marked board has a sentence under it, and may have arrays, which need this width.
        const MIN_MARKED_SIDE: f32 = 320.0;
        /// A plain board needs no more, however many squares it has.
        const AMPLE_SIDE: f32 = 480.0;
        const MAX_PUZZLES: usize = 6;

        let cell = layout.side / self.largest_size();
        if self.style.is_for_writing {
            cell >= WRITABLE_CELL && layout.columns * layout.rows <= MAX_PUZZLES
        } else if self.figures.iter().any(|figure| !figure.marks.is_empty()) {
            cell >= MARKED_CELL && layout.side >= MIN_MARKED_SIDE
        } else {
            cell >= PLAIN_CELL || layout.side >= AMPLE_SIDE
        }
    }
}

impl PageLayout {
    /// The largest boards that take no more pages than they must.
    fn best_for(section: &Section) -> Self {
        let (heading, bottom) = section.heading();
        let top = if heading.is_empty() { MARGIN } else { bottom + HEADING_GAP };
        let layouts = GRIDS.map(|(columns, rows)| Self::new(section, top, columns, rows));
        let densest = layouts.iter().find(|layout| section.accepts(layout)).unwrap_or(&layouts[GRIDS.len() - 1]);
        let fitting = layouts.iter().filter(|layout| layout.columns * layout.rows <= densest.columns * densest.rows);
        let as_short = fitting.filter(|layout| layout.pages(section) == densest.pages(section));
        *as_short.max_by(|first, second| first.side.total_cmp(&second.side)).unwrap_or(densest)
    }

    fn new(section: &Section, top: f32, columns: usize, rows: usize) -> Self {
        let [width, height] = section.style.paper.extent();
        let place = [(width - 2.0 * MARGIN) / columns as f32, (height - MARGIN - top) / rows as f32];
        let [margin, caption_height] =
            [COORDINATES, CAPTION].map(|(share, least, most)| (place[0] * share).clamp(least, most).round());
        let mut layout = Self { columns, rows, top, place, side: 0.0, margin, caption_height };
        let below = |figure: &Figure| {
            figure.height_below(margin) + layout.caption(figure).len() as f32 * caption_height * LINE_PITCH
        };
        let below = section.figures.iter().map(below).fold(0.0, f32::max);
        let room = (place[0] - margin - margin.max(GAP)).min(place[1] - margin - below - GAP);
        // The longest heading and caption still leave some room.
        layout.side = room.min(MAX_CELL * section.largest_size()).max(margin);
        // Rows stay together, and what is spare goes to the foot of the page.
        layout.place[1] = place[1].min(layout.side + margin + below + 3.0 * GAP);
        layout
    }

    /// A section with no boards still has a page, for its heading.
    fn pages(&self, section: &Section) -> usize {
        section.figures.len().div_ceil(self.columns * self.rows).max(1)
    }

    fn caption(&self, figure: &Figure) -> Vec<String> {
        Typeface::new(Face::Regular).wrap(&figure.caption, self.caption_height, self.place[0] - GAP)
    }

    fn page(&self, section: &Section, index: usize) -> Vec<Shape> {
        let PictureStyle { theme, notation, .. } = section.style;
        let (mut shapes, _) = section.heading();
        let per_page = self.columns * self.rows;
        for (place, figure) in section.figures.iter().skip(index * per_page).take(per_page).enumerate() {
            let middle = MARGIN + self.place[0] * ((place % self.columns) as f32 + 0.5);
            let top = (self.top + self.place[1] * (place / self.columns) as f32).round();
            let size = figure.board.size();
            let grid = Grid { corner: [(middle - self.side / 2.0).round(), top], cell: self.side / size as f32, size };
            shapes.extend(figure.shapes(grid, self.margin, theme, notation));
            let caption_top = top + self.side + self.margin + figure.height_below(self.margin);
            let lines = self.caption(figure);
            shapes.extend(paragraph(
                &lines,
                Face::Regular,
                [middle, caption_top],
                self.caption_height,
                theme.palette().text,
            ));
        }
        shapes
    }
}

fn page_number(style: &PictureStyle, number: usize, total: usize) -> Shape {
    let [width, height] = style.paper.extent();
    Shape::text(
        [width / 2.0, height - MARGIN + NUMBER_DROP],
        NUMBER_HEIGHT,
        style.theme.palette().label,
        format!("Page {number} of {total}"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::format::Paper;
    use crate::format::{Form, Worksheet, Writer};
    use crate::solve::{Level, PuzzleId};
    use crate::task::Task;

    fn shapes_by_page(mut writer: Writer<Vec<u8>>) -> Vec<Vec<Shape>> {
        let pages = writer.conclude().unwrap().1.unwrap().pages;
        pages.iter().map(|page| page.shapes().collect()).collect()
    }

    fn grids(shapes: &[Shape]) -> Vec<Grid> {
        shapes
            .iter()
            .filter_map(|shape| if let Shape::Chequer { grid, .. } = shape { Some(*grid) } else { None })
            .collect()
    }

    fn texts(shapes: &[Shape]) -> Vec<&str> {
        shapes
            .iter()
            .filter_map(|shape| if let Shape::Text { text, .. } = shape { Some(&**text) } else { None })
            .collect()
    }

    #[test]
    fn a_worksheet_has_at_most_six_puzzles_a_page_to_write_in_and_its_key_on_pages_of_its_own() {
        for (size, paper) in [(6, Paper::A4), (10, Paper::Letter), (12, Paper::A4), (20, Paper::Letter)] {
            let mut sheet = Worksheet::of_puzzles();
            for (number, (id, board)) in
                (1..).zip(PuzzleId::new(size, Level::Easy, 0).series(30, &Task::new()).unwrap())
            {
                sheet.add(number, Some(id), board);
            }
            sheet.add_answers(&Task::new()).unwrap();
            let pages = shapes_by_page(sheet.fill(Writer::set(Vec::new(), Form::Pdf).paper(paper)).unwrap());
            let (key, puzzles): (Vec<_>, Vec<_>) =
                pages.iter().partition(|page| texts(page)[0].ends_with("the answers"));
            for part in [&key, &puzzles] {
                assert_eq!(part.iter().flat_map(|page| grids(page)).count(), 30);
            }
            for grids in puzzles.iter().map(|page| grids(page)) {
                assert!(grids.len() <= 6 && grids[0].cell >= 60.0, "{size}: {grids:?}");
            }
            for (page, number) in pages.iter().zip(1..) {
                assert_eq!(texts(page).last(), Some(&&*format!("Page {number} of {}", pages.len())));
            }
        }
    }

    #[test]
    fn boards_and_words_keep_within_the_margins_and_clear_of_each_other() {
        let sentence = "A caption that goes on for as long as the longest sentence of Learn, which is some way. ";
        for (size, count, caption) in [(1, 1, ""), (4, 7, sentence), (8, 92, ""), (64, 3, sentence), (1000, 2, "")] {
            for paper in [Paper::A4, Paper::Letter] {
                let mut writer =
                    Writer::set(Vec::new(), Form::Pdf).paper(paper).title(sentence).note(sentence.repeat(3));
                for _ in 0..count {
                    writer.write(&Board::new(size).unwrap(), caption).unwrap();
                }
                let [width, height] = paper.extent();
                for page in shapes_by_page(writer) {
                    let grids = grids(&page);
                    let covers = |grid: &Grid, [x, y]: [f32; 2]| {
                        (0.0..grid.side()).contains(&(x - grid.corner[0]))
                            && (0.0..grid.side()).contains(&(y - grid.corner[1]))
                    };
                    let texts = page
                        .iter()
                        .filter_map(|shape| if let Shape::Text { centre, .. } = shape { Some(*centre) } else { None });
                    let far_corners = grids.iter().map(|grid| grid.corner.map(|at| at + grid.side() + 1.0));
                    for point in texts.chain(far_corners) {
                        let is_inside = (MARGIN..width - MARGIN).contains(&point[0])
                            && (MARGIN..height - 100.0).contains(&point[1]);
                        assert!(is_inside && !grids.iter().any(|grid| covers(grid, point)), "{size}: {point:?}");
                    }
                }
            }
        }
    }
}
