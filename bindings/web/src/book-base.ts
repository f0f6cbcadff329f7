import { pairs, readList } from "./calls.js";
import type { GameBase } from "./game-base.js";
import { Handle } from "./handle.js";
import { toMove, type Move } from "./move.js";

/** A heavier move is chosen more often. */
export interface BookMove {
  readonly move: Move;
  readonly weight: number;
}

/** The members of `Book` that do more than pass values through. */
export abstract class BookBase extends Handle {
  /** The legal moves that it has for a game's position, heaviest first. */
  moves(game: GameBase): BookMove[] {
    const numbers = readList("chess_book_moves", this.handle, game.handle);
    return pairs(numbers).map(([move, weight]) => ({ move: toMove(move), weight }));
  }
}
