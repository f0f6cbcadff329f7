//! What holds in every position of seeded random games, under each rule set.

use std::ptr::null_mut;

use crate::host::*;

/// Positions in which castling, en passant, pins and promotions come up at once.
const SHARP: [&str; 4] = [
    KIWIPETE,
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "r3k2r/pppppppp/8/1P1P1P1P/p1p1p1p1/8/PPPPPPPP/R3K2R w KQkq - 0 1",
];

pub fn for_random_positions(games: usize, mut check: impl FnMut(&Game, i32)) {
    let mut random = fastrand::Rng::with_seed(4);
    for rules in RULE_SETS {
        for number in 0..games {
            let game = match SHARP.get(number % 8) {
                Some(fen) => Game::at_or_start(rules, fen),
                None => Game::random_start(rules, &mut random),
            };
            for _ in 0..120 {
                check(&game, rules);
                if game.play_any(&mut random).is_none() {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_move_is_accepted_exactly_when_it_is_listed() {
    for_random_positions(8, |game, rules| {
        let mut accepted = Vec::new();
        for mv in 0..8 << 12 {
            if chess_game_play(game.0, mv) >= 0 {
                let recorded = chess_game_undo(game.0);
                if recorded == mv {
                    accepted.push(mv);
                } else {
                    assert_ne!(rules, CHESS_RULES_CHESS960, "only castling has two spellings");
                    assert!(game.san(recorded).unwrap().starts_with("O-O"));
                }
            }
        }
        assert_eq!(accepted, game.legal_moves(), "{}", game.fen());
    });
}

#[test]
fn every_refusal_has_a_sentence_and_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(5);
    for_random_positions(16, |game, _| {
        let before = game.snapshot();
        for _ in 0..100 {
            let mv = random.i32(0..1 << 12) | (random.i32(-20..8).max(0)) << 12;
            let sentence = game.explain(mv);
            if unsafe { chess_game_san(game.0, mv, null_mut(), 0) } >= 0 {
                assert_eq!(sentence, "");
            } else {
                assert!(chess_game_play(game.0, mv) < 0);
                assert!(sentence.ends_with('.') && !sentence.contains("refused"), "{sentence}");
            }
        }
        assert_eq!(game.snapshot(), before);
    });
}

#[test]
fn undo_and_redo_restore_everything() {
    let mut random = fastrand::Rng::with_seed(6);
    for rules in RULE_SETS.repeat(25) {
        let game = Game::random_start(rules, &mut random);
        let mut snapshots = vec![game.snapshot()];
        while snapshots.len() < 400 && game.play_any(&mut random).is_some() {
            snapshots.push(game.snapshot());
        }
        let moves = game.history();
        for (&mv, before) in moves.iter().zip(&snapshots).rev() {
            assert_eq!((chess_game_undo(game.0), &game.snapshot()), (mv, before));
        }
        assert_eq!(chess_game_undo(game.0), CHESS_ERROR_NOT_FOUND);
        for (&mv, after) in moves.iter().zip(&snapshots[1..]) {
            assert_eq!((chess_game_redo(game.0), &game.snapshot()), (mv, after));
        }
        assert_eq!(chess_game_redo(game.0), CHESS_ERROR_NOT_FOUND);
    }
}

#[test]
fn fen_round_trips() {
    for_random_positions(40, |game, rules| {
        let copy = Game::try_fen(rules, game.fen()).unwrap();
        assert_eq!(copy.fen(), game.fen());
        if game.outcome().0 == CHESS_STATUS_IN_PROGRESS {
            assert_eq!(copy.legal_moves(), game.legal_moves(), "{}", game.fen());
        }
    });
}

#[test]
fn every_notation_of_a_move_round_trips() {
    for_random_positions(24, |game, _| {
        for mv in game.legal_moves() {
            let (san, long) = (game.san(mv).unwrap(), game.long_algebraic(mv).unwrap());
            for text in [san.replace('x', ""), san, long, uci(mv)] {
                assert_eq!(game.parse(&*text), mv, "{text} in {}", game.fen());
            }
        }
    });
}

#[test]
fn perft_counts_the_replies_to_castling_promotions_and_en_passant() {
    let game = Game::at("r3k2r/1P6/8/3pP3/7p/8/6P1/R3K2R w KQkq d6");
    let replies = |mv| {
        let next = Game(chess_game_clone(game.0));
        assert!(chess_game_play(next.0, mv) >= 0);
        next.legal_moves().len() as i64
    };
    assert_eq!(
        chess_game_perft(game.0, 2),
        game.legal_moves().into_iter().map(replies).sum::<i64>()
    );
    assert_eq!(chess_game_perft(Game::at("R5k1/5ppp/8/8/8/8/8/K7 b").0, 15), 0);
}

#[test]
fn san_marks_a_discovered_check_and_a_pawns() {
    let game = Game::at("4k3/8/3P4/8/4N3/8/8/K3R3 w");
    assert_eq!(["e4c3", "d6d7"].map(|uci| game.san(mv(uci)).unwrap()), ["Nc3+", "d7+"]);
}

#[test]
fn perft_gives_the_published_counts() {
    for (fen, depth, leaves) in [
        (START, 0, 1),
        (START, 1, 20),
        (SHARP[0], 4, 4_085_603),
        (SHARP[1], 6, 11_030_083),
        (SHARP[2], 4, 422_333),
    ] {
        assert_eq!(chess_game_perft(Game::at(fen).0, depth), leaves, "{fen}");
    }
    let fen = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9";
    assert_eq!(chess_game_perft(Game::try_fen(CHESS_RULES_CHESS960, fen).unwrap().0, 4), 326_672);
}
