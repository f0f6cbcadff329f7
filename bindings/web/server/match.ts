// One game and its two seats, for the length of a request. The library is the referee.

import { randomBytes, randomInt } from "node:crypto";

import { Game, otherColor, parseRules, uci, type Color, type Ending } from "libchess";

import { Refusal, type Offer, type RequestOf, type State } from "./protocol.js";
import type { Row } from "./store.js";

/** What only a seat may ask for. */
export type Action = RequestOf<
  "move" | "claim" | "offer" | "accept" | "decline" | "resign" | "abort"
>;

/** Each side's first move is free, and until both are made either side may abort. */
const FREE_PLIES = 2;
/** A king-capture game need never end, and each update holds the whole game. */
const MAX_PLIES = 1000;
const CHESS960_ARRAYS = 960;

const COLORS = ["white", "black"] as const;
const NAME_TAGS = { white: "White", black: "Black" };

export class Match {
  readonly #row: Row;
  readonly #game: Game;
  readonly #now: number;
  /** Whether a flag fell when the game was told the time. */
  readonly hasFlagged: boolean;
  /** The first row of a rematch that has just been agreed. */
  sequel: Row | null = null;

  constructor(row: Row, now: number) {
    this.#row = row;
    this.#game = Game.restore(row.save);
    this.#now = now;
    this.hasFlagged = this.#game.status !== this.#game.setTime(now);
  }

  static create(terms: RequestOf<"create">, seat: string): Row {
    const rules = parseRules(terms.rules);
    const color = terms.color === "random" ? (COLORS[randomInt(2)] as Color) : terms.color;
    const game =
      rules === "chess960" ? Game.chess960(randomInt(CHESS960_ARRAYS)) : Game.create(rules);
    return firstRow(game, terms.control, [{ color, seat, name: terms.name }]);
  }

  close(): void {
    this.#game.close();
  }

  row(): Row {
    return { ...this.#row, save: this.#game.save() };
  }

  colorOf(seat: string | null): Color | null {
    return COLORS.find((color) => seat && this.#row[`${color}_seat`] === seat) ?? null;
  }

  join(seat: string, name: string): void {
    const color = this.#freeColor();
    if (!color) throw new Refusal("too_late", "Both seats are taken.");
    if (this.colorOf(seat)) throw new Refusal("bad_request", "That secret holds the other seat.");
    this.#requireInProgress();
    this.#game.tags.set(NAME_TAGS[color], name);
    this.#row[`${color}_seat`] = seat;
  }

  act(seat: string | null, action: Action): void {
    const color = this.colorOf(seat);
    if (!color) throw new Refusal("no_seat", "You have no seat in this game.");
    if (action.type === "abort") return this.#abort();
    if (this.#freeColor()) throw new Refusal("not_started", "Nobody has joined yet.");
    if ("turn" in action && action.turn !== this.#row.turn) {
      throw new Refusal("stale", "The position has changed.");
    }
    switch (action.type) {
      case "move":
        return this.#move(color, action.move);
      case "claim":
        return this.#claim(color, action.ending as Ending, action.move);
      case "resign":
        return this.#game.resign(color);
      case "offer":
        return this.#offer(color, action.offer);
      case "accept":
        return this.#accept(color, action.offer);
      case "decline":
        return this.#decline(color, action.offer);
    }
  }

  /** What everybody is told, given the seats that are connected. */
  state(isConnected: (seat: string) => boolean): State {
    const game = this.#game;
    const { ply } = game;
    const [white, black] = [game.timeLeft("white"), game.timeLeft("black")];
    const deadline = game.deadline();
    const flagIn = deadline === null ? null : deadline - this.#now;
    const player = (color: Color) => {
      const seat = this.#row[`${color}_seat`];
      return seat === null ? null : { name: this.#name(color), connected: isConnected(seat) };
    };
    return {
      type: "state",
      game: this.#row.id,
      you: null,
      players: { white: player("white"), black: player("black") },
      rules: game.rules,
      control: game.tags.get("TimeControl"),
      turn: this.#row.turn,
      ply,
      fen: game.fen(),
      lastMove: ply > 0 ? uci(game.describeAt(ply - 1).move) : null,
      status: game.status,
      ending: game.ending,
      canAbort: game.turn !== null && ply < FREE_PLIES,
      clocks: white === null || black === null ? null : { white, black, flagIn },
      offers: this.#offers(),
      rematch: this.#row.rematch,
      save: Buffer.from(game.save()).toString("base64"),
    };
  }

  #name(color: Color): string {
    return this.#game.tags.get(NAME_TAGS[color]) ?? "";
  }

  #freeColor(): Color | undefined {
    return COLORS.find((color) => this.#row[`${color}_seat`] === null);
  }

  #requireInProgress(): void {
    if (this.#game.turn === null) throw new Refusal("game_over", "The game is over.");
  }

  #nextTurn(): void {
    this.#row.turn++;
    this.#row.takeback_offer = null;
  }

  #move(color: Color, move: string): void {
    const game = this.#game;
    game.playAs(color, move);
    this.#nextTurn();
    if (game.turn === null) return;
    if (game.ply === FREE_PLIES && game.timeLeft(color) !== null) game.startClock(this.#now);
    if (game.ply === MAX_PLIES) game.adjudicate("draw");
  }

  #claim(color: Color, ending: Ending, move: string | undefined): void {
    this.#requireInProgress();
    if (this.#game.turn !== color) throw new Refusal("wrong_turn", "It is not your turn.");
    this.#game.claimDraw(ending, move);
    if (move !== undefined) this.#nextTurn();
  }

  #abort(): void {
    if (this.#game.ply >= FREE_PLIES) throw new Refusal("too_late", "Both sides have moved.");
    this.#game.abort();
  }

  #offers(): State["offers"] {
    const { takeback_offer: takeback, rematch_offer: rematch } = this.#row;
    return this.#game.turn === null
      ? { draw: null, takeback: null, rematch }
      : { draw: this.#game.drawOffer, takeback, rematch: null };
  }

  #offer(color: Color, offer: Offer): void {
    if (this.#offers()[offer] === otherColor(color)) return this.#accept(color, offer);
    if (offer === "draw") return this.#game.offerDraw(color);
    if (offer === "takeback") {
      this.#requireInProgress();
      if (this.#plyBeforeMoveOf(color) < 0) throw new Refusal("too_early", "You have not moved.");
    } else {
      if (this.#game.turn !== null) throw new Refusal("too_early", "The game is not over.");
      if (this.#row.rematch) throw new Refusal("too_late", "The rematch has begun.");
    }
    this.#row[`${offer}_offer`] = color;
  }

  #requireOfferTo(color: Color, offer: Offer): void {
    if (this.#offers()[offer] === otherColor(color)) return;
    throw new Refusal("not_found", "No such offer stands.");
  }

  #accept(color: Color, offer: Offer): void {
    this.#requireOfferTo(color, offer);
    if (offer === "draw") this.#game.acceptDraw(color);
    else if (offer === "takeback") this.#takeBack(otherColor(color));
    else this.#startRematch();
  }

  #decline(color: Color, offer: Offer): void {
    this.#requireOfferTo(color, offer);
    if (offer === "draw") this.#game.declineDraw(color);
    else this.#row[`${offer}_offer`] = null;
  }

  #plyBeforeMoveOf(color: Color): number {
    return this.#game.ply - (this.#game.sideToMove === color ? 2 : 1);
  }

  #takeBack(color: Color): void {
    this.#game.goTo(this.#plyBeforeMoveOf(color));
    this.#game.truncate();
    this.#nextTurn();
  }

  #startRematch(): void {
    const players = COLORS.map((color) => ({
      color: otherColor(color),
      seat: this.#row[`${color}_seat`],
      name: this.#name(color),
    }));
    const game = Game.fromFen(this.#game.startFen(), this.#game.rules);
    this.sequel = firstRow(game, this.#game.tags.get("TimeControl"), players);
    this.#row.rematch = this.sequel.id;
    this.#row.rematch_offer = null;
  }
}

/** Closes the game. */
function firstRow(
  game: Game,
  control: string | null,
  players: { color: Color; seat: string | null; name: string }[],
): Row {
  try {
    if (control !== null) game.setTimeControl(control);
    if (COLORS.some((color) => game.timeLeft(color) === 0)) {
      throw new Refusal("bad_request", "A clock cannot start at zero.");
    }
    const created = new Date();
    game.tags.set("Event", "Online game");
    game.tags.set("Date", created.toISOString().slice(0, 10).replaceAll("-", "."));
    for (const { color, name } of players) game.tags.set(NAME_TAGS[color], name);
    const seatOf = (color: Color) => players.find((it) => it.color === color)?.seat ?? null;
    return {
      id: randomBytes(10).toString("hex"),
      created: created.getTime(),
      save: game.save(),
      white_seat: seatOf("white"),
      black_seat: seatOf("black"),
      turn: 0,
      takeback_offer: null,
      rematch_offer: null,
      rematch: null,
    };
  } finally {
    game.close();
  }
}
