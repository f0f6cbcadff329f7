//! A search on the library's own thread.

use std::thread;

use crate::host::*;
use crate::player::{Player, wait_for_depth};

struct Search(chess_search);

impl Drop for Search {
    fn drop(&mut self) {
        assert_eq!(chess_search_free(self.0), 0);
    }
}

/// With no limit, only a stop ends it.
fn start(player: chess_player, game: &Game) -> Search {
    let search = chess_player_start(player, game.0, 0);
    assert!(search > 0, "{search}");
    Search(search)
}

#[test]
fn it_finds_what_choosing_finds() {
    let (player, game) = (Player::strong(3000), Game::at(KIWIPETE));
    let search = start(player.0, &game);
    let found = chess_search_result(search.0);
    assert_eq!((chess_search_wait(search.0, 0), chess_search_stop(search.0)), (1, 0));
    assert_eq!((player.choose(&game), chess_search_result(search.0)), (found, found));
}

#[test]
fn a_stop_straight_after_the_start_is_never_lost() {
    let (player, game) = (Player::strong(0), Game::at(START));
    for _ in 0..200 {
        let search = start(player.0, &game);
        assert_eq!(chess_search_stop(search.0), 1);
        assert!(game.legal_moves().contains(&chess_search_result(search.0)));
    }
}

#[test]
fn it_never_touches_a_later_search() {
    let (player, game) = (Player::strong(0), Game::at(START));
    let first = start(player.0, &game);
    assert_eq!(chess_player_start(player.0, game.0, 0), i64::from(CHESS_ERROR_BUSY));
    chess_search_stop(first.0);
    let found = chess_search_result(first.0);

    let second = start(player.0, &game);
    assert_eq!((chess_search_stop(first.0), chess_search_result(first.0)), (0, found));
    drop(first);
    wait_for_depth(player.0, chess_player_depth(player.0) + 2);
    assert_eq!((chess_search_wait(second.0, 0), chess_search_wait(second.0, 5)), (0, 0));
    assert_eq!(chess_player_stop(player.0), 1);
    assert_eq!(chess_search_wait(second.0, i32::MAX), 1);
}

#[test]
fn freeing_it_leaves_its_player_free_and_wakes_whoever_waits() {
    let (player, game) = (Player::strong(0), Game::at(START));
    for _ in 0..50 {
        let search = start(player.0, &game);
        let handle = search.0;
        let waiter = thread::spawn(move || chess_search_result(handle));
        thread::yield_now();
        drop(search);
        assert_eq!(chess_player_stop(player.0), 0);
        let result = waiter.join().unwrap();
        assert!(result == CHESS_ERROR_BAD_HANDLE || game.legal_moves().contains(&result));
    }
}

#[test]
fn freeing_its_player_ends_it_with_no_move() {
    let (player, game) = (Player::strong(0), Game::at(START));
    let search = start(player.0, &game);
    drop((player, game));
    assert_eq!(chess_search_result(search.0), CHESS_ERROR_BAD_HANDLE);
    assert_eq!(chess_search_wait(search.0, 0), 1);
}

#[test]
fn a_finished_game_starts_none() {
    let (player, game) = (Player::strong(0), Game::from_pgn("f3 e5 g4 Qh4#"));
    assert_eq!(chess_player_start(player.0, game.0, 0), i64::from(CHESS_ERROR_GAME_OVER));
    assert_eq!(chess_player_stop(player.0), 0);
}
