import { call, readText, unless } from "./calls.js";
import type { Handle } from "./handle.js";

/** A live view of a game's PGN tags. The players' names are "White" and "Black". */
export class Tags implements Iterable<[string, string]> {
  readonly #game: Handle;

  /** @internal */
  constructor(game: Handle) {
    this.#game = game;
  }

  get size(): number {
    return call("chess_game_tag_count", this.#game.handle);
  }

  get(name: string): string | null {
    return unless("not_found", () => readText("chess_game_tag", this.#game.handle, name));
  }

  set(name: string, value: string): void {
    call("chess_game_set_tag", this.#game.handle, name, value);
  }

  /** Removes a tag. Was there one? */
  delete(name: string): boolean {
    const remove = () => call("chess_game_remove_tag", this.#game.handle, name);
    return unless("not_found", remove) !== null;
  }

  /** Each name and value, in the order in which they were first set. */
  [Symbol.iterator](): Iterator<[string, string]> {
    const { handle } = this.#game;
    return Array.from({ length: this.size }, (_, index): [string, string] => [
      readText("chess_game_tag_name", handle, index),
      readText("chess_game_tag_value", handle, index),
    ]).values();
  }
}
