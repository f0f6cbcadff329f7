import { call, explained, readText, sized } from "./calls.js";
import { CONSTANTS } from "./generated/abi.js";
import type { Rules } from "./generated/enums.js";
import { RULES } from "./generated/tables.js";
import { Handle } from "./handle.js";

/** Every move's index is below this, and a mask has this many bytes. */
export const MOVE_INDEX_COUNT: number = CONSTANTS.CHESS_MOVE_INDEX_COUNT;
/** The planes that hold all of any position. */
export const MAX_PLANES: number = CONSTANTS.CHESS_MAX_PLANES;

/** The members of `Batch` that do more than pass values through. */
export abstract class BatchBase extends Handle {
  /** Adds a game for each FEN, or none: then the error says which one is refused. */
  addFens(fens: readonly string[], rules: Rules = "standard"): void {
    const [number, refused] = [RULES.number(rules), Int32Array.of(-1)];
    explained(
      () => call("chess_batch_add_fens", this.handle, number, ...sized(fens), refused),
      () => {
        const fen = fens[refused[0] as number];
        const why = fen === undefined ? "" : readText("chess_explain_fen", number, fen);
        return why && `FEN ${refused[0]}: ${why}`;
      },
    );
  }

  /**
   * Plays a move in every game, given by its index, or none: then the error says which one is
   * refused. It passes over a game that is over, or whose index is -1.
   */
  step(indices: ArrayLike<number>): void {
    const refused = Int32Array.of(-1);
    explained(
      () => call("chess_batch_step", this.handle, ...sized(Array.from(indices)), refused),
      (code) => `Game ${refused[0]}: ${code.replaceAll("_", " ")}.`,
    );
  }
}
