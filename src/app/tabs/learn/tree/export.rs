//! The tree as a picture of its own size, folded as it is in the window.

use std::io::Write;

use super::{Drawing, Memo, Tree, legend};
use crate::app::tabs::export::{ExportError, ExportSpec, Exportable, Options, Rendered, Subject, Written};
use crate::app::tabs::learn::methods::{Branch, DisplayOptions};
use crate::format::{Document, Page};
use crate::methods::Method;
use crate::scene::{Face, Shape};
use crate::task::Task;

/// The longest side of a page that every reader of PDF opens, in points.
const MAX_PAGE_SIDE: f32 = 14_400.0;
/// In pixels. The other measures are in cells.
const CELL: f32 = 28.0;
const MARGIN: f32 = 1.0;
const TITLE_HEIGHT: f32 = 0.7;
const TREE_TOP: f32 = 2.0;
/// A legend's entry is a cell with its name below, and the longest name fits this.
const LEGEND_PITCH: f32 = 5.0;
const LEGEND_HEIGHT: f32 = 3.0;
const NAME_HEIGHT: f32 = 0.55;

pub struct WholeTree {
    pub title: String,
    pub method: Method,
    pub branch: Branch,
    pub display: DisplayOptions,
    pub is_folded: bool,
}

impl Exportable for WholeTree {
    fn subject(&self) -> Subject {
        Subject::Tree
    }

    fn stem(&self, _: &Options) -> String {
        format!("queens-{}-{}-tree", self.branch.size, self.method)
    }

    fn render(&self, _: &mut dyn Write, spec: &ExportSpec, _: &Task) -> Result<Rendered, ExportError> {
        let tree = Tree::of(&self.branch, self.display, self.is_folded, &mut Memo::new());
        let legend = legend(&tree, self.branch.checks_forward);
        let [tree_width, tree_height] = tree.extent();
        let legend_width = LEGEND_PITCH * legend.len() as f32;
        let width = tree_width.max(legend_width) + 2.0 * MARGIN;
        let extent = [width * CELL, (TREE_TOP + tree_height + LEGEND_HEIGHT + MARGIN) * CELL];

        let mut drawing = Drawing::new(spec.theme, [(width - tree_width) / 2.0 * CELL, TREE_TOP * CELL], CELL);
        drawing.tree(&tree, spec.notation, [[0.0; 2], extent]);
        let mut shapes = drawing.shapes;
        let palette = spec.theme.palette();
        let centre = [extent[0] / 2.0, MARGIN * CELL];
        let text = self.title.clone();
        shapes.push(Shape::Text { face: Face::Bold, centre, height: TITLE_HEIGHT * CELL, colour: palette.text, text });
        let top = TREE_TOP + tree_height + 1.0;
        for (index, (cell, name)) in legend.into_iter().enumerate() {
            let middle = (width - legend_width) / 2.0 + LEGEND_PITCH * (index as f32 + 0.5);
            let mut sample = Drawing::new(spec.theme, [(middle - 0.5) * CELL, top * CELL], CELL);
            sample.sample(cell);
            shapes.extend(sample.shapes);
            let centre = [middle * CELL, (top + 1.0 + NAME_HEIGHT) * CELL];
            shapes.push(Shape::text(centre, NAME_HEIGHT * CELL, palette.text, name.to_owned()));
        }

        let mut document = Document::of_page(Page::of_shapes(extent, palette.page, move || shapes.clone()));
        document.title.clone_from(&self.title);
        document.points_per_pixel = document.points_per_pixel.min(MAX_PAGE_SIDE / extent[0].max(extent[1]));
        Ok(Rendered { written: Written { what: "the tree".to_owned(), remarks: Vec::new() }, document: Some(document) })
    }
}
