//! A game's short cuts against its general code, on random games.

use std::collections::HashMap;

use super::{DrawPolicy, Game};
use crate::board::cpu::{Path, Portable, with_cpu};
use crate::board::{Color, Move, PieceType, Square};
use crate::rules::Rules;

const POLICIES: [DrawPolicy; 3] = [DrawPolicy::Fide, DrawPolicy::Early, DrawPolicy::OnClaim];

/// Positions from which mates, stalemates, bare kings and the loss of rights are near.
const STARTS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1p4p1/8/P1P5/5p1p/8/1P4P1/R3K2R w KQkq - 0 1",
    "7k/8/5K2/8/8/8/8/Q1R5 w - - 140 1",
    "8/8/8/3k4/8/1n1K4/4p3/2R5 w - - 0 1",
    "k7/7p/8/p1p1p3/P1P1P3/8/6P1/K7 w - - 90 1",
];

fn for_random_starts(games: usize, mut check: impl FnMut(Game, &mut fastrand::Rng)) {
    let mut random = fastrand::Rng::with_seed(7);
    for (rules, fen) in Rules::ALL.into_iter().flat_map(|rules| STARTS.map(|fen| (rules, fen))) {
        for _ in 0..games * if rules == Rules::Standard { 10 } else { 1 } {
            check(Game::from_fen(rules, fen).unwrap_or_else(|_| Game::new(rules)), &mut random);
        }
    }
}

/// A legal move, which often takes back the mover's last, or now and then any move at all.
fn any_move(game: &Game, random: &mut fastrand::Rng) -> Move {
    let back = game.history().rev().nth(1).map(|mv| Move::new(mv.to(), mv.from()));
    let legal = game.legal_moves();
    let likely = back.filter(|mv| legal.contains(mv) && random.bool()).or(random.choice(legal));
    let squares = [(); 2].map(|()| Square::from_low_bits(random.u32(..)));
    likely.filter(|_| random.u8(..50) > 0).unwrap_or(Move::new(squares[0], squares[1]))
}

/// A copy that plays no routine moves.
fn in_full(game: &Game) -> Game {
    let mut copy = game.clone();
    copy.track_revisions();
    copy
}

#[track_caller]
fn assert_alike(game: &Game, wanted: &Game) {
    let state = |it: &Game| {
        (
            it.position,
            it.status,
            it.ending,
            it.offer,
            it.ply(),
            it.last_ply(),
            it.exposure.may_be_check(),
        )
    };
    assert_eq!(state(game), state(wanted));
}

#[test]
fn every_path_plays_routine_moves_as_the_general_code_does() {
    for path in Path::available() {
        for_random_starts(3, |mut game, random| {
            let mut wanted = in_full(&game);
            for _ in 0..400 {
                let (choice, color) = (random.u8(..100), random.choice(Color::ALL).unwrap());
                let (policy, mv) = (random.choice(POLICIES).unwrap(), any_move(&game, random));
                let is_over = game.ending.is_some();
                let [got, expected] = [&mut game, &mut wanted].map(|it| match choice {
                    0 => {
                        it.set_draw_policy(policy);
                        Ok(None)
                    }
                    1 => it.offer_draw(color).map(|()| None),
                    2 => it.resign(color).map(|()| None),
                    3 => it.try_clone().map(|clone| *it = clone).map(|()| None),
                    4..7 => it.redo().map(|_| None),
                    _ if choice < if is_over { 70 } else { 12 } => it.undo().map(|_| None),
                    _ => with_cpu!(path, |cpu| it.play_on(cpu, mv)),
                });
                assert_eq!(got, expected, "{mv} on {path:?}");
                assert_alike(&game, &wanted);
            }
        });
    }
}

#[test]
fn a_list_is_played_as_its_moves_are_one_by_one() {
    for_random_starts(4, |mut game, random| {
        game.set_draw_policy(random.choice(POLICIES).unwrap());
        for _ in 0..20 {
            let (before, mut wanted, mut moves) = (game.clone(), in_full(&game), Vec::new());
            // This one makes moves up past a draw by rule.
            let mut free = in_full(&game);
            free.set_draw_policy(DrawPolicy::OnClaim);
            for _ in 0..random.usize(..40) {
                moves.push(any_move(&free, random));
                _ = free.play(moves[moves.len() - 1]);
            }
            let play = |(index, &mv)| wanted.play(mv).map(drop).map_err(|error| (index, error));
            let result = moves.iter().enumerate().try_for_each(play);
            assert_eq!(game.play_moves(&moves), result);
            if let Err((index, _)) = result {
                assert_alike(&game, &before);
                assert_eq!(game.play_moves(&moves[..index]), Ok(()));
            }
            assert_alike(&game, &wanted);
            _ = game.go_to(game.ply().saturating_sub(random.usize(..3)));
        }
    });
}

#[test]
fn repetitions_are_those_of_a_tally_in_runs_of_any_length() {
    let mut longest = 0;
    for_random_starts(1, |mut game, random| {
        game.set_draw_policy(DrawPolicy::OnClaim);
        let key = |game: &Game| game.position.repetition_key(Portable);
        let mut tally = HashMap::from([(key(&game), 1)]);
        for step in 0..1500 {
            let mv = any_move(&game, random);
            let moves_pawn =
                game.piece_at(mv.from()).is_some_and(|piece| piece.is(PieceType::Pawn));
            let resets_clock = moves_pawn || game.piece_at(mv.to()).is_some();
            let left = key(&game);
            if (step % 500 > 400 || game.ending.is_some()) && game.undo().is_ok() {
                *tally.get_mut(&left).unwrap() -= 1;
            } else if (!resets_clock || random.u8(..60) == 0) && game.play(mv).is_ok() {
                *tally.entry(key(&game)).or_default() += 1;
            }
            assert_eq!(game.repetitions(), tally[&key(&game)], "{game:?}");
            longest = longest.max(game.history.run(&game.position).len());
        }
    });
    assert!(longest > 2 * super::repetitions::WINDOW);
}
