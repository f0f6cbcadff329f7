//! All that rule sets differ in. `variants` has a row of these for each.

use super::ending::Outcome;
use super::position::Position;
use super::setup::Flaw;
use crate::board::{Board, Color, PieceType};

/// Code asks for the property that it needs, and never which rule set it has.
#[derive(Clone, Copy)]
pub struct RuleSet {
    /// PGN's Variant tag, as it is written.
    pub name: &'static str,
    /// The other names that are read. Case, spaces and punctuation do not count.
    pub aliases: &'static [&'static str],

    /// Where the pieces start, unless a game is set up otherwise.
    pub start: &'static Board,
    /// Whether that is just one of many arrays, so that a record always gives its FEN.
    pub has_many_starts: bool,

    /// Whether each side has one king, which it may not leave attacked.
    pub has_check: bool,
    /// Whether taking a king wins. A position then remembers that one was taken.
    pub king_capture_wins: bool,
    pub has_castling: bool,
    /// Whether king and rook may castle from any file. Castling is then written as the king moving
    /// onto its rook, since the king's own step could be an ordinary move, or none.
    pub castles_from_any_file: bool,
    pub has_double_step: bool,
    pub has_en_passant: bool,
    /// What a pawn may become on its last row, in the order in which moves are listed. With nothing
    /// it stays a pawn.
    pub promotions: &'static [PieceType],

    /// Whether threefold and fivefold repetition are draws.
    pub draws_by_repetition: bool,
    /// Whether 50 and 75 moves without a capture or a pawn move are draws.
    pub draws_by_move_count: bool,
    /// Whether SAN has `#` for a move that wins by [`variant_outcome`](Self::variant_outcome).
    pub marks_variant_wins: bool,

    /// Opts in to the short cuts, which assume FIDE's moves and endings and no others. A debug build
    /// checks each of their answers against the general code.
    pub takes_short_cuts: bool,
    /// Opts in to the proofs of who can still win, which assume the same. Otherwise material decides.
    pub proves_who_can_win: bool,

    /// Refuses a placement, with a side to move, that cannot be played.
    pub validate: fn(&Board, Color) -> Result<(), Flaw>,
    /// The rule set's own way to end a game. It goes before mate and stalemate, and no move is legal
    /// after it.
    pub variant_outcome: Option<fn(&Position) -> Option<Outcome>>,
    /// Whether a side has the pieces to win, with the other's help. A game in which neither has is
    /// drawn.
    pub has_mating_material: fn(&Position, Color) -> bool,
}
