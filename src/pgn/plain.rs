//! Short cuts for the tokens that make up nearly all of a file. Each gives what the lexer's general
//! rules would, or `None` to leave the bytes to them.

use std::ops::RangeInclusive;

use super::result::marker;
use super::token::{MoveNumber, Token};
use crate::platform::run_within;
use crate::rules::Status;

/// No more than this is searched, so a long token that comes in small pieces stays linear.
const REACH: usize = 256;

/// No SAN has a 0, and a result that is joined to a move does.
const IN_WORD: [RangeInclusive<u8>; 7] =
    [b'a'..=b'z', b'A'..=b'Z', b'1'..=b'9', b'+'..=b'+', b'#'..=b'#', b'='..=b'=', b'-'..=b'-'];
const IN_NAME: [RangeInclusive<u8>; 3] = [b'a'..=b'z', b'A'..=b'Z', b'0'..=b'9'];
/// Printable ASCII, but for the quote and the backslash.
const IN_VALUE: [RangeInclusive<u8>; 3] = [b' '..=b'!', b'#'..=b'[', b']'..=b'~'];
/// Printable ASCII, as far as the braces.
const IN_COMMENT: [RangeInclusive<u8>; 1] = [b' '..=b'z'];

/// The index of the first byte that is in none of the ranges.
#[inline(always)]
fn end_of<const N: usize>(bytes: &[u8], ranges: &[RangeInclusive<u8>; N]) -> Option<usize> {
    let mut end = 0;
    while end < REACH {
        let chunk = bytes.get(end..)?.first_chunk()?;
        let len = run_within(chunk, ranges);
        if len < chunk.len() {
            return Some(end + len);
        }
        end += chunk.len();
    }
    None
}

/// Passes spaces and one line end. A blank line may end a game, so it is left to the lexer.
#[inline(always)]
pub fn after_blanks(mut bytes: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = bytes {
        bytes = rest;
    }
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
        _ => bytes,
    }
}

/// A move number, a comment or a word.
#[inline(always)]
pub fn movetext(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    let chunk = bytes.first_chunk()?;
    match chunk[0] {
        b'1'..=b'9' => number(chunk),
        b'{' => comment(bytes),
        first if first.is_ascii_alphabetic() => word(chunk),
        _ => None,
    }
}

#[inline(always)]
fn word(bytes: &[u8; 16]) -> Option<(Token<'_>, usize)> {
    let len = run_within(bytes, &IN_WORD);
    (len <= 8 && matches!(bytes[len], b' ' | b'\n' | b'\r'))
        .then(|| (Token::Plain(&bytes[..len]), len))
}

#[inline(always)]
fn number(bytes: &[u8; 16]) -> Option<(Token<'_>, usize)> {
    let (mut value, mut digits) = (0, 0);
    while digits < 8 && bytes[digits].is_ascii_digit() {
        value = 10 * value + u32::from(bytes[digits] - b'0');
        digits += 1;
    }
    let number = |says_black| Token::Number(MoveNumber { value, says_black });
    let is_no_dot = |next: u8| next.is_ascii() && next != b'.';
    match bytes[digits..] {
        [b'.', next, ..] if is_no_dot(next) => Some((number(false), digits + 1)),
        [b'.', b'.', b'.', next, ..] if is_no_dot(next) => Some((number(true), digits + 3)),
        _ => None,
    }
}

pub fn result(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    [Status::WhiteWon, Status::BlackWon, Status::Draw].into_iter().find_map(|status| {
        let marker = marker(status).as_bytes();
        let next = bytes.strip_prefix(marker)?.first()?;
        next.is_ascii_whitespace().then_some((Token::Result(status), marker.len()))
    })
}

#[inline(always)]
fn comment(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    let end = 1 + end_of(&bytes[1..], &IN_COMMENT)?;
    (bytes[end] == b'}').then(|| (Token::Comment { text: &bytes[1..end], is_plain: true }, end + 1))
}

#[inline(always)]
pub fn tag(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    let name_end = 1 + end_of(&bytes[1..], &IN_NAME)?;
    let (name, rest) = (&bytes[1..name_end], bytes[name_end..].strip_prefix(b" \"")?);
    let (value, rest) = rest.split_at(end_of(rest, &IN_VALUE)?);
    (!name.is_empty() && rest.starts_with(b"\"]"))
        .then_some((Token::Tag { name, value, is_plain: true }, name_end + value.len() + 4))
}
