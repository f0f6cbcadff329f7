//! A comment, written so that every reader finds one comment there and nothing else.

use super::output::{MAX_LINE, Output};
use crate::error::Result;
use crate::game::{Metric, command_at};
use crate::notation::is_blank;
use crate::pgn::signature::BOM;
use crate::pgn::tag;

pub fn write(out: &mut Output, comment: &str) -> Result<()> {
    // A short cut for one that fits on a line, and has nothing to change.
    let text = comment.trim_ascii();
    let is_plain = |plain, byte| plain & matches!(byte, b' '..=b'z');
    if text.len() + 4 <= MAX_LINE && text.bytes().fold(true, is_plain) {
        debug_assert!(braced(comment).ok().is_none_or(|it| it[2..it.len() - 2] == *text));
        return out.token(&["{ ", text, " }"]);
    }
    for (index, line) in braced(comment)?.split('\n').enumerate() {
        let is_misread = index > 0 && (line.starts_with('%') || looks_like_tag(line));
        let indent = if is_misread && !line.starts_with(' ') { " " } else { "" };
        if index > 0 {
            out.push("\n")?;
        }
        // Only a line that is too long by itself is broken, so most comments read back the same.
        let mut piece =
            if indent.len() + line.len() <= MAX_LINE { line } else { first_piece(line) };
        out.token(&[indent, piece])?;
        let mut rest = line;
        while let Some(more) = rest[piece.len()..].strip_prefix(' ') {
            (rest, piece) = (more, first_piece(more));
            out.token(&[piece])?;
        }
    }
    Ok(())
}

/// The comment in its braces, with the characters that PGN can hold and each metric on one line.
fn braced(comment: &str) -> Result<String> {
    let (comment, mut text, mut metric_end) = (comment.trim_ascii(), String::new(), 0);
    text.try_reserve(comment.len() + 2 * comment.matches(char::is_control).count() + 4)?;
    for (at, char) in comment.char_indices() {
        if char == '[' {
            metric_end = at + metric_len(&comment[at..]).unwrap_or(0);
        }
        text.push(match char {
            '\r' if comment[at + 1..].starts_with('\n') => continue,
            '\r' | '\n' if at >= metric_end => '\n',
            '\r' | '\n' if text.ends_with([':', ' ']) => continue,
            '\r' | '\n' | '\t' => ' ',
            _ if char.is_control() => char::REPLACEMENT_CHARACTER,
            _ => char,
        });
    }
    // A `{` after a line of tags is how a reader tells that a comment has lost its `}`.
    if text.contains('}') || text.split('\n').skip(1).any(looks_like_tag) {
        let mut bytes = text.into_bytes();
        for byte in bytes.iter_mut().filter(|byte| b"{}".contains(byte)) {
            *byte = if *byte == b'{' { b'(' } else { b')' };
        }
        text = String::from_utf8(bytes).expect("only ASCII was changed");
    }
    text.insert_str(0, "{ ");
    text.push_str(" }");
    Ok(text)
}

/// The length of a command such as `[%cal Ge2e4]` at the start of a text.
fn command_len(text: &str) -> Option<usize> {
    command_at(text, 0).map(|command| command.place.end)
}

/// The same, if it is a metric's command with nothing but a number in it.
fn metric_len(text: &str) -> Option<usize> {
    let command = command_at(text, 0)?;
    let is_metric = Metric::ALL.iter().any(|metric| metric.command() == command.name);
    let is_part = |byte: u8| byte.is_ascii_digit() || b"+-.,:/#M \t\r\n".contains(&byte);
    (is_metric && command.operand.bytes().all(is_part)).then_some(command.place.end)
}

/// A line's text up to the first space at which it may be broken.
fn first_piece(line: &str) -> &str {
    let mut at = 0;
    while let Some(step) = line[at..].find([' ', '[']) {
        at += step;
        let (before, after) = (&line[..at], &line[at + 1..]);
        if line[at..].starts_with('[') {
            at += command_len(&line[at..]).unwrap_or(1);
        } else if before != "{" && !before.is_empty() && after != "}" && may_start_line(after) {
            return before;
        } else {
            at += 1;
        }
    }
    line
}

/// At the start of a line, `%` is an escape and `[` may be a tag.
fn may_start_line(text: &str) -> bool {
    text.starts_with("[%") || text.starts_with(|char| !is_passed_over(char) && !"%[".contains(char))
}

fn looks_like_tag(line: &str) -> bool {
    tag::starts(line.trim_start_matches(is_passed_over).as_bytes())
}

/// Whether a reader may look past a character for a tag. Release 1.0 does so for any that is made of
/// a byte order mark's bytes.
fn is_passed_over(char: char) -> bool {
    is_blank(char) || char.encode_utf8(&mut [0; 4]).bytes().all(|byte| BOM.contains(&byte))
}
