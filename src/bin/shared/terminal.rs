//! What both programs need to keep a file's name from steering the terminal.

use std::ffi::OsString;

use clap::Parser;

pub fn printable(text: &str) -> String {
    text.replace(|sign: char| sign.is_control() && sign != '\n', "?")
}

/// Parses the command line, or ends the program with clap's message.
pub fn parse<Args: Parser>(args: Vec<OsString>) -> Args {
    Args::try_parse_from(&args).unwrap_or_else(|error| {
        // clap quotes an argument as it is, and a wildcard can make any file's name one.
        let shown = args.iter().map(|arg| printable(&arg.to_string_lossy()));
        Args::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}
