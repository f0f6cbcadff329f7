//! Properties of positions that the C ABI cannot see, on random games.

use super::{Position, Rules};
use crate::board::cpu::{MoveList, Path, Portable, with_cpu};
use crate::board::{Board, Move, Square};

/// Calls `check` with each position of some random games, and the move that is played in it.
fn for_random_plies(mut check: impl FnMut(&Position, Move)) {
    let mut random = fastrand::Rng::with_seed(3);
    for rules in Rules::ALL {
        for _ in 0..150 {
            let mut position = match rules {
                Rules::Chess960 => Position::chess960(random.u32(..960)).unwrap(),
                _ => Position::start(rules),
            };
            for _ in 0..200 {
                let mut slots = MoveList::slots();
                let Some(&mut mv) = random.choice(position.legal_moves(Portable, &mut slots))
                else {
                    break;
                };
                check(&position, mv);
                position.play(mv);
            }
        }
    }
}

#[test]
fn every_path_agrees_with_the_portable_one() {
    for_random_plies(|position, mv| {
        let wanted = position.legal_moves(Portable, &mut MoveList::slots()).to_vec();
        for path in Path::available() {
            with_cpu!(path, |cpu| {
                assert_eq!(position.legal_moves(cpu, &mut MoveList::slots()), wanted, "{path:?}");
                assert_eq!(position.count_moves(cpu), wanted.len(), "{path:?}");
                assert_eq!(position.validate(cpu, mv), Ok(mv), "{path:?}");
                assert_eq!(position.repetition_key(cpu), position.repetition_key(Portable));
                let next = position.after(mv);
                assert_eq!(next.outcome(cpu).is_none(), next.count_moves(Portable) > 0, "{path:?}");
            });
        }
    });
}

#[test]
fn the_short_cut_accepts_just_the_ordinary_legal_moves() {
    for_random_plies(|position, _| {
        let (exposure, own) = (position.king_exposure(), position.board().side(position.turn()));
        let applies =
            position.rules().rule_set().takes_short_cuts && position.en_passant().is_none();
        for mv in own.flat_map(|from| Square::all().map(move |to| Move::new(from, to))) {
            let is_legal = position.validate(Portable, mv) == Ok(mv);
            let wanted = applies && is_legal && !position.is_castling(mv);
            assert_eq!(position.is_ordinary(exposure, mv), wanted, "{mv} in {position:?}");
        }
    });
}

#[test]
fn captures_and_promotions_are_those_among_the_legal_moves() {
    for_random_plies(|position, _| {
        let wanted = |mv: &Move| {
            let is_noisy = mv.asks_promotion()
                || position.captured_by(*mv).is_some()
                || position.en_passant() == Some(mv.to());
            is_noisy && mv.dropped().is_none()
        };
        let mut moves = position.legal_moves(Portable, &mut MoveList::slots()).to_vec();
        moves.retain(wanted);
        with_cpu!(|cpu| assert_eq!(
            position.captures_and_promotions(cpu, &mut MoveList::slots()),
            moves
        ));
    });
}

#[test]
fn every_path_counts_the_published_perft() {
    for path in Path::available() {
        let start = Position::start(Rules::Standard);
        assert_eq!(with_cpu!(path, |cpu| start.count_leaves(cpu, 5)), 4_865_609, "{path:?}");
    }
}

#[test]
fn undo_restores_every_field() {
    for_random_plies(|position, mv| {
        let mut changed = *position;
        let undo = changed.play(mv);
        assert_eq!(undo.captured(position.turn()), position.captured_by(mv));
        assert_eq!(changed.follows_blast(undo), position.blast(mv).has_any());
        if !changed.follows_blast(undo) {
            changed.undo(undo);
            assert_eq!(changed, *position, "{mv}");
        }
    });
}

#[test]
fn the_sets_and_the_hash_equal_those_of_a_board_built_afresh() {
    for_random_plies(|position, _| {
        let mut board = Board::EMPTY;
        for square in Square::all() {
            if let Some(piece) = position.board().at(square) {
                board.put(square, piece);
            }
        }
        board.set_promoted(position.board().promoted());
        assert_eq!(board, *position.board());
    });
}
