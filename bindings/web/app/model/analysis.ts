// A game as a tree to explore and annotate, with the computer's opinion.

import { uci, Variation, type Arrow, type Game, type Line, type Move } from "libchess";

import {
  closing,
  goTo,
  hasCode,
  isSamePoint,
  knownTag,
  pointOf,
  setTag,
  type Point,
} from "../games";
import type { Keeper } from "../storage/keeper";
import { recall, remember } from "../storage/preferences";
import type { EngineLine } from "../worker/search";
import { KeptTable, type Surroundings } from "./kept-table";
import type { TableView } from "./table";
import { Task } from "./task";

export interface AnalysisView extends TableView {
  isEngineOn: boolean;
  isSearching: boolean;
  lines: EngineLine[];
  /** The ply that a running review has come to. */
  reviewed: number | null;
  canUndoEdit: boolean;
}

/** The game before an edit. Edits in a row that have one topic are undone together. */
interface Undo {
  bytes: Uint8Array;
  point: Point;
  topic?: string;
}

const MAX_UNDOS = 100;
/** Stepping through a game starts no search at each move. */
const SEARCH_DELAY = 120;

export class Analysis extends KeptTable<AnalysisView> {
  readonly #search = new Task("analyse");
  readonly #review = new Task("review");
  #isEngineOn = recall("isEngineOn") ?? true;
  #lines: EngineLine[] = [];
  #searchedFen: string | null = null;
  #searchTimer?: number;
  #reviewed: number | null = null;
  #undos: Undo[] = [];

  constructor(keeper: Keeper, app: Surroundings) {
    super(keeper, app);
    this.#searchHere();
  }

  override close(): void {
    clearTimeout(this.#searchTimer);
    this.#search.close();
    this.#review.close();
    super.close();
  }

  setEngine(isOn: boolean): void {
    remember("isEngineOn", (this.#isEngineOn = isOn));
    this.act(() => this.#searchHere());
  }

  setComment(text: string): void {
    const write = ({ line, ply }: Game) => {
      try {
        line.setProse(ply, text);
      } catch (cause) {
        if (!hasCode(cause, "bad_argument")) throw cause;
        throw new Error("A comment cannot hold a command in [% ]. It is not saved.", { cause });
      }
    };
    this.act(() => this.#edit(write, `comment ${this.point.line} ${this.point.ply}`));
  }

  /** Gives the move a NAG in place of its rivals, or takes it away if the move has it. */
  toggleNag(nag: number, rivals: number[]): void {
    this.act(() =>
      this.#edit(({ line, ply }) => {
        const nags = line.nags(ply);
        const others = nags.filter((other) => !rivals.includes(other));
        line.setNags(ply, nags.includes(nag) ? others : [...others, nag].sort((a, b) => a - b));
      }),
    );
  }

  /** Draws an arrow, or takes it away if it is there. */
  toggleArrow(arrow: Arrow): void {
    const { arrows } = this.snapshot;
    const old = arrows.find(({ from, to }) => from === arrow.from && to === arrow.to);
    const others = arrows.filter((other) => other !== old);
    const isRemoved = old?.color === arrow.color;
    this.#setArrows(isRemoved ? others : [...others, arrow]);
    const place = arrow.from === arrow.to ? `Mark on` : `Arrow from ${arrow.from} to`;
    this.announcement = `${place} ${arrow.to} ${isRemoved ? "removed" : "drawn"}.`;
    this.publish();
  }

  clearArrows(): void {
    this.#setArrows([]);
  }

  promote(): void {
    this.#rearrange("The variation is promoted.", ({ line }) => {
      if (line instanceof Variation) line.promote();
    });
  }

  makeMainLine(): void {
    this.#rearrange("This is now the main line.", ({ line }) => line.makeMainLine());
  }

  /** Deletes the move that led here, with all that follows it. Its alternatives stay. */
  deleteMove(): void {
    this.#rearrange("The moves are deleted.", (game) => {
      const { line, ply } = game;
      const [heir] = line.variations(ply - 1);
      if (!game.undo()) return;
      if (heir) {
        // The move and its line now have the heir's number.
        heir.promote();
        heir.remove();
      } else if (line instanceof Variation && line.firstPly === ply - 1) {
        line.remove();
      } else {
        game.truncate();
      }
    });
  }

  undoEdit(): void {
    this.act(() => {
      const before = this.#undos.pop();
      if (!before) return;
      this.keep(before.bytes, before.point, "person");
      this.#stopReview();
      this.announcement = "The last change is undone.";
    });
  }

  tag(name: string): string {
    return knownTag(this.shown, name);
  }

  /** Throws if one is refused. An empty value removes its tag. */
  setTags(tags: Record<string, string>): void {
    this.#edit((game) => {
      for (const [name, value] of Object.entries(tags)) {
        if (value.trim()) setTag(game, name, value.trim());
        else game.tags.delete(name);
      }
    });
    this.publish();
  }

  review(): void {
    this.act(() => {
      this.#rememberForUndo({ bytes: this.bytes, point: this.point });
      this.#reviewFrom(0);
    });
  }

  stopReview(): void {
    this.act(() => this.#stopReview());
  }

  protected requireTurn(): void {
    // A person moves for both sides.
  }

  protected premover(): null {
    return null;
  }

  protected submit(move: Move): void {
    const known = closing(this.shown.clone(), (trial) => {
      this.#playOn(trial, move);
      const point = pointOf(trial);
      return this.moves.some((listed) => isSamePoint(listed, point)) && point;
    });
    if (!known) return this.#edit((game) => this.#playOn(game, move));
    this.load(this.bytes, known);
    this.looked();
  }

  protected override looked(): void {
    super.looked();
    this.#searchHere();
  }

  protected override followOtherTab(): void {
    super.followOtherTab();
    // Either would write an older game over the other tab's.
    this.#undos = [];
    this.#stopReview();
  }

  protected describe(): AnalysisView {
    return {
      ...this.describeTable(),
      isEngineOn: this.#isEngineOn,
      isSearching: this.#search.isRunning,
      lines: this.#lines,
      reviewed: this.#reviewed,
      canUndoEdit: this.#undos.length > 0,
    };
  }

  /**
   * A game that is finished, timed or against the computer gets no more moves from here. Those that
   * are tried at its end go in a variation that repeats its last move.
   */
  #playOn(study: Game, move: Move): void {
    const last = this.snapshot.lastMove?.move;
    const isClosed =
      !this.overview.turn || this.keeper.game.computer || study.timeLeft("white") !== null;
    if (this.isAtEnd && isClosed && last) {
      const { mainLine, ply } = study;
      const repeats = (line: Variation) => uci(line.moves()[0] as Move) === uci(last);
      const line: Line =
        mainLine.variations(ply - 1).find(repeats) ?? mainLine.addVariation(ply - 1, [last]);
      line.goTo(ply);
    }
    study.play(move);
  }

  #setArrows(arrows: Arrow[]): void {
    this.act(() => this.#edit(({ line, ply }) => line.setArrows(ply, arrows)));
  }

  #rearrange(announcement: string, work: (study: Game) => void): void {
    this.act(() => {
      this.#edit(work);
      this.announcement = announcement;
    });
  }

  /** Changes the game, which `work` gets as a study at the shown point. */
  #edit(work: (study: Game) => void, topic?: string): void {
    const before = { bytes: this.bytes, point: this.point, topic };
    this.change("person", (game) => {
      goTo(game, before.point);
      work(game);
      return pointOf(game);
    });
    this.#rememberForUndo(before);
    // Its worker has the game as it was.
    if (this.#reviewed !== null) this.#reviewFrom(this.#reviewed);
    this.#searchHere();
  }

  #rememberForUndo(undo: Undo): void {
    if (undo.topic && this.#undos.at(-1)?.topic === undo.topic) return;
    this.#undos = [...this.#undos, undo].slice(-MAX_UNDOS);
  }

  #reviewFrom(start: number): void {
    this.#reviewed = start;
    this.#review.run(
      { bytes: this.bytes, start },
      ({ bytes, ply }) =>
        this.react(() => {
          this.#reviewed = ply;
          this.keep(bytes, this.point, "page");
        }),
      (error) =>
        this.react(() => {
          this.#stopReview();
          if (error) throw new Error(`The review failed. ${error}`);
          this.announcement = "The review is done.";
        }),
    );
    this.#searchHere();
  }

  #stopReview(): void {
    this.#review.close();
    this.#reviewed = null;
    this.#searchHere();
  }

  /** Searches the shown position, unless that has been begun. A review has the machine to itself. */
  #searchHere(): void {
    const isWanted = this.#isEngineOn && this.#reviewed === null && !this.snapshot.boardOutcome;
    const fen = isWanted ? this.snapshot.fen : null;
    if (fen === this.#searchedFen) return;
    [this.#searchedFen, this.#lines] = [fen, []];
    this.#search.cancel();
    clearTimeout(this.#searchTimer);
    if (!isWanted) return;
    const bytes = this.shown.save();
    const search = () =>
      this.#search.run(
        bytes,
        (lines) => this.react(() => (this.#lines = lines)),
        (error) =>
          this.react(() => {
            if (error) throw new Error(`The engine failed. ${error}`);
          }),
      );
    this.#searchTimer = window.setTimeout(search, SEARCH_DELAY);
  }
}
