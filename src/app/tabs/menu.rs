//! Commands with their words and keys. Menus, buttons, shortcuts and Help all read these.

use egui::{Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Debug)]
pub struct Menu<C> {
    pub title: &'static str,
    pub items: Vec<Item<C>>,
}

#[derive(Clone, Debug)]
pub enum Item<C> {
    Entry(Entry<C>),
    Submenu(Menu<C>),
    Separator,
}

#[derive(Clone, Debug)]
pub struct Entry<C> {
    pub label: &'static str,
    pub command: C,
    /// The first is the one that is shown.
    pub keys: Vec<KeyboardShortcut>,
}

impl<C> Menu<C> {
    pub fn new(title: &'static str) -> Self {
        Self { title, items: Vec::new() }
    }

    pub fn entry(self, label: &'static str, command: C, keys: &[KeyboardShortcut]) -> Self {
        self.with(Entry::new(label, command, keys))
    }

    pub fn with(mut self, entry: Entry<C>) -> Self {
        self.items.push(Item::Entry(entry));
        self
    }

    pub fn submenu(mut self, submenu: Self) -> Self {
        self.items.push(Item::Submenu(submenu));
        self
    }

    pub fn separator(mut self) -> Self {
        self.items.push(Item::Separator);
        self
    }

    pub fn submenu_named(&self, title: &str) -> Option<&Self> {
        self.items.iter().find_map(|item| match item {
            Item::Submenu(submenu) if submenu.title == title => Some(submenu),
            _ => None,
        })
    }

    /// Every entry, those of submenus included.
    pub fn entries(&self) -> Vec<&Entry<C>> {
        let mut entries = Vec::new();
        for item in &self.items {
            match item {
                Item::Entry(entry) => entries.push(entry),
                Item::Submenu(submenu) => entries.extend(submenu.entries()),
                Item::Separator => {}
            }
        }
        entries
    }

    /// The same menu, for a wider type of command.
    pub fn widen<W: From<C>>(self) -> Menu<W> {
        let widen = |item| match item {
            Item::Entry(Entry { label, command, keys }) => {
                Item::Entry(Entry { label, command: W::from(command), keys })
            }
            Item::Submenu(submenu) => Item::Submenu(Self::widen(submenu)),
            Item::Separator => Item::Separator,
        };
        Menu { title: self.title, items: self.items.into_iter().map(widen).collect() }
    }
}

/// The entries that are in the window's own menus, and on buttons in the tabs too, have names here.
impl<C> Entry<C> {
    pub fn new(label: &'static str, command: C, keys: &[KeyboardShortcut]) -> Self {
        Self { label, command, keys: keys.to_vec() }
    }

    pub fn undo(command: C) -> Self {
        Self::new("Undo", command, &[ctrl(Key::Z)])
    }

    pub fn redo(command: C) -> Self {
        Self::new("Redo", command, &[ctrl_shift(Key::Z), ctrl(Key::Y)])
    }

    pub fn export(command: C) -> Self {
        Self::new("Export as RON…", command, &[ctrl(Key::S), ctrl(Key::E)])
    }
}

pub const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// Ctrl, or Cmd on a Mac.
pub const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}
