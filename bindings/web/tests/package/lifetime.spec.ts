import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { Game, Player, liveHandles } from "libchess";

import { currentInstance } from "../../dist/lib/load.js";
import { clock, expect, failure, move, played, test } from "./fixtures";

const memorySize = () => currentInstance().view(0).length;

/** Stops the module in the middle of a search, which also leaves a fresh one for what follows. */
function trap() {
  clock.now = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  return failure(() => new Player(10).choose(Game.create(), 1000));
}

test("plain JavaScript is told how a game is made", () => {
  expect(() => void Reflect.construct(Game, [])).toThrow("Use Game.create().");
});

test("closing frees a game, and is harmless twice", () => {
  const before = liveHandles();
  const game = Game.create();
  expect(liveHandles()).toBe(before + 1);
  failure(() => game.playMoves([move("e2", "e5")]));
  game.close();
  game.close();
  expect([game.closed, liveHandles()]).toEqual([true, before]);
  expect(failure(() => game.fen()).code).toBe("bad_handle");
  expect(failure(() => game.tags.size).code).toBe("bad_handle");
});

test("a game that is collected is freed", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  trap();
  Array.from({ length: 10 }, () => Game.create());
  expect(liveHandles()).toBe(10);
  while (liveHandles() > 0) {
    await setImmediate();
    collect();
  }
});

test("a trap loses the old objects, and new ones work", () => {
  trap();
  const old = played("e4");
  const saved = old.save();
  expect(trap()).toMatchObject({ code: "internal", cause: { message: "unreachable" } });

  // This game has the number that the old one had.
  const restored = Game.restore(saved);
  expect(failure(() => old.play("e5")).code).toBe("internal");
  old.close();
  expect(restored.historySan()).toEqual(["e4"]);
});

test("memory may grow in the middle of a call, and is used again", () => {
  trap();
  using game = played("e4");
  const comment = "é".repeat(2 ** 21);
  const roundTrip = () => {
    game.mainLine.setComment(1, comment);
    using copy = Game.restore(game.save());
    return copy.mainLine.comment(1) === comment;
  };
  const small = memorySize();
  expect(roundTrip()).toBe(true);
  expect(memorySize()).toBeGreaterThan(small);

  // Forty leaked arguments would take 160 MiB.
  for (let time = 0; time < 40; time++) game.mainLine.setComment(1, comment);
  expect(memorySize()).toBeLessThan(2 ** 26);
});

test("an allocation that cannot be met is an error, and no trap", () => {
  using game = played("e4");
  for (const size of [0, -1, 2 ** 31 - 1, 2 ** 32 + 8]) {
    expect(failure(() => currentInstance().allocate(size)).code).toBe("out_of_memory");
  }
  expect(game.ply).toBe(1);
});
