import type { ErrorCode } from "./generated/enums.js";

/** A call failed. The message has the particulars where the library gives them. */
export class ChessError extends Error {
  override name = "ChessError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A reader refused a game. Reading goes on with the next one. */
export class PgnError extends ChessError {
  override name = "PgnError";

  constructor(
    code: ErrorCode,
    message: string,
    /** The message without its place. */
    readonly reason: string,
    /** From 1, or 0 for an error of the whole input. */
    readonly line: number,
    /** In characters from 1, or 0 when the line is. */
    readonly column: number,
  ) {
    super(code, message);
  }
}

export function badArgument(message: string): ChessError {
  return new ChessError("bad_argument", message);
}
