// The database, which docs/online.md describes.

import Database from "better-sqlite3";
import type { Color } from "libchess";

export interface Row {
  id: string;
  created: number;
  save: Uint8Array;
  /** The SHA-256 of a seat's secret, or null while the seat is free. */
  white_seat: string | null;
  black_seat: string | null;
  turn: number;
  takeback_offer: Color | null;
  rematch_offer: Color | null;
  rematch: string | null;
}

/** "LCGS" */
const APPLICATION_ID = 0x4c434753;
const VERSION = 1;

const SCHEMA = `
  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    save BLOB NOT NULL,
    white_seat TEXT,
    black_seat TEXT,
    turn INTEGER NOT NULL,
    takeback_offer TEXT,
    rematch_offer TEXT,
    rematch TEXT
  ) STRICT;
  CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
  INSERT INTO uptime VALUES (0);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};`;

export const isStorageError = (error: unknown): boolean => error instanceof Database.SqliteError;

export class Store {
  readonly #database: Database.Database;
  readonly #select: Database.Statement<[string], Row>;
  readonly #upsert: Database.Statement<[Row]>;
  readonly #setUptime: Database.Statement<[number]>;
  readonly #transact: (work: () => void) => void;
  readonly #uptimeOffset: number;
  #hasWritten = false;

  constructor(path: string) {
    const database = (this.#database = open(path));
    this.#select = database.prepare("SELECT * FROM games WHERE id = ?");
    this.#upsert = database.prepare(`
      INSERT INTO games VALUES (:id, :created, :save, :white_seat, :black_seat, :turn,
        :takeback_offer, :rematch_offer, :rematch)
      ON CONFLICT DO UPDATE SET save = :save, white_seat = :white_seat, black_seat = :black_seat,
        turn = :turn, takeback_offer = :takeback_offer, rematch_offer = :rematch_offer,
        rematch = :rematch`);
    this.#setUptime = database.prepare("UPDATE uptime SET milliseconds = ?");
    this.#transact = database.transaction((work: () => void) => {
      work();
      if (this.#hasWritten) this.storeUptime();
    });
    const uptime = database.prepare("SELECT milliseconds FROM uptime").pluck().get() as number;
    this.#uptimeOffset = uptime - performance.now();
  }

  /**
   * The time that the games are told: the milliseconds for which a server has run on this database.
   * So the time that it is down does not exist for their clocks.
   */
  uptime(): number {
    return Math.round(this.#uptimeOffset + performance.now());
  }

  storeUptime(): void {
    this.#setUptime.run(this.uptime());
  }

  read(id: string): Row | undefined {
    return this.#select.get(id);
  }

  write(row: Row): void {
    this.#upsert.run(row);
    this.#hasWritten = true;
  }

  /** When this returns, all that `work` wrote is on the disk. If it throws, none of that is. */
  commit(work: () => void): void {
    this.#hasWritten = false;
    this.#transact(work);
  }

  close(): void {
    this.#database.close();
  }
}

function open(path: string): Database.Database {
  // A request waits for no other program's lock, since every game would wait with it.
  const database = new Database(path, { timeout: 0 });
  const pragma = (name: string) => database.pragma(name, { simple: true }) as number;
  if (pragma("schema_version") === 0) database.transaction(() => database.exec(SCHEMA))();
  if (pragma("application_id") !== APPLICATION_ID) throw new Error("it is another program's");
  const version = pragma("user_version");
  if (version !== VERSION) throw new Error(`it has version ${version}, and not ${VERSION}`);
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  return database;
}
