// A game on the board: the point that is shown, and the piece in a person's hand. What a move then
// does is for each screen to say. Every question of chess goes to the library.

import { dropMove, Game, otherColor } from "libchess";
import type { Color, Move, MoveLike, Piece, Square } from "libchess";

import { attempt, goTo, hasCode, isSamePoint, pgnOf, pointOf, type Point } from "../games";
import type { Place } from "../storage/kept";
import { messageOf, spokenMove } from "../words";
import { Model } from "./model";
import { listMoves, type ListedMove } from "./moves";
import { overview, snapshot, type Clocks, type Overview, type Snapshot } from "./snapshot";

export interface Selection {
  piece: Piece;
  /** Null for a piece from a pocket. */
  square: Square | null;
  targets: Square[];
}

/** What lasts only until the next action. */
interface Interaction {
  selection: Selection | null;
  /** The moves that the promotion chooser offers. */
  promotions: Move[] | null;
  refusal: string | null;
}

export interface TableView extends Snapshot, Overview, Interaction {
  moves: ListedMove[];
  point: Point;
  /** The place in `moves` of the move that led here, or -1. */
  current: number;
  /** Whether this is the end of the main line. */
  isAtEnd: boolean;
  bottom: Color;
  clocks: Clocks | null;
  premove: Move | null;
  /** A move that has just been made, and was not dragged. */
  slide: { from: Square | null; to: Square | null } | null;
  announcement: string;
}

const IDLE: Interaction = { selection: null, promotions: null, refusal: null };

export abstract class Table<View extends TableView = TableView> extends Model<View> {
  /** The game, in play mode at the end of its main line. A change works on a copy of it. */
  protected bytes!: Uint8Array;
  protected overview!: Overview;
  /** The same game as a study, at the point that is shown. */
  protected shown!: Game;
  protected snapshot!: Snapshot;
  protected point!: Point;
  protected moves!: ListedMove[];
  protected bottom: Color;
  protected announcement = "";
  /** Those of a game that is being played. */
  protected clocks: Clocks | null = null;
  #interaction = IDLE;
  #premove: Move | null = null;
  #slide: TableView["slide"] = null;

  constructor(bytes: Uint8Array, { point, bottom }: Omit<Place, "screen">) {
    super();
    this.bottom = bottom;
    this.load(bytes, point);
  }

  /** Throws why the person may not move here. */
  protected abstract requireTurn(): void;
  /** Makes a legal move of the person's, at the point that is shown. */
  protected abstract submit(move: Move): void;
  /** The side that the person may make a premove for. */
  protected abstract premover(): Color | null;
  /** Another point is shown, or the board has been turned. */
  protected abstract looked(): void;

  close(): void {
    this.shown.close();
  }

  /** A click or a key on a square: picks its piece up, puts it down, or moves to it. */
  choose(square: Square): void {
    const { selection } = this.#interaction;
    const hadPremove = this.#premove !== null;
    this.#premove = null;
    this.act(() => {
      if (selection?.square === square) return;
      const isOwn = this.snapshot.board.get(square)?.color === this.#mover();
      if (selection && (!isOwn || selection.targets.includes(square))) {
        return this.#moveTo(selection, square, true);
      }
      // The king may be put on its rook, to castle.
      if (selection?.square && this.shown.isLegal({ from: selection.square, to: square })) {
        return this.#moveTo(selection, square, true);
      }
      if (isOwn || !hadPremove) this.#select(square);
    });
  }

  /** Takes a piece from a square or from a pocket. */
  pickUp(source: Square | Piece): void {
    this.#premove = null;
    this.act(() => this.#select(source));
  }

  /** Ends a drag that `pickUp` began. */
  drop(square: Square | null): void {
    const { selection } = this.#interaction;
    if (!square || !selection || selection.square === square) return;
    this.act(() => this.#moveTo(selection, square, false));
  }

  putDown(): void {
    this.#premove = null;
    this.act(() => undefined);
  }

  /** Plays a person's move. Was it accepted? */
  play(move: MoveLike): boolean {
    return this.act(() => this.#play(move, true));
  }

  goTo(point: Point): void {
    this.#navigate(() => goTo(this.shown, point));
  }

  /** Goes to a ply of the line that is shown. */
  step(ply: number): void {
    if (ply >= 0 && ply <= this.snapshot.lastPly) this.#navigate(() => this.shown.goTo(ply));
  }

  goToEnd(): void {
    this.#navigate(() => this.shown.mainLine.goTo(this.overview.plies));
  }

  flip(): void {
    this.act(() => {
      this.bottom = otherColor(this.bottom);
      this.#slide = null;
      this.looked();
    });
  }

  /** The whole game, wherever the shown point is. */
  pgn(): string {
    return pgnOf(this.bytes);
  }

  protected get isAtEnd(): boolean {
    return isSamePoint(this.point, { line: 0, ply: this.overview.plies });
  }

  /** The shown point, as a place keeps it. */
  protected get place(): Omit<Place, "screen"> {
    return { point: this.isAtEnd ? null : this.point, bottom: this.bottom };
  }

  /** Does what a person asked, and shows the result or the refusal. Was it accepted? */
  protected act(action: () => void): boolean {
    this.#interaction = IDLE;
    return this.react(action);
  }

  /** The same for what happens by itself, which leaves a piece in the person's hand. */
  protected react(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      // The library's objects are lost in a trap, though new ones can be made.
      if (hasCode(error, "internal")) this.load(this.bytes, this.point);
      this.#interaction = { ...IDLE, refusal: messageOf(error) };
      return false;
    } finally {
      this.publish();
    }
  }

  /** Shows a game at a point, or at its end if it has no such point. */
  protected load(bytes: Uint8Array, point: Point | null): void {
    const game = Game.restore(bytes);
    (this.shown as Game | undefined)?.close();
    [this.bytes, this.shown, this.overview] = [bytes, game, overview(game)];
    game.mode = "study";
    this.moves = listMoves(game);
    if (point && (point.ply === 0 || this.moves.some((move) => isSamePoint(move, point)))) {
      goTo(game, point);
    }
    this.#look();
  }

  /** Slides the move that led here into place, and says it. */
  protected presentLastMove(): void {
    const { lastMove } = this.snapshot;
    this.#slide = lastMove;
    if (lastMove) this.announcement = spokenMove(lastMove);
  }

  /** Plays the premove if its turn has come. One that is not legal then is dropped. */
  protected playPremove(): void {
    const move = this.#premove;
    if (!move || this.premover()) return;
    this.#premove = null;
    if (!this.isAtEnd || this.overview.turn === null) return;
    const legal = [move, { ...move, promotion: "queen" as const }].find(
      (it) => (!it.dropped || !it.promotion) && this.shown.isLegal(it),
    );
    if (legal) this.#play(legal, true);
    else this.announcement += " Your premove is not legal, and was dropped.";
  }

  protected cancelPremove(): void {
    this.#premove = null;
  }

  protected describeTable(): TableView {
    return {
      ...this.snapshot,
      ...this.overview,
      ...this.#interaction,
      moves: this.moves,
      point: this.point,
      current: this.moves.findIndex((move) => isSamePoint(move, this.point)),
      isAtEnd: this.isAtEnd,
      bottom: this.bottom,
      // Earlier in a finished game, each move has its own time.
      clocks: this.overview.turn || this.isAtEnd ? this.clocks : null,
      premove: this.#premove,
      slide: this.#slide,
      announcement: this.announcement,
    };
  }

  #look(): void {
    const fen = (this.snapshot as Snapshot | undefined)?.fen;
    this.snapshot = snapshot(this.shown);
    this.point = pointOf(this.shown);
    if (fen === this.snapshot.fen && this.overview.turn) return;
    const { selection } = this.#interaction;
    this.#interaction = IDLE;
    this.#slide = null;
    // A piece that is being dragged stays in the hand, unless it has been taken or has no move.
    if (selection) attempt(() => this.#select(selection.square ?? selection.piece));
  }

  #navigate(go: () => void): void {
    this.#premove = null;
    this.act(() => {
      go();
      this.#look();
      const { lastMove } = this.snapshot;
      this.announcement = lastMove ? `After ${spokenMove(lastMove)}` : "The starting position.";
      this.looked();
    });
  }

  #mover(): Color {
    return this.premover() ?? this.snapshot.sideToMove;
  }

  #select(source: Square | Piece): void {
    const square = typeof source === "string" ? source : null;
    const piece = square ? this.snapshot.board.get(square) : (source as Piece);
    let targets: Square[];
    if (piece && piece.color === this.premover()) {
      targets = square ? this.shown.premoveTargets(square) : [];
    } else {
      this.requireTurn();
      if (square) this.shown.checkSquare(square);
      else if (piece?.color !== this.#mover()) throw new Error("That is the other side's pocket.");
      const moves = square
        ? this.shown.legalMovesFrom(square)
        : this.shown.legalDrops((source as Piece).type);
      targets = moves.map(({ to }) => to);
    }
    this.#interaction = { ...IDLE, selection: { piece: piece as Piece, square, targets } };
  }

  #moveTo(selection: Selection, to: Square, slides: boolean): void {
    const { square: from, piece, targets } = selection;
    const move = from ? { from, to } : dropMove(piece.type, to);
    if (this.premover()) {
      if (!from || targets.includes(to)) this.#premove = move;
      if (this.#premove) this.announcement = `Premove to ${to}.`;
      return;
    }
    try {
      this.#play(move, slides);
    } catch (error) {
      if (!from || !hasCode(error, "promotion_required")) throw error;
      const promotions = this.shown.legalMovesFrom(from).filter((legal) => legal.to === to);
      this.#interaction = { ...IDLE, selection: { ...selection, targets: [to] }, promotions };
    }
  }

  #play(move: MoveLike, slides: boolean): void {
    this.requireTurn();
    this.#interaction = IDLE;
    this.submit(this.shown.checkMove(move));
    this.presentLastMove();
    if (!slides) this.#slide = null;
  }
}
