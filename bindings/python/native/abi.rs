// Generated from include/chess.h by bindings/generate.py; do not edit it.

//! The C ABI made safe, with slices and C strings in place of pointers.

#![allow(dead_code)]

use std::ffi::{CStr, c_char};

use chess::ffi;

/// The library refuses a size that does not fit, as it does any negative one.
fn length<T>(items: &[T]) -> i32 {
    items.len().try_into().unwrap_or(-1)
}

fn pointers(texts: &[impl AsRef<CStr>]) -> Vec<*const c_char> {
    texts.iter().map(|text| text.as_ref().as_ptr()).collect()
}

#[inline]
pub fn game_create(rules: i32) -> i64 {
    ffi::chess_game_create(rules)
}

#[inline]
pub fn game_move(game: i64, from_row: i32, from_col: i32, to_row: i32, to_col: i32) -> i32 {
    ffi::chess_game_move(game, from_row, from_col, to_row, to_col)
}

#[inline]
pub fn game_play_text(game: i64, text: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_play_text(game, text.as_ptr()) }
}

#[inline]
pub fn game_status(game: i64) -> i32 {
    ffi::chess_game_status(game)
}

#[inline]
pub fn game_turn(game: i64) -> i32 {
    ffi::chess_game_turn(game)
}

#[inline]
pub fn game_free(game: i64) -> i32 {
    ffi::chess_game_free(game)
}

#[inline]
pub fn error_kind(error: i32) -> i32 {
    ffi::chess_error_kind(error)
}

#[inline]
pub fn error_name(error: i32) -> &'static CStr {
    // SAFETY: such a result is a static C string.
    unsafe { CStr::from_ptr(ffi::chess_error_name(error)) }
}

#[inline]
pub fn error_message(error: i32) -> &'static CStr {
    // SAFETY: such a result is a static C string.
    unsafe { CStr::from_ptr(ffi::chess_error_message(error)) }
}

#[inline]
pub fn color_other(color: i32) -> i32 {
    ffi::chess_color_other(color)
}

#[inline]
pub fn piece_pack(color: i32, piece_type: i32) -> i32 {
    ffi::chess_piece_pack(color, piece_type)
}

#[inline]
pub fn piece_color(piece: i32) -> i32 {
    ffi::chess_piece_color(piece)
}

#[inline]
pub fn piece_type(piece: i32) -> i32 {
    ffi::chess_piece_type(piece)
}

#[inline]
pub fn piece_code(piece: i32) -> &'static CStr {
    // SAFETY: such a result is a static C string.
    unsafe { CStr::from_ptr(ffi::chess_piece_code(piece)) }
}

#[inline]
pub fn piece_parse(code: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_piece_parse(code.as_ptr()) }
}

#[inline]
pub fn move_pack(from: i32, to: i32, promotion: i32) -> i32 {
    ffi::chess_move_pack(from, to, promotion)
}

#[inline]
pub fn move_from(r#move: i32) -> i32 {
    ffi::chess_move_from(r#move)
}

#[inline]
pub fn move_to(r#move: i32) -> i32 {
    ffi::chess_move_to(r#move)
}

#[inline]
pub fn move_promotion(r#move: i32) -> i32 {
    ffi::chess_move_promotion(r#move)
}

#[inline]
pub fn move_uci(r#move: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_move_uci(r#move, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn move_from_uci(uci: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_move_from_uci(uci.as_ptr()) }
}

#[inline]
pub fn game_create_chess960(number: i32) -> i64 {
    ffi::chess_game_create_chess960(number)
}

#[inline]
pub fn game_create_from_board(rules: i32, cells: &[impl AsRef<CStr>; 64]) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_create_from_board(rules, pointers(cells).as_ptr()) }
}

#[inline]
pub fn game_create_from_fen(rules: i32, fen: &CStr) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_create_from_fen(rules, fen.as_ptr()) }
}

#[inline]
pub fn game_load_fen(game: i64, fen: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_load_fen(game, fen.as_ptr()) }
}

#[inline]
pub fn game_create_from_position(position: &[u8]) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_create_from_position(position.as_ptr(), length(position)) }
}

#[inline]
pub fn explain_board(rules: i32, cells: &[impl AsRef<CStr>; 64], text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_explain_board(
        rules,
        pointers(cells).as_ptr(),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn explain_fen(rules: i32, fen: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_explain_fen(rules, fen.as_ptr(), text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_edit(game: i64, pairs: &[i32], color: i32) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_edit(game, pairs.as_ptr(), length(pairs), color) }
}

#[inline]
pub fn game_explain_edit(game: i64, pairs: &[i32], color: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_explain_edit(
        game,
        pairs.as_ptr(),
        length(pairs),
        color,
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_play(game: i64, r#move: i32) -> i32 {
    ffi::chess_game_play(game, r#move)
}

#[inline]
pub fn game_play_moves(game: i64, moves: &[i32], refused: &mut i32) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_play_moves(game, moves.as_ptr(), length(moves), refused) }
}

#[inline]
pub fn game_check_move(game: i64, r#move: i32) -> i32 {
    ffi::chess_game_check_move(game, r#move)
}

#[inline]
pub fn game_explain(game: i64, r#move: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_explain(game, r#move, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_legal_moves(game: i64, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_legal_moves(game, moves.as_mut_ptr(), length(moves)) }
}

#[inline]
pub fn game_legal_moves_from(game: i64, square: i32, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_legal_moves_from(game, square, moves.as_mut_ptr(), length(moves)) }
}

#[inline]
pub fn game_check_square(game: i64, square: i32) -> i32 {
    ffi::chess_game_check_square(game, square)
}

#[inline]
pub fn game_explain_square(game: i64, square: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_explain_square(game, square, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_perft(game: i64, depth: i32) -> i64 {
    ffi::chess_game_perft(game, depth)
}

#[inline]
pub fn game_parse_move(game: i64, text: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_parse_move(game, text.as_ptr()) }
}

#[inline]
pub fn game_explain_text(game: i64, move_text: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_explain_text(
        game,
        move_text.as_ptr(),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_san(game: i64, r#move: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_san(game, r#move, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_long_algebraic(game: i64, r#move: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_long_algebraic(game, r#move, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_fen(game: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_fen(game, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_ply(game: i64) -> i32 {
    ffi::chess_game_ply(game)
}

#[inline]
pub fn game_last_ply(game: i64) -> i32 {
    ffi::chess_game_last_ply(game)
}

#[inline]
pub fn game_history(game: i64, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_history(game, moves.as_mut_ptr(), length(moves)) }
}

#[inline]
pub fn game_history_san(game: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_history_san(game, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_san_at(game: i64, ply: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_san_at(game, ply, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_captured(game: i64, color: i32, pieces: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_captured(game, color, pieces.as_mut_ptr(), length(pieces)) }
}

#[inline]
pub fn game_undo(game: i64) -> i32 {
    ffi::chess_game_undo(game)
}

#[inline]
pub fn game_redo(game: i64) -> i32 {
    ffi::chess_game_redo(game)
}

#[inline]
pub fn game_go_to(game: i64, ply: i32) -> i32 {
    ffi::chess_game_go_to(game, ply)
}

#[inline]
pub fn game_clone(game: i64) -> i64 {
    ffi::chess_game_clone(game)
}

#[inline]
pub fn game_clone_at(game: i64, ply: i32) -> i64 {
    ffi::chess_game_clone_at(game, ply)
}

#[inline]
pub fn game_describe_move(game: i64, r#move: i32, facts: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_describe_move(game, r#move, facts.as_mut_ptr(), length(facts)) }
}

#[inline]
pub fn game_is_capture(game: i64, r#move: i32) -> i32 {
    ffi::chess_game_is_capture(game, r#move)
}

#[inline]
pub fn game_is_en_passant(game: i64, r#move: i32) -> i32 {
    ffi::chess_game_is_en_passant(game, r#move)
}

#[inline]
pub fn game_is_castling(game: i64, r#move: i32) -> i32 {
    ffi::chess_game_is_castling(game, r#move)
}

#[inline]
pub fn game_gives_check(game: i64, r#move: i32) -> i32 {
    ffi::chess_game_gives_check(game, r#move)
}

#[inline]
pub fn game_describe_at(game: i64, ply: i32, facts: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_describe_at(game, ply, facts.as_mut_ptr(), length(facts)) }
}

#[inline]
pub fn game_piece_at(game: i64, square: i32) -> i32 {
    ffi::chess_game_piece_at(game, square)
}

#[inline]
pub fn game_color_at(game: i64, square: i32) -> i32 {
    ffi::chess_game_color_at(game, square)
}

#[inline]
pub fn game_board(game: i64, pieces: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_board(game, pieces.as_mut_ptr(), length(pieces)) }
}

#[inline]
pub fn game_pieces(game: i64, color: i32, pairs: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_pieces(game, color, pairs.as_mut_ptr(), length(pairs)) }
}

#[inline]
pub fn game_bitboard(game: i64, color: i32, piece_type: i32, bitboard: &mut u64) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_bitboard(game, color, piece_type, bitboard) }
}

#[inline]
pub fn game_king_square(game: i64, color: i32) -> i32 {
    ffi::chess_game_king_square(game, color)
}

#[inline]
pub fn game_has_castling_right(game: i64, color: i32, wing: i32) -> i32 {
    ffi::chess_game_has_castling_right(game, color, wing)
}

#[inline]
pub fn game_castling_rook(game: i64, color: i32, wing: i32) -> i32 {
    ffi::chess_game_castling_rook(game, color, wing)
}

#[inline]
pub fn game_en_passant_square(game: i64) -> i32 {
    ffi::chess_game_en_passant_square(game)
}

#[inline]
pub fn game_diagram(game: i64, color: i32, style: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_diagram(game, color, style, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_is_check(game: i64) -> i32 {
    ffi::chess_game_is_check(game)
}

#[inline]
pub fn game_checkers(game: i64, squares: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_checkers(game, squares.as_mut_ptr(), length(squares)) }
}

#[inline]
pub fn game_attackers(game: i64, square: i32, color: i32, squares: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_attackers(game, square, color, squares.as_mut_ptr(), length(squares)) }
}

#[inline]
pub fn game_pins(game: i64, color: i32, pairs: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_pins(game, color, pairs.as_mut_ptr(), length(pairs)) }
}

#[inline]
pub fn game_targets(game: i64, square: i32, squares: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_targets(game, square, squares.as_mut_ptr(), length(squares)) }
}

#[inline]
pub fn game_targets_of(game: i64, piece: i32, square: i32, squares: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_targets_of(
        game,
        piece,
        square,
        squares.as_mut_ptr(),
        length(squares),
    ) }
}

#[inline]
pub fn game_is_path_blocked(game: i64, from: i32, to: i32) -> i32 {
    ffi::chess_game_is_path_blocked(game, from, to)
}

#[inline]
pub fn game_hash(game: i64, hash: &mut u64) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_hash(game, hash) }
}

#[inline]
pub fn game_position(game: i64, bytes: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_position(game, bytes.as_mut_ptr(), length(bytes)) }
}

#[inline]
pub fn rules_pgn_name(rules: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_rules_pgn_name(rules, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn rules_parse(name: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_rules_parse(name.as_ptr()) }
}

#[inline]
pub fn rules_of_fen(fen: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_rules_of_fen(fen.as_ptr()) }
}

#[inline]
pub fn move_pack_drop(piece_type: i32, square: i32) -> i32 {
    ffi::chess_move_pack_drop(piece_type, square)
}

#[inline]
pub fn move_pack_king_promotion(from: i32, to: i32) -> i32 {
    ffi::chess_move_pack_king_promotion(from, to)
}

#[inline]
pub fn move_dropped(r#move: i32) -> i32 {
    ffi::chess_move_dropped(r#move)
}

#[inline]
pub fn game_pocket(game: i64, color: i32, piece_type: i32) -> i32 {
    ffi::chess_game_pocket(game, color, piece_type)
}

#[inline]
pub fn game_is_promoted(game: i64, square: i32) -> i32 {
    ffi::chess_game_is_promoted(game, square)
}

#[inline]
pub fn game_legal_drops(game: i64, piece_type: i32, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_legal_drops(game, piece_type, moves.as_mut_ptr(), length(moves)) }
}

#[inline]
pub fn game_pocketed(game: i64, r#move: i32) -> i32 {
    ffi::chess_game_pocketed(game, r#move)
}

#[inline]
pub fn game_pocketed_at(game: i64, ply: i32) -> i32 {
    ffi::chess_game_pocketed_at(game, ply)
}

#[inline]
pub fn game_remaining_checks(game: i64, color: i32) -> i32 {
    ffi::chess_game_remaining_checks(game, color)
}

#[inline]
pub fn game_explosion(game: i64, r#move: i32, pairs: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_explosion(game, r#move, pairs.as_mut_ptr(), length(pairs)) }
}

#[inline]
pub fn game_explosion_at(game: i64, ply: i32, pairs: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_explosion_at(game, ply, pairs.as_mut_ptr(), length(pairs)) }
}

#[inline]
pub fn game_rules(game: i64) -> i32 {
    ffi::chess_game_rules(game)
}

#[inline]
pub fn game_start_fen(game: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_start_fen(game, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_side_to_move(game: i64) -> i32 {
    ffi::chess_game_side_to_move(game)
}

#[inline]
pub fn game_move_number(game: i64) -> i32 {
    ffi::chess_game_move_number(game)
}

#[inline]
pub fn game_halfmove_clock(game: i64) -> i32 {
    ffi::chess_game_halfmove_clock(game)
}

#[inline]
pub fn game_ending(game: i64) -> i32 {
    ffi::chess_game_ending(game)
}

#[inline]
pub fn game_repetitions(game: i64) -> i32 {
    ffi::chess_game_repetitions(game)
}

#[inline]
pub fn game_set_draw_policy(game: i64, policy: i32) -> i32 {
    ffi::chess_game_set_draw_policy(game, policy)
}

#[inline]
pub fn game_draw_policy(game: i64) -> i32 {
    ffi::chess_game_draw_policy(game)
}

#[inline]
pub fn game_resign(game: i64, color: i32) -> i32 {
    ffi::chess_game_resign(game, color)
}

#[inline]
pub fn game_flag_fall(game: i64, color: i32) -> i32 {
    ffi::chess_game_flag_fall(game, color)
}

#[inline]
pub fn game_offer_draw(game: i64, color: i32) -> i32 {
    ffi::chess_game_offer_draw(game, color)
}

#[inline]
pub fn game_accept_draw(game: i64, color: i32) -> i32 {
    ffi::chess_game_accept_draw(game, color)
}

#[inline]
pub fn game_decline_draw(game: i64, color: i32) -> i32 {
    ffi::chess_game_decline_draw(game, color)
}

#[inline]
pub fn game_draw_offer(game: i64) -> i32 {
    ffi::chess_game_draw_offer(game)
}

#[inline]
pub fn game_claimable_draws(game: i64, r#move: i32, endings: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_claimable_draws(game, r#move, endings.as_mut_ptr(), length(endings)) }
}

#[inline]
pub fn game_claim_draw(game: i64, ending: i32, r#move: i32) -> i32 {
    ffi::chess_game_claim_draw(game, ending, r#move)
}

#[inline]
pub fn game_claim_or_offer_draw(game: i64, color: i32, ending: i32, r#move: i32) -> i32 {
    ffi::chess_game_claim_or_offer_draw(game, color, ending, r#move)
}

#[inline]
pub fn game_adjudicate(game: i64, status: i32) -> i32 {
    ffi::chess_game_adjudicate(game, status)
}

#[inline]
pub fn game_abort(game: i64) -> i32 {
    ffi::chess_game_abort(game)
}

#[inline]
pub fn game_reopen(game: i64) -> i32 {
    ffi::chess_game_reopen(game)
}

#[inline]
pub fn game_has_mating_material(game: i64, color: i32) -> i32 {
    ffi::chess_game_has_mating_material(game, color)
}

#[inline]
pub fn game_can_win(game: i64, color: i32, max_nodes: i64) -> i32 {
    ffi::chess_game_can_win(game, color, max_nodes)
}

#[inline]
pub fn game_helpmate(game: i64, color: i32, max_nodes: i64, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_helpmate(game, color, max_nodes, moves.as_mut_ptr(), length(moves)) }
}

#[inline]
pub fn game_set_time_control(game: i64, control: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_set_time_control(game, control.as_ptr()) }
}

#[inline]
pub fn explain_time_control(control: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_explain_time_control(
        control.as_ptr(),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_start_clock(game: i64, now: i64) -> i32 {
    ffi::chess_game_start_clock(game, now)
}

#[inline]
pub fn game_set_time(game: i64, now: i64) -> i32 {
    ffi::chess_game_set_time(game, now)
}

#[inline]
pub fn game_pause_clock(game: i64, now: i64) -> i32 {
    ffi::chess_game_pause_clock(game, now)
}

#[inline]
pub fn game_time_left(game: i64, color: i32) -> i64 {
    ffi::chess_game_time_left(game, color)
}

#[inline]
pub fn game_deadline(game: i64, time: &mut i64) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_deadline(game, time) }
}

#[inline]
pub fn game_add_time(game: i64, color: i32, milliseconds: i64) -> i32 {
    ffi::chess_game_add_time(game, color, milliseconds)
}

#[inline]
pub fn game_play_at(game: i64, ply: i32, r#move: i32) -> i32 {
    ffi::chess_game_play_at(game, ply, r#move)
}

#[inline]
pub fn game_play_as(game: i64, color: i32, r#move: i32) -> i32 {
    ffi::chess_game_play_as(game, color, r#move)
}

#[inline]
pub fn game_play_at_revision(game: i64, revision: i64, color: i32, r#move: i32) -> i32 {
    ffi::chess_game_play_at_revision(game, revision, color, r#move)
}

#[inline]
pub fn game_track_revisions(game: i64) -> i32 {
    ffi::chess_game_track_revisions(game)
}

#[inline]
pub fn game_revision(game: i64) -> i64 {
    ffi::chess_game_revision(game)
}

#[inline]
pub fn game_premove_targets(game: i64, square: i32, squares: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_premove_targets(game, square, squares.as_mut_ptr(), length(squares)) }
}

#[inline]
pub fn game_tag(game: i64, name: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_tag(game, name.as_ptr(), text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_set_tag(game: i64, name: &CStr, value: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_set_tag(game, name.as_ptr(), value.as_ptr()) }
}

#[inline]
pub fn game_remove_tag(game: i64, name: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_remove_tag(game, name.as_ptr()) }
}

#[inline]
pub fn game_tag_count(game: i64) -> i32 {
    ffi::chess_game_tag_count(game)
}

#[inline]
pub fn game_tag_name(game: i64, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_tag_name(game, index, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_tag_value(game: i64, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_tag_value(game, index, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_comment(game: i64, line: i32, ply: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_comment(game, line, ply, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_set_comment(game: i64, line: i32, ply: i32, text: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_set_comment(game, line, ply, text.as_ptr()) }
}

#[inline]
pub fn game_nags(game: i64, line: i32, ply: i32, nags: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_nags(game, line, ply, nags.as_mut_ptr(), length(nags)) }
}

#[inline]
pub fn game_set_nags(game: i64, line: i32, ply: i32, nags: &[i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_set_nags(game, line, ply, nags.as_ptr(), length(nags)) }
}

#[inline]
pub fn game_variations(game: i64, line: i32, ply: i32, lines: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_variations(game, line, ply, lines.as_mut_ptr(), length(lines)) }
}

#[inline]
pub fn game_variation_moves(game: i64, line: i32, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_variation_moves(game, line, moves.as_mut_ptr(), length(moves)) }
}

#[inline]
pub fn game_variation_parent(game: i64, line: i32) -> i32 {
    ffi::chess_game_variation_parent(game, line)
}

#[inline]
pub fn game_variation_ply(game: i64, line: i32) -> i32 {
    ffi::chess_game_variation_ply(game, line)
}

#[inline]
pub fn game_add_variation(game: i64, line: i32, ply: i32, moves: &[i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_add_variation(game, line, ply, moves.as_ptr(), length(moves)) }
}

#[inline]
pub fn game_extend_variation(game: i64, line: i32, r#move: i32) -> i32 {
    ffi::chess_game_extend_variation(game, line, r#move)
}

#[inline]
pub fn game_shift_variation(game: i64, line: i32, places: i32) -> i32 {
    ffi::chess_game_shift_variation(game, line, places)
}

#[inline]
pub fn game_remove_variation(game: i64, line: i32) -> i32 {
    ffi::chess_game_remove_variation(game, line)
}

#[inline]
pub fn game_follow_variation(game: i64, line: i32) -> i64 {
    ffi::chess_game_follow_variation(game, line)
}

#[inline]
pub fn game_prose(game: i64, line: i32, ply: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_prose(game, line, ply, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_set_prose(game: i64, line: i32, ply: i32, text: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_set_prose(game, line, ply, text.as_ptr()) }
}

#[inline]
pub fn game_prose_before(game: i64, line: i32, ply: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_prose_before(game, line, ply, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_set_prose_before(game: i64, line: i32, ply: i32, text: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_set_prose_before(game, line, ply, text.as_ptr()) }
}

#[inline]
pub fn game_command(game: i64, line: i32, ply: i32, name: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_command(
        game,
        line,
        ply,
        name.as_ptr(),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_set_command(game: i64, line: i32, ply: i32, name: &CStr, operand: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_set_command(game, line, ply, name.as_ptr(), operand.as_ptr()) }
}

#[inline]
pub fn game_remove_command(game: i64, line: i32, ply: i32, name: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_remove_command(game, line, ply, name.as_ptr()) }
}

#[inline]
pub fn game_metric(game: i64, line: i32, ply: i32, metric: i32, value: &mut i64) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_metric(game, line, ply, metric, value) }
}

#[inline]
pub fn game_set_metric(game: i64, line: i32, ply: i32, metric: i32, value: i64) -> i32 {
    ffi::chess_game_set_metric(game, line, ply, metric, value)
}

#[inline]
pub fn game_remove_metric(game: i64, line: i32, ply: i32, metric: i32) -> i32 {
    ffi::chess_game_remove_metric(game, line, ply, metric)
}

#[inline]
pub fn game_arrows(game: i64, line: i32, ply: i32, triples: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_arrows(game, line, ply, triples.as_mut_ptr(), length(triples)) }
}

#[inline]
pub fn game_set_arrows(game: i64, line: i32, ply: i32, triples: &[i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_set_arrows(game, line, ply, triples.as_ptr(), length(triples)) }
}

#[inline]
pub fn game_set_mode(game: i64, mode: i32) -> i32 {
    ffi::chess_game_set_mode(game, mode)
}

#[inline]
pub fn game_mode(game: i64) -> i32 {
    ffi::chess_game_mode(game)
}

#[inline]
pub fn game_line(game: i64) -> i32 {
    ffi::chess_game_line(game)
}

#[inline]
pub fn game_go_to_line(game: i64, line: i32, ply: i32) -> i32 {
    ffi::chess_game_go_to_line(game, line, ply)
}

#[inline]
pub fn game_truncate(game: i64) -> i32 {
    ffi::chess_game_truncate(game)
}

#[inline]
pub fn game_promote_variation(game: i64, line: i32) -> i32 {
    ffi::chess_game_promote_variation(game, line)
}

#[inline]
pub fn game_make_main_line(game: i64, line: i32) -> i32 {
    ffi::chess_game_make_main_line(game, line)
}

#[inline]
pub fn game_merge(game: i64, other: i64) -> i32 {
    ffi::chess_game_merge(game, other)
}

#[inline]
pub fn game_result(game: i64) -> i32 {
    ffi::chess_game_result(game)
}

#[inline]
pub fn game_nodes(game: i64, line: i32, nodes: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_nodes(game, line, nodes.as_mut_ptr(), length(nodes)) }
}

#[inline]
pub fn game_nodes_san(game: i64, line: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_nodes_san(game, line, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_parse_moves(
    game: i64,
    line: i32,
    ply: i32,
    texts: &[impl AsRef<CStr>],
    refused: &mut i32,
    moves: &mut [i32],
) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_parse_moves(
        game,
        line,
        ply,
        pointers(texts).as_ptr(),
        length(texts),
        refused,
        moves.as_mut_ptr(),
        length(moves),
    ) }
}

#[inline]
pub fn game_explain_moves(game: i64, line: i32, ply: i32, moves: &[i32], text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_explain_moves(
        game,
        line,
        ply,
        moves.as_ptr(),
        length(moves),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_explain_texts(
    game: i64,
    line: i32,
    ply: i32,
    texts: &[impl AsRef<CStr>],
    text: &mut [u8],
) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_explain_texts(
        game,
        line,
        ply,
        pointers(texts).as_ptr(),
        length(texts),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_create_from_pgn(pgn: &CStr) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_create_from_pgn(pgn.as_ptr()) }
}

#[inline]
pub fn explain_pgn(pgn: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_explain_pgn(pgn.as_ptr(), text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn explain_pgn_reason(pgn: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_explain_pgn_reason(pgn.as_ptr(), text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn explain_pgn_place(pgn: &CStr, place: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_explain_pgn_place(pgn.as_ptr(), place.as_mut_ptr(), length(place)) }
}

#[inline]
pub fn game_warning_count(game: i64) -> i32 {
    ffi::chess_game_warning_count(game)
}

#[inline]
pub fn game_warning_reason(game: i64, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_warning_reason(game, index, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_warning_line(game: i64, index: i32) -> i64 {
    ffi::chess_game_warning_line(game, index)
}

#[inline]
pub fn game_warning_column(game: i64, index: i32) -> i64 {
    ffi::chess_game_warning_column(game, index)
}

#[inline]
pub fn game_pgn(game: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_pgn(game, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_export_pgn(game: i64, scope: i32, detail: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_export_pgn(
        game,
        scope,
        detail,
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_set_writes_termination(game: i64, enabled: i32) -> i32 {
    ffi::chess_game_set_writes_termination(game, enabled)
}

#[inline]
pub fn reader_open(path: &CStr) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_open(path.as_ptr()) }
}

#[inline]
pub fn reader_open_range(path: &CStr, start: i64, end: i64) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_open_range(path.as_ptr(), start, end) }
}

#[inline]
pub fn reader_create() -> i64 {
    ffi::chess_reader_create()
}

#[inline]
pub fn reader_set_file(reader: i64, path: &CStr, start: i64, end: i64) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_set_file(reader, path.as_ptr(), start, end) }
}

#[inline]
pub fn reader_feed(reader: i64, bytes: &[u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_feed(reader, bytes.as_ptr(), length(bytes)) }
}

#[inline]
pub fn reader_finish(reader: i64) -> i32 {
    ffi::chess_reader_finish(reader)
}

#[inline]
pub fn reader_set_keep(reader: i64, keep: i32) -> i32 {
    ffi::chess_reader_set_keep(reader, keep)
}

#[inline]
pub fn reader_set_encoding(reader: i64, label: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_set_encoding(reader, label.as_ptr()) }
}

#[inline]
pub fn reader_set_piece_letters(reader: i64, letters: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_set_piece_letters(reader, letters.as_ptr()) }
}

#[inline]
pub fn reader_set_strict(reader: i64, strict: i32) -> i32 {
    ffi::chess_reader_set_strict(reader, strict)
}

#[inline]
pub fn reader_set_named_endings(reader: i64, enabled: i32) -> i32 {
    ffi::chess_reader_set_named_endings(reader, enabled)
}

#[inline]
pub fn reader_next(reader: i64) -> i64 {
    ffi::chess_reader_next(reader)
}

#[inline]
pub fn reader_partial_game(reader: i64) -> i64 {
    ffi::chess_reader_partial_game(reader)
}

#[inline]
pub fn reader_peek(reader: i64) -> i32 {
    ffi::chess_reader_peek(reader)
}

#[inline]
pub fn reader_skip(reader: i64) -> i32 {
    ffi::chess_reader_skip(reader)
}

#[inline]
pub fn reader_tag(reader: i64, name: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_tag(reader, name.as_ptr(), text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn reader_tag_count(reader: i64) -> i32 {
    ffi::chess_reader_tag_count(reader)
}

#[inline]
pub fn reader_tag_name(reader: i64, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_tag_name(reader, index, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn reader_tag_value(reader: i64, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_tag_value(reader, index, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn reader_error(reader: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_error(reader, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn reader_error_reason(reader: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_error_reason(reader, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn reader_error_line(reader: i64) -> i64 {
    ffi::chess_reader_error_line(reader)
}

#[inline]
pub fn reader_error_column(reader: i64) -> i64 {
    ffi::chess_reader_error_column(reader)
}

#[inline]
pub fn reader_system_error(reader: i64) -> i64 {
    ffi::chess_reader_system_error(reader)
}

#[inline]
pub fn reader_game_number(reader: i64) -> i64 {
    ffi::chess_reader_game_number(reader)
}

#[inline]
pub fn reader_game_start(reader: i64) -> i64 {
    ffi::chess_reader_game_start(reader)
}

#[inline]
pub fn reader_game_end(reader: i64) -> i64 {
    ffi::chess_reader_game_end(reader)
}

#[inline]
pub fn reader_free(reader: i64) -> i32 {
    ffi::chess_reader_free(reader)
}

#[inline]
pub fn reader_add_filter(
    reader: i64,
    tag: &CStr,
    comparison: i32,
    values: &[impl AsRef<CStr>],
) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_add_filter(
        reader,
        tag.as_ptr(),
        comparison,
        pointers(values).as_ptr(),
        length(values),
    ) }
}

#[inline]
pub fn reader_set_rows(reader: i64, rows: i32) -> i32 {
    ffi::chess_reader_set_rows(reader, rows)
}

#[inline]
pub fn reader_add_column(reader: i64, name: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_add_column(reader, name.as_ptr()) }
}

#[inline]
pub fn reader_set_threads(reader: i64, count: i32) -> i32 {
    ffi::chess_reader_set_threads(reader, count)
}

#[inline]
pub fn reader_read_rows(reader: i64, max_rows: i32) -> i32 {
    ffi::chess_reader_read_rows(reader, max_rows)
}

#[inline]
pub fn reader_row_count(reader: i64) -> i32 {
    ffi::chess_reader_row_count(reader)
}

#[inline]
pub fn reader_column_type(reader: i64, column: i32) -> i32 {
    ffi::chess_reader_column_type(reader, column)
}

#[inline]
pub fn reader_column_numbers(reader: i64, column: i32, numbers: &mut [i64]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_column_numbers(
        reader,
        column,
        numbers.as_mut_ptr(),
        length(numbers),
    ) }
}

#[inline]
pub fn reader_column_bytes(reader: i64, column: i32, bytes: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_column_bytes(reader, column, bytes.as_mut_ptr(), length(bytes)) }
}

#[inline]
pub fn reader_column_presence(reader: i64, column: i32, bytes: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_reader_column_presence(reader, column, bytes.as_mut_ptr(), length(bytes)) }
}

#[inline]
pub fn move_index(r#move: i32) -> i32 {
    ffi::chess_move_index(r#move)
}

#[inline]
pub fn move_from_index(index: i32) -> i32 {
    ffi::chess_move_from_index(index)
}

#[inline]
pub fn batch_create() -> i64 {
    ffi::chess_batch_create()
}

#[inline]
pub fn batch_free(batch: i64) -> i32 {
    ffi::chess_batch_free(batch)
}

#[inline]
pub fn batch_add_game(batch: i64, game: i64, count: i32) -> i32 {
    ffi::chess_batch_add_game(batch, game, count)
}

#[inline]
pub fn batch_add_fens(batch: i64, rules: i32, fens: &[impl AsRef<CStr>], refused: &mut i32) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_batch_add_fens(
        batch,
        rules,
        pointers(fens).as_ptr(),
        length(fens),
        refused,
    ) }
}

#[inline]
pub fn batch_set_draw_policy(batch: i64, policy: i32) -> i32 {
    ffi::chess_batch_set_draw_policy(batch, policy)
}

#[inline]
pub fn batch_size(batch: i64) -> i32 {
    ffi::chess_batch_size(batch)
}

#[inline]
pub fn batch_game(batch: i64, index: i32) -> i64 {
    ffi::chess_batch_game(batch, index)
}

#[inline]
pub fn batch_step(batch: i64, indices: &[i32], refused: &mut i32) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_batch_step(batch, indices.as_ptr(), length(indices), refused) }
}

#[inline]
pub fn batch_restart_finished(batch: i64) -> i32 {
    ffi::chess_batch_restart_finished(batch)
}

#[inline]
pub fn batch_statuses(batch: i64, statuses: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_batch_statuses(batch, statuses.as_mut_ptr(), length(statuses)) }
}

#[inline]
pub fn batch_turns(batch: i64, colors: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_batch_turns(batch, colors.as_mut_ptr(), length(colors)) }
}

#[inline]
pub fn batch_planes(batch: i64, count: i32, bytes: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_batch_planes(batch, count, bytes.as_mut_ptr(), length(bytes)) }
}

#[inline]
pub fn batch_masks(batch: i64, bytes: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_batch_masks(batch, bytes.as_mut_ptr(), length(bytes)) }
}

#[inline]
pub fn game_svg(
    game: i64,
    color: i32,
    size: i32,
    parts: i32,
    triples: &[i32],
    text: &mut [u8],
) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_svg(
        game,
        color,
        size,
        parts,
        triples.as_ptr(),
        length(triples),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_create_from_epd(rules: i32, epd: &CStr) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_create_from_epd(rules, epd.as_ptr()) }
}

#[inline]
pub fn explain_epd(rules: i32, epd: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_explain_epd(rules, epd.as_ptr(), text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn game_epd(game: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_epd(game, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn epd_normalize(rules: i32, epd: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_epd_normalize(rules, epd.as_ptr(), text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn epd_opcode(rules: i32, epd: &CStr, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_epd_opcode(
        rules,
        epd.as_ptr(),
        index,
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn epd_operand(rules: i32, epd: &CStr, opcode: &CStr, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_epd_operand(
        rules,
        epd.as_ptr(),
        opcode.as_ptr(),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn epd_moves(rules: i32, epd: &CStr, opcode: &CStr, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_epd_moves(
        rules,
        epd.as_ptr(),
        opcode.as_ptr(),
        moves.as_mut_ptr(),
        length(moves),
    ) }
}

#[inline]
pub fn epd_with_operand(
    rules: i32,
    epd: &CStr,
    opcode: &CStr,
    operand: &CStr,
    text: &mut [u8],
) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_epd_with_operand(
        rules,
        epd.as_ptr(),
        opcode.as_ptr(),
        operand.as_ptr(),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn explain_epd_operand(
    rules: i32,
    epd: &CStr,
    opcode: &CStr,
    operand: &CStr,
    text: &mut [u8],
) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_explain_epd_operand(
        rules,
        epd.as_ptr(),
        opcode.as_ptr(),
        operand.as_ptr(),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn game_save(game: i64, bytes: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_save(game, bytes.as_mut_ptr(), length(bytes)) }
}

#[inline]
pub fn game_restore(bytes: &[u8]) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_restore(bytes.as_ptr(), length(bytes)) }
}

#[inline]
pub fn book_open(path: &CStr) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_book_open(path.as_ptr()) }
}

#[inline]
pub fn book_create_from_bytes(bytes: &[u8]) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_book_create_from_bytes(bytes.as_ptr(), length(bytes)) }
}

#[inline]
pub fn book_create() -> i64 {
    ffi::chess_book_create()
}

#[inline]
pub fn book_free(book: i64) -> i32 {
    ffi::chess_book_free(book)
}

#[inline]
pub fn book_moves(book: i64, game: i64, pairs: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_book_moves(book, game, pairs.as_mut_ptr(), length(pairs)) }
}

#[inline]
pub fn book_choose(book: i64, game: i64, seed: i64) -> i32 {
    ffi::chess_book_choose(book, game, seed)
}

#[inline]
pub fn book_add_game(book: i64, game: i64, max_plies: i32) -> i32 {
    ffi::chess_book_add_game(book, game, max_plies)
}

#[inline]
pub fn book_prune(book: i64, min_weight: i32) -> i32 {
    ffi::chess_book_prune(book, min_weight)
}

#[inline]
pub fn book_save(book: i64, bytes: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_book_save(book, bytes.as_mut_ptr(), length(bytes)) }
}

#[inline]
pub fn openings_open(path: &CStr) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_openings_open(path.as_ptr()) }
}

#[inline]
pub fn openings_create() -> i64 {
    ffi::chess_openings_create()
}

#[inline]
pub fn openings_free(openings: i64) -> i32 {
    ffi::chess_openings_free(openings)
}

#[inline]
pub fn openings_add_file(openings: i64, path: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_openings_add_file(openings, path.as_ptr()) }
}

#[inline]
pub fn openings_add_bytes(openings: i64, bytes: &[u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_openings_add_bytes(openings, bytes.as_ptr(), length(bytes)) }
}

#[inline]
pub fn openings_error(openings: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_openings_error(openings, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn openings_name(openings: i64, game: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_openings_name(openings, game, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn openings_eco(openings: i64, game: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_openings_eco(openings, game, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn openings_ply(openings: i64, game: i64) -> i32 {
    ffi::chess_openings_ply(openings, game)
}

#[inline]
pub fn tablebase_open(folder: &CStr) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_tablebase_open(folder.as_ptr()) }
}

#[inline]
pub fn tablebase_create() -> i64 {
    ffi::chess_tablebase_create()
}

#[inline]
pub fn tablebase_free(tables: i64) -> i32 {
    ffi::chess_tablebase_free(tables)
}

#[inline]
pub fn tablebase_add_folder(tables: i64, folder: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_tablebase_add_folder(tables, folder.as_ptr()) }
}

#[inline]
pub fn tablebase_add_bytes(tables: i64, name: &CStr, bytes: &[u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_tablebase_add_bytes(tables, name.as_ptr(), bytes.as_ptr(), length(bytes)) }
}

#[inline]
pub fn tablebase_max_pieces(tables: i64) -> i32 {
    ffi::chess_tablebase_max_pieces(tables)
}

#[inline]
pub fn tablebase_wdl(tables: i64, game: i64, value: &mut i32) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_tablebase_wdl(tables, game, value) }
}

#[inline]
pub fn tablebase_dtz(tables: i64, game: i64, value: &mut i32) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_tablebase_dtz(tables, game, value) }
}

#[inline]
pub fn tablebase_best_move(tables: i64, game: i64) -> i32 {
    ffi::chess_tablebase_best_move(tables, game)
}

#[inline]
pub fn player_create(level: i32) -> i64 {
    ffi::chess_player_create(level)
}

#[inline]
pub fn player_create_rated(rating: i32) -> i64 {
    ffi::chess_player_create_rated(rating)
}

#[inline]
pub fn player_free(player: i64) -> i32 {
    ffi::chess_player_free(player)
}

#[inline]
pub fn player_level(player: i64) -> i32 {
    ffi::chess_player_level(player)
}

#[inline]
pub fn player_rating(player: i64) -> i32 {
    ffi::chess_player_rating(player)
}

#[inline]
pub fn player_name(player: i64, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_name(player, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn player_choose(player: i64, game: i64, milliseconds: i32) -> i32 {
    ffi::chess_player_choose(player, game, milliseconds)
}

#[inline]
pub fn player_prepare(player: i64, game: i64, milliseconds: i32) -> i32 {
    ffi::chess_player_prepare(player, game, milliseconds)
}

#[inline]
pub fn player_search(player: i64) -> i32 {
    ffi::chess_player_search(player)
}

#[inline]
pub fn player_stop(player: i64) -> i32 {
    ffi::chess_player_stop(player)
}

#[inline]
pub fn player_set_max_depth(player: i64, plies: i32) -> i32 {
    ffi::chess_player_set_max_depth(player, plies)
}

#[inline]
pub fn player_set_max_nodes(player: i64, nodes: i64) -> i32 {
    ffi::chess_player_set_max_nodes(player, nodes)
}

#[inline]
pub fn player_set_clock(player: i64, remaining: i32, increment: i32, moves_to_go: i32) -> i32 {
    ffi::chess_player_set_clock(player, remaining, increment, moves_to_go)
}

#[inline]
pub fn player_set_table_size(player: i64, mebibytes: i32) -> i32 {
    ffi::chess_player_set_table_size(player, mebibytes)
}

#[inline]
pub fn player_set_threads(player: i64, count: i32) -> i32 {
    ffi::chess_player_set_threads(player, count)
}

#[inline]
pub fn player_set_book(player: i64, book: i64) -> i32 {
    ffi::chess_player_set_book(player, book)
}

#[inline]
pub fn player_set_tablebase(player: i64, tables: i64) -> i32 {
    ffi::chess_player_set_tablebase(player, tables)
}

#[inline]
pub fn player_clear(player: i64) -> i32 {
    ffi::chess_player_clear(player)
}

#[inline]
pub fn player_set_seed(player: i64, seed: i64) -> i32 {
    ffi::chess_player_set_seed(player, seed)
}

#[inline]
pub fn player_depth(player: i64) -> i32 {
    ffi::chess_player_depth(player)
}

#[inline]
pub fn player_nodes(player: i64) -> i64 {
    ffi::chess_player_nodes(player)
}

#[inline]
pub fn player_score(player: i64, value: &mut i32) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_score(player, value) }
}

#[inline]
pub fn player_best_line(player: i64, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_best_line(player, moves.as_mut_ptr(), length(moves)) }
}

#[inline]
pub fn player_start(player: i64, game: i64, milliseconds: i32) -> i64 {
    ffi::chess_player_start(player, game, milliseconds)
}

#[inline]
pub fn search_stop(search: i64) -> i32 {
    ffi::chess_search_stop(search)
}

#[inline]
pub fn search_wait(search: i64, milliseconds: i32) -> i32 {
    ffi::chess_search_wait(search, milliseconds)
}

#[inline]
pub fn search_result(search: i64) -> i32 {
    ffi::chess_search_result(search)
}

#[inline]
pub fn search_free(search: i64) -> i32 {
    ffi::chess_search_free(search)
}

#[inline]
pub fn player_set_lines(player: i64, count: i32) -> i32 {
    ffi::chess_player_set_lines(player, count)
}

#[inline]
pub fn player_set_candidates(player: i64, moves: &[i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_set_candidates(player, moves.as_ptr(), length(moves)) }
}

#[inline]
pub fn player_line_count(player: i64) -> i32 {
    ffi::chess_player_line_count(player)
}

#[inline]
pub fn player_line(player: i64, index: i32, moves: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_line(player, index, moves.as_mut_ptr(), length(moves)) }
}

#[inline]
pub fn player_line_depth(player: i64, index: i32) -> i32 {
    ffi::chess_player_line_depth(player, index)
}

#[inline]
pub fn player_line_score(player: i64, index: i32, color: i32, value: &mut i32) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_line_score(player, index, color, value) }
}

#[inline]
pub fn player_lines(player: i64, numbers: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_lines(player, numbers.as_mut_ptr(), length(numbers)) }
}

#[inline]
pub fn game_numbered_san(game: i64, moves: &[i32], text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_game_numbered_san(
        game,
        moves.as_ptr(),
        length(moves),
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn score_number(score_kind: i32, value: i32, number: &mut i32) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_score_number(score_kind, value, number) }
}

#[inline]
pub fn score_expectation(score_kind: i32, value: i32) -> i32 {
    ffi::chess_score_expectation(score_kind, value)
}

#[inline]
pub fn player_review(player: i64, game: i64, milliseconds: i32) -> i32 {
    ffi::chess_player_review(player, game, milliseconds)
}

#[inline]
pub fn player_review_range(player: i64, game: i64, start: i32, end: i32, milliseconds: i32) -> i32 {
    ffi::chess_player_review_range(player, game, start, end, milliseconds)
}

#[inline]
pub fn player_review_progress(player: i64) -> i32 {
    ffi::chess_player_review_progress(player)
}

#[inline]
pub fn player_open_uci(path: &CStr) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_open_uci(path.as_ptr()) }
}

#[inline]
pub fn player_open_uci_with_arguments(path: &CStr, arguments: &[impl AsRef<CStr>]) -> i64 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_open_uci_with_arguments(
        path.as_ptr(),
        pointers(arguments).as_ptr(),
        length(arguments),
    ) }
}

#[inline]
pub fn player_set_option(player: i64, name: &CStr, value: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_set_option(player, name.as_ptr(), value.as_ptr()) }
}

#[inline]
pub fn player_set_timeout(player: i64, milliseconds: i32) -> i32 {
    ffi::chess_player_set_timeout(player, milliseconds)
}

#[inline]
pub fn player_option_count(player: i64) -> i32 {
    ffi::chess_player_option_count(player)
}

#[inline]
pub fn player_option_name(player: i64, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_option_name(player, index, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn player_option_type(player: i64, index: i32) -> i32 {
    ffi::chess_player_option_type(player, index)
}

#[inline]
pub fn player_option_value(player: i64, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_option_value(player, index, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn player_option_range(player: i64, index: i32, bounds: &mut [i64]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_option_range(player, index, bounds.as_mut_ptr(), length(bounds)) }
}

#[inline]
pub fn player_option_choices(player: i64, index: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_player_option_choices(
        player,
        index,
        text.as_mut_ptr().cast(),
        length(text),
    ) }
}

#[inline]
pub fn square_at(row: i32, col: i32) -> i32 {
    ffi::chess_square_at(row, col)
}

#[inline]
pub fn is_on_board(row: i32, col: i32) -> i32 {
    ffi::chess_is_on_board(row, col)
}

#[inline]
pub fn square_row(square: i32) -> i32 {
    ffi::chess_square_row(square)
}

#[inline]
pub fn square_col(square: i32) -> i32 {
    ffi::chess_square_col(square)
}

#[inline]
pub fn square_parse(name: &CStr) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_square_parse(name.as_ptr()) }
}

#[inline]
pub fn square_name(square: i32, text: &mut [u8]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_square_name(square, text.as_mut_ptr().cast(), length(text)) }
}

#[inline]
pub fn square_is_light(square: i32) -> i32 {
    ffi::chess_square_is_light(square)
}

#[inline]
pub fn squares_share_rank(first: i32, second: i32) -> i32 {
    ffi::chess_squares_share_rank(first, second)
}

#[inline]
pub fn squares_share_file(first: i32, second: i32) -> i32 {
    ffi::chess_squares_share_file(first, second)
}

#[inline]
pub fn squares_share_diagonal(first: i32, second: i32) -> i32 {
    ffi::chess_squares_share_diagonal(first, second)
}

#[inline]
pub fn squares_between(from: i32, to: i32, squares: &mut [i32]) -> i32 {
    // SAFETY: each pointer is of a reference, and has the size that goes with it.
    unsafe { ffi::chess_squares_between(from, to, squares.as_mut_ptr(), length(squares)) }
}

#[inline]
pub fn piece_fits_shape(rules: i32, piece: i32, from: i32, to: i32) -> i32 {
    ffi::chess_piece_fits_shape(rules, piece, from, to)
}

#[inline]
pub fn version() -> &'static CStr {
    // SAFETY: such a result is a static C string.
    unsafe { CStr::from_ptr(ffi::chess_version()) }
}

#[inline]
pub fn live_handles() -> i32 {
    ffi::chess_live_handles()
}

#[inline]
pub fn cpu_path() -> &'static CStr {
    // SAFETY: such a result is a static C string.
    unsafe { CStr::from_ptr(ffi::chess_cpu_path()) }
}
