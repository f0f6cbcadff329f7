import { call, unless } from "./calls.js";
import type { Metric } from "./generated/enums.js";
import { METRIC } from "./generated/tables.js";
import type { Handle } from "./handle.js";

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

  /** Takes a metric out of the comment at a ply. Was it there? */
  removeMetric(ply: number, metric: Metric): boolean {
    const remove = () =>
      call("chess_game_remove_metric", this.game.handle, this.number, ply, METRIC.number(metric));
    return unless("not_found", remove) !== null;
  }
}
