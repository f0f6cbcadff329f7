import { call, errorOf, explained, int64, pairs, readList, readText, unless } from "./calls.js";
import { toFacts, type MoveFacts } from "./facts.js";
import { CONSTANTS } from "./generated/abi.js";
import type { Color, Ending } from "./generated/enums.js";
import { explainTimeControl, isOnBoard, squareAt } from "./generated/functions.js";
import { Line } from "./generated/line.js";
import { COLOR, ENDING } from "./generated/tables.js";
import { Handle } from "./handle.js";
import { explainMove, explainMoves, moveNumbers, withMove, type MoveLike } from "./move-like.js";
import { moveNumber, toMove, type Move } from "./move.js";
import type { PgnWarning } from "./pgn-fault.js";
import { drawSvg, type SvgOptions } from "./picture.js";
import { toPiece, toPieceOrNull, type Piece } from "./piece.js";
import { toSquare, type Square } from "./square.js";
import { Tags } from "./tags.js";
import { readNodes, type TreeNode } from "./tree-node.js";

const bySquare = (list: number[]) =>
  new Map(pairs(list).map(([piece, square]) => [toSquare(square), toPiece(piece)]));

/** The members of `Game` that do more than pass values through. */
export abstract class GameBase extends Handle {
  readonly tags: Tags = new Tags(this);
  /** The comments, glyphs and variations of the moves that were played. */
  readonly mainLine: Line = new Line(this, CONSTANTS.CHESS_MAIN_LINE);

  /** What was repaired when the game was read from PGN. */
  get warnings(): PgnWarning[] {
    return Array.from({ length: call("chess_game_warning_count", this.handle) }, (_, at) => ({
      line: Number(call("chess_game_warning_line", this.handle, at)),
      column: Number(call("chess_game_warning_column", this.handle, at)),
      reason: readText("chess_game_warning_reason", this.handle, at),
    }));
  }

  /** A line's own moves. In play mode the main line's stop at the current point. */
  nodes(line: Line = this.mainLine): TreeNode[] {
    return readNodes(this, line.number);
  }

  /** The main line's moves with those of every variation, in the order of PGN. */
  tree(): TreeNode[] {
    return readNodes(this, CONSTANTS.CHESS_WHOLE_TREE);
  }

  /** The board as an SVG image. */
  svg(options: SvgOptions = {}): string {
    return drawSvg(this, options);
  }

  /** Plays a move and returns the captured piece, if any. */
  play(move: MoveLike): Piece | null {
    const play = () =>
      typeof move === "string"
        ? call("chess_game_play_text", this.handle, move)
        : call("chess_game_play", this.handle, moveNumber(move));
    return toPieceOrNull(explained(play, () => this.explain(move)));
  }

  /** Plays by coordinates, and promotes to a queen. Row 0 is White's back rank. */
  move(fromRow: number, fromCol: number, toRow: number, toCol: number): Piece | null {
    const play = () => call("chess_game_move", this.handle, fromRow, fromCol, toRow, toCol);
    const explain = () =>
      isOnBoard(fromRow, fromCol) && isOnBoard(toRow, toCol)
        ? this.explain({ from: squareAt(fromRow, fromCol), to: squareAt(toRow, toCol) })
        : "";
    return toPieceOrNull(explained(play, explain));
  }

  /** Plays only if the game is at `ply`, so that a stale or repeated request cannot land. */
  playAt(ply: number, move: MoveLike): Piece | null {
    // A text means what it does only at that ply.
    if (call("chess_game_ply", this.handle) !== ply) throw errorOf(CONSTANTS.CHESS_ERROR_WRONG_PLY);
    return toPieceOrNull(
      withMove(this, move, (number) => call("chess_game_play_at", this.handle, ply, number)),
    );
  }

  /** Plays only if it is `color`'s turn. */
  playAs(color: Color, move: MoveLike): Piece | null {
    const side = this.#mover(color);
    return toPieceOrNull(
      withMove(this, move, (number) => call("chess_game_play_as", this.handle, side, number)),
    );
  }

  /** The same, and only at `revision`, so that a stale request cannot land even after a take-back. */
  playAtRevision(revision: number | bigint, color: Color, move: MoveLike): Piece | null {
    const wanted = int64(revision);
    if (unless("not_found", () => call("chess_game_revision", this.handle)) !== wanted) {
      throw errorOf(CONSTANTS.CHESS_ERROR_WRONG_REVISION);
    }
    const request = [this.handle, wanted, this.#mover(color)] as const;
    return toPieceOrNull(
      withMove(this, move, (number) => call("chess_game_play_at_revision", ...request, number)),
    );
  }

  /** Gives the game clocks, and its TimeControl tag: "180+2", "40/5400+30:1800+30" and so on. */
  setTimeControl(control: string): void {
    explained(
      () => call("chess_game_set_time_control", this.handle, control),
      () => explainTimeControl(control),
    );
  }

  /**
   * Starts afresh from a FEN, sooner than a new game would. The rules, the mode and the draw policy
   * stay. A FEN that is refused changes nothing.
   */
  loadFen(fen: string): void {
    explained(
      () => call("chess_game_load_fen", this.handle, fen),
      () => readText("chess_explain_fen", call("chess_game_rules", this.handle), fen),
    );
  }

  /** Plays all of the moves, or none: then the error says which one is refused. */
  playMoves(moves: readonly MoveLike[]): void {
    const start = [this.handle, CONSTANTS.CHESS_MAIN_LINE, CONSTANTS.CHESS_END_OF_LINE] as const;
    const refused = Int32Array.of(-1);
    const play = () => {
      const numbers = moveNumbers(start, moves, refused);
      call("chess_game_play_moves", this.handle, numbers, numbers.length, refused);
    };
    explained(play, () => {
      const count = (refused[0] as number) + 1;
      const why = explainMoves(start, moves.slice(0, count));
      return why && `Move ${count} of ${moves.length}: ${why}`;
    });
  }

  /** The one legal move that SAN, long algebraic or UCI text means. It plays nothing. */
  parseMove(text: string): Move {
    return withMove(this, text, toMove);
  }

  isLegal(move: MoveLike): boolean {
    return this.explain(move) === "";
  }

  /** A sentence on why a move is refused, or "" for a legal one. */
  explain(move: MoveLike): string {
    return explainMove(this, move);
  }

  /** What a legal move would do. It plays nothing. */
  describeMove(move: MoveLike): MoveFacts {
    return toFacts(
      withMove(this, move, (number) => readList("chess_game_describe_move", this.handle, number)),
    );
  }

  /** What the move that was played at an earlier ply did. */
  describeAt(ply: number): MoveFacts {
    return toFacts(readList("chess_game_describe_at", this.handle, ply));
  }

  historySan(): string[] {
    const text = readText("chess_game_history_san", this.handle);
    return text === "" ? [] : text.split(" ");
  }

  pieces(color: Color): Map<Square, Piece> {
    return bySquare(readList("chess_game_pieces", this.handle, COLOR.number(color)));
  }

  /** The pieces that a legal move would explode, by their squares before it. */
  explosion(move: MoveLike): Map<Square, Piece> {
    return bySquare(
      withMove(this, move, (number) => readList("chess_game_explosion", this.handle, number)),
    );
  }

  /** The same for the move that was played at an earlier ply. */
  explosionAt(ply: number): Map<Square, Piece> {
    return bySquare(readList("chess_game_explosion_at", this.handle, ply));
  }

  /** A side's pieces that are pinned to its king. */
  pins(color: Color): { pinned: Square; pinner: Square }[] {
    return pairs(readList("chess_game_pins", this.handle, COLOR.number(color))).map(
      ([pinned, pinner]) => ({ pinned: toSquare(pinned), pinner: toSquare(pinner) }),
    );
  }

  /** The draws that the side to move can claim: now, or with a move that it intends. */
  claimableDraws(move?: MoveLike): Ending[] {
    const list = readList("chess_game_claimable_draws", this.handle, this.#intended(move));
    return list.map(ENDING.name);
  }

  /** Plays the intended move, if any, and draws the game. A wrong claim plays nothing. */
  claimDraw(ending: Ending, move?: MoveLike): void {
    call("chess_game_claim_draw", this.handle, ENDING.number(ending), this.#intended(move));
  }

  /**
   * Claims a draw for `color`, whose turn it must be. Is the claim right? A wrong one is an offer of
   * a draw, and its intended move is played, unless that offer meets the opponent's.
   */
  claimOrOfferDraw(color: Color, ending: Ending, move?: MoveLike): boolean {
    const claim = [this.#mover(color), ENDING.number(ending), this.#intended(move)] as const;
    return Boolean(call("chess_game_claim_or_offer_draw", this.handle, ...claim));
  }

  /** A text is read as a move of the side to move, so another side is refused first. */
  #mover(color: Color): number {
    const side = COLOR.number(color);
    if (call("chess_game_turn", this.handle) !== side)
      throw errorOf(CONSTANTS.CHESS_ERROR_WRONG_TURN);
    return side;
  }

  #intended(move?: MoveLike): number {
    if (move === undefined) return CONSTANTS.CHESS_NO_MOVE;
    return withMove(this, move, (number) => call("chess_game_check_move", this.handle, number));
  }
}
