import Database from "better-sqlite3";
import { Game, init } from "libchess";

import { expect, play, test } from "./fixtures";
import { Client } from "./harness";

test("only a seat's secret moves for it, in its turn and by the rules", async ({ server }) => {
  const white = await Client.connect(server);
  expect(await white.ask("resign")).toBe("no_game");
  await white.demand("create", { secret: white.secret, name: "Ann", color: "white" });
  const { game } = white.state;
  const e4 = { turn: 0, move: "e4" };
  expect(await white.ask("move", e4)).toBe("not_started");
  expect(await white.ask("open", { game })).toBe("bad_request");

  const black = await Client.open(server, game);
  expect(await black.ask("join", { secret: white.secret, name: "Bo" })).toBe("bad_request");
  await black.demand("join", { secret: black.secret, name: "Bo" });
  const watcher = await Client.open(server, game);
  expect([white, black, watcher].map(({ state }) => state.you)).toEqual(["white", "black", null]);
  expect(await watcher.ask("join", { secret: watcher.secret, name: "Cy" })).toBe("too_late");
  for (const type of ["move", "resign", "abort", "offer", "claim"]) {
    const fields = { ...e4, offer: "draw", ending: "fifty_moves", secret: white.secret };
    expect(await watcher.ask(type, fields)).toBe("no_seat");
  }

  expect(await black.ask("move", e4)).toBe("wrong_turn");
  expect(await white.ask("move", { turn: 0, move: "e2e5" })).toBe("wrong_shape");
  expect(await white.ask("move", { turn: 0, move: "0000" })).not.toBe("ack");
  await white.demand("move", e4);
  expect(await white.ask("move", e4)).toBe("stale");
  const seen = await watcher.latest();
  expect(seen).toMatchObject({ ply: 1, turn: 1, lastMove: "e2e4", status: "in_progress" });
  expect(JSON.stringify(seen)).not.toContain(white.secret);

  white.socket.close();
  await expect.poll(() => watcher.state.players.white).toEqual({ name: "Ann", connected: false });
  expect(await (await Client.connect(server)).ask("open", { game: "' OR 1 --" })).toBe("no_game");
});

test("a take-back goes to the asker's last move, and makes older requests stale", async ({
  server,
}) => {
  const players = await Client.pair(server);
  const [white, black] = players;
  const takeback = { offer: "takeback" };
  expect(await white.ask("offer", takeback)).toBe("too_early");
  await play(players, "e4");
  await white.demand("offer", takeback);
  expect(await white.ask("accept", takeback)).toBe("not_found");
  await play(players, "e5");
  expect(await black.ask("accept", takeback)).toBe("not_found");

  await play(players, "Nf3");
  await black.demand("offer", takeback);
  await white.demand("decline", takeback);
  expect(await white.ask("accept", takeback)).toBe("not_found");
  await black.demand("offer", takeback);
  await white.demand("accept", takeback);
  expect(white.state).toMatchObject({ ply: 1, lastMove: "e2e4" });
  expect(await black.ask("move", { turn: 1, move: "e5" })).toBe("stale");
});

test("a game ends by agreement, a claim, resignation or an abort, and has one rematch", async ({
  server,
}) => {
  let players = await Client.pair(server, { rules: "chess960", control: "600" });
  const [white, black] = players;
  const { fen } = white.state;
  expect(await white.ask("offer", { offer: "rematch" })).toBe("too_early");
  await black.demand("abort");
  expect(black.state.ending).toBe("aborted");
  await white.demand("offer", { offer: "rematch" });
  await black.demand("offer", { offer: "rematch" });
  expect(await white.ask("offer", { offer: "rematch" })).toBe("too_late");
  const again = await Client.open(server, black.state.rematch ?? "", black.secret);
  expect(again.state).toMatchObject({ you: "white", fen, rules: "chess960", control: "600" });

  players = await Client.pair(server);
  await play(players, "e4 e5");
  expect(await players[0].ask("abort")).toBe("too_late");
  // An offer does not make the move that crosses it stale.
  await players[1].demand("offer", { offer: "draw" });
  await players[0].demand("move", { turn: 2, move: "Nf3" });
  await players[0].demand("offer", { offer: "draw" });
  await players[1].demand("accept", { offer: "draw" });
  expect(players[1].state).toMatchObject({ status: "draw", ending: "agreement" });
  expect(await players[1].ask("resign")).toBe("game_over");

  players = await Client.pair(server);
  await play(players, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  const claim = { turn: 7, ending: "threefold_repetition", move: "Ng8" };
  expect(await players[0].ask("claim", claim)).toBe("wrong_turn");
  expect(await players[1].ask("claim", { ...claim, move: "e5" })).toBe("no_claim");
  await players[1].demand("claim", claim);
  expect(players[1].state).toMatchObject({ ply: 8, ending: "threefold_repetition" });
});

test("a flag falls with no request, also in a game that nobody has open", async ({ server }) => {
  const [watched, left] = [
    await Client.pair(server, { control: "0.2" }),
    await Client.pair(server, { control: "0.2" }),
  ];
  await play(left, "e4 e5");
  left.forEach(({ socket }) => socket.close());
  await play(watched, "e4 e5");
  const flagged = { status: "black_won", ending: "timeout", clocks: { white: 0, flagIn: null } };
  await expect.poll(() => watched[1].state).toMatchObject(flagged);
  expect((await Client.open(server, left[0].state.game)).state).toMatchObject(flagged);
});

test("a game that never ends is drawn at 1,000 plies", async ({ server }) => {
  const players = await Client.pair(server, { rules: "king_capture" });
  await init();
  const game = Game.create("king_capture");
  while (game.ply < 996) game.playMoves(["Nf3", "Nf6", "Ng1", "Ng8"]);
  const database = new Database(server.database);
  database.prepare("UPDATE games SET save = ?").run(game.save());
  database.close();
  await play(players, "Nf3 Nf6 Ng1");
  expect(players[0].state).toMatchObject({ ply: 999, ending: null });
  await play(players, "Ng8");
  expect(players[1].state).toMatchObject({ status: "draw", ending: "adjudication" });
});

test("bad terms make no game, and a name is only ever a name", async ({ server }) => {
  const client = await Client.connect(server);
  const create = (terms: object) =>
    client.ask("create", { secret: client.secret, name: "A", ...terms });
  expect(await create({ rules: "bughouse" })).toBe("unsupported");
  expect(await create({ control: "5 min" })).toBe("syntax");
  for (const terms of [
    { control: "0+1" },
    { secret: "short" },
    { name: " " },
    { name: "a\nb" },
    { name: "\ud800" },
    { name: "x".repeat(41) },
    { color: "green" },
  ]) {
    expect(await create(terms)).toBe("bad_request");
  }

  const name = `"] [Result "1-0'); DROP TABLE games;--\\`;
  expect(await create({ name, color: "black", control: "999999999" })).toBe("ack");
  await init();
  const game = Game.fromPgn(Game.restore(Buffer.from(client.state.save, "base64")).pgn());
  expect([game.tags.get("Black"), game.status]).toEqual([name, "in_progress"]);
});
