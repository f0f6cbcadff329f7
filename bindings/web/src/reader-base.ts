import { call, errorOf, readText } from "./calls.js";
import { PgnError } from "./errors.js";
import { CONSTANTS } from "./generated/abi.js";
import { Game } from "./generated/game.js";
import { Handle, Owned } from "./handle.js";
import { invoke } from "./runtime.js";

/** The members of `PgnReader` that do more than pass values through. */
export abstract class ReaderBase extends Handle implements Iterable<Game> {
  constructor();
  /** @internal */
  constructor(owned: Owned);
  constructor(from?: Owned) {
    const create = () => call("chess_reader_create");
    super(from instanceof Owned ? from : new Owned(create(), "chess_reader_free"));
  }

  /** The next game, at its last move. */
  next(): Game | null {
    const handle = invoke("chess_reader_next", this.handle);
    return this.#found(handle) ? Game.adopt(handle) : null;
  }

  /** The next game's tags, without reading its moves or passing over it. */
  peek(): Map<string, string> | null {
    if (!this.#found(invoke("chess_reader_peek", this.handle))) return null;
    const tag = (_: unknown, index: number): [string, string] => [
      readText("chess_reader_tag_name", this.handle, index),
      readText("chess_reader_tag_value", this.handle, index),
    ];
    return new Map(Array.from({ length: call("chess_reader_tag_count", this.handle) }, tag));
  }

  /** Passes over the next game without playing its moves. Was there one? */
  skip(): boolean {
    return this.#found(invoke("chess_reader_skip", this.handle));
  }

  /** The games that the bytes so far hold. */
  *[Symbol.iterator](): Iterator<Game> {
    for (let game = this.next(); game; game = this.next()) yield game;
  }

  #found(result: number | bigint): boolean {
    if (result >= 0 || Number(result) === CONSTANTS.CHESS_ERROR_NEED_INPUT) return result > 0;
    const { code, message } = errorOf(result);
    throw new PgnError(
      code,
      readText("chess_reader_error", this.handle) || message,
      readText("chess_reader_error_reason", this.handle) || message,
      Number(call("chess_reader_error_line", this.handle)),
      Number(call("chess_reader_error_column", this.handle)),
    );
  }
}
