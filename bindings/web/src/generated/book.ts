// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { BookBase } from "../book-base.js";
import { call, int64, readBytes, sized, unless } from "../calls.js";
import { Owned } from "../handle.js";
import { toMove, type Move } from "../move.js";
import { Game } from "./game.js";

/** An opening book in the Polyglot format. */
export class Book extends BookBase {
  private constructor(owned: Owned) {
    super(owned);
  }

  /** @internal */
  static adopt(handle: bigint): Book {
    return new Book(new Owned(handle, "chess_book_free"));
  }

  /** Returns the book in a file's bytes. */
  static fromBytes(bytes: Uint8Array): Book {
    return Book.adopt(call("chess_book_create_from_bytes", ...sized(bytes)));
  }

  /** Returns an empty book, to add games to. */
  static create(): Book {
    return Book.adopt(call("chess_book_create"));
  }

  /**
   * Returns one of a book's moves, with a chance in proportion to its weight, or null. The same
   * seed gives the same move in the same position.
   */
  choose(game: Game, seed: number | bigint): Move | null {
    return unless(
      "not_found",
      () => toMove(call("chess_book_choose", this.handle, game.handle, int64(seed))),
    );
  }

  /**
   * Adds up to `maxPlies` of the moves of a game's main line. Each gains a weight of 2 if its side
   * won, none if it lost, and otherwise 1.
   */
  addGame(game: Game, maxPlies: number): void {
    call("chess_book_add_game", this.handle, game.handle, maxPlies);
  }

  /** Drops each move whose weight is less than `minWeight`. */
  prune(minWeight: number): void {
    call("chess_book_prune", this.handle, minWeight);
  }

  /**
   * Returns the bytes of a book's file. Where a weight is past 65,535, its position's are scaled
   * down.
   */
  save(): Uint8Array<ArrayBuffer> {
    return readBytes("chess_book_save", this.handle);
  }
}
