//! What an export would look like, made on a worker.

use std::io::{self, Cursor};
use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::export::{ExportError, ExportSpec, Exportable, Rendered};
use crate::format::WriteError;
use crate::task::Task;
use crate::words::sentence;

/// Twice what the dialog shows, so that it is sharp on a dense screen too.
const PAGE_PIXELS: f32 = 760.0;
/// More than the dialog has room for.
const TEXT_BYTES: usize = 4000;

pub struct Preview {
    workers: Workers,
    job: Option<Job<Sample>>,
    /// The last one stays while the next is made, so that nothing flickers.
    pub sample: Option<Sample>,
}

pub enum Sample {
    /// Its start, and the remarks on it.
    Text(String, Vec<String>),
    Page {
        rendered: Arc<Rendered>,
        index: usize,
        count: usize,
        pixels: Arc<Pixmap>,
    },
    /// Why it cannot be made.
    Refusal(String),
}

impl Preview {
    pub fn new(workers: Workers) -> Self {
        Self { workers, job: None, sample: None }
    }

    pub fn start(&mut self, exportable: Arc<dyn Exportable>, spec: ExportSpec) {
        self.job = Some(self.workers.run(move |task| Sample::of(&*exportable, &spec, task)));
    }

    pub fn turn_to(&mut self, index: usize) {
        if let Some(rendered) = self.rendered() {
            self.job = Some(self.workers.run(move |_| Sample::of_page(rendered, index)));
        }
    }

    pub fn poll(&mut self) {
        if let Some(sample) = jobs::result(&mut self.job) {
            self.sample = Some(sample);
        }
    }

    pub fn activity(&self) -> Option<Activity> {
        self.job.as_ref().map(|job| job.activity("Making the preview"))
    }

    /// The picture of the latest spec, if it is ready.
    pub fn rendered(&self) -> Option<Arc<Rendered>> {
        match (&self.job, &self.sample) {
            (None, Some(Sample::Page { rendered, .. })) => Some(rendered.clone()),
            _ => None,
        }
    }

    pub fn is_refused(&self) -> bool {
        matches!((&self.job, &self.sample), (None, Some(Sample::Refusal(_))))
    }
}

impl Sample {
    fn of(exportable: &dyn Exportable, spec: &ExportSpec, task: &Task) -> Self {
        let mut start = Cursor::new([0; TEXT_BYTES]);
        let remarks = match exportable.render(&mut start, spec, task) {
            Ok(rendered) if rendered.document.is_some() => return Self::of_page(Arc::new(rendered), 0),
            Ok(rendered) => rendered.written.remarks,
            // A long text ends where the buffer is full.
            Err(ExportError::Write(WriteError::Io(cause))) if cause.kind() == io::ErrorKind::WriteZero => Vec::new(),
            Err(error) => return Self::Refusal(sentence(&error.to_string())),
        };
        let bytes = &start.get_ref()[..start.position() as usize];
        Self::Text(String::from_utf8_lossy(bytes).into_owned(), remarks)
    }

    fn of_page(rendered: Arc<Rendered>, index: usize) -> Self {
        let document = rendered.document.as_ref().expect("only a picture has pages");
        let count = document.pages.len();
        let index = index.min(count - 1);
        Self::Page { index, count, pixels: Arc::new(document.preview(index, PAGE_PIXELS)), rendered }
    }
}
