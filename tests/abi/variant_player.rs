//! The computer player in the variants.

use crate::host::*;
use crate::variants::{ANTI, ATOMIC, CHECKS, HILL, HORDE, RACE, VARIANTS, ZH, at};

fn choose(game: &Game, level: i32, seed: i64) -> chess_move {
    let player = chess_player_create(level);
    assert_eq!(chess_player_set_seed(player, seed), 0);
    assert_eq!(chess_player_set_max_nodes(player, 2000), 0);
    let mv = chess_player_choose(player, game.0, 600_000);
    assert_eq!(chess_player_free(player), 0);
    mv
}

#[test]
fn every_level_takes_or_stops_a_win_in_one() {
    for (rules, fen, right) in [
        (ZH, "6rk/6pp/8/8/8/q7/1P6/1K6[N] w", "N@f7#"),
        (ZH, "6rk/6pp/8/8/8/8/8/K7[N] b", "Ra8+ Rb8 Rc8 Rd8 Re8 Rf8 g6 g5 h6 h5"),
        (ATOMIC, "3nk3/8/8/8/8/8/q7/3R3K w", "Rxd8#"),
        (ATOMIC, "rnbqkbnr/1ppppppp/p7/6N1/8/8/PPPPPPPP/RNBQKB1R b KQkq", "f6 f5"),
        (ANTI, "8/8/8/8/8/8/6k1/R7 w", "Rf1 Rg1 Rh1"),
        (CHECKS, "4k3/8/8/8/4n3/8/PPP5/1K6 w - - 3+1", "Ka1 Kc1"),
        (CHECKS, "4k3/pppppppp/q7/3N4/8/8/8/4K3 w - - 1+3", "Nxc7# Nf6#"),
        (HILL, "4k3/8/8/8/8/2K5/2q5/8 w", "Kd4#"),
        (HILL, "8/8/8/7k/8/1pK5/8/r7 b", "Ra4 Rd1"),
        (HORDE, "7k/5P2/6PP/8/8/8/8/8 w", "f8=Q# f8=R#"),
        (RACE, "8/k7/8/8/8/8/1r6/2R4K w", "Rc8"),
        (RACE, "8/k7/8/8/8/8/r5Q1/7K b", "Kb8#"),
    ] {
        let game = at(rules, fen);
        for (level, seed) in (1..=10).zip(0..) {
            let san = game.san(choose(&game, level, seed)).unwrap();
            assert!(right.split(' ').any(|it| it == san), "level {level} plays {san} in {fen}");
        }
    }
}

#[test]
fn level_5_beats_a_random_mover_with_either_colour() {
    let mut random = fastrand::Rng::with_seed(8);
    for (rules, color) in VARIANTS.into_iter().flat_map(|rules| [(rules, 0), (rules, 1)]) {
        let game = Game::new(rules);
        while chess_game_ply(game.0) < 600 && chess_game_turn(game.0) >= 0 {
            if chess_game_turn(game.0) == color {
                assert!(chess_game_play(game.0, choose(&game, 5, 1)) >= 0);
            } else {
                game.play_any(&mut random);
            }
        }
        assert_eq!(chess_game_status(game.0), CHESS_STATUS_WHITE_WON + color, "{rules}");
    }
}
