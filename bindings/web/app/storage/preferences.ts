// The small things that are remembered in localStorage. Where that fails, they last for the page.

import type { Color, Rules } from "libchess";

export interface NewGameChoices {
  rules: Rules;
  opponent: "computer" | "person" | "online";
  rating: number;
  color: Color | "random";
  /** Null for no clocks. */
  control: string | null;
  name: string;
  names: Record<Color, string>;
}

interface Preferences {
  /** The game that was last open. */
  current: string;
  /** When a page was closed on a running clock. */
  left: { id: string; time: number };
  choices: NewGameChoices;
  isEngineOn: boolean;
  /** The secret of a seat in an online game. */
  [seat: `seat.${string}`]: string;
}

const unwritten = new Map<string, unknown>();

export function recall<Key extends keyof Preferences>(key: Key): Preferences[Key] | null {
  try {
    const value: unknown =
      unwritten.get(key) ?? JSON.parse(localStorage.getItem(`libchess.${key}`) ?? "null");
    return value as Preferences[Key] | null;
  } catch {
    return null;
  }
}

export function remember<Key extends keyof Preferences>(key: Key, value: Preferences[Key]): void {
  try {
    localStorage.setItem(`libchess.${key}`, JSON.stringify(value));
    unwritten.delete(key);
  } catch {
    unwritten.set(key, value);
  }
}
