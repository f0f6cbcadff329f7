//! The words of movetext that are not plain ASCII moves or move numbers.

use arrayvec::ArrayString;

use super::encoding::chars;
use super::result;
use super::token::{MoveNumber, Token};
use crate::notation::{MoveSyntax, PieceLetters, is_blank, is_dash};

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
        [b'(', letter, b')', ..] if after_rank && b"KQRBNkqrbn".contains(letter) => 3,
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
    if bytes[..end].is_ascii() {
        let (token, len) = first_token(&bytes[..end]);
        return Some((Some(token), len));
    }
    let is_mark = |char| matches!(char, '\u{fe0e}' | '\u{fe0f}');
    let (first, first_len) = chars(&bytes[..end]).next()?;
    if is_blank(first) {
        return Some((None, first_len));
    }
    let word = chars(&bytes[..end]).take_while(|&(char, _)| !is_blank(char) || is_mark(char));
    let word = &bytes[..word.map(|(_, len)| len).sum()];

    let (token, len) = first_token(word);
    Some((Some(token), len))
}

/// A word may be several tokens that are joined: `12.Qh4#0-1`, or `$1e5`.
fn first_token(word: &[u8]) -> (Token<'_>, usize) {
    if !word[0].is_ascii_alphabetic()
        && let Some(status) = result::read(&tidy(word))
    {
        return (Token::Result(status), word.len());
    }
    let digits = count_digits(word);
    let dots = chars(&word[digits..]).take_while(|(char, _)| matches!(char, '.' | '…'));
    let dots: usize = dots.map(|(_, len)| len).sum();
    if dots > 0 {
        let add =
            |sum: u32, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
        let value = word[..digits].iter().fold(0, add);
        let says_black = word[digits..digits + dots] != *b".";
        return (Token::Number(MoveNumber { value, says_black }), digits + dots);
    }
    let word = &word[..joined_result(word).unwrap_or(word.len())];
    let len = match word {
        [b'$', b'0'..=b'9', ..] => 1 + count_digits(&word[1..]),
        _ => word.len(),
    };
    (Token::Word(&word[..len]), len)
}

fn count_digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Where a result starts that ends a word, and has more than a number or a score before it.
fn joined_result(word: &[u8]) -> Option<usize> {
    let start = word.iter().position(|byte| !b"0123456789/.".contains(byte))?;
    let may_start = |&at: &usize| matches!(word[at], b'0' | b'1' | 0xbd | 0xc2);
    (start + 1..word.len()).filter(may_start).find(|&at| {
        let rest = tidy(&word[at..]);
        rest.contains(['-', ':']) && result::read(&rest).is_some()
    })
}

/// A word in UTF-8, with plain dashes and without marks of no width.
pub fn tidy(bytes: &[u8]) -> ArrayString<{ 4 * MAX_WORD }> {
    let mut word = ArrayString::new();
    if bytes.len() <= MAX_WORD && bytes.iter().all(u8::is_ascii_graphic) {
        bytes.iter().for_each(|&byte| word.push(byte.into()));
        return word;
    }
    for (char, _) in chars(bytes).take(MAX_WORD).filter(|&(char, _)| !is_blank(char)) {
        word.push(if is_dash(char) { '-' } else { char });
    }
    word
}

/// Splits a word into a move and the symbols after it.
pub fn split_move(word: &str, letters: PieceLetters) -> (&str, &str) {
    let is_part = |char: char| {
        char.is_ascii_alphanumeric() || matches!(char, ')' | '.' | '♔'..='♟') || letters.has(char)
    };
    let end = word.trim_end_matches(|char| !is_part(char)).len();
    let is_null = end == 0 && (word.starts_with("--") || word.starts_with("<>"));
    word.split_at(if is_null { 2 } else { end })
}

/// Whether a word has the shape of a move to a square, with the piece letters of any language.
pub fn looks_like_move(word: &[u8]) -> bool {
    let word = tidy(word);
    let text = split_move(&word, PieceLetters::ENGLISH).0;
    let without_piece = text.strip_prefix(char::is_uppercase).unwrap_or(text);
    [text, without_piece].iter().any(|text| {
        matches!(
            MoveSyntax::read(text.as_bytes()),
            Some(MoveSyntax::Ordinary(_) | MoveSyntax::Drop(..))
        )
    })
}

pub fn is_en_passant_mark(word: &str) -> bool {
    matches!(word, "e.p." | "e.p" | "ep." | "ep" | "(e.p.)" | "(ep)")
}
