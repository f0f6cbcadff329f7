// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { call, readText, sized, unless } from "../calls.js";
import { Owned } from "../handle.js";
import { ReaderBase } from "../reader-base.js";
import type { Comparison, Keep } from "./enums.js";
import { COMPARISON, KEEP } from "./tables.js";
import { Game } from "./game.js";

/**
 * Reads many games from the bytes that it is fed, which cannot be compressed. Before `finish`, an
 * answer of null or false means that more bytes are needed; after it, that the input is at its end.
 * A bad game throws a `PgnError`, and reading can go on.
 */
export class PgnReader extends ReaderBase {
  /** @internal */
  static adopt(handle: bigint): PgnReader {
    return new PgnReader(new Owned(handle, "chess_reader_free"));
  }

  /**
   * Copies bytes into a reader; they may be split anywhere. Feeding a reader of a file, or one that
   * is finished, is "bad_argument".
   */
  feed(bytes: Uint8Array): void {
    call("chess_reader_feed", this.handle, ...sized(bytes));
  }

  /** Says that no more bytes will be fed. */
  finish(): void {
    call("chess_reader_finish", this.handle);
  }

  /** Chooses a Keep for the games that have not been started yet. */
  setKeep(keep: Keep): void {
    call("chess_reader_set_keep", this.handle, KEEP.number(keep));
  }

  /**
   * Chooses the encoding of the games that have not been started yet, by a WHATWG label such as
   * "windows-1251". A byte order mark at the start of the input overrides it. An unknown label is
   * "bad_argument".
   */
  setEncoding(label: string): void {
    call("chess_reader_set_encoding", this.handle, label);
  }

  /**
   * Chooses what stands for K, Q, R, B and N in the games that have not been started yet: "KDTLS"
   * for German. Anything but five different capital letters is "bad_argument".
   */
  setPieceLetters(letters: string): void {
    call("chess_reader_set_piece_letters", this.handle, letters);
  }

  /**
   * Chooses whether what would be a warning is an error, for the games that have not been started
   * yet. By default it is not.
   */
  setStrict(strict: boolean): void {
    call("chess_reader_set_strict", this.handle, Number(strict));
  }

  /**
   * Chooses whether a game has the ending that its Termination tag names, such as "timeout", for
   * the games that have not been started yet. By default it has "recorded".
   */
  setNamedEndings(enabled: boolean): void {
    call("chess_reader_set_named_endings", this.handle, Number(enabled));
  }

  /**
   * Returns a new game that holds what was read of the bad game that was just reported: its tags,
   * and the moves and annotations before the fault. After anything else it is "not_found".
   */
  partialGame(): Game {
    return Game.adopt(call("chess_reader_partial_game", this.handle));
  }

  /** Returns a tag of the game that `peek` found, or null. */
  tag(name: string): string | null {
    return unless("not_found", () => readText("chess_reader_tag", this.handle, name));
  }

  /** Returns the number of the game that was last read, refused or skipped, from 1. */
  get gameNumber(): number {
    return Number(call("chess_reader_game_number", this.handle));
  }

  /** Returns the offset in the input of that game's first byte. */
  get gameStart(): number {
    return Number(call("chess_reader_game_start", this.handle));
  }

  /**
   * Returns the offset after that game's last byte, which is also how far the reader has come. A
   * game of more than 16 MiB is refused before its end is found, and this is then where it was cut.
   * In a compressed file, the start and the end are those of the bytes that were last read from the
   * file.
   */
  get gameEnd(): number {
    return Number(call("chess_reader_game_end", this.handle));
  }

  /**
   * Adds a filter for the games that have not been started yet. A `tag` such as "White|Black" is
   * either of them. A date may be just a year or a month, as in "2024-03", and a game whose own is
   * partly unknown passes only if it must. A name or a value that does not fit is "bad_argument".
   */
  addFilter(tag: string, comparison: Comparison, values: readonly string[]): void {
    call(
      "chess_reader_add_filter",
      this.handle,
      tag,
      COMPARISON.number(comparison),
      ...sized(values),
    );
  }
}
