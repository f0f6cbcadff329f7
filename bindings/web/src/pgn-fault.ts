import { readList, readText } from "./calls.js";
import { CONSTANTS } from "./generated/abi.js";

/** Why a text is not one good game, and where. The numbers are 0 for a fault of the whole text. */
export interface PgnFault {
  /** The offending text and the reason, without the place. */
  readonly reason: string;
  /** This and the column, which is in characters, count from 1. */
  readonly line: number;
  readonly column: number;
  /** 1, or 2 if the fault is that a second game follows. */
  readonly gameNumber: number;
  /** The offsets in UTF-8 of the first game's first byte, and after its last. */
  readonly gameStart: number;
  readonly gameEnd: number;
}

/** A repair that was made in reading a game. */
export interface PgnWarning {
  /** This and the column, which is in characters, count from 1. */
  readonly line: number;
  readonly column: number;
  /** The text that it is about, and what is wrong with that. */
  readonly reason: string;
}

/** Why `Game.fromPgn` refuses a text, or null if it does not. */
export function explainPgn(pgn: string): PgnFault | null {
  const reason = readText("chess_explain_pgn_reason", pgn);
  if (reason === "") return null;
  const place = readList("chess_explain_pgn_place", pgn);
  return {
    reason,
    line: place[CONSTANTS.CHESS_PLACE_LINE] ?? 0,
    column: place[CONSTANTS.CHESS_PLACE_COLUMN] ?? 0,
    gameNumber: place[CONSTANTS.CHESS_PLACE_GAME_NUMBER] ?? 0,
    gameStart: place[CONSTANTS.CHESS_PLACE_GAME_START] ?? 0,
    gameEnd: place[CONSTANTS.CHESS_PLACE_GAME_END] ?? 0,
  };
}
