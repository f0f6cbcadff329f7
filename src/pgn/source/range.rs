//! Finding a place to start reading in the middle of a file.

use std::io::{Read, Seek, SeekFrom};
use std::iter::successors;
use std::ops::Range;

use crate::error::Error;
use crate::pgn::error::PgnError;
use crate::pgn::signature::{BOM, Signature};
use crate::pgn::tag::first_line_with_tag;
use crate::platform::File;

const WINDOW: u64 = 64 << 10;
/// How much is read on each side of a window, in order to judge what is at its edges.
const MARGIN: u64 = 8 << 10;

/// The ABI's offsets are signed, so its last one is the end of any file too.
pub fn is_whole(bytes: &Range<u64>) -> bool {
    bytes.start == 0 && bytes.end >= i64::MAX as u64
}

/// Seeks to a place before `offset` where a game certainly starts, and returns it with the file's
/// signature. Reading on from there finds the same later games as reading the whole file does. With
/// `None` the file is at its start, which serves when there is no better.
pub fn seek_game_before(
    file: &mut File,
    offset: u64,
) -> Result<Option<(u64, Signature)>, PgnError> {
    if offset == 0 {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact((WINDOW + 2 * MARGIN) as usize).map_err(Error::from)?;
    file.take(Signature::LEN as u64).read_to_end(&mut bytes)?;
    let signature = Signature::of(&bytes);
    let can_search = matches!(signature, Signature::Unmarked | Signature::Utf8);
    let mut end = if can_search { (offset - 1).min(file.len()?) } else { 0 };
    let mut found = None;
    while end > 0 && found.is_none() {
        let start = end.saturating_sub(WINDOW + MARGIN);
        file.seek(SeekFrom::Start(start))?;
        bytes.clear();
        file.take(end - start + MARGIN).read_to_end(&mut bytes)?;
        found = game_starts(&bytes).map(|at| start + at as u64).take_while(|&at| at <= end).last();
        end = end.saturating_sub(WINDOW);
    }
    file.seek(SeekFrom::Start(found.unwrap_or(0)))?;
    Ok(found.map(|offset| (offset, signature)))
}

/// The lines of tags that have no indent, follow a result, and do not seem to be in a comment.
pub fn game_starts(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let lines = successors(Some(0), |&at| Some(at + first_line_with_tag(&bytes[at..])?));
    lines.filter(|&at| {
        let before = bytes[..at].strip_suffix(BOM).unwrap_or(&bytes[..at]);
        let is_in_comment = || {
            memchr::memchr2(b'{', b'}', &bytes[at..]).is_some_and(|brace| bytes[at + brace] == b'}')
        };
        matches!(before, [.., b'\r' | b'\n']) && ends_game(before) && !is_in_comment()
    })
}

/// Whether the last line that is not blank ends in a result, or in a result and a comment.
fn ends_game(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_end();
    let mut line = &bytes[memchr::memrchr2(b'\r', b'\n', bytes).map_or(0, |end| end + 1)..];
    if let [open @ .., b'}'] = line {
        line = open[..memchr::memrchr(b'{', open).unwrap_or(0)].trim_ascii_end();
    }
    let after_comments = &line[memchr::memrchr(b'}', line).unwrap_or(0)..];
    [&b"1-0"[..], b"0-1", b"1/2-1/2", b"*"].iter().any(|marker| line.ends_with(marker))
        && memchr::memchr2(b';', b'%', after_comments).is_none()
}
