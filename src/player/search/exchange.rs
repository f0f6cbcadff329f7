//! Static exchange evaluation (SEE): what a move wins once both sides have finished capturing on its
//! square.

use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::cpu::{Cpu, apart};
use crate::board::{Move, Piece};
use crate::rules::Position;

/// By type number.
const PIECE_VALUES: [i32; 8] = [0, 100, 320, 320, 500, 950, 20_000, 0];

#[inline]
pub fn piece_value(piece: Option<Piece>) -> i32 {
    PIECE_VALUES[Piece::number_of(piece) & 7]
}

/// The material that a move wins at once. After a blast there is nothing to take back.
#[inline(always)]
pub fn gain(position: &Position, mv: Move) -> i32 {
    if !position.rules().ask(|it| it.has_explosions) {
        return piece_value(position.captured_by(mv));
    }
    blast_gain(position, mv)
}

#[inline(never)]
fn blast_gain(position: &Position, mv: Move) -> i32 {
    let (board, blast) = (position.board(), position.blast(mv));
    let lost = |side| (blast & board.side(side)).map(|at| piece_value(board.at(at))).sum::<i32>();
    lost(!position.turn()) - lost(position.turn())
}

/// Whether a move wins at least `threshold`, if each side captures with its least piece for as long
/// as that pays. Pins are ignored.
#[inline(always)]
pub fn see_at_least(cpu: impl Cpu, position: &Position, mv: Move, threshold: i32) -> bool {
    apart!(cpu, static_exchange(cpu, position, mv, threshold))
}

#[inline(always)]
fn static_exchange(cpu: impl Cpu, position: &Position, mv: Move, threshold: i32) -> bool {
    if position.is_castling(mv) {
        return threshold <= 0;
    }
    let rules = position.rules();
    if rules.ask(|it| it.has_explosions || it.has_compulsory_captures) {
        // Where captures are compulsory, losing a piece is no loss.
        return rules.rule_set().has_compulsory_captures || gain(position, mv) >= threshold;
    }
    let (board, square) = (position.board(), mv.to());
    // What the side that captured last has beyond its need, before the reply.
    let mut surplus = piece_value(position.captured_by(mv)) - threshold;
    let mut at_stake = piece_value(position.moved_by(mv));
    let mut occupied = board.occupied() & !(mv.from().bit() | position.capture_square(mv).bit());
    let mut side = position.turn();
    loop {
        if surplus < 0 {
            return side != position.turn();
        }
        if surplus >= at_stake {
            return side == position.turn();
        }
        let attackers = board.attackers(cpu, square, !side, occupied) & occupied;
        let least = [Pawn, Knight, Bishop, Rook, Queen, King]
            .into_iter()
            .find(|&piece_type| (attackers & board.all(piece_type)).has_any());
        let Some(least) = least else { return side == position.turn() };
        side = !side;
        // Of two like pieces, either may go first.
        occupied &= !(attackers & board.all(least)).only().bit();
        surplus = at_stake - surplus - 1;
        at_stake = PIECE_VALUES[least as usize];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::cpu::Portable;
    use crate::game::Game;
    use crate::rules::Rules;

    #[test]
    fn an_exchange_stops_when_it_no_longer_pays() {
        for (fen, text, gain) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100),
            ("4k3/8/2p5/3p4/8/8/8/3RK3 w", "Rxd5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -400),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100),
            ("4k3/8/2p5/8/8/2N5/8/3RK3 w", "Nd5", -220),
        ] {
            let game = Game::from_fen(Rules::Standard, fen).unwrap();
            let wins = |gain| {
                see_at_least(Portable, game.position(), game.parse_move(text).unwrap(), gain)
            };
            assert!(wins(gain) && !wins(gain + 1), "{fen}");
        }
    }
}
