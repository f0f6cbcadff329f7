//! The Termination tag: the ending that a record's tag names, and the tag that a game is given.

use super::result;
use crate::game::{Finish, Game, Tags};
use crate::rules::{Ending, Outcome, Status};

const NORMAL: &str = "normal";
const TIME_FORFEIT: &str = "time forfeit";
const ADJUDICATION: &str = "adjudication";
const ABANDONED: &str = "abandoned";
const UNTERMINATED: &str = "unterminated";

/// The standard's reasons for which an arbiter may decide a game.
const GROUNDS: [&str; 4] = [ABANDONED, "death", "emergency", "rules infraction"];

/// How a tag ends that names an ending: the standard's values, and then those of Chess.com, as in
/// "Ann won on time". The first that fits counts.
const NAMES: [(&str, Ending); 9] = [
    (TIME_FORFEIT, Ending::Timeout),
    (ADJUDICATION, Ending::Adjudication),
    (" on time", Ending::Timeout),
    (" by timeout vs insufficient material", Ending::Timeout),
    (" by resignation", Ending::Resignation),
    (" by agreement", Ending::Agreement),
    (" by repetition", Ending::ThreefoldRepetition),
    (" by 50-move rule", Ending::FiftyMoves),
    (" by insufficient material", Ending::InsufficientMaterial),
];

fn is(tag: &str, value: &str) -> bool {
    tag.trim_ascii().eq_ignore_ascii_case(value)
}

/// Whether a record's result stands whatever its board shows.
pub fn is_adjudicated(tags: &Tags) -> bool {
    tags.get("Termination").is_some_and(|tag| is(tag, ADJUDICATION))
}

/// The outcome that a record's tag names, if that fits its result.
pub fn read(tags: &Tags, status: Status) -> Option<Outcome> {
    let tag = tags.get("Termination")?;
    if status == Status::InProgress {
        return is(tag, ABANDONED).then_some(Outcome::draw(Ending::Aborted));
    }
    let tag = tag.trim_ascii().as_bytes();
    let ends_in = |name: &str| {
        tag[tag.len().saturating_sub(name.len())..].eq_ignore_ascii_case(name.as_bytes())
    };
    let &(_, ending) = NAMES.iter().find(|(name, _)| ends_in(name))?;
    Some(Outcome { ending, status }).filter(|outcome| outcome.can_be_declared())
}

/// The tag that a game is written with, if any.
pub fn write(game: &Game, finish: Finish) -> Option<&str> {
    let own = game.tag("Termination").filter(|tag| finish.is_at_end && holds(game, finish, tag));
    let is_new = matches!(
        finish.ending,
        Some(Ending::Adjudication | Ending::Aborted | Ending::DeadPosition)
    );
    let is_wanted = game.has_termination_tag() || game.time_control().is_some();
    if !(is_new || is_wanted || finish.overrules_board) {
        return own;
    }
    let standard = match finish.ending {
        Some(Ending::Aborted) => ABANDONED,
        _ if finish.overrules_board => ADJUDICATION,
        None => UNTERMINATED,
        Some(Ending::Timeout) => TIME_FORFEIT,
        Some(Ending::Adjudication) => ADJUDICATION,
        Some(_) => NORMAL,
    };
    let says_more = |tag: &str| match finish.ending {
        _ if finish.overrules_board => false,
        Some(Ending::Adjudication) => GROUNDS.iter().any(|ground| is(tag, ground)),
        Some(Ending::Recorded) => true,
        _ => ![NORMAL, TIME_FORFEIT, ADJUDICATION, UNTERMINATED].iter().any(|it| is(tag, it)),
    };
    own.filter(|tag| is(tag, standard) || says_more(tag)).or(Some(standard))
}

/// Whether a game's own tag can be true of it at its last move, which may have been taken back and
/// played on.
fn holds(game: &Game, finish: Finish, tag: &str) -> bool {
    let needs_result = || [NORMAL, TIME_FORFEIT, ADJUDICATION].iter().any(|value| is(tag, value));
    match game.tag("Result") {
        Some(tagged) => result::read(tagged).is_none_or(|tagged| tagged == finish.result()),
        None => finish.result() != Status::InProgress || !needs_result(),
    }
}
