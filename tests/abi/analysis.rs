//! Several lines, chosen moves, scores as numbers, and threads.

use std::collections::HashSet;

use crate::host::*;
use crate::player::{Player, wait_for_depth};

fn number((kind, value): (i32, i32)) -> i32 {
    let mut number = 0;
    assert_eq!(unsafe { chess_score_number(kind, value, &mut number) }, 0);
    number
}

fn numbered_san(game: &Game, moves: &[chess_move]) -> Result<String, i32> {
    text!(chess_game_numbered_san(game.0, moves.as_ptr(), moves.len() as i32))
}

#[test]
fn lines_are_distinct_playable_and_in_order_under_every_rule_set() {
    let player = Player::strong(8_000);
    assert_eq!(chess_player_set_lines(player.0, 4), 0);
    for rules in RULE_SETS {
        let game = Game::new(rules);
        let best = player.choose(&game);
        let lines = player.lines(CHESS_WHITE);
        assert_eq!((lines.len(), lines[0].0[0]), (4, best));
        assert_eq!((&lines[0].0, lines[0].2), (&player.best_line(), player.score()));
        assert_eq!(lines.iter().map(|line| line.0[0]).collect::<HashSet<_>>().len(), 4);
        assert!(lines.is_sorted_by_key(|line| -number(line.2)), "{lines:?}");
        for (moves, depth, _) in lines {
            assert!(numbered_san(&game, &moves).is_ok());
            assert_eq!(depth, chess_player_depth(player.0));
        }
    }
    assert_eq!(list!(chess_player_line(player.0, 4)), Err(CHESS_ERROR_NOT_FOUND));
}

#[test]
fn each_legal_move_can_have_a_line_with_its_own_score() {
    let (player, game) = (Player::strong(20_000), Game::at("r7/8/8/8/8/1k6/8/1K6 b"));
    assert_eq!(chess_player_set_lines(player.0, 512), 0);
    assert_eq!(chess_player_set_lines(player.0, 513), CHESS_ERROR_LIMIT);
    assert_eq!(chess_player_set_lines(player.0, 0), CHESS_ERROR_BAD_ARGUMENT);
    player.choose(&game);
    let [for_white, for_black] = [CHESS_WHITE, CHESS_BLACK].map(|color| player.lines(color));
    assert_eq!(for_black.len(), game.legal_moves().len());
    let mates = for_black.iter().take_while(|line| line.2 == (CHESS_SCORE_MATE, 2));
    assert_eq!(mates.map(|it| it.0[0]).collect::<HashSet<_>>(), ["a8c8", "b3c3"].map(mv).into());
    let last = for_black.last().unwrap();
    assert_eq!((last.0[0], last.2), (mv("a8a1"), (CHESS_SCORE_CENTIPAWNS, 0)));

    let mut wanted = Vec::new();
    for ((moves, depth, (kind, value)), (.., white)) in for_black.iter().zip(for_white) {
        assert_eq!(white, (*kind, -value));
        wanted.extend([*depth, *kind, *value, white.1, moves.len() as i32].iter().chain(moves));
    }
    assert_eq!(list!(chess_player_lines(player.0)), Ok(wanted));
}

#[test]
fn candidates_are_for_one_search() {
    let (player, game) = (Player::strong(2_000), Game::at("6k1/5ppp/8/8/8/8/8/R3K3 w"));
    assert_eq!(chess_player_set_lines(player.0, 5), 0);
    player.set_candidates("a1b1 e1e2 a1b1");
    assert!(["a1b1", "e1e2"].map(mv).contains(&player.choose(&game)));
    assert_eq!(chess_player_line_count(player.0), 2);
    assert_eq!(player.choose(&game), mv("a1a8"));
    player.set_candidates("a1b1 a1b2");
    assert_eq!(chess_player_choose(player.0, game.0, 0), CHESS_ERROR_WRONG_SHAPE);
    assert_eq!(player.choose(&game), mv("a1a8"));
}

#[test]
fn a_line_is_written_with_its_numbers() {
    let game = Game::at(START);
    assert_eq!(numbered_san(&game, &["e2e4", "e7e5", "g1f3"].map(mv)).unwrap(), "1. e4 e5 2. Nf3");
    game.play("f3");
    assert_eq!(
        numbered_san(&game, &["e7e5", "g2g4", "d8h4"].map(mv)).unwrap(),
        "1... e5 2. g4 Qh4#"
    );
    assert_eq!(numbered_san(&game, &[]).unwrap(), "");
    assert_eq!(numbered_san(&game, &["e7e5", "e5e4"].map(mv)), Err(CHESS_ERROR_WRONG_TURN));
}

#[test]
fn a_better_score_has_a_greater_number_and_expectation() {
    let (mate, centipawns) = (CHESS_SCORE_MATE, CHESS_SCORE_CENTIPAWNS);
    let scores =
        [(mate, 0), (mate, -1), (mate, i32::MIN), (centipawns, i32::MIN), (centipawns, -100)];
    let scores =
        [&scores[..], &[(centipawns, 0), (centipawns, 300), (mate, 9), (mate, 1)]].concat();
    let numbers = [-100_000, -99_999, -50_001, -50_000, -100, 0, 300, 99_991, 99_999];
    assert_eq!(scores.iter().copied().map(number).collect::<Vec<_>>(), numbers);
    let expectations = scores.iter().map(|&(kind, value)| chess_score_expectation(kind, value));
    assert_eq!(expectations.collect::<Vec<_>>(), [0, 0, 0, 0, 409, 500, 751, 1000, 1000]);
}

#[test]
fn several_threads_keep_every_limit_and_hear_a_stop() {
    let (player, game) = (Player(chess_player_create(CHESS_MAX_LEVEL)), Game::at(KIWIPETE));
    assert_eq!(chess_player_set_threads(player.0, 257), CHESS_ERROR_LIMIT);
    assert_eq!(
        [chess_player_set_threads(player.0, 3), chess_player_set_lines(player.0, 2)],
        [0; 2]
    );
    let search = chess_player_start(player.0, game.0, 0);
    wait_for_depth(player.0, 4);
    assert_eq!(chess_player_set_threads(player.0, 1), CHESS_ERROR_BUSY);
    assert_eq!(chess_player_clear(player.0), CHESS_ERROR_BUSY);
    assert_eq!([chess_search_stop(search), chess_search_free(search)], [1, 0]);
    assert_eq!(chess_player_line_count(player.0), 2);

    assert_eq!(chess_player_set_max_nodes(player.0, 30_000), 0);
    player.choose(&game);
    assert!((10_000..=30_000).contains(&chess_player_nodes(player.0)));
    assert_eq!(player.choose(&Game::at("5r1k/6pp/7N/3Q4/8/8/8/6K1 w")), mv("d5g8"));
    assert_eq!(player.score(), (CHESS_SCORE_MATE, 2));
}

#[test]
fn a_cleared_player_searches_as_a_new_one_does() {
    let (player, game) = (Player(chess_player_create(CHESS_MAX_LEVEL)), Game::at(KIWIPETE));
    assert_eq!(chess_player_set_max_depth(player.0, 5), 0);
    let nodes = || (player.choose(&game), chess_player_nodes(player.0)).1;
    let (first, second) = (nodes(), nodes());
    assert_eq!(chess_player_clear(player.0), 0);
    assert!(second < first && nodes() == first);
    assert!(text!(chess_player_name(player.0)).unwrap().starts_with("libchess 1."));
}
