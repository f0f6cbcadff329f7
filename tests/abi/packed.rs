//! A position as a few bytes.

use std::collections::HashMap;

use crate::host::*;
use crate::properties::for_random_positions;

const HELD: &str = "4k3/8/8/8/8/8/8/Q~3K3[RPPn]";

fn without_counters(game: &Game) -> (i32, Vec<String>) {
    (chess_game_rules(game.0), game.fen().rsplit(' ').skip(2).map(String::from).collect())
}

#[test]
fn the_bytes_never_change() {
    let start = b"\0\0\xff\xff\0\0\0\0\xff\xff\x27\x53\x36\x72\x11\x11\x11\x11\x99\x99\x99\x99\xaf\xdb\xbe\xfa";
    assert_eq!(Game::at(START).position(), start);
    let game = Game::try_fen(CHESS_RULES_CHESS960, "4k3/8/8/8/3pP3/8/8/4K1R1 b G e3").unwrap();
    assert_eq!(
        game.position(),
        [1, 20 << 1 | 1, 0x50, 0, 0, 0x18, 0, 0, 0, 0x10, 0x76, 0x19, 0x0e]
    );
    let (board, marks) = ([0x11, 0, 0, 0, 0, 0, 0, 0x10, 0x65, 0x0e], [1, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(
        Game::try_fen(CHESS_RULES_CRAZYHOUSE, HELD).unwrap().position(),
        [&[4, 0][..], &board, &marks, &[0, 1, 0, 0, 2, 0, 0, 0, 1, 0]].concat()
    );
    assert_eq!(
        Game::try_fen(CHESS_RULES_THREE_CHECK, "4k3/8/8/8/8/8/8/Q3K3 w - - 1+2")
            .unwrap()
            .position(),
        [&[7, 0][..], &board, &[1, 2]].concat()
    );
}

#[test]
fn two_positions_have_the_same_bytes_just_when_they_are_the_same() {
    let (mut by_bytes, mut by_fen) = (HashMap::new(), HashMap::new());
    for_random_positions(40, |game, _| {
        let (bytes, fen) = (game.position(), without_counters(game));
        assert_eq!(by_bytes.entry(bytes.clone()).or_insert(fen.clone()), &fen);
        assert_eq!(by_fen.entry(fen.clone()).or_insert(bytes.clone()), &bytes);
        let copy = Game::from_position(&bytes).unwrap();
        assert_eq!((without_counters(&copy), chess_game_move_number(copy.0)), (fen, 1));
    });
}

#[test]
fn an_en_passant_capture_counts_only_if_it_is_legal() {
    let bytes = |board: &str, square: &str| Game::at(&format!("{board} b - {square}")).position();
    let (free, pinned) = ("3k4/8/8/8/3pP3/8/8/4K3", "3k4/8/8/8/3pP3/8/8/3RK3");
    assert_ne!(bytes(free, "e3"), bytes(free, "-"));
    assert_eq!(bytes(pinned, "e3"), bytes(pinned, "-"));
}

#[test]
fn a_full_board_fits() {
    let game = Game::try_fen(CHESS_RULES_KING_CAPTURE, ["QqQqQqQq"; 8].join("/")).unwrap();
    assert!(game.position().len() <= CHESS_MAX_POSITION as usize);
    assert_eq!(Game::from_position(&game.position()).unwrap().fen(), game.fen());
}

#[test]
fn other_bytes_are_refused_or_are_exactly_another_position() {
    check_other_bytes(&Game::at(KIWIPETE).position());
    check_other_bytes(&Game::try_fen(CHESS_RULES_CRAZYHOUSE, HELD).unwrap().position());
    check_other_bytes(&Game::new(CHESS_RULES_THREE_CHECK).position());
}

fn check_other_bytes(good: &[u8]) {
    for length in 0..good.len() {
        assert_eq!(Game::from_position(&good[..length]).err(), Some(CHESS_ERROR_CORRUPT));
    }
    assert_eq!(Game::from_position(&[good, &[0]].concat()).err(), Some(CHESS_ERROR_CORRUPT));
    for (at, byte) in (0..good.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut bytes = good.to_vec();
        bytes[at] = byte;
        let is_new_rules = at == 0 && !RULE_SETS.contains(&byte.into());
        match Game::from_position(&bytes) {
            Ok(game) => assert_eq!(game.position(), bytes),
            Err(code) if is_new_rules => assert_eq!(code, CHESS_ERROR_UNSUPPORTED),
            Err(code) => assert_eq!(code, CHESS_ERROR_CORRUPT),
        }
    }
}
