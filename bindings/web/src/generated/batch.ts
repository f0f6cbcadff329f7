// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { BatchBase } from "../batch-base.js";
import { call, readBytes, readList } from "../calls.js";
import { Owned } from "../handle.js";
import { CONSTANTS } from "./abi.js";
import type { Color, DrawPolicy, Status } from "./enums.js";
import { COLOR, DRAW_POLICY, STATUS } from "./tables.js";
import { Game } from "./game.js";

/** Many games that are stepped together, and shown to a network together. */
export class Batch extends BatchBase {
  private constructor(owned: Owned) {
    super(owned);
  }

  /** @internal */
  static adopt(handle: bigint): Batch {
    return new Batch(new Owned(handle, "chess_batch_free"));
  }

  /** Returns a batch that has no games yet. */
  static create(): Batch {
    return Batch.adopt(call("chess_batch_create"));
  }

  /**
   * Adds `count` copies of a game as far as its current point, without its tags, clocks or
   * annotations.
   */
  addGame(game: Game, count: number = 1): void {
    call("chess_batch_add_game", this.handle, game.handle, count);
  }

  /**
   * Chooses a DrawPolicy for every game that it has now. Positions from records need "on_claim",
   * since a game that is drawn has no legal moves.
   */
  setDrawPolicy(policy: DrawPolicy): void {
    call("chess_batch_set_draw_policy", this.handle, DRAW_POLICY.number(policy));
  }

  /** Returns the number of its games. */
  get size(): number {
    return call("chess_batch_size", this.handle);
  }

  /** Returns a copy of one of its games, counting from 0. */
  game(index: number): Game {
    return Game.adopt(call("chess_batch_game", this.handle, index));
  }

  /** Takes each game that is over back to where it was when it was added, and counts those. */
  restartFinished(): number {
    return call("chess_batch_restart_finished", this.handle);
  }

  /** Returns each game's status. */
  statuses(): Status[] {
    return readList("chess_batch_statuses", this.handle).map(STATUS.name);
  }

  /** Returns each game's side to move, even if it is over. */
  turns(): Color[] {
    return readList("chess_batch_turns", this.handle).map(COLOR.name);
  }

  /**
   * Returns the first `count` planes of each game in turn, 64 bytes to a plane. There are 30, of
   * which standard chess needs 17.
   */
  planes(count: number = CONSTANTS.CHESS_STANDARD_PLANES): Uint8Array<ArrayBuffer> {
    return readBytes("chess_batch_planes", this.handle, count);
  }

  /**
   * Returns each game's mask in turn: a byte for each move's index, which is 1 if the move is
   * legal.
   */
  masks(): Uint8Array<ArrayBuffer> {
    return readBytes("chess_batch_masks", this.handle);
  }
}
