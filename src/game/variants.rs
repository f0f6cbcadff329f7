//! What only some variants have: pockets, counts of checks and explosions.

use super::Game;
use crate::board::cpu::{MoveList, MoveSlots};
use crate::board::{Color, Move, Piece, PieceType, Square};
use crate::error::Result;
use crate::rules::Position;

impl Game {
    /// How many pieces of a type a side has in its pocket. Under rules without drops it has none.
    ///
    /// ```
    /// use chess::{Color, Game, Move, PieceType, Rules};
    ///
    /// let mut game = Game::new(Rules::Crazyhouse);
    /// for text in ["e4", "d5", "exd5", "Qxd5"] {
    ///     game.play_text(text)?;
    /// }
    /// assert_eq!(game.pocket(Color::White, PieceType::Pawn), 1);
    /// game.play(Move::dropping(PieceType::Pawn, "e4".parse()?))?;
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn pocket(&self, color: Color, piece_type: PieceType) -> usize {
        self.position.pockets().count(Piece::new(color, piece_type))
    }

    /// Whether a square holds a piece that would go to a pocket as a pawn, since it was one.
    pub fn is_promoted(&self, square: Square) -> bool {
        self.position.board().promoted().contains(square)
    }

    /// The legal drops of a type of piece.
    pub fn legal_drops(&self, piece_type: PieceType) -> Vec<Move> {
        self.legal_drops_in(piece_type, &mut MoveList::slots()).collect()
    }

    pub(crate) fn legal_drops_in<'a>(
        &self,
        piece_type: PieceType,
        slots: &'a mut MoveSlots,
    ) -> impl Iterator<Item = Move> + Clone + use<'a> {
        let moves = self.legal_moves_in(slots).iter().copied();
        moves.filter(move |mv| mv.dropped() == Some(piece_type))
    }

    /// How many more checks a side must give to win, under rules that count them.
    pub fn remaining_checks(&self, color: Color) -> Option<u32> {
        self.position.remaining_checks(color).map(u32::from)
    }

    /// The pieces that a legal move would explode, and where they stand before it, from a1 to h8.
    /// The capturer and its victim are among them.
    pub fn explosion(
        &self,
        mv: Move,
    ) -> Result<impl Iterator<Item = (Piece, Square)> + Clone + use<>> {
        Ok(exploded(&self.position, self.check_move(mv)?))
    }

    /// The same for the move that was played at a ply.
    pub fn explosion_at(
        &self,
        ply: usize,
    ) -> Result<impl Iterator<Item = (Piece, Square)> + Clone + use<>> {
        self.played_at(ply).map(|(position, mv)| exploded(&position, mv))
    }
}

fn exploded(
    position: &Position,
    mv: Move,
) -> impl Iterator<Item = (Piece, Square)> + Clone + use<> {
    let (board, blast) = (*position.board(), position.blast(mv));
    blast.filter_map(move |square| Some((board.at(square)?, square)))
}
