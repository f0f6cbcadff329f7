//! Cutting bytes into tokens. Where the bytes were split never changes the tokens.

use memchr::{memchr, memchr2};

use super::token::Token;
use super::{braces, plain, tag, words};
use crate::game::MAX_RECORD;
use crate::rules::Status;

/// A token, or none for a blank, and its length.
type Cut<'a> = (Option<Token<'a>>, usize);

/// The bytes that a lexer has at hand.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    /// How many came before them.
    pub dropped: u64,
    /// No more will come.
    pub is_finished: bool,
}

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
    /// How many lines have ended since the last token.
    line_ends: u8,
    after_return: bool,
    /// The last byte of what is being dropped: `}`, or LF for either line end.
    dropping_until: Option<u8>,
    // These keep the time linear when a long token comes in small pieces. Each is a place in the
    // whole input.
    no_brace_before: u64,
    no_line_end_before: u64,
    no_tag_end_before: u64,
    no_nesting_before: u64,
    retry_tag_at: u64,
}

impl Lexer {
    /// A lexer for the start of an input.
    pub fn new() -> Lexer {
        Lexer { line_ends: 1, ..Lexer::default() }
    }

    /// Forgets what it has seen ahead, since the rest of the input has been replaced.
    pub fn restart(&mut self) {
        let Lexer { line_ends, after_return, dropping_until, .. } = *self;
        *self = Lexer { line_ends, after_return, dropping_until, ..Lexer::default() };
    }

    /// Whether a line has ended since the last token.
    #[inline(always)]
    pub fn is_on_new_line(&self) -> bool {
        self.line_ends > 0
    }

    #[inline(always)]
    pub fn is_after_blank_line(&self) -> bool {
        self.line_ends > 1
    }

    /// The next token and its length, without passing it. `None` asks for more input, or is the end.
    pub fn peek<'a>(&mut self, input: Text<'a>) -> Option<(Token<'a>, usize)> {
        if self.dropping_until.is_some() {
            self.drop_rest(input)?;
        }
        self.peek_plain(input).or_else(|| self.peek_unusual(input))
    }

    #[inline(always)]
    fn peek_plain<'a>(&mut self, input: Text<'a>) -> Option<(Token<'a>, usize)> {
        let mut bytes = &input.bytes[self.at..];
        while let [blank @ (b' ' | b'\n' | b'\r'), rest @ ..] = bytes {
            self.count_blank(*blank);
            bytes = rest;
        }
        self.at = input.bytes.len() - bytes.len();
        if bytes.first() == Some(&b'[') {
            plain::tag(bytes).map(|found| checked(bytes, found))
        } else {
            plain::movetext(bytes, |found| checked(bytes, found))
        }
    }

    /// The bytes before an index of the input that the short cuts may take more tokens from.
    pub fn bytes_up_to<'a>(&self, input: Text<'a>, end: usize) -> &'a [u8] {
        let is_after_token = self.dropping_until.is_none() && !self.is_on_new_line();
        input.bytes.get(self.at..end).filter(|_| is_after_token).unwrap_or_default()
    }

    #[inline(always)]
    pub fn pass(&mut self, len: usize) {
        self.at += len;
        (self.line_ends, self.after_return) = (0, false);
    }

    /// Passes some bytes, and drops the rest of their line as it comes.
    pub fn pass_line(&mut self, len: usize) {
        self.dropping_until = Some(b'\n');
        self.pass(len);
    }

    #[inline(always)]
    fn count_blank(&mut self, blank: u8) {
        let ends_line = blank == b'\r' || blank == b'\n' && !self.after_return;
        self.line_ends = self.line_ends.saturating_add(ends_line.into());
        self.after_return = blank == b'\r';
    }

    fn peek_unusual<'a>(&mut self, input: Text<'a>) -> Option<(Token<'a>, usize)> {
        loop {
            let bytes = &input.bytes[self.at..];
            if let Some(result) = plain::result(bytes) {
                return Some(checked(bytes, result));
            }
            let window = Window {
                bytes: &bytes[..bytes.len().min(MAX_RECORD)],
                place: input.dropped + self.at as u64,
                is_last: input.is_finished && bytes.len() < MAX_RECORD,
            };
            match self.cut(window) {
                Some((Some(token), len)) => return Some((token, len)),
                Some((None, len)) => {
                    self.count_blank(bytes[0]);
                    self.at += len;
                }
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
            b'%' if self.is_on_new_line() => self.rest_of_line(window).map(|len| (None, len)),
            // Ctrl-Z ends a DOS file.
            b' ' | b'\t'..=b'\r' | 0x1a => Some((None, 1)),
            ..b' ' => Some((Some(Token::Binary), 1)),
            b'(' if !is_last && words::may_be_bracketed(bytes) => None,
            b'(' if words::bracketed(bytes, false) == 0 => Some((Some(Token::Open), 1)),
            b')' => Some((Some(Token::Close), 1)),
            b'*' => Some((Some(Token::Result(Status::InProgress)), 1)),
            _ => words::cut(bytes, is_last),
        }
    }

    /// Passes a [`Token::Oversize`].
    pub fn pass_oversize(&mut self, input: Text<'_>) {
        self.dropping_until = Some(if input.bytes[self.at] == b'{' { b'}' } else { b'\n' });
        self.pass(MAX_RECORD);
    }

    #[cold]
    fn drop_rest(&mut self, input: Text<'_>) -> Option<()> {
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
        let mut no_end_before = self.no_tag_end_before.saturating_sub(window.place) as usize;
        let found = tag::cut(window.bytes, window.is_last, &mut no_end_before);
        self.no_tag_end_before = window.place + no_end_before as u64;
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
        let comment =
            |end| (Some(Token::Comment { text: &bytes[1..end], is_plain: false }), end + 1);
        let text = &bytes[1..end];
        if memchr(b'{', text).is_none() {
            return Some(comment(end));
        }
        // A brace that opens after a line of tags shows that this `}` is a later game's.
        if let Some(tag) = tag::first_line_with_tag(text)
            && memchr(b'{', &text[tag..]).is_some()
        {
            return Some((Some(Token::Unclosed), 1 + tag));
        }
        if window.place < self.no_nesting_before {
            return Some(comment(end));
        }
        let (spare, searched) = braces::last_spare(bytes, end, is_last)?;
        if spare.is_none() {
            self.no_nesting_before = window.place + searched as u64;
        }
        Some(comment(spare.unwrap_or(end)))
    }

    fn rest_of_line(&mut self, window: Window<'_>) -> Option<usize> {
        search(window, &mut self.no_line_end_before, |bytes| memchr2(b'\r', b'\n', bytes))
            .or(window.is_last.then_some(window.bytes.len()))
    }
}

/// What a short cut found in some bytes. A debug build sets it against the general rules.
#[inline(always)]
pub fn checked<'a>(bytes: &'a [u8], (token, len): (Token<'a>, usize)) -> (Token<'a>, usize) {
    debug_assert_eq!(
        Lexer::default().cut(Window { bytes, place: 0, is_last: true }),
        Some((Some(token.in_general()), len))
    );
    (token, len)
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
