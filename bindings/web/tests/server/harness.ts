// The built server in a process of its own, and a client that speaks its protocol.

import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { WebSocket, type ClientOptions } from "ws";

import type { Reply, State } from "../../server/protocol.js";

export const MAIN = fileURLToPath(
  new URL("../node/server/main.js", import.meta.resolve("libchess")),
);

export class Server {
  readonly #folder = mkdtempSync(join(tmpdir(), "libchess-"));
  readonly database = join(this.#folder, "online.db");
  url = "";
  process!: ChildProcessWithoutNullStreams;
  log = "";

  /** It takes a free port the first time, and the same one after that. */
  async start(...options: string[]): Promise<this> {
    const port = this.url ? new URL(this.url).port : "0";
    const all = [MAIN, "--port", port, "--database", this.database, ...options];
    this.process = spawn(process.execPath, all);
    this.process.stderr.on("data", (data: Buffer) => (this.log += data.toString()));
    const [first] = (await Promise.race([
      once(this.process.stdout, "data"),
      once(this.process, "close"),
    ])) as unknown[];
    const url = /http:\S+/.exec(String(first));
    if (!url) throw new Error(this.log);
    this.url = url[0];
    return this;
  }

  async kill(): Promise<void> {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}

export class Client {
  readonly socket: WebSocket;
  readonly secret: string;
  /** The code that the connection ends with. */
  readonly closed: Promise<number>;
  state!: State;
  /** The errors that answer no request. */
  readonly errors: string[] = [];
  readonly #waiting = new Map<number | undefined, (reply: Reply) => void>();
  #asked = 0;

  private constructor(server: Server, secret: string, options: ClientOptions) {
    this.secret = secret;
    this.socket = new WebSocket(`${server.url}/online/1`, options);
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
    this.socket.on("error", () => undefined);
    this.socket.on("message", (data: Buffer) => {
      const message = JSON.parse(data.toString()) as Reply | State;
      if (message.type === "state") return void (this.state = message);
      const resolve = this.#waiting.get(message.id);
      if (!resolve && message.type === "error") this.errors.push(message.code);
      this.#waiting.delete(message.id);
      resolve?.(message);
    });
    void this.closed.then(() => {
      const reply = { type: "error", code: "closed" } as unknown as Reply;
      this.#waiting.forEach((resolve) => resolve(reply));
    });
  }

  static async connect(
    server: Server,
    options: ClientOptions = {},
    secret = randomBytes(16).toString("hex"),
  ): Promise<Client> {
    const client = new Client(server, secret, options);
    await once(client.socket, "open");
    return client;
  }

  /** Comes to a game with a secret, or with a new one that holds no seat. */
  static async open(server: Server, game: string, secret?: string): Promise<Client> {
    const client = await Client.connect(server, {}, secret);
    await client.demand("open", { game, secret: client.secret });
    return client;
  }

  /** White and Black, at a new game. */
  static async pair(server: Server, terms: object = {}): Promise<[Client, Client]> {
    const white = await Client.connect(server);
    await white.demand("create", { secret: white.secret, name: "Ann", color: "white", ...terms });
    const black = await Client.open(server, white.state.game);
    await black.demand("join", { secret: black.secret, name: "Bo" });
    return [white, black];
  }

  /** Gives "ack", an error's code, or "closed". */
  async ask(type: string, fields: object = {}): Promise<string> {
    if (this.socket.readyState !== WebSocket.OPEN) return "closed";
    const id = ++this.#asked;
    this.socket.send(JSON.stringify({ type, id, ...fields }));
    const reply = await new Promise<Reply>((resolve) => this.#waiting.set(id, resolve));
    return reply.type === "ack" ? reply.type : reply.code;
  }

  async demand(type: string, fields: object = {}): Promise<void> {
    const answer = await this.ask(type, fields);
    if (answer !== "ack") throw new Error(`${type} ${JSON.stringify(fields)}: ${answer}`);
  }

  /** The state once all that the server has sent so far has come. */
  async latest(): Promise<State> {
    await this.demand("ping");
    return this.state;
  }
}
