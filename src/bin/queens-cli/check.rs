//! The `check` command.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use queens::format::Form;
use queens::grade::{self, Assignment, Class, Goal, Grade, Verdict};
use queens::store::{AtomicFile, FileError};
use queens::task::Task;

use crate::args::Check;
use crate::outcome::{Answer, Failure, Outcome, remark};
use crate::{input, output};

pub fn check(args: &Check) -> Outcome {
    let files = grade::files_in(&args.files);
    args.check_output_file(&files)?;
    let verdict = match &args.files[..] {
        _ if args.per_folder => check_class(args, student_folders(args)?)?,
        [path] if !args.wants_sheet() && !path.is_dir() => check_one(args, path)?,
        _ => check_class(args, files)?,
    };
    Ok(match verdict {
        Verdict::Correct => Answer::Yes,
        Verdict::Unreadable => Answer::Unreadable,
        _ => Answer::No,
    })
}

fn check_one(args: &Check, path: &Path) -> Result<Verdict, Failure> {
    let grade = Grade::of_owned(input::bytes(path).map_err(Failure::error)?, &args.assignment(), &Task::new())?;
    if let Some(reading) = &grade.reading {
        input::tell(reading);
    }
    // Where the report goes to a file or a script, the cause of status 2 is on standard error, as for any command.
    let is_report_seen = args.output_file().is_none() && io::stdout().is_terminal();
    if !is_report_seen && let Some(cause) = &grade.unreadable {
        remark(format_args!("error: {}: {cause}", input::name(path).display()));
    }
    write_result(args.output_file(), |out| writeln!(out, "{grade}"))?;
    Ok(grade.verdict)
}

fn student_folders(args: &Check) -> Result<Vec<PathBuf>, Failure> {
    let mut students = Vec::new();
    for path in &args.files {
        if path.is_file() {
            return Err(Failure::Error(format!(
                "{} is a file, and --per-folder takes a folder of folders",
                path.display()
            )));
        }
        let (folders, files) = grade::folders_and_files_in(path).map_err(Failure::error)?;
        if folders.is_empty() {
            return Err(Failure::Error(format!("{} holds no folders; leave out --per-folder", path.display())));
        }
        for file in files.iter().filter(|file| !grade::is_sheet(file)) {
            remark(format_args!("{:?} is in no student's folder, and is left out.", file.display().to_string()));
        }
        students.extend(folders);
    }
    Ok(students)
}

/// `paths` are files, or with `--per-folder` the students' folders.
fn check_class(args: &Check, paths: Vec<PathBuf>) -> Result<Verdict, Failure> {
    let mut class = Class::default();
    for path in paths.into_iter().filter(|path| !args.is_output_file(path)) {
        let row = if args.per_folder {
            class.add_folder(&path, &args.assignment(), &Task::new())?
        } else {
            class.add(input::name(&path), input::bytes(&path), &args.assignment(), &Task::new())?
        };
        if !args.wants_sheet() && args.output_file().is_none() {
            write_result(None, |out| writeln!(out, "{row}"))?;
        }
    }
    let Some(worst) = class.rows.iter().map(|row| row.verdict).max() else {
        return Err(Failure::Error(format!("{} holds no files", args.files[0].display())));
    };
    match (args.output_file(), args.wants_sheet()) {
        (file @ Some(_), true) => write_result(file, |out| class.write_csv_for_excel(out))?,
        (file @ Some(_), false) => {
            write_result(file, |out| class.rows.iter().try_for_each(|row| writeln!(out, "{row}")))?;
        }
        (None, true) => write_result(None, |out| class.write_csv(out))?,
        // Each line was printed as soon as it was known.
        (None, false) => {}
    }
    remark(format_args!("{class}."));
    Ok(worst)
}

/// Writes to `file`, or else to standard output.
fn write_result(file: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    if let Some(path) = file {
        let failure = |cause| Failure::error(FileError::writing(path, cause));
        return output::write_file(path, |file| write(file).map_err(failure));
    }
    match write(&mut io::stdout()).map_err(Failure::from) {
        // The status is the verdict, even if nobody reads to the end.
        Err(Failure::ClosedPipe) => Ok(()),
        other => other,
    }
}

impl Check {
    fn assignment(&self) -> Assignment {
        let mut assignment = Assignment::default();
        assignment.reading = self.reading.options();
        if self.all {
            assignment.goal = Goal::All;
        } else if self.last {
            assignment.goal = Goal::Last;
        }
        assignment
    }

    fn output_file(&self) -> Option<&Path> {
        output::file_of(self.output.as_deref())
    }

    fn wants_sheet(&self) -> bool {
        let ending = self.output_file().and_then(Path::extension);
        self.csv || ending.is_some_and(|ending| ending.eq_ignore_ascii_case("csv"))
    }

    fn is_output_file(&self, path: &Path) -> bool {
        let Some(Ok(output)) = self.output_file().map(fs::canonicalize) else { return false };
        fs::canonicalize(path).is_ok_and(|path| path == output)
    }

    /// Refuses at once what would otherwise be refused only when the work is done.
    fn check_output_file(&self, files: &[PathBuf]) -> Result<(), Failure> {
        let Some(path) = self.output_file() else { return Ok(()) };
        let refuse = |cause| Err(Failure::Error(format!("cannot write {}: {cause}", path.display())));
        if Form::check_extension(path).is_err() || Form::of_path(path).is_some_and(Form::is_picture) {
            return refuse("check writes text, or a sheet for Excel if the name ends in .csv");
        }
        let to_keep = if grade::is_sheet(path) { &self.files } else { files };
        if to_keep.iter().any(|file| self.is_output_file(file)) {
            return refuse("it is among the files to check");
        }
        AtomicFile::check(path).map_err(Failure::error)
    }
}
