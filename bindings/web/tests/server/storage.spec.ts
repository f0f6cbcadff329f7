import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import Database from "better-sqlite3";

import { expect, play, test } from "./fixtures";
import { Client } from "./harness";

test("after kill -9 a game has its seats, moves and offers, and no time is charged for it", async ({
  server,
}) => {
  const players = await Client.pair(server, { control: "600" });
  await play(players, "e4 e5 Nf3");
  await players[0].demand("offer", { offer: "takeback" });
  const asked = performance.now();
  const before = await Client.open(server, players[0].state.game);
  await server.kill();
  const killed = performance.now();
  await sleep(1000);

  const restarted = performance.now();
  await server.start();
  const after = await Client.open(server, before.state.game, players[1].secret);
  const timeUp = killed - asked + (performance.now() - restarted);
  const { fen, turn, clocks } = before.state;
  expect(after.state).toMatchObject({ you: "black", fen, turn, offers: { takeback: "white" } });
  expect(after.state.clocks?.white).toBe(clocks?.white);
  expect(after.state.clocks?.flagIn).toBe(after.state.clocks?.black);
  expect((clocks?.black ?? 0) - (after.state.clocks?.black ?? 0)).toBeLessThanOrEqual(timeUp);
  await after.demand("move", { turn, move: "Nc6" });

  const files = ["", "-wal"].map((end) => readFileSync(server.database + end, "latin1")).join();
  expect(files).toContain(before.state.game);
  expect(files).not.toContain(players[1].secret);
});

test("a move that cannot be stored is not acknowledged, and nobody sees it", async ({ server }) => {
  const [white, black] = await Client.pair(server);
  const other = new Database(server.database);
  other.exec("BEGIN IMMEDIATE");
  expect(await white.ask("move", { turn: 0, move: "e4" })).toBe("storage");
  await white.closed;
  expect((await black.latest()).ply).toBe(0);

  other.close();
  const again = await Client.open(server, black.state.game, white.secret);
  await again.demand("move", { turn: 0, move: "d4" });
  expect((await black.latest()).lastMove).toBe("d2d4");
});

test("a damaged game is refused, and harms no other", async ({ server }) => {
  const [[damaged], sound] = [await Client.pair(server), await Client.pair(server)];
  const other = new Database(server.database);
  other.prepare("UPDATE games SET save = x'00' WHERE id = ?").run(damaged.state.game);
  other.close();
  expect(await damaged.ask("move", { turn: 0, move: "e4" })).toBe("corrupt");
  await play(sound, "e4 e5");
});

test("a later version's database, or another program's, is left alone", async ({ server }) => {
  await server.kill();
  for (const [pragma, reason] of [
    ["user_version = 2", "it has version 2, and not 1"],
    ["application_id = 7", "it is another program's"],
  ] as const) {
    const other = new Database(server.database);
    other.pragma(pragma);
    other.close();
    const before = readFileSync(server.database);
    await expect(server.start()).rejects.toThrow(reason);
    expect(readFileSync(server.database).equals(before)).toBe(true);
  }
});
