// Seeded sessions of messages, good and damaged. With FUZZ_SECONDS they go on for that long.

import { setTimeout as sleep } from "node:timers/promises";

import { Game, init, uci } from "libchess";

import type { Reply, State } from "../../server/protocol";
import { expect, test } from "./fixtures";
import { Client, type Server } from "./harness";

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
/** With a ping after each, even one connection stays within its rate. */
const MESSAGES = 40;
const SIDE_BY_SIDE = 12;

const RULES = ["standard", "chess960", "crazyhouse", "atomic", "antichess", "horde", "3check"];
const CONTROLS = [null, "60+1", "0.02", "2/0.05:1+1d", "1/86400", "999999999|1+1b", "-"];
const OFFERS = ["draw", "takeback", "rematch"];
const ENDINGS = ["threefold_repetition", "fifty_moves", "checkmate", "constructor"];
const ODD_VALUES = [null, true, -1, 0.5, 1e308, [], {}, "", "\0", "\ud800", "é".repeat(70), '"]\n'];
const ODD_TEXTS = [...'{}[]",:\\-09e@♞', "\\u0000", "null", '"__proto__":{},'];

class Dice {
  constructor(private state: number) {}

  below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}

function inGame<Result>(state: State, ask: (game: Game) => Result): Result {
  const game = Game.restore(Buffer.from(state.save, "base64"));
  try {
    return ask(game);
  } finally {
    game.close();
  }
}

/**
 * Whether more than time has passed. A save holds the time, and a flag's timer that wakes early
 * sends the state again, so the two are compared at the later one's time.
 */
function hasChanged(before: State, after: State): boolean {
  if (after.ending === "timeout" && before.ending !== "timeout") return false;
  const deadline = inGame(after, (game) => game.deadline());
  const flagIn = after.clocks?.flagIn ?? null;
  return inGame(before, (game) => {
    if (deadline !== null && flagIn !== null) game.setTime(deadline - flagIn);
    return !Buffer.from(after.save, "base64").equals(game.save());
  });
}

function goodMessage(dice: Dice, state: State, secret: string): Record<string, unknown> {
  const { turn, game } = state;
  const move = dice.pick([...inGame(state, (it) => it.legalMoves().map(uci)), "e4"]);
  const offers = ["offer", "accept", "decline"].map((type) => ({ type, offer: dice.pick(OFFERS) }));
  const rare = [
    { type: "create", secret, name: "Cy", rules: dice.pick(RULES), control: dice.pick(CONTROLS) },
    { type: "open", game, secret },
    { type: "join", secret, name: "Cy" },
    { type: "claim", turn, ending: dice.pick(ENDINGS), move },
    { type: "resign" },
    { type: "abort" },
  ];
  const plain = { type: "move", turn, move };
  return dice.pick([plain, plain, plain, dice.pick(offers), dice.pick(offers), dice.pick(rare)]);
}

/** Half of them are left whole. */
function damaged(dice: Dice, message: Record<string, unknown>): string {
  const way = dice.below(4);
  const field = dice.pick([...Object.keys(message), "id"]);
  const text = JSON.stringify(way === 0 ? { ...message, [field]: dice.pick(ODD_VALUES) } : message);
  if (way !== 1) return text;
  const at = dice.below(text.length);
  return text.slice(0, at) + dice.pick(ODD_TEXTS) + text.slice(at + dice.below(3));
}

async function replyTo(client: Client, text: string): Promise<Reply> {
  const { socket } = client;
  const reply = new Promise<Reply>((resolve, reject) => {
    const fail = () => reject(new Error(`${text} ended its connection`));
    const listen = (data: Buffer) => {
      const message = JSON.parse(data.toString()) as Reply | State;
      if (message.type === "state") return;
      socket.off("message", listen).off("close", fail);
      resolve(message);
    };
    socket.on("message", listen).on("close", fail);
  });
  socket.send(text);
  return reply;
}

async function session(server: Server, seed: number): Promise<void> {
  const dice = new Dice(Math.imul(seed, 0x9e3779b9));
  const terms = { rules: dice.pick(RULES), control: dice.pick(CONTROLS) };
  const players = await Client.pair(server, terms);
  const watcher = await Client.open(server, players[0].state.game);
  const clients = [...players, watcher, await Client.connect(server)];
  for (let count = 0; count < MESSAGES; count++) {
    const before = watcher.state;
    const client = dice.pick([...players, ...players, ...clients]);
    const text = damaged(dice, goodMessage(dice, before, client.secret));
    const reply = await replyTo(client, text);
    const after = await watcher.latest();
    const faults = {
      failed: reply.type === "error" && ["internal", "storage"].includes(reply.code),
      unexplained: reply.type === "error" && !reply.message,
      torn: inGame(after, (game) => game.fen() !== after.fen || game.ply !== after.ply),
      wentBack: after.turn < before.turn,
      changedWithoutRight:
        (reply.type === "error" || !players.includes(client)) && hasChanged(before, after),
    };
    const fault = Object.entries(faults).find(([, isFound]) => isFound)?.[0];
    if (fault) throw new Error(`seed ${seed}, ${fault}: ${text} gets ${JSON.stringify(reply)}`);
    if (after.control && dice.below(20) === 0) await sleep(25);
  }
  clients.forEach((client) => client.socket.close());
}

test("any message gets its answer, and only a seat's accepted one changes the game", async ({
  server,
}) => {
  test.setTimeout(test.info().timeout + 1000 * SECONDS);
  await init();
  const end = performance.now() + 1000 * SECONDS;
  let seeds = 0;
  const worker = async () => {
    do await session(server, ++seeds);
    while (performance.now() < end);
  };
  await Promise.all(Array.from({ length: SIDE_BY_SIDE }, worker));
  expect(server.log).toBe("");
  if (SECONDS > 0) console.log(`${seeds * MESSAGES} messages`);
});
