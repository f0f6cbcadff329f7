// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { call, int64, readList } from "../calls.js";
import { Owned } from "../handle.js";
import { toMove, type Move } from "../move.js";
import { PlayerBase } from "../player-base.js";
import { Game } from "./game.js";

/** The computer player. A search blocks its thread, so a page should run it in a worker. */
export class Player extends PlayerBase {
  /** @internal */
  static adopt(handle: bigint): Player {
    return new Player(new Owned(handle, "chess_player_free"));
  }

  /** Returns the player's level. */
  get level(): number {
    return call("chess_player_level", this.handle);
  }

  /**
   * Chooses a move within a time, and does not play it. With 0 milliseconds, only the player's own
   * limits or `stop` end the search.
   */
  choose(game: Game, milliseconds: number): Move {
    return toMove(call("chess_player_choose", this.handle, game.handle, milliseconds));
  }

  /** The first half of `choose`, which returns at once. It copies the game and starts the time. */
  prepare(game: Game, milliseconds: number): void {
    call("chess_player_prepare", this.handle, game.handle, milliseconds);
  }

  /**
   * The second half: runs the prepared search and returns its move, or fails with "not_found" if
   * none is waiting. Call it once for each `prepare`, even after a stop.
   */
  search(): Move {
    return toMove(call("chess_player_search", this.handle));
  }

  /** Makes a prepared search return at once. Was there one? */
  stop(): boolean {
    return Boolean(call("chess_player_stop", this.handle));
  }

  /** Limits later searches to a depth in plies, besides the level's own limit. 0 takes it away. */
  setMaxDepth(plies: number): void {
    call("chess_player_set_max_depth", this.handle, plies);
  }

  /** Limits later searches to a number of nodes, besides the level's own limit. 0 takes it away. */
  setMaxNodes(nodes: number | bigint): void {
    call("chess_player_set_max_nodes", this.handle, int64(nodes));
  }

  /**
   * Gives the next search, and only that one, a clock of which it spends a fitting share. The times
   * are in milliseconds. `movesToGo` is the number of moves until more time is given, or 0.
   */
  setClock(remaining: number, increment: number = 0, movesToGo: number = 0): void {
    call("chess_player_set_clock", this.handle, remaining, increment, movesToGo);
  }

  /**
   * Replaces the transposition table with an empty one of 1 to 32,768 MiB. It starts at 16 MiB on
   * level 10, and far less below. During a search this is "busy".
   */
  setTableSize(mebibytes: number): void {
    call("chess_player_set_table_size", this.handle, mebibytes);
  }

  /**
   * Forgets earlier searches and fixes the player's chance, which otherwise differs for each
   * player. With a node limit too, and no time limit, its choice then depends on nothing but the
   * game and the settings, on any platform. During a search this is "busy".
   */
  setSeed(seed: number | bigint): void {
    call("chess_player_set_seed", this.handle, int64(seed));
  }

  /** Returns the depth in plies that the running search, or else the last one, has completed. */
  get depth(): number {
    return call("chess_player_depth", this.handle);
  }

  /** Returns the number of positions that it has visited. */
  get nodes(): number {
    return Number(call("chess_player_nodes", this.handle));
  }

  /** Returns its best move and the play that it expects to follow. */
  bestLine(): Move[] {
    return readList("chess_player_best_line", this.handle).map(toMove);
  }
}
