import { call, readNumber } from "./calls.js";
import type { ScoreKind } from "./generated/enums.js";
import { SCORE_KIND } from "./generated/tables.js";
import { toMove, type Move } from "./move.js";

/** For one side: its advantage, or the moves to mate, negative if it is mated. */
export interface Score {
  readonly kind: ScoreKind;
  readonly value: number;
}

/** A first move, the play that is expected to follow, and its score. */
export interface AnalysisLine {
  readonly moves: Move[];
  readonly depth: number;
  /** For the side to move. A book's move has none. */
  readonly score: Score | null;
  readonly whiteScore: Score | null;
}

/** The centipawns, or else 100,000 less the moves to mate, with the score's sign. */
export function scoreNumber({ kind, value }: Score): number {
  return readNumber("chess_score_number", SCORE_KIND.number(kind), value);
}

/** The points that a side with this score can expect, in thousandths. */
export function scoreExpectation({ kind, value }: Score): number {
  return call("chess_score_expectation", SCORE_KIND.number(kind), value);
}

/** Takes the lines out of what `chess_player_lines` lists. */
export function takeLines(numbers: number[]): AnalysisLine[] {
  const lines = [];
  while (numbers.length > 0) {
    const [depth = 0, kind = 0, own = 0, white = 0, length = 0] = numbers.splice(0, 5);
    const scoreOf = (value: number) => (kind < 0 ? null : { kind: SCORE_KIND.name(kind), value });
    const moves = numbers.splice(0, length).map(toMove);
    lines.push({ moves, depth, score: scoreOf(own), whiteScore: scoreOf(white) });
  }
  return lines;
}
