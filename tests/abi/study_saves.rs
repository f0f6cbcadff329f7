//! Version 2 of the save format, and when it is used.

use crate::host::*;

fn version(game: &Game) -> u8 {
    let saved = game.save();
    assert_eq!(Game::restore(&saved).unwrap().save(), saved);
    saved[4]
}

#[test]
fn only_what_version_1_cannot_hold_is_saved_as_version_2() {
    let game = Game::from_pgn("e4 {a} (d4 (c4) {b}) (f4) e5 1-0");
    let saved = game.save();
    assert_eq!(version(&game), 1);
    let changes: [&dyn Fn(bool) -> i32; 3] = [
        &|is_on| chess_game_set_mode(game.0, is_on.into()),
        &|is_on| game.set_prose_before(0, 1, if is_on { "c" } else { "" }),
        &|is_on| chess_game_shift_variation(game.0, 1, if is_on { 1 } else { -1 }),
    ];
    for change in changes {
        assert_eq!((change(true), version(&game)), (0, 2));
        assert_eq!((change(false), game.save()), (0, saved.clone()));
    }
}

#[test]
fn a_result_whose_line_has_changed_is_kept_as_version_2() {
    let game = Game::at(START);
    game.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_eq!(chess_game_claim_draw(game.0, CHESS_ENDING_THREEFOLD_REPETITION, CHESS_NO_MOVE), 0);
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    chess_game_set_mode(game.play("e4").0, CHESS_MODE_PLAY);
    assert_eq!(version(&game), 2);
    let drawn = (CHESS_STATUS_DRAW, CHESS_ENDING_THREEFOLD_REPETITION);
    assert_eq!(Game::restore(&game.save()).unwrap().outcome(), drawn);
}

#[test]
fn refreshing_a_variation_neither_grows_the_save_nor_revives_its_number() {
    let game = Game::from_pgn("e4 (d4) e5");
    let refresh = |old| {
        assert_eq!(chess_game_remove_variation(game.0, old), 0);
        let line = game.add_variation(0, 1, &[mv("c7c5"), mv("g1f3")]);
        assert_eq!((line, game.set_comment(line, 3, "[%eval 0.3]")), (old + 1, 0));
        line
    };
    let line = (0..256).fold(game.add_variation(0, 0, &[mv("c2c4")]), |line, _| refresh(line));
    assert_eq!(version(&game), 1);
    let line = (0..60_000).fold(line, |line, _| refresh(line));
    assert!(version(&game) == 2 && game.save().len() < 64);
    let restored = Game::restore(&game.save()).unwrap();
    assert_eq!(restored.comment(line, 3).unwrap(), "[%eval 0.3]");
    assert_eq!(restored.comment(2, 0), Err(CHESS_ERROR_NOT_FOUND));
    assert_eq!(restored.add_variation(0, 0, &[mv("c2c4")]), line + 1);
}

#[test]
fn the_last_number_of_a_variation_is_not_followed_by_another() {
    // 1. e4, and 2^28 - 1 numbers that have been given out.
    let saved = sealed(b"\x02\0\0\x01\x0c\x07\0\0\0\x01\0\x02\x05\0\xff\xff\xff\x7f\0");
    let game = Game::restore(&saved).unwrap();
    assert_eq!((game.add_variation(0, 0, &[mv("d2d4")]), game.save()), (CHESS_ERROR_LIMIT, saved));
}

#[test]
fn restoring_validates_what_version_2_adds() {
    // 1. e4, with an ending, a status, a current ply and some sections.
    let restore = |[ending, status, ply]: [u8; 3], sections: &[&[u8]]| {
        let head = [2, 0, 0, 1, 0x0c, 0x07, ending, status, 0, ply, 0];
        Game::restore(&sealed(&[&head, &sections.concat()[..], &[0]].concat()))
    };
    // Line 1 is d4 from line 4, which is c4 from the main line.
    let lines = b"\x02\x0c\x01\x04\0\xcb\x06\0\x02\x01\0\0\x8a\x06";
    let (order, tip) = (b"\x06\x02\x04\x01", b"\x07\x02\x01\x01");
    let good = restore([9, 3, 1], &[lines, b"\x05\x04\0\0\x01x", order, tip]).unwrap();
    assert_eq!(
        (&*good.movetext(), good.point()),
        ("{ x } 1. e4 ( 1. c4 ( 1. d4 ) ) 1/2-1/2", (1, 1))
    );
    assert!(good.save().windows(lines.len()).any(|section| section == lines));
    let bad: [([u8; 3], &[&[u8]]); _] = [
        ([1, 1, 1], &[]),
        ([9, 1, 1], &[]),
        ([10, 0, 1], &[]),
        ([0, 0, 1], &[lines]),
        ([0, 0, 1], &[lines, b"\x06\x02\x01\x04"]),
        ([0, 0, 1], &[lines, b"\x06\x02\x04\x04"]),
        ([0, 0, 1], &[lines, b"\x06\x02\x04\x02"]),
        ([0, 0, 1], &[lines, b"\x06\x01\x04"]),
        ([0, 0, 1], &[b"\x02\x05\x01\x01\0\xcb\x06", b"\x06\x01\x01"]),
        ([0, 0, 1], &[b"\x02\x0a\0\xff\xff\xff\x7f\x01\0\0\xcb\x06"]),
        ([0, 0, 1], &[b"\x05\x04\0\x01\x01x"]),
        ([0, 0, 1], &[lines, b"\x05\x04\x04\0\x01x", order]),
        ([0, 0, 1], &[b"\x07\x02\0\0"]),
        ([0, 0, 1], &[b"\x07\x02\0\x02"]),
        ([0, 0, 1], &[b"\x07\x04\0\x01\0\x01"]),
    ];
    for (numbers, sections) in bad {
        assert_eq!(
            restore(numbers, sections).err(),
            Some(CHESS_ERROR_CORRUPT),
            "{numbers:?} {sections:?}"
        );
    }
    assert_eq!(restore([0, 0, 1], &[b"\x63\0"]).err(), Some(CHESS_ERROR_UNSUPPORTED));
}
