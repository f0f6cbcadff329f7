import { takeLines, type AnalysisLine, type Score } from "./analysis.js";
import { call, readList, unless } from "./calls.js";
import { CONSTANTS } from "./generated/abi.js";
import { SCORE_KIND } from "./generated/tables.js";
import { Handle, Owned } from "./handle.js";

export const MIN_LEVEL: number = CONSTANTS.CHESS_MIN_LEVEL;
/** It alone has no limit of its own, so give it a time or another limit. */
export const MAX_LEVEL: number = CONSTANTS.CHESS_MAX_LEVEL;
export const MIN_RATING: number = CONSTANTS.CHESS_MIN_RATING;
export const MAX_RATING: number = CONSTANTS.CHESS_MAX_RATING;

/** The members of `Player` that do more than pass values through. */
export abstract class PlayerBase extends Handle {
  constructor(level: number);
  /** @internal */
  constructor(owned: Owned);
  constructor(from: number | Owned) {
    const create = (level: number) => call("chess_player_create", level);
    super(from instanceof Owned ? from : new Owned(create(from), "chess_player_free"));
    // The module has no chance of its own, so every player would otherwise play alike.
    const [seed] = crypto.getRandomValues(new BigInt64Array(1));
    call("chess_player_set_seed", this.handle, seed as bigint);
  }

  /** The last search's score, or null if it has none. */
  get score(): Score | null {
    const value = new Int32Array(1);
    const kind = unless("not_found", () => call("chess_player_score", this.handle, value));
    return kind === null ? null : { kind: SCORE_KIND.name(kind), value: value[0] as number };
  }

  /** The last search's lines, from the best. */
  lines(): AnalysisLine[] {
    return takeLines(readList("chess_player_lines", this.handle));
  }
}
