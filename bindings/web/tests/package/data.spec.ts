import { Batch, MOVE_INDEX_COUNT, PgnReader, moveFromIndex, moveIndex } from "libchess";

import { expect, failure, move, played, test } from "./fixtures";

test("a filter passes over games by their tags", () => {
  using reader = new PgnReader();
  reader.addFilter("WhiteElo", "at_least", ["2000"]);
  reader.feed(new TextEncoder().encode('[WhiteElo "900"] Ke2 *\n[WhiteElo "2000"] d4 *'));
  reader.finish();
  expect([...reader].map((game) => game.sanAt(0))).toEqual(["d4"]);
});

test("a batch steps its games, and says which is refused", () => {
  using batch = Batch.create();
  batch.addGame(played("f3 e5 g4"));
  batch.addFens(["k7/8/8/8/8/8/8/KR6"]);
  expect(failure(() => batch.addFens(["8/8"])).message).toMatch(/^FEN 0: /);
  const mate = moveIndex(move("d8", "h4")) ?? -1;
  expect(moveFromIndex(mate)).toMatchObject(move("d8", "h4"));
  expect([batch.planes().length, batch.masks().length]).toEqual([
    2 * 17 * 64,
    2 * MOVE_INDEX_COUNT,
  ]);
  expect(batch.masks()[mate]).toBe(1);
  expect(failure(() => batch.step([mate, mate])).message).toMatch(/^Game 1: /);
  expect(failure(() => batch.step([mate])).code).toBe("bad_argument");
  batch.step(Int32Array.of(mate, -1));
  expect(batch.statuses()).toEqual(["black_won", "in_progress"]);
  expect([batch.restartFinished(), batch.game(0).ply]).toEqual([1, 3]);
});

test("a picture shows what its options ask for", () => {
  const game = played("e4");
  const image = game.svg({ lastMove: false, arrows: [{ color: "red", from: "e7", to: "e5" }] });
  expect(game.svg()).toContain("last-move e4");
  expect(image).toContain("arrow e7e5");
  expect(image).not.toContain("last-move");
});
