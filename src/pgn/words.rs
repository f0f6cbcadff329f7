//! The words of movetext that are not plain ASCII moves or move numbers.

use arrayvec::ArrayString;

use super::encoding::chars;
use super::token::Token;
use super::variant;
use crate::notation::{is_blank, is_dash};

/// No word that means anything is longer, in bytes.
pub const MAX_WORD: usize = 64;

/// What ends a word, among the ASCII characters.
#[inline]
pub const fn is_delimiter(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b'(' | b')' | b'{' | b'}' | b'[' | b']' | b';' | b'$' | b'*')
}

/// The length of a part of a move that looks like a variation: `(Q)` or `(e.p.)`.
pub fn bracketed(bytes: &[u8], after_rank: bool) -> usize {
    match bytes {
        [b'(', letter, b')', ..] if after_rank && b"QRBNqrbn".contains(letter) => 3,
        [b'(', b'e', b'p', b')', ..] => 4,
        [b'(', b'e', b'.', b'p', b'.', b')', ..] => 6,
        _ => 0,
    }
}

/// Whether bytes that start with `(` may yet turn out to be [`bracketed`].
pub fn may_be_bracketed(bytes: &[u8]) -> bool {
    bytes.len() < 6 && !bytes.contains(&b')')
}

/// Cuts the word at the start of some bytes, or returns `None` if that takes more of them. A blank
/// has no token.
#[cold]
pub fn cut(bytes: &[u8], is_last: bool) -> Option<(Option<Token<'_>>, usize)> {
    let mut end = 0;
    while end < MAX_WORD {
        match bytes.get(end) {
            None if !is_last => return None,
            Some(b'(') if !is_last && may_be_bracketed(&bytes[end..]) => return None,
            Some(b'(') if bracketed(&bytes[end..], end > 0) > 0 => {
                end += bracketed(&bytes[end..], true)
            }
            Some(&byte) if end == 0 || !is_delimiter(byte) => end += 1,
            _ => break,
        }
    }
    let is_mark = |char| matches!(char, '\u{fe0e}' | '\u{fe0f}');
    let (first, first_len) = chars(&bytes[..end]).next()?;
    if is_blank(first) {
        return Some((None, first_len));
    }
    let word = chars(&bytes[..end]).take_while(|&(char, _)| !is_blank(char) || is_mark(char));
    let word = &bytes[..word.map(|(_, len)| len).sum()];

    if let Some(status) = variant::result(&tidy(word)) {
        return Some((Some(Token::Result(status)), word.len()));
    }
    let digits = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let dots: usize = chars(&word[digits..])
        .take_while(|(char, _)| matches!(char, '.' | '…'))
        .map(|(_, len)| len)
        .sum();
    Some(match dots {
        0 => (Some(Token::Word(word)), word.len()),
        _ => (Some(Token::Number), digits + dots),
    })
}

/// A word in UTF-8, with plain dashes and without marks of no width.
pub fn tidy(bytes: &[u8]) -> ArrayString<{ 4 * MAX_WORD }> {
    let mut word = ArrayString::new();
    for (char, _) in chars(bytes).take(MAX_WORD).filter(|&(char, _)| !is_blank(char)) {
        word.push(if is_dash(char) { '-' } else { char });
    }
    word
}

/// Splits a word into a move and the symbols after it.
pub fn split_move(word: &str) -> (&str, &str) {
    let is_part =
        |char: char| char.is_ascii_alphanumeric() || matches!(char, ')' | '.' | '♔'..='♟');
    let end = word.trim_end_matches(|char| !is_part(char)).len();
    word.split_at(if end == 0 && word.starts_with("--") { 2 } else { end })
}

pub fn is_en_passant_mark(word: &str) -> bool {
    matches!(word, "e.p." | "e.p" | "ep." | "ep" | "(e.p.)" | "(ep)")
}
