// Generated from include/chess.h by bindings/generate.py; do not edit it.

import {
  call,
  explained,
  int64,
  orNull,
  readBytes,
  readList,
  readNumber,
  readText,
  sized,
  unless,
} from "../calls.js";
import { GameBase } from "../game-base.js";
import { Owned } from "../handle.js";
import { withMove, withMoves, type MoveLike } from "../move-like.js";
import { toMove, type Move } from "../move.js";
import { pieceNumber, toPiece, toPieceOrNull, type Piece } from "../piece.js";
import { positionBytes, toPosition, type Position } from "../position.js";
import { cellCodes, editNumbers } from "../setup.js";
import { squareNumber, toSquare, type Square } from "../square.js";
import { CONSTANTS } from "./abi.js";
import type {
  Color,
  Detail,
  DiagramStyle,
  DrawPolicy,
  Ending,
  Mode,
  PieceType,
  Rules,
  Scope,
  Status,
  Wing,
} from "./enums.js";
import { Line, Variation, lineOf } from "./line.js";
import {
  COLOR,
  DETAIL,
  DIAGRAM_STYLE,
  DRAW_POLICY,
  ENDING,
  MODE,
  PIECE_TYPE,
  RULES,
  SCOPE,
  STATUS,
  WING,
} from "./tables.js";

/**
 * A line of moves and a current point on it. Every query describes the game up to that point. A
 * refused move is thrown with its reason.
 */
export class Game extends GameBase {
  private constructor(owned: Owned) {
    super(owned);
  }

  /** @internal */
  static adopt(handle: bigint): Game {
    return new Game(new Owned(handle, "chess_game_free"));
  }

  /** Starts a game from the classical array. */
  static create(rules: Rules = "standard"): Game {
    return Game.adopt(call("chess_game_create", RULES.number(rules)));
  }

  /**
   * Starts a Chess960 game from the array with a number from 0 to 959. The classical one is 518.
   */
  static chess960(number: number): Game {
    return Game.adopt(call("chess_game_create_chess960", number));
  }

  /**
   * Starts a game from 64 piece codes, a1 first, as `pieceCode` writes them; N for the knight and
   * lower case are read too. White moves first. Under standard rules, a king and rook at home may
   * castle.
   */
  static fromBoard(cells: readonly (Piece | string | null)[], rules: Rules = "standard"): Game {
    return explained(
      () => Game.adopt(call("chess_game_create_from_board", RULES.number(rules), cellCodes(cells))),
      () => readText("chess_explain_board", RULES.number(rules), cellCodes(cells)),
    );
  }

  /**
   * Starts a game from a FEN; X-FEN and Shredder-FEN are read too. Missing trailing fields default
   * to "w - - 0 1", and move number 0 reads as 1. A castling right without its king and rook is
   * dropped, and so is an en passant square that no double step explains. Pockets are in brackets
   * or a ninth rank, and "~" follows a promoted piece. Checks are those that remain, as in "1+3",
   * or those given, as in "+2+0".
   */
  static fromFen(fen: string, rules: Rules = "standard"): Game {
    return explained(
      () => Game.adopt(call("chess_game_create_from_fen", RULES.number(rules), fen)),
      () => readText("chess_explain_fen", RULES.number(rules), fen),
    );
  }

  /** Starts a game from a position, at move 1. */
  static fromPosition(position: Position): Game {
    return Game.adopt(call("chess_game_create_from_position", ...sized(positionBytes(position))));
  }

  /**
   * Returns a new game from a text that holds exactly one. A text with none is "not_found", and one
   * with more is "syntax".
   */
  static fromPgn(pgn: string): Game {
    return explained(
      () => Game.adopt(call("chess_game_create_from_pgn", pgn)),
      () => readText("chess_explain_pgn", pgn),
    );
  }

  /**
   * Returns a new game from saved bytes, with every move validated. Cut or damaged bytes are
   * "corrupt", and a newer format, rule set or section is "unsupported".
   */
  static restore(bytes: Uint8Array): Game {
    return Game.adopt(call("chess_game_restore", ...sized(bytes)));
  }

  /** Whether the game is over, and who won. */
  get status(): Status {
    return STATUS.name(call("chess_game_status", this.handle));
  }

  /** Returns "white" or "black", or null once the game is over. */
  get turn(): Color | null {
    return unless("game_over", () => COLOR.name(call("chess_game_turn", this.handle)));
  }

  /** A new game from this position, with `changes` made and `color` to move. */
  edit(changes: Partial<Record<Square, Piece | null>>, color: Color): Game {
    return explained(
      () => Game.adopt(
        call("chess_game_edit", this.handle, ...sized(editNumbers(changes)), COLOR.number(color)),
      ),
      () => readText(
        "chess_game_explain_edit",
        this.handle,
        ...sized(editNumbers(changes)),
        COLOR.number(color),
      ),
    );
  }

  /**
   * Returns a legal move as the history would record it, or fails with why it is refused. It plays
   * nothing.
   */
  checkMove(move: MoveLike): Move {
    return withMove(this, move, (move) => toMove(call("chess_game_check_move", this.handle, move)));
  }

  /** Returns the legal moves, in no promised order. There are none once the game is over. */
  legalMoves(): Move[] {
    return readList("chess_game_legal_moves", this.handle).map(toMove);
  }

  /** Returns the legal moves of the piece on a square. There are none if it cannot be picked up. */
  legalMovesFrom(square: Square): Move[] {
    return readList("chess_game_legal_moves_from", this.handle, squareNumber(square)).map(toMove);
  }

  /** Counts a piece's legal moves, or throws why it has none. */
  checkSquare(square: Square): number {
    return explained(
      () => call("chess_game_check_square", this.handle, squareNumber(square)),
      () => readText("chess_game_explain_square", this.handle, squareNumber(square)),
    );
  }

  /**
   * Returns a sentence on why a square's piece cannot be picked up. It is "" if it has a legal
   * move.
   */
  explainSquare(square: Square): string {
    return readText("chess_game_explain_square", this.handle, squareNumber(square));
  }

  /**
   * Counts the ways to play `depth` plies, from 0 to 15, on one thread and with no hash table.
   * Draws and declared endings are ignored; a line stops at a captured king or a variant's own
   * ending. It works on a copy, so the game stays usable.
   */
  perft(depth: number): bigint {
    return call("chess_game_perft", this.handle, depth);
  }

  /**
   * Returns a legal move in standard algebraic notation, such as "Nf3", or fails with why it is
   * refused.
   */
  san(move: MoveLike): string {
    return withMove(this, move, (move) => readText("chess_game_san", this.handle, move));
  }

  /**
   * Returns a legal move in long algebraic notation, such as "Ng1-f3", or fails with why it is
   * refused.
   */
  longAlgebraic(move: MoveLike): string {
    return withMove(this, move, (move) => readText("chess_game_long_algebraic", this.handle, move));
  }

  /**
   * Returns the position as FEN, which is X-FEN in Chess960. The en passant square is given only
   * when the capture is legal.
   */
  fen(): string {
    return readText("chess_game_fen", this.handle);
  }

  /** Returns the current ply: the number of moves that lead to it. */
  get ply(): number {
    return call("chess_game_ply", this.handle);
  }

  /** Returns the ply that redoing every move leads to. */
  get lastPly(): number {
    return call("chess_game_last_ply", this.handle);
  }

  /** Returns the moves that lead to the current point. */
  history(): Move[] {
    return readList("chess_game_history", this.handle).map(toMove);
  }

  /** Returns the SAN of the move that was played at an earlier ply, or fails with "not_found". */
  sanAt(ply: number): string {
    return readText("chess_game_san_at", this.handle, ply);
  }

  /**
   * Returns the pieces of one colour that have been captured or have exploded, in the order in
   * which they fell. In crazyhouse a piece may fall any number of times.
   */
  captured(color: Color): Piece[] {
    return readList("chess_game_captured", this.handle, COLOR.number(color)).map(toPiece);
  }

  /** Takes back the last move and returns it, or null if there is none. */
  undo(): Move | null {
    return unless("not_found", () => toMove(call("chess_game_undo", this.handle)));
  }

  /** Plays again the move that was last taken back and returns it, or null if there is none. */
  redo(): Move | null {
    return unless("not_found", () => toMove(call("chess_game_redo", this.handle)));
  }

  /** Undoes or redoes moves until the game is at a ply. One past the last is "not_found". */
  goTo(ply: number): void {
    call("chess_game_go_to", this.handle, ply);
  }

  /** Returns a new game that is the same in every way, including what can be redone. */
  clone(): Game {
    return Game.adopt(call("chess_game_clone", this.handle));
  }

  /** Returns a clone that has gone to a ply. The later moves can be redone in it. */
  cloneAt(ply: number): Game {
    return Game.adopt(call("chess_game_clone_at", this.handle, ply));
  }

  /** Would a legal move capture, en passant included? Any other move gives why it is refused. */
  isCapture(move: MoveLike): boolean {
    return withMove(
      this,
      move,
      (move) => Boolean(call("chess_game_is_capture", this.handle, move)),
    );
  }

  /** Would a legal move capture en passant? Any other move gives why it is refused. */
  isEnPassant(move: MoveLike): boolean {
    return withMove(
      this,
      move,
      (move) => Boolean(call("chess_game_is_en_passant", this.handle, move)),
    );
  }

  /** Would a legal move castle? Any other move gives why it is refused. */
  isCastling(move: MoveLike): boolean {
    return withMove(
      this,
      move,
      (move) => Boolean(call("chess_game_is_castling", this.handle, move)),
    );
  }

  /** Would a legal move give check, mate included? Any other move gives why it is refused. */
  givesCheck(move: MoveLike): boolean {
    return withMove(
      this,
      move,
      (move) => Boolean(call("chess_game_gives_check", this.handle, move)),
    );
  }

  /** Returns the piece on a square, or null. */
  pieceAt(square: Square): Piece | null {
    return toPieceOrNull(call("chess_game_piece_at", this.handle, squareNumber(square)));
  }

  /** Returns the colour of the piece on a square, or null. */
  colorAt(square: Square): Color | null {
    return unless(
      "empty_square",
      () => COLOR.name(call("chess_game_color_at", this.handle, squareNumber(square))),
    );
  }

  /** Returns the piece, or null, on each of the 64 squares. */
  board(): (Piece | null)[] {
    return readList("chess_game_board", this.handle).map(toPieceOrNull);
  }

  /**
   * Returns the squares of a side's pieces of one type, as bits: a1 is the lowest, and h8 the
   * highest.
   */
  bitboard(color: Color, pieceType: PieceType): bigint {
    return readNumber(
      "chess_game_bitboard",
      this.handle,
      COLOR.number(color),
      PIECE_TYPE.number(pieceType),
    );
  }

  /** Returns the square of a side's king, or null unless it has exactly one. */
  kingSquare(color: Color): Square | null {
    return unless(
      "not_found",
      () => toSquare(call("chess_game_king_square", this.handle, COLOR.number(color))),
    );
  }

  /** Does a side have the right to castle on a wing? Castling need not be legal now. */
  hasCastlingRight(color: Color, wing: Wing): boolean {
    return Boolean(
      call("chess_game_has_castling_right", this.handle, COLOR.number(color), WING.number(wing)),
    );
  }

  /**
   * Returns the square of the rook with which a side has the right to castle on a wing, or null if
   * it has no such right.
   */
  castlingRook(color: Color, wing: Wing): Square | null {
    return unless(
      "not_found",
      () => toSquare(
        call("chess_game_castling_rook", this.handle, COLOR.number(color), WING.number(wing)),
      ),
    );
  }

  /** Returns the square to which a pawn can legally capture en passant, or null. */
  get enPassantSquare(): Square | null {
    return unless("not_found", () => toSquare(call("chess_game_en_passant_square", this.handle)));
  }

  /**
   * Returns the board as nine lines, with `color` at the bottom, in a DiagramStyle. Two more give
   * any pockets or counts of checks.
   */
  diagram(color: Color = "white", style: DiagramStyle = "ascii"): string {
    return readText(
      "chess_game_diagram",
      this.handle,
      COLOR.number(color),
      DIAGRAM_STYLE.number(style),
    );
  }

  /** Is the side to move in check? There is no check in antichess, or under king-capture rules. */
  isCheck(): boolean {
    return Boolean(call("chess_game_is_check", this.handle));
  }

  /** Returns the squares of the pieces that give check. */
  checkers(): Square[] {
    return readList("chess_game_checkers", this.handle).map(toSquare);
  }

  /** Returns the squares of a side's pieces that attack or guard a square, pinned or not. */
  attackers(square: Square, color: Color): Square[] {
    return readList(
      "chess_game_attackers",
      this.handle,
      squareNumber(square),
      COLOR.number(color),
    ).map(toSquare);
  }

  /**
   * Returns the squares that the piece on a square could step to or capture on, with no regard to
   * the turn, check, castling or en passant. Fails with "empty_square" if there is no piece. For
   * what can be played now, use `legalMovesFrom`.
   */
  targets(square: Square): Square[] {
    return readList("chess_game_targets", this.handle, squareNumber(square)).map(toSquare);
  }

  /**
   * Returns the same for a piece that is imagined on a square, in place of whatever stands there.
   */
  targetsOf(piece: Piece, square: Square): Square[] {
    return readList(
      "chess_game_targets_of",
      this.handle,
      pieceNumber(piece),
      squareNumber(square),
    ).map(toSquare);
  }

  /** Does a piece stand strictly between two squares? None does if they share no line. */
  isPathBlocked(from: Square, to: Square): boolean {
    return Boolean(
      call("chess_game_is_path_blocked", this.handle, squareNumber(from), squareNumber(to)),
    );
  }

  /**
   * Returns the position's key in the Polyglot opening book format. As that format says, an en
   * passant square counts when a pawn attacks it, even if the capture is not legal. Pockets,
   * promoted pieces and checks that have been given change the key.
   */
  hash(): bigint {
    return readNumber("chess_game_hash", this.handle);
  }

  /** The present position, as a value for sets, maps and storing. */
  position(): Position {
    return toPosition(readBytes("chess_game_position", this.handle));
  }

  /** Counts the pieces of a type in a side's pocket. Under rules without drops there are none. */
  pocket(color: Color, pieceType: PieceType): number {
    return call(
      "chess_game_pocket",
      this.handle,
      COLOR.number(color),
      PIECE_TYPE.number(pieceType),
    );
  }

  /** Does a square hold a piece that would go to a pocket as a pawn, since it was one? */
  isPromoted(square: Square): boolean {
    return Boolean(call("chess_game_is_promoted", this.handle, squareNumber(square)));
  }

  /** Returns the legal drops of a type of piece. `legalMoves` has them too. */
  legalDrops(pieceType: PieceType): Move[] {
    return readList(
      "chess_game_legal_drops",
      this.handle,
      PIECE_TYPE.number(pieceType),
    ).map(toMove);
  }

  /**
   * Returns the piece that a legal move would put in the mover's pocket, or null. Any other move
   * gives why it is refused.
   */
  pocketed(move: MoveLike): Piece | null {
    return withMove(
      this,
      move,
      (move) => toPieceOrNull(call("chess_game_pocketed", this.handle, move)),
    );
  }

  /**
   * Returns the piece that the move at an earlier ply put in the mover's pocket, or null. A ply
   * without a move is "not_found".
   */
  pocketedAt(ply: number): Piece | null {
    return toPieceOrNull(call("chess_game_pocketed_at", this.handle, ply));
  }

  /**
   * Returns how many more checks a side must give to win, or null under rules that do not count
   * them.
   */
  remainingChecks(color: Color): number | null {
    return unless(
      "not_found",
      () => call("chess_game_remaining_checks", this.handle, COLOR.number(color)),
    );
  }

  /** Returns the game's Rules. */
  get rules(): Rules {
    return RULES.name(call("chess_game_rules", this.handle));
  }

  /** Returns the FEN of the position at ply 0. */
  startFen(): string {
    return readText("chess_game_start_fen", this.handle);
  }

  /** Returns the side to move, even when the game is over. */
  get sideToMove(): Color {
    return COLOR.name(call("chess_game_side_to_move", this.handle));
  }

  /**
   * Returns the number of the move to come, as in FEN: it starts at 1, and rises after Black moves.
   */
  get moveNumber(): number {
    return call("chess_game_move_number", this.handle);
  }

  /** Returns the number of plies since the last capture or pawn move. */
  get halfmoveClock(): number {
    return call("chess_game_halfmove_clock", this.handle);
  }

  /** Why the game is over, or null while it goes on. */
  get ending(): Ending | null {
    return orNull(call("chess_game_ending", this.handle), CONSTANTS.CHESS_ENDING_NONE, ENDING.name);
  }

  /**
   * Returns how many times the present position has stood, at least 1. Positions are the same when
   * the pieces, the turn, the castling rights and the legal en passant captures are, and any
   * pockets, promoted marks and counts of checks.
   */
  get repetitions(): number {
    return call("chess_game_repetitions", this.handle);
  }

  /**
   * Chooses a DrawPolicy, which may end or reopen the game at once. It has no effect under
   * king-capture rules.
   */
  set drawPolicy(policy: DrawPolicy) {
    call("chess_game_set_draw_policy", this.handle, DRAW_POLICY.number(policy));
  }

  /** Returns the game's DrawPolicy. */
  get drawPolicy(): DrawPolicy {
    return DRAW_POLICY.name(call("chess_game_draw_policy", this.handle));
  }

  /**
   * Ends the game as a loss for `color`, or as a draw if a short search proves that its opponent
   * cannot win (FIDE 5.1.2).
   */
  resign(color: Color): void {
    call("chess_game_resign", this.handle, COLOR.number(color));
  }

  /**
   * Reports that `color` has run out of time, for a host that keeps its own clocks. That loses, or
   * draws where a resignation would (FIDE 6.9).
   */
  flagFall(color: Color): void {
    call("chess_game_flag_fall", this.handle, COLOR.number(color));
  }

  /**
   * Offers a draw for `color`, at any time. The offer lapses when the opponent moves, and when the
   * current point is moved. If the opponent's offer stands, this accepts it.
   */
  offerDraw(color: Color): void {
    call("chess_game_offer_draw", this.handle, COLOR.number(color));
  }

  /**
   * Accepts, for `color`, its opponent's offer. Fails with "not_found" if there is none, and
   * "too_early" before move number 2, since each side must have moved (FIDE 5.2.3).
   */
  acceptDraw(color: Color): void {
    call("chess_game_accept_draw", this.handle, COLOR.number(color));
  }

  /** Declines, for `color`, its opponent's offer. Fails with "not_found" if there is none. */
  declineDraw(color: Color): void {
    call("chess_game_decline_draw", this.handle, COLOR.number(color));
  }

  /** Returns the colour whose offer stands, or null. */
  get drawOffer(): Color | null {
    return unless("not_found", () => COLOR.name(call("chess_game_draw_offer", this.handle)));
  }

  /** Ends the game with any finished Status, also over a mate or an earlier result. */
  adjudicate(status: Status): void {
    call("chess_game_adjudicate", this.handle, STATUS.number(status));
  }

  /**
   * Calls off a game that is in progress. It then has "draw" with "aborted", and in PGN the result
   * "*".
   */
  abort(): void {
    call("chess_game_abort", this.handle);
  }

  /**
   * Removes a result that was declared or recorded, and nothing else: a mate stays, and so does an
   * empty clock. A game without such a result is "not_found".
   */
  reopen(): void {
    call("chess_game_reopen", this.handle);
  }

  /**
   * Does a side have the pieces to mate, if the other helps? It judges material only, not where the
   * pieces stand. Under king-capture rules the answer is always yes.
   */
  hasMatingMaterial(color: Color): boolean {
    return Boolean(call("chess_game_has_mating_material", this.handle, COLOR.number(color)));
  }

  /**
   * Does any series of legal moves let a side mate (FIDE 5.2.2, 6.9)? The answer is never wrong: it
   * is "limit" if the search cannot tell. Under rules other than FIDE's and Chess960 it judges
   * material.
   */
  canWin(color: Color, maxNodes: number | bigint): boolean {
    return Boolean(call("chess_game_can_win", this.handle, COLOR.number(color), int64(maxNodes)));
  }

  /**
   * Returns the proof that a side can win: moves that end in its mate, and seldom the fewest.
   * Returns null if it cannot. Rules under which `canWin` judges material are "unsupported".
   */
  helpmate(color: Color, maxNodes: number | bigint): Move[] | null {
    return unless(
      "not_found",
      () => readList(
        "chess_game_helpmate",
        this.handle,
        COLOR.number(color),
        int64(maxNodes),
      ).map(toMove),
    );
  }

  /**
   * Starts the clock of the side to move, or resumes it after a pause. Until it is first started,
   * moves cost and earn nothing. A clock that is running is left as it is.
   */
  startClock(now: number | bigint): void {
    call("chess_game_start_clock", this.handle, int64(now));
  }

  /**
   * Tells the game the time, and returns its status. A flag falls here, as in `flagFall`, when the
   * time of the side to move reaches zero. An earlier time than the last is ignored, and so is any
   * time in a game without clocks.
   */
  setTime(now: number | bigint): Status {
    return STATUS.name(call("chess_game_set_time", this.handle, int64(now)));
  }

  /** Does as `setTime` does, and then stops a running clock until it is started again. */
  pauseClock(now: number | bigint): Status {
    return STATUS.name(call("chess_game_pause_clock", this.handle, int64(now)));
  }

  /**
   * Returns a side's milliseconds as of the last `setTime`, or null. They do not go down during a
   * simple delay.
   */
  timeLeft(color: Color): number | null {
    return unless(
      "no_clock",
      () => Number(call("chess_game_time_left", this.handle, COLOR.number(color))),
    );
  }

  /**
   * Returns the time at which the flag of the side to move will fall, for the host's timer. Returns
   * null unless a clock is running.
   */
  deadline(): number | null {
    return unless("not_found", () => Number(readNumber("chess_game_deadline", this.handle)));
  }

  /** Adds to a side's time, up to 10^15 in all. A negative number takes time away, down to zero. */
  addTime(color: Color, milliseconds: number | bigint): void {
    call("chess_game_add_time", this.handle, COLOR.number(color), int64(milliseconds));
  }

  /** Starts to count the game's revisions, from 1, unless it does so already. */
  trackRevisions(): void {
    call("chess_game_track_revisions", this.handle);
  }

  /**
   * Returns a number that every change raises, and that clones and saves keep, or null if revisions
   * are not counted. The passing of time is no change, but a flag fall is.
   */
  get revision(): number | null {
    return unless("not_found", () => Number(call("chess_game_revision", this.handle)));
  }

  /**
   * Returns where a client should let the piece on a square be premoved: wherever it could go on an
   * empty board, with a pawn's captures, and each castling that the king has the right to, which in
   * Chess960 is onto its rook. That holds every move that the piece can have after the opponent's.
   */
  premoveTargets(square: Square): Square[] {
    return readList("chess_game_premove_targets", this.handle, squareNumber(square)).map(toSquare);
  }

  /**
   * Returns a new game of the moves that lead to the end of a variation, for its positions and its
   * SAN. It has "on_claim", and no tags or annotations.
   */
  followVariation(variation: Variation): Game {
    return Game.adopt(call("chess_game_follow_variation", this.handle, variation.number));
  }

  /**
   * Chooses a Mode. Going back to play mode moves the current point to where its way left the main
   * line.
   */
  set mode(mode: Mode) {
    call("chess_game_set_mode", this.handle, MODE.number(mode));
  }

  /** Returns the game's Mode. */
  get mode(): Mode {
    return MODE.name(call("chess_game_mode", this.handle));
  }

  /**
   * Returns the line that holds the move that led to the current point. At the start it is the main
   * line.
   */
  get line(): Line {
    return lineOf(this, call("chess_game_line", this.handle));
  }

  /**
   * Drops every move that follows the current point, on any line, with its annotations. In play
   * mode a result that was declared after those moves goes too.
   */
  truncate(): void {
    call("chess_game_truncate", this.handle);
  }

  /**
   * Adds another game's moves and annotations to a study: all that its PGN has, but for its tags
   * and its result. Common moves are shared, and new ones go where playing them would put them. A
   * comment or a NAG follows those that its move has, unless it repeats one of their first 64. A
   * game with other rules, or from another position, is "wrong_start".
   */
  merge(other: Game): void {
    call("chess_game_merge", this.handle, other.handle);
  }

  /**
   * Returns the status that the game's record has, as a Status. In play mode that is its status,
   * and for a study the status that play mode would have at the end of the main line.
   */
  get result(): Status {
    return STATUS.name(call("chess_game_result", this.handle));
  }

  /**
   * Returns the game in PGN's export format, with every tag and annotation: a study whole, and any
   * other game up to its current point. It ends in a blank line, so games can be joined. The tags
   * Result, Variant, FEN, SetUp, PlyCount, TimeControl and Termination are made to agree with the
   * game. In a comment that has a closing brace, braces become parentheses, and in a tag's name any
   * of `+#=:-` becomes `_`.
   */
  pgn(): string {
    return readText("chess_game_pgn", this.handle);
  }

  /**
   * Returns PGN as `pgn` does, with the moves that a Scope chooses, and as much about each as a
   * Detail says.
   */
  exportPgn(scope: Scope = "tree", detail: Detail = "all"): string {
    return readText(
      "chess_game_export_pgn",
      this.handle,
      SCOPE.number(scope),
      DETAIL.number(detail),
    );
  }

  /**
   * Chooses whether any game's PGN has a Termination tag. One with clocks always has, and so has
   * one that was adjudicated or aborted, or that ended in a dead position.
   */
  setWritesTermination(enabled: boolean): void {
    call("chess_game_set_writes_termination", this.handle, Number(enabled));
  }

  /** Returns the game's position as an EPD record without operations. */
  epd(): string {
    return readText("chess_game_epd", this.handle);
  }

  /**
   * Returns the bytes of the whole game: its rules, policy, mode, start, moves, current point, what
   * can be redone, offer, ending, clocks, revision, tags and annotations. They are the same on
   * every platform, and every later version of the library restores them.
   */
  save(): Uint8Array<ArrayBuffer> {
    return readBytes("chess_game_save", this.handle);
  }

  /**
   * Returns moves that follow one another from the current point, in SAN with their numbers, such
   * as "12... Nf6 13. e5".
   */
  numberedSan(moves: readonly MoveLike[]): string {
    return withMoves(
      [this.handle, CONSTANTS.CHESS_MAIN_LINE, CONSTANTS.CHESS_END_OF_LINE],
      moves,
      (moves) => readText("chess_game_numbered_san", this.handle, ...sized(moves)),
    );
  }
}
