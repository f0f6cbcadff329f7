//! Each limit, from just below and just above, on a small stack and under a memory cap.

use std::ptr::null_mut;
use std::thread;

use crate::allocator::within_kib;
use crate::host::*;
use crate::reader::*;

const MAX_PLIES: usize = 100_000;
const MAX_RECORD: usize = 16 << 20;
/// For the calls that may add a block of slots to a registry.
const SLOTS_KIB: usize = 512;

fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

fn from_pgn(pgn: String, kib: usize) -> Result<Game, i32> {
    let pgn = c(pgn);
    Game::adopt(within_kib(kib, || unsafe { chess_game_create_from_pgn(pgn.as_ptr()) }))
}

#[test]
fn a_fen_or_a_move_has_4_kib() {
    let game = Game::at(START);
    for (length, is_refused) in [(4096, false), (4097, true), (50 << 20, true)] {
        let [fen, text] =
            [START, "e4"].map(|text| c(text.to_owned() + &" ".repeat(length - text.len())));
        let (made, parsed) = within_kib(SLOTS_KIB, || unsafe {
            (
                chess_game_create_from_fen(0, fen.as_ptr()),
                chess_game_parse_move(game.0, text.as_ptr()),
            )
        });
        let wanted = is_refused.then_some(CHESS_ERROR_LIMIT);
        assert_eq!((Game::adopt(made).err(), (parsed < 0).then_some(parsed)), (wanted, wanted));
    }
}

#[test]
fn a_game_has_100_000_plies() {
    on_a_small_stack(|| {
        let (game, shuffle) = (Game::at(START), ["g1f3", "g8f6", "f3g1", "f6g8"].map(mv));
        chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
        let play = |ply: usize| chess_game_play(game.0, shuffle[ply % 4]);
        assert!(within_kib(4 << 10, || (0..MAX_PLIES).all(|ply| play(ply) == 0)));
        assert_eq!(within_kib(0, || play(0)), CHESS_ERROR_LIMIT);
        assert_eq!(chess_game_repetitions(game.0), 25_001);
        let full = Game(chess_game_clone(game.0));
        assert_eq!(chess_game_play(full.0, mv("e2e4")), CHESS_ERROR_LIMIT);
        assert_eq!(chess_game_undo(full.0), mv("f6g8"));
        full.play("e5");

        let saved = game.save();
        assert_eq!(within_kib(4 << 10, || Game::restore(&saved)).unwrap().fen(), game.fen());
        assert_eq!(from_pgn(game.pgn(), 6 << 10).unwrap().fen(), game.fen());
        assert_eq!(
            from_pgn(game.pgn().replace(" *", " e4"), 6 << 10).err(),
            Some(CHESS_ERROR_LIMIT)
        );

        let (last, c5) = (MAX_PLIES as i32 - 1, mv("c7c5"));
        assert_eq!(game.add_variation(0, last, &[c5, mv("e2e4")]), CHESS_ERROR_LIMIT);
        assert_eq!(game.add_variation(0, last, &[c5]), 1);
        assert_eq!(chess_game_extend_variation(game.0, 1, mv("e2e4")), CHESS_ERROR_LIMIT);
        assert_eq!(Game::restore(&game.save()).unwrap().save(), game.save());
        assert_eq!((chess_game_go_to(game.0, 8), chess_game_repetitions(game.0)), (0, 3));

        chess_game_set_mode(game.0, CHESS_MODE_STUDY);
        assert_eq!([chess_game_go_to(game.0, last), chess_game_play(game.0, mv("d7d5"))], [0, 0]);
        let saved = game.save();
        assert_eq!((chess_game_play(game.0, mv("e2e4")), game.save()), (CHESS_ERROR_LIMIT, saved));
    });
}

#[test]
fn variations_nest_1000_deep() {
    on_a_small_stack(|| {
        let nested = |depth| format!("e4 {}{} *", "(d4 ".repeat(depth), ")".repeat(depth));
        let game = from_pgn(nested(1000), 2 << 10).unwrap();
        for depth in [1001, 200_000] {
            assert_eq!(from_pgn(nested(depth), 3 << 10).err(), Some(CHESS_ERROR_LIMIT));
        }
        assert_eq!(game.add_variation(1000, 0, &[mv("c2c4")]), CHESS_ERROR_LIMIT);
        assert_eq!(game.add_variation(999, 0, &[mv("c2c4")]), 1001);
        assert_eq!(Game::from_pgn(&game.pgn()).pgn(), game.pgn());
        assert_eq!(Game::restore(&game.save()).unwrap().pgn(), game.pgn());
        assert_eq!(Game(chess_game_follow_variation(game.0, 1000)).history(), [mv("d2d4")]);
        assert_eq!(chess_game_remove_variation(Game(chess_game_clone(game.0)).0, 1), 0);
    });
}

/// Feeds a game with a long comment and then a short one, and returns what comes of them.
fn read_comment(length: usize, piece: usize) -> Vec<i64> {
    let text = format!("e4 {{{}}} *\nd4 *", "x".repeat(length));
    let (reader, mut results) = (Reader::new(), Vec::with_capacity(2));
    let mut drain = || loop {
        match chess_reader_next(reader.0) {
            result if result == 0 || result == i64::from(CHESS_ERROR_NEED_INPUT) => return,
            result => results.push(result),
        }
    };
    within_kib(52 << 10, || {
        for piece in text.as_bytes().chunks(piece) {
            assert_eq!(reader.feed(piece), 0);
            drain();
        }
        chess_reader_finish(reader.0);
        drain();
    });
    assert_eq!(Game(results.pop().unwrap()).history(), [mv("d2d4")]);
    results
}

#[test]
fn a_record_has_16_mib() {
    on_a_small_stack(|| {
        let length = MAX_RECORD - "e4 {} *".len();
        let game = Game(read_comment(length, 4096)[0]);
        assert_eq!(unsafe { chess_game_comment(game.0, 0, 1, null_mut(), 0) }, length as i32);
        for length in [length + 1, 5 * MAX_RECORD] {
            assert_eq!(read_comment(length, 4096), [i64::from(CHESS_ERROR_LIMIT)]);
        }
    });
}

#[test]
fn a_games_comments_and_its_tags_have_16_mib_each() {
    let (game, half) = (Game::at(START), "x".repeat(MAX_RECORD / 2));
    game.play("e4 e5");
    for _ in 0..3 {
        assert_eq!([0, 1].map(|ply| game.set_comment(0, ply, &half)), [0, 0]);
        assert_eq!(["A", "B"].map(|name| game.set_tag(name, &half[1..])), [0, 0]);
    }
    let results = within_kib(0, || unsafe {
        let text = c"y".as_ptr();
        [chess_game_set_comment(game.0, 0, 2, text), chess_game_set_tag(game.0, text, c"".as_ptr())]
    });
    assert_eq!(results, [CHESS_ERROR_LIMIT; 2]);
    assert_eq!(game.set_tag("A", &*half), CHESS_ERROR_LIMIT);
    assert_eq!(text!(chess_game_pgn(game.0)), Err(CHESS_ERROR_LIMIT));
}

#[test]
fn replacing_a_comment_again_and_again_takes_no_more_memory() {
    let (game, text) = (Game::at(START), c("x".repeat(100)));
    game.play("e4").set_comment(0, 0, "kept");
    let replace = |_| unsafe { chess_game_set_comment(game.0, 0, 1, text.as_ptr()) == 0 };
    assert!(within_kib(4, || (0..1000).all(replace)));
    assert_eq!(game.comment(0, 0).unwrap(), "kept");
}

#[test]
fn a_pawn_move_does_not_lift_the_limit_on_plies() {
    let (game, shuffle) = (Game::at(START), ["g1f3", "g8f6", "f3g1", "f6g8"].map(mv));
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
    assert!((0..MAX_PLIES - 4).all(|ply| chess_game_play(game.0, shuffle[ply % 4]) == 0));
    assert_eq!(chess_game_play(game.play("a3 a6 b3 b6").0, mv("c2c3")), CHESS_ERROR_LIMIT);
}

#[test]
fn a_save_cannot_nest_deeper_than_a_game() {
    let restore = |depth: usize| {
        let number = |value: usize| [value as u8 | 0x80, (value >> 7) as u8];
        // Each has one move, d2d4, and leaves the one before it at ply 0.
        let nested: Vec<_> =
            (0..depth).flat_map(|line| [&[1], &number(line)[..], &[0, 0xcb, 6]].concat()).collect();
        let e4 = [1, 0, 0, 1, 0x0c, 0x07, 0, 0, 0, 1, 0];
        Game::restore(&sealed(&[&e4[..], &[2], &number(nested.len()), &nested, &[0]].concat()))
            .err()
    };
    assert_eq!([1000, 1001].map(restore), [None, Some(CHESS_ERROR_CORRUPT)]);
}

#[test]
fn a_save_cannot_have_a_longer_variation_than_a_game() {
    let restore = |plies: usize| {
        let number =
            |value: usize| [value as u8 | 0x80, (value >> 7) as u8 | 0x80, (value >> 14) as u8];
        let nulls = [&number(plies)[..], &[0, 0], &vec![0; 2 * plies]].concat();
        let e4 = [1, 0, 0, 1, 0x0c, 0x07, 0, 0, 0, 1, 0];
        Game::restore(&sealed(&[&e4[..], &[2], &number(nulls.len()), &nulls, &[0]].concat())).err()
    };
    assert_eq!([MAX_PLIES, MAX_PLIES + 1].map(restore), [None, Some(CHESS_ERROR_CORRUPT)]);
}

#[test]
fn a_game_has_fewer_nags_than_its_record_could_hold() {
    let (game, nags) = (Game::at(START), vec![0; MAX_RECORD + 1]);
    assert_eq!(within_kib(0, || game.set_nags(0, 0, &nags)), CHESS_ERROR_LIMIT);
}

#[test]
fn comments_and_nags_that_were_removed_no_longer_count() {
    let (game, most) = (Game::at(START), "x".repeat(MAX_RECORD / 2 + 1));
    game.play("e4");
    assert_eq!([&*most, "", &most].map(|text| game.set_comment(0, 0, text)), [0; 3]);
    assert_eq!(game.set_comment(0, 1, "y"), 0);

    let some = vec![1; MAX_RECORD / 64];
    assert!((0..34).all(|_| game.set_nags(0, 0, &some) == 0));
}

#[test]
fn a_comment_that_is_dropped_with_its_move_no_longer_counts() {
    let (game, most) = (Game::at(START), "x".repeat(MAX_RECORD / 2 + 1));
    for text in ["e4", "d4"] {
        assert_eq!(game.play(text).set_comment(0, 1, &most), 0);
        chess_game_undo(game.0);
    }
}

#[test]
#[ignore = "slow"]
fn a_comment_of_16_mib_can_be_fed_a_byte_at_a_time() {
    let length = MAX_RECORD - "e4 {} *".len();
    assert_eq!(Game(read_comment(length, 1)[0]).comment(0, 1).unwrap().len(), length);
}

#[test]
#[ignore = "takes 7 GB, and every handle of the process"]
fn a_process_has_16_million_handles() {
    let reader = Reader::of("e4 *");
    let games: Vec<_> = (chess_live_handles()..16_000_000).map(|_| Game::new(0)).collect();
    let refused = [
        chess_game_create(0),
        chess_game_clone(games[0].0),
        chess_reader_create(),
        chess_reader_next(reader.0),
        chess_player_create(1),
    ];
    assert_eq!(refused, [i64::from(CHESS_ERROR_LIMIT); 5]);
    drop(reader);
    Game::new(0).play("e4");
}

#[test]
fn an_array_past_its_limit_is_refused_before_any_of_it_is_read() {
    let game = Game::at(START);
    game.play("e4");
    // The first item would be a bad argument, and a copy of the moves would need memory.
    let mut items = vec![0; MAX_RECORD + 1];
    for first in [0, -1] {
        items[0] = first;
        let results = within_kib(0, || {
            [game.add_variation(0, 0, &items[..=MAX_PLIES]), game.set_nags(0, 0, &items)]
        });
        assert_eq!(results, [CHESS_ERROR_LIMIT; 2]);
    }
}

#[test]
fn a_variation_and_the_nags_count_what_the_game_has_already() {
    let (game, zeros) = (Game::at(START), vec![0; MAX_RECORD]);
    assert_eq!(game.play("e4").add_variation(0, 0, &zeros[..MAX_PLIES]), 1);
    assert_eq!(chess_game_extend_variation(game.0, 1, 0), CHESS_ERROR_LIMIT);
    assert_eq!(game.add_variation(1, 1, &zeros[..MAX_PLIES]), CHESS_ERROR_LIMIT);
    assert!(Game::restore(&game.save()).is_ok());
    assert_eq!(game.set_nags(0, 0, &zeros), CHESS_ERROR_LIMIT);
}
