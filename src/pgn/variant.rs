//! The tags that say how a game starts and ends.

use crate::notation::is_dash;
use crate::rules::{Rules, Status};

/// The rule set that a Variant tag names. Case, spaces and punctuation do not count.
pub fn rules(tag: &str) -> Option<Rules> {
    let letters = |name| {
        let kept = str::bytes(name).filter(|byte| !b" -_/?".contains(byte));
        kept.map(|byte| byte.to_ascii_lowercase())
    };
    Rules::ALL.into_iter().find(|rules| {
        let rule_set = rules.rule_set();
        [&rule_set.name]
            .into_iter()
            .chain(rule_set.aliases)
            .any(|name| letters(name).eq(letters(tag)))
    })
}

/// The Result tag, and the closing marker, that are written for a status.
pub fn marker(status: Status) -> &'static str {
    ["*", "1-0", "0-1", "1/2-1/2"][status as usize]
}

/// The result that a Result tag or a closing marker gives, if it gives one.
pub fn result(text: &str) -> Option<Status> {
    let (white, black) =
        text.split_once(|char| is_dash(char) || char == ':').unwrap_or((text, "none"));
    match (white.trim(), black.trim()) {
        ("1", "0") => Some(Status::WhiteWon),
        ("0", "1") => Some(Status::BlackWon),
        ("1/2", "1/2" | "none") | ("½", "½" | "none") | ("0.5", "0.5") => Some(Status::Draw),
        _ => None,
    }
}
