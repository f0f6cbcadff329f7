//! Draws, policies and the history.

use std::collections::HashMap;

use crate::host::*;

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

fn endings_by_policy(game: &Game) -> [i32; 3] {
    [CHESS_DRAWS_FIDE, CHESS_DRAWS_EARLY, CHESS_DRAWS_ON_CLAIM].map(|policy| {
        assert_eq!(chess_game_set_draw_policy(game.0, policy), 0);
        let (status, ending) = game.outcome();
        assert_eq!(status, if ending == 0 { CHESS_STATUS_IN_PROGRESS } else { CHESS_STATUS_DRAW });
        ending
    })
}

#[test]
fn a_policy_takes_effect_at_once() {
    let game = Game::at(START);
    assert_eq!(endings_by_policy(game.play(SHUFFLE)), [0, 0, 0]);
    assert_eq!(endings_by_policy(game.play(SHUFFLE)), [0, CHESS_ENDING_THREEFOLD_REPETITION, 0]);
    let fivefold = CHESS_ENDING_FIVEFOLD_REPETITION;
    assert_eq!(endings_by_policy(game.play(SHUFFLE).play(SHUFFLE)), [fivefold, fivefold, 0]);

    let (material, seventy_five) =
        (CHESS_ENDING_INSUFFICIENT_MATERIAL, CHESS_ENDING_SEVENTY_FIVE_MOVES);
    for (fen, endings) in [
        ("k7/8/8/8/8/8/8/KR6 w - - 99", [0, 0, 0]),
        ("k7/8/8/8/8/8/8/KR6 w - - 100", [0, CHESS_ENDING_FIFTY_MOVES, 0]),
        ("k7/8/8/8/8/8/8/KR6 w - - 149", [0, CHESS_ENDING_FIFTY_MOVES, 0]),
        ("k7/8/8/8/8/8/8/KR6 w - - 150", [seventy_five, seventy_five, 0]),
        ("k7/8/8/8/8/8/8/KN6 w - - 150", [material, material, 0]),
        ("k7/2K5/8/8/8/8/8/6B1 b - - 150", [CHESS_ENDING_STALEMATE; 3]),
        ("kn6/8/8/8/8/8/8/KN6 w", [0, 0, 0]),
        ("kn6/8/8/8/8/8/8/KB6 w", [0, 0, 0]),
    ] {
        assert_eq!(endings_by_policy(&Game::at(fen)), endings, "{fen}");
    }
    assert_eq!(chess_game_set_draw_policy(game.0, 4), CHESS_ERROR_BAD_ARGUMENT);
}

#[test]
fn an_illegal_en_passant_capture_does_not_make_a_position_different() {
    let game = Game::at("4k3/2p5/8/KP5r/8/8/8/8 b");
    game.play("c5 Ka4 Kd8 Ka5 Ke8");
    assert_eq!(chess_game_repetitions(game.0), 2);
}

#[test]
fn repetitions_are_counted_however_long_ago_they_were() {
    let mut random = fastrand::Rng::with_seed(8);
    let game = Game::at("k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w");
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
    let position = || game.fen().split(" - ").next().unwrap().to_string();
    let mut counts = HashMap::from([(position(), 1)]);
    for _ in 0..6000 {
        if random.u8(..4) == 0 && !game.history().is_empty() {
            *counts.get_mut(&position()).unwrap() -= 1;
            chess_game_undo(game.0);
        } else {
            if random.bool() || chess_game_redo(game.0) < 0 {
                game.play_any(&mut random);
            }
            *counts.entry(position()).or_default() += 1;
        }
        assert_eq!(chess_game_repetitions(game.0), counts[&position()]);
    }
    assert_eq!(chess_game_repetitions(Game(chess_game_clone(game.0)).0), counts[&position()]);
}

#[test]
fn a_repetition_ends_the_game_at_the_earliest_ply_that_it_can() {
    for (policy, rounds, ending) in [
        (CHESS_DRAWS_FIDE, 4, CHESS_ENDING_FIVEFOLD_REPETITION),
        (CHESS_DRAWS_EARLY, 2, CHESS_ENDING_THREEFOLD_REPETITION),
    ] {
        let game = Game::at(START);
        chess_game_set_draw_policy(game.0, policy);
        assert_eq!(game.play(&SHUFFLE.repeat(rounds)).outcome(), (CHESS_STATUS_DRAW, ending));
    }
}

#[test]
fn a_declared_ending_withdraws_an_offer() {
    let [offered, plain] = [(); 2].map(|()| Game::at(START));
    assert_eq!(chess_game_offer_draw(offered.0, CHESS_WHITE), 0);
    assert_eq!([offered.0, plain.0].map(|game| chess_game_resign(game, CHESS_WHITE)), [0, 0]);
    assert_eq!(offered.save(), plain.save());
}

#[test]
fn playing_drops_what_could_be_redone_but_a_refused_move_does_not() {
    let game = Game::at(START);
    chess_game_undo(game.play("e4 e5").0);
    assert_eq!(chess_game_play(game.0, mv("e7e4")), CHESS_ERROR_WRONG_SHAPE);
    let clone = Game(chess_game_clone(game.0));
    assert_eq!(chess_game_redo(game.play("c5").0), CHESS_ERROR_NOT_FOUND);
    assert_eq!(chess_game_redo(clone.0), mv("e7e5"));
    assert_eq!(game.history(), [mv("e2e4"), mv("c7c5")]);
}

#[test]
fn repetitions_that_null_moves_make_end_the_game_on_time() {
    let rules = [
        (CHESS_DRAWS_FIDE, 5, CHESS_ENDING_FIVEFOLD_REPETITION),
        (CHESS_DRAWS_EARLY, 3, CHESS_ENDING_THREEFOLD_REPETITION),
    ];
    for (policy, times, ending) in rules {
        for (opening, passes) in (0..times).flat_map(|passes| [("", passes), ("e4 e5", passes)]) {
            let returns = "-- -- ".repeat(passes) + &"Nf3 Nf6 Ng1 Ng8 ".repeat(times - 1 - passes);
            let game = Game::from_pgn(&format!("{opening} {returns} *"));
            chess_game_set_draw_policy(game.0, policy);
            let drawn = (CHESS_STATUS_DRAW, ending);
            assert_eq!((chess_game_repetitions(game.0), game.outcome()), (times as i32, drawn));
            for copy in [Game::restore(&game.save()).unwrap(), Game(chess_game_clone(game.0))] {
                let last = chess_game_undo(copy.0);
                assert_eq!(copy.outcome(), (CHESS_STATUS_IN_PROGRESS, CHESS_ENDING_NONE));
                let again =
                    if last == 0 { chess_game_redo(copy.0) } else { chess_game_play(copy.0, last) };
                assert_eq!((again, copy.outcome()), (0, drawn), "{returns}");
            }
        }
    }
}

#[test]
fn of_several_endings_the_one_that_the_header_names_first_is_reported() {
    let cases = [
        ("7k/5Q2/6K1/8/8/8/8/8 w - - 149 99", "Qf8#", CHESS_ENDING_CHECKMATE),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 149 99", "Qf7", CHESS_ENDING_STALEMATE),
        ("7k/5K2/8/8/8/8/2B5/8 w - - 0 99", "", CHESS_ENDING_INSUFFICIENT_MATERIAL),
        ("7k/5K2/8/8/8/8/2B5/8 b - - 150 99", "", CHESS_ENDING_STALEMATE),
        ("7k/8/8/8/8/8/2B5/K7 w - - 150 99", "", CHESS_ENDING_INSUFFICIENT_MATERIAL),
        (
            "7k/8/8/8/8/8/2R5/K7 w - - 134 99",
            &"Kb1 Kg8 Ka1 Kh8 ".repeat(4),
            CHESS_ENDING_FIVEFOLD_REPETITION,
        ),
        (
            "7k/8/8/8/8/8/2R5/K7 w - - 142 99",
            &"Kb1 Kg8 Ka1 Kh8 ".repeat(2),
            CHESS_ENDING_SEVENTY_FIVE_MOVES,
        ),
        (
            "7k/8/8/8/8/8/2R5/K7 w - - 92 99",
            &"Kb1 Kg8 Ka1 Kh8 ".repeat(2),
            CHESS_ENDING_THREEFOLD_REPETITION,
        ),
        ("7k/8/8/8/8/8/2R5/K7 w - - 100 99", "", CHESS_ENDING_FIFTY_MOVES),
    ];
    for (fen, moves, ending) in cases {
        let game = Game::at(fen);
        chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
        // This is refused where the board has ended the game, and otherwise comes last.
        chess_game_resign(game.play(moves).0, CHESS_WHITE);
        chess_game_set_draw_policy(game.0, CHESS_DRAWS_EARLY);
        assert_eq!(chess_game_ending(game.0), ending, "{fen}");
    }
}
