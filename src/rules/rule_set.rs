//! All that rule sets differ in. `variants` has a row of these for each.

use super::ending::Outcome;
use super::flaw::Flaw;
use super::position::Position;
use super::undo::Undo;
use crate::board::{Board, Color, Move, PieceType};
use crate::error::Error;

/// Gives the reason to refuse a move, if it has one.
type Veto = fn(&Position, Move) -> Result<(), Error>;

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

    /// Whether a side has at most one king, which it may not leave attacked.
    pub has_check: bool,
    /// Whether White has no king, and its pawns may stand on its first row and step twice from there.
    pub has_horde: bool,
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
    /// Whether a side that can capture must.
    pub has_compulsory_captures: bool,
    /// Whether a capture is a [blast](Position::blast). A king that touches the other cannot then be
    /// checked, and the pins and checks that the generator works out say nothing of a capture.
    pub has_explosions: bool,
    /// Whether captured pieces go to a pocket, to be dropped. Then any position can come again.
    pub has_drops: bool,
    /// How many checks win, or 0 if they are not counted. It is at most 3.
    pub checks_to_win: u8,

    /// Whether a side that has no move, and is not in check, wins.
    pub stalemate_wins: bool,
    /// Whether threefold and fivefold repetition are draws.
    pub draws_by_repetition: bool,
    /// Whether 50 and 75 moves without a capture or a pawn move are draws.
    pub draws_by_move_count: bool,
    /// Whether SAN has `#` for a move after which a side has won otherwise than by mate.
    pub marks_variant_wins: bool,

    /// Opts in to the short cuts, which assume FIDE's moves and endings and no others. A debug build
    /// checks each of their answers against the general code.
    pub takes_short_cuts: bool,
    /// Opts in to the proofs of who can still win, which assume the same. Otherwise material decides.
    pub proves_who_can_win: bool,

    /// Refuses a position that cannot be played. Its castling and en passant are not yet set.
    pub validate: fn(&Position) -> Result<(), Flaw>,
    /// Judges each move that the generator finds, and each that fits its piece's way of moving.
    pub veto: Option<Veto>,
    /// What else a move does, once its piece has moved and the turn has passed.
    pub after_move: Option<fn(&mut Position, &mut Undo)>,
    /// Takes that back, before the rest of the move. A blast is never taken back.
    pub before_undo: Option<fn(&mut Position, Undo)>,
    /// The rule set's own way to end a game. It goes before mate and stalemate, and no move is legal
    /// after it.
    pub variant_outcome: Option<fn(&Position) -> Option<Outcome>>,
    /// Whether a side has the pieces to win, with the other's help. A game in which neither has is
    /// drawn.
    pub has_mating_material: fn(&Position, Color) -> bool,
}
