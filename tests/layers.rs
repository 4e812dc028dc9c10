//! Each module of the library and each folder of `src/app` uses only those before it, and no tab uses another.
//!
//! Paths are found among a file's tokens, so those in expressions and macros count as much as those after `use`.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const LIBRARY_LAYERS: [&str; 18] = [
    "words",
    "parse",
    "board",
    "task",
    "signals",
    "store",
    "vector",
    "backtrack",
    "trace",
    "methods",
    "solve",
    "count",
    "walk",
    "scene",
    "format",
    "report",
    "grade",
    "app",
];
const APP_LAYERS: [&str; 6] = ["platform", "ui", "tabs", "state", "shell", "launch"];
const TABS: [&str; 5] = ["solutions", "learn", "play", "count", "check"];

/// The names from the crate's root down.
type ModulePath = Vec<String>;

#[test]
fn no_folder_uses_a_later_one_and_no_tab_another() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let mut faults = Vec::new();
    for entry in fs::read_dir(&app).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if !["mod", "tests"].contains(&name) {
            assert!(APP_LAYERS.contains(&name), "{name} has no place among the layers");
            check_tree(&path, &["app".to_owned()], &mut faults);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_module_of_the_library_uses_a_later_one() {
    let mut faults = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if !["app", "bin", "build", "lib"].contains(&name) {
            assert!(LIBRARY_LAYERS.contains(&name), "{name} has no place among the layers");
            check_tree(&path, &[], &mut faults);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_kind_of_path_is_seen() {
    let is_refused = |module: &str, code: &str| {
        let module: ModulePath = module.split("::").map(str::to_owned).collect();
        !faults_in(&module, code.parse().unwrap()).is_empty()
    };
    for (module, code) in [
        ("app::ui::board", "use crate::app::state::State;"),
        ("app::ui::board", "use crate::{board::Board, app::{platform, tabs::{self, Tab}}};"),
        ("app::ui::board", "fn f() { super::super::shell::show() }"),
        ("app::ui::board", "fn f() -> Vec<crate::app::Window> {}"),
        ("app::ui::board", "macro_rules! m { () => { $crate::app::state::f() } }"),
        ("app::ui::board", "use crate::app as up;"),
        ("app::ui::board", "use crate::app::{self};"),
        ("app::ui::board", "use crate::*;"),
        ("app::ui::board", "use crate as root;"),
        ("app::ui::board", "#[path = \"../state/mod.rs\"] mod state;"),
        ("app::ui", "use self::super::state::State;"),
        ("app::tabs::play", "use super::learn::Command;"),
        ("app::tabs::play", "use super::*;"),
        ("app::tabs::play::view", "use crate::app::tabs;"),
        ("app::tabs::play", "mod inner { use super::super::count; }"),
        ("app::tabs", "pub use learn::Bookmark;"),
        ("app::tabs::menu", "type C = super::play::Command;"),
        ("format::read", "use crate::report::Malformed;"),
        ("solve", "fn f() { crate::count::published(8); }"),
        ("board", "use super::*;"),
        ("format", "use crate::{board::Board, grade};"),
    ] {
        assert!(is_refused(module, code), "{code} in {module}");
    }
    for (module, code) in [
        ("app::ui::board", "use crate::{app::platform::jobs, board::Board}; // crate::app::state"),
        ("app::ui::board", "pub(in crate::app) fn f(&self) { \"crate::app::state\"; }"),
        ("app::ui::board", "pub(crate) fn f() {} pub(super) fn g() {}"),
        ("app::tabs::play", "use super::{Tab, menu::Menu}; mod tests { use super::*; }"),
        ("count::split", "use crate::{board::Board, solve::Solver}; use super::open;"),
        ("app::tabs", "pub mod learn; const N: u32 = crate::count::MAX_EMPTY_SIZE;"),
    ] {
        assert!(!is_refused(module, code), "{code} in {module}");
    }
}

#[cfg(test)]
fn check_tree(path: &Path, parent: &[String], faults: &mut Vec<String>) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let module = if name == "mod" { parent.to_vec() } else { child(parent, name) };
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            check_tree(&entry.unwrap().path(), &module, faults);
        }
    } else {
        faults.extend(faults_in(&module, fs::read_to_string(path).unwrap().parse().unwrap()));
    }
}

fn child(module: &[String], name: &str) -> ModulePath {
    [module, &[name.to_owned()]].concat()
}

fn faults_in(module: &[String], code: TokenStream) -> Vec<String> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let word = |index: usize| tokens.get(index).map(ToString::to_string).unwrap_or_default();
    let mut faults = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        let before = |distance: usize| index.checked_sub(distance).map(word).unwrap_or_default();
        match &tokens[index] {
            // A visibility names a module without using it.
            TokenTree::Group(group) if before(1) == "pub" && group.delimiter() == Delimiter::Parenthesis => {}
            TokenTree::Group(group) if before(1) == "#" && group.stream().to_string().starts_with("path") => {
                faults.push(format!("{} takes a module from elsewhere", module.join("::")));
            }
            TokenTree::Group(group) if before(2) == "mod" => {
                faults.extend(faults_in(&child(module, &before(1)), group.stream()))
            }
            TokenTree::Group(group) => faults.extend(faults_in(module, group.stream())),
            TokenTree::Ident(_) if before(1) == "use" || word(index + 1) + &word(index + 2) == "::" => {
                let (targets, length) = resolve(module.to_vec(), &tokens[index..]);
                for target in targets.iter().filter(|target| !may_use(module, target)) {
                    faults.push(format!("{} uses crate::{}", module.join("::"), target.join("::")));
                }
                index += length - 1;
            }
            _ => {}
        }
        index += 1;
    }
    faults
}

/// All that the path at the start of `tokens` names, and how many tokens it takes. A glob names its module.
///
/// A path into another crate is taken to lie within `place`, where it does no harm.
fn resolve(mut place: ModulePath, tokens: &[TokenTree]) -> (Vec<ModulePath>, usize) {
    let mut index = 0;
    loop {
        match tokens.get(index) {
            Some(TokenTree::Ident(name)) if name == "crate" => place.clear(),
            Some(TokenTree::Ident(name)) if name == "super" => place.truncate(place.len().saturating_sub(1)),
            Some(TokenTree::Ident(name)) if name == "self" => {}
            Some(TokenTree::Ident(name)) => place.push(name.to_string()),
            Some(TokenTree::Group(group)) => {
                let inner: Vec<TokenTree> = group.stream().into_iter().collect();
                let branches = inner.split(|token| token.to_string() == ",").filter(|branch| !branch.is_empty());
                return (branches.flat_map(|branch| resolve(place.clone(), branch).0).collect(), index + 1);
            }
            _ => return (vec![place], index),
        }
        let separator: String = tokens.iter().skip(index + 1).take(2).map(ToString::to_string).collect();
        if separator != "::" {
            return (vec![place], index + 1);
        }
        index += 3;
    }
}

fn may_use(module: &[String], target: &[String]) -> bool {
    if module[0] != "app" {
        let layer = |name: &String| LIBRARY_LAYERS.iter().position(|layer| layer == name);
        return target.first().and_then(layer).is_some_and(|used| Some(used) <= layer(&module[0]));
    }
    let layer = |name: &str| APP_LAYERS.iter().position(|&layer| layer == name);
    let is_in_tabs = module[1] == "tabs";
    match target.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // Through one of these modules as a whole, anything could be reached under another name.
        [] | ["app"] => false,
        ["app", "tabs"] if is_in_tabs => false,
        ["app", "tabs", tab, ..] if is_in_tabs && TABS.contains(&tab) => module.get(2).is_some_and(|own| own == tab),
        ["app", folder, ..] => layer(folder).is_some() && layer(folder) <= layer(&module[1]),
        _ => true,
    }
}
