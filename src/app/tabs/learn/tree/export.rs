//! The tree as an SVG file, folded as it is in the window.

use std::path::Path;

use super::{Drawing, Memo, Tree, legend};
use crate::app::platform::file_dialog::SaveAs;
use crate::app::tabs::export::{Export, ExportError, Style, Written, form_label, write_file};
use crate::app::tabs::learn::methods::{Branch, Manner};
use crate::app::tabs::learn::{LearnTab, Outbox};
use crate::format::{self, Form};
use crate::methods::Method;
use crate::scene::{Face, Shape};
use crate::task::Task;

/// In pixels. The other measures are in cells.
const CELL: f32 = 28.0;
const MARGIN: f32 = 1.0;
/// A legend's entry is a cell with its name below, and the longest name fits this.
const LEGEND_PITCH: f32 = 5.0;
const LEGEND_HEIGHT: f32 = 3.0;
const NAME_HEIGHT: f32 = 0.55;

struct TreeExport {
    method: Method,
    branch: Branch,
    manner: Manner,
    is_folded: bool,
}

impl LearnTab {
    pub(in crate::app::tabs::learn) fn export_tree(&self, outbox: &mut Outbox) {
        if let Some(branch) = self.lesson().branch() {
            let is_folded = self.is_tree_folded();
            outbox.export(TreeExport { method: self.method(), branch, manner: self.manner(), is_folded });
        }
    }
}

impl Export for TreeExport {
    fn save_as(&self) -> SaveAs {
        let stem = format!("queens-{}-{}-tree", self.branch.size, self.method);
        SaveAs { stem, extension: Form::Svg.extension(), kind: form_label(Form::Svg) }
    }

    fn write_to(&self, path: &Path, style: Style, task: &Task) -> Result<Written, ExportError> {
        if Form::of_path(path).is_some_and(|form| form != Form::Svg) {
            let cause = std::io::Error::other("the tree is written as SVG, so its name has to end in .svg");
            return Err(cause.into());
        }
        let tree = Tree::of(&self.branch, self.manner, self.is_folded, &mut Memo::new());
        let legend = legend(&tree, self.branch.checks_forward);
        let [tree_width, tree_height] = tree.extent();
        let legend_width = LEGEND_PITCH * legend.len() as f32;
        let width = tree_width.max(legend_width) + 2.0 * MARGIN;
        let extent = [width * CELL, (tree_height + LEGEND_HEIGHT + 2.0 * MARGIN) * CELL];

        let mut drawing = Drawing::new(style.theme, [(width - tree_width) / 2.0 * CELL, MARGIN * CELL], CELL);
        drawing.tree(&tree, style.notation, [[0.0; 2], extent]);
        let mut shapes = drawing.shapes;
        let palette = style.theme.palette();
        let top = MARGIN + tree_height + 1.0;
        for (index, (cell, name)) in legend.into_iter().enumerate() {
            let middle = (width - legend_width) / 2.0 + LEGEND_PITCH * (index as f32 + 0.5);
            let mut sample = Drawing::new(style.theme, [(middle - 0.5) * CELL, top * CELL], CELL);
            sample.sample(cell);
            shapes.extend(sample.shapes);
            let centre = [middle * CELL, (top + 1.0 + NAME_HEIGHT) * CELL];
            shapes.push(Shape::Text {
                face: Face::Regular,
                centre,
                height: NAME_HEIGHT * CELL,
                colour: palette.text,
                text: name.to_owned(),
            });
        }

        write_file(path, task, |file| format::write_drawing(file, extent, palette.page, &shapes))?;
        Ok(Written { what: "the tree".to_owned(), remarks: Vec::new() })
    }
}
