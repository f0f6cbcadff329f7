// Generated from include/chess.h by bindings/generate.py; do not edit it.

import { Names } from "../names.js";
import { CONSTANTS } from "./abi.js";
import type {
  ArrowColor,
  Color,
  Detail,
  DiagramStyle,
  DrawPolicy,
  Ending,
  ErrorCode,
  ErrorKind,
  Keep,
  Metric,
  Mode,
  OptionType,
  PieceType,
  Rules,
  Scope,
  ScoreKind,
  Status,
  Wing,
} from "./enums.js";

export const RULES = new Names<Rules>({
  standard: CONSTANTS.CHESS_RULES_STANDARD,
  chess960: CONSTANTS.CHESS_RULES_CHESS960,
  king_capture: CONSTANTS.CHESS_RULES_KING_CAPTURE,
  king_capture_double_step: CONSTANTS.CHESS_RULES_KING_CAPTURE_DOUBLE_STEP,
  crazyhouse: CONSTANTS.CHESS_RULES_CRAZYHOUSE,
  atomic: CONSTANTS.CHESS_RULES_ATOMIC,
  antichess: CONSTANTS.CHESS_RULES_ANTICHESS,
  three_check: CONSTANTS.CHESS_RULES_THREE_CHECK,
  king_of_the_hill: CONSTANTS.CHESS_RULES_KING_OF_THE_HILL,
  horde: CONSTANTS.CHESS_RULES_HORDE,
  racing_kings: CONSTANTS.CHESS_RULES_RACING_KINGS,
});

export const STATUS = new Names<Status>({
  in_progress: CONSTANTS.CHESS_STATUS_IN_PROGRESS,
  white_won: CONSTANTS.CHESS_STATUS_WHITE_WON,
  black_won: CONSTANTS.CHESS_STATUS_BLACK_WON,
  draw: CONSTANTS.CHESS_STATUS_DRAW,
});

export const ERROR_CODE = new Names<ErrorCode>({
  game_over: CONSTANTS.CHESS_ERROR_GAME_OVER,
  bad_handle: CONSTANTS.CHESS_ERROR_BAD_HANDLE,
  bad_argument: CONSTANTS.CHESS_ERROR_BAD_ARGUMENT,
  syntax: CONSTANTS.CHESS_ERROR_SYNTAX,
  bad_position: CONSTANTS.CHESS_ERROR_BAD_POSITION,
  ambiguous_move: CONSTANTS.CHESS_ERROR_AMBIGUOUS_MOVE,
  limit: CONSTANTS.CHESS_ERROR_LIMIT,
  out_of_memory: CONSTANTS.CHESS_ERROR_OUT_OF_MEMORY,
  internal: CONSTANTS.CHESS_ERROR_INTERNAL,
  not_found: CONSTANTS.CHESS_ERROR_NOT_FOUND,
  io: CONSTANTS.CHESS_ERROR_IO,
  need_input: CONSTANTS.CHESS_ERROR_NEED_INPUT,
  unsupported: CONSTANTS.CHESS_ERROR_UNSUPPORTED,
  corrupt: CONSTANTS.CHESS_ERROR_CORRUPT,
  too_early: CONSTANTS.CHESS_ERROR_TOO_EARLY,
  no_claim: CONSTANTS.CHESS_ERROR_NO_CLAIM,
  wrong_ply: CONSTANTS.CHESS_ERROR_WRONG_PLY,
  no_legal_move: CONSTANTS.CHESS_ERROR_NO_LEGAL_MOVE,
  busy: CONSTANTS.CHESS_ERROR_BUSY,
  interrupted: CONSTANTS.CHESS_ERROR_INTERRUPTED,
  wrong_mode: CONSTANTS.CHESS_ERROR_WRONG_MODE,
  wrong_start: CONSTANTS.CHESS_ERROR_WRONG_START,
  no_clock: CONSTANTS.CHESS_ERROR_NO_CLOCK,
  clock_started: CONSTANTS.CHESS_ERROR_CLOCK_STARTED,
  wrong_revision: CONSTANTS.CHESS_ERROR_WRONG_REVISION,
  engine_ended: CONSTANTS.CHESS_ERROR_ENGINE_ENDED,
  engine_silent: CONSTANTS.CHESS_ERROR_ENGINE_SILENT,
  engine_flood: CONSTANTS.CHESS_ERROR_ENGINE_FLOOD,
  engine_move: CONSTANTS.CHESS_ERROR_ENGINE_MOVE,
  off_board: CONSTANTS.CHESS_ERROR_OFF_BOARD,
  empty_square: CONSTANTS.CHESS_ERROR_EMPTY_SQUARE,
  wrong_turn: CONSTANTS.CHESS_ERROR_WRONG_TURN,
  own_piece: CONSTANTS.CHESS_ERROR_OWN_PIECE,
  wrong_shape: CONSTANTS.CHESS_ERROR_WRONG_SHAPE,
  path_blocked: CONSTANTS.CHESS_ERROR_PATH_BLOCKED,
  no_castling_right: CONSTANTS.CHESS_ERROR_NO_CASTLING_RIGHT,
  castling_through_check: CONSTANTS.CHESS_ERROR_CASTLING_THROUGH_CHECK,
  king_in_check: CONSTANTS.CHESS_ERROR_KING_IN_CHECK,
  promotion_required: CONSTANTS.CHESS_ERROR_PROMOTION_REQUIRED,
  bad_promotion: CONSTANTS.CHESS_ERROR_BAD_PROMOTION,
  no_such_move: CONSTANTS.CHESS_ERROR_NO_SUCH_MOVE,
  capture_required: CONSTANTS.CHESS_ERROR_CAPTURE_REQUIRED,
  own_king_explodes: CONSTANTS.CHESS_ERROR_OWN_KING_EXPLODES,
  check_forbidden: CONSTANTS.CHESS_ERROR_CHECK_FORBIDDEN,
  not_in_pocket: CONSTANTS.CHESS_ERROR_NOT_IN_POCKET,
  bad_drop: CONSTANTS.CHESS_ERROR_BAD_DROP,
});

export const ERROR_KIND = new Names<ErrorKind>({
  refused_move: CONSTANTS.CHESS_KIND_REFUSED_MOVE,
  refused_draw: CONSTANTS.CHESS_KIND_REFUSED_DRAW,
  game_over: CONSTANTS.CHESS_KIND_GAME_OVER,
  bad_text: CONSTANTS.CHESS_KIND_BAD_TEXT,
  bad_input: CONSTANTS.CHESS_KIND_BAD_INPUT,
  bad_argument: CONSTANTS.CHESS_KIND_BAD_ARGUMENT,
  bad_handle: CONSTANTS.CHESS_KIND_BAD_HANDLE,
  not_found: CONSTANTS.CHESS_KIND_NOT_FOUND,
  try_again: CONSTANTS.CHESS_KIND_TRY_AGAIN,
  io: CONSTANTS.CHESS_KIND_IO,
  failure: CONSTANTS.CHESS_KIND_FAILURE,
  engine: CONSTANTS.CHESS_KIND_ENGINE,
});

export const COLOR = new Names<Color>({
  white: CONSTANTS.CHESS_WHITE,
  black: CONSTANTS.CHESS_BLACK,
});

export const PIECE_TYPE = new Names<PieceType>({
  pawn: CONSTANTS.CHESS_PAWN,
  knight: CONSTANTS.CHESS_KNIGHT,
  bishop: CONSTANTS.CHESS_BISHOP,
  rook: CONSTANTS.CHESS_ROOK,
  queen: CONSTANTS.CHESS_QUEEN,
  king: CONSTANTS.CHESS_KING,
});

export const WING = new Names<Wing>({
  kingside: CONSTANTS.CHESS_WING_KINGSIDE,
  queenside: CONSTANTS.CHESS_WING_QUEENSIDE,
});

export const DIAGRAM_STYLE = new Names<DiagramStyle>({
  ascii: CONSTANTS.CHESS_DIAGRAM_ASCII,
  unicode: CONSTANTS.CHESS_DIAGRAM_UNICODE,
});

export const ENDING = new Names<Ending>({
  checkmate: CONSTANTS.CHESS_ENDING_CHECKMATE,
  king_captured: CONSTANTS.CHESS_ENDING_KING_CAPTURED,
  stalemate: CONSTANTS.CHESS_ENDING_STALEMATE,
  insufficient_material: CONSTANTS.CHESS_ENDING_INSUFFICIENT_MATERIAL,
  fivefold_repetition: CONSTANTS.CHESS_ENDING_FIVEFOLD_REPETITION,
  seventy_five_moves: CONSTANTS.CHESS_ENDING_SEVENTY_FIVE_MOVES,
  threefold_repetition: CONSTANTS.CHESS_ENDING_THREEFOLD_REPETITION,
  fifty_moves: CONSTANTS.CHESS_ENDING_FIFTY_MOVES,
  agreement: CONSTANTS.CHESS_ENDING_AGREEMENT,
  resignation: CONSTANTS.CHESS_ENDING_RESIGNATION,
  timeout: CONSTANTS.CHESS_ENDING_TIMEOUT,
  recorded: CONSTANTS.CHESS_ENDING_RECORDED,
  dead_position: CONSTANTS.CHESS_ENDING_DEAD_POSITION,
  adjudication: CONSTANTS.CHESS_ENDING_ADJUDICATION,
  aborted: CONSTANTS.CHESS_ENDING_ABORTED,
  variant: CONSTANTS.CHESS_ENDING_VARIANT,
});

export const DRAW_POLICY = new Names<DrawPolicy>({
  fide: CONSTANTS.CHESS_DRAWS_FIDE,
  early: CONSTANTS.CHESS_DRAWS_EARLY,
  on_claim: CONSTANTS.CHESS_DRAWS_ON_CLAIM,
  exact: CONSTANTS.CHESS_DRAWS_EXACT,
});

export const METRIC = new Names<Metric>({
  clock: CONSTANTS.CHESS_METRIC_CLOCK,
  elapsed: CONSTANTS.CHESS_METRIC_ELAPSED,
  eval: CONSTANTS.CHESS_METRIC_EVAL,
  mate: CONSTANTS.CHESS_METRIC_MATE,
  depth: CONSTANTS.CHESS_METRIC_DEPTH,
});

export const KEEP = new Names<Keep>({
  all: CONSTANTS.CHESS_KEEP_ALL,
  main_line: CONSTANTS.CHESS_KEEP_MAIN_LINE,
  moves: CONSTANTS.CHESS_KEEP_MOVES,
});

export const ARROW_COLOR = new Names<ArrowColor>({
  green: CONSTANTS.CHESS_ARROW_GREEN,
  red: CONSTANTS.CHESS_ARROW_RED,
  yellow: CONSTANTS.CHESS_ARROW_YELLOW,
  blue: CONSTANTS.CHESS_ARROW_BLUE,
  orange: CONSTANTS.CHESS_ARROW_ORANGE,
  cyan: CONSTANTS.CHESS_ARROW_CYAN,
});

export const MODE = new Names<Mode>({
  play: CONSTANTS.CHESS_MODE_PLAY,
  study: CONSTANTS.CHESS_MODE_STUDY,
});

export const SCOPE = new Names<Scope>({
  tree: CONSTANTS.CHESS_SCOPE_TREE,
  main_line: CONSTANTS.CHESS_SCOPE_MAIN_LINE,
  path: CONSTANTS.CHESS_SCOPE_PATH,
});

export const DETAIL = new Names<Detail>({
  all: CONSTANTS.CHESS_DETAIL_ALL,
  nags: CONSTANTS.CHESS_DETAIL_NAGS,
  moves: CONSTANTS.CHESS_DETAIL_MOVES,
});

export const SCORE_KIND = new Names<ScoreKind>({
  centipawns: CONSTANTS.CHESS_SCORE_CENTIPAWNS,
  mate: CONSTANTS.CHESS_SCORE_MATE,
});

export const OPTION_TYPE = new Names<OptionType>({
  check: CONSTANTS.CHESS_OPTION_CHECK,
  spin: CONSTANTS.CHESS_OPTION_SPIN,
  combo: CONSTANTS.CHESS_OPTION_COMBO,
  button: CONSTANTS.CHESS_OPTION_BUTTON,
  text: CONSTANTS.CHESS_OPTION_TEXT,
});

/** Can the library have a sentence on an error of this kind? */
export const IS_EXPLAINED: Record<ErrorKind, boolean> = {
  refused_move: true,
  refused_draw: true,
  game_over: true,
  bad_text: true,
  bad_input: true,
  bad_argument: false,
  bad_handle: false,
  not_found: true,
  try_again: true,
  io: true,
  failure: false,
  engine: false,
};
