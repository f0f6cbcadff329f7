// The header's groups of constants, as unions of strings.

import { CONSTANTS } from "./abi.js";
import { ChessError, badArgument } from "./errors.js";
import type { NameOf } from "./name-of.js";

/** Translates between names and the numbers that the library knows them by. */
export class Names<Name extends string> {
  readonly #numbers: Map<Name, number>;
  readonly #names: Map<number, Name>;

  constructor(numbers: Record<Name, number>) {
    const entries = Object.entries(numbers) as [Name, number][];
    this.#numbers = new Map(entries);
    this.#names = new Map(entries.map(([name, number]) => [number, name]));
  }

  readonly number = (name: Name): number => {
    const number = this.#numbers.get(name);
    if (number !== undefined) return number;
    throw badArgument(`"${name}" is not one of ${[...this.#numbers.keys()].join(", ")}.`);
  };

  readonly name = (number: number): Name => {
    const name = this.#names.get(number);
    if (name !== undefined) return name;
    throw new ChessError("unsupported", `The module gave ${number}, which has no name here.`);
  };
}

export function group<Prefix extends string>(prefix: Prefix): Names<NameOf<Prefix>> {
  const members = Object.entries(CONSTANTS)
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, number]) => [name.slice(prefix.length).toLowerCase(), number]);
  return new Names(Object.fromEntries(members) as Record<NameOf<Prefix>, number>);
}

export type Rules = NameOf<"CHESS_RULES_">;
export const RULES = group("CHESS_RULES_");

export type Status = NameOf<"CHESS_STATUS_">;
export const STATUSES = group("CHESS_STATUS_");

export type Ending = Exclude<NameOf<"CHESS_ENDING_">, "none">;
export const ENDINGS = group("CHESS_ENDING_");

export type DrawPolicy = NameOf<"CHESS_DRAWS_">;
export const DRAW_POLICIES = group("CHESS_DRAWS_");

export type DiagramStyle = NameOf<"CHESS_DIAGRAM_">;
export const DIAGRAM_STYLES = group("CHESS_DIAGRAM_");

/** Milliseconds on the clock or spent, White's advantage in centipawns, or the moves to mate. */
export type Metric = NameOf<"CHESS_METRIC_">;
export const METRICS = group("CHESS_METRIC_");

/** How much of each game a reader keeps. */
export type Keep = NameOf<"CHESS_KEEP_">;
export const KEEPS = group("CHESS_KEEP_");

export type ScoreKind = NameOf<"CHESS_SCORE_">;
export const SCORE_KINDS = group("CHESS_SCORE_");
