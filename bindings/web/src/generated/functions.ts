// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { call, readList, readText, unless } from "../calls.js";
import { moveNumber, toMove, type Move } from "../move.js";
import { pieceNumber, toPieceOrNull, type Piece } from "../piece.js";
import { squareNumber, toSquare, type Square } from "../square.js";
import type { Color, ErrorCode, ErrorKind, PieceType, Rules } from "./enums.js";
import { COLOR, ERROR_CODE, ERROR_KIND, PIECE_TYPE, RULES } from "./tables.js";

/** Returns what sort of error a result is, as an ErrorKind. */
export function errorKind(error: ErrorCode): ErrorKind {
  return ERROR_KIND.name(call("chess_error_kind", ERROR_CODE.number(error)));
}

/** Returns the other colour. */
export function otherColor(color: Color): Color {
  return COLOR.name(call("chess_color_other", COLOR.number(color)));
}

/** A code such as "WK" or "BH" (the horse, or knight), and "" for no piece. */
export function pieceCode(piece: Piece | null): string {
  return call("chess_piece_code", pieceNumber(piece));
}

/**
 * Returns the piece with a code, null for "", or fails with "syntax". N for the knight and lower
 * case are read too.
 */
export function parsePiece(code: string): Piece | null {
  return toPieceOrNull(call("chess_piece_parse", code));
}

/** Returns a move as UCI text, such as "e2e4", "e7e8q" or "N@f3". The null move is "0000". */
export function uci(move: Move): string {
  return readText("chess_move_uci", moveNumber(move));
}

/**
 * Returns the move that UCI text such as "e2e4", "e7e8q", "N@f3" or "0000" spells, in either case,
 * or fails with "syntax". It needs no game, so the move need not be legal.
 */
export function moveFromUci(uci: string): Move {
  return toMove(call("chess_move_from_uci", uci));
}

/** Returns the name that PGN's Variant tag has for a rule set, such as "Three-check". */
export function rulesPgnName(rules: Rules): string {
  return readText("chess_rules_pgn_name", RULES.number(rules));
}

/**
 * Returns the rule set with a name as PGN, Lichess or UCI has it, such as "Three-check",
 * "threeCheck" or "3check". Any other name is "unsupported".
 */
export function parseRules(name: string): Rules {
  return RULES.name(call("chess_rules_parse", name));
}

/**
 * Returns the rule set that a FEN implies: Chess960 for castling rights that only it has,
 * crazyhouse for pockets, three-check for a count of checks, and otherwise standard. A FEN that
 * none of these can read fails as it does under standard rules.
 */
export function rulesOfFen(fen: string): Rules {
  return RULES.name(call("chess_rules_of_fen", fen));
}

/** Returns the move that drops a type of piece, from "pawn" to "queen", on a square. */
export function dropMove(pieceType: PieceType, square: Square): Move {
  return toMove(call("chess_move_pack_drop", PIECE_TYPE.number(pieceType), squareNumber(square)));
}

/** Returns a sentence on why a time control is refused. It is "" for a good one. */
export function explainTimeControl(control: string): string {
  return readText("chess_explain_time_control", control);
}

/** Returns a move's index for a network, or null if it is legal in no position. */
export function moveIndex(move: Move): number | null {
  return unless("not_found", () => call("chess_move_index", moveNumber(move)));
}

/** Returns the move that has an index. */
export function moveFromIndex(index: number): Move {
  return toMove(call("chess_move_from_index", index));
}

/** Returns the square at a row and a column. */
export function squareAt(row: number, col: number): Square {
  return toSquare(call("chess_square_at", row, col));
}

/** Are a row and a column both on the board? */
export function isOnBoard(row: number, col: number): boolean {
  return Boolean(call("chess_is_on_board", row, col));
}

/** Returns a square's row: 0 for rank 1. */
export function squareRow(square: Square): number {
  return call("chess_square_row", squareNumber(square));
}

/** Returns a square's column: 0 for the a-file. */
export function squareCol(square: Square): number {
  return call("chess_square_col", squareNumber(square));
}

/** Returns the square with a name such as "e4" or "E4", or fails with "syntax". */
export function parseSquare(name: string): Square {
  return toSquare(call("chess_square_parse", name));
}

/** Is a square light, as h1 is? */
export function isLightSquare(square: Square): boolean {
  return Boolean(call("chess_square_is_light", squareNumber(square)));
}

/** Are two squares on one rank? */
export function shareRank(first: Square, second: Square): boolean {
  return Boolean(call("chess_squares_share_rank", squareNumber(first), squareNumber(second)));
}

/** Are two squares on one file? */
export function shareFile(first: Square, second: Square): boolean {
  return Boolean(call("chess_squares_share_file", squareNumber(first), squareNumber(second)));
}

/** Are two squares on one diagonal? A square shares each of its lines with itself. */
export function shareDiagonal(first: Square, second: Square): boolean {
  return Boolean(call("chess_squares_share_diagonal", squareNumber(first), squareNumber(second)));
}

/**
 * Returns the squares strictly between two squares, starting next to `from`. There are at most 6,
 * and none if the two share no line.
 */
export function squaresBetween(from: Square, to: Square): Square[] {
  return readList("chess_squares_between", squareNumber(from), squareNumber(to)).map(toSquare);
}

/**
 * Does a piece ever move from one square to the other under these rules, castling aside? A pawn's
 * steps and captures all count.
 */
export function fitsShape(rules: Rules, piece: Piece, from: Square, to: Square): boolean {
  return Boolean(
    call(
      "chess_piece_fits_shape",
      RULES.number(rules),
      pieceNumber(piece),
      squareNumber(from),
      squareNumber(to),
    ),
  );
}

/** Returns the library's version, such as "1.1.0". */
export function version(): string {
  return call("chess_version");
}

/**
 * Returns the number of handles that have not been freed, so that a host's tests can find leaks.
 */
export function liveHandles(): number {
  return call("chess_live_handles");
}

/** The instructions in use, which in WebAssembly are the "portable" ones. */
export function cpuPath(): string {
  return call("chess_cpu_path");
}
