// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { call, readText, unless } from "../calls.js";
import { Owned } from "../handle.js";
import { OpeningsBase } from "../openings-base.js";
import { Game } from "./game.js";

/**
 * The names of openings. A game has that of the last named position on the way to its current
 * point.
 */
export class Openings extends OpeningsBase {
  private constructor(owned: Owned) {
    super(owned);
  }

  /** @internal */
  static adopt(handle: bigint): Openings {
    return new Openings(new Owned(handle, "chess_openings_free"));
  }

  /** Returns an empty set of names, to add lists to. */
  static create(): Openings {
    return Openings.adopt(call("chess_openings_create"));
  }

  /** Returns the name of a game's opening, such as "Ruy Lopez: Cozio Defense", or null. */
  name(game: Game): string | null {
    return unless("not_found", () => readText("chess_openings_name", this.handle, game.handle));
  }

  /** Returns the ECO code of a game's opening, such as "C60", or null. */
  eco(game: Game): string | null {
    return unless("not_found", () => readText("chess_openings_eco", this.handle, game.handle));
  }

  /** Returns the ply at which a game stood in the position that names it, or null. */
  ply(game: Game): number | null {
    return unless("not_found", () => call("chess_openings_ply", this.handle, game.handle));
  }
}
