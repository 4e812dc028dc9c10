//! A whole class at once: a verdict for each file, and the sheet of them.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{Assignment, Feedback, Grade, Remark, Verdict, submission};
use crate::store::{self, FileError};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped, listed, printable};

const COLUMNS: [&str; 9] =
    ["file", "verdict", "size", "solutions", "reason", "first finding", "causes that fit", "judged file", "feedback"];
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One file's grade, in short. It displays as a line with the file's name first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The file, or the name of a student's folder.
    pub path: PathBuf,
    /// The word.
    pub verdict: Verdict,
    /// The size of its boards, if they have one size.
    pub size: Option<u32>,
    /// How many different solutions it has, if it has boards of one size.
    pub solutions: Option<usize>,
    headline: String,
    first_finding: String,
    causes: String,
    feedback: String,
    /// The name of the file that was judged in a student's folder, or nothing.
    pub(crate) judged: String,
    /// Where that file is, or else those that disagree.
    pub(crate) files: Vec<PathBuf>,
}

impl Row {
    /// The row for a grade.
    pub fn new(path: impl Into<PathBuf>, grade: &Grade) -> Self {
        let tally = if let [tally] = &grade.sections[..] { Some(tally) } else { None };
        let mut headline = grade.headline.split_whitespace().collect::<Vec<_>>().join(" ");
        for remark in &grade.remarks {
            if let Remark::Skipped(lines) = remark {
                headline += &format!(" ({} skipped)", counted(lines.count(), "other line"));
            }
        }
        let causes: Vec<String> = grade.causes.iter().map(ToString::to_string).collect();
        Self {
            path: path.into(),
            verdict: grade.verdict,
            size: tally.and_then(|tally| tally.size),
            solutions: tally.map(|tally| tally.solutions),
            headline,
            first_finding: grade.findings.first().map(ToString::to_string).unwrap_or_default(),
            causes: causes.join(" Or: "),
            feedback: Feedback::of(grade).in_one_line(),
            judged: String::new(),
            files: Vec::new(),
        }
    }

    /// The row of a `file` that goes by another `name`.
    pub(crate) fn of_file(name: PathBuf, file: &Path, grade: &Grade) -> Self {
        Self { files: vec![file.to_owned()], ..Self::new(name, grade) }
    }

    /// The row of a student's `folder`, for the grade of a `file` in it.
    pub(crate) fn of_folder(folder: &Path, file: &Path, grade: &Grade) -> Self {
        let row = Self::new(folder.file_name().map_or(folder, Path::new), grade);
        Self { judged: submission::name_within(folder, file), files: vec![file.to_owned()], ..row }
    }

    /// The reason for the verdict, in one line.
    pub fn headline(&self) -> &str {
        &self.headline
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A student's name for a file must not steer a terminal, or start a line of its own.
        let mut line = format!("{}: {}: {}", self.path.display(), self.verdict, self.headline);
        if !self.judged.is_empty() {
            line += &format!(" [{}]", self.judged);
        }
        f.write_str(&printable(&line))
    }
}

/// The grades of several files. It displays as "3 correct and 1 wrong", say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// One for each file, in order.
    pub rows: Vec<Row>,
}

impl Class {
    /// Grades some files, such as [`super::files_in`] gives. One bad file does not stop the rest.
    pub fn of(files: &[PathBuf], assignment: &Assignment, task: &Task) -> Result<Self, Stopped> {
        let mut class = Self::default();
        for path in files {
            task.check()?;
            task.report(class.rows.len() as f64 / files.len() as f64);
            class.add(path, store::read(path), assignment, &task.unmetered())?;
        }
        Ok(class)
    }

    /// Grades one more output, and returns its row. One that could not be read is [`Verdict::Unreadable`].
    #[doc(hidden)]
    pub fn add(
        &mut self,
        name: &Path,
        output: Result<Vec<u8>, FileError>,
        assignment: &Assignment,
        task: &Task,
    ) -> Result<&Row, Stopped> {
        self.rows.push(Row::new(name, &Grade::of_read(output, assignment, task)?));
        Ok(&self.rows[self.rows.len() - 1])
    }

    /// Grades the output in one student's folder, and returns the row, which has the folder's name.
    #[doc(hidden)]
    pub fn add_folder(&mut self, folder: &Path, assignment: &Assignment, task: &Task) -> Result<&Row, Stopped> {
        self.rows.push(submission::row(folder, assignment, task)?);
        Ok(&self.rows[self.rows.len() - 1])
    }

    /// Writes a header and a row for each file. Its first columns are `file` and `verdict`.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(COLUMNS)?;
        for row in &self.rows {
            writer.write_record([
                as_text(&row.path.to_string_lossy()),
                row.verdict.to_string(),
                row.size.map(|size| size.to_string()).unwrap_or_default(),
                row.solutions.map(|count| count.to_string()).unwrap_or_default(),
                as_text(&row.headline),
                as_text(&row.first_finding),
                as_text(&row.causes),
                as_text(&row.judged),
                as_text(&row.feedback),
            ])?;
        }
        // Written in one piece, so that the caller sees the output's own error, such as a closed pipe.
        let mut out = out;
        out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)?;
        out.flush()
    }

    /// The same sheet for a file. Excel takes one for UTF-8 only if it starts with a byte order mark.
    #[doc(hidden)]
    pub fn write_csv_for_excel(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        self.write_csv(out)
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [Verdict::Correct, Verdict::Incomplete, Verdict::Wrong, Verdict::Unreadable].map(|verdict| {
            let count = self.rows.iter().filter(|row| row.verdict == verdict).count();
            (count > 0).then(|| format!("{} {}", grouped(count), verdict.to_string().to_lowercase()))
        });
        if self.rows.is_empty() { f.write_str("no files") } else { f.write_str(&listed(counts.into_iter().flatten())) }
    }
}

/// Whether a file holds the verdicts of an earlier run, which may well lie in the folder that is checked.
#[doc(hidden)]
pub fn is_sheet(path: &Path) -> bool {
    let header = format!("{BYTE_ORDER_MARK}{},{},", COLUMNS[0], COLUMNS[1]);
    let mut start = vec![0; header.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == header.as_bytes()
}

/// Puts an apostrophe before a cell that a spreadsheet would take for a formula, a number or a date.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    let is_number =
        !cell.is_empty() && (!cell.contains(char::is_alphabetic) || cell.parse::<f64>().is_ok_and(f64::is_finite));
    // Much of Europe's Excel splits a line at semicolons, so each piece may become a cell.
    let pieces: Vec<String> = cell.split(';').map(without_formula).collect();
    let cell = pieces.join(";");
    if is_number && !cell.starts_with('\'') { format!("'{cell}") } else { cell }
}

fn without_formula(text: &str) -> String {
    const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let start = text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '"');
    if start.starts_with(FORMULA_SIGNS) { format!("'{text}") } else { text.to_owned() }
}
