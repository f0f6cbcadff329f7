import { ChessError, badArgument } from "./errors.js";

declare const brand: unique symbol;

/**
 * The rules, pieces, turn, castling rights and legal en passant captures, as hexadecimal digits.
 * Equal positions are equal strings, on every platform and in every later version.
 */
export type Position = string & { readonly [brand]: true };

export function toPosition(bytes: Uint8Array): Position {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") as Position;
}

export function positionBytes(position: Position): Uint8Array {
  if (typeof position !== "string") throw badArgument(`${String(position)} is not a string.`);
  const bytes = Uint8Array.from(position.match(/../g) ?? [], (digits) => parseInt(digits, 16));
  if (toPosition(bytes) !== position) throw new ChessError("corrupt", "The text is no position.");
  return bytes;
}
