// What the library says about a game, as plain values for the components.

import { SQUARES } from "libchess";
import type { Color, Ending, Game, Move, MoveFacts, Piece, Rules, Square } from "libchess";

import { outcome } from "./words";

export interface ListedMove {
  /** The point that the move leads to. */
  ply: number;
  number: number;
  color: Color;
  san: string;
  comment: string;
}

/** A draw that can be claimed now, or by playing a move. */
export interface Claim {
  ending: Ending;
  san?: string;
}

export interface Snapshot {
  rules: Rules;
  fen: string;
  board: ReadonlyMap<Square, Piece | null>;
  sideToMove: Color;
  /** Who won and how, once the game is over. */
  outcome: string | null;
  checkedKing: Square | null;
  lastMove: MoveFacts | null;
  fallen: Record<Color, Piece[]>;
  names: Record<Color, string | null>;
  claims: Claim[];
  ply: number;
  openingComment: string;
  /** The whole line, with the moves that can be redone. */
  moves: ListedMove[];
}

export function snapshot(game: Game): Snapshot {
  const { ply, ending, sideToMove } = game;
  const board = game.board();
  return {
    rules: game.rules,
    fen: game.fen(),
    board: new Map(SQUARES.map((square, at) => [square, board[at] ?? null])),
    sideToMove,
    outcome: ending && outcome(game.status, ending),
    checkedKing: game.isCheck() ? game.kingSquare(sideToMove) : null,
    lastMove: ply > 0 ? game.describeAt(ply - 1) : null,
    fallen: { white: game.captured("white"), black: game.captured("black") },
    names: { white: playerName(game, "White"), black: playerName(game, "Black") },
    claims: ending ? [] : claims(game),
    ply,
    openingComment: game.mainLine.comment(0),
    moves: atPly(game, 0, listMoves),
  };
}

/** Asks about another point of a game, and leaves the game where it is. */
export function atPly<T>(game: Game, ply: number, ask: (copy: Game) => T): T {
  const copy = game.cloneAt(ply);
  try {
    return ask(copy);
  } finally {
    copy.close();
  }
}

function listMoves(game: Game): ListedMove[] {
  return Array.from({ length: game.lastPly }, (_, before) => {
    const { moveNumber: number, sideToMove: color } = game;
    const ply = before + 1;
    game.redo();
    return { ply, number, color, san: game.sanAt(before), comment: game.mainLine.comment(ply) };
  });
}

function playerName(game: Game, tag: string): string | null {
  const name = game.tags.get(tag);
  // PGN writes an unknown name as a question mark.
  return name && name !== "?" ? name : null;
}

function claims(game: Game): Claim[] {
  const now = game.claimableDraws().map((ending) => ({ ending }));
  const after = (move: Move) =>
    game.claimableDraws(move).map((ending) => ({ ending, san: game.san(move) }));
  return now.length > 0 ? now : game.legalMoves().flatMap(after);
}
