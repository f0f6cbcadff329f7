//! Syzygy tables. Those in `tests/data` are rough, so the right answers are tested only where the
//! real ones lie beside the repository.

use std::fs;
use std::path::Path;

use crate::exercises::tablebase::{made_up, sealed_table};
use crate::files::{data, scratch};
use crate::host::*;
use crate::player::Player;

const ROOK: &str = "7k/8/8/8/8/8/8/KR6 w";

fn open(folder: &str) -> Result<Owned, i32> {
    Owned::adopt(unsafe { chess_tablebase_open(c(folder).as_ptr()) }, chess_tablebase_free)
}

fn real_folder() -> Option<String> {
    Some(data("../../../shared/syzygy")).filter(|folder| Path::new(folder).is_dir())
}

fn add(tables: &Owned, name: &str, bytes: &[u8]) -> i32 {
    unsafe {
        chess_tablebase_add_bytes(tables.0, c(name).as_ptr(), bytes.as_ptr(), bytes.len() as i32)
    }
}

/// The WDL and the DTZ.
fn probe(tables: &Owned, game: &Game) -> [Result<i32, i32>; 2] {
    [chess_tablebase_wdl, chess_tablebase_dtz].map(|function| {
        let mut value = 99;
        match unsafe { function(tables.0, game.0, &mut value) } {
            0 => Ok(value),
            error => Err(error),
        }
    })
}

#[test]
fn tables_come_from_a_folder_or_from_bytes() {
    let from_bytes = Owned::adopt(chess_tablebase_create(), chess_tablebase_free).unwrap();
    assert_eq!(chess_tablebase_max_pieces(from_bytes.0), 0);
    for (name, dtz) in [("KRvK.rtbw", Err(CHESS_ERROR_NOT_FOUND)), ("KRvK.rtbz", Ok(1))] {
        assert_eq!(add(&from_bytes, name, &fs::read(data(&format!("syzygy/{name}"))).unwrap()), 0);
        assert_eq!(probe(&from_bytes, &Game::at(ROOK)), [Ok(2), dtz]);
    }
    for tables in [from_bytes, open(&data("syzygy")).unwrap()] {
        assert_eq!(chess_tablebase_max_pieces(tables.0), 3);
        for (fen, wdl) in [
            ("kr6/8/8/8/8/8/8/7K w", Ok(-2)),
            ("8/8/8/8/8/8/6Rk/K7 b", Ok(0)),
            ("7k/8/8/8/8/8/8/K7 w", Ok(0)),
            ("7k/8/8/8/8/8/8/KQ6 w", Err(CHESS_ERROR_NOT_FOUND)),
            ("7k/8/8/8/8/8/8/R3K3 w Q", Err(CHESS_ERROR_NOT_FOUND)),
            (START, Err(CHESS_ERROR_NOT_FOUND)),
        ] {
            assert_eq!(probe(&tables, &Game::at(fen))[0], wdl, "{fen}");
        }
        let [chess960, atomic] = [CHESS_RULES_CHESS960, CHESS_RULES_ATOMIC]
            .map(|rules| probe(&tables, &Game::try_fen(rules, ROOK).unwrap())[0]);
        assert_eq!([chess960, atomic], [Ok(2), Err(CHESS_ERROR_UNSUPPORTED)]);
        let mate = Game::at("7k/8/6K1/8/8/8/8/R7 w");
        assert_eq!(chess_tablebase_best_move(tables.0, mate.0), mv("a1a8"));
        assert_eq!(chess_tablebase_best_move(tables.0, mate.play("Ra8").0), CHESS_ERROR_GAME_OVER);
    }
}

#[test]
fn a_missing_cut_or_damaged_table_is_an_error_that_a_search_survives() {
    let (folder, game) = (scratch("damaged-tables"), Game::at(ROOK));
    assert_eq!(open(&folder).err(), Some(CHESS_ERROR_NOT_FOUND));
    assert_eq!(open(&format!("{folder}/none")).err(), Some(CHESS_ERROR_IO));
    let mut random = fastrand::Rng::with_seed(1);
    for source in [Some(data("syzygy")), real_folder()].into_iter().flatten() {
        let (bytes, path) =
            (fs::read(format!("{source}/KRvK.rtbw")).unwrap(), format!("{folder}/KRvK.rtbw"));
        for at in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= 1 << random.u8(0..8);
            for bad in [&bytes[..at], &changed] {
                fs::write(&path, bad).unwrap();
                let tables = open(&folder).unwrap();
                assert_eq!(probe(&tables, &game)[0], Err(CHESS_ERROR_CORRUPT), "at {at}");
                assert_eq!(add(&tables, "KRvK.rtbw", bad), CHESS_ERROR_CORRUPT);
                let player = Player::seeded(2, 1);
                assert_eq!(chess_player_set_tablebase(player.0, tables.0), 0);
                player.choose(&game);
            }
        }
        let tables = open(&folder).unwrap();
        assert_eq!(add(&tables, "KQvK.rtbw", &bytes), CHESS_ERROR_CORRUPT);
        assert_eq!(add(&tables, "table", &bytes), CHESS_ERROR_BAD_ARGUMENT);
        fs::remove_file(&path).unwrap();
        assert_eq!(probe(&tables, &game)[0], Err(CHESS_ERROR_IO));
    }
}

#[test]
fn a_table_in_which_a_mated_side_wins_is_corrupt() {
    let tables = Owned::adopt(chess_tablebase_create(), chess_tablebase_free).unwrap();
    for (kind, name) in ["KRPvK.rtbw", "KRPvK.rtbz"].into_iter().enumerate() {
        assert_eq!(add(&tables, name, &sealed_table(&made_up("KRPvK", kind))), 0);
    }
    let mated = Game::at("R6k/8/6K1/8/8/8/P7/8 b");
    assert_eq!(probe(&tables, &mated)[1], Err(CHESS_ERROR_CORRUPT));
}

#[test]
fn a_search_takes_the_tables_word_at_its_root_and_in_its_tree() {
    let player = Player::strong(2_000);
    assert_eq!(chess_player_set_tablebase(player.0, open(&data("syzygy")).unwrap().0), 0);
    player.choose(&Game::at("8/8/8/4k3/8/8/8/KR6 w"));
    assert_eq!(player.score(), (CHESS_SCORE_CENTIPAWNS, 20_000));
    assert_eq!(player.choose(&Game::at("8/1n6/8/4k3/8/8/8/KR6 w")), mv("b1b7"));
    assert!(player.score().1 > 19_000);
}

#[test]
fn real_tables_keep_the_fifty_move_rule_and_win_hard_endings() {
    let Some(folder) = real_folder() else { return };
    let tables = open(&folder).unwrap();
    let fen = "8/8/8/4k3/8/8/8/KBN5 w - -";
    // It may be one less than the truth.
    let dtz = probe(&tables, &Game::at(fen))[1].unwrap();
    let player = Player::seeded(1, 1);
    assert_eq!(chess_player_set_tablebase(player.0, tables.0), 0);
    let best = |game: &Game| chess_tablebase_best_move(tables.0, game.0);
    let winners: [&dyn Fn(&Game) -> i32; 2] = [&best, &|game| player.choose(game)];
    for winner in winners {
        for (clock, status) in [
            (0, CHESS_STATUS_WHITE_WON),
            (99 - dtz, CHESS_STATUS_WHITE_WON),
            (101 - dtz, CHESS_STATUS_DRAW),
        ] {
            let game = Game::at(&format!("{fen} {clock} 80"));
            chess_game_set_draw_policy(game.0, CHESS_DRAWS_EARLY);
            while let turn @ 0.. = chess_game_turn(game.0) {
                let mv = if turn == CHESS_WHITE { winner(&game) } else { best(&game) };
                assert!(chess_game_play(game.0, mv) >= 0);
            }
            assert_eq!(game.outcome().0, status, "{}", game.pgn());
        }
    }
}
