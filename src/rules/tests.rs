//! Properties of positions that the C ABI cannot see, on random games.

use super::{KingExposure, Position, Rules};
use crate::board::cpu::{MoveList, Path, Portable, with_cpu};
use crate::board::{Board, Color, Move, Square, attacks};

/// Calls `check` with each position of some random games, and the move that is played in it.
pub fn for_random_plies(mut check: impl FnMut(&Position, Move)) {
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
        let own = position.board().side(position.turn());
        let applies = position.rules().rule_set().takes_short_cuts;
        for mv in own.flat_map(|from| Square::all().map(move |to| Move::new(from, to))) {
            let is_legal = position.validate(Portable, mv) == Ok(mv);
            let wanted =
                applies && is_legal && !position.is_castling(mv) && !position.is_en_passant(mv);
            for exposure in [position.king_exposure(), KingExposure::UNKNOWN] {
                assert_eq!(position.is_ordinary(exposure, mv), wanted, "{mv} in {position:?}");
            }
        }
    });
}

#[test]
fn the_short_cuts_for_checks_and_castling_are_sure_whenever_they_apply() {
    for_random_plies(|position, _| {
        let rule_set = position.rules().rule_set();
        for color in Color::ALL {
            let wanted =
                rule_set.takes_short_cuts && position.checkers_of(Portable, color).is_empty();
            assert_eq!(position.is_surely_unchecked(color), wanted, "{position:?}");
        }
        let (row, applies) =
            (position.turn().row(0), rule_set.takes_short_cuts && !rule_set.castles_from_any_file);
        let legal = position.legal_moves(Portable, &mut MoveList::slots()).to_vec();
        for mv in Square::all().map(|to| Move::new(Square::at(row, 4), to)) {
            let wanted = applies && legal.contains(&mv) && position.is_castling(mv);
            assert_eq!(position.is_plain_castling(mv), wanted, "{mv} in {position:?}");
        }
    });
}

#[test]
fn the_pieces_near_a_king_attack_all_that_matters_to_it() {
    for_random_plies(|position, _| {
        let (board, them) = (position.board(), !position.turn());
        for king in Square::all().filter(|_| position.rules() == Rules::Standard) {
            let castles = king.col() == 4 && matches!(king.row(), 0 | 7);
            let landings = (king.bit().offset(-2) | king.bit().offset(2)).when(castles);
            let near = attacks::king(king) | king.bit() | landings;
            let wanted = board.attacked_without_kings(Portable, them, board.occupied()) & near;
            for path in Path::available() {
                let got =
                    with_cpu!(path, |cpu| board.attacked_near(cpu, king, them, board.occupied()));
                assert_eq!(got & near, wanted, "{king} in {position:?} on {path:?}");
            }
        }
    });
}

#[test]
fn every_path_counts_two_plies_as_playing_each_move_does() {
    for_random_plies(|position, _| {
        if position.rules() != Rules::Standard {
            return;
        }
        let mut slots = MoveList::slots();
        let moves = position.legal_moves(Portable, &mut slots).iter();
        let wanted: usize = moves.map(|&mv| position.after(mv).count_moves(Portable)).sum();
        for path in Path::available() {
            let got = with_cpu!(path, |cpu| position.count_leaves(cpu, 2));
            assert_eq!(got, wanted as u64, "{position:?} on {path:?}");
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
