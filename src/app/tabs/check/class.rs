//! The verdicts of a class, and their sheet.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Input, Output};
use crate::app::platform::file_dialog::SaveAs;
use crate::app::tabs::export::{Export, ExportError, Written, write_file};
use crate::format::Form;
use crate::format::ReadOptions;
use crate::grade::{self, Assignment, Class, Row};
use crate::task::{Stopped, Task};
use crate::words::counted;

/// What gets a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// Each folder in the one that was opened.
    Folders,
    /// Each output.
    Files,
}

#[derive(Clone)]
pub struct ClassTable {
    /// What the user opened.
    opened: Vec<PathBuf>,
    /// If that is one folder: the folders in it.
    folders: Vec<PathBuf>,
    pub(super) assignment: Assignment,
    pub(super) rows: Rows,
    /// In the order of their names, which start below the folder that holds them all.
    pub(super) class: Arc<Class>,
    /// The names of the files that have no row, and are in none.
    pub(super) set_aside: Vec<String>,
    pub(super) is_sorted_by_verdict: bool,
    /// The rows as the table has them.
    pub(super) order: Vec<usize>,
    /// How the user has chosen to read the outputs of some rows.
    readings: HashMap<usize, ReadOptions>,
    /// For rows whose outputs disagree: all of them, and the one that the user has chosen.
    rivals: HashMap<usize, Rivals>,
}

#[derive(Clone)]
struct Rivals {
    files: Vec<PathBuf>,
    chosen: Option<usize>,
}

impl ClassTable {
    /// A folder that holds only folders, and perhaps their sheet, has one for each student.
    pub fn open(opened: Vec<PathBuf>, assignment: Assignment, task: &Task) -> Result<Self, Stopped> {
        let (folders, files) = entries_of(&opened);
        let table = Self {
            rows: if !folders.is_empty() && files.iter().all(|file| grade::is_sheet(file)) {
                Rows::Folders
            } else {
                Rows::Files
            },
            opened,
            folders,
            assignment,
            class: Arc::default(),
            set_aside: Vec::new(),
            is_sorted_by_verdict: true,
            order: Vec::new(),
            readings: HashMap::new(),
            rivals: HashMap::new(),
        };
        table.grade(task)
    }

    pub fn why_empty(&self) -> Option<String> {
        let (Some(first), []) = (self.opened.first(), &self.class.rows[..]) else { return None };
        Some(if self.set_aside.is_empty() {
            format!("cannot open {}: it holds no files", first.display())
        } else {
            "these are all programs or documents. Run the programs, and check what they print".to_owned()
        })
    }

    pub(super) fn has_folders(&self) -> bool {
        !self.folders.is_empty()
    }

    /// Grades them all again, unless nothing has changed. The user's choices hold as far as they can.
    pub(super) fn with(mut self, assignment: Assignment, rows: Rows, task: &Task) -> Result<Self, Stopped> {
        if (self.assignment, self.rows) == (assignment, rows) {
            return Ok(self);
        }
        // A reading includes the size.
        if rows != self.rows || assignment.reading != self.assignment.reading {
            self.readings.clear();
        }
        self.rivals.retain(|_, rivals| rows == self.rows && rivals.chosen.is_some());
        Self { assignment, rows, ..self }.grade(task)
    }

    fn grade(mut self, task: &Task) -> Result<Self, Stopped> {
        let mut class = Class::default();
        let (paths, mut set_aside) = match self.rows {
            Rows::Folders => (self.folders.clone(), entries_of(&self.opened).1),
            Rows::Files => (grade::files_in(&self.opened), Vec::new()),
        };
        let mut ancestors = paths.first().into_iter().flat_map(|path| path.ancestors().skip(1));
        let top = ancestors.find(|folder| paths.iter().all(|path| path.starts_with(folder))).unwrap_or(Path::new(""));
        let name = |path: &Path| path.strip_prefix(top).unwrap_or(path).to_owned();
        for (done, path) in paths.iter().enumerate() {
            task.check()?;
            task.report(done as f64 / paths.len() as f64);
            if self.rows == Rows::Folders {
                class.add_folder(path, &self.assignment, &task.unmetered())?;
            } else if let Some(grade) = grade::grade_unless_set_aside(path, &self.assignment, &task.unmetered())? {
                class.rows.push(Row::of_file(name(path), path, &grade));
            } else {
                set_aside.push(path.clone());
            }
        }
        self.set_aside = set_aside.iter().map(|path| name(path).display().to_string()).collect();
        for (index, row) in class.rows.iter().enumerate().filter(|(_, row)| row.files.len() > 1) {
            self.rivals.entry(index).or_insert_with(|| Rivals { files: row.files.clone(), chosen: None });
        }
        self.class = Arc::new(class);
        for index in self.readings.keys().chain(self.rivals.keys()).copied().collect::<Vec<_>>() {
            self.open_row(index, None, None, &task.unmetered())?;
        }
        self.sort();
        Ok(self)
    }

    /// By verdict, those that need a look come first.
    pub(super) fn sort(&mut self) {
        self.order = (0..self.class.rows.len()).collect();
        if self.is_sorted_by_verdict {
            self.order.sort_by_key(|&index| Reverse(self.class.rows[index].verdict));
        }
    }

    /// Grades the output of one row, which then follows whatever the user has chosen: one of its rivals, or a reading.
    pub(super) fn open_row(
        &mut self,
        index: usize,
        rival: Option<usize>,
        reading: Option<ReadOptions>,
        task: &Task,
    ) -> Result<Option<Output>, Stopped> {
        let Some(row) = self.class.rows.get(index) else { return Ok(None) };
        match reading {
            Some(reading) if reading == self.assignment.reading => drop(self.readings.remove(&index)),
            Some(reading) => drop(self.readings.insert(index, reading)),
            None => {}
        }
        let chosen = self.rivals.get_mut(&index).and_then(|rivals| {
            rivals.chosen = rival.or(rivals.chosen);
            rivals.files.get(rivals.chosen?)
        });
        let reading = self.readings.get(&index).copied().unwrap_or(self.assignment.reading);
        let assignment = Assignment { reading, ..self.assignment };
        let name = row.path.display().to_string();
        let file = match (chosen, &row.files[..]) {
            (Some(chosen), _) => chosen.clone(),
            (None, [only]) => only.clone(),
            (None, _) => {
                let cause = row.headline().to_owned();
                return Ok(Some(Output::unreadable(Input::new(name, Vec::new()), assignment, cause)));
            }
        };
        let output = Output::grade(Input::of_file(name, file.clone()), assignment, task)?;
        let row = match self.rows {
            Rows::Folders => Row::of_folder(&self.folders[index], &file, &output.grade),
            Rows::Files => Row::of_file(row.path.clone(), &file, &output.grade),
        };
        Arc::make_mut(&mut self.class).rows[index] = row;
        Ok(Some(output))
    }

    /// The outputs of a row that disagree with the one that is judged, each with its place among the rivals.
    pub(super) fn other_rivals(&self, index: usize) -> Vec<(usize, String)> {
        let Some(Rivals { files, chosen }) = self.rivals.get(&index) else { return Vec::new() };
        let name = |file: &PathBuf| grade::name_within(&self.folders[index], file);
        files.iter().map(name).enumerate().filter(|&(place, _)| Some(place) != *chosen).collect()
    }
}

/// The folders and the files in what was opened, if that is one folder.
fn entries_of(opened: &[PathBuf]) -> (Vec<PathBuf>, Vec<PathBuf>) {
    // Grading one that cannot be listed names the cause.
    if let [folder] = opened { grade::folders_and_files_in(folder).unwrap_or_default() } else { Default::default() }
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

    fn refusal(&self, path: &Path) -> Option<String> {
        let is_other_kind = Form::check_extension(path).is_err() || Form::of_path(path).is_some_and(Form::is_picture);
        let name = path.file_name().unwrap_or_default().display();
        is_other_kind.then(|| format!("\"{name}\" was not written: the table can be saved only as .csv"))
    }

    fn write_to(&self, path: &Path, task: &Task) -> Result<Written, ExportError> {
        write_file(path, task, |file| self.0.write_csv_for_excel(file))?;
        Ok(Written { what: counted(self.0.rows.len(), "verdict"), remarks: Vec::new() })
    }
}
