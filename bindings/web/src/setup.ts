import { badArgument } from "./errors.js";
import { pieceCode } from "./generated/functions.js";
import { pieceNumber, type Piece } from "./piece.js";
import { SQUARES, squareNumber, type Square } from "./square.js";

export function cellCodes(cells: readonly (Piece | string | null)[]): string[] {
  if (cells.length !== SQUARES.length) {
    throw badArgument(`A board has ${SQUARES.length} cells, not ${cells.length}.`);
  }
  return cells.map((cell) => (typeof cell === "string" ? cell : pieceCode(cell)));
}

export function editNumbers(changes: Partial<Record<Square, Piece | null>>): number[] {
  return Object.entries(changes).flatMap(([square, piece]) =>
    piece === undefined ? [] : [pieceNumber(piece), squareNumber(square as Square)],
  );
}
