//! Finding a place to start reading in the middle of a file.

use std::io::Read;

use super::encoding::{Encoding, SIGNATURE, sniff};
use super::error::PgnError;
use super::tag::first_line_with_tag;
use crate::error::Error;
use crate::platform::File;

const WINDOW: u64 = 64 << 10;
/// How much is read on each side of a window, in order to judge what is at its edges.
const MARGIN: u64 = 8 << 10;

/// Seeks to a place at or before `offset` where a game certainly starts, and returns it. Reading
/// on from there finds the same games as reading the whole file does. The start of the file serves
/// when there is no better.
pub fn seek_game_before(file: &mut File, offset: u64) -> Result<u64, PgnError> {
    if offset == 0 {
        return Ok(0);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact((WINDOW + 2 * MARGIN) as usize).map_err(Error::from)?;
    file.take(SIGNATURE as u64).read_to_end(&mut bytes)?;
    let mut end = if let Encoding::Bytes = sniff(&bytes) { offset.min(file.len()?) } else { 0 };
    let mut found = None;
    while end > 0 && found.is_none() {
        let start = end.saturating_sub(WINDOW + MARGIN);
        file.seek_to(start)?;
        bytes.clear();
        file.take(end - start + MARGIN).read_to_end(&mut bytes)?;
        found = last_game_start(&bytes, (end - start) as usize).map(|at| start + at as u64);
        end = end.saturating_sub(WINDOW);
    }
    Ok(file.seek_to(found.unwrap_or(0))?)
}

/// The last line of tags up to `limit` that follows a result and does not seem to be in a comment.
fn last_game_start(bytes: &[u8], limit: usize) -> Option<usize> {
    let (mut at, mut found) = (0, None);
    while let Some(step) = first_line_with_tag(&bytes[at..])
        && at + step <= limit
    {
        at += step;
        let before = bytes[..at]
            .strip_suffix("\u{feff}".as_bytes())
            .unwrap_or(&bytes[..at])
            .trim_ascii_end();
        let last_line = &before[memchr::memrchr2(b'\r', b'\n', before).map_or(0, |end| end + 1)..];
        let follows_result = [&b"1-0"[..], b"0-1", b"1/2-1/2", b"*"]
            .iter()
            .any(|marker| last_line.ends_with(marker))
            && memchr::memchr2(b';', b'%', last_line.rsplit(|&byte| byte == b'}').next()?)
                .is_none();
        let is_in_comment = || {
            memchr::memchr2(b'{', b'}', &bytes[at..]).is_some_and(|brace| bytes[at + brace] == b'}')
        };
        if follows_result && !is_in_comment() {
            found = Some(at);
        }
    }
    found
}
