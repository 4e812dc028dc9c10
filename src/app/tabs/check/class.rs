//! The verdicts of several files, and their sheet.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Input;
use crate::app::platform::file_dialog::SaveAs;
use crate::app::tabs::export::{Export, ExportError, Style, Written, write_file};
use crate::grade::{Assignment, Class};
use crate::task::{Stopped, Task};
use crate::words::counted;

#[derive(Clone)]
pub struct ClassTable {
    files: Arc<Vec<PathBuf>>,
    assignment: Assignment,
    /// Its rows name the files from the folder that holds them all.
    pub class: Arc<Class>,
}

impl ClassTable {
    pub fn grade(files: Vec<PathBuf>, assignment: &Assignment, task: &Task) -> Result<Self, Stopped> {
        let mut class = Class::of(&files, assignment, task)?;
        let mut folders = files.first().into_iter().flat_map(|file| file.ancestors().skip(1));
        if let Some(folder) = folders.find(|folder| files.iter().all(|file| file.starts_with(folder))) {
            for row in &mut class.rows {
                row.path = row.path.strip_prefix(folder).unwrap_or(&row.path).to_owned();
            }
        }
        Ok(Self { files: Arc::new(files), assignment: *assignment, class: Arc::new(class) })
    }

    pub fn for_assignment(self, assignment: &Assignment, task: &Task) -> Result<Self, Stopped> {
        if self.assignment == *assignment { Ok(self) } else { Self::grade(self.files.to_vec(), assignment, task) }
    }

    pub fn input(&self, index: usize) -> Option<Input> {
        Some(Input::of_file(self.class.rows.get(index)?.path.display().to_string(), self.files[index].clone()))
    }
}

pub struct TableExport(Arc<Class>);

impl TableExport {
    pub fn of(table: &ClassTable) -> Self {
        Self(table.class.clone())
    }
}

impl Export for TableExport {
    fn save_as(&self) -> SaveAs {
        SaveAs { stem: "queens-verdicts".to_owned(), extension: "csv", kind: "CSV sheet" }
    }

    fn write_to(&self, path: &Path, _: Style, task: &Task) -> Result<Written, ExportError> {
        write_file(path, task, |file| self.0.write_csv_for_excel(file))?;
        Ok(Written { what: counted(self.0.rows.len(), "verdict"), remarks: Vec::new() })
    }
}
