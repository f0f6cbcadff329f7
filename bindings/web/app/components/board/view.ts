// What the board needs, whether it shows a game or a position that is being set up.

import type { Arrow, Piece, Square } from "libchess";

import type { TableView } from "../../model/table";

export type BoardView = Pick<TableView, "board" | "bottom" | "selection"> &
  Partial<Pick<TableView, "lastMove" | "checkedKing" | "promoted" | "premove" | "slide">>;

export interface Hand {
  choose(square: Square): void;
  pickUp(source: Square | Piece): void;
  drop(square: Square | null): void;
  putDown(): void;
}

/** A hint is the engine's, and is not part of the game. */
export type DrawnArrow = Omit<Arrow, "color"> & { color: Arrow["color"] | "hint" };
