//! EPD records
//!
//! A record is one line: the first four fields of a FEN, and then operations such as
//! `bm Qg6; id "WAC.001";`. Each function checks the whole record. The moves of am, bm, pm, pv, sm
//! and sv must be legal, and acd, acn, ce, dm, fmvn, hmvc and rc take an integer. A record has at
//! most 4 KiB and 100 operations.

use std::ffi::c_char;

use super::plumbing::answer::answer;
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::notation::{Epd, EpdError};

/// Starts a game from a record's position, with the counters of its hmvc and fmvn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_create_from_epd(rules: i32, epd: *const c_char) -> chess_game {
    // SAFETY: the host passes a C string or null.
    GAMES.create(|| Ok(Game::from_epd(&unsafe { read(rules, epd) }??)))
}

/// Writes a sentence on why a record is refused, naming the field or the opcode. It is "" for a good
/// record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_epd(
    rules: i32,
    epd: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes a C string or null.
    answer(|| out.display_any(unsafe { read(rules, epd) }?.err()))
}

/// Writes the game's position as an EPD record without operations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_epd(game: chess_game, text: *mut c_char, capacity: i32) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.display(game.epd()))
}

/// Writes a record in the standard form: its operations sorted, and their moves in SAN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_normalize(
    rules: i32,
    epd: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes a C string or null.
    answer(|| out.display(unsafe { read(rules, epd) }??))
}

/// Writes one of a record's opcodes, counting from 0, or returns CHESS_ERROR_NOT_FOUND.
/// @result text, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_opcode(
    rules: i32,
    epd: *const c_char,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    answer(|| {
        // SAFETY: the host passes a C string or null.
        let epd = unsafe { read(rules, epd) }??;
        out.put(epd.opcodes().nth(input::index(index)?).ok_or(Error::NotFound)?.as_bytes())
    })
}

/// Writes an operation's operands, or returns CHESS_ERROR_NOT_FOUND. One string comes without its
/// quotes and escapes.
/// @result text, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_operand(
    rules: i32,
    epd: *const c_char,
    opcode: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    answer(|| {
        // SAFETY: the host passes C strings or null.
        let (epd, opcode) = unsafe { (read(rules, epd)??, input::long_text(opcode)?) };
        out.display(epd.display_operand(opcode).ok_or(Error::NotFound)?)
    })
}

/// Lists an operation's moves. Those of pv and sv follow one another. An operation that the record
/// lacks has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_moves(
    rules: i32,
    epd: *const c_char,
    opcode: *const c_char,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` moves.
    let out = unsafe { ListOut::new(moves, capacity) };
    answer(|| {
        // SAFETY: the host passes C strings or null.
        let (epd, opcode) = unsafe { (read(rules, epd)??, input::long_text(opcode)?) };
        out.put_all(epd.moves(opcode))
    })
}

/// Writes a record in the standard form, with one operation added or replaced. Moves may be in any
/// notation, with spaces between them. Other text is quoted as one string, unless it is a number or
/// "" and the opcode does not call for a string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_with_operand(
    rules: i32,
    epd: *const c_char,
    opcode: *const c_char,
    operand: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes C strings or null.
    answer(|| out.display(unsafe { with_operand(rules, epd, opcode, operand) }??))
}

/// Writes a sentence on why that is refused. It is "" for a good record and operation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_epd_operand(
    rules: i32,
    epd: *const c_char,
    opcode: *const c_char,
    operand: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes C strings or null.
    answer(|| out.display_any(unsafe { with_operand(rules, epd, opcode, operand) }?.err()))
}

/// # Safety
///
/// `epd` is null, or a C string.
unsafe fn read(rules: i32, epd: *const c_char) -> Result<Result<Epd, EpdError>> {
    // SAFETY: the caller makes the same promise.
    Ok(Epd::read(input::rules(rules)?, unsafe { input::text(epd) }?))
}

/// # Safety
///
/// Each pointer is null, or a C string.
unsafe fn with_operand(
    rules: i32,
    epd: *const c_char,
    opcode: *const c_char,
    operand: *const c_char,
) -> Result<Result<Epd, EpdError>> {
    // SAFETY: the caller makes the same promise.
    let (epd, opcode, operand) =
        unsafe { (read(rules, epd)?, input::text(opcode)?, input::text(operand)?) };
    Ok(epd.and_then(|mut epd| epd.set_operand(opcode, operand).map(|()| epd)))
}
