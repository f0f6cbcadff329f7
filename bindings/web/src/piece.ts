import { call } from "./calls.js";
import { CONSTANTS } from "./generated/abi.js";
import type { Color, PieceType } from "./generated/enums.js";
import { COLOR, PIECE_TYPE } from "./generated/tables.js";

export interface Piece {
  readonly color: Color;
  readonly type: PieceType;
}

export function pieceNumber(piece: Piece | null): number {
  if (piece === null) return CONSTANTS.CHESS_NO_PIECE;
  return call("chess_piece_pack", COLOR.number(piece.color), PIECE_TYPE.number(piece.type));
}

export function toPiece(number: number): Piece {
  return {
    color: COLOR.name(call("chess_piece_color", number)),
    type: PIECE_TYPE.name(call("chess_piece_type", number)),
  };
}

export function toPieceOrNull(number: number): Piece | null {
  return number === CONSTANTS.CHESS_NO_PIECE ? null : toPiece(number);
}
