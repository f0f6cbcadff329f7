//! Finding the name and the value of a tag pair.

use memchr::{memchr2, memchr3};

use super::signature::BOM;
use super::token::Token;
use crate::game::is_tag_name_byte;

/// The quotes that word processors put in, as UTF-8 and as Windows-1252.
const CURLY_QUOTES: [(&str, u8); 5] =
    [("“", 0x93), ("”", 0x94), ("„", 0x84), ("«", 0xab), ("»", 0xbb)];

/// Cuts the tag at the start of some bytes, or returns `None` if that takes more of them.
///
/// `no_end_before` is an index before which no value ends. It is moved on whenever a line has been
/// searched in vain, so that a line of bad tags is searched once.
#[inline]
pub fn cut<'a>(
    bytes: &'a [u8],
    is_last: bool,
    no_end_before: &mut usize,
) -> Option<(Token<'a>, usize)> {
    match well_formed(bytes, is_last, no_end_before) {
        Ok(found) => Some(found),
        Err(Stop::More) if !is_last => None,
        Err(_) => {
            let end = memchr3(b']', b'\r', b'\n', bytes);
            let end = end.map(|end| end + usize::from(bytes[end] == b']'));
            Some((Token::BadTag, end.or(is_last.then_some(bytes.len()))?))
        }
    }
}

enum Stop {
    More,
    Malformed,
}

#[inline]
fn well_formed<'a>(
    bytes: &'a [u8],
    is_last: bool,
    no_end_before: &mut usize,
) -> Result<(Token<'a>, usize), Stop> {
    let name_start = skip(bytes, 1, |byte| byte.is_ascii_whitespace())?;
    let name_end = skip(bytes, name_start, is_tag_name_byte)?;
    let quote = skip(bytes, name_end, |byte| byte.is_ascii_whitespace())?;
    if !bytes[name_start].is_ascii_alphanumeric() {
        return Err(Stop::Malformed);
    }
    let may_be_cut = !bytes[quote].is_ascii() && bytes.len() < quote + 3;
    let stop = if may_be_cut { Stop::More } else { Stop::Malformed };
    let start = quote + opening_quote(&bytes[quote..]).ok_or(stop)?;
    let strict = if bytes[quote] == b'"' { strict_end(bytes, start) } else { Err(Stop::Malformed) };
    let (value_end, end) = match strict {
        Err(Stop::More) if !is_last => Err(Stop::More),
        Err(_) => loose_end(bytes, start, is_last, no_end_before),
        found => found,
    }?;
    let (name, value) = (&bytes[name_start..name_end], &bytes[start..value_end]);
    Ok((Token::Tag { name, value, is_plain: false }, end))
}

/// By the standard, the value ends at the first quote that is not escaped, and `]` follows.
#[inline]
fn strict_end(bytes: &[u8], mut at: usize) -> Result<(usize, usize), Stop> {
    loop {
        at = skip(bytes, at, |byte| !matches!(byte, b'"' | b'\\' | b'\r' | b'\n'))?;
        match bytes[at] {
            b'"' => {
                let next = skip(bytes, at + 1, |byte| byte.is_ascii_whitespace())?;
                return (bytes[next] == b']').then_some((at, next + 1)).ok_or(Stop::Malformed);
            }
            b'\\' => {
                at += 1 + usize::from(matches!(bytes.get(at + 1).ok_or(Stop::More)?, b'"' | b'\\'))
            }
            _ => return Err(Stop::Malformed),
        }
    }
}

/// With bare quotes, curly ones or a lone backslash, it ends at the line's first `"]` that no quote
/// follows.
#[cold]
fn loose_end(
    bytes: &[u8],
    start: usize,
    is_last: bool,
    no_end_before: &mut usize,
) -> Result<(usize, usize), Stop> {
    let mut at = start.max(*no_end_before);
    loop {
        at = memchr3(b']', b'\r', b'\n', &bytes[at..]).map_or(bytes.len(), |step| at + step);
        match (bytes.get(at), bytes.get(at + 1)) {
            (None, _) | (Some(b']'), None) if !is_last => return Err(Stop::More),
            (Some(b']'), Some(b'"')) => {}
            (Some(b']'), _) => {
                if let Some(value) = without_closing_quote(bytes[start..at].trim_ascii_end()) {
                    return Ok((start + value.len(), at + 1));
                }
            }
            _ => {
                *no_end_before = at;
                return Err(Stop::Malformed);
            }
        }
        at += 1;
    }
}

/// The length of the quote at the start of some bytes.
fn opening_quote(bytes: &[u8]) -> Option<usize> {
    let first = *bytes.first()?;
    CURLY_QUOTES.iter().find_map(|&(utf8, byte)| match first {
        _ if first == b'"' || first == byte => Some(1),
        _ => bytes.starts_with(utf8.as_bytes()).then_some(utf8.len()),
    })
}

fn without_closing_quote(bytes: &[u8]) -> Option<&[u8]> {
    let (&last, rest) = bytes.split_last()?;
    let ending = bytes[bytes.len().saturating_sub(4)..].utf8_chunks().last()?;
    let is_lone = ending.invalid().last().is_some();
    CURLY_QUOTES.iter().find_map(|&(utf8, byte)| match last {
        _ if last == b'"' || last == byte && is_lone => Some(rest),
        _ => bytes.strip_suffix(utf8.as_bytes()),
    })
}

#[inline]
fn skip(bytes: &[u8], from: usize, test: impl Fn(u8) -> bool) -> Result<usize, Stop> {
    Ok(from + bytes[from..].iter().position(|&byte| !test(byte)).ok_or(Stop::More)?)
}

/// Whether some bytes start with what looks like a tag: `[`, a name and a quote.
pub fn starts(bytes: &[u8]) -> bool {
    let quote = || skip(bytes, skip(bytes, 1, is_tag_name_byte)?, |byte| byte == b' ');
    matches!(bytes, [b'[', first, ..] if first.is_ascii_alphanumeric())
        && quote().is_ok_and(|quote| opening_quote(&bytes[quote..]).is_some())
}

/// Where the first line after the first one [`starts`] with a tag, after any indent.
pub fn first_line_with_tag(bytes: &[u8]) -> Option<usize> {
    let mut rest = bytes;
    loop {
        rest = rest[memchr2(b'\r', b'\n', rest)?..].trim_ascii_start();
        while let Some(unmarked) = rest.strip_prefix(BOM) {
            rest = unmarked.trim_ascii_start();
        }
        if starts(rest) {
            return Some(bytes.len() - rest.len());
        }
    }
}
