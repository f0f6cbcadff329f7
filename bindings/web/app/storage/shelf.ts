// All of the games: those in the database, and those that could not be written to it.

import { Game } from "libchess";

import { attempt, closing, pgnOf } from "../games";
import { messageOf } from "../words";
import * as database from "./database";
import { Keeper, type Owner } from "./keeper";
import { randomId, type KeptGame, type Place, type Summary } from "./kept";

export class Shelf implements Owner {
  /** Why the last write failed. Until one succeeds, the games last only as long as the page. */
  problem: string | null = null;
  readonly #unwritten = new Set<Keeper>();
  readonly #listeners = new Set<() => void>();
  readonly #otherTabs = new BroadcastChannel("libchess");

  constructor() {
    this.#otherTabs.onmessage = () => this.#tell();
    // A tab that was frozen has missed the messages.
    window.addEventListener("focus", () => this.#tell());
    window.addEventListener("beforeunload", (event) => {
      if (this.#unwritten.size > 0) event.preventDefault();
    });
  }

  /** Calls `listener` when any game may have changed. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells every tab that the database has changed. */
  announce(): void {
    this.#otherTabs.postMessage(null);
    this.#tell();
  }

  /** A game that is kept from its first `save` on. */
  create(game: Pick<KeptGame, "bytes"> & Partial<KeptGame>, place: Partial<Place> = {}): Keeper {
    const whole = {
      computer: null,
      online: null,
      source: null,
      ...game,
      id: game.id ?? randomId(),
    };
    return new Keeper(this, whole, { screen: "play", point: null, bottom: "white", ...place });
  }

  async open(id: string): Promise<Keeper | null> {
    const unwritten = [...this.#unwritten].find(({ game }) => game.id === id);
    if (unwritten) return unwritten;
    const [stored, place] = await Promise.all([database.readGame(id), database.readPlace(id)]);
    if (!stored) return null;
    const { revision, ...game } = stored;
    // An imported game has no place until it is opened.
    const isOver = closing(Game.restore(game.bytes), ({ turn }) => turn === null);
    const usual: Place = { screen: isOver ? "analysis" : "play", point: null, bottom: "white" };
    return new Keeper(this, game, place ?? usual, revision);
  }

  /** The last to have changed comes first, and a file's games are in its order. */
  async list(): Promise<Summary[]> {
    const unwritten = [...this.#unwritten].map((keeper) => keeper.entry().summary);
    const stored = await database.readSummaries().catch((error: unknown) => {
      if (unwritten.length === 0) throw error;
      return [];
    });
    const all = new Map([...stored, ...unwritten].map((summary) => [summary.id, summary]));
    return [...all.values()].sort((one, other) => other.changed - one.changed);
  }

  /** The PGN of each of these games, but for those that are damaged. */
  async pgn(ids: string[]): Promise<string[]> {
    const texts = new Map<string, string>();
    const add = ({ id, bytes }: KeptGame) => {
      const text = attempt(() => pgnOf(bytes));
      if (text !== null) texts.set(id, text);
    };
    for (const { game } of this.#unwritten) add(game);
    for await (const game of database.readGames(ids.filter((id) => !texts.has(id)))) add(game);
    return ids.flatMap((id) => texts.get(id) ?? []);
  }

  async remove(ids: string[]): Promise<void> {
    for (const keeper of this.#unwritten) {
      if (ids.includes(keeper.game.id)) this.#unwritten.delete(keeper);
    }
    if (this.#unwritten.size === 0) this.problem = null;
    await database.removeGames(ids).finally(() => this.announce());
  }

  changed(keeper: Keeper): void {
    this.#unwritten.add(keeper);
  }

  settled(keeper: Keeper, error?: unknown): void {
    if (error !== undefined) {
      this.problem = messageOf(error);
      return this.#tell();
    }
    this.#unwritten.delete(keeper);
    if (this.#unwritten.size === 0) this.problem = null;
    // There may be room again for a game that was left unwritten.
    else if (this.problem) this.#unwritten.forEach((other) => other.save({}, "page"));
    this.announce();
  }

  #tell(): void {
    this.#listeners.forEach((listener) => listener());
  }
}
