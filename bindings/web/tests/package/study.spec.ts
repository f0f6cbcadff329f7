import { Game, Variation } from "libchess";

import { expect, failure, move, test } from "./fixtures";

const RECORD = "1. e4 $1 {best [%clk 0:01:00]} (1. d4) {Or} e5 (1... c5 2. Nf3) (1... e6) 1-0";

const movetext = (pgn: string) => pgn.split("\n\n")[1]?.replaceAll("\n", " ");

function study(): Game {
  const game = Game.fromPgn(RECORD);
  game.mode = "study";
  return game;
}

test("nodes give each move with its annotations", () => {
  const game = Game.fromPgn(RECORD);
  expect(game.nodes().map((it) => [it.san, it.nags, it.prose, it.proseBefore])).toEqual([
    ["e4", [1], "best", ""],
    ["e5", [], "", "Or"],
  ]);
  expect(game.nodes()[0]).toMatchObject({
    move: move("e2", "e4"),
    hasNags: true,
    hasComment: true,
  });
  expect(game.nodes().map((it) => it.metric("clock"))).toEqual([60_000, null]);
  const places = game
    .tree()
    .map((it) => [it.moveNumber, it.color, it.depth, it.branchesFrom?.number]);
  expect(places.slice(2, 5)).toEqual([
    [1, "black", 0, undefined],
    [1, "black", 1, 0],
    [2, "white", 1, undefined],
  ]);
  expect(Game.create().tree()).toEqual([]);
});

test("a node's annotations are set through it", () => {
  const game = study();
  const arrows = [{ color: "red", from: "g1", to: "f3" }] as const;
  for (const node of game.nodes()) Object.assign(node, { prose: node.san, nags: [], arrows });
  expect(game.nodes()[0]?.arrows).toEqual(arrows);
  expect(game.mainLine.comment(1)).toBe("[%cal Rg1f3] [%clk 0:01:00] e4 Or");
  expect([game.mainLine.command(1, "clk"), game.mainLine.command(2, "clk")]).toEqual([
    "0:01:00",
    null,
  ]);
});

test("a study is walked and rearranged", () => {
  const game = study();
  game.tree()[4]?.goTo();
  game.play("--");
  const line = game.line;
  if (!(line instanceof Variation)) throw new Error("The game is on its main line.");
  expect([line.parent instanceof Variation, line.firstPly]).toEqual([false, 1]);
  expect(game.nodes(line).map((it) => it.san)).toEqual(["c5", "Nf3", "--"]);
  line.shift(1);
  line.promote();
  game.merge(Game.fromPgn("1. c4"));
  expect([game.line.number, game.status, game.result]).toEqual([0, "in_progress", "white_won"]);
  expect(movetext(game.exportPgn("tree", "moves"))).toBe(
    "1. e4 ( 1. d4 ) ( 1. c4 ) 1... c5 ( 1... e5 ) ( 1... e6 ) 2. Nf3 -- 1-0",
  );
  game.mode = "play";
  expect(failure(() => line.promote()).code).toBe("wrong_mode");
});
