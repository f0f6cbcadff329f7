// What the library says about a game, as plain values for the components.

import { SQUARES } from "libchess";
import type { Arrow, Color, Ending, Game, Move, MoveFacts } from "libchess";
import type { Piece, PieceType, Rules, Square, Status } from "libchess";

import { knownTag } from "../games";
import { outcome, SIDES } from "../words";

/** A draw that can be claimed now, or by playing a move. */
export interface Claim {
  ending: Ending;
  san?: string;
}

/** The game at the point that is shown. */
export interface Snapshot {
  fen: string;
  /** The ply that stepping forward ends at. */
  lastPly: number;
  board: ReadonlyMap<Square, Piece | null>;
  sideToMove: Color;
  /** How the board stands, whatever result has been declared. */
  boardStatus: Status;
  boardOutcome: string | null;
  checkedKing: Square | null;
  lastMove: MoveFacts | null;
  /** The pieces that would go to a pocket as pawns. */
  promoted: Square[];
  arrows: Arrow[];
  claims: Claim[];
  sides: Record<Color, Side>;
}

interface Side {
  fallen: Piece[];
  pocket: { type: PieceType; count: number }[] | null;
  remainingChecks: number | null;
  /** What its clock showed after its last move. */
  recordedTime: number | null;
}

/** The game as a whole, at the end of its main line. */
export interface Overview {
  rules: Rules;
  status: Status;
  /** Who won and how, once the game is over. */
  outcome: string | null;
  isAborted: boolean;
  /** Null once the game is over. */
  turn: Color | null;
  plies: number;
  players: Record<Color, { name: string; rating: string }>;
  openingComment: string;
}

export interface Clocks extends Record<Color, number> {
  /** When the flag of the side to move falls, by `Date.now`. Null while they stand still. */
  deadline: number | null;
}

/** What a clock shows. During a delay its deadline is later than `left` says. */
export function timeShown(left: number, deadline: number | null, now: number): number {
  return deadline === null ? left : Math.max(0, Math.min(left, deadline - now));
}

const DROPPED: PieceType[] = ["pawn", "knight", "bishop", "rook", "queen"];

const byColor = <T>(of: (color: Color) => T): Record<Color, T> => ({
  white: of("white"),
  black: of("black"),
});

export function boardOf(game: Game): Map<Square, Piece | null> {
  const board = game.board();
  return new Map(SQUARES.map((square, at) => [square, board[at] ?? null]));
}

export function snapshot(study: Game): Snapshot {
  const { ply, sideToMove, rules } = study;
  const hasPockets = rules === "crazyhouse";
  const times = recordedTimes(study);
  return {
    fen: study.fen(),
    lastPly: study.lastPly,
    board: boardOf(study),
    sideToMove,
    boardStatus: study.status,
    boardOutcome: outcomeOf(study),
    checkedKing: study.isCheck() ? study.kingSquare(sideToMove) : null,
    lastMove: ply > 0 ? study.describeAt(ply - 1) : null,
    promoted: hasPockets ? SQUARES.filter((square) => study.isPromoted(square)) : [],
    arrows: study.line.arrows(ply),
    claims: study.ending ? [] : claims(study),
    sides: byColor((color) => ({
      fallen: hasPockets ? [] : study.captured(color),
      pocket: hasPockets
        ? DROPPED.map((type) => ({ type, count: study.pocket(color, type) }))
        : null,
      remainingChecks: study.remainingChecks(color),
      recordedTime: times[color === sideToMove ? 1 : 0] ?? null,
    })),
  };
}

export function overview(game: Game): Overview {
  return {
    rules: game.rules,
    status: game.status,
    outcome: outcomeOf(game),
    isAborted: game.ending === "aborted",
    turn: game.turn,
    plies: game.ply,
    players: byColor((color) => ({
      name: knownTag(game, SIDES[color]) || SIDES[color],
      rating: knownTag(game, `${SIDES[color]}Elo`),
    })),
    openingComment: game.mainLine.prose(0),
  };
}

function outcomeOf({ status, ending, rules }: Game): string | null {
  return ending && outcome(status, ending, rules);
}

/** The clock of the last move, and of the one before it. */
function recordedTimes(study: Game): (number | null)[] {
  const clock = () => study.line.metric(study.ply, "clock");
  const last = clock();
  if (!study.undo()) return [];
  const before = clock();
  study.redo();
  return [last, before];
}

function claims(game: Game): Claim[] {
  const now = game.claimableDraws().map((ending) => ({ ending }));
  const after = (move: Move) =>
    game.claimableDraws(move).map((ending) => ({ ending, san: game.san(move) }));
  return now.length > 0 ? now : game.legalMoves().flatMap(after);
}
