//! The table of rule sets. A row's hooks are in a file of their own.

mod antichess;
mod atomic;
mod crazyhouse;
mod fide;
mod horde;
mod king_capture;
mod king_of_the_hill;
mod racing_kings;
mod three_check;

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
    has_horde: false,
    king_capture_wins: false,
    has_castling: true,
    castles_from_any_file: false,
    has_double_step: true,
    has_en_passant: true,
    promotions: &[Queen, Rook, Bishop, Knight],
    has_compulsory_captures: false,
    has_explosions: false,
    has_drops: false,
    checks_to_win: 0,
    stalemate_wins: false,
    draws_by_repetition: true,
    draws_by_move_count: true,
    marks_variant_wins: true,
    takes_short_cuts: false,
    proves_who_can_win: false,
    validate: fide::validate,
    veto: None,
    after_move: None,
    before_undo: None,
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
    validate: |_| Ok(()),
    after_move: Some(king_capture::after_move),
    before_undo: Some(king_capture::before_undo),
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

            /// Asks about the rule set on a hot path. Each row's answer is worked out by the
            /// compiler, so this is a test of the rules' number, and reads no table.
            #[inline(always)]
            pub(crate) fn ask(self, question: impl Fn(&RuleSet) -> bool) -> bool {
                let yeses = 0 $(| u32::from(question(const { &$row })) << $number)*;
                yeses >> self as u32 & 1 != 0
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

    /// A captured piece goes to the capturer's pocket, and dropping it on an empty square is a move.
    Crazyhouse = 4 => RuleSet {
        name: "Crazyhouse",
        aliases: &["zh", "house"],
        has_drops: true,
        draws_by_move_count: false,
        validate: crazyhouse::validate,
        after_move: Some(crazyhouse::after_move),
        before_undo: Some(crazyhouse::before_undo),
        has_mating_material: crazyhouse::has_mating_material,
        ..FIDE
    },

    /// A capture explodes the capturer and all but the pawns around it. Exploding the king wins.
    Atomic = 5 => RuleSet {
        name: "Atomic",
        aliases: &["atom", "atomicchess"],
        has_explosions: true,
        validate: atomic::validate,
        veto: Some(atomic::veto),
        after_move: Some(atomic::after_move),
        variant_outcome: Some(atomic::outcome),
        has_mating_material: atomic::has_mating_material,
        ..FIDE
    },

    /// Captures are compulsory, the king is an ordinary piece, and a side with no move wins.
    Antichess = 6 => RuleSet {
        name: "Antichess",
        aliases: &["anti"],
        has_check: false,
        has_castling: false,
        promotions: &[Queen, Rook, Bishop, Knight, King],
        has_compulsory_captures: true,
        stalemate_wins: true,
        validate: antichess::validate,
        variant_outcome: Some(antichess::outcome),
        has_mating_material: antichess::has_mating_material,
        ..FIDE
    },

    /// A side's third check wins.
    ThreeCheck = 7 => RuleSet {
        name: "Three-check",
        aliases: &["3check", "threecheckchess"],
        checks_to_win: 3,
        validate: three_check::validate,
        after_move: Some(three_check::after_move),
        before_undo: Some(three_check::before_undo),
        variant_outcome: Some(three_check::outcome),
        has_mating_material: three_check::has_mating_material,
        ..FIDE
    },

    /// A king that reaches d4, e4, d5 or e5 wins.
    KingOfTheHill = 8 => RuleSet {
        name: "King of the Hill",
        aliases: &["koth"],
        variant_outcome: Some(king_of_the_hill::outcome),
        has_mating_material: |_, _| true,
        ..FIDE
    },

    /// White has 36 pawns and no king. It wins by mate, and Black by capturing everything.
    Horde = 9 => RuleSet {
        name: "Horde",
        aliases: &["hordechess"],
        start: &horde::START,
        has_horde: true,
        validate: horde::validate,
        variant_outcome: Some(horde::outcome),
        has_mating_material: horde::has_mating_material,
        ..FIDE
    },

    /// The kings race to the eighth rank, and giving check is illegal.
    RacingKings = 10 => RuleSet {
        name: "Racing Kings",
        aliases: &["racing", "race"],
        start: &racing_kings::START,
        has_castling: false,
        validate: racing_kings::validate,
        veto: Some(racing_kings::veto),
        variant_outcome: Some(racing_kings::outcome),
        has_mating_material: |_, _| true,
        ..FIDE
    },
}
