//! What the pieces on a board attack.

use super::PieceType::{Bishop, King, Knight, Pawn, Rook};
use super::cpu::Cpu;
use super::placement::Board;
use super::{Bitboard, Color, Piece, Square, attacks};

impl Board {
    /// The pieces of one colour that would attack a square if only `occupied` blocked their way.
    #[inline(always)]
    pub fn attackers(
        &self,
        cpu: impl Cpu,
        square: Square,
        by: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        let attackers = self.leapers_aimed_at(square, by)
            | cpu.bishop_attacks(square, occupied) & self.diagonal_sliders()
            | cpu.rook_attacks(square, occupied) & self.straight_sliders();
        attackers & self.side(by)
    }

    /// Whether any of some pieces of one colour would be among those. It is sooner for a king's square,
    /// at which few sliders are aimed.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn is_attacked(
        &self,
        square: Square,
        by: Color,
        pieces: Bitboard,
        occupied: Bitboard,
    ) -> bool {
        let mut attackers = self.leapers_aimed_at(square, by);
        (pieces & self.sliders_aimed_at(square)).visit(
            1,
            #[inline(always)]
            |slider, mask| {
                attackers |= mask.when((attacks::between(square, slider) & occupied).is_empty());
            },
        );
        (attackers & pieces).has_any()
    }

    /// The pawns, knights and kings of both colours that would attack a square if they were `by`'s.
    #[inline(always)]
    fn leapers_aimed_at(&self, square: Square, by: Color) -> Bitboard {
        attacks::pawn(!by, square) & self.all(Pawn)
            | attacks::knight(square) & self.all(Knight)
            | attacks::king(square) & self.all(King)
    }

    /// The sliders of both colours that would attack a square if nothing were in their way.
    #[inline(always)]
    pub fn sliders_aimed_at(&self, square: Square) -> Bitboard {
        let lines = |piece_type| attacks::reach(Piece::new(Color::White, piece_type), square, true);
        lines(Rook) & self.straight_sliders() | lines(Bishop) & self.diagonal_sliders()
    }

    /// The squares that one colour would attack if only `occupied` blocked its way. None of its
    /// pawns may stand on their last row.
    #[inline(always)]
    pub fn attacked(&self, cpu: impl Cpu, by: Color, occupied: Bitboard) -> Bitboard {
        let kings = self.pieces(by, King);
        attacks::steps(King, kings) | self.attacked_without_kings(cpu, by, occupied)
    }

    /// The same, sooner, for a colour that has one king.
    #[inline(always)]
    pub fn attacked_with_king(&self, cpu: impl Cpu, by: Color, occupied: Bitboard) -> Bitboard {
        let king = self.pieces(by, King);
        debug_assert_eq!(king.len(), 1);
        attacks::king(king.only()) | self.attacked_without_kings(cpu, by, occupied)
    }

    /// The same, of its other pieces.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn attacked_without_kings(&self, cpu: impl Cpu, by: Color, occupied: Bitboard) -> Bitboard {
        let (by_pawns, [knights, diagonal, straight]) = self.army(by);
        by_pawns | cpu.attacks_of(knights, diagonal, straight, occupied)
    }

    /// The same, without the knights and sliders that are too far from a king to attack any square
    /// that it steps to or castles over. That is sooner where loops are predicted, or there are no
    /// vectors.
    #[inline(always)]
    pub fn attacked_near(
        &self,
        cpu: impl Cpu,
        king: Square,
        by: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        let (by_pawns, [knights, diagonal, straight]) = self.army(by);
        let [leaps, diagonals, lines] = attacks::near_king(king);
        by_pawns
            | cpu.attacks_of_each(knights & leaps, diagonal & diagonals, straight & lines, occupied)
    }

    /// The squares that one colour's pawns attack, and its knights, diagonal sliders and straight ones.
    #[inline(always)]
    fn army(&self, color: Color) -> (Bitboard, [Bitboard; 3]) {
        let own = self.side(color);
        let (west, east) = attacks::pawn_sides(color, own & self.all(Pawn));
        (
            west | east,
            [own & self.all(Knight), own & self.diagonal_sliders(), own & self.straight_sliders()],
        )
    }
}
