// A game's tree as a list, in the order of PGN.

import type { Color, Game, Score, TreeNode } from "libchess";

import type { Point } from "../games";

export interface ListedMove extends Point {
  number: number;
  color: Color;
  san: string;
  /** The number of variations that it lies in. */
  depth: number;
  startsVariation: boolean;
  nags: number[];
  commentBefore: string;
  comment: string;
  clock: number | null;
  /** For White. */
  score: Score | null;
}

export function listMoves(study: Game): ListedMove[] {
  return study.tree().map((node) => ({
    line: node.line.number,
    ply: node.ply,
    number: node.moveNumber,
    color: node.color,
    san: node.san,
    depth: node.depth,
    startsVariation: node.branchesFrom !== null,
    nags: node.hasNags ? node.nags : [],
    commentBefore: node.hasCommentBefore ? node.proseBefore : "",
    comment: node.hasComment ? node.prose : "",
    clock: node.metric("clock"),
    score: node.hasComment ? scoreOf(node) : null,
  }));
}

function scoreOf(node: TreeNode): Score | null {
  const [mate, centipawns] = [node.metric("mate"), node.metric("eval")];
  if (mate !== null) return { kind: "mate", value: mate };
  return centipawns === null ? null : { kind: "centipawns", value: centipawns };
}
