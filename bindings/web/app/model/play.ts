// A game at this board, between two people or against the computer.

import { Game, otherColor, type Color, type Move } from "libchess";

import { adoptDrawPolicy, closing, goTo, goToEnd, hasCode, pointOf, type Point } from "../games";
import type { Author, Keeper } from "../storage/keeper";
import type { Computer } from "../storage/kept";
import { recall, remember } from "../storage/preferences";
import { KeptTable, type Surroundings } from "./kept-table";
import type { Claim } from "./snapshot";
import type { TableView } from "./table";
import { Task } from "./task";

export interface PlayView extends TableView {
  computer: Computer | null;
  isComputersTurn: boolean;
  isThinking: boolean;
  isPaused: boolean;
  /** Where undo and redo lead. Against the computer they pass over its turns. */
  undoPly: number;
  redoPly: number;
  /** The side that the Resign button gives up for. */
  resigner: Color;
}

/** Each side's first move costs no time. */
const FREE_PLIES = 2;
/** A reply that came at once would be hard to follow. It does, when time is short. */
const REPLY = { delay: 300, unlessBelow: 20_000 };
/** A timer does not run while the machine sleeps, so the clocks are looked at this often too. */
const MAX_DELAY = 5000;

export class Play extends KeptTable<PlayView> {
  readonly #search = new Task("chooseMove");
  #flagTimer?: number;
  #replyTimer?: number;
  /** Where the computer is thinking. Its point is null at the end of the game. */
  #thought: { point: Point | null } | null = null;

  constructor(keeper: Keeper, app: Surroundings) {
    super(keeper, app);
    // The clocks have stood still since the page was closed.
    const left = recall("left");
    closing(Game.restore(this.bytes), (game) => {
      if (game.deadline() === null) return;
      game.pauseClock(left?.id === keeper.game.id ? left.time : 0);
      this.load(game.save(), this.place.point);
    });
    window.addEventListener("pagehide", this.#rememberLeaving);
    this.#changed();
  }

  override close(): void {
    window.removeEventListener("pagehide", this.#rememberLeaving);
    if (this.clocks?.deadline) this.pause();
    this.#stopThinking();
    this.#search.close();
    clearTimeout(this.#flagTimer);
    super.close();
  }

  pause(): void {
    this.cancelPremove();
    this.act(() => this.#atEnd("page", (game) => game.pauseClock(Date.now())));
  }

  resume(): void {
    this.act(() => this.#atEnd("page", (game) => game.startClock(Date.now())));
  }

  resign(): void {
    const { resigner } = this.view();
    this.#finish((game) => game.resign(resigner));
  }

  agreeDraw(): void {
    this.#finish((game) => {
      game.offerDraw("white");
      game.acceptDraw("black");
    });
  }

  claim({ ending, san }: Claim): void {
    if (this.isAtEnd) return this.#finish((game) => game.claimDraw(ending, san));
    // A tree cannot hold both a game that ends here and the moves that follow.
    this.act(() =>
      this.#copy(
        "The draw was claimed in a copy. The game with the later moves is in your games.",
        (game) => {
          goTo(game, this.point);
          game.line.makeMainLine();
          game.truncate();
          game.mode = "play";
          game.claimDraw(ending, san);
          return null;
        },
      ),
    );
  }

  /** Makes the computer move where it would not by itself: at an earlier point, or after an error. */
  letComputerMove(): void {
    this.act(() => this.#think(this.place.point));
  }

  protected requireTurn(): void {
    if (this.isAtEnd && !this.overview.turn) throw new Error("The game is over.");
    if (this.#isComputersTurn) throw new Error("It is the computer's turn.");
  }

  protected premover(): Color | null {
    const isWaiting = this.isAtEnd && this.#isComputersTurn && !this.#isPaused;
    return isWaiting ? otherColor(this.snapshot.sideToMove) : null;
  }

  protected submit(move: Move): void {
    if (this.isAtEnd) this.#extend(move, "person");
    else this.#branch(move);
  }

  protected override looked(): void {
    super.looked();
    if (this.#thought?.point) this.#changed();
    else if (!this.#thought) this.#thinkIfDue();
  }

  protected override followOtherTab(): void {
    super.followOtherTab();
    this.#changed();
    this.playPremove();
  }

  protected describe(): PlayView {
    const table = this.describeTable();
    const { computer } = this.keeper.game;
    const { point, lastPly, sideToMove, turn } = table;
    const stride = computer && sideToMove !== computer.color ? 2 : 1;
    return {
      ...table,
      computer,
      isComputersTurn: this.#isComputersTurn,
      isThinking: this.#thought !== null,
      isPaused: this.#isPaused,
      undoPly: point.ply - stride,
      redoPly: Math.min(point.ply + stride, lastPly),
      resigner: computer ? otherColor(computer.color) : (turn ?? sideToMove),
    };
  }

  readonly #rememberLeaving = () => remember("left", { id: this.keeper.game.id, time: Date.now() });

  get #isComputersTurn(): boolean {
    const { sideToMove, boardOutcome } = this.snapshot;
    const isOver = boardOutcome !== null || (this.isAtEnd && !this.overview.turn);
    return !isOver && sideToMove === this.keeper.game.computer?.color;
  }

  get #isPaused(): boolean {
    const { turn, plies } = this.overview;
    return this.clocks?.deadline === null && turn !== null && plies >= FREE_PLIES;
  }

  /** Changes the game at its end, and leaves the shown point alone. */
  #atEnd(author: Author, work: (game: Game) => unknown): void {
    const { point } = this.place;
    this.change(author, (game) => (work(game), point));
    this.#changed();
  }

  #finish(declare: (game: Game) => void): void {
    this.cancelPremove();
    this.act(() => {
      this.change("person", (game) => {
        game.setTime(Date.now());
        declare(game);
        return null;
      });
      this.#changed();
    });
  }

  #extend(move: Move, author: Author): void {
    this.#atEnd(author, (game) => {
      game.setTime(Date.now());
      game.play(move);
      runClock(game);
    });
  }

  /** Plays at an earlier point. The moves that had followed become a variation. */
  #branch(move: Move): void {
    const { point } = this;
    const isOnMainLine = closing(this.shown.clone(), (trial) => {
      trial.play(move);
      return trial.line.number === 0;
    });
    if (isOnMainLine) {
      this.load(this.bytes, { line: 0, ply: point.ply + 1 });
      this.looked();
      return this.#think(this.place.point);
    }
    const branch = (game: Game) => {
      goTo(game, point);
      game.play(move);
      game.line.makeMainLine();
      const after = pointOf(game);
      goToEnd(game);
      if (game.deadline() !== null) game.pauseClock(0);
      runClock(game);
      return after;
    };
    if (!this.overview.turn) {
      return this.#copy("This is a copy. The finished game is in your games.", branch);
    }
    this.change("person", branch);
    this.#changed();
    this.#think(this.place.point);
  }

  /** Goes on in a copy that has no declared result, and leaves this game as it is. */
  #copy(notice: string, work: (game: Game) => Point | null): void {
    closing(Game.restore(this.bytes), (game) => {
      try {
        game.reopen();
      } catch (error) {
        if (!hasCode(error, "not_found")) throw error;
      }
      const point = work(game);
      const { computer } = this.keeper.game;
      goToEnd(game);
      adoptDrawPolicy(game);
      this.app.start({ bytes: game.save(), computer }, { point, bottom: this.bottom });
      this.app.notify(notice);
    });
  }

  /** Sets the clocks and the computer going for the game as it now is. */
  #changed(): void {
    this.clocks = closing(Game.restore(this.bytes), (game) => {
      const [white, black] = [game.timeLeft("white"), game.timeLeft("black")];
      return white === null || black === null ? null : { white, black, deadline: game.deadline() };
    });
    this.#watchFlag();
    this.#stopThinking();
    this.#thinkIfDue();
  }

  #watchFlag(): void {
    clearTimeout(this.#flagTimer);
    const deadline = this.clocks?.deadline;
    if (!deadline) return;
    const check = () => {
      if (Date.now() < deadline) return this.#watchFlag();
      this.cancelPremove();
      this.react(() => this.#atEnd("page", (game) => game.setTime(Date.now())));
    };
    this.#flagTimer = window.setTimeout(check, Math.min(deadline - Date.now(), MAX_DELAY));
  }

  /** While an earlier point is shown it waits, unless its clock is running. */
  #thinkIfDue(): void {
    if (this.isAtEnd || this.clocks?.deadline) this.#think(null);
  }

  #stopThinking(): void {
    this.#search.cancel();
    clearTimeout(this.#replyTimer);
    this.#thought = null;
  }

  /** Thinks at the shown point, or with null at the end of the game, if it is the computer's turn. */
  #think(point: Point | null): void {
    const { computer } = this.keeper.game;
    const isDue = point ? this.#isComputersTurn : this.overview.turn === computer?.color;
    if (!computer || !isDue || (!point && (this.#isPaused || this.#thought))) return;
    this.#stopThinking();
    const deadline = point ? null : this.clocks?.deadline;
    const timeLeft = deadline ? Math.max(deadline - Date.now(), 1) : null;
    const due = performance.now() + ((timeLeft ?? Infinity) > REPLY.unlessBelow ? REPLY.delay : 0);
    let chosen: Move;
    const reply = (error: string | null) =>
      this.react(() => {
        this.#thought = null;
        if (error) throw new Error(`The computer could not move. ${error}`);
        const isShown = point !== null || this.isAtEnd;
        if (point) this.#branch(chosen);
        else this.#extend(chosen, "page");
        if (isShown) this.presentLastMove();
        this.playPremove();
      });
    this.#thought = { point };
    this.#search.run(
      { bytes: point ? this.shown.save() : this.bytes, computer, timeLeft },
      (move) => (chosen = move),
      (error) =>
        (this.#replyTimer = window.setTimeout(() => reply(error), due - performance.now())),
    );
  }
}

/** Starts or resumes the clocks, if the game has any. */
function runClock(game: Game): void {
  const isDue = game.turn !== null && game.ply >= FREE_PLIES;
  if (isDue && game.timeLeft("white") !== null) game.startClock(Date.now());
}
