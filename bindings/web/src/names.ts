import { ChessError, badArgument } from "./errors.js";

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
