// Who may connect, and how much they may send.

import type { IncomingMessage, Server } from "node:http";
import { isIP } from "node:net";

import { RateLimiterMemory } from "rate-limiter-flexible";
import { WebSocketServer, type WebSocket } from "ws";

import type { Guest, Hall } from "./hall.js";
import { PROTOCOL, REQUEST, type RefusalCode } from "./protocol.js";

export interface Policy {
  /** The origins, besides the server's own address, whose pages may connect. */
  origins: string[];
  /** Whether a client's address is the last one in X-Forwarded-For. */
  isBehindProxy: boolean;
}

const MAX_MESSAGE_BYTES = 1024;
const MAX_UNREAD_BYTES = 1 << 20;
const MAX_CONNECTIONS = 10_000;
const MAX_CONNECTIONS_OF_ADDRESS = 100;
/** A connection makes at most one game, so the second of these limits new games too. */
const MESSAGE_RATE = { points: 100, duration: 5 };
const CONNECTION_RATE = { points: 120, duration: 60 };
const PING_INTERVAL = 30_000;

const THIS_MACHINE = ["127.0.0.1", "::1", "::ffff:127.0.0.1"];
const CLOSE = { policyViolation: 1008, internalError: 1011 };

export class Gate {
  readonly #hall: Hall;
  readonly #policy: Policy;
  readonly #messages = new RateLimiterMemory(MESSAGE_RATE);
  readonly #arrivals = new RateLimiterMemory(CONNECTION_RATE);
  readonly #connectionsOf = new Map<string, number>();
  #admitted = 0;

  constructor(server: Server, hall: Hall, policy: Policy) {
    this.#hall = hall;
    this.#policy = policy;
    server.maxConnections = MAX_CONNECTIONS;
    const sockets = new WebSocketServer({
      noServer: true,
      path: `/online/${PROTOCOL}`,
      maxPayload: MAX_MESSAGE_BYTES,
      verifyClient: ({ req }, answer) =>
        void this.#objection(req).then((status) => answer(status === null, status ?? undefined)),
    });
    server.on("upgrade", (request, stream, head) =>
      sockets.handleUpgrade(request, stream, head, (socket) => this.#admit(socket, request)),
    );
  }

  /** The HTTP status with which a connection is refused, if it is. */
  async #objection(request: IncomingMessage): Promise<number | null> {
    if (!this.#isOriginAllowed(request)) return 403;
    const address = this.#address(request);
    if (THIS_MACHINE.includes(address)) return null;
    const isInTime = await isWithin(this.#arrivals, address);
    const open = this.#connectionsOf.get(address) ?? 0;
    return isInTime && open < MAX_CONNECTIONS_OF_ADDRESS ? null : 429;
  }

  #isOriginAllowed({ headers: { origin, host } }: IncomingMessage): boolean {
    // Every browser sends it, and any other program could send what it liked.
    if (origin === undefined || this.#policy.origins.includes(origin)) return true;
    if (origin !== `http://${host}` || !URL.canParse(origin)) return false;
    // Any other name may be a stranger's, which has been pointed at this address.
    const { hostname } = new URL(origin);
    return hostname === "localhost" || isIP(hostname.replace(/^\[|\]$/g, "")) > 0;
  }

  #address({ headersDistinct, socket }: IncomingMessage): string {
    const forwarded = headersDistinct["x-forwarded-for"]?.join().split(",").at(-1)?.trim();
    return (this.#policy.isBehindProxy && forwarded) || (socket.remoteAddress ?? "");
  }

  #count(address: string, change: number): void {
    const count = (this.#connectionsOf.get(address) ?? 0) + change;
    if (count === 0) this.#connectionsOf.delete(address);
    else this.#connectionsOf.set(address, count);
  }

  #admit(socket: WebSocket, request: IncomingMessage): void {
    const [address, key] = [this.#address(request), this.#admitted++];
    const guest: Guest = {
      seat: null,
      send(message) {
        if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
        else socket.send(JSON.stringify(message));
      },
      dismiss: () => socket.close(CLOSE.internalError),
    };
    const limited = (work?: () => void) =>
      void isWithin(this.#messages, key).then((isAllowed) => {
        if (socket.readyState !== socket.OPEN) return;
        if (isAllowed) return work?.();
        refuse(guest, "rate_limit", "That is too many messages.");
        socket.close(CLOSE.policyViolation);
      });

    let hasAnswered = true;
    const pinger = setInterval(() => {
      if (!hasAnswered) return socket.terminate();
      hasAnswered = false;
      socket.ping();
    }, PING_INTERVAL);

    this.#count(address, 1);
    socket.on("message", (data: Buffer) => limited(() => this.#receive(guest, data.toString())));
    socket.on("ping", () => limited());
    socket.on("pong", () => limited(() => (hasAnswered = true)));
    // A bad or oversized frame has closed the connection, with the code that says so.
    socket.on("error", () => undefined);
    socket.on("close", () => {
      clearInterval(pinger);
      this.#count(address, -1);
      this.#hall.leave(guest);
    });
  }

  #receive(guest: Guest, text: string): void {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      return refuse(guest, "bad_request", "The message is not JSON.");
    }
    const { data, error } = REQUEST.safeParse(json);
    if (data) return this.#hall.request(guest, data);
    const id = (json as { id?: unknown } | null)?.id;
    const faults = error.issues.map(({ path, message }) => [...path, message].join(": "));
    refuse(guest, "bad_request", faults.join("; "), typeof id === "number" ? id : undefined);
  }
}

function refuse(guest: Guest, code: RefusalCode, message: string, id?: number): void {
  guest.send({ type: "error", id, code, message });
}

function isWithin(limiter: RateLimiterMemory, key: string | number): Promise<boolean> {
  return limiter.consume(key).then(
    () => true,
    () => false,
  );
}
