import { call } from "./calls.js";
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
}

export function moveNumber({ from, to, promotion }: Move): number {
  const type = promotion === undefined ? 0 : PIECE_TYPE.number(promotion);
  return call("chess_move_pack", squareNumber(from), squareNumber(to), type);
}

export function toMove(number: number): Move {
  const from = toSquare(call("chess_move_from", number));
  const to = toSquare(call("chess_move_to", number));
  const type = call("chess_move_promotion", number);
  return type === 0 ? { from, to } : { from, to, promotion: PIECE_TYPE.name(type) };
}
