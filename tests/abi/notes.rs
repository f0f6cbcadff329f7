//! Comments, NAGs, metrics and variations.

use std::ptr::null_mut;

use crate::host::*;

const NOT_FOUND: i32 = CHESS_ERROR_NOT_FOUND;
const ANNOTATED: &str =
    "{start} 1. e4 $1 {a} {b} (1. d4 d5 {c} (1... f5)) (1. c4) 1... e5 {d} (1... c5) 2. Nf3 *";

#[test]
fn annotations_are_walked_by_line_and_ply() {
    let game = Game::from_pgn(ANNOTATED);
    let variations = |line, ply| list!(chess_game_variations(game.0, line, ply));
    assert_eq!(
        [variations(0, 0), variations(1, 1), variations(0, 3)],
        [Ok(vec![1, 3]), Ok(vec![2]), Ok(vec![])]
    );
    assert_eq!(list!(chess_game_variation_moves(game.0, 1)), Ok(vec![mv("d2d4"), mv("d7d5")]));
    assert_eq!(
        [(0, 0), (0, 1), (1, 2), (2, 1)].map(|(line, ply)| game.comment(line, ply).unwrap()),
        ["start", "a b", "c", ""]
    );
    assert_eq!(list!(chess_game_nags(game.0, 0, 1)), Ok(vec![1]));
    assert_eq!(Game(chess_game_follow_variation(game.0, 2)).movetext(), "1. d4 f5 *");
    for (line, ply) in [(0, 4), (2, 0), (2, 3), (5, 1), (0, i32::MAX)] {
        assert_eq!(
            (game.comment(line, ply), variations(line, ply)),
            (Err(NOT_FOUND), Err(NOT_FOUND))
        );
        assert_eq!(
            (game.set_comment(line, ply, "x"), game.set_nags(line, ply, &[1])),
            (NOT_FOUND, NOT_FOUND)
        );
    }
    assert_eq!(game.comment(-1, 0), Err(CHESS_ERROR_BAD_ARGUMENT));
    assert_eq!(chess_game_follow_variation(game.0, CHESS_MAIN_LINE) as i32, NOT_FOUND);
}

#[test]
fn annotations_are_replaced_and_removed() {
    let game = Game::from_pgn(ANNOTATED);
    for round in 0..200 {
        assert_eq!(game.set_comment(0, 1, &format!(" new {round} ")), 0);
    }
    assert_eq!(
        [game.set_comment(0, 0, ""), game.set_nags(0, 1, &[]), game.set_nags(3, 1, &[14, 2])],
        [0; 3]
    );
    assert_eq!(game.set_nags(3, 1, &[1, 256]), CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!(
        [1, 1, 2, 0].map(|line| chess_game_remove_variation(game.0, line)),
        [0, NOT_FOUND, NOT_FOUND, NOT_FOUND]
    );
    assert_eq!(chess_game_extend_variation(game.0, 3, mv("g8f6")), 0);
    assert_eq!(game.add_variation(3, 1, &[0, mv("c4c5")]), 5);
    let wanted = "1. e4 { new 199 } ( 1. c4 $14 $2 Nf6 ( 1... -- 2. c5 ) ) 1... e5 { d } ( 1... c5 ) 2. Nf3 *";
    let restored = Game::restore(&game.save()).unwrap();
    assert_eq!([game.movetext(), restored.movetext()], [wanted; 2]);
    assert_eq!(list!(chess_game_variations(restored.0, 0, 0)), Ok(vec![3]));
}

#[test]
fn a_variation_is_validated_before_it_is_added() {
    let game = Game::from_pgn("[Variant \"King Capture\"] e3 f6 Qh5 a6 a3");
    let saved = game.save();
    assert_eq!(game.add_variation(0, 5, &[mv("a6a5")]), NOT_FOUND);
    assert_eq!(game.add_variation(0, 0, &[]), CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!(game.add_variation(0, 0, &[mv("d2d3"), mv("d3d4")]), CHESS_ERROR_WRONG_TURN);
    assert_eq!(game.add_variation(0, 4, &[mv("h5e8"), mv("d8e8")]), CHESS_ERROR_GAME_OVER);
    assert_eq!(game.save(), saved);
    let line = game.add_variation(0, 4, &[mv("h5e8")]);
    assert_eq!(chess_game_extend_variation(game.0, line, mv("d8e8")), CHESS_ERROR_GAME_OVER);

    let deepest =
        (0..1000).fold(CHESS_MAIN_LINE, |line, _| game.add_variation(line, 0, &[mv("d2d3")]));
    assert_eq!(game.add_variation(deepest, 0, &[mv("d2d3")]), CHESS_ERROR_LIMIT);
}

#[test]
fn annotations_are_hidden_by_undo_and_dropped_with_their_moves() {
    let game = Game::from_pgn(ANNOTATED);
    let (whole, first) =
        (game.movetext(), "{ start } 1. e4 $1 { a b } ( 1. d4 d5 { c } ( 1... f5 ) ) ( 1. c4 )");
    chess_game_go_to(game.0, 1);
    assert_eq!((game.comment(0, 2), game.comment(4, 2)), (Err(NOT_FOUND), Err(NOT_FOUND)));
    assert_eq!(
        (list!(chess_game_variations(game.0, 0, 1)), game.movetext()),
        (Ok(vec![]), format!("{first} *"))
    );
    let play_moves = |game: &Game, moves: [i32; 2]| unsafe {
        chess_game_play_moves(game.0, moves.as_ptr(), 2, null_mut())
    };
    assert!(play_moves(&game, [mv("a7a6"), mv("a7a6")]) < 0);
    assert_eq!(Game(chess_game_clone_at(game.0, 3)).movetext(), whole);

    let [single, several, resigned] = [(); 3].map(|()| Game(chess_game_clone(game.0)));
    assert_eq!(play_moves(&several, [mv("a7a6"), mv("a2a3")]), 0);
    assert_eq!(
        [single.play("a6 a3").movetext(), several.movetext()],
        [(); 2].map(|()| format!("{first} 1... a6 2. a3 *"))
    );
    chess_game_resign(resigned.0, CHESS_BLACK);
    assert_eq!(Game::restore(&resigned.save()).unwrap().movetext(), format!("{first} 1-0"));
}

fn metric(game: &Game, metric: i32) -> Result<i64, i32> {
    let mut value = 0;
    match unsafe { chess_game_metric(game.0, 0, 1, metric, &mut value) } {
        0 => Ok(value),
        error => Err(error),
    }
}

#[test]
fn metrics_are_read_as_numbers() {
    for (comment, kind, value) in [
        ("[%clk 1:02:03]", CHESS_METRIC_CLOCK, Ok(3_723_000)),
        ("a} {[%clkx 1] [%clk\n0:04:58.7 ] b", CHESS_METRIC_CLOCK, Ok(298_700)),
        ("[%clk 720:00:00]", CHESS_METRIC_CLOCK, Ok(2_592_000_000)),
        ("[%emt 1:05]", CHESS_METRIC_ELAPSED, Ok(65_000)),
        ("[%emt 0.0456]", CHESS_METRIC_ELAPSED, Ok(46)),
        ("[%eval -0.3,22]", CHESS_METRIC_EVAL, Ok(-30)),
        ("[%eval +12]", CHESS_METRIC_EVAL, Ok(1200)),
        ("[%eval #-3]", CHESS_METRIC_MATE, Ok(-3)),
        ("[%eval #-3]", CHESS_METRIC_EVAL, Err(NOT_FOUND)),
        ("[%emt 0:00:01]", CHESS_METRIC_CLOCK, Err(NOT_FOUND)),
        ("[%clk -0:00:01]", CHESS_METRIC_CLOCK, Err(CHESS_ERROR_SYNTAX)),
        ("[%eval 99999999999999999999]", CHESS_METRIC_EVAL, Err(CHESS_ERROR_SYNTAX)),
        ("[%eval 0.25,20]", CHESS_METRIC_DEPTH, Ok(20)),
        ("[%eval #-3/7]", CHESS_METRIC_DEPTH, Ok(7)),
        ("[%eval 0.25]", CHESS_METRIC_DEPTH, Err(NOT_FOUND)),
        ("[%eval 0.25,deep]", CHESS_METRIC_DEPTH, Err(CHESS_ERROR_SYNTAX)),
        ("[%clk]", CHESS_METRIC_CLOCK, Err(NOT_FOUND)),
        ("[%clk 1]", 5, Err(CHESS_ERROR_BAD_ARGUMENT)),
    ] {
        assert_eq!(metric(&Game::from_pgn(&format!("e4 {{{comment}}}")), kind), value, "{comment}");
    }
}

#[test]
fn setting_a_metric_leaves_the_rest_of_the_comment() {
    let game = Game::from_pgn("e4 {best [%eval 0.2] by test}");
    let set = |kind, value| chess_game_set_metric(game.0, 0, 1, kind, value);
    assert_eq!([set(CHESS_METRIC_CLOCK, 61_050), set(CHESS_METRIC_EVAL, -5)], [0, 0]);
    assert_eq!(game.comment(0, 1).unwrap(), "[%clk 0:01:01.05] best [%eval -0.05] by test");
    assert_eq!(
        [set(CHESS_METRIC_ELAPSED, -1), set(CHESS_METRIC_EVAL, i64::MIN)],
        [CHESS_ERROR_BAD_ARGUMENT; 2]
    );
    assert_eq!((set(CHESS_METRIC_MATE, 2), metric(&game, CHESS_METRIC_MATE)), (0, Ok(2)));
    let removed = [CHESS_METRIC_EVAL, CHESS_METRIC_MATE, CHESS_METRIC_CLOCK]
        .map(|kind| chess_game_remove_metric(game.0, 0, 1, kind));
    assert_eq!((removed, &*game.comment(0, 1).unwrap()), ([NOT_FOUND, 0, 0], "best by test"));
}

#[test]
fn a_depth_is_set_and_removed_without_changing_its_evaluation() {
    for (comment, with_depth, without) in [
        ("[%eval +12] a", "[%eval 12.00,9] a", "[%eval 12.00] a"),
        ("[%eval 25,20]", "[%eval 0.25,9]", "[%eval 0.25]"),
        ("[%eval -M3]", "[%eval #-3,9]", "[%eval #-3]"),
    ] {
        let game = Game::from_pgn(&format!("e4 {{{comment}}}"));
        assert_eq!(chess_game_set_metric(game.0, 0, 1, CHESS_METRIC_DEPTH, 9), 0);
        assert_eq!(game.comment(0, 1).unwrap(), with_depth);
        let remove = || chess_game_remove_metric(game.0, 0, 1, CHESS_METRIC_DEPTH);
        assert_eq!([remove(), remove()], [0, NOT_FOUND]);
        assert_eq!(game.comment(0, 1).unwrap(), without);
    }
    let game = Game::from_pgn("e4 {[%eval ?]}");
    let set = |ply, depth| chess_game_set_metric(game.0, 0, ply, CHESS_METRIC_DEPTH, depth);
    assert_eq!(
        [set(0, 9), set(1, 9), set(1, -1)],
        [NOT_FOUND, CHESS_ERROR_SYNTAX, CHESS_ERROR_BAD_ARGUMENT]
    );
}

#[test]
fn restoring_validates_annotations() {
    let restore = |sections: &[u8]| {
        Game::restore(&sealed(&[&[1, 0, 0, 1, 0x0c, 0x07, 0, 0, 0, 1, 0], sections, &[0]].concat()))
    };
    let good =
        restore(b"\x02\x06\0\x01\0\0\xcb\x06\x03\x04\x02\x01\x01x\x04\x03\0\x01\x0e").unwrap();
    assert_eq!(good.movetext(), "1. e4 $14 ( 1. d4 { x } ) *");
    for sections in [
        &b"\x02\x05\x01\0\0\xcb\x08"[..],
        b"\x02\x05\x01\0\x01\xf3\x08",
        b"\x02\x05\x01\x01\0\xcb\x06",
        b"\x03\x04\0\x02\x01x",
        b"\x03\x04\0\x01\x01\0",
        b"\x04\x03\x01\0\x01",
    ] {
        assert_eq!(restore(sections).err(), Some(CHESS_ERROR_CORRUPT), "{sections:?}");
    }
}

#[test]
fn a_metric_is_written_with_no_needless_sign_or_fraction() {
    for (kind, value, comment) in [
        (CHESS_METRIC_CLOCK, 60_000, "[%clk 0:01:00]"),
        (CHESS_METRIC_EVAL, 0, "[%eval 0.00]"),
        (CHESS_METRIC_EVAL, 150, "[%eval 1.50]"),
    ] {
        let game = Game::from_pgn("e4");
        assert_eq!(chess_game_set_metric(game.0, 0, 1, kind, value), 0);
        assert_eq!(game.comment(0, 1).unwrap(), comment);
    }
}

#[test]
fn playing_no_moves_drops_no_annotations() {
    let game = Game::from_pgn(ANNOTATED);
    chess_game_go_to(game.0, 0);
    let saved = game.save();
    assert_eq!(unsafe { chess_game_play_moves(game.0, [].as_ptr(), 0, null_mut()) }, 0);
    assert_eq!(game.save(), saved);
}

#[test]
fn a_variation_that_mates_is_over() {
    let game = Game::from_pgn("f3 e5 g4 a6 (Qh4#)");
    let mated = (CHESS_STATUS_BLACK_WON, CHESS_ENDING_CHECKMATE);
    assert_eq!(Game(chess_game_follow_variation(game.0, 1)).outcome(), mated);
    for next in [mv("a2a3"), CHESS_NO_MOVE] {
        assert_eq!(chess_game_extend_variation(game.0, 1, next), CHESS_ERROR_GAME_OVER);
    }
}

/// Only a Rust caller can pass one, and a C caller could not read it back.
#[test]
fn a_comment_holds_no_nul() {
    let (mut game, start) = (chess::Game::new(chess::Rules::Standard), chess::Line::MAIN.at(0));
    assert_eq!(game.set_comment(start, "a\0b"), Err(chess::Error::BadArgument));
}
