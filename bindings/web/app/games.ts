// Small things that the page and its workers both do with the library's games.

import { ChessError, Game, type Color, type ErrorCode, type Rules } from "libchess";

import { SIDES } from "./words";

/** A place in a game's tree. */
export interface Point {
  line: number;
  ply: number;
}

export const COLORS = ["white", "black"] as const;

export const pointOf = (game: Game): Point => ({ line: game.line.number, ply: game.ply });

export const isSamePoint = (one: Point, other: Point): boolean =>
  one.line === other.line && one.ply === other.ply;

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof ChessError && error.code === code;
}

/** Closes an object of the library's once `work` is done with it. */
export function closing<T extends { close(): void }, R>(object: T, work: (object: T) => R): R {
  try {
    return work(object);
  } finally {
    object.close();
  }
}

/** Null if `read` throws, for where the reason is given elsewhere or does not matter. */
export function attempt<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Makes a game a study, at a point. */
export function goTo(game: Game, { line, ply }: Point): void {
  game.mode = "study";
  const found = line === 0 ? null : game.tree().find((node) => node.line.number === line);
  (found?.line ?? game.mainLine).goTo(ply);
}

/** Puts a game as it is kept: in play mode, at the end of the main line. */
export function goToEnd(game: Game): void {
  game.mode = "play";
  if (game.ply < game.lastPly) game.goTo(game.lastPly);
}

/** A game's bytes as they are kept. It is left at its end. */
export function bytesOf(game: Game): Uint8Array {
  goToEnd(game);
  return game.save();
}

export const pgnOf = (bytes: Uint8Array): string =>
  closing(Game.restore(bytes), (game) => game.pgn());

/** Gives a record a new game's draw policy, unless that would overrule the record's own result. */
export function adoptDrawPolicy(game: Game): void {
  const { status, drawPolicy } = game;
  game.drawPolicy = closing(Game.create(), (fresh) => fresh.drawPolicy);
  if (status !== "in_progress" && game.status !== status) game.drawPolicy = drawPolicy;
}

/** A tag, or "" if it is unknown, which PGN writes in question marks. */
export function knownTag(game: Game, name: string): string {
  return (game.tags.get(name) ?? "").replace(/^[?.]+$/, "");
}

export function setTag(game: Game, name: string, value: string): void {
  try {
    game.tags.set(name, value);
  } catch (cause) {
    if (!hasCode(cause, "bad_argument")) throw cause;
    throw new Error(`"${value}" has a tab or another control character.`, { cause });
  }
}

export interface Terms {
  rules: Rules;
  /** A FEN, or the number of a Chess960 array. Without it, the rule set's own array. */
  start?: string | number;
  control?: string | null;
  event?: string;
  names?: Partial<Record<Color, string>>;
}

/** A new game, with its players and today's date. */
export function newGame({ rules, start, control, event = "Casual game", names }: Terms): Game {
  const game =
    typeof start === "string"
      ? Game.fromFen(start, rules)
      : start === undefined
        ? Game.create(rules)
        : Game.chess960(start);
  const today = new Date();
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  game.tags.set("Event", event);
  game.tags.set("Date", date.map((part) => String(part).padStart(2, "0")).join("."));
  for (const color of COLORS) setTag(game, SIDES[color], names?.[color]?.trim() || SIDES[color]);
  if (control) game.setTimeControl(control.trim());
  if (COLORS.some((color) => game.timeLeft(color) === 0)) {
    throw new Error("A clock cannot start at zero.");
  }
  return game;
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}
