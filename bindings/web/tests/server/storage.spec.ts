import { readFileSync, rmSync } from "node:fs";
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

/** What release 1.1.0 stored for a running game of ten minutes, whose seats' secrets are letters. */
const VERSION_1 = `
  CREATE TABLE games (
    id TEXT PRIMARY KEY, created INTEGER NOT NULL, save BLOB NOT NULL, white_seat TEXT,
    black_seat TEXT, turn INTEGER NOT NULL, takeback_offer TEXT, rematch_offer TEXT, rematch TEXT
  ) STRICT;
  INSERT INTO games VALUES ('0123456789abcdef0123', 1798675200000,
    x'894c4347020000030c0734094605000000030001350b54696d65436f6e74726f6c03363030054576656e740b4f6e6c696e652067616d6505576869746503416e6e05426c61636b02426f082d0336303001c03ec0cf24c0cf24007fc0cf24c0cf2400c0cf24c0cf24c0cf2400c0cf2488b824c0cf240088b82400094efe60',
    'e29442e61ad354e5cb0831e2e8359e8fb50cf024ad5a8f407c8f9de63bdf7371',
    'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83', 3, 'white', NULL, NULL);
  CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
  INSERT INTO uptime VALUES (8000);
  PRAGMA application_id = 0x4c434753;
  PRAGMA user_version = 1;`;

test("a database of version 1 opens whole", async ({ server }) => {
  await server.kill();
  for (const end of ["", "-wal", "-shm"]) rmSync(server.database + end, { force: true });
  new Database(server.database).exec(VERSION_1).close();
  await server.start();
  const black = await Client.open(server, "0123456789abcdef0123", "b".repeat(32));
  expect(black.state).toMatchObject({
    you: "black",
    players: { white: { name: "Ann" }, black: { name: "Bo" } },
    lastMove: "g1f3",
    clocks: { white: 597_000 },
    offers: { takeback: "white" },
  });
  await black.demand("move", { turn: 3, move: "Nc6" });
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
