//! Short cuts for the tokens that make up nearly all of a file. Each gives what the lexer's general
//! rules would, or `None` to leave the bytes to them.

use std::ops::RangeInclusive;

use super::result::marker;
use super::token::{MoveNumber, Token};
use crate::platform::run_within;
use crate::rules::Status;

/// No more than this is searched, so a long token that comes in small pieces stays linear.
const REACH: usize = 256;

/// No SAN has a 0, and a result that is joined to a move does. The capitals follow a drop's `@`.
const IN_WORD: [RangeInclusive<u8>; 7] =
    [b'a'..=b'z', b'@'..=b'Z', b'1'..=b'9', b'+'..=b'+', b'#'..=b'#', b'='..=b'=', b'-'..=b'-'];
const IN_NAME: [RangeInclusive<u8>; 3] = [b'a'..=b'z', b'A'..=b'Z', b'0'..=b'9'];
/// Printable ASCII, but for the quote and the backslash.
const IN_VALUE: [RangeInclusive<u8>; 3] = [b' '..=b'!', b'#'..=b'[', b']'..=b'~'];
/// Printable ASCII, as far as the braces.
const IN_COMMENT: [RangeInclusive<u8>; 1] = [b' '..=b'z'];

/// The index of the first byte that is in none of the ranges.
#[inline(always)]
fn end_of<const N: usize>(bytes: &[u8], ranges: &[RangeInclusive<u8>; N]) -> Option<usize> {
    for (passed, chunk) in bytes.as_chunks().0.iter().take(REACH / 16).enumerate() {
        if let len @ ..16 = run_within(chunk, ranges) {
            return Some(16 * passed + len);
        }
    }
    None
}

/// Passes spaces and one line end. A blank line may end a game, so it is left to the lexer.
#[inline(always)]
pub fn after_blanks(mut bytes: &[u8]) -> &[u8] {
    match bytes {
        [b' ', b'!'..=0xff, ..] => return &bytes[1..],
        [b'!'..=0xff, ..] => return bytes,
        _ => {}
    }
    while let [b' ', rest @ ..] = bytes {
        bytes = rest;
    }
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
        _ => bytes,
    }
}

/// Gives a word, a move number or a comment to `take`, which is compiled once for each.
#[inline(always)]
pub fn movetext<'a, R>(bytes: &'a [u8], take: impl FnOnce((Token<'a>, usize)) -> R) -> Option<R> {
    let chunk = bytes.first_chunk()?;
    match chunk[0] {
        first if first.is_ascii_alphabetic() => Some(take(word(chunk)?)),
        b'1'..=b'9' => Some(take(number(chunk)?)),
        b'{' => Some(take(comment(bytes)?)),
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
    let digit = |byte: u8| u32::from(byte - b'0');
    let (value, digits, after) = match *bytes {
        [tens, ones @ b'0'..=b'9', b'.', a, b, c, ..] => {
            (10 * digit(tens) + digit(ones), 2, [a, b, c])
        }
        [ones, b'.', a, b, c, ..] => (digit(ones), 1, [a, b, c]),
        [hundreds, tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'.', a, b, c, ..] => {
            (100 * digit(hundreds) + 10 * digit(tens) + digit(ones), 3, [a, b, c])
        }
        _ => return None,
    };
    let number = |says_black| Token::Number(MoveNumber { value, says_black });
    let is_no_dot = |next: u8| next.is_ascii() && next != b'.';
    match after {
        [next, ..] if is_no_dot(next) => Some((number(false), digits + 1)),
        [b'.', b'.', next] if is_no_dot(next) => Some((number(true), digits + 3)),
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
    let mut end = 1 + end_of(&bytes[1..], &IN_COMMENT)?;
    let is_plain = bytes[end] == b'}';
    if !is_plain {
        // Exports wrap their lines anywhere, so a short comment often has one line end.
        end = bytes.len() - after_blanks(&bytes[end..]).len();
        end += end_of(&bytes[end..], &IN_COMMENT)?;
    }
    (bytes[end] == b'}').then(|| (Token::Comment { text: &bytes[1..end], is_plain }, end + 1))
}

#[inline(always)]
pub fn tag(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    let name_end = 1 + end_of(&bytes[1..], &IN_NAME)?;
    let (name, rest) = (&bytes[1..name_end], bytes[name_end..].strip_prefix(b" \"")?);
    let (value, rest) = rest.split_at(end_of(rest, &IN_VALUE)?);
    (!name.is_empty() && rest.starts_with(b"\"]"))
        .then_some((Token::Tag { name, value, is_plain: true }, name_end + value.len() + 4))
}
