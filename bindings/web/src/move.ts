import { call, errorOf } from "./calls.js";
import { CONSTANTS } from "./generated/abi.js";
import type { PieceType } from "./generated/enums.js";
import { PIECE_TYPE } from "./generated/tables.js";
import { squareNumber, toSquare, type Square } from "./square.js";

/**
 * Castling is e1 to g1 under standard rules, and the king onto its rook in Chess960. A null move
 * from a game record goes from a1 to a1.
 */
export interface Move {
  readonly from: Square;
  readonly to: Square;
  readonly promotion?: PieceType;
  /** The type that is dropped from the pocket. The two squares are then the same. */
  readonly dropped?: PieceType;
}

export function moveNumber({ from, to, promotion, dropped }: Move): number {
  const squares = [squareNumber(from), squareNumber(to)] as const;
  if (dropped !== undefined) {
    if (from !== to || promotion !== undefined) throw errorOf(CONSTANTS.CHESS_ERROR_BAD_ARGUMENT);
    return call("chess_move_pack_drop", PIECE_TYPE.number(dropped), squares[1]);
  }
  if (promotion === "king") return call("chess_move_pack_king_promotion", ...squares);
  const type = promotion === undefined ? 0 : PIECE_TYPE.number(promotion);
  return call("chess_move_pack", ...squares, type);
}

export function toMove(number: number): Move {
  const from = toSquare(call("chess_move_from", number));
  const to = toSquare(call("chess_move_to", number));
  const type = call("chess_move_promotion", number);
  if (type === 0) return { from, to };
  return call("chess_move_dropped", number) === 0
    ? { from, to, promotion: PIECE_TYPE.name(type) }
    : { from, to, dropped: PIECE_TYPE.name(type) };
}
