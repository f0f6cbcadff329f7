// The load test: many games at a move a second each, and a kill -9 in the middle of them.
// It fails if a move is refused, or if one that was acknowledged is not there after the restart.

import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { Game, init, uci, type Move } from "libchess";

import { Client, Server } from "./harness.js";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "1000" },
    seconds: { type: "string", default: "60" },
  },
});
const [GAMES, SECONDS] = [Number(values.games), Number(values.seconds)];

interface Table {
  players: [Client, Client];
  /** All of the moves that are to be played. */
  script: string[];
  acknowledged: number;
}

/** Random moves, none of which ends the game. */
function randomScript(plies: number): string[] {
  const game = Game.create();
  while (game.ply < plies) {
    const moves = game.legalMoves();
    game.play(moves[randomInt(moves.length)] as Move);
    if (game.turn === null) game.goTo(Math.max(game.ply - 10, 0));
  }
  const script = game.history().map(uci);
  game.close();
  return script;
}

/** Plays until the server is gone. A move's latency counts from when it was due, if it is late. */
async function play(table: Table, start: number, latencies: number[]): Promise<void> {
  for (const [turn, move] of table.script.entries()) {
    const due = start + turn * 1000;
    await sleep(due - performance.now());
    const begun = Math.min(due, performance.now());
    const answer = await (table.players[turn % 2] as Client).ask("move", { turn, move });
    if (answer === "closed") return;
    if (answer !== "ack") throw new Error(`The move ${move} was refused: ${answer}`);
    latencies.push(performance.now() - begun);
    table.acknowledged++;
  }
}

async function countLost(server: Server, { players, script, acknowledged }: Table) {
  const client = await Client.open(server, players[0].state.game, players[0].secret);
  client.socket.close();
  const game = Game.restore(Buffer.from(client.state.save, "base64"));
  const stored = game.history().map(uci);
  game.close();
  return script.slice(0, acknowledged).filter((move, at) => move !== stored[at]).length;
}

function usage({ process: { pid } }: Server): { megabytes: number; cpu: string } {
  const line = execFileSync("ps", ["-o", "rss=,pcpu=", "-p", String(pid)], { encoding: "utf8" });
  const [kilobytes, cpu = ""] = line.trim().split(/\s+/);
  return { megabytes: Math.round((Number(kilobytes) * 1024) / 1e6), cpu };
}

await init();
const scripts = Array.from({ length: GAMES }, () => randomScript(SECONDS + 5));
const server = await new Server().start();
try {
  const idle = usage(server);
  const tables: Table[] = [];
  for (const script of scripts) {
    const players = await Client.pair(server, { control: "600+2" });
    tables.push({ players, script, acknowledged: 0 });
  }

  const [start, latencies] = [performance.now() + 100, [] as number[]];
  const playing = Promise.all(
    tables.map((table, at) => play(table, start + (1000 * at) / GAMES, latencies)),
  );
  await Promise.race([playing, sleep(start + SECONDS * 1000 - performance.now())]);
  const busy = usage(server);
  await server.kill();
  await playing;

  await server.start();
  let lost = 0;
  for (const table of tables) lost += await countLost(server, table);

  latencies.sort((one, other) => one - other);
  const at = (share: number) => latencies[Math.ceil(share * latencies.length) - 1]?.toFixed(1);
  console.log(
    `${GAMES} games for ${SECONDS} s: ${latencies.length} moves acknowledged, ${lost} lost`,
  );
  console.log(`latency in ms: median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)}`);
  console.log(
    `server: ${idle.megabytes} MB idle, ${busy.megabytes} MB at the end, ${busy.cpu}% of a core`,
  );
  if (lost > 0) throw new Error("Acknowledged moves were lost.");
  if (tables.some(({ acknowledged }) => acknowledged < SECONDS - 1)) {
    throw new Error("A game fell behind, or lost its connection.");
  }
} finally {
  await server.remove();
}
