import { Game, MAX_LEVEL, MIN_LEVEL, Player, liveHandles, uci } from "libchess";

import { call } from "../../dist/lib/calls.js";
import { currentInstance } from "../../dist/lib/load.js";
import { clock, expect, failure, move, played, test } from "./fixtures";

test("the player finds a mate, and reports its search", () => {
  using player = new Player(MAX_LEVEL);
  const game = played("f3 e5 g4");
  expect([player.level, player.score]).toEqual([MAX_LEVEL, null]);
  player.setTableSize(1);
  player.setMaxDepth(3);
  expect(player.choose(game, 0)).toEqual(move("d8", "h4"));
  expect(player.score).toEqual({ kind: "mate", value: 1 });
  expect([player.bestLine(), game.ply]).toEqual([[move("d8", "h4")], 3]);
  player.choose(Game.create(), 0);
  expect([player.depth, player.score?.kind]).toEqual([3, "centipawns"]);
});

test("the host's clock ends a search", () => {
  let now = 0;
  clock.now = () => (now += 100);
  using player = new Player(MAX_LEVEL);
  const game = Game.create();
  expect(game.isLegal(player.choose(game, 1000))).toBe(true);
  player.setClock(10_000, 100, 20);
  expect(game.isLegal(player.choose(game, 0))).toBe(true);
  expect(now).toBeGreaterThan(0);
});

test("a prepared search can be stopped", () => {
  using player = new Player(MAX_LEVEL);
  const game = Game.create();
  expect(player.stop()).toBe(false);
  player.prepare(game, 0);
  expect(failure(() => player.choose(game, 1)).code).toBe("busy");
  expect(player.stop()).toBe(true);
  expect(game.isLegal(player.search())).toBe(true);
});

test("a search in the background is unsupported, and leaves the player free", () => {
  const [instance, before] = [currentInstance(), liveHandles()];
  const player = call("chess_player_create", MIN_LEVEL);
  const game = call("chess_game_create", 0);
  expect(failure(() => call("chess_player_start", player, game, 10)).code).toBe("unsupported");
  expect([instance.trapped, liveHandles()]).toEqual([false, before + 2]);
  expect(call("chess_player_stop", player)).toBe(0);
  expect(call("chess_game_play", game, call("chess_player_choose", player, game, 10))).toBe(0);
  call("chess_player_free", player);
  call("chess_game_free", game);
});

test("new players differ, and seeded ones agree", () => {
  function opening(seed?: bigint) {
    using player = new Player(MIN_LEVEL);
    using game = Game.create();
    if (seed !== undefined) player.setSeed(seed);
    player.setMaxNodes(500);
    while (game.turn && game.ply < 20) game.play(player.choose(game, 0));
    return `${game.history().map(uci).join(" ")} after ${player.nodes} nodes`;
  }
  expect(opening(7n)).toBe(opening(7n));
  expect(new Set([opening(), opening(), opening()]).size).toBeGreaterThan(1);
});

test("a bad level, seed or game is refused", () => {
  using player = new Player(MIN_LEVEL);
  expect(failure(() => new Player(MAX_LEVEL + 1)).code).toBe("bad_argument");
  expect(failure(() => player.setSeed(2n ** 64n)).code).toBe("bad_argument");
  expect(failure(() => player.choose(played("f3 e5 g4 Qh4"), 1)).code).toBe("game_over");
  expect(failure(() => player.setTableSize(32_768)).code).toBe("out_of_memory");
});
