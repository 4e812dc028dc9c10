//! Makes a program print each marked line that it runs, with some of its variables.

use std::collections::HashMap;
use std::process::Command;

use crate::app::tabs::learn::code::{Language, Program};

/// A line that ran: its marker, and the whole numbers in each variable.
pub type Probe = (String, Vec<Vec<i64>>);

/// Runs `program`, which prints the `variables` that are named for each marker.
pub fn run(program: &Program, variables: &HashMap<&str, Vec<&str>>) -> Vec<Probe> {
    let text: String = program.text.lines().map(|line| probed(program, line, variables) + "\n").collect();
    let folder = tempfile::tempdir().unwrap();
    let output = |command: &mut Command| {
        let output = command.current_dir(&folder).output().expect("Java, Python and Rust are installed");
        assert!(output.status.success(), "{}\n{text}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let (tool, file) = match program.language {
        Language::Java => ("java", "Queens.java"),
        Language::Python => ("python3", "queens.py"),
        Language::Rust => ("rustc", "queens.rs"),
    };
    std::fs::write(folder.path().join(file), &text).unwrap();
    let mut printed = output(Command::new(tool).arg(file));
    if program.language == Language::Rust {
        printed = output(&mut Command::new(folder.path().join("queens")));
    }
    let probe = |line: &str| {
        let mut parts = line.strip_prefix('@')?.split('|');
        Some((parts.next()?.trim().to_owned(), parts.map(numbers).collect()))
    };
    printed.lines().filter_map(probe).collect()
}

/// The whole numbers in a printed value. A boolean is 1 or 0.
pub fn numbers(text: &str) -> Vec<i64> {
    let text = text.to_lowercase().replace("true", "1").replace("false", "0");
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// A line that leaves or calls is probed before it runs, and any other after.
fn probed(program: &Program, line: &str, variables: &HashMap<&str, Vec<&str>>) -> String {
    let language = program.language;
    let code = line.split(language.comment_sign()).next().unwrap_or_default().trim_end();
    let marker = program.marker(line);
    let Some(names) = variables.get(marker) else { return line.to_owned() };
    let print = print(program, marker, names);
    let exit = code.find("return ").or(code.find("continue"));
    let (before, statement) = code.split_at(exit.unwrap_or(code.len() - code.trim_start().len()));
    let is_before = exit.is_some() || marker == "explore" || marker == "safe";
    let is_declaration = ["let ", "int ", "var "].iter().any(|word| statement.starts_with(word));
    match language {
        // This line is lit when its test finds a wipe-out.
        Language::Python if marker == "wipe-out" => format!("{} {print}\n{code}", code.replace("not ", "")),
        _ if marker == "wipe-out" => format!("{} {print} }}\n{code}", code.replace('!', "")),
        Language::Python if is_before => format!("{before}{print}; {statement}"),
        Language::Python => format!("{code}; {print}"),
        _ if is_before && statement.ends_with(';') => format!("{before}{{ {print} {statement} }}"),
        _ if is_before => format!("{before}{print} {statement}"),
        _ if is_declaration => format!("{code} {print}"),
        _ => format!("{before}{{ {statement} {print} }}"),
    }
}

fn print(program: &Program, marker: &str, names: &[&str]) -> String {
    // In Rust the three arrays are the fields of one value.
    let is_field = |name: &str| program.text.contains(&format!("t.{name}["));
    let each = |form: &dyn Fn(&str) -> String| names.iter().map(|name| form(name)).collect::<String>();
    match program.language {
        Language::Python => format!("print('@{marker}'{})", each(&|name| format!(", '|', {name}"))),
        Language::Java => format!(
            "System.out.println(\"@{marker}\"{});",
            each(&|name| format!(" + \"|\" + java.util.Arrays.deepToString(new Object[] {{{name}}})"))
        ),
        Language::Rust => format!(
            "println!(\"@{marker}{}\"{});",
            "|{:?}".repeat(names.len()),
            each(&|name| if is_field(name) { format!(", t.{name}") } else { format!(", {name}") })
        ),
    }
}
