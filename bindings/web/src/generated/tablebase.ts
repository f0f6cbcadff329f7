// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { call, readNumber, sized } from "../calls.js";
import { Handle, Owned } from "../handle.js";
import { toMove, type Move } from "../move.js";
import { Game } from "./game.js";

/**
 * Syzygy endgame tables. A position that has a castling right or needs a missing table fails with
 * "not_found", and one that needs a damaged table with "corrupt".
 */
export class Tablebase extends Handle {
  private constructor(owned: Owned) {
    super(owned);
  }

  /** @internal */
  static adopt(handle: bigint): Tablebase {
    return new Tablebase(new Owned(handle, "chess_tablebase_free"));
  }

  /** Returns a tablebase that has no tables yet. */
  static create(): Tablebase {
    return Tablebase.adopt(call("chess_tablebase_create"));
  }

  /** Adds a copy of one table, whose file has a name such as "KRvK.rtbw". */
  addBytes(name: string, bytes: Uint8Array): void {
    call("chess_tablebase_add_bytes", this.handle, name, ...sized(bytes));
  }

  /** Returns the most pieces that one of its tables has, kings included. */
  get maxPieces(): number {
    return call("chess_tablebase_max_pieces", this.handle);
  }

  /**
   * Returns the result for the side to move, if the half-move clock were 0. It is 2 for a win, 0
   * for a draw and -2 for a loss, and 1 or -1 where the fifty-move rule turns those into a draw.
   */
  wdl(game: Game): number {
    return readNumber("chess_tablebase_wdl", this.handle, game.handle);
  }

  /**
   * Returns the plies to a capture, a pawn's move or mate, with the sign of the result. It is past
   * 100 where the fifty-move rule draws, and may be one less than the truth.
   */
  dtz(game: Game): number {
    return readNumber("chess_tablebase_dtz", this.handle, game.handle);
  }

  /**
   * Returns the move that keeps the best result, given the game's half-move clock and repetitions.
   * The winner hurries to reset that clock, and the loser puts it off.
   */
  bestMove(game: Game): Move {
    return toMove(call("chess_tablebase_best_move", this.handle, game.handle));
  }
}
