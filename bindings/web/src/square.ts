import { ChessError } from "./errors.js";

const FILES = ["a", "b", "c", "d", "e", "f", "g", "h"] as const;
const RANKS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export type Square = `${(typeof FILES)[number]}${(typeof RANKS)[number]}`;

/** Every square in the library's order: a1, b1 and so on to h8. */
export const SQUARES: readonly Square[] = Object.freeze(
  RANKS.flatMap((rank) => FILES.map((file) => `${file}${rank}` as const)),
);

export function squareNumber(square: Square): number {
  const number = SQUARES.indexOf(square);
  if (number < 0) throw new ChessError("off_board", `"${square}" is not a square.`);
  return number;
}

export function toSquare(number: number): Square {
  return SQUARES[number] as Square;
}
