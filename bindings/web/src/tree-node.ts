import { orNull, readList, readText, rows } from "./calls.js";
import { CONSTANTS } from "./generated/abi.js";
import type { Color, Metric } from "./generated/enums.js";
import { lineOf, type Line } from "./generated/line.js";
import { COLOR } from "./generated/tables.js";
import type { Handle } from "./handle.js";
import type { Arrow } from "./line-base.js";
import { toMove, type Move } from "./move.js";

/**
 * A move with its place in a game's tree. Its annotations are a live view of that place, so list
 * the nodes again once lines have been promoted or removed.
 */
export class TreeNode {
  /** The line that holds the move. */
  readonly line: Line;
  /** The ply that the move leads to. */
  readonly ply: number;
  readonly move: Move;
  readonly san: string;
  /** The side that moves. */
  readonly color: Color;
  /** The number that PGN writes before the move. */
  readonly moveNumber: number;
  /** The number of variations that it lies in. */
  readonly depth: number;
  /** For a variation's first move, the line that it leaves. */
  readonly branchesFrom: Line | null;
  /** What it had when it was listed, so that a move list need ask for nothing else. */
  readonly hasNags: boolean;
  readonly hasComment: boolean;
  readonly hasCommentBefore: boolean;

  /** @internal */
  constructor(game: Handle, row: number[], san: string) {
    const field = (index: number) => row[index] as number;
    const line = (number: number) => lineOf(game, number);
    this.line = line(field(CONSTANTS.CHESS_NODE_LINE));
    this.ply = field(CONSTANTS.CHESS_NODE_PLY);
    this.move = toMove(field(CONSTANTS.CHESS_NODE_MOVE));
    this.san = san;
    this.color = COLOR.name(field(CONSTANTS.CHESS_NODE_COLOR));
    this.moveNumber = field(CONSTANTS.CHESS_NODE_MOVE_NUMBER);
    this.depth = field(CONSTANTS.CHESS_NODE_DEPTH);
    const parent = field(CONSTANTS.CHESS_NODE_BRANCHES_FROM);
    this.branchesFrom = orNull(parent, CONSTANTS.CHESS_NO_LINE, line);
    this.hasNags = field(CONSTANTS.CHESS_NODE_NAG_COUNT) > 0;
    this.hasComment = field(CONSTANTS.CHESS_NODE_HAS_COMMENT) === 1;
    this.hasCommentBefore = field(CONSTANTS.CHESS_NODE_HAS_COMMENT_BEFORE) === 1;
  }

  get nags(): number[] {
    return this.line.nags(this.ply);
  }

  set nags(nags: readonly number[]) {
    this.line.setNags(this.ply, nags);
  }

  /** The comment after the move, without its commands. */
  get prose(): string {
    return this.line.prose(this.ply);
  }

  set prose(text: string) {
    this.line.setProse(this.ply, text);
  }

  /** The comment before the move, without its commands. */
  get proseBefore(): string {
    return this.line.proseBefore(this.ply - 1);
  }

  set proseBefore(text: string) {
    this.line.setProseBefore(this.ply - 1, text);
  }

  get arrows(): Arrow[] {
    return this.line.arrows(this.ply);
  }

  set arrows(arrows: readonly Arrow[]) {
    this.line.setArrows(this.ply, arrows);
  }

  /** A number from the comment after the move, such as its clock. */
  metric(metric: Metric): number | null {
    return this.line.metric(this.ply, metric);
  }

  /** Makes the position after the move the game's current point. */
  goTo(): void {
    this.line.goTo(this.ply);
  }
}

export function readNodes(game: Handle, line: number): TreeNode[] {
  const texts = readText("chess_game_nodes_san", game.handle, line).split(" ");
  const numbers = readList("chess_game_nodes", game.handle, line);
  return rows(numbers, CONSTANTS.CHESS_NODE_SIZE).map(
    (row, at) => new TreeNode(game, row, texts[at] as string),
  );
}
