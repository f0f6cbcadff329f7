// A position that is being set up. It need not be one that can be played.

import {
  Game,
  otherColor,
  rulesOfFen,
  type Color,
  type Piece,
  type Rules,
  type Square,
} from "libchess";

import { attempt, closing } from "../games";
import { messageOf } from "../words";
import { Model } from "./model";
import { boardOf } from "./snapshot";
import type { Selection } from "./table";

/** The rights, by their letters in FEN. */
export const RIGHTS = [
  { letter: "K", color: "white", wing: "kingside" },
  { letter: "Q", color: "white", wing: "queenside" },
  { letter: "k", color: "black", wing: "kingside" },
  { letter: "q", color: "black", wing: "queenside" },
] as const;

/** What a click on a square does: puts this piece there, empties it, or picks its piece up. */
export type Brush = Piece | "erase" | "move";

export interface SetupView {
  rules: Rules;
  /** The FEN, as it was typed if it was. */
  text: string;
  board: ReadonlyMap<Square, Piece | null>;
  bottom: Color;
  sideToMove: Color;
  /** The letters of the rights that it has, and of those that its pieces allow. */
  rights: string[];
  possibleRights: string[];
  /** Why it cannot be played. */
  problem: string | null;
  brush: Brush;
  selection: Selection | null;
}

/** Under these rules the library takes any placement, so it can read and write an unfinished one. */
const ANY_PLACEMENT: Rules = "king_capture";
/** The places of FEN's fields. */
const [PLACEMENT, TURN, CASTLING] = [0, 1, 2];
const POCKETS = /\[.*|$/;

const isSamePiece = (one: Piece | null | undefined, other: Piece) =>
  one?.color === other.color && one.type === other.type;

export class Setup extends Model<SetupView> {
  #rules: Rules;
  #bottom: Color;
  /** They keep a castling right while its rook is off its square. */
  #fields: string[] = [];
  #board = new Map<Square, Piece | null>();
  #typed: string | null = null;
  #brush: Brush = "move";
  #selection: Selection | null = null;

  constructor(fen: string, rules: Rules, bottom: Color) {
    super();
    this.#rules = rules;
    this.#bottom = bottom;
    closing(Game.fromFen(fen, rules), (game) => this.#take(game));
  }

  close(): void {
    // It holds nothing of the library's.
  }

  choose(square: Square): void {
    const [brush, there] = [this.#brush, this.#board.get(square)];
    if (this.#selection) this.drop(square);
    else if (brush === "move") this.pickUp(square);
    else this.#put([[square, brush === "erase" || isSamePiece(there, brush) ? null : brush]]);
  }

  pickUp(source: Square | Piece): void {
    const square = typeof source === "string" ? source : null;
    const piece = square ? this.#board.get(square) : (source as Piece);
    this.#selection = piece ? { piece, square, targets: [] } : null;
    this.publish();
  }

  /** A piece that is dropped off the board is removed. */
  drop(to: Square | null): void {
    if (!this.#selection) return;
    const { square: from, piece } = this.#selection;
    this.#put([
      [from, null],
      [to, piece],
    ]);
  }

  putDown(): void {
    this.setBrush("move");
  }

  setBrush(brush: Brush): void {
    [this.#brush, this.#selection] = [brush, null];
    this.publish();
  }

  setText(text: string): void {
    this.#typed = text;
    const implied = attempt(() => rulesOfFen(text));
    if (implied && implied !== "standard") this.#rules = implied;
    if (!attempt(() => closing(Game.fromFen(text, this.#rules), (game) => this.#take(game)))) {
      attempt(() => closing(Game.fromFen(text, ANY_PLACEMENT), (game) => this.#take(game)));
    }
    this.publish();
  }

  setRules(rules: Rules): void {
    const isUntouched = this.view().text === closing(Game.create(this.#rules), (it) => it.fen());
    this.#rules = rules;
    if (isUntouched) return this.reset();
    // Pockets and counts of checks are of the old rules.
    this.#fields = this.#fields.slice(0, CASTLING + 1);
    this.#setField(PLACEMENT, this.#placement());
  }

  setSideToMove(color: Color): void {
    this.#setField(TURN, color.charAt(0));
  }

  setRight(letter: string, isHeld: boolean): void {
    const { rights } = this.view();
    const held = RIGHTS.filter((it) =>
      it.letter === letter ? isHeld : rights.includes(it.letter),
    );
    this.#setField(CASTLING, held.map((it) => it.letter).join("") || "-");
  }

  reset(): void {
    this.#typed = null;
    closing(Game.create(this.#rules), (game) => this.#take(game));
    this.putDown();
  }

  clear(): void {
    closing(Game.create(this.#rules), (game) => this.#take(game));
    this.#put([...this.#board.keys()].map((square) => [square, null]));
  }

  flip(): void {
    this.#bottom = otherColor(this.#bottom);
    this.publish();
  }

  protected describe(): SetupView {
    const given = this.#typed ?? this.#fields.join(" ");
    const view: SetupView = {
      rules: this.#rules,
      text: given,
      board: this.#board,
      bottom: this.#bottom,
      sideToMove: this.#fields[TURN] === "b" ? "black" : "white",
      rights: [],
      possibleRights: [],
      problem: null,
      brush: this.#brush,
      selection: this.#selection,
    };
    try {
      closing(Game.fromFen(given, this.#rules), (game) => {
        view.text = this.#typed ?? game.fen();
        view.rights = rightsOf(game);
      });
      const all = this.#fields.with(CASTLING, RIGHTS.map(({ letter }) => letter).join(""));
      view.possibleRights = closing(Game.fromFen(all.join(" "), this.#rules), rightsOf);
    } catch (error) {
      view.problem = messageOf(error);
    }
    return view;
  }

  #take(game: Game): true {
    this.#fields = game.fen().split(" ");
    this.#board = boardOf(game);
    return true;
  }

  #placement(): string {
    const game = Game.fromBoard([...this.#board.values()], ANY_PLACEMENT);
    return closing(game, () => game.fen()).split(" ")[PLACEMENT] ?? "";
  }

  #put(changes: [Square | null, Piece | null][]): void {
    this.#board = new Map(this.#board);
    for (const [square, piece] of changes) if (square) this.#board.set(square, piece);
    const pockets = this.#fields[PLACEMENT]?.match(POCKETS)?.[0] ?? "";
    this.#setField(PLACEMENT, this.#placement() + pockets);
  }

  #setField(place: number, text: string): void {
    this.#fields = this.#fields.with(place, text);
    [this.#typed, this.#selection] = [null, null];
    this.publish();
  }
}

function rightsOf(game: Game): string[] {
  const held = RIGHTS.filter(({ color, wing }) => game.hasCastlingRight(color, wing));
  return held.map(({ letter }) => letter);
}
