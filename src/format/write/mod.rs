//! Writes boards one at a time, so that a list of millions takes no memory.

mod document;
mod heading;
mod pages;
mod paper;
mod pdf;
mod picture;
mod png;
mod sheet;
mod svg;
mod text;
mod typeface;

use std::io::{self, Write};

pub(crate) use document::Document;
use pages::Section;
pub use paper::Paper;
use picture::PictureStyle;
pub(crate) use picture::{Figure, Page};
pub(crate) use typeface::Typeface;

use super::{Form, MAX_GRID_SIZE, ReadOptions, read};
use crate::board::{Board, Notation, TooLarge};
use crate::scene::{FlagStrip, Mark, Theme};
use crate::words::grouped;

/// The most boards on one contact sheet.
pub const MAX_SHEET_BOARDS: usize = 1000;

/// Why boards were not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The board is past the form's limit.
    #[error("{0}; the forms ron, list and squares hold larger ones")]
    TooLarge(#[from] TooLarge),
    /// A list was asked for, and this 0-based row has several queens.
    #[error("a list has one column for each row, and row {0} (from 0) has several queens; use grid or ron")]
    SharedRow(u32),
    /// A picture was asked for with more than [`MAX_SHEET_BOARDS`].
    #[error("a sheet holds at most {} boards", grouped(MAX_SHEET_BOARDS))]
    SheetTooLong,
    /// Text was asked for in a form that is not text.
    #[error("PNG and PDF are not text")]
    NotText,
    /// A writer for a single board was given none, or a second.
    #[error("this writer takes exactly one board")]
    NotOneBoard,
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes one board or a set of them in some [`Form`]. Nothing is complete until [`finish`](Self::finish).
///
/// ```
/// use queens::{backtrack::Solutions, board::Board};
/// use queens::format::{Form, Writer};
///
/// let mut text = Vec::new();
/// let mut writer = Writer::set(&mut text, Form::List);
/// for solution in Solutions::new(&Board::new(4)?)? {
///     writer.write(&solution.to_board(), "")?;
/// }
/// writer.finish()?;
/// assert_eq!(text, b"2 4 1 3\n3 1 4 2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Writer<W> {
    out: W,
    form: Form,
    is_set: bool,
    style: PictureStyle,
    written: u64,
    /// A picture is laid out only once all its boards are known.
    pictured: Vec<Figure>,
    /// Those of a PDF that come before the boards in hand.
    sections: Vec<Section>,
    remarks: Vec<String>,
}

/// One board as text.
pub fn to_text(board: &Board, form: Form) -> Result<String, WriteError> {
    if matches!(form, Form::Png | Form::Pdf) {
        return Err(WriteError::NotText);
    }
    let mut bytes = Vec::new();
    Writer::single(&mut bytes, form).write_only(board, "")?;
    String::from_utf8(bytes).or(Err(WriteError::NotText))
}

impl<W: Write> Writer<W> {
    /// A writer for exactly one board.
    pub fn single(out: W, form: Form) -> Self {
        Self {
            out,
            form,
            is_set: false,
            style: PictureStyle::default(),
            written: 0,
            pictured: Vec::new(),
            sections: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// A writer for any number of boards: RON becomes a list, SVG and PNG a numbered sheet, and PDF whole pages.
    pub fn set(out: W, form: Form) -> Self {
        Self { is_set: true, ..Self::single(out, form) }
    }

    /// Sets how pictures look.
    pub fn style(self, theme: Theme, notation: Notation) -> Self {
        Self { style: PictureStyle { theme, notation, ..self.style }, ..self }
    }

    /// Sets the size of a PDF's pages, which is otherwise A4.
    pub fn paper(self, paper: Paper) -> Self {
        Self { style: PictureStyle { paper, ..self.style }, ..self }
    }

    /// Sets the heading of a sheet.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { style: PictureStyle { title: title.into(), ..self.style }, ..self }
    }

    /// Sets the text under the heading of a sheet, or under the picture of a single board. Long lines wrap.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { style: PictureStyle { note: note.into(), ..self.style }, ..self }
    }

    /// Sets the small boards under a sheet's heading, whose captions say what its marks mean.
    pub(crate) fn key(self, key: Vec<Figure>) -> Self {
        Self { style: PictureStyle { key, ..self.style }, ..self }
    }

    /// Says whether the boards of a PDF need squares that can be written in.
    pub(super) fn for_writing(self, is_for_writing: bool) -> Self {
        Self { style: PictureStyle { is_for_writing, ..self.style }, ..self }
    }

    /// In a PDF, the boards from here on start a new page, and can have a heading of their own.
    pub(super) fn end_section(&mut self) {
        self.sections.push(Section { style: self.style.clone(), figures: std::mem::take(&mut self.pictured) });
    }

    pub(super) fn form(&self) -> Form {
        self.form
    }

    pub(super) fn notation(&self) -> Notation {
        self.style.notation
    }

    /// Writes a board and finishes.
    pub fn write_only(mut self, board: &Board, caption: &str) -> Result<Vec<String>, WriteError> {
        self.write(board, caption)?;
        self.finish()
    }

    /// Writes a board. The `caption` becomes a comment in RON and a label on a sheet, where none means its position.
    pub fn write(&mut self, board: &Board, caption: &str) -> Result<(), WriteError> {
        self.write_marked(board, &[], caption)
    }

    /// The same, with `marks` drawn on a picture. Text has no place for them, and those off the board are left out.
    ///
    /// ```
    /// use queens::board::{Board, Square};
    /// use queens::format::{Form, Writer};
    /// use queens::scene::Mark;
    ///
    /// let board = Board::with_queens(4, [(0, 0)])?;
    /// let tried = Square::new(1, 1);
    /// let mut svg = Vec::new();
    /// let mut writer = Writer::single(&mut svg, Form::Svg).note("The queen on a4 attacks b3.");
    /// writer.write_marked(&board, &[Mark::Rejected(tried), Mark::Attack(Square::new(0, 0), tried)], "")?;
    /// writer.finish()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_marked(&mut self, board: &Board, marks: &[Mark], caption: &str) -> Result<(), WriteError> {
        self.write_with_strips(board, marks, &[], caption)
    }

    /// The same, with `strips` under the board of a picture.
    pub(crate) fn write_with_strips(
        &mut self,
        board: &Board,
        marks: &[Mark],
        strips: &[FlagStrip],
        caption: &str,
    ) -> Result<(), WriteError> {
        self.check(board)?;
        if self.form.is_picture() {
            let caption =
                if caption.is_empty() && self.is_set { (self.written + 1).to_string() } else { caption.to_owned() };
            let marks = marks.iter().filter(|mark| mark.is_on(board.size())).cloned().collect();
            self.pictured.push(Figure { board: board.clone(), marks, strips: strips.to_vec(), caption });
        } else {
            let before = match (self.form, self.written) {
                (Form::Json, 0) => "[",
                (Form::Json, _) => ",",
                (Form::Ron, 0) if self.is_set => "[\n",
                (Form::Grid, 1..) => "\n",
                _ => "",
            };
            self.out.write_all(before.as_bytes())?;
            write_text(&mut self.out, self.form, board, caption, if self.is_set { "    " } else { "" })?;
            let after = match self.form {
                Form::Json => "",
                Form::Ron if self.is_set => ",\n",
                _ => "\n",
            };
            self.out.write_all(after.as_bytes())?;
            if let Some(remark) = loss(board, self.form).filter(|remark| !self.remarks.contains(remark)) {
                self.remarks.push(remark);
            }
        }
        self.written += 1;
        Ok(())
    }

    /// Fails if [`write`](Self::write) would refuse this board, without writing anything.
    pub fn check(&self, board: &Board) -> Result<(), WriteError> {
        if !self.is_set && self.written > 0 {
            return Err(WriteError::NotOneBoard);
        }
        if self.pictured.len() >= MAX_SHEET_BOARDS {
            return Err(WriteError::SheetTooLong);
        }
        match self.form {
            Form::Ron | Form::Squares => Ok(()),
            Form::List => match board.queens().windows(2).find(|pair| pair[0].row == pair[1].row) {
                Some(pair) => Err(WriteError::SharedRow(pair[0].row)),
                None => Ok(()),
            },
            _ => Ok(TooLarge::check(board.size(), MAX_GRID_SIZE, "grids, FEN, JSON and pictures")?),
        }
    }

    /// Ends the output. Returns a remark for each way in which it would not read back as what was written.
    pub fn finish(mut self) -> Result<Vec<String>, WriteError> {
        let (remarks, document) = self.conclude()?;
        if let Some(document) = document {
            document.write(&mut self.out, self.form)?;
        }
        Ok(remarks)
    }

    /// Ends a text, or lays out a picture and leaves it to be written. Returns the remarks too.
    pub(crate) fn conclude(&mut self) -> Result<(Vec<String>, Option<Document>), WriteError> {
        if !self.is_set && self.written == 0 {
            return Err(WriteError::NotOneBoard);
        }
        match self.form {
            Form::Ron if !self.is_set => {}
            Form::Ron | Form::Json => self.out.write_all(if self.written == 0 { b"[]\n" } else { b"]\n" })?,
            _ => {}
        }
        self.out.flush()?;
        let document = self.form.is_picture().then(|| self.lay_out());
        Ok((std::mem::take(&mut self.remarks), document))
    }

    fn lay_out(&mut self) -> Document {
        match (self.form, self.is_set) {
            (Form::Pdf, is_set) => {
                if !is_set {
                    // A board alone has its caption above it, and the note below.
                    let caption =
                        std::mem::replace(&mut self.pictured[0].caption, std::mem::take(&mut self.style.note));
                    let by_size = format!("The {0}×{0} board", self.pictured[0].board.size());
                    if self.style.title.is_empty() {
                        self.style.title = if caption.is_empty() { by_size } else { caption };
                    }
                }
                self.end_section();
                Document::on_paper(std::mem::take(&mut self.sections))
            }
            (_, true) => Document::of_page(Page::of_sheet(std::mem::take(&mut self.pictured), &self.style)),
            (_, false) => Document::of_page(Page::of_board(self.pictured.remove(0), &self.style)),
        }
    }
}

fn write_text(out: &mut impl Write, form: Form, board: &Board, caption: &str, indent: &str) -> io::Result<()> {
    match form {
        Form::Ron => text::ron(out, board, caption, indent),
        Form::List => text::list(out, board),
        Form::Squares => text::squares(out, board),
        Form::Fen => text::fen(out, board),
        Form::Json => text::json(out, board),
        _ => text::grid(out, board),
    }
}

/// How `board` would differ when read back from `form`. The reader itself is asked, so the two cannot drift apart.
fn loss(board: &Board, form: Form) -> Option<String> {
    if form == Form::Ron {
        return None;
    }
    if !board.blocked().is_empty() && !matches!(form, Form::Grid | Form::Json) {
        return Some(format!("The {form} form leaves out blocked squares; ron keeps them."));
    }
    if !board.locked().is_empty() {
        return Some(format!("The {form} form does not say which queens are given; ron does."));
    }
    if board.blocked().is_empty() && board.is_solution() {
        return None;
    }
    let mut text = Vec::new();
    write_text(&mut text, form, board, "", "").ok()?;
    let read_back = read(&text, &ReadOptions::default()).and_then(|reading| reading.into_boards());
    let reason = match read_back.as_deref() {
        Ok([same]) if same == board => return None,
        Ok([other]) if other.size() != board.size() => "leaves out the size",
        Ok(_) => "would be read as another board",
        Err(_) => "would not be read back without more said",
    };
    Some(format!("Written as {form}, this {reason}; ron holds it exactly."))
}
