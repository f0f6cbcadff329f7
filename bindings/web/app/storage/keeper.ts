// Keeps one open game stored, and in step with the other tabs.

import { Game } from "libchess";

import { closing } from "../games";
import { readGame, writeGame, writePlace, type Entry } from "./database";
import { randomId, summarize, type KeptGame, type Place } from "./kept";

/** What the page did by itself, such as the computer's move, another tab will have done as well. */
export type Author = "person" | "page";

export interface Owner {
  /** The keeper has changes to write. */
  changed(keeper: Keeper): void;
  /** It has written them, or else has failed to with this error. */
  settled(keeper: Keeper, error?: unknown): void;
}

const COPIED =
  "Another tab changed this game at the same time. Both versions are kept, in your games.";

export class Keeper {
  game: KeptGame;
  place: Place;
  /** Called when the game has been replaced by another tab's, or has become a copy. */
  onNews: (notice: string | null) => void = () => undefined;
  readonly #owner: Owner;
  /** The stored revision that `game` comes from, or 0. */
  #revision: number;
  #unwritten: Author | null = null;
  #changed = Date.now();
  /** Its reads and writes take turns. */
  #queue = Promise.resolve();

  constructor(owner: Owner, game: KeptGame, place: Place, revision = 0) {
    this.#owner = owner;
    this.game = game;
    this.place = place;
    this.#revision = revision;
  }

  /** A game that nobody has touched is not worth a place in the list. */
  get isKept(): boolean {
    return this.#revision > 0 || this.#unwritten !== null;
  }

  entry(): Entry {
    const { game } = this;
    const summary = closing(Game.restore(game.bytes), (it) => summarize(game, it, this.#changed));
    return { game, summary };
  }

  save(changes: Partial<KeptGame>, author: Author): void {
    this.game = { ...this.game, ...changes };
    this.#changed = Date.now();
    if (this.#unwritten !== "person") this.#unwritten = author;
    this.#owner.changed(this);
    this.#queue = this.#queue.then(() => this.#write());
  }

  setPlace(changes: Partial<Place>): void {
    this.place = { ...this.place, ...changes };
    // Failing to is no loss, and the game's own write reports it.
    if (this.isKept) writePlace(this.game.id, this.place).catch(() => undefined);
  }

  /** Takes up what another tab has stored, unless there are changes of its own to write. */
  follow(): void {
    this.#queue = this.#queue.then(() => this.#read()).catch(() => undefined);
  }

  async #read(): Promise<void> {
    const stored = await readGame(this.game.id);
    if (!stored || this.#unwritten || stored.revision === this.#revision) return;
    const { revision, ...game } = stored;
    [this.game, this.#revision] = [game, revision];
    this.onNews(null);
  }

  async #write(): Promise<void> {
    if (!this.#unwritten) return;
    try {
      while (this.#unwritten) {
        const entry = this.entry();
        if (await writeGame(entry, this.#revision)) {
          this.#revision++;
          if (entry.game === this.game) this.#unwritten = null;
        } else if (this.#unwritten === "person") {
          [this.game, this.#revision] = [{ ...this.game, id: randomId() }, 0];
          this.setPlace({});
          this.onNews(COPIED);
        } else {
          this.#unwritten = null;
          await this.#read();
        }
      }
      this.#owner.settled(this);
    } catch (error) {
      this.#owner.settled(this, error);
    }
  }
}
