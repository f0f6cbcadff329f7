// The games in IndexedDB.

import { openDB, type DBSchema, type IDBPDatabase } from "idb";

import type { KeptGame, Place, Summary } from "./kept";

/** The revision rises with each write, so that a tab can tell that another has written. */
export type StoredGame = KeptGame & { revision: number };

export interface Entry {
  game: KeptGame;
  summary: Summary;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  summaries: { key: string; value: Summary };
  places: { key: string; value: Place };
  migrated: { key: string; value: true };
}

/** So many records are read at a time, which keeps a long list from freezing the page. */
const PAGE = 500;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** After a failure, the next call tries again. */
function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (opened = undefined);
  opened ??= openDB<Schema>("libchess", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("games", { keyPath: "id" });
      fresh.createObjectStore("summaries", { keyPath: "id" });
      fresh.createObjectStore("places");
      fresh.createObjectStore("migrated");
    },
    // Another tab runs a later version, and waits to upgrade the database.
    blocking(_current, _later, { target }) {
      (target as IDBDatabase).close();
      void forget();
    },
    terminated: () => void forget(),
  });
  opened.catch(forget);
  return opened;
}

const startWriting = async () =>
  (await database()).transaction(["games", "summaries", "places", "migrated"], "readwrite");

type Transaction = Awaited<ReturnType<typeof startWriting>>;

/** Does all of `work` or none of it. */
async function write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = await startWriting();
  const working = work(transaction);
  // An error that is thrown, and not a request's own, would leave the transaction to commit.
  working.catch(() => transaction.abort()).catch(() => undefined);
  return (await Promise.all([working, transaction.done]))[0];
}

async function put(transaction: Transaction, { game, summary }: Entry, revision: number) {
  await Promise.all([
    transaction.objectStore("games").put({ ...game, revision }),
    transaction.objectStore("summaries").put(summary),
  ]);
}

export async function readGame(id: string): Promise<StoredGame | undefined> {
  return (await database()).get("games", id);
}

export async function readPlace(id: string): Promise<Place | undefined> {
  return (await database()).get("places", id);
}

export async function writePlace(id: string, place: Place): Promise<void> {
  await (await database()).put("places", place, id);
}

/** Writes the revision after `revision`. It is false, and writes nothing, if another tab has. */
export function writeGame(entry: Entry, revision: number): Promise<boolean> {
  return write(async (transaction) => {
    const stored = await transaction.objectStore("games").get(entry.game.id);
    if (stored && stored.revision !== revision) return false;
    await put(transaction, entry, revision + 1);
    return true;
  });
}

export async function addGames(entries: Entry[]): Promise<void> {
  await write((transaction) => Promise.all(entries.map((entry) => put(transaction, entry, 1))));
}

/** Adds the game that came of an old save, unless that has been done. Was it added? */
export function addMigrated(oldSave: string, entry: Entry, place: Place): Promise<boolean> {
  return write(async (transaction) => {
    if (await transaction.objectStore("migrated").get(oldSave)) return false;
    await transaction.objectStore("migrated").put(true, oldSave);
    await transaction.objectStore("places").put(place, entry.game.id);
    await put(transaction, entry, 1);
    return true;
  });
}

export async function readSummaries(): Promise<Summary[]> {
  const all: Summary[] = [];
  for (;;) {
    const after = IDBKeyRange.lowerBound(all.at(-1)?.id ?? "", true);
    const page = await (await database()).getAll("summaries", after, PAGE);
    all.push(...page);
    if (page.length < PAGE) return all;
  }
}

function* pages(ids: string[]): Generator<string[]> {
  for (let start = 0; start < ids.length; start += PAGE) yield ids.slice(start, start + PAGE);
}

/** Those of these games that are there. */
export async function* readGames(ids: string[]): AsyncGenerator<KeptGame> {
  for (const page of pages(ids)) {
    const { store } = (await database()).transaction("games");
    const games = await Promise.all(page.map((id) => store.get(id)));
    yield* games.filter((game) => game !== undefined);
  }
}

export async function removeGames(ids: string[]): Promise<void> {
  const stores = ["games", "summaries", "places"] as const;
  for (const page of pages(ids)) {
    await write((transaction) =>
      Promise.all(
        stores.flatMap((name) => page.map((id) => transaction.objectStore(name).delete(id))),
      ),
    );
  }
}
