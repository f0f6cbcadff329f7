// The jobs of the computer player.

import { Game, MAX_LEVEL, Player, type Move, type Score } from "libchess";

import { bytesOf, closing } from "../games";
import type { Computer } from "../storage/kept";

/** The most that a level may take for a move. A rating counts positions, and needs no such limit. */
const LEVEL_MILLISECONDS = 2000;
const ANALYSIS = { lines: 3, milliseconds: 8000, depth: 30, shownPlies: 12 };
/** Positions and not time, so that a review is as good on a slow machine. */
const REVIEW_NODES = 150_000;
/** The page draws itself again for each report. */
const REPORT_INTERVAL = 150;

function withPlayer(player: Player, bytes: Uint8Array, work: (game: Game) => void): void {
  closing(player, () => closing(Game.restore(bytes), work));
}

/** Says whether the interval has passed since it last said so. */
function pacer(): () => boolean {
  let last = performance.now();
  return () => {
    if (performance.now() - last < REPORT_INTERVAL) return false;
    last = performance.now();
    return true;
  };
}

export function chooseMove(
  input: { bytes: Uint8Array; computer: Computer; timeLeft: number | null },
  report: (move: Move) => void,
): void {
  const { bytes, computer, timeLeft } = input;
  const player = "rating" in computer ? Player.rated(computer.rating) : new Player(computer.level);
  withPlayer(player, bytes, (game) => {
    if (timeLeft !== null) player.setClock(Math.min(timeLeft, 2 ** 31 - 1));
    report(player.choose(game, "rating" in computer ? 0 : LEVEL_MILLISECONDS));
  });
}

export interface EngineLine {
  move: Move;
  /** Its first moves, numbered. */
  text: string;
  /** For White. */
  score: Score | null;
  depth: number;
}

/** Reports the best lines at greater and greater depths. */
export function analyse(bytes: Uint8Array, report: (lines: EngineLine[]) => void): void {
  const player = new Player(MAX_LEVEL);
  withPlayer(player, bytes, (game) => {
    const [end, isDue] = [performance.now() + ANALYSIS.milliseconds, pacer()];
    // With a time limit, the player would not look beyond an only move.
    const isForced = game.legalMoves().length === 1;
    let lines: EngineLine[] = [];
    player.setLines(ANALYSIS.lines);
    for (let depth = 1; depth <= ANALYSIS.depth && performance.now() < end; depth++) {
      player.setMaxDepth(depth);
      player.choose(game, isForced ? 0 : Math.ceil(Math.max(1, end - performance.now())));
      // The time is up, or there is nothing more to find.
      if (player.depth < depth) break;
      lines = player.lines().map(({ moves, whiteScore: score }) => {
        const text = game.numberedSan(moves.slice(0, ANALYSIS.shownPlies));
        return { move: moves[0] as Move, text, score, depth };
      });
      if (isDue()) report(lines);
    }
    report(lines);
  });
}

/** Reports the game as it is annotated, and the ply that the review has come to. */
export function review(
  input: { bytes: Uint8Array; start: number },
  report: (progress: { bytes: Uint8Array; ply: number }) => void,
): void {
  const player = new Player(MAX_LEVEL);
  withPlayer(player, input.bytes, (game) => {
    const [end, isDue] = [game.ply, pacer()];
    player.setMaxNodes(REVIEW_NODES);
    for (let ply = input.start + 1; ply <= end; ply++) {
      player.reviewRange(game, ply - 1, ply, 0);
      if (ply === end || isDue()) report({ bytes: bytesOf(game), ply });
    }
  });
}
