//! What the computer player plays.

use std::collections::HashSet;

use crate::host::*;
use crate::player::Player;

/// Plays on until the game ends, or for 400 plies.
fn play_out(game: &Game, players: [&Player; 2]) {
    while chess_game_status(game.0) == CHESS_STATUS_IN_PROGRESS && chess_game_ply(game.0) < 400 {
        chess_game_play(game.0, players[chess_game_turn(game.0) as usize].choose(game));
    }
}

#[test]
fn mates_in_one_to_three_are_found_counted_and_carried_out() {
    for (fen, moves) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", 1),
        ("6nb/5Ppk/6pp/8/8/8/8/4K3 w", 1),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 2),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", 2),
        ("r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq", 3),
        ("8/8/8/8/8/3K4/7R/1k6 w", 3),
    ] {
        let (player, game) = (Player::strong(200_000), Game::at(fen));
        for left in (1..=moves).rev() {
            chess_game_play(game.0, player.choose(&game));
            assert_eq!(player.score(), (CHESS_SCORE_MATE, left), "{fen}");
            if left > 1 {
                chess_game_play(game.0, player.choose(&game));
                assert_eq!(player.score(), (CHESS_SCORE_MATE, 1 - left), "{fen}");
            }
        }
        assert_eq!(chess_game_ending(game.0), CHESS_ENDING_CHECKMATE);
    }
}

#[test]
fn a_depth_that_just_holds_a_quiet_sacrifice_finds_it() {
    let player = Player::strong(0);
    chess_player_set_max_depth(player.0, 3);
    assert_eq!(player.choose(&Game::at("kbK5/pp6/1P6/8/8/8/8/R7 w")), mv("a1a6"));
    assert_eq!((player.score(), player.best_line().len()), ((CHESS_SCORE_MATE, 2), 3));
}

#[test]
fn a_mate_on_the_fiftieth_move_counts_and_one_after_it_does_not() {
    let player = Player::strong(20_000);
    for (clock, kind) in [(97, CHESS_SCORE_MATE), (98, CHESS_SCORE_CENTIPAWNS)] {
        player.choose(&Game::at(&format!("k7/8/2K5/8/8/8/8/7R w - - {clock} 90")));
        assert_eq!(player.score().0, kind);
    }
}

#[test]
fn a_game_that_nobody_claimed_is_still_played_to_win() {
    let player = Player::strong(20_000);
    player.choose(&Game::at("k7/8/2K5/8/8/8/8/7R w - - 120 90"));
    assert_eq!(player.score(), (CHESS_SCORE_MATE, 2));
}

#[test]
fn no_level_stalemates_when_it_is_winning() {
    for level in 1..=10 {
        for fen in ["8/5P1k/5K2/8/8/8/8/8 w", "7k/5K2/8/8/8/6b1/8/6Q1 w", "k7/8/8/1Q6/8/8/8/7K w"] {
            let (player, game) = (Player::seeded(level, level.into()), Game::at(fen));
            chess_player_set_max_nodes(player.0, 5000);
            chess_game_play(game.0, player.choose(&game));
            assert_ne!(chess_game_status(game.0), CHESS_STATUS_DRAW, "level {level} in {fen}");
        }
    }
}

#[test]
fn the_winning_side_avoids_a_third_repetition_and_the_losing_side_seeks_it() {
    let player = Player::strong(20_000);
    let fen = "6k1/5pp1/7p/8/8/7P/5PP1/3R2K1 w";
    let favourite = player.choose(&Game::at(fen));
    let game = Game::at(fen);
    // Any move but a pawn's can be taken back, and then stands to be repeated.
    let back = (favourite >> 6 | (favourite & 63) << 6) & 0xfff;
    for _ in 0..2 {
        game.play(&format!("{} Kh7 {}", uci(favourite), uci(back)));
        if chess_game_ply(game.0) > 4 {
            assert_eq!(
                (player.choose(&game), player.score()),
                (mv("h7g8"), (CHESS_SCORE_CENTIPAWNS, 0))
            );
        }
        game.play("Kg8");
    }
    assert_ne!(player.choose(&game), favourite);
    assert!(player.score().1 > 200);
}

#[test]
fn a_bare_king_is_mated() {
    let player = Player::strong(10_000);
    for pieces in ["3QK3", "R3K3", "2B1KB2"] {
        let game = Game::at(&format!("8/8/8/8/4k3/8/8/{pieces} w"));
        chess_game_set_draw_policy(game.0, CHESS_DRAWS_EARLY);
        play_out(&game, [&player; 2]);
        assert_eq!(game.outcome(), (CHESS_STATUS_WHITE_WON, CHESS_ENDING_CHECKMATE), "{pieces}");
    }
}

#[test]
fn the_weakest_players_mate_with_a_queen_or_a_rook() {
    let (defender, rated) = (Player::strong(2_000), Player(chess_player_create_rated(600)));
    assert_eq!(chess_player_set_seed(rated.0, 1), 0);
    for player in [Player::seeded(1, 1), Player::seeded(3, 1), rated] {
        for pieces in ["3QK3", "R3K3"] {
            let game = Game::at(&format!("8/8/8/8/4k3/8/8/{pieces} w"));
            chess_game_set_draw_policy(game.0, CHESS_DRAWS_EARLY);
            play_out(&game, [&player, &defender]);
            assert_eq!(
                game.outcome(),
                (CHESS_STATUS_WHITE_WON, CHESS_ENDING_CHECKMATE),
                "{pieces}"
            );
        }
    }
}

#[test]
fn a_rated_player_counts_nodes_and_a_higher_one_wins() {
    for rating in [0, CHESS_MIN_RATING - 1, CHESS_MAX_RATING + 1] {
        assert_eq!(chess_player_create_rated(rating), i64::from(CHESS_ERROR_BAD_ARGUMENT));
    }
    let rated = |rating| {
        let player = Player(chess_player_create_rated(rating));
        assert_eq!(chess_player_set_seed(player.0, 1), 0);
        assert_eq!([chess_player_rating(player.0), chess_player_level(player.0)], [rating, 0]);
        player
    };
    let nodes = [CHESS_MIN_RATING, 1500, 2000, 2250].map(|rating| {
        let player = rated(rating);
        player.choose(&Game::at(KIWIPETE));
        chess_player_nodes(player.0)
    });
    assert!(nodes.is_sorted_by(|one, other| one < other), "{nodes:?}");
    assert_eq!(chess_player_rating(Player::seeded(1, 1).0), CHESS_ERROR_NOT_FOUND);
    rated(CHESS_MAX_RATING);

    let game = Game::at(START);
    play_out(&game, [&rated(800), &rated(1800)]);
    assert_eq!(game.outcome().0, CHESS_STATUS_BLACK_WON);
}

#[test]
fn under_king_capture_every_level_takes_a_king_and_guards_its_own() {
    for (level, nodes) in (1..=10).flat_map(|level| [(level, 1), (level, 3000)]) {
        let player = Player::seeded(level, 1);
        chess_player_set_max_nodes(player.0, nodes);
        for rules in [CHESS_RULES_KING_CAPTURE, CHESS_RULES_KING_CAPTURE_DOUBLE_STEP] {
            let choice = |fen| uci(player.choose(&Game::try_fen(rules, fen).unwrap()));
            assert_eq!(choice("4k3/8/8/8/8/8/8/q1K1R3 w"), "e1e8");
            assert_eq!(player.score(), (CHESS_SCORE_MATE, 1));
            // A queen hangs, but only one move saves the king.
            assert_eq!(choice("k7/8/8/1q6/P7/8/6P1/r6K w"), "h1h2");
            assert_eq!(choice("k7/8/8/1q6/P7/8/6P1/r5KK w").len(), 4);
        }
    }
}

#[test]
fn any_accepted_board_gets_a_legal_move() {
    let (mut random, player) = (fastrand::Rng::with_seed(1), Player::strong(300));
    let mut searched = [0; 4];
    for round in 0..2000 {
        let (rules, crowd) = (round % 4, random.usize(1..80));
        let mut cells = [b'1'; 64];
        let kinds: &[u8] = if rules < 2 { b"QQqqRrBbNn" } else { b"QqRrBbNnPpPpKk" };
        (0..crowd).for_each(|_| cells[random.usize(..64)] = *random.choice(kinds).unwrap());
        if rules < 2 {
            (cells[random.usize(..32)], cells[random.usize(32..64)]) = (b'K', b'k');
        }
        let rows: Vec<_> = cells.chunks(8).map(compress).collect();
        if let Ok(game) = Game::try_fen(rules as i32, rows.join("/"))
            && chess_game_status(game.0) == CHESS_STATUS_IN_PROGRESS
        {
            player.choose(&game);
            searched[rules] += 1;
        }
    }
    assert!(searched.iter().all(|&count| count > 30), "{searched:?}");

    fn compress(row: &[u8]) -> String {
        let row = String::from_utf8(row.to_vec()).unwrap();
        (2..=8).rev().fold(row, |row, run| row.replace(&"1".repeat(run), &run.to_string()))
    }
}

#[test]
fn a_high_level_beats_a_low_one_under_every_rule_set() {
    let (mut random, players) =
        (fastrand::Rng::with_seed(1), [7, 1].map(|level| Player::seeded(level, 1)));
    for rules in RULE_SETS {
        let game = Game::random_start(rules, &mut random);
        play_out(&game, players.each_ref());
        assert_eq!(chess_game_status(game.0), CHESS_STATUS_WHITE_WON, "rules {rules}");
    }
}

#[test]
fn low_levels_vary_their_games() {
    let game = Game::at(START);
    for level in 1..=6 {
        let first_moves: HashSet<_> =
            (0..20).map(|seed| Player::seeded(level, seed).choose(&game)).collect();
        assert!(first_moves.len() >= 3, "level {level}");
    }
    let unseeded: HashSet<_> =
        (0..40).map(|_| Player(chess_player_create(1)).choose(&game)).collect();
    assert!(unseeded.len() > 1);
}

#[test]
fn level_one_overlooks_a_distant_guard_more_often_than_a_near_one() {
    let blunders = |fen| {
        let game = Game::at(fen);
        (0..200).filter(|&seed| Player::seeded(1, seed).choose(&game) == mv("d1d4")).count()
    };
    let near = blunders("6k1/5ppp/8/2p5/3n4/8/5PPP/3Q2K1 w");
    let distant = blunders("6k1/b4ppp/8/8/3n4/8/5PPP/3Q2K1 w");
    assert!(0 < near && 2 * near < distant && distant < 150, "{near} {distant}");
}
