//! Results, as the Result tag and the closing marker spell them.

use crate::game::{Game, recorded_status};
use crate::notation::is_dash;
use crate::rules::Status;

/// The Result tag, and the closing marker, that are written for a status.
pub fn marker(status: Status) -> &'static str {
    ["*", "1-0", "0-1", "1/2-1/2"][status as usize]
}

impl Game {
    /// Its status as PGN has it: `1-0`, `0-1`, `1/2-1/2`, or `*` if it goes on or was aborted.
    pub fn pgn_result(&self) -> &'static str {
        marker(recorded_status(self.status(), self.ending()))
    }
}

/// The result that a Result tag or a closing marker gives, if it gives one.
pub fn read(text: &str) -> Option<Status> {
    let (white, black) =
        text.split_once(|char| is_dash(char) || char == ':').unwrap_or((text, "none"));
    match (white.trim(), black.trim()) {
        ("1", "0") => Some(Status::WhiteWon),
        ("0", "1") => Some(Status::BlackWon),
        ("1/2", "1/2" | "none") | ("½", "½" | "none") | ("0.5", "0.5") => Some(Status::Draw),
        _ => None,
    }
}

/// Whether a text is an arbiter's result for which the standard has no marker: a forfeit, or scores
/// that do not add up to 1.
pub fn is_forfeit(text: &str) -> bool {
    const FORFEITS: [&str; 18] = [
        "0-0", "0:0", "+/-", "-/+", "-/-", "+:-", "-:+", "-:-", "+-", "-+", "--", "+--", "--+",
        "---", "1/2-0", "0-1/2", "½-0", "0-½",
    ];
    let plain = || text.chars().map(|char| if is_dash(char) { '-' } else { char });
    FORFEITS.iter().any(|forfeit| forfeit.chars().eq(plain()))
}
