// The list of kept games.

import type { Summary } from "../storage/kept";
import type { Shelf } from "../storage/shelf";
import { counted, messageOf, RESULTS, RULES } from "../words";
import { Model } from "./model";

export interface LibraryView {
  /** Null until the list has been read. */
  total: number | null;
  query: string;
  found: Summary[];
  problem: string | null;
}

/** Without case, accents or the shape of a dash, so that "reti 1-0" finds Réti's wins. */
const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("–", "-").toLowerCase();

function searchText({ white, black, event, date, rules, status, source }: Summary): string {
  const result = status === "draw" ? "½-½ 1/2-1/2 draw" : status && RESULTS[status];
  return plain([white, black, event, date, RULES[rules].name, result, source].join(" "));
}

export class Library extends Model<LibraryView> {
  readonly #shelf: Shelf;
  readonly #unwatch: () => void;
  readonly #texts = new WeakMap<Summary, string>();
  #games: Summary[] | null = null;
  #query: string;
  #problem: string | null = null;
  /** The reads take turns, and one that waits serves every change that comes before it starts. */
  #reading = Promise.resolve();
  #isReadWaiting = false;

  constructor(shelf: Shelf, query: string) {
    super();
    this.#shelf = shelf;
    this.#query = query;
    this.#unwatch = shelf.watch(() => this.#read());
    this.#read();
  }

  close(): void {
    this.#unwatch();
  }

  search(query: string): void {
    this.#query = query;
    this.publish();
  }

  /** Null if there is nothing to save. */
  async pgn(games: Summary[]): Promise<Blob | null> {
    let texts: string[] = [];
    await this.#attempt(async () => {
      texts = await this.#shelf.pgn(games.map(({ id }) => id));
      const missing = games.length - texts.length;
      if (missing > 0) throw new Error(`${counted(missing, "game")} could not be read or exported`);
    });
    return texts.length > 0 ? new Blob(texts, { type: "application/x-chess-pgn" }) : null;
  }

  protected describe(): LibraryView {
    const words = plain(this.#query).split(/\s+/).filter(Boolean);
    const found = this.#games?.filter((game) => words.every((it) => this.#text(game).includes(it)));
    const total = this.#games?.length ?? null;
    return { total, query: this.#query, found: found ?? [], problem: this.#problem };
  }

  #text(game: Summary): string {
    const text = this.#texts.get(game) ?? searchText(game);
    this.#texts.set(game, text);
    return text;
  }

  #read(): void {
    if (this.#isReadWaiting) return;
    this.#isReadWaiting = true;
    this.#reading = this.#reading.then(() => {
      this.#isReadWaiting = false;
      return this.#attempt(async () => void (this.#games = await this.#shelf.list()));
    });
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#problem = messageOf(error);
    }
    this.publish();
  }
}
