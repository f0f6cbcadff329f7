//! Cutting bytes into tokens. Where the bytes were split never changes the tokens.

use memchr::{memchr, memchr2};

use super::input::Input;
use super::token::Token;
use super::{plain, tag, words};
use crate::game::MAX_RECORD;
use crate::rules::Status;

/// A token, or none for a blank, and its length.
type Cut<'a> = (Option<Token<'a>>, usize);

/// The bytes from a token's start on, as far as the longest token reaches.
#[derive(Clone, Copy)]
struct Window<'a> {
    bytes: &'a [u8],
    /// Where they start in the whole input.
    place: u64,
    /// No bytes follow them.
    is_last: bool,
}

impl Window<'_> {
    fn may_grow(self) -> bool {
        !self.is_last && self.bytes.len() < MAX_RECORD
    }
}

#[derive(Debug, Default)]
pub struct Lexer {
    /// The index in the input of the next token, or of blanks before it.
    pub at: usize,
    mid_line: bool,
    /// The last byte of what is being dropped: `}`, or LF for either line end.
    dropping_until: Option<u8>,
    // These keep the time linear when a long token comes in small pieces. Each is a place in the
    // whole input.
    no_brace_before: u64,
    no_line_end_before: u64,
    retry_tag_at: u64,
}

impl Lexer {
    /// The next token and its length, without passing it. `None` asks for more input, or is the end.
    pub fn peek<'a>(&mut self, input: &'a Input) -> Option<(Token<'a>, usize)> {
        if self.dropping_until.is_some() {
            self.drop_rest(input)?;
        }
        self.peek_plain(input).or_else(|| self.peek_unusual(input))
    }

    /// [`peek`](Self::peek), for just the tokens that have a short cut.
    #[inline(always)]
    pub fn peek_plain<'a>(&mut self, input: &'a Input) -> Option<(Token<'a>, usize)> {
        if self.dropping_until.is_some() {
            return None;
        }
        let mut bytes = &input.bytes[self.at..];
        while let [blank @ (b' ' | b'\n' | b'\r'), rest @ ..] = bytes {
            self.mid_line &= *blank == b' ';
            bytes = rest;
        }
        self.at = input.bytes.len() - bytes.len();
        if bytes.first() == Some(&b'[') {
            checked(bytes, plain::tag(bytes))
        } else {
            plain_movetext(bytes)
        }
    }

    /// The bytes before an index of the input that tokens may be cut from.
    pub fn bytes_up_to<'a>(&self, input: &'a Input, end: usize) -> &'a [u8] {
        input.bytes.get(self.at..end).filter(|_| self.dropping_until.is_none()).unwrap_or_default()
    }

    #[inline(always)]
    pub fn pass(&mut self, len: usize) {
        self.at += len;
        self.mid_line = true;
    }

    fn peek_unusual<'a>(&mut self, input: &'a Input) -> Option<(Token<'a>, usize)> {
        loop {
            let bytes = &input.bytes[self.at..];
            if let Some(result) = checked(bytes, plain::result(bytes)) {
                return Some(result);
            }
            let window = Window {
                bytes: &bytes[..bytes.len().min(MAX_RECORD)],
                place: input.dropped + self.at as u64,
                is_last: input.is_finished && bytes.len() < MAX_RECORD,
            };
            match self.cut(window) {
                Some((Some(token), len)) => return Some((token, len)),
                Some((None, len)) => self.at += len,
                None => {
                    return (bytes.len() >= MAX_RECORD).then_some((Token::Oversize, MAX_RECORD));
                }
            }
        }
    }

    /// The general rules. `None` asks for more bytes.
    fn cut<'a>(&mut self, window: Window<'a>) -> Option<Cut<'a>> {
        let Window { bytes, is_last, .. } = window;
        match *bytes.first()? {
            b'[' => self.tag(window),
            b'{' => self.comment(window),
            b';' => self
                .rest_of_line(window)
                .map(|len| (Some(Token::Comment { text: &bytes[1..len], is_plain: false }), len)),
            b'%' if !self.mid_line => self.rest_of_line(window).map(|len| (None, len)),
            b'\n' | b'\r' => {
                self.mid_line = false;
                Some((None, 1))
            }
            // Ctrl-Z ends a DOS file.
            b' ' | b'\t' | 0x0b | 0x0c | 0x1a => Some((None, 1)),
            ..b' ' => Some((Some(Token::Binary), 1)),
            b'(' if !is_last && words::may_be_bracketed(bytes) => None,
            b'(' if words::bracketed(bytes, false) == 0 => Some((Some(Token::Open), 1)),
            b')' => Some((Some(Token::Close), 1)),
            b'*' => Some((Some(Token::Result(Status::InProgress)), 1)),
            _ => words::cut(bytes, is_last),
        }
    }

    /// Passes a [`Token::Oversize`].
    pub fn pass_oversize(&mut self, input: &Input) {
        self.dropping_until = Some(if input.bytes[self.at] == b'{' { b'}' } else { b'\n' });
        self.pass(MAX_RECORD);
    }

    #[cold]
    fn drop_rest(&mut self, input: &Input) -> Option<()> {
        let bytes = &input.bytes[self.at..];
        let end = match self.dropping_until {
            Some(b'}') => memchr(b'}', bytes).map(|end| end + 1),
            _ => memchr2(b'\r', b'\n', bytes),
        };
        self.at += end.unwrap_or(bytes.len());
        end.map(|_| self.dropping_until = None)
    }

    fn tag<'a>(&mut self, window: Window<'a>) -> Option<Cut<'a>> {
        let len = window.bytes.len();
        let end = window.place + len as u64;
        if end < self.retry_tag_at && window.may_grow() {
            return None;
        }
        let found = tag::cut(window.bytes, window.is_last);
        let is_long = found.is_none() && (1024..MAX_RECORD).contains(&len);
        self.retry_tag_at = if is_long { end + len as u64 / 8 } else { 0 };
        found.map(|(token, len)| (Some(token), len))
    }

    fn comment<'a>(&mut self, window: Window<'a>) -> Option<Cut<'a>> {
        let Window { bytes, is_last, .. } = window;
        let Some(end) = search(window, &mut self.no_brace_before, |bytes| memchr(b'}', bytes))
        else {
            if window.may_grow() {
                return None;
            }
            let next_game = tag::first_line_with_tag(bytes).or(is_last.then_some(bytes.len()))?;
            return Some((Some(Token::Unclosed), next_game));
        };
        // A brace that opens after a line of tags shows that this `}` is a later game's.
        let text = &bytes[1..end];
        if text.len() > 24
            && memchr(b'{', text).is_some()
            && let Some(tag) = tag::first_line_with_tag(text)
            && memchr(b'{', &text[tag..]).is_some()
        {
            return Some((Some(Token::Unclosed), 1 + tag));
        }
        Some((Some(Token::Comment { text, is_plain: false }), end + 1))
    }

    fn rest_of_line(&mut self, window: Window<'_>) -> Option<usize> {
        search(window, &mut self.no_line_end_before, |bytes| memchr2(b'\r', b'\n', bytes))
            .or(window.is_last.then_some(window.bytes.len()))
    }
}

/// The plain move number, comment or word at the start of some bytes, and its length.
#[inline(always)]
pub fn plain_movetext(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    checked(bytes, plain::movetext(bytes))
}

/// What a short cut found in some bytes. A debug build sets it against the general rules.
#[inline(always)]
fn checked<'a>(bytes: &'a [u8], found: Option<(Token<'a>, usize)>) -> Option<(Token<'a>, usize)> {
    if cfg!(debug_assertions)
        && let Some((token, len)) = found
    {
        let bytes = if token == Token::Number { &bytes[..len] } else { bytes };
        assert_eq!(
            Lexer::default().cut(Window { bytes, place: 0, is_last: true }),
            Some((Some(token.in_general()), len))
        );
    }
    found
}

/// Finds a byte in a window, and never searches the same bytes twice.
#[inline]
fn search(
    window: Window<'_>,
    none_before: &mut u64,
    find: impl Fn(&[u8]) -> Option<usize>,
) -> Option<usize> {
    let from = none_before.saturating_sub(window.place) as usize;
    let found = find(&window.bytes[from..]).map(|at| from + at);
    *none_before = window.place + found.unwrap_or(window.bytes.len()) as u64;
    found
}
