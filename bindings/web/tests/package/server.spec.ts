import { Game, uci } from "libchess";

import { expect, failure, test } from "./fixtures";

test("a timed game runs to a flag fall", () => {
  const game = Game.create();
  expect([game.timeLeft("white"), game.deadline()]).toEqual([null, null]);
  expect(failure(() => game.setTimeControl("5 min")).message).toMatch(/^"5 min": A time control/);
  game.setTimeControl("180+2");
  game.startClock(1_800_000_000_000);
  expect(game.setTime(1_800_000_005_000)).toBe("in_progress");
  game.play("e4");
  const restored = Game.restore(game.save());
  expect([restored.timeLeft("white"), restored.deadline()]).toEqual([177_000, 1_800_000_185_000]);
  expect([restored.setTime(1_800_000_185_000), restored.ending]).toEqual(["white_won", "timeout"]);
});

test("a request is refused for its side or revision before its text is read", () => {
  const game = Game.create();
  expect(game.revision).toBeNull();
  game.trackRevisions();
  expect(failure(() => game.playAs("black", "e5")).code).toBe("wrong_turn");
  expect(failure(() => game.playAtRevision(7, "white", "e5")).code).toBe("wrong_revision");
  game.playAtRevision(1, "white", "e4");
  expect(game.claimOrOfferDraw("black", "fifty_moves", "e5")).toBe(false);
  expect([game.historySan(), game.drawOffer]).toEqual([["e4", "e5"], "black"]);
  expect(game.premoveTargets("g8")).toEqual(["f6", "h6", "e7"]);
});

test("the search for a helpmate is the one that the native library makes", () => {
  const game = Game.create();
  expect(failure(() => game.canWin("black", 2015)).code).toBe("limit");
  const moves = game.helpmate("black", 2016) ?? [];
  expect(moves.map(uci).slice(-2)).toEqual(["d1e1", "b1c1"]);
  game.playMoves(moves);
  expect([game.ending, game.helpmate("white", 0)]).toEqual(["checkmate", null]);
});
