//! What a move does.

use super::Game;
use crate::board::cpu::Portable;
use crate::board::{Color, Move, Piece, PieceType, Square};
use crate::error::{Error, Result};
use crate::rules::{Castling, Ending, Position};

/// All that a board needs in order to show a move, but for an [explosion](Game::explosion).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveFacts {
    /// The move as the history records it.
    pub mv: Move,
    /// The side that moves.
    pub color: Color,
    /// The piece that moves or is dropped. Only a null move has none.
    pub piece: Option<Piece>,
    /// The square that the piece leaves and the one that it ends on. In Chess960 castling the
    /// second is not the move's own target. A drop has no path.
    pub path: Option<(Square, Square)>,
    /// The square that the piece is dropped on.
    pub dropped_on: Option<Square>,
    /// The piece that goes to the mover's pocket.
    pub pocketed: Option<Piece>,
    /// The piece that is captured, and where it stands.
    pub capture: Option<(Piece, Square)>,
    /// In castling, the square that the rook leaves and the one that it ends on.
    pub rook_path: Option<(Square, Square)>,
    /// What the pawn becomes.
    pub promotion: Option<PieceType>,
    /// Whether it captures en passant.
    pub is_en_passant: bool,
    /// Whether it gives check, mate included.
    pub is_check: bool,
    /// Whether it mates.
    pub is_checkmate: bool,
}

impl MoveFacts {
    fn of(position: &Position, mv: Move) -> MoveFacts {
        let color = position.turn();
        if mv == Move::NULL {
            return MoveFacts {
                mv,
                color,
                piece: None,
                path: None,
                dropped_on: None,
                pocketed: None,
                capture: None,
                rook_path: None,
                promotion: None,
                is_en_passant: false,
                is_check: false,
                is_checkmate: false,
            };
        }
        let castling = position.is_castling(mv).then(|| Castling::of(mv, color, position.rules()));
        let (after, is_drop) = (position.after(mv), mv.dropped().is_some());
        let is_check = after.checkers(Portable).has_any();
        MoveFacts {
            mv,
            color,
            piece: position.moved_by(mv),
            path: (!is_drop)
                .then(|| (mv.from(), castling.map_or(mv.to(), |castling| castling.king_to))),
            dropped_on: is_drop.then(|| mv.to()),
            pocketed: position.pocketed_by(mv),
            capture: position.captured_by(mv).map(|piece| (piece, position.capture_square(mv))),
            rook_path: castling.map(|castling| (castling.rook, castling.rook_to)),
            promotion: mv.promotion().filter(|_| !is_drop),
            is_en_passant: position.is_en_passant(mv),
            is_check,
            is_checkmate: is_check
                && after.outcome(Portable).is_some_and(|end| end.ending == Ending::Checkmate),
        }
    }
}

impl Game {
    /// What a legal move would do.
    pub fn describe_move(&self, mv: Move) -> Result<MoveFacts> {
        Ok(MoveFacts::of(&self.position, self.check_move(mv)?))
    }

    /// Whether a legal move would capture, en passant included.
    #[inline]
    pub fn is_capture(&self, mv: Move) -> Result<bool> {
        if self.ending.is_none() && self.position.is_ordinary(self.exposure, mv) {
            return Ok(self.piece_at(mv.to()).is_some());
        }
        self.ask(mv, |position, mv| position.captured_by(mv).is_some())
    }

    /// Whether a legal move would capture en passant.
    pub fn is_en_passant(&self, mv: Move) -> Result<bool> {
        self.ask(mv, Position::is_en_passant)
    }

    /// Whether a legal move would castle.
    pub fn is_castling(&self, mv: Move) -> Result<bool> {
        self.ask(mv, Position::is_castling)
    }

    /// Whether a legal move would give check, mate included.
    pub fn gives_check(&self, mv: Move) -> Result<bool> {
        self.ask(mv, |position, mv| position.after(mv).checkers(Portable).has_any())
    }

    /// A null move does none of the things that can be asked.
    #[inline(always)]
    fn ask(&self, mv: Move, question: impl FnOnce(&Position, Move) -> bool) -> Result<bool> {
        self.check_move(mv).map(|mv| mv != Move::NULL && question(&self.position, mv))
    }

    /// What the move that was played at a ply did. The first is played at ply 0.
    pub fn describe_at(&self, ply: usize) -> Result<MoveFacts> {
        self.played_at(ply).map(|(position, mv)| MoveFacts::of(&position, mv))
    }

    /// A move of the history, and the position that it was played in.
    pub(crate) fn played_at(&self, ply: usize) -> Result<(Position, Move)> {
        let mv = self.history.move_at(ply).filter(|_| ply < self.ply()).ok_or(Error::NotFound)?;
        Ok((self.history.position_at(&self.position, ply), mv))
    }

    /// A side's pieces that have been captured or have exploded, in the order in which they fell.
    pub fn captured(&self, color: Color) -> impl Iterator<Item = Piece> + Clone {
        let fallen = self.history.undos().enumerate().filter_map(|(ply, undo)| {
            let victim = undo.captured(self.mover_at(ply))?;
            let has_explosions = self.rules().rule_set().has_explosions;
            let blast = has_explosions.then(|| self.explosion_at(ply).ok()).flatten();
            let exploded = blast.into_iter().flatten().map(|(piece, _)| piece);
            Some(exploded.chain((!has_explosions).then_some(victim)))
        });
        fallen.flatten().filter(move |piece| piece.color() == color)
    }
}
