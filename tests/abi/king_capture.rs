//! The king-capture rules against a naive version that walks from square to square.

use std::ffi::c_char;

use crate::host::*;

type Board = [i32; 64];

fn is_legal(board: &Board, turn: i32, double_step: bool, from: i32, to: i32) -> bool {
    let (piece, target) = (board[from as usize], board[to as usize]);
    if piece == 0 || piece / 8 != turn || target != 0 && target / 8 == turn {
        return false;
    }
    let (rows, cols) = (to / 8 - from / 8, to % 8 - from % 8);
    let distance = rows.abs().max(cols.abs());
    let step = rows.signum() * 8 + cols.signum();
    let is_clear = || (1..distance).all(|steps| board[(from + steps * step) as usize] == 0);
    let (straight, diagonal) = (rows == 0 || cols == 0, rows.abs() == cols.abs());
    let (ahead, home) = if turn == CHESS_WHITE { (1, 1) } else { (-1, 6) };
    match piece % 8 {
        CHESS_PAWN if target != 0 => rows == ahead && cols.abs() == 1,
        CHESS_PAWN if cols != 0 => false,
        CHESS_PAWN => {
            rows == ahead || double_step && from / 8 == home && rows == 2 * ahead && is_clear()
        }
        CHESS_KNIGHT => (rows * cols).abs() == 2,
        CHESS_BISHOP => diagonal && is_clear(),
        CHESS_ROOK => straight && is_clear(),
        CHESS_QUEEN => (straight || diagonal) && is_clear(),
        _ => distance == 1,
    }
}

/// From nearly empty to full, and sometimes nearly all of one kind.
fn random_board(random: &mut fastrand::Rng) -> Board {
    let (density, favourite, bias) = (random.f32(), random.i32(1..=6), random.f32());
    let whiteness = random.f32();
    [0; 64].map(|_| {
        let piece_type = if random.f32() < bias { favourite } else { random.i32(1..=6) };
        let color = i32::from(random.f32() > whiteness);
        if random.f32() < density { color * 8 + piece_type } else { 0 }
    })
}

#[test]
fn random_placements_play_as_the_naive_rules_say() {
    let mut random = fastrand::Rng::with_seed(7);
    for rules in [CHESS_RULES_KING_CAPTURE, CHESS_RULES_KING_CAPTURE_DOUBLE_STEP].repeat(400) {
        let mut board = random_board(&mut random);
        let cells: [*const c_char; 64] = board.map(|piece| chess_piece_code(piece));
        let game = Game(unsafe { chess_game_create_from_board(rules, cells.as_ptr()) });
        let double_step = rules == CHESS_RULES_KING_CAPTURE_DOUBLE_STEP;
        for turn in [CHESS_WHITE, CHESS_BLACK].repeat(6) {
            let (legal, illegal): (Vec<_>, Vec<_>) =
                (0..1 << 12).partition(|mv| is_legal(&board, turn, double_step, mv & 63, mv >> 6));
            assert_eq!(game.legal_moves(), legal, "{}", game.fen());
            assert!(illegal.iter().all(|&mv| chess_game_play(game.0, mv) < 0), "{}", game.fen());
            let Some(mv) = random.choice(legal) else {
                assert_eq!(game.outcome(), (CHESS_STATUS_DRAW, CHESS_ENDING_STALEMATE));
                break;
            };
            assert_eq!(game.outcome(), (CHESS_STATUS_IN_PROGRESS, CHESS_ENDING_NONE));

            let (from, to) = (mv & 63, mv >> 6);
            let captured = board[to as usize];
            assert_eq!(chess_game_move(game.0, from / 8, from % 8, to / 8, to % 8), captured);
            board[to as usize] = std::mem::take(&mut board[from as usize]);
            assert!((0..64).all(|at| chess_game_piece_at(game.0, at) == board[at as usize]));
            if captured % 8 == CHESS_KING {
                assert_eq!(
                    game.outcome(),
                    (CHESS_STATUS_WHITE_WON + turn, CHESS_ENDING_KING_CAPTURED)
                );
                break;
            }
        }
    }
}

#[test]
fn perft_stops_where_a_king_is_captured() {
    let game = Game::try_fen(CHESS_RULES_KING_CAPTURE, "7r/8/8/8/8/8/8/Kk6 w").unwrap();
    assert_eq!(chess_game_perft(game.0, 1), 3);
    assert_eq!(chess_game_perft(game.0, 2), 2 * (14 + 5));
    game.play("Kxb1");
    assert_eq!([0, 1, 2].map(|depth| chess_game_perft(game.0, depth)), [1, 0, 0]);
}

#[test]
fn there_are_no_fide_draws_and_no_check_marks() {
    let game = Game::try_fen(CHESS_RULES_KING_CAPTURE, "k7/8/8/8/8/8/8/K7 w - - 200 1").unwrap();
    assert_eq!(chess_game_set_draw_policy(game.0, CHESS_DRAWS_EARLY), 0);
    game.play(&"Kb1 Kb8 Ka1 Ka8 ".repeat(6));
    assert_eq!((game.outcome(), chess_game_repetitions(game.0)), ((0, 0), 7));

    let game = Game::try_fen(CHESS_RULES_KING_CAPTURE, "k7/8/8/8/8/8/8/1R5K w KQ e3").unwrap();
    assert_eq!(game.san(mv("b1a1")).unwrap(), "Ra1");
    assert_eq!(game.fen(), "k7/8/8/8/8/8/8/1R5K w - - 0 1");
}

#[test]
fn a_record_has_no_move_after_a_king_is_captured() {
    let read = |moves: &str| {
        let pgn = c(format!("[Variant \"King Capture\"] e3 d6 Bb5 a6 {moves} *"));
        Game::adopt(unsafe { chess_game_create_from_pgn(pgn.as_ptr()) }).map(|game| game.outcome())
    };
    assert_eq!(read("Bxe8 (a3 h6)"), Ok((CHESS_STATUS_WHITE_WON, CHESS_ENDING_KING_CAPTURED)));
    for moves in ["Bxe8 h6", "Bxe8 --", "a3 (Bxe8 h6)", "a3 (Bxe8 --)"] {
        assert_eq!(read(moves), Err(CHESS_ERROR_NO_SUCH_MOVE), "{moves}");
    }
}

#[test]
fn an_en_passant_square_is_dropped_even_after_a_double_step() {
    let fen = "k7/8/8/3pP3/8/8/8/K7 w - d6 0 2";
    let game = Game::try_fen(CHESS_RULES_KING_CAPTURE_DOUBLE_STEP, fen).unwrap();
    assert_eq!(game.fen(), fen.replace("d6", "-"));
}
