// The one game that release 1.0 stored in localStorage. It is copied once, and left as it is.

import { Game, MAX_LEVEL, MIN_LEVEL, type Color } from "libchess";

import { adoptDrawPolicy, attempt, closing, fromBase64, goToEnd, pointOf } from "../games";
import { messageOf } from "../words";
import { addMigrated } from "./database";
import type { Keeper } from "./keeper";
import { nameSides } from "./kept";
import type { Shelf } from "./shelf";

const KEY = "libchess.game";

interface Settings {
  computer: { color: Color; level: number } | null;
  bottom: Color;
}

export interface DamagedSave {
  reason: string;
  text: string;
}

/** The old game, unless it is in the list already or has been deleted from it. */
export async function migrateOldSave(
  shelf: Shelf,
): Promise<{ keeper?: Keeper | null; damaged?: DamagedSave }> {
  const text = attempt(() => localStorage.getItem(KEY));
  if (text === null) return {};
  let keeper: Keeper;
  try {
    keeper = read(shelf, text);
  } catch (error) {
    return { damaged: { reason: messageOf(error), text } };
  }
  try {
    if (!(await addMigrated(text, keeper.entry(), keeper.place))) return {};
    shelf.announce();
    return { keeper: await shelf.open(keeper.game.id) };
  } catch {
    // It can still be played. Its first move reports that the database has failed.
    return { keeper };
  }
}

export function discardOldSave(): void {
  localStorage.removeItem(KEY);
}

function read(shelf: Shelf, text: string): Keeper {
  const { bytes, computer, bottom } = unwrap(text);
  return closing(Game.restore(bytes), (game) => {
    const point = game.ply < game.lastPly ? pointOf(game) : null;
    goToEnd(game);
    adoptDrawPolicy(game);
    if (computer) nameSides(game, computer);
    return shelf.create({ bytes: game.save(), computer }, { point, bottom });
  });
}

function unwrap(text: string): Settings & { bytes: Uint8Array } {
  try {
    const { game, computer, bottom } = JSON.parse(text) as Settings & { game: string };
    const bytes = fromBase64(game);
    const isComputerSound =
      computer === null || (isColor(computer.color) && isLevel(computer.level));
    if (isComputerSound && isColor(bottom)) return { bytes, computer, bottom };
  } catch {
    // The parsers' own messages mean nothing to a player.
  }
  throw new Error("It is not in the form that this page writes.");
}

function isColor(value: unknown): boolean {
  return value === "white" || value === "black";
}

function isLevel(value: number): boolean {
  return Number.isInteger(value) && value >= MIN_LEVEL && value <= MAX_LEVEL;
}
