// Generated from include/chess.h by bindings/generate.py; do not edit it.

/** A rule set. */
export type Rules =
  /** The FIDE Laws of Chess. */
  | "standard"
  /** The FIDE Laws with Chess960 castling. */
  | "chess960"
  /**
   * There is no check, and taking any king wins. Pawns step one square and never promote, and there
   * is no castling or en passant. Any placement is a valid start. The only automatic draw is a side
   * with no move.
   */
  | "king_capture"
  /** As "king_capture", and a pawn on its starting row may step two empty squares. */
  | "king_capture_double_step"
  /**
   * A captured piece goes to the capturer's pocket, and dropping it on an empty square is a move.
   */
  | "crazyhouse"
  /** A capture explodes the capturer and all but the pawns around it. Exploding the king wins. */
  | "atomic"
  /** Captures are compulsory, the king is an ordinary piece, and a side with no move wins. */
  | "antichess"
  /** A side's third check wins. */
  | "three_check"
  /** A king that reaches d4, e4, d5 or e5 wins. */
  | "king_of_the_hill"
  /** White has 36 pawns and no king. It wins by mate, and Black by capturing everything. */
  | "horde"
  /** The kings race to the eighth rank, and giving check is illegal. */
  | "racing_kings";

/** Whether a game is over, and who won. */
export type Status =
  /** The game goes on. */
  | "in_progress"
  /** White has won. */
  | "white_won"
  /** Black has won. */
  | "black_won"
  /** The game is drawn. */
  | "draw";

/** Why a call failed, or a move is refused. */
export type ErrorCode =
  /** The game is over. */
  | "game_over"
  /** The handle was freed, was never issued, or is of another kind. */
  | "bad_handle"
  /** A pointer is null, or a number is out of range. */
  | "bad_argument"
  /** The text cannot be read. */
  | "syntax"
  /** The position can be read, but not played under these rules. */
  | "bad_position"
  /** The text fits more than one legal move. */
  | "ambiguous_move"
  /** One of the library's limits would be exceeded. */
  | "limit"
  /** An allocation failed. */
  | "out_of_memory"
  /**
   * A bug in the library stopped the call. From then on the handle that it was using gives this
   * error, until it is freed. Other handles are unharmed.
   */
  | "internal"
  /** There is no such item: for example, no move to undo. */
  | "not_found"
  /** A file cannot be opened or read. */
  | "io"
  /** More input is needed first. */
  | "need_input"
  /** The input is in a variant or a format that this version does not know. */
  | "unsupported"
  /** Saved data, a book or a table is cut short or damaged. */
  | "corrupt"
  /** A draw cannot be agreed before each side has moved. */
  | "too_early"
  /** That draw cannot be claimed. */
  | "no_claim"
  /** The game is not at the ply that the caller expected. */
  | "wrong_ply"
  /** The piece belongs to the side to move, but has no legal move. */
  | "no_legal_move"
  /** The player is searching. */
  | "busy"
  /** A signal interrupted the wait for input. Nothing is lost, and the call can be made again. */
  | "interrupted"
  /** The call needs a game in study mode. */
  | "wrong_mode"
  /** Two games differ in their rules or their starting position. */
  | "wrong_start"
  /** The call needs a game with clocks. */
  | "no_clock"
  /** The time control cannot be changed, since the clock has been started. */
  | "clock_started"
  /** The game has changed since the revision that a request was made for, or counts none. */
  | "wrong_revision"
  /** An outside engine's process has ended. */
  | "engine_ended"
  /** An outside engine did not answer in time. */
  | "engine_silent"
  /** An outside engine wrote far more than an answer needs. */
  | "engine_flood"
  /** An outside engine answered with an illegal move. */
  | "engine_move"
  /** A square, row or column is off the board. */
  | "off_board"
  /** There is no piece on the starting square. */
  | "empty_square"
  /** The piece belongs to the side that is waiting. */
  | "wrong_turn"
  /** The target holds a piece of the mover's colour, or is the starting square. */
  | "own_piece"
  /** The piece does not move that way. */
  | "wrong_shape"
  /** Another piece is in the way. */
  | "path_blocked"
  /** The king has no right to castle on that side. */
  | "no_castling_right"
  /** The king would castle out of, through or into check. */
  | "castling_through_check"
  /** The mover's king would be in check. */
  | "king_in_check"
  /** A pawn reaches the last row, and the move does not say what it becomes. */
  | "promotion_required"
  /** The move does not promote, or not to that piece. */
  | "bad_promotion"
  /** The text is a move, but fits no piece of the side to move. */
  | "no_such_move"
  /** The side to move can capture, and so must. */
  | "capture_required"
  /** The capture would explode the mover's own king. */
  | "own_king_explodes"
  /** The move would give check, under rules that forbid it. */
  | "check_forbidden"
  /** The mover's pocket holds no such piece. */
  | "not_in_pocket"
  /** The drop is on a square that is not empty, of a pawn on a back rank, or of a king. */
  | "bad_drop";

/** What sort of error a code is. */
export type ErrorKind =
  /**
   * The rules refuse a move, or a piece that is picked up. A square that is off the board or empty
   * has this kind in any call.
   */
  | "refused_move"
  /** The rules refuse a draw that is agreed or claimed. */
  | "refused_draw"
  /** The call needs a game that is not over. */
  | "game_over"
  /** A text cannot be read. */
  | "bad_text"
  /** A position, a record or a save cannot be used, or is past a limit. */
  | "bad_input"
  /** The host has passed an argument that is never right. */
  | "bad_argument"
  /** The host has passed a handle that is not live. */
  | "bad_handle"
  /** There is no such item. */
  | "not_found"
  /** Nothing is wrong, but the call must be made again later. */
  | "try_again"
  /** The system cannot open or read a file. */
  | "io"
  /** The library could not carry out the call, whatever its arguments were. */
  | "failure"
  /** An outside engine has misbehaved, and its process has been ended. */
  | "engine";

/** A side. */
export type Color =
  /** The side that moves first. */
  | "white"
  /** The side that moves second. */
  | "black";

/** A piece without its colour. */
export type PieceType =
  /** The pawn's type. */
  | "pawn"
  /** The knight's type. */
  | "knight"
  /** The bishop's type. */
  | "bishop"
  /** The rook's type. */
  | "rook"
  /** The queen's type. */
  | "queen"
  /** The king's type. */
  | "king";

/** The side of the king on which it castles. */
export type Wing =
  /** The side of the king towards the h-file. */
  | "kingside"
  /** The side of the king towards the a-file. */
  | "queenside";

/** How a diagram shows the pieces. */
export type DiagramStyle =
  /** A diagram in the letters of FEN. */
  | "ascii"
  /** A diagram in figurines. */
  | "unicode";

/** Why a game is over. */
export type Ending =
  /** The side to move is in check and has no legal move. */
  | "checkmate"
  /** A king was taken, under king-capture rules. */
  | "king_captured"
  /** The side to move is not in check and has no legal move. */
  | "stalemate"
  /** Neither side has the pieces to mate. */
  | "insufficient_material"
  /** The same position has stood five times. */
  | "fivefold_repetition"
  /** Each side has made 75 moves without a capture or a pawn move. */
  | "seventy_five_moves"
  /** The same position has stood three times. */
  | "threefold_repetition"
  /** Each side has made 50 moves without a capture or a pawn move. */
  | "fifty_moves"
  /** The players agreed to a draw. */
  | "agreement"
  /** A player resigned. */
  | "resignation"
  /** A player ran out of time. */
  | "timeout"
  /** A game record gives the result but not its cause. */
  | "recorded"
  /** No series of legal moves leads to mate, under "exact". */
  | "dead_position"
  /** An arbiter decided the result. */
  | "adjudication"
  /** The game was called off, and has no winner. */
  | "aborted"
  /**
   * A variant's own way to end, such as an exploded king or a third check. It is a win, but for a
   * race that both kings finish.
   */
  | "variant";

/** Which draws end a game without a claim. */
export type DrawPolicy =
  /**
   * Stalemate, insufficient material, fivefold repetition and 75 moves end the game by themselves.
   * This is the default.
   */
  | "fide"
  /** Threefold repetition and 50 moves end it too, as on many servers. */
  | "early"
  /** Only stalemate ends it by itself: for analysis, and for records that play on. */
  | "on_claim"
  /** As "fide", and a position that a short search proves dead ends the game too (FIDE 5.2.2). */
  | "exact";

/** A number that a comment can hold. */
export type Metric =
  /** `%clk`: the milliseconds left on the mover's clock. */
  | "clock"
  /** `%emt`: the milliseconds that the move took. */
  | "elapsed"
  /** `%eval`: White's advantage in centipawns. */
  | "eval"
  /** `%eval`, in place of an advantage: the moves to mate, negative if Black mates. */
  | "mate"
  /** `%eval`, after an advantage or a mate: the plies that were searched for it. */
  | "depth";

/** What a reader keeps of each game, besides its tags. */
export type Keep =
  /** Keep every comment, NAG and variation. This is the default. */
  | "all"
  /**
   * Keep the main line with its comments and NAGs. Variations are passed over, and not validated.
   */
  | "main_line"
  /** Keep the main line's moves, and the tags. */
  | "moves";

/** The colour of an arrow or a marked square. */
export type ArrowColor =
  /** "G" in a comment. */
  | "green"
  /** "R" in a comment. */
  | "red"
  /** "Y" in a comment. */
  | "yellow"
  /** "B" in a comment. */
  | "blue"
  /** "O" in a comment, which ChessBase writes and many programs do not read. */
  | "orange"
  /** "C" in a comment, which ChessBase writes and many programs do not read. */
  | "cyan";

/** Whether a game is being played or studied. */
export type Mode =
  /**
   * The current point is on the main line, queries stop there, and a move drops what follows. This
   * is the default.
   */
  | "play"
  /** The current point may be on any line, and a move drops nothing. */
  | "study";

/** Which of a game's moves are written as PGN. */
export type Scope =
  /** The main line with every variation. */
  | "tree"
  /** The main line alone. */
  | "main_line"
  /** The moves that lead to the current point. */
  | "path";

/** How much PGN says about each move. */
export type Detail =
  /** Each move's comments and NAGs. */
  | "all"
  /** Each move's NAGs, and no comments. */
  | "nags"
  /** The moves alone. */
  | "moves";

/** What the value of a score counts. */
export type ScoreKind =
  /** The score is an advantage in hundredths of a pawn. */
  | "centipawns"
  /**
   * The score is the number of moves in which the side mates or takes a king. If it is negative,
   * the opponent does.
   */
  | "mate";

/** How a filter tests a tag. */
export type Comparison =
  /** The tag is one of the values. */
  | "equal"
  /** The tag is none of the values, or the game does not have it. */
  | "not_equal"
  /** The tag is less than the one value. */
  | "less"
  /** The tag is the one value, or less. */
  | "at_most"
  /** The tag is greater than the one value. */
  | "greater"
  /** The tag is the one value, or greater. */
  | "at_least"
  /** The tag's text holds one of the values. The case of ASCII letters does not count. */
  | "contains";

/** What a table has a row for. */
export type Rows =
  /** A row for each move of a main line, with the position before it. */
  | "positions"
  /** A row for each game, with its last position. */
  | "games";

/** What a table's column holds. */
export type ColumnType =
  /** A whole number. */
  | "number"
  /** A number whose 64 bits have no sign. */
  | "hash"
  /** A number of days since 1970-01-01. */
  | "date"
  /** The bytes of a text in UTF-8, without a NUL. */
  | "text"
  /** 64 bytes: the piece on each square from a1 to h8, or 0. */
  | "board";

/** What an outside engine's option takes. */
export type OptionType =
  /** It takes "true" or "false". */
  | "check"
  /** It takes a whole number in a range. */
  | "spin"
  /** It takes one of some choices. */
  | "combo"
  /** It takes "", and makes the engine do something. */
  | "button"
  /** It takes any text. */
  | "string";
