// The line to the server, which mends itself.

import type { Reply, Request, State } from "../../server/protocol";

/** The version of the protocol that this page speaks. */
const PROTOCOL = 1;
const RETRY = { first: 250, most: 2000 };
/** A browser is slow to notice that a line is dead, so the page asks, and waits only so long. */
const PING_INTERVAL = 10_000;
const PATIENCE = 8000;

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;
export type Question = WithoutId<Request>;

export interface Listener {
  opened(): void;
  state(state: State): void;
  lost(): void;
}

/** Does the place that this page came from have a server? */
export async function hasServer(): Promise<boolean> {
  try {
    const response = await fetch("server.json", { cache: "no-store" });
    return ((await response.json()) as { protocols: number[] }).protocols.includes(PROTOCOL);
  } catch {
    return false;
  }
}

export class Connection {
  readonly #listener: Listener;
  readonly #pinger = window.setInterval(() => this.ask({ type: "ping" }), PING_INTERVAL);
  #socket: WebSocket | null = null;
  #waiting = new Map<number, (reply: Reply) => void>();
  #asked = 0;
  #retryDelay = RETRY.first;
  /** It waits either for an answer, or to try again. */
  #timer?: number;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#connect();
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** If the line is down or goes down, `onReply` is never called. */
  ask(question: Question, onReply: (reply: Reply) => void = () => undefined): void {
    if (!this.isOpen) return;
    const id = ++this.#asked;
    if (this.#waiting.size === 0) this.#expectAnswer();
    this.#waiting.set(id, onReply);
    this.#socket?.send(JSON.stringify({ ...question, id }));
  }

  close(): void {
    clearInterval(this.#pinger);
    this.#drop();
  }

  #connect(): void {
    const address = new URL(`online/${PROTOCOL}`, location.href);
    const socket = (this.#socket = new WebSocket(address.href.replace(/^http/, "ws")));
    this.#expectAnswer();
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as Reply | State;
      if (message.type === "state") return this.#listener.state(message);
      const onReply = this.#waiting.get(message.id ?? 0);
      this.#waiting.delete(message.id ?? 0);
      if (this.#waiting.size > 0) this.#expectAnswer();
      else clearTimeout(this.#timer);
      if (message.type === "ack") this.#retryDelay = RETRY.first;
      onReply?.(message);
    };
  }

  #expectAnswer(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#retry(), PATIENCE);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#waiting.clear();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  #retry(): void {
    this.#drop();
    // Chance keeps everybody from coming back to a restarted server at the same moment.
    const delay = this.#retryDelay * (0.5 + Math.random() / 2);
    this.#timer = window.setTimeout(() => this.#connect(), delay);
    this.#retryDelay = Math.min(this.#retryDelay * 2, RETRY.most);
    this.#listener.lost();
  }
}
