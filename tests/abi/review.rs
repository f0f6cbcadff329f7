//! Reviewing a game.

use std::thread;

use crate::host::*;
use crate::player::{Player, wait_for_depth};

const SCHOLAR: &str = "1. e4 e5 2. Qh5 {early} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

fn metric(game: &Game, ply: i32, metric: i32) -> Option<i64> {
    let mut value = 0;
    (unsafe { chess_game_metric(game.0, 0, ply, metric, &mut value) } >= 0).then_some(value)
}

fn nags(game: &Game, ply: i32) -> Vec<i32> {
    list!(chess_game_nags(game.0, 0, ply)).unwrap()
}

#[test]
fn a_blunder_gets_its_mark_and_the_better_line() {
    let (player, game) = (Player::strong(3_000), Game::from_pgn(SCHOLAR));
    let before = game.snapshot();
    assert_eq!(chess_player_review(player.0, game.0, 0), 7);
    assert_eq!((game.snapshot(), chess_player_review_progress(player.0)), (before, 1000));
    assert!((1..=5).all(|ply| metric(&game, ply, CHESS_METRIC_EVAL).is_some()));
    assert_eq!((metric(&game, 6, CHESS_METRIC_MATE), nags(&game, 6)), (Some(1), vec![4]));
    assert_eq!([nags(&game, 1), nags(&game, 7)], [[0; 0]; 2]);
    let [better] = list!(chess_game_variations(game.0, 0, 5)).unwrap()[..] else { panic!() };
    let first = list!(chess_game_variation_moves(game.0, better)).unwrap()[0];
    assert!(["g7g6", "d8e7", "d8f6"].map(mv).contains(&first));
    assert!(game.comment(0, 3).unwrap().contains("early"));

    let once = game.pgn();
    assert_eq!(chess_player_review(player.0, game.0, 0), 7);
    assert_eq!([game.pgn(), Game::from_pgn(&once).pgn()], [once.clone(), once]);
}

#[test]
fn evaluations_are_whites_and_a_users_mark_stays() {
    let (player, game) = (Player::strong(2_000), Game::from_pgn("1. f3 e5 2. g4!? Qh4# 0-1"));
    assert_eq!(chess_player_review(player.0, game.0, 0), 4);
    assert_eq!((metric(&game, 3, CHESS_METRIC_MATE), nags(&game, 3)), (Some(-1), vec![5]));
    assert!(metric(&game, 1, CHESS_METRIC_EVAL) < Some(0));
}

#[test]
fn a_stalemate_throws_a_win_away() {
    let game = Game::at("7k/5K2/8/8/8/8/8/6Q1 w");
    assert_eq!(chess_player_review(Player::seeded(5, 1).0, game.play("Qg6").0, 0), 1);
    assert_eq!((metric(&game, 1, CHESS_METRIC_EVAL), nags(&game, 1)), (Some(0), vec![4]));
}

#[test]
fn ranges_add_up_to_the_whole_in_a_study_too() {
    let (player, whole, parts) =
        (Player::strong(1_000), Game::from_pgn(SCHOLAR), Game::study(SCHOLAR));
    assert_eq!(chess_player_review(player.0, whole.0, 0), 7);
    assert_eq!(chess_game_go_to(parts.0, 1), 0);
    for (start, end, count) in [(0, 2, 2), (2, 2, 0), (2, 99, 5), (50, 99, 0)] {
        assert_eq!(chess_player_review_range(player.0, parts.0, start, end, 0), count);
    }
    assert_eq!((parts.pgn(), parts.point()), (whole.pgn(), (0, 1)));
}

#[test]
fn any_rule_set_can_be_reviewed() {
    let (player, mut random) = (Player::seeded(3, 1), fastrand::Rng::with_seed(1));
    for rules in RULE_SETS {
        let game = Game::random_start(rules, &mut random);
        let plies = (0..60).map_while(|_| game.play_any(&mut random)).count() as i32;
        assert_eq!(chess_player_review(player.0, game.0, 0), plies);
        assert_eq!(Game::from_pgn(&game.pgn()).movetext(), game.movetext());
    }
}

#[test]
fn a_review_needs_a_limit_and_can_be_stopped() {
    let (player, game) = (Player(chess_player_create(CHESS_MAX_LEVEL)), Game::from_pgn(SCHOLAR));
    assert_eq!(chess_player_review(player.0, game.0, 0), CHESS_ERROR_BAD_ARGUMENT);
    let before = game.save();
    thread::scope(|scope| {
        let review = scope.spawn(|| chess_player_review(player.0, game.0, i32::MAX));
        wait_for_depth(player.0, 2);
        assert_eq!(chess_player_choose(player.0, Game::at(START).0, 1), CHESS_ERROR_BUSY);
        assert_eq!([chess_player_review_progress(player.0), chess_player_stop(player.0)], [0, 1]);
        assert_eq!(review.join().unwrap(), 0);
    });
    assert_eq!(game.save(), before);
}

#[test]
fn a_stopped_review_writes_what_it_has_done() {
    let (player, mut game) =
        (chess::Player::new(4).unwrap(), chess::Game::from_pgn(SCHOLAR).unwrap());
    let stop = |done, total| assert!(total == 7 && (done < 3 || player.stop()));
    assert_eq!((player.review(&mut game, None, stop), player.review_progress()), (Ok(3), 428));
    assert_eq!(
        game.pgn().unwrap().matches("[%eval").count() - game.pgn().unwrap().matches('(').count(),
        3
    );
}
