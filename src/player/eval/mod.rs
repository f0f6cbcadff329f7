//! How good a position looks: a sum of weighted terms, each with one weight for the middlegame and
//! one for the endgame, blended by the material that is left.

mod endgame;
mod king;
mod king_capture;
mod measures;
mod pawns;
mod pieces;
mod side;
mod tally;
#[allow(missing_docs)]
mod terms;
mod threats;
#[cfg(feature = "tuner")]
pub mod tuning;
mod variants;
#[allow(missing_docs)]
mod weights;

use crate::board::Color;
use crate::board::cpu::{Cpu, apart};
use crate::rules::{Position, Rules};
use measures::{OPENING, phase, sign};
use side::Side;
use tally::{Sum, Tally};

/// The advantage of the side to move, in centipawns.
#[inline(always)]
pub fn evaluate(cpu: impl Cpu, position: &Position) -> i32 {
    let (board, rules) = (position.board(), position.rules());
    let for_white = match rules {
        Rules::KingCapture
        | Rules::KingCaptureDoubleStep
        | Rules::Atomic
        | Rules::Antichess
        | Rules::Horde
        | Rules::RacingKings => apart!(cpu, variants_own(cpu, position)),
        // The fitted terms take one king a side, and the usual worth of the pieces.
        _ => {
            let mut sum = Sum(0);
            add_terms(cpu, position, &mut sum);
            if rules.ask(|it| it.takes_short_cuts) {
                let value = sum.blend(phase(board));
                let leader = if value >= 0 { Color::White } else { Color::Black };
                (value + sign(leader) * endgame::mop_up(board, leader))
                    * endgame::scale(board, leader)
                    / endgame::FULL_SCALE
            } else {
                // With drops there is no endgame.
                let phase = if rules.rule_set().has_drops { OPENING } else { phase(board) };
                sum.blend(phase) + apart!(cpu, variants_own(cpu, position))
            }
        }
    };
    for_white * sign(position.turn())
}

/// White's advantage in what is particular to a rule set.
#[inline(always)]
fn variants_own(cpu: impl Cpu, position: &Position) -> i32 {
    let mut for_white = 0;
    for side in Color::ALL {
        let value = match position.rules() {
            Rules::Standard | Rules::Chess960 => 0,
            Rules::KingCapture | Rules::KingCaptureDoubleStep => {
                king_capture::value(cpu, position.board(), side)
            }
            Rules::Crazyhouse => variants::crazyhouse(cpu, position, side),
            Rules::Atomic => variants::atomic(cpu, position, side),
            Rules::Antichess => variants::antichess(cpu, position, side),
            Rules::ThreeCheck => variants::three_check(cpu, position, side),
            Rules::KingOfTheHill => variants::king_of_the_hill(cpu, position, side),
            Rules::Horde => variants::horde(cpu, position, side),
            Rules::RacingKings => variants::racing_kings(cpu, position, side),
        };
        for_white += sign(side) * value;
    }
    for_white
}

#[inline(always)]
fn add_terms(cpu: impl Cpu, position: &Position, tally: &mut impl Tally) {
    let mut sides = [Side::new(position, Color::White), Side::new(position, Color::Black)];
    for side in Color::ALL {
        let [white, black] = &mut sides;
        let (us, them) = if side == Color::White { (white, black) } else { (black, white) };
        pieces::add_terms(cpu, us, them, tally);
    }
    // These need to know all that both sides attack.
    for side in Color::ALL {
        let (us, them) = (&sides[side as usize], &sides[!side as usize]);
        pawns::add_terms(us, them, tally);
        king::add_terms(cpu, us, them, tally);
        threats::add_terms(us, them, tally);
    }
    tally.add(position.turn(), terms::TEMPO.start, 1);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::cpu::Portable;
    use crate::game::Game;

    /// The FEN with the colours exchanged and the board upside down, but no en passant square.
    fn mirrored(fen: &str) -> String {
        let swap = |text: &str| -> String {
            let other_case = |c: char| if c.is_alphabetic() { (c as u8 ^ 32) as char } else { c };
            text.chars().map(other_case).collect()
        };
        let fields: Vec<_> = fen.split(' ').collect();
        let (rows, pockets) = fields[0].split_at(fields[0].find('[').unwrap_or(fields[0].len()));
        let rows: Vec<_> = rows.rsplit('/').map(swap).collect();
        let turn = if fields[1] == "w" { "b" } else { "w" };
        let checks: String = fields[4].chars().rev().filter(|_| fields.len() == 7).collect();
        format!("{}{} {turn} {} - {checks}", rows.join("/"), swap(pockets), swap(fields[2]))
    }

    #[test]
    fn both_colours_are_judged_alike() {
        let mut random = fastrand::Rng::with_seed(1);
        let is_symmetric = |rules: &Rules| !matches!(rules, Rules::Horde | Rules::RacingKings);
        for rules in Rules::ALL.repeat(15).into_iter().filter(is_symmetric) {
            let mut game = Game::new(rules);
            while let Some(mv) = random.choice(game.legal_moves()).filter(|_| game.ply() < 400) {
                let twin = Game::from_fen(rules, &mirrored(&game.fen())).unwrap();
                let [value, twin_value] = [&game, &twin].map(|g| evaluate(Portable, g.position()));
                assert_eq!(value, twin_value, "{}", game.fen());
                game.play(mv).unwrap();
            }
        }
    }
}
