//! Each parser either refuses its input with a reason, or makes a game that is sound.

use std::ffi::{CString, c_char};

use super::model::moves_of;
use super::naive::Position;
use super::samples::numbered_position;
use crate::host::*;

/// The first byte chooses among `count` things, and the rest is text.
fn choice_and_text(input: &[u8], count: usize) -> (usize, CString) {
    let (&first, rest) = input.split_first().unwrap_or((&0, &[]));
    (usize::from(first) % count, c(rest.split(|&byte| byte == 0).next().unwrap()))
}

pub fn fen(input: &[u8]) {
    let (rules, fen) = choice_and_text(input, RULE_SETS.len());
    let reason = text!(chess_explain_fen(rules as i32, fen.as_ptr())).unwrap();
    check_set_up(Game::try_fen(rules as i32, fen), &reason);
}

/// The cells are parted by commas.
pub fn board(input: &[u8]) {
    let (rules, text) = choice_and_text(input, RULE_SETS.len());
    let mut cells: Vec<_> = text.as_bytes().split(|&byte| byte == b',').map(c).collect();
    cells.resize(64, c(""));
    let cells: Vec<*const c_char> = cells.iter().map(|cell| cell.as_ptr()).collect();
    let reason = text!(chess_explain_board(rules as i32, cells.as_ptr())).unwrap();
    let game = unsafe { chess_game_create_from_board(rules as i32, cells.as_ptr()) };
    check_set_up(Game::adopt(game), &reason);
}

fn check_set_up(game: Result<Game, i32>, reason: &str) {
    assert_eq!(game.is_ok(), reason.is_empty(), "{reason}");
    let Ok(game) = game else { return };
    assert_eq!(Game::try_fen(chess_game_rules(game.0), game.fen()).unwrap().fen(), game.fen());
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
    let (legal, position) = (game.legal_moves(), game.position());
    for &mv in &legal {
        assert_eq!(game.parse(game.san(mv).unwrap()), mv);
        assert!(chess_game_play(game.0, mv) >= 0);
        assert_eq!((chess_game_undo(game.0), &game.position()), (mv, &position));
    }
    // The naive rules know no variant but king capture.
    if chess_game_rules(game.0) < CHESS_RULES_CRAZYHOUSE {
        let steps = Position::of(&game).steps();
        assert_eq!(legal, moves_of(&steps), "{}", game.fen());
        for step in &steps {
            assert_eq!(chess_game_play(game.0, step.mv), step.captured);
            assert_eq!(list!(chess_game_board(game.0)).unwrap(), step.after.squares);
            assert_eq!(chess_game_undo(game.0), step.mv);
        }
    }
    let player = chess_player_create(3);
    chess_player_set_seed(player, 1);
    chess_player_set_max_nodes(player, 200);
    let chosen = chess_player_choose(player, game.0, 0);
    assert!(legal.contains(&chosen) || legal.is_empty() && chosen == -1);
    assert_eq!(chess_player_free(player), 0);
    chess_game_redo(game.0);
    check_copies(&game);
}

pub fn move_text(input: &[u8]) {
    let (choice, text) = choice_and_text(input, 256);
    let game = numbered_position(choice);
    let (mv, legal) = (game.parse(text.as_bytes()), game.legal_moves());
    let reason = text!(chess_game_explain_text(game.0, text.as_ptr())).unwrap();
    let played = unsafe { chess_game_play_text(game.0, text.as_ptr()) };
    if mv < 0 {
        assert!(mv != CHESS_ERROR_INTERNAL && !reason.is_empty());
        assert_eq!((played, game.history()), (mv, vec![]));
    } else {
        assert!(legal.contains(&mv) && reason.is_empty());
        assert_eq!(game.history(), [mv]);
    }
}

/// A control that is accepted is written so that it reads back the same, and can run a game.
pub fn control(input: &[u8]) {
    let (pace, control) = choice_and_text(input, 64);
    let (game, twin) = (Game::new(CHESS_RULES_STANDARD), Game::new(CHESS_RULES_STANDARD));
    let reason = text!(chess_explain_time_control(control.as_ptr())).unwrap();
    let result = unsafe { chess_game_set_time_control(game.0, control.as_ptr()) };
    assert_eq!(result == 0, reason.is_empty(), "{reason}");
    if result < 0 || chess_game_start_clock(game.0, 0) == CHESS_ERROR_NO_CLOCK {
        return assert_eq!(game.times(), twin.times());
    }
    assert_eq!(twin.set_time_control(&game.written_tag("TimeControl").unwrap()), 0);
    assert_eq!(chess_game_start_clock(twin.0, 0), 0);
    let moves = ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6", "b5a4", "g8f6"].map(mv);
    for (ply, mv) in (1i64..).zip(moves) {
        let (now, deadline) = (ply.saturating_mul(i64::MAX >> pace), game.deadline().unwrap());
        let statuses = [&game, &twin].map(|it| chess_game_set_time(it.0, now));
        assert_eq!(statuses.map(|status| status == CHESS_STATUS_IN_PROGRESS), [now < deadline; 2]);
        if now >= deadline {
            break;
        }
        assert_eq!([&game, &twin].map(|it| chess_game_play(it.0, mv)), [0; 2]);
        assert!(game.times() == twin.times() && game.times().iter().all(|&left| left >= 0));
    }
    check_copies(&game);
}

/// What is read is written so that it reads back the same.
pub fn epd(input: &[u8]) {
    let (rules, epd) = choice_and_text(input, RULE_SETS.len());
    let normalize = |epd: &CString| text!(chess_epd_normalize(rules as i32, epd.as_ptr()));
    let reason = text!(chess_explain_epd(rules as i32, epd.as_ptr())).unwrap();
    assert_eq!(normalize(&epd).is_ok(), reason.is_empty(), "{reason}");
    let Ok(written) = normalize(&epd) else { return };
    assert_eq!(normalize(&c(&*written)), Ok(written));
    let game = Game(unsafe { chess_game_create_from_epd(rules as i32, epd.as_ptr()) });
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
    for mv in list!(chess_epd_moves(rules as i32, epd.as_ptr(), c"pv".as_ptr())).unwrap() {
        assert!(chess_game_play(game.0, mv) >= 0);
    }
}

/// The input is given its magic and checksum, which would otherwise stop nearly all of it.
pub fn save(input: &[u8]) {
    match Game::restore(&sealed(input)) {
        Ok(game) => {
            check_copies(&game);
            assert_eq!(chess_game_go_to(game.0, chess_game_last_ply(game.0)), 0);
            check_copies(&game);
        }
        Err(error) => assert!([CHESS_ERROR_CORRUPT, CHESS_ERROR_UNSUPPORTED].contains(&error)),
    }
}

/// A game comes back the same from its save, and from its PGN.
pub fn check_copies(game: &Game) {
    let (saved, pgn) = (game.save(), game.pgn());
    let restored = Game::restore(&saved).unwrap();
    assert_eq!((restored.snapshot(), restored.save()), (game.snapshot(), saved));
    let (read, path) = (Game::from_pgn(&pgn), Game::from_pgn(&game.export(CHESS_SCOPE_PATH, 0)));
    assert_eq!((path.fen(), path.history()), (game.fen(), game.history()));
    assert_eq!(read.moves_of_tree(), game.moves_of_tree());
    assert_eq!((restored.pgn(), read.pgn()), (pgn.clone(), pgn));
    let (line, ply) = game.point();
    for metric in CHESS_METRIC_CLOCK..=CHESS_METRIC_DEPTH {
        let result = unsafe { chess_game_metric(game.0, line, ply, metric, &mut 0) };
        assert!([0, CHESS_ERROR_NOT_FOUND, CHESS_ERROR_SYNTAX].contains(&result));
    }
    assert!(matches!(list!(chess_game_arrows(game.0, line, ply)), Ok(_) | Err(CHESS_ERROR_SYNTAX)));
    assert!(text!(chess_game_prose(game.0, line, ply)).is_ok());
}
