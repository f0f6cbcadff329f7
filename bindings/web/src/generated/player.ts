// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { call, int64, readList, readText, sized, unless } from "../calls.js";
import { Owned } from "../handle.js";
import { moveNumber, toMove, type Move } from "../move.js";
import { PlayerBase } from "../player-base.js";
import { Game } from "./game.js";
import { Book } from "./book.js";
import { Tablebase } from "./tablebase.js";

/** The computer player. A search blocks its thread, so a page should run it in a worker. */
export class Player extends PlayerBase {
  /** @internal */
  static adopt(handle: bigint): Player {
    return new Player(new Owned(handle, "chess_player_free"));
  }

  /**
   * Returns a player of a rating from 600 to 2800. The scale is that of Stockfish 15.1's UCI_Elo,
   * and not FIDE's or a website's. It counts nodes and not time, so it is as strong on any machine
   * that is given the time to finish.
   */
  static rated(rating: number): Player {
    return Player.adopt(call("chess_player_create_rated", rating));
  }

  /** Returns the player's level. That of a rated player or an outside engine is 0. */
  get level(): number {
    return call("chess_player_level", this.handle);
  }

  /** Returns the rating that the player was made with, or null. */
  get rating(): number | null {
    return unless("not_found", () => call("chess_player_rating", this.handle));
  }

  /**
   * Returns the name that an outside engine gives itself, or else the library's name and version.
   */
  name(): string {
    return readText("chess_player_name", this.handle);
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
   * Gives later searches a book as it is now, whose moves they play at once and without a score. A
   * review and a search for several lines do not use it. An empty book takes it away.
   */
  setBook(book: Book): void {
    call("chess_player_set_book", this.handle, book.handle);
  }

  /**
   * Gives later searches the tables that a tablebase has now. A win that they give scores 20,000
   * centipawns until its mate is in sight. An empty tablebase takes them away. An outside engine
   * has its own option, so for one this is "unsupported".
   */
  setTablebase(tables: Tablebase): void {
    call("chess_player_set_tablebase", this.handle, tables.handle);
  }

  /** Forgets earlier searches, as for a new game. During a search this is "busy". */
  clear(): void {
    call("chess_player_clear", this.handle);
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

  /**
   * Makes later searches find the best lines for 1 to 512 first moves, or for as many as are legal.
   * An outside engine without the option MultiPV gives "unsupported" for more than one.
   */
  setLines(count: number): void {
    call("chess_player_set_lines", this.handle, count);
  }

  /**
   * Lets the next search, and only that one, choose among these moves. That search fails if one of
   * them is illegal. An empty list allows every move.
   */
  setCandidates(moves: readonly Move[]): void {
    call("chess_player_set_candidates", this.handle, ...sized(moves.map(moveNumber)));
  }

  /** Returns a line's moves. */
  line(index: number): Move[] {
    return readList("chess_player_line", this.handle, index).map(toMove);
  }

  /**
   * Reviews a game's main line with a time for each position, and returns the number of moves that
   * it has annotated. Each gets an evaluation. One that gives away enough gets "?!", "?" or "??",
   * unless it has such a mark, and the better line as a variation. After `stop`, only the moves
   * that were done are annotated. With 0 milliseconds, the player needs a limit of its own.
   */
  review(game: Game, milliseconds: number): number {
    return call("chess_player_review", this.handle, game.handle, milliseconds);
  }

  /**
   * Reviews only the moves that are played from the ply `start` to before the ply `end`, and
   * returns their number. Ranges that follow one another cost no more searches than one review, so
   * a host with one thread can show progress between them.
   */
  reviewRange(game: Game, start: number, end: number, milliseconds: number): number {
    return call("chess_player_review_range", this.handle, game.handle, start, end, milliseconds);
  }
}
