// Who is at which game, and the order of things: a request is judged, then stored, then answered.
//
// No game stays in memory. Each request reads its row, so a write that fails leaves nothing to undo.

import { createHash } from "node:crypto";

import { ChessError } from "libchess";

import { Match } from "./match.js";
import { Refusal, type Reply, type Request, type State } from "./protocol.js";
import { isStorageError, type Store } from "./store.js";

/** A connection. */
export interface Guest {
  send(message: Reply | State): void;
  /** Ends the connection, so that its page opens the game again. */
  dismiss(): void;
  room?: Room;
  /** The hash of its secret. */
  seat: string | null;
}

interface Room {
  readonly game: string;
  readonly guests: Set<Guest>;
  flagTimer?: NodeJS.Timeout;
}

interface Job {
  run(): void;
  /** The work could not be stored. */
  fail(): void;
}

/** The most thinking time that a crash gives back. */
const UPTIME_INTERVAL = 500;
/** The longest that setTimeout can wait. */
const MAX_DELAY = 2 ** 31 - 1;

export class Hall {
  readonly #store: Store;
  readonly #rooms = new Map<string, Room>();
  #jobs: Job[] = [];
  #outbox: [Guest, Reply | State][] = [];

  constructor(store: Store) {
    this.#store = store;
    setInterval(() => {
      if (this.#rooms.size > 0) this.#commit(() => store.storeUptime());
    }, UPTIME_INTERVAL).unref();
  }

  request(guest: Guest, request: Request): void {
    const [now, { id }] = [this.#store.uptime(), request];
    const refuse = ({ code, message }: Refusal): Reply => ({ type: "error", id, code, message });
    this.#queue({
      run: () => {
        const refusal = refusalOf(() => this.#serve(guest, request, now));
        this.#outbox.push([guest, refusal ? refuse(refusal) : { type: "ack", id }]);
      },
      fail: () => {
        guest.send(refuse(new Refusal("storage", "The server could not store that.")));
        guest.dismiss();
      },
    });
  }

  leave(guest: Guest): void {
    // Queued, since a request of its own may still be about to let it in.
    const leave = () => {
      const { room } = guest;
      if (!room?.guests.delete(guest)) return;
      if (room.guests.size === 0) {
        clearTimeout(room.flagTimer);
        this.#rooms.delete(room.game);
      } else if (guest.seat) {
        this.#review(room, (match) => match.colorOf(guest.seat) !== null);
      }
    };
    this.#queue({ run: leave, fail: leave });
  }

  #queue(job: Job): void {
    if (this.#jobs.push(job) === 1) setImmediate(() => this.#runJobs());
  }

  /** All that has come in since the last time shares one transaction, and so one wait for the disk. */
  #runJobs(): void {
    const jobs = this.#jobs;
    this.#jobs = [];
    const isStored = this.#commit(() => jobs.forEach((job) => job.run()));
    if (isStored) for (const [guest, message] of this.#outbox) guest.send(message);
    else jobs.forEach((job) => job.fail());
    this.#outbox = [];
  }

  #commit(work: () => void): boolean {
    try {
      this.#store.commit(work);
      return true;
    } catch (error) {
      console.error(`The database failed: ${String(error)}`);
      return false;
    }
  }

  #serve(guest: Guest, request: Request, now: number): void {
    if (request.type === "ping") return;
    if (request.type === "create" || request.type === "open") {
      if (guest.room) throw new Refusal("bad_request", "A connection has only one game.");
      if (request.type === "open") {
        return this.#enter(guest, request.game, request.secret ? hash(request.secret) : null, now);
      }
      const seat = hash(request.secret);
      const row = Match.create(request, seat);
      this.#store.write(row);
      return this.#enter(guest, row.id, seat, now);
    }
    const { room } = guest;
    if (!room) throw new Refusal("no_game", "Create or open a game first.");
    this.#withMatch(room.game, now, (match) => {
      if (request.type !== "join") {
        match.act(guest.seat, request);
      } else {
        if (match.colorOf(guest.seat)) throw new Refusal("bad_request", "You have a seat.");
        const seat = hash(request.secret);
        match.join(seat, request.name);
        guest.seat = seat;
      }
      this.#publish(match, room.game);
    });
  }

  #enter(guest: Guest, game: string, seat: string | null, now: number): void {
    this.#withMatch(game, now, (match) => {
      const room = this.#rooms.get(game) ?? { game, guests: new Set<Guest>() };
      this.#rooms.set(game, room);
      room.guests.add(guest);
      guest.room = room;
      guest.seat = seat;
      this.#tell(match, room, match.colorOf(seat) ? room.guests : [guest]);
    });
  }

  /** Looks at a game's clocks, and tells its room how it stands if `isNews`. */
  #review(room: Room, isNews: (match: Match) => boolean): void {
    const now = this.#store.uptime();
    const tell = (match: Match) => {
      if (!match.hasFlagged && isNews(match)) this.#tell(match, room, room.guests);
    };
    this.#queue({
      run: () => refusalOf(() => this.#withMatch(room.game, now, tell)),
      fail: () => room.guests.forEach((guest) => guest.dismiss()),
    });
  }

  /** A game that nobody has open needs no timer: its flag falls here, when it is next asked for. */
  #withMatch(game: string, now: number, work: (match: Match) => void): void {
    const row = this.#store.read(game);
    if (!row) throw new Refusal("no_game", "This server has no such game.");
    const match = new Match(row, now);
    try {
      if (match.hasFlagged) this.#publish(match, game);
      work(match);
    } finally {
      match.close();
    }
  }

  #publish(match: Match, game: string): void {
    if (match.sequel) this.#store.write(match.sequel);
    this.#store.write(match.row());
    const room = this.#rooms.get(game);
    if (room) this.#tell(match, room, room.guests);
  }

  #tell(match: Match, room: Room, guests: Iterable<Guest>): void {
    const state = match.state((seat) => [...room.guests].some((guest) => guest.seat === seat));
    for (const guest of guests) {
      this.#outbox.push([guest, { ...state, you: match.colorOf(guest.seat) }]);
    }
    clearTimeout(room.flagTimer);
    const flagIn = state.clocks?.flagIn ?? null;
    if (flagIn === null || room.guests.size === 0) return;
    const check = () => this.#review(room, () => true);
    room.flagTimer = setTimeout(check, Math.min(flagIn, MAX_DELAY));
  }
}

function hash(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Why `work` was refused, if it was. Only the database's errors go further. */
function refusalOf(work: () => void): Refusal | null {
  try {
    work();
    return null;
  } catch (error) {
    if (isStorageError(error)) throw error;
    if (error instanceof Refusal || error instanceof ChessError) return error;
    console.error(error);
    return new Refusal("internal", "The server could not do that.");
  }
}
