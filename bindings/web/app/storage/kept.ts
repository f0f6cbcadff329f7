// What is kept of a game. docs/app.md describes it, and every later version must open it.

import { otherColor, type Color, type Game, type Rules, type Status } from "libchess";

import { closing, knownTag, newGame, setTag, type Point, type Terms } from "../games";
import { SIDES } from "../words";

export type Computer = { color: Color } & ({ rating: number } | { level: number });

export interface KeptGame {
  id: string;
  /** The library's save. */
  bytes: Uint8Array;
  computer: Computer | null;
  /** The server's name for it, while it is being played online. */
  online: string | null;
  /** The name of the file that it came from. */
  source: string | null;
}

/** Where a person was in a game. Changing it does not change the game. */
export interface Place {
  screen: "play" | "analysis";
  /** Null at the end of the main line. */
  point: Point | null;
  /** The side at the bottom of the board. */
  bottom: Color;
}

/** What the list shows, so that it need open no game. */
export interface Summary extends Pick<KeptGame, "id" | "online" | "source"> {
  white: string;
  black: string;
  event: string;
  date: string;
  rules: Rules;
  /** Null for a game that was aborted. */
  status: Status | null;
  plies: number;
  /** Milliseconds since 1970. */
  changed: number;
}

export function summarize(kept: KeptGame, game: Game, changed: number): Summary {
  return {
    id: kept.id,
    online: kept.online,
    source: kept.source,
    white: knownTag(game, "White"),
    black: knownTag(game, "Black"),
    event: knownTag(game, "Event"),
    date: knownTag(game, "Date").replace(/(\.\?\?)+$/, ""),
    rules: game.rules,
    status: game.ending === "aborted" ? null : game.status,
    plies: game.ply,
    changed,
  };
}

/** Puts a computer and its opponent in a game's tags. */
export function nameSides(game: Game, computer: Computer, person = ""): void {
  const side = SIDES[computer.color];
  game.tags.set(side, "level" in computer ? `Computer, level ${computer.level}` : "Computer");
  if ("rating" in computer) game.tags.set(`${side}Elo`, String(computer.rating));
  setTag(game, SIDES[otherColor(computer.color)], person.trim() || "Player");
}

/** The bytes of a new game, which a person may play against a computer. */
export function newSave(terms: Terms, computer?: Computer | null, person?: string): Uint8Array {
  return closing(newGame(terms), (game) => {
    if (computer) nameSides(game, computer, person);
    return game.save();
  });
}

/** Hexadecimal digits. crypto.randomUUID is missing from pages that are served by plain HTTP. */
export function randomId(bytes = 6): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
