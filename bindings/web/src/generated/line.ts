// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { call, int64, readList, readNumber, readText, sized, unless } from "../calls.js";
import { LineBase } from "../line-base.js";
import { withMoveAt, withMoves, type MoveLike } from "../move-like.js";
import { toMove, type Move } from "../move.js";
import { CONSTANTS } from "./abi.js";
import type { Metric } from "./enums.js";
import { METRIC } from "./tables.js";

/**
 * The annotations of a game's main line, or of a variation. A ply counts from the start of the
 * game, in a variation too: the comment at ply 1 follows the game's first move.
 */
export class Line extends LineBase {
  /**
   * Returns the comment at a ply, or "" if there is none. Several in a row are joined by spaces.
   */
  comment(ply: number): string {
    return readText("chess_game_comment", this.game.handle, this.number, ply);
  }

  /**
   * Replaces the whole comment at a ply, metrics included, with any UTF-8 text. White space around
   * it is dropped, and "" removes it.
   */
  setComment(ply: number, text: string): void {
    call("chess_game_set_comment", this.game.handle, this.number, ply, text);
  }

  /** Returns the numeric annotation glyphs at a ply: 1 for "!", 2 for "?", and so on. */
  nags(ply: number): number[] {
    return readList("chess_game_nags", this.game.handle, this.number, ply);
  }

  /** Replaces the NAGs at a ply with numbers from 0 to 255. */
  setNags(ply: number, nags: readonly number[]): void {
    call("chess_game_set_nags", this.game.handle, this.number, ply, ...sized(nags));
  }

  /** A metric from the comment at a ply, or null if it is absent. */
  metric(ply: number, metric: Metric): number | null {
    return unless(
      "not_found",
      () => Number(
        readNumber("chess_game_metric", this.game.handle, this.number, ply, METRIC.number(metric)),
      ),
    );
  }

  /**
   * Puts a metric into the comment at a ply, and leaves the rest of that as it is. A time is not
   * negative, and no value is beyond 10^15.
   */
  setMetric(ply: number, metric: Metric, value: number | bigint): void {
    call(
      "chess_game_set_metric",
      this.game.handle,
      this.number,
      ply,
      METRIC.number(metric),
      int64(value),
    );
  }

  /** The variations that replace the move played at a ply. */
  variations(ply: number): Variation[] {
    return readList(
      "chess_game_variations",
      this.game.handle,
      this.number,
      ply,
    ).map((item) => new Variation(this.game, item));
  }

  /** Adds at least one move, in place of the one played at a ply. */
  addVariation(ply: number, moves: readonly MoveLike[]): Variation {
    return withMoves(
      [this.game.handle, this.number, ply],
      moves,
      (moves) => new Variation(
        this.game,
        call("chess_game_add_variation", this.game.handle, this.number, ply, ...sized(moves)),
      ),
    );
  }
}

/** A line that was not played. `Game.followVariation` gives its positions and its SAN. */
export class Variation extends Line {
  /** Returns a variation's own moves. */
  moves(): Move[] {
    return readList("chess_game_variation_moves", this.game.handle, this.number).map(toMove);
  }

  /** Adds a move to the end of a variation. */
  extend(move: MoveLike): void {
    withMoveAt(
      [this.game.handle, this.number, CONSTANTS.CHESS_END_OF_LINE],
      move,
      (move) => call("chess_game_extend_variation", this.game.handle, this.number, move),
    );
  }

  /** Removes a variation, with its annotations and its own variations. */
  remove(): void {
    call("chess_game_remove_variation", this.game.handle, this.number);
  }
}
