import { orNull } from "./calls.js";
import { CONSTANTS } from "./generated/abi.js";
import type { Color, PieceType } from "./generated/enums.js";
import { COLOR, PIECE_TYPE } from "./generated/tables.js";
import { toMove, type Move } from "./move.js";
import { toPieceOrNull, type Piece } from "./piece.js";
import { toSquare, type Square } from "./square.js";

/** What a move does. Whatever the move does not have is null. */
export interface MoveFacts {
  readonly move: Move;
  readonly color: Color;
  /** This and its two squares are null for a null move, and `from` for a drop. */
  readonly piece: Piece | null;
  readonly from: Square | null;
  /** Where the piece ends. In Chess960 castling this is not the move's own target. */
  readonly to: Square | null;
  readonly captured: Piece | null;
  readonly capturedOn: Square | null;
  readonly rookFrom: Square | null;
  readonly rookTo: Square | null;
  readonly promotion: PieceType | null;
  readonly enPassant: boolean;
  /** True of a mate too. */
  readonly check: boolean;
  readonly checkmate: boolean;
}

export function toFacts(list: number[]): MoveFacts {
  const fact = (index: number) => list[index] as number;
  const square = (index: number) => orNull(fact(index), CONSTANTS.CHESS_NO_SQUARE, toSquare);
  const promotion = fact(CONSTANTS.CHESS_FACT_PROMOTION);
  return {
    move: toMove(fact(CONSTANTS.CHESS_FACT_MOVE)),
    color: COLOR.name(fact(CONSTANTS.CHESS_FACT_COLOR)),
    piece: toPieceOrNull(fact(CONSTANTS.CHESS_FACT_PIECE)),
    from: square(CONSTANTS.CHESS_FACT_FROM),
    to: square(CONSTANTS.CHESS_FACT_TO),
    captured: toPieceOrNull(fact(CONSTANTS.CHESS_FACT_CAPTURED)),
    capturedOn: square(CONSTANTS.CHESS_FACT_CAPTURED_ON),
    rookFrom: square(CONSTANTS.CHESS_FACT_ROOK_FROM),
    rookTo: square(CONSTANTS.CHESS_FACT_ROOK_TO),
    promotion: promotion === 0 ? null : PIECE_TYPE.name(promotion),
    enPassant: fact(CONSTANTS.CHESS_FACT_EN_PASSANT) === 1,
    check: fact(CONSTANTS.CHESS_FACT_CHECK) === 1,
    checkmate: fact(CONSTANTS.CHESS_FACT_CHECKMATE) === 1,
  };
}
