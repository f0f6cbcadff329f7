//! Comments that hold braces, such as `{best is 3. Bg2 {+0.21} }`.
//!
//! By the standard a comment ends at its first `}`, and a `{` in it means nothing. So only a `}` that
//! would be left over, later in the same game, shows that the writer meant them to nest.

/// No comment with nested braces is longer.
const REACH: usize = 4096;

/// For the comment at the start of some bytes, whose first `}` is at `end`: the last spare `}` that
/// matches one of its braces, and how far the search went. `None` asks for more bytes.
pub fn last_spare(bytes: &[u8], end: usize, is_last: bool) -> Option<(Option<usize>, usize)> {
    let Some(text) = bytes[..bytes.len().min(REACH)].get(..=end) else { return Some((None, 0)) };
    let mut open = text.iter().filter(|&&byte| byte == b'{').count() - 1;
    let (mut spare, mut is_in_comment, mut has_result) = (None, false, false);
    for at in end + 1..REACH {
        match bytes.get(at) {
            None if !is_last => return None,
            None => return Some((spare, at)),
            // This comment has its own claim to the next spare brace.
            Some(b'{') if is_in_comment => return Some((spare, end)),
            Some(b'{') => is_in_comment = true,
            Some(b'}') if is_in_comment => is_in_comment = false,
            Some(b'}') if open == 1 => return Some((Some(at), at)),
            Some(b'}') => (spare, open) = (Some(at), open - 1),
            // The game ends with the line of its result, and a live feed may stop there.
            Some(b'\r' | b'\n') if has_result => return Some((spare, at)),
            Some(_) if is_in_comment => {}
            // A tag's value or a line's comment may hold any brace.
            Some(b'[' | b';') => return Some((spare, at)),
            Some(_) => {
                let results = [&b"*"[..], b"1-0", b"0-1", b"1/2"];
                has_result |= results.iter().any(|result| bytes[..=at].ends_with(result));
            }
        }
    }
    Some((spare, REACH))
}
