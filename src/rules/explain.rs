//! Sentences that say why a move is refused.

use std::fmt::{self, Formatter};

use super::castling::Castling;
use super::{Position, Wing};
use crate::board::cpu::{MoveList, Portable};
use crate::board::{Bitboard, Color, Move, PieceType, Square, attacks};
use crate::error::Error;

/// A move or a square, and the reason that was found for refusing it. It displays as a sentence.
pub struct Refusal<'a> {
    position: &'a Position,
    mv: Move,
    reason: Error,
    /// Only the move's first square was chosen.
    is_square: bool,
}

impl<'a> Refusal<'a> {
    pub fn of_move(position: &'a Position, mv: Move, reason: Error) -> Refusal<'a> {
        Refusal { position, mv, reason, is_square: false }
    }

    pub fn of_square(position: &'a Position, square: Square, reason: Error) -> Refusal<'a> {
        Refusal { position, mv: Move::new(square, square), reason, is_square: true }
    }
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Refusal { position, mv, reason, is_square } = *self;
        let (from, to, us) = (mv.from(), mv.to(), position.turn);
        let (mover, target) = (self.piece_on(from), self.piece_on(to));
        if reason == Error::GameOver {
            return f.write_str("The game is over.");
        }
        if mv == Move::NULL && !is_square {
            let when = if reason == Error::KingInCheck { " in check" } else { "" };
            return write!(f, "A null move cannot be played{when}.");
        }
        if let Some(piece_type) = mv.dropped() {
            return self.drop(f, piece_type);
        }
        if let Some(castling) = position.castling_meant_by(mv).filter(|_| reason != Error::OwnPiece)
        {
            return self.castling(f, castling);
        }
        match reason {
            Error::EmptySquare => write!(f, "There is no piece on {from}."),
            Error::WrongTurn => write!(f, "The {mover} is {}'s, and it is {us}'s turn.", !us),
            Error::OwnPiece if from == to => write!(f, "The {mover} must move to another square."),
            Error::OwnPiece => write!(f, "The {mover} cannot take {us}'s own {target}."),
            Error::NoLegalMove => self.no_legal_move(f),
            Error::WrongShape => self.wrong_shape(f),
            Error::PathBlocked => match self.nearest_on_the_way(attacks::between(from, to)) {
                Some(blocker) => {
                    let blocker = self.piece_on(blocker);
                    write!(f, "The {mover} cannot reach {to}: the {blocker} is in the way.")
                }
                None => {
                    write!(f, "The {mover} is blocked by the {target}: pawns capture diagonally.")
                }
            },
            Error::KingInCheck => self.king_in_check(f),
            Error::CaptureRequired => write!(f, "A capture is compulsory: {}.", self.a_capture()),
            Error::OwnKingExplodes if from == position.king(us) => {
                write!(f, "The {mover} cannot capture: it would explode.")
            }
            Error::OwnKingExplodes => {
                let king = self.piece_on(position.king(us));
                write!(f, "The {mover} cannot capture on {to}: {us}'s own {king} would explode.")
            }
            Error::CheckForbidden => {
                let king = self.piece_on(position.king(!us));
                write!(
                    f,
                    "Giving check is not allowed: moving the {mover} to {to} would check the {king}."
                )
            }
            Error::PromotionRequired => {
                write!(f, "The {mover} must promote on {to}: choose a {}.", self.promotions())
            }
            Error::BadPromotion if position.promotes(mv) => {
                write!(f, "The {mover} can promote only to a {}.", self.promotions())
            }
            Error::BadPromotion => write!(f, "The {mover} does not promote by moving to {to}."),
            _ => write!(f, "The move {mv} is refused: {reason}."),
        }
    }
}

impl Refusal<'_> {
    /// Such as `knight on c3`.
    fn piece_on(&self, square: Square) -> impl fmt::Display {
        let piece = self.position.board.at(square);
        fmt::from_fn(move |f| match piece {
            Some(piece) => write!(f, "{} on {square}", piece.piece_type()),
            None => write!(f, "square {square}"),
        })
    }

    /// Such as `queen, rook, bishop or knight`.
    fn promotions(&self) -> impl fmt::Display {
        let choices = self.position.rules.rule_set().promotions;
        fmt::from_fn(move |f| {
            choices.iter().enumerate().try_for_each(|(at, choice)| match choices.len() - at {
                1 => write!(f, "{choice}"),
                2 => write!(f, "{choice} or "),
                _ => write!(f, "{choice}, "),
            })
        })
    }

    /// Such as `the pawn on e4 can take the pawn on d5`, where every legal move captures.
    fn a_capture(&self) -> impl fmt::Display {
        let position = self.position;
        let capture = position.legal_moves_apart(&mut MoveList::slots()).first().copied();
        fmt::from_fn(move |f| {
            let capture = capture.ok_or(fmt::Error)?;
            let victim = self.piece_on(position.capture_square(capture));
            write!(f, "the {} can take the {victim}", self.piece_on(capture.from()))
        })
    }

    /// The first piece that the mover meets on a path.
    fn nearest_on_the_way(&self, path: Bitboard) -> Option<Square> {
        let pieces = path & self.position.board.occupied();
        if self.mv.to() > self.mv.from() { pieces.lowest() } else { pieces.highest() }
    }

    fn no_legal_move(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (position, from) = (self.position, self.mv.from());
        write!(f, "The {} has no legal move", self.piece_on(from))?;
        if let Some(checker) = position.checkers(Portable).lowest() {
            write!(f, ": the king is in check from the {}.", self.piece_on(checker))
        } else if position.must_capture(Portable) {
            write!(f, ": a capture is compulsory, and {}.", self.a_capture())
        } else if let Some((_, pinner)) = position.pins(position.turn).find(|pin| pin.0 == from) {
            write!(f, ": it is pinned by the {}.", self.piece_on(pinner))
        } else {
            f.write_str(".")
        }
    }

    fn wrong_shape(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (from, to, us) = (self.mv.from(), self.mv.to(), self.position.turn);
        let mover = self.piece_on(from);
        let how = match self.position.board.at(from).map_or(PieceType::Pawn, |p| p.piece_type()) {
            PieceType::Pawn if attacks::pawn(us, from).contains(to) => {
                "there is nothing to capture there"
            }
            PieceType::Pawn if !self.position.rules.rule_set().has_double_step => {
                "under these rules a pawn steps one square forward"
            }
            PieceType::Pawn if self.position.rules.rule_set().has_horde && us == Color::White => {
                "a pawn of the horde steps one square forward, or two from the first two rows"
            }
            PieceType::Pawn => "a pawn steps one square forward, or two from its starting row",
            PieceType::Knight => "a knight jumps two squares one way and one square across",
            PieceType::Bishop => "a bishop moves along diagonals",
            PieceType::Rook => "a rook moves along ranks and files",
            PieceType::Queen => "a queen moves along ranks, files and diagonals",
            PieceType::King if self.position.rules.rule_set().castles_from_any_file => {
                "a king steps one square, or castles by moving onto its rook"
            }
            PieceType::King => "a king steps one square",
        };
        write!(f, "The {mover} cannot move to {to}: {how}.")
    }

    fn king_in_check(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (position, from, to) = (self.position, self.mv.from(), self.mv.to());
        let (mover, king) = (self.piece_on(from), position.king(position.turn));
        let after = position.checkers_after(Portable, position.rules, self.mv);
        let (unanswered, uncovered) = (after & position.checkers(Portable), after.only());
        if from == king {
            let attacker = self.piece_on(after.only());
            write!(f, "The {mover} cannot move to {to}, where the {attacker} would attack it.")
        } else if let Some(checker) = unanswered.lowest() {
            let checker = self.piece_on(checker);
            write!(
                f,
                "The king on {king} is in check from the {checker}, and moving the {mover} to {to} does not stop that."
            )
        } else if position.blast(self.mv).has_any() {
            let attacker = self.piece_on(uncovered);
            write!(
                f,
                "The {mover} cannot capture on {to}: the explosion would open the king on {king} to the {attacker}."
            )
        } else if position.is_en_passant(self.mv) {
            let attacker = self.piece_on(uncovered);
            write!(
                f,
                "The {mover} cannot capture en passant: the {attacker} would attack the king on {king}."
            )
        } else {
            write!(f, "The {mover} is pinned by the {}.", self.piece_on(uncovered))
        }
    }

    fn drop(&self, f: &mut Formatter<'_>, piece_type: PieceType) -> fmt::Result {
        let (position, to) = (self.position, self.mv.to());
        match self.reason {
            Error::NotInPocket => write!(f, "{} has no {piece_type} in the pocket.", position.turn),
            Error::BadDrop if position.board.at(to).is_some() => {
                write!(f, "A {piece_type} cannot be dropped on the {}.", self.piece_on(to))
            }
            Error::BadDrop => {
                write!(f, "A pawn cannot be dropped on {to}, which is on a back rank.")
            }
            Error::KingInCheck => {
                let king = position.king(position.turn);
                let checkers = position.checkers_after(Portable, position.rules, self.mv);
                write!(
                    f,
                    "The king on {king} is in check from the {}, and dropping a {piece_type} on {to} does not stop that.",
                    self.piece_on(checkers.only())
                )
            }
            _ => f.write_str("There are no drops under these rules."),
        }
    }

    fn castling(&self, f: &mut Formatter<'_>, castling: Castling) -> fmt::Result {
        let position = self.position;
        write!(f, "{} cannot castle {}", position.turn, Wing::of(self.mv))?;
        let blocker = self.nearest_on_the_way(castling.blockers(Bitboard::ALL));
        match (self.reason, blocker, position.castling_danger(Portable, castling)) {
            (Error::PathBlocked, Some(blocker), _) => {
                write!(f, ": the {} is in the way.", self.piece_on(blocker))
            }
            (Error::CastlingThroughCheck, _, Some((square, by))) => {
                let attacker = self.piece_on(by);
                if position.checkers(Portable).has_any() {
                    write!(f, " while in check from the {attacker}.")
                } else if square == castling.king_to {
                    write!(f, ": the {attacker} would attack the king on {square}.")
                } else {
                    write!(f, ": the {attacker} attacks {square}, which the king must cross.")
                }
            }
            (Error::BadPromotion, ..) => f.write_str(" and promote."),
            _ => write!(
                f,
                ": the king on {} has no right to castle with a rook on {}.",
                castling.king, castling.rook
            ),
        }
    }
}
