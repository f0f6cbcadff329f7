import { dropMove, Game, parseRules, rulesOfFen, rulesPgnName, uci } from "libchess";

import { expect, failure, test } from "./fixtures";

test("a rule set is found by its name", () => {
  expect(rulesPgnName(parseRules("threeCheck"))).toBe("Three-check");
  expect(rulesOfFen("1r2k3/8/8/8/8/8/8/4K3 w b")).toBe("chess960");
  expect(failure(() => parseRules("Suicide")).code).toBe("unsupported");
});

test("a capture can be dropped", () => {
  const game = Game.create("crazyhouse");
  game.playMoves(["e4", "d5", "exd5", "Qxd5"]);
  const move = dropMove("pawn", "e4");
  expect([move, uci(move)]).toEqual([{ from: "e4", to: "e4", dropped: "pawn" }, "P@e4"]);
  expect([game.pocket("white", "pawn"), game.pocketedAt(2)?.color]).toEqual([1, "white"]);
  expect(game.legalDrops("pawn")).toContainEqual(move);
  expect(game.describeMove(move)).toMatchObject({ from: null, to: "e4", promotion: null });
  expect(failure(() => game.play({ ...move, from: "e2" })).code).toBe("bad_argument");
  game.playMoves([move, "@d4"]);
  expect(game.historySan().slice(4)).toEqual(["@e4", "@d4"]);
});

test("a pawn becomes a king only in antichess", () => {
  const [fen, move] = [
    "8/P7/8/8/8/8/8/K6k w",
    { from: "a7", to: "a8", promotion: "king" },
  ] as const;
  expect(Game.fromFen(fen, "antichess").legalMoves()).toContainEqual(move);
  expect(Game.fromFen(fen, "antichess").san(move)).toBe("a8=K");
  expect(failure(() => Game.fromFen(fen).play(move)).code).toBe("bad_promotion");
});

test("an explosion gives its pieces by square", () => {
  const game = Game.fromFen("3nk3/8/8/8/8/8/8/3R3K w", "atomic");
  const explosion = game.explosion("Rxd8");
  expect([...explosion.keys()]).toEqual(["d1", "d8", "e8"]);
  game.play("Rxd8");
  expect([game.explosionAt(0), game.ending]).toEqual([explosion, "variant"]);
});

test("checks are counted only in three-check", () => {
  expect(Game.create("three_check").remainingChecks("white")).toBe(3);
  expect(Game.create().remainingChecks("white")).toBeNull();
});
