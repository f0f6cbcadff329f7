//! Cutting an EPD record into its fields and operations, and reading its strings.

use std::fmt::{self, Write};

use crate::notation::text::is_blank;

/// An opcode, and its operands as they are written.
#[derive(Clone, Copy, Debug)]
pub struct Operation<'a> {
    pub opcode: &'a str,
    pub operands: &'a str,
}

/// What an opcode's operands are, by the standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Moves from the record's position.
    Choices,
    /// Moves that follow one another.
    Variation,
    Move,
    Integer,
    String,
    Unknown,
}

impl Kind {
    pub fn of(opcode: &str) -> Kind {
        match opcode.as_bytes() {
            b"am" | b"bm" => Kind::Choices,
            b"pv" | b"sv" => Kind::Variation,
            b"pm" | b"sm" => Kind::Move,
            b"acd" | b"acn" | b"ce" | b"dm" | b"fmvn" | b"hmvc" | b"rc" => Kind::Integer,
            b"eco" | b"id" | b"nic" | [b'c' | b'v', b'0'..=b'9'] => Kind::String,
            _ => Kind::Unknown,
        }
    }

    pub fn has_moves(self) -> bool {
        matches!(self, Kind::Choices | Kind::Variation | Kind::Move)
    }
}

pub fn is_opcode(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// The first word, and what follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_blank);
    text.split_at(text.find(|char| is_blank(char) || char == ';').unwrap_or(text.len()))
}

/// Each operation, or the one that has a string without its closing quote.
pub fn operations(mut text: &str) -> impl Iterator<Item = Result<Operation<'_>, &str>> + Clone {
    std::iter::from_fn(move || {
        let (opcode, rest) = split_word(text.trim_start_matches(|c| is_blank(c) || c == ';'));
        let Some(end) = end_of_operands(rest) else {
            text = "";
            return Some(Err(opcode));
        };
        text = &rest[end..];
        let operands = rest[..end].trim_matches(is_blank);
        (!opcode.is_empty()).then_some(Ok(Operation { opcode, operands }))
    })
}

/// The first semicolon outside a string, or the end.
fn end_of_operands(text: &str) -> Option<usize> {
    let mut at = 0;
    while let Some(step) = text[at..].find([';', '"']) {
        at += step;
        if text[at..].starts_with(';') {
            return Some(at);
        }
        at += string_len(&text[at..])?;
    }
    Some(text.len())
}

/// The length of the string at the start of a text, with its quotes.
fn string_len(text: &str) -> Option<usize> {
    let mut bytes = text.strip_prefix('"')?.bytes().zip(2..);
    loop {
        match bytes.next()? {
            (b'"', len) => return Some(len),
            (b'\\', _) => drop(bytes.next()),
            _ => {}
        }
    }
}

impl<'a> Operation<'a> {
    /// What is between the quotes, if the operands are one string.
    fn string(self) -> Option<&'a str> {
        let len = string_len(self.operands).filter(|&len| len == self.operands.len())?;
        Some(&self.operands[1..len - 1])
    }

    /// The operands without quotes, for those that need no escapes.
    pub fn bare(self) -> &'a str {
        self.string().unwrap_or(self.operands)
    }

    /// One string without its quotes and escapes, or else the operands as they are written.
    pub fn value(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let Some(string) = self.string() else { return f.write_str(self.operands) };
            let mut chars = string.chars().peekable();
            while let Some(char) = chars.next() {
                let escaped = chars.next_if(|next| char == '\\' && matches!(next, '"' | '\\'));
                f.write_char(escaped.unwrap_or(char))?;
            }
            Ok(())
        })
    }
}
