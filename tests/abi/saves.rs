//! Saving and restoring.

use std::fs;
use std::ptr::null;

use crate::host::*;
use crate::pgn_writing::tree;

/// A game to which anything may have happened.
fn random_game(rules: i32, random: &mut fastrand::Rng) -> Game {
    let fens = [KIWIPETE, "4k3/8/8/KPp4r/8/8/8/8 w - c6 0 9", "kn6/8/8/8/8/8/8/KR6 b - - 90 70"];
    let game = match fens.get(random.usize(..6)) {
        Some(fen) => Game::at_or_start(rules, fen),
        None => Game::random_start(rules, random),
    };
    for _ in 0..random.usize(..200) {
        let color = random.i32(0..2);
        match random.u8(..100) {
            0 => chess_game_resign(game.0, color),
            1 => chess_game_flag_fall(game.0, color),
            2..6 => chess_game_offer_draw(game.0, color),
            6..9 => chess_game_set_draw_policy(game.0, random.i32(0..3)),
            9..12 => chess_game_go_to(game.0, chess_game_last_ply(game.0) - random.i32(0..5)),
            12..15 => game.set_tag(
                ["White", "Black", "Event"][random.usize(..3)],
                "Ré".repeat(random.usize(..3)),
            ),
            15..25 => chess_game_claim_draw(
                game.0,
                random.i32(4..9),
                random.choice(game.legal_moves()).unwrap_or(0),
            ),
            _ => game.play_any(random).unwrap_or(0),
        };
    }
    game
}

#[test]
fn a_restored_game_is_the_same_at_every_ply() {
    let mut random = fastrand::Rng::with_seed(10);
    for rules in RULE_SETS.repeat(250) {
        let game = random_game(rules, &mut random);
        let restored = Game::restore(&game.save()).unwrap();
        assert_eq!((restored.snapshot(), restored.save()), (game.snapshot(), game.save()));
        for ply in 0..=chess_game_last_ply(game.0) + 1 {
            assert_eq!(chess_game_go_to(restored.0, ply), chess_game_go_to(game.0, ply));
            assert_eq!(restored.snapshot(), game.snapshot());
        }
    }
}

#[test]
fn no_flipped_bit_or_cut_or_extra_byte_is_accepted() {
    let mut random = fastrand::Rng::with_seed(11);
    for rules in RULE_SETS.repeat(20) {
        let bytes = random_game(rules, &mut random).save();
        let flipped = (0..bytes.len() * 8).map(|bit| {
            let mut damaged = bytes.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            damaged
        });
        let cut = (0..bytes.len()).map(|length| bytes[..length].to_vec());
        for damaged in flipped.chain(cut).chain([[&bytes[..], &[0]].concat()]) {
            assert_eq!(Game::restore(&damaged).err(), Some(CHESS_ERROR_CORRUPT));
        }
    }
    assert_eq!(unsafe { chess_game_restore(null(), 20) } as i32, CHESS_ERROR_BAD_ARGUMENT);
}

#[test]
fn a_right_checksum_does_not_excuse_wrong_contents() {
    // Version, rules, start, one move (e2e4), ending, status, policy, ply, offer, end.
    let good = [1, 0, 0, 1, 0x0c, 0x07, 0, 0, 0, 1, 0, 0];
    assert_eq!(Game::at(START).play("e4").save(), sealed(&good));
    let changed = |changes: &[(usize, u8)]| {
        let mut body = good;
        changes.iter().for_each(|&(at, byte)| body[at] = byte);
        Game::restore(&sealed(&body)).err()
    };
    assert_eq!(changed(&[(6, 10), (7, 1)]), None);
    assert_eq!(changed(&[(6, 10), (7, 3)]), None);
    assert_eq!(changed(&[(0, 3)]), Some(CHESS_ERROR_UNSUPPORTED));
    let endings = [
        [(6, 1), (7, 1)],
        [(6, 7), (7, 3)],
        [(6, 9), (7, 3)],
        [(6, 14), (7, 1)],
        [(6, 15), (7, 3)],
        [(6, 10), (7, 0)],
    ];
    let others =
        [(0, 0), (1, 2), (3, 9), (5, 0x09), (5, 0x87), (7, 1), (8, 3), (9, 2), (10, 3), (11, 1)];
    for changes in endings.iter().map(|pair| &pair[..]).chain(others.chunks(1)) {
        assert_eq!(changed(changes), Some(CHESS_ERROR_CORRUPT), "{changes:?}");
    }
    let with_section =
        |section: &[u8]| Game::restore(&sealed(&[&good[..11], section, &[0]].concat())).err();
    assert_eq!(with_section(b"\x01\x04\x01A\x01x"), None);
    assert_eq!(with_section(b"\x01\x08\x01A\x01x\x01A\x01y"), Some(CHESS_ERROR_CORRUPT));
    assert_eq!(with_section(b"\x01\x04\x01A\x01\n"), Some(CHESS_ERROR_CORRUPT));
    assert_eq!(with_section(b"\x63\x01?"), Some(CHESS_ERROR_UNSUPPORTED));
}

/// Each `.save` in `tests/data/saves` must open for good, as the `.txt` beside it describes. One
/// with annotations also has a `.pgn`, as its release wrote that.
#[test]
fn the_sample_saves_open_whole() {
    let files = fs::read_dir("tests/data/saves").unwrap().map(|file| file.unwrap().path());
    let saves: Vec<_> = files.filter(|path| path.extension().unwrap() == "save").collect();
    assert!(saves.len() >= 20);
    for path in saves {
        let game = Game::restore(&fs::read(&path).unwrap()).unwrap();
        let numbers =
            [chess_game_rules, chess_game_draw_policy, chess_game_ply, chess_game_draw_offer];
        let [rules, policy, ply, offer] = numbers.map(|get| get(game.0));
        chess_game_go_to(game.0, chess_game_last_ply(game.0));
        let (start, moves) = (
            text!(chess_game_start_fen(game.0)).unwrap(),
            text!(chess_game_history_san(game.0)).unwrap(),
        );
        let (outcome, tags) = (game.outcome(), game.tags());
        let found = format!(
            "rules {rules}, policy {policy}, ply {ply}, offer {offer}\n{start}\n{moves}\n{outcome:?}\n{tags:?}\n"
        );
        assert_eq!(found, fs::read_to_string(path.with_extension("txt")).unwrap());
        chess_game_set_mode(game.0, CHESS_MODE_PLAY);
        chess_game_go_to(game.0, chess_game_last_ply(game.0));
        match fs::read_to_string(path.with_extension("pgn")) {
            Ok(pgn) => {
                let written = Game::from_pgn(&pgn);
                assert_eq!(game.movetext(), written.movetext());
                // A clock keeps its times beside the comments, where a record has them inside.
                if game.times()[0] < 0 {
                    assert_eq!(tree(&game), tree(&written));
                }
            }
            Err(_) => assert!(!game.movetext().contains(['{', ';', '$', '(']), "{path:?}"),
        }
    }
}

/// What version 2 added, and a sample's description leaves out.
#[test]
fn the_sample_saves_keep_their_modes_clocks_and_revisions() {
    let open = |name| Game::restore(&fs::read(format!("tests/data/saves/v2-{name}.save")).unwrap());
    let [study, server, paused, tagged] =
        ["reordered", "server", "paused", "termination"].map(|name| open(name).unwrap());
    assert_eq!((chess_game_mode(study.0), study.point()), (CHESS_MODE_STUDY, (3, 2)));
    assert_eq!(list!(chess_game_variations(study.0, 0, 1)), Ok(vec![3, 2]));
    assert_eq!((server.times(), server.deadline()), ([180_500, 179_750], Ok(1_000_184_250)));
    assert_eq!(chess_game_revision(server.0), 7);
    assert_eq!((paused.times(), paused.deadline()), ([59_000, 58_000], Err(CHESS_ERROR_NOT_FOUND)));
    assert_eq!((chess_game_start_clock(paused.0, 9000), paused.deadline()), (0, Ok(67_000)));
    assert_eq!(tagged.written_tag("Termination").unwrap(), "normal");
}

#[test]
fn sections_come_once_each_and_in_order_with_nothing_after_them() {
    let restore = |parts: &[&[u8]]| {
        Game::restore(&sealed(&[&[1, 0, 0, 0, 0, 0, 0, 0, 0], &parts.concat()[..]].concat())).err()
    };
    let [tag, nag, end]: [&[u8]; 3] = [b"\x01\x04\x01A\x01x", b"\x04\x03\0\0\x01", b"\0"];
    assert_eq!(restore(&[tag, nag, end]), None);
    for parts in [[nag, tag, end], [nag, nag, end], [tag, end, end]] {
        assert_eq!(restore(&parts), Some(CHESS_ERROR_CORRUPT), "{parts:?}");
    }
}

#[test]
fn a_declared_ending_needs_a_result_and_a_game_in_progress() {
    let restore = |moves: &str, ending: i32, status: i32| {
        let moves = Game::at(START).play(moves).history();
        let mut body = vec![1, 0, 0, moves.len() as u8];
        body.extend(moves.iter().flat_map(|&mv| (mv as u16).to_le_bytes()));
        body.extend([ending as u8, status as u8, 0, 0, 0, 0]);
        Game::restore(&sealed(&body)).err()
    };
    let corrupt = Some(CHESS_ERROR_CORRUPT);
    for ending in [CHESS_ENDING_RESIGNATION, CHESS_ENDING_RECORDED] {
        assert_eq!(restore("f3 e5 g4", ending, CHESS_STATUS_BLACK_WON), None);
        assert_eq!(restore("f3 e5 g4", ending, CHESS_STATUS_IN_PROGRESS), corrupt);
        assert_eq!(restore("f3 e5 g4 Qh4#", ending, CHESS_STATUS_BLACK_WON), corrupt);
    }
}

#[test]
fn a_rule_set_or_a_section_of_a_later_version_is_unsupported() {
    let restore = |rules: &[u8], section: &[u8]| {
        Game::restore(&sealed(&[&[1], rules, &[0; 7], section, &[0]].concat())).err()
    };
    assert_eq!(restore(&[3], b""), None);
    for rules in [&[4][..], &[100], &[0x80, 1], &[0xff, 0xff, 0xff, 0x7f]] {
        assert_eq!(restore(rules, b""), Some(CHESS_ERROR_UNSUPPORTED), "{rules:?}");
    }
    for section in [&b"\x63\0"[..], b"\x05\0", b"\x01\x04\x01A\x01x\x63\0"] {
        assert_eq!(restore(&[0], section), Some(CHESS_ERROR_UNSUPPORTED), "{section:?}");
    }
}
