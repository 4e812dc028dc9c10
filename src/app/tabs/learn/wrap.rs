//! Code for a narrow panel.

/// What follows a break is indented this much further, which no block of the code is.
const HANGING_INDENT: usize = 4;

pub fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Breaks `line` at spaces into rows of at most `columns`. A comment stays whole if it can, and stays a comment.
pub fn wrapped(line: &str, columns: usize, comment_sign: &str) -> Vec<String> {
    let is_all_comment = line.trim_start().starts_with(comment_sign);
    let indent = " ".repeat(indent_of(line));
    let lead = if is_all_comment { format!("{indent}{comment_sign} ") } else { indent + &" ".repeat(HANGING_INDENT) };
    let mut rows = Vec::new();
    let mut rest = line.to_owned();
    while rest.len() > columns {
        let comment = if is_all_comment { None } else { rest.find(comment_sign) };
        let end = columns.min(comment.unwrap_or(columns));
        let Some(space) = rest[..=end].rfind(' ').filter(|&space| space > lead.len()) else { break };
        rows.push(rest[..space].trim_end().to_owned());
        rest = lead.clone() + rest[space..].trim_start();
    }
    rows.push(rest);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_breaks_before_its_marker_or_else_at_the_last_space_that_fits() {
        let line = "  found += solve(row + 1);  // explore";
        assert_eq!(wrapped(line, 38, "//"), [line]);
        assert_eq!(wrapped(line, 37, "//"), ["  found += solve(row + 1);", "      // explore"]);
        assert_eq!(wrapped(line, 20, "//"), ["  found += solve(row", "      + 1);", "      // explore"]);
    }

    #[test]
    fn a_comment_stays_one_and_a_long_word_stays_whole() {
        assert_eq!(wrapped("# Each row's column.", 14, "#"), ["# Each row's", "# column."]);
        assert_eq!(wrapped("  unbreakable()", 8, "#"), ["  unbreakable()"]);
    }
}
