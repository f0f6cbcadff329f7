//! The table of rule sets. A row's hooks are in a file of their own.

mod fide;
mod king_capture;

use super::rule_set::RuleSet;
use crate::board::Board;
use crate::board::PieceType::{Bishop, King, Knight, Queen, Rook};

/// FIDE's rules, from which each row says how it differs.
const FIDE: RuleSet = RuleSet {
    name: "Standard",
    aliases: &[],
    start: &Board::with_back_rank([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]),
    has_many_starts: false,
    has_check: true,
    king_capture_wins: false,
    has_castling: true,
    castles_from_any_file: false,
    has_double_step: true,
    has_en_passant: true,
    promotions: &[Queen, Rook, Bishop, Knight],
    draws_by_repetition: true,
    draws_by_move_count: true,
    marks_variant_wins: true,
    takes_short_cuts: false,
    proves_who_can_win: false,
    validate: fide::validate,
    variant_outcome: None,
    has_mating_material: fide::has_mating_material,
};

const KING_CAPTURE: RuleSet = RuleSet {
    name: "King Capture",
    has_check: false,
    king_capture_wins: true,
    has_castling: false,
    has_double_step: false,
    has_en_passant: false,
    promotions: &[],
    draws_by_repetition: false,
    draws_by_move_count: false,
    marks_variant_wins: false,
    validate: |_, _| Ok(()),
    variant_outcome: Some(king_capture::outcome),
    has_mating_material: |_, _| true,
    ..FIDE
};

/// Makes [`Rules`] of the rows, so that a rule set is written down once.
macro_rules! rule_sets {
    ($($(#[$attribute:meta])* $name:ident = $number:literal => $row:expr,)*) => {
        /// The rules that a game is played by.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rules {
            $($(#[$attribute])* $name = $number,)*
        }

        impl Rules {
            pub(crate) const ALL: [Rules; [$($number),*].len()] = [$(Rules::$name),*];

            #[inline]
            pub(crate) const fn from_number(number: usize) -> Option<Rules> {
                match number {
                    $($number => Some(Rules::$name),)*
                    _ => None,
                }
            }

            /// Where the compiler knows the rules, it knows each property too.
            #[inline(always)]
            pub(crate) const fn rule_set(self) -> &'static RuleSet {
                match self {
                    $(Rules::$name => const { &$row },)*
                }
            }
        }
    };
}

rule_sets! {
    /// The FIDE Laws of Chess.
    #[default]
    Standard = 0 => RuleSet {
        aliases: &[
            "chess", "standardchess", "normal", "normalchess", "regular", "regularchess",
            "classical", "orthodox", "fromposition", "odds", "oddschess",
        ],
        takes_short_cuts: true,
        proves_who_can_win: true,
        ..FIDE
    },

    /// The FIDE Laws with Chess960 castling.
    Chess960 = 1 => RuleSet {
        name: "Chess960",
        aliases: &[
            "960", "fischerrandom", "fischerandom", "fisherrandom", "fischerrandomchess", "frc",
            "wildfr", "freestyle", "freestylechess", "chess9lx",
        ],
        has_many_starts: true,
        castles_from_any_file: true,
        takes_short_cuts: true,
        proves_who_can_win: true,
        ..FIDE
    },

    /// There is no check, and taking any king wins. Pawns step one square and never promote, and
    /// there is no castling or en passant. Any placement is a valid start.
    KingCapture = 2 => KING_CAPTURE,

    /// [`KingCapture`](Self::KingCapture), and a pawn on its starting row may step two squares.
    KingCaptureDoubleStep = 3 => RuleSet {
        name: "King Capture Double Step",
        has_double_step: true,
        ..KING_CAPTURE
    },
}
