// A game on the server, for a player or for somebody who watches.

import { Game, uci, type Color, type Move } from "libchess";

import type { Offer, State } from "../../server/protocol";
import { closing, fromBase64 } from "../games";
import type { Keeper } from "../storage/keeper";
import { randomId } from "../storage/kept";
import { recall, remember } from "../storage/preferences";
import type { Shelf } from "../storage/shelf";
import { Connection, type Question } from "./connection";
import { timeShown, type Claim } from "./snapshot";
import { Table, type TableView } from "./table";

export interface OnlineView extends TableView {
  /** Null until the server has answered. */
  state: State | null;
  isConnected: boolean;
  /** Whether the person's move is still to be acknowledged. */
  isSending: boolean;
  /** Why the game cannot be opened. */
  failure: string | null;
}

export interface OnlineSurroundings {
  shelf: Shelf;
  /** This browser's copy of the game has become the current game. */
  adopt(keeper: Keeper): void;
  go(address: string): void;
}

const newSecret = () => randomId(16);

/** Makes a game at the server, and gives its name. */
export function createOnlineGame(
  terms: Omit<Extract<Question, { type: "create" }>, "type" | "secret">,
): Promise<string> {
  const secret = newSecret();
  return new Promise((resolve, reject) => {
    const fail = (message: string) => {
      connection.close();
      reject(new Error(message));
    };
    const connection: Connection = new Connection({
      opened: () =>
        connection.ask(
          { type: "create", secret, ...terms },
          (reply) => reply.type === "error" && fail(reply.message),
        ),
      state({ game }) {
        remember(`seat.${game}`, secret);
        connection.close();
        resolve(game);
      },
      lost: () => fail("The server cannot be reached, or does not accept this page's address."),
    });
  });
}

export class Online extends Table<OnlineView> {
  readonly id: string;
  readonly #app: OnlineSurroundings;
  readonly #connection: Connection;
  /** This browser's copy, if it has one. */
  #keeper: Keeper | null;
  #state: State | null = null;
  /** It is shown at once, and sent again after a lost connection until it is answered. */
  #unanswered: { move: Move; turn: number } | null = null;
  #isConnected = false;
  #failure: string | null = null;

  static copyId = (id: string): string => `online-${id}`;

  constructor(id: string, copy: Keeper | null, app: OnlineSurroundings) {
    const bytes = copy?.game.bytes ?? closing(Game.create(), (game) => game.save());
    super(bytes, { point: null, bottom: copy?.place.bottom ?? "white" });
    this.id = id;
    this.#app = app;
    this.#keeper = copy;
    this.#connection = new Connection({
      opened: () => this.#open(),
      state: (state) => this.react(() => this.#receive(state)),
      lost: () => this.react(() => (this.#isConnected = false)),
    });
  }

  override close(): void {
    this.#connection.close();
    super.close();
  }

  join(name: string): void {
    // It is remembered first, so that the seat is not lost with the server's answer.
    const secret = recall(`seat.${this.id}`) ?? newSecret();
    remember(`seat.${this.id}`, secret);
    this.#request({ type: "join", secret, name });
  }

  answer(type: "offer" | "accept" | "decline", offer: Offer): void {
    this.#request({ type, offer });
  }

  end(type: "resign" | "abort"): void {
    this.#request({ type });
  }

  claim({ ending, san }: Claim): void {
    this.#request({ type: "claim", turn: this.#state?.turn ?? 0, ending, move: san });
  }

  goToRematch(): void {
    this.#app.go(`#/online/${this.#state?.rematch}`);
  }

  /** Goes to this browser's copy, which somebody who has only watched gets now. */
  analyse(): void {
    const keeper = this.#keep(this.bytes, false);
    this.#app.go(`#/analysis/${keeper.game.id}`);
  }

  protected requireTurn(): void {
    const { you, players } = this.#state ?? {};
    if (!you) throw new Error(this.#state ? "You are watching." : "The server has not answered.");
    if (!this.overview.turn) throw new Error("The game is over.");
    if (!players?.white || !players.black) throw new Error("Nobody has joined yet.");
    if (!this.isAtEnd) throw new Error("This is an earlier position. Go to the last one to move.");
    if (this.overview.turn !== you) throw new Error("It is your opponent's turn.");
  }

  protected premover(): Color | null {
    const you = this.#state?.you;
    const { turn } = this.overview;
    return you && turn && turn !== you && this.isAtEnd ? you : null;
  }

  protected submit(move: Move): void {
    this.#unanswered = { move, turn: this.#state?.turn ?? 0 };
    this.#show();
    this.#sendMove();
  }

  protected looked(): void {
    this.#keeper?.setPlace({ bottom: this.bottom });
  }

  protected describe(): OnlineView {
    return {
      ...this.describeTable(),
      state: this.#state,
      isConnected: this.#isConnected,
      isSending: this.#unanswered !== null,
      failure: this.#failure,
    };
  }

  #open(): void {
    const secret = recall(`seat.${this.id}`) ?? undefined;
    this.#connection.ask({ type: "open", game: this.id, secret }, (reply) =>
      this.react(() => {
        if (reply.type === "ack") {
          this.#isConnected = true;
          return this.#sendMove();
        }
        if (reply.code === "storage") return;
        this.#failure = reply.message;
        this.#connection.close();
        // What there is of it is now a game like any other.
        if (this.#keeper?.game.online) this.#keeper.save({ online: null }, "page");
      }),
    );
  }

  #request(question: Question): void {
    this.act(() => {
      if (!this.#isConnected) throw new Error("There is no connection to the server.");
      this.#ask(question);
    });
  }

  #ask(question: Question, onRefusal?: () => void): void {
    this.#connection.ask(question, (reply) => {
      if (reply.type === "ack") return;
      this.react(() => {
        onRefusal?.();
        throw new Error(reply.message);
      });
    });
  }

  #sendMove(): void {
    if (!this.#unanswered || !this.#isConnected) return;
    const { move, turn } = this.#unanswered;
    this.#ask({ type: "move", turn, move: uci(move) }, () => {
      this.#unanswered = null;
      this.cancelPremove();
      this.#show();
    });
  }

  #receive(state: State): void {
    const before = this.#state;
    const isOwnMove = this.#unanswered !== null && state.turn === this.#unanswered.turn + 1;
    this.#state = state;
    if (state.turn !== this.#unanswered?.turn || state.ending) this.#unanswered = null;
    if (state.you && state.you !== before?.you) this.bottom = state.you;
    const { clocks } = state;
    const deadline = clocks?.flagIn == null ? null : Date.now() + clocks.flagIn;
    this.clocks = clocks && { white: clocks.white, black: clocks.black, deadline };
    this.#show();
    if (state.you) this.#keep(fromBase64(state.save), state.ending === null);

    if (before && state.turn !== before.turn) {
      if (state.ply !== before.ply + state.turn - before.turn) {
        this.cancelPremove();
        this.announcement = "A move was taken back.";
      } else if (!isOwnMove && this.isAtEnd) {
        this.presentLastMove();
      }
    }
    this.playPremove();

    const secret = recall(`seat.${this.id}`);
    if (state.rematch && state.you && secret) remember(`seat.${state.rematch}`, secret);
    if (state.rematch && state.you && before && !before.rematch) this.goToRematch();
  }

  /** Shows the server's game, and on it the move that is on its way there. */
  #show(): void {
    if (!this.#state) return;
    const [bytes, unanswered] = [fromBase64(this.#state.save), this.#unanswered];
    if (!unanswered) return this.load(bytes, this.place.point);
    closing(Game.restore(bytes), (game) => {
      const [clocks, mover] = [this.clocks, game.sideToMove];
      if (clocks) {
        const left = timeShown(clocks[mover], clocks.deadline, Date.now());
        this.clocks = { ...clocks, [mover]: left, deadline: null };
      }
      game.play(unanswered.move);
      this.load(game.save(), this.place.point);
    });
  }

  /** A finished game's copy may have been annotated since, and is never written again. */
  #keep(bytes: Uint8Array, isLive: boolean): Keeper {
    const isNew = this.#keeper === null;
    const keeper = (this.#keeper ??= this.#app.shelf.create({ id: Online.copyId(this.id), bytes }));
    if (isNew || keeper.game.online) {
      keeper.save({ bytes, online: isLive ? this.id : null }, "page");
      keeper.setPlace({ bottom: this.bottom, screen: "analysis" });
    }
    this.#app.adopt(keeper);
    return keeper;
  }
}
