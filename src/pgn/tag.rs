//! Finding the name and the value of a tag pair.

use memchr::memchr2;

use super::token::Token;
use crate::game::is_tag_name_byte;

/// Cuts the tag at the start of some bytes, or returns `None` if that takes more of them.
#[inline]
pub fn cut(bytes: &[u8], is_last: bool) -> Option<(Token<'_>, usize)> {
    match well_formed(bytes, is_last) {
        Ok(found) => Some(found),
        Err(Stop::More) if !is_last => None,
        Err(_) => {
            let end = bytes.iter().position(|byte| b"]\r\n".contains(byte));
            Some((
                Token::BadTag,
                end.map(|end| end + usize::from(bytes[end] == b']'))
                    .or(is_last.then_some(bytes.len()))?,
            ))
        }
    }
}

enum Stop {
    More,
    Malformed,
}

#[inline]
fn well_formed(bytes: &[u8], is_last: bool) -> Result<(Token<'_>, usize), Stop> {
    let name_start = skip(bytes, 1, |byte| byte.is_ascii_whitespace())?;
    let name_end = skip(bytes, name_start, is_tag_name_byte)?;
    let quote = skip(bytes, name_end, |byte| byte.is_ascii_whitespace())?;
    if !bytes[name_start].is_ascii_alphanumeric() || bytes[quote] != b'"' {
        return Err(Stop::Malformed);
    }
    let rest = &bytes[quote + 1..];
    let (value_end, end) = match strict_end(rest) {
        Err(Stop::More) if !is_last => Err(Stop::More),
        Err(_) => loose_end(rest, is_last),
        found => found,
    }?;
    Ok((
        Token::Tag {
            name: &bytes[name_start..name_end],
            value: &rest[..value_end],
            is_plain: false,
        },
        quote + 1 + end,
    ))
}

/// By the standard, the value ends at the first quote that is not escaped, and `]` follows.
#[inline]
fn strict_end(bytes: &[u8]) -> Result<(usize, usize), Stop> {
    let mut at = 0;
    loop {
        at = skip(bytes, at, |byte| !matches!(byte, b'"' | b'\\' | b'\r' | b'\n'))?;
        match bytes[at] {
            b'"' => return Ok((at, bracket_after(bytes, at)?.ok_or(Stop::Malformed)?)),
            b'\\' => {
                at += 1 + usize::from(matches!(bytes.get(at + 1).ok_or(Stop::More)?, b'"' | b'\\'))
            }
            _ => return Err(Stop::Malformed),
        }
    }
}

/// With bare quotes or a lone backslash, it ends at the line's first `"]` that no quote follows.
#[cold]
fn loose_end(bytes: &[u8], is_last: bool) -> Result<(usize, usize), Stop> {
    let mut at = 0;
    loop {
        at = skip(bytes, at, |byte| !matches!(byte, b'"' | b'\r' | b'\n'))?;
        if bytes[at] != b'"' {
            return Err(Stop::Malformed);
        }
        if let Some(end) = bracket_after(bytes, at)? {
            match bytes.get(end) {
                None if !is_last => return Err(Stop::More),
                Some(b'"') => {}
                _ => return Ok((at, end)),
            }
        }
        at += 1;
    }
}

/// Where the tag ends, if a quote is followed by `]`.
#[inline]
fn bracket_after(bytes: &[u8], quote: usize) -> Result<Option<usize>, Stop> {
    let next = skip(bytes, quote + 1, |byte| byte.is_ascii_whitespace())?;
    Ok((bytes[next] == b']').then_some(next + 1))
}

#[inline]
fn skip(bytes: &[u8], from: usize, test: impl Fn(u8) -> bool) -> Result<usize, Stop> {
    Ok(from + bytes[from..].iter().position(|&byte| !test(byte)).ok_or(Stop::More)?)
}

/// Where the first line after the first one starts with what looks like a tag.
pub fn first_line_with_tag(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr2(b'\r', b'\n', &bytes[at..])?;
        at = skip(bytes, at, |byte| {
            byte.is_ascii_whitespace() || "\u{feff}".as_bytes().contains(&byte)
        })
        .ok()?;
        if bytes[at] == b'[' && bytes.get(at + 1)?.is_ascii_alphanumeric() {
            let name_end = skip(bytes, at + 1, is_tag_name_byte).ok()?;
            if bytes[skip(bytes, name_end, |byte| byte == b' ').ok()?] == b'"' {
                return Some(at);
            }
        }
    }
}
