import { call, readList, rows, sized, unless } from "./calls.js";
import type { ArrowColor, Metric } from "./generated/enums.js";
import { ARROW_COLOR, METRIC } from "./generated/tables.js";
import type { Handle } from "./handle.js";
import { squareNumber, toSquare, type Square } from "./square.js";

/** An arrow on the board. One from a square to itself marks that square. */
export interface Arrow {
  readonly color: ArrowColor;
  readonly from: Square;
  readonly to: Square;
}

export function arrowTriples(arrows: readonly Arrow[]): number[] {
  return arrows.flatMap(({ color, from, to }) => [
    ARROW_COLOR.number(color),
    squareNumber(from),
    squareNumber(to),
  ]);
}

/** The members of `Line` that do more than pass values through. */
export abstract class LineBase {
  /** @internal */
  protected readonly game: Handle;
  /** A variation keeps its number until it is removed, also in clones and saves. */
  readonly number: number;

  /** @internal */
  constructor(game: Handle, number: number) {
    this.game = game;
    this.number = number;
  }

  /** The arrows and marked squares in the comment at a ply. */
  arrows(ply: number): Arrow[] {
    const list = readList("chess_game_arrows", this.game.handle, this.number, ply);
    return (rows(list, 3) as [number, number, number][]).map(([color, from, to]) => ({
      color: ARROW_COLOR.name(color),
      from: toSquare(from),
      to: toSquare(to),
    }));
  }

  /** Replaces the arrows and marked squares at a ply, and leaves the rest of the comment. */
  setArrows(ply: number, arrows: readonly Arrow[]): void {
    const triples = arrowTriples(arrows);
    call("chess_game_set_arrows", this.game.handle, this.number, ply, ...sized(triples));
  }

  /** Takes a metric out of the comment at a ply. Was it there? */
  removeMetric(ply: number, metric: Metric): boolean {
    const remove = () =>
      call("chess_game_remove_metric", this.game.handle, this.number, ply, METRIC.number(metric));
    return unless("not_found", remove) !== null;
  }
}
