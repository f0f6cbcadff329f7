// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { call, int64, readList, readNumber, readText, sized, unless } from "../calls.js";
import { Handle } from "../handle.js";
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
   * Returns the comment at a ply, or "" if there is none. Several in a row are joined by spaces,
   * and so is one that stands before the next move.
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

  /** Returns the comment after the move that leads to a ply, without its commands. */
  prose(ply: number): string {
    return readText("chess_game_prose", this.game.handle, this.number, ply);
  }

  /**
   * Replaces the prose after the move that leads to a ply, and keeps the commands. A text that
   * holds a command is "bad_argument".
   */
  setProse(ply: number, text: string): void {
    call("chess_game_set_prose", this.game.handle, this.number, ply, text);
  }

  /**
   * Returns the comment before the move that is played at a ply, without its commands. PGN can tell
   * it from one after the last move only where a variation stands between the two.
   */
  proseBefore(ply: number): string {
    return readText("chess_game_prose_before", this.game.handle, this.number, ply);
  }

  /** Replaces the prose before the move that is played at a ply, as `setProse` does. */
  setProseBefore(ply: number, text: string): void {
    call("chess_game_set_prose_before", this.game.handle, this.number, ply, text);
  }

  /**
   * Returns the operand of the first command with a name, such as "clk", in the comment at a ply,
   * or null.
   */
  command(ply: number, name: string): string | null {
    return unless(
      "not_found",
      () => readText("chess_game_command", this.game.handle, this.number, ply, name),
    );
  }

  /**
   * Puts a command into the comment at a ply, in place of any with its name. A name is ASCII
   * letters, digits, "_" and "-", and an operand has no brackets outside quotes.
   */
  setCommand(ply: number, name: string, operand: string): void {
    call("chess_game_set_command", this.game.handle, this.number, ply, name, operand);
  }

  /** Takes every command with a name out of the comment at a ply. Was there one? */
  removeCommand(ply: number, name: string): boolean {
    return Boolean(call("chess_game_remove_command", this.game.handle, this.number, ply, name));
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
   * negative, and no value is beyond 10^15. A new evaluation has no depth, and a depth without an
   * evaluation is "not_found".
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

  /**
   * Goes to a ply of any line of a study, from where redo follows that line. In play mode the line
   * must be the main line.
   */
  goTo(ply: number): void {
    call("chess_game_go_to_line", this.game.handle, this.number, ply);
  }

  /** Promotes a study's variations until the main line leads to the end of a line. */
  makeMainLine(): void {
    call("chess_game_make_main_line", this.game.handle, this.number);
  }
}

/** A line that was not played. `Game.followVariation` gives its positions and its SAN. */
export class Variation extends Line {
  /** Returns a variation's own moves. */
  moves(): Move[] {
    return readList("chess_game_variation_moves", this.game.handle, this.number).map(toMove);
  }

  /** Returns the line that a variation leaves. */
  get parent(): Line {
    return lineOf(this.game, call("chess_game_variation_parent", this.game.handle, this.number));
  }

  /**
   * Returns the ply at which a variation leaves its parent: that at which its first move is played.
   */
  get firstPly(): number {
    return call("chess_game_variation_ply", this.game.handle, this.number);
  }

  /** Adds a move to the end of a variation. */
  extend(move: MoveLike): void {
    withMoveAt(
      [this.game.handle, this.number, CONSTANTS.CHESS_END_OF_LINE],
      move,
      (move) => call("chess_game_extend_variation", this.game.handle, this.number, move),
    );
  }

  /**
   * Moves a variation by some places among its siblings: -1 is up, and 1 is down. A place past the
   * first or the last is "not_found".
   */
  shift(places: number): void {
    call("chess_game_shift_variation", this.game.handle, this.number, places);
  }

  /**
   * Removes a variation, with its annotations and its own variations. If the current point is in
   * it, the game goes back to where it began.
   */
  remove(): void {
    call("chess_game_remove_variation", this.game.handle, this.number);
  }

  /**
   * Makes a study's variation the continuation of the line that it left. The old continuation
   * becomes the first variation there, under the promoted one's number. Annotations go with their
   * moves, and the current point stays on its move.
   */
  promote(): void {
    call("chess_game_promote_variation", this.game.handle, this.number);
  }
}

/** @internal */
export function lineOf(game: Handle, number: number): Line {
  return new (number === CONSTANTS.CHESS_MAIN_LINE ? Line : Variation)(game, number);
}
