//! Tells a program's source code from what it prints.

/// Any program shows what it is within this many bytes, even after a licence.
const SEARCHED_BYTES: usize = 1 << 15;

/// A log or a README may have one or two by chance.
const MIN_MARKERS: usize = 3;

/// Pieces of the languages in which the problem is commonly set.
#[rustfmt::skip]
const MARKERS: &[&str] = &[
    "#include", "import ", "def ", "function ", "func ", "fn ", "class ", "void ", "int ", "let ", "var ", "const ",
    "return ", "return;", "for (", "for(", " range(", "while (", "while(", "if (", "if(", "else:", "else {", "==", "++)",
    "+= ", "print(", "printf(", "println", "cout", "console.log(", ".append(", ":-", "(define ", "(defun ", "(cond",
];

/// Whether a good part of the lines have the marks of code, and those are of several kinds or define a function.
pub(super) fn is_program(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
    let lines = start.lines().map(str::trim).filter(|line| line.contains(char::is_alphabetic));
    let code: Vec<&str> =
        lines.clone().filter(|line| is_punctuated(line) && markers_in(line).next().is_some()).collect();
    let mut markers: Vec<&str> = code.iter().flat_map(|line| markers_in(line)).collect();
    markers.sort_unstable();
    markers.dedup();
    let defines =
        |line: &&str| (line.starts_with("def ") && line.ends_with("):")) || line.replace(' ', "").contains("):-");
    (markers.len() >= MIN_MARKERS || code.iter().any(defines)) && 10 * code.len() >= lines.count()
}

/// Whether a line is punctuated as code is, and a sentence with "class" or "return" in it is not.
fn is_punctuated(line: &str) -> bool {
    let is_rule = line.contains("===") && !line.contains('(');
    line.starts_with("#include")
        || line.starts_with("import ")
        || (!is_rule && (line.contains(['(', '=']) || line.ends_with([';', '{', ':', '-'])))
}

fn markers_in(line: &str) -> impl Iterator<Item = &'static str> {
    let starts_word = |marker: &str, at: usize| {
        !(marker.starts_with(char::is_alphabetic) && line[..at].ends_with(char::is_alphabetic))
    };
    MARKERS.iter().copied().filter(move |marker| line.match_indices(marker).any(|(at, _)| starts_word(marker, at)))
}
