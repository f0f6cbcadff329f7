// Reads moves that may be texts, and gives a refusal the library's sentence on it.

import { call, explained, readList, readText, sized } from "./calls.js";
import { uci } from "./generated/functions.js";
import type { Handle } from "./handle.js";
import { moveNumber, type Move } from "./move.js";

/** A `Move`, or a text such as "Nf3", "Ng1-f3" or "g1f3". */
export type MoveLike = Move | string;

/** Where moves that follow one another start. */
type Start = readonly [game: bigint, line: number, ply: number];

const isMove = (move: MoveLike) => typeof move !== "string";
const toText = (move: MoveLike) => (isMove(move) ? uci(move) : move);

export function explainMove(game: Handle, move: MoveLike): string {
  return isMove(move)
    ? readText("chess_game_explain", game.handle, moveNumber(move))
    : readText("chess_game_explain_text", game.handle, move);
}

export function withMove<T>(game: Handle, move: MoveLike, work: (number: number) => T): T {
  return explained(
    () => work(isMove(move) ? moveNumber(move) : call("chess_game_parse_move", game.handle, move)),
    () => explainMove(game, move),
  );
}

/** If a text is refused, its index is stored in `refused`. */
export function moveNumbers(start: Start, moves: readonly MoveLike[], refused = Int32Array.of(-1)) {
  return moves.every(isMove)
    ? moves.map(moveNumber)
    : readList("chess_game_parse_moves", ...start, ...sized(moves.map(toText)), refused);
}

export function explainMoves(start: Start, moves: readonly MoveLike[]): string {
  return moves.every(isMove)
    ? readText("chess_game_explain_moves", ...start, ...sized(moves.map(moveNumber)))
    : readText("chess_game_explain_texts", ...start, ...sized(moves.map(toText)));
}

export function withMoves<T>(start: Start, moves: readonly MoveLike[], work: (all: number[]) => T) {
  return explained(
    () => work(moveNumbers(start, moves)),
    // It is the start that is not found, whatever the moves are.
    (code) => (code === "not_found" ? "" : explainMoves(start, moves)),
  );
}

export function withMoveAt<T>(start: Start, move: MoveLike, work: (number: number) => T): T {
  return withMoves(start, [move], ([number]) => work(number as number));
}
