# Generated from include/chess.h by bindings/generate.py; do not edit it.
"""The header's enums."""

from __future__ import annotations

from . import _native
from ._named import NamedInt
from ._remembered import remembered


@_native.provide
class Rules(NamedInt):
    """A rule set."""

    STANDARD = 0
    """The FIDE Laws of Chess."""
    CHESS960 = 1
    """The FIDE Laws with Chess960 castling."""
    KING_CAPTURE = 2
    """There is no check, and taking any king wins. Pawns step one square and never promote, and
    there is no castling or en passant. Any placement is a valid start. The only automatic draw is a
    side with no move."""
    KING_CAPTURE_DOUBLE_STEP = 3
    """As `Rules.KING_CAPTURE`, and a pawn on its starting row may step two empty squares."""
    CRAZYHOUSE = 4
    """A captured piece goes to the capturer's pocket, and dropping it on an empty square is a
    move."""
    ATOMIC = 5
    """A capture explodes the capturer and all but the pawns around it. Exploding the king wins."""
    ANTICHESS = 6
    """Captures are compulsory, the king is an ordinary piece, and a side with no move wins."""
    THREE_CHECK = 7
    """A side's third check wins."""
    KING_OF_THE_HILL = 8
    """A king that reaches d4, e4, d5 or e5 wins."""
    HORDE = 9
    """White has 36 pawns and no king. It wins by mate, and Black by capturing everything."""
    RACING_KINGS = 10
    """The kings race to the eighth rank, and giving check is illegal."""

    @remembered
    def pgn_name(self) -> str:
        """Returns the name that PGN's Variant tag has for a rule set, such as "Three-check"."""
        return _native.rules_pgn_name(self)

    @staticmethod
    def parse(name: str) -> Rules:
        """Returns the rule set with a name as PGN, Lichess or UCI has it, such as "Three-check",
        "threeCheck" or "3check". Any other name is `ErrorCode.UNSUPPORTED`."""
        return _native.rules_parse(name)

    @staticmethod
    def of_fen(fen: str) -> Rules:
        """Returns the rule set that a FEN implies: Chess960 for castling rights that only it has,
        crazyhouse for pockets, three-check for a count of checks, and otherwise standard. A FEN
        that none of these can read fails as it does under standard rules."""
        return _native.rules_of_fen(fen)


@_native.provide
class Status(NamedInt):
    """Whether a game is over, and who won."""

    IN_PROGRESS = 0
    """The game goes on."""
    WHITE_WON = 1
    """White has won."""
    BLACK_WON = 2
    """Black has won."""
    DRAW = 3
    """The game is drawn."""


@_native.provide
class ErrorCode(NamedInt):
    """Why a call failed, or a move is refused."""

    GAME_OVER = -1
    """The game is over."""
    BAD_HANDLE = -2
    """The handle was freed, was never issued, or is of another kind."""
    BAD_ARGUMENT = -3
    """A pointer is null, or a number is out of range."""
    SYNTAX = -4
    """The text cannot be read."""
    BAD_POSITION = -5
    """The position can be read, but not played under these rules."""
    AMBIGUOUS_MOVE = -6
    """The text fits more than one legal move."""
    LIMIT = -7
    """One of the library's limits would be exceeded."""
    OUT_OF_MEMORY = -8
    """An allocation failed."""
    INTERNAL = -9
    """A bug in the library stopped the call. From then on the handle that it was using gives this
    error, until it is freed. Other handles are unharmed."""
    NOT_FOUND = -10
    """There is no such item: for example, no move to undo."""
    IO = -11
    """A file cannot be opened or read."""
    NEED_INPUT = -12
    """More input is needed first."""
    UNSUPPORTED = -13
    """The input is in a variant or a format that this version does not know."""
    CORRUPT = -14
    """Saved data, a book or a table is cut short or damaged."""
    TOO_EARLY = -15
    """A draw cannot be agreed before each side has moved."""
    NO_CLAIM = -16
    """That draw cannot be claimed."""
    WRONG_PLY = -17
    """The game is not at the ply that the caller expected."""
    NO_LEGAL_MOVE = -18
    """The piece belongs to the side to move, but has no legal move."""
    BUSY = -19
    """The player is searching."""
    INTERRUPTED = -20
    """A signal interrupted the wait for input. Nothing is lost, and the call can be made again."""
    WRONG_MODE = -21
    """The call needs a game in study mode."""
    WRONG_START = -22
    """Two games differ in their rules or their starting position."""
    NO_CLOCK = -23
    """The call needs a game with clocks."""
    CLOCK_STARTED = -24
    """The time control cannot be changed, since the clock has been started."""
    WRONG_REVISION = -25
    """The game has changed since the revision that a request was made for, or counts none."""
    ENGINE_ENDED = -26
    """An outside engine's process has ended."""
    ENGINE_SILENT = -27
    """An outside engine did not answer in time."""
    ENGINE_FLOOD = -28
    """An outside engine wrote far more than an answer needs."""
    ENGINE_MOVE = -29
    """An outside engine answered with an illegal move."""
    OFF_BOARD = -100
    """A square, row or column is off the board."""
    EMPTY_SQUARE = -101
    """There is no piece on the starting square."""
    WRONG_TURN = -102
    """The piece belongs to the side that is waiting."""
    OWN_PIECE = -103
    """The target holds a piece of the mover's colour, or is the starting square."""
    WRONG_SHAPE = -104
    """The piece does not move that way."""
    PATH_BLOCKED = -105
    """Another piece is in the way."""
    NO_CASTLING_RIGHT = -106
    """The king has no right to castle on that side."""
    CASTLING_THROUGH_CHECK = -107
    """The king would castle out of, through or into check."""
    KING_IN_CHECK = -108
    """The mover's king would be in check."""
    PROMOTION_REQUIRED = -109
    """A pawn reaches the last row, and the move does not say what it becomes."""
    BAD_PROMOTION = -110
    """The move does not promote, or not to that piece."""
    NO_SUCH_MOVE = -111
    """The text is a move, but fits no piece of the side to move."""
    CAPTURE_REQUIRED = -112
    """The side to move can capture, and so must."""
    OWN_KING_EXPLODES = -113
    """The capture would explode the mover's own king."""
    CHECK_FORBIDDEN = -114
    """The move would give check, under rules that forbid it."""
    NOT_IN_POCKET = -115
    """The mover's pocket holds no such piece."""
    BAD_DROP = -116
    """The drop is on a square that is not empty, of a pawn on a back rank, or of a king."""

    @remembered
    def kind(self) -> ErrorKind:
        """Returns what sort of error a result is, as an ErrorKind. A negative number that is no
        code is `ErrorKind.FAILURE`."""
        return _native.error_kind(self)

    @remembered
    def c_name(self) -> str:
        """Returns an error's name, such as "CHESS_ERROR_SYNTAX". It is "CHESS_OK" for zero or more,
        and "CHESS_ERROR_UNKNOWN" for a negative number that is no code."""
        return _native.error_name(self)

    @remembered
    def message(self) -> str:
        """Returns what an error means, as a short English phrase."""
        return _native.error_message(self)


@_native.provide
class ErrorKind(NamedInt):
    """What sort of error a code is."""

    NONE = 0
    """Zero or more, which is no error."""
    REFUSED_MOVE = 1
    """The rules refuse a move, or a piece that is picked up. A square that is off the board or
    empty has this kind in any call."""
    REFUSED_DRAW = 2
    """The rules refuse a draw that is agreed or claimed."""
    GAME_OVER = 3
    """The call needs a game that is not over."""
    BAD_TEXT = 4
    """A text cannot be read."""
    BAD_INPUT = 5
    """A position, a record or a save cannot be used, or is past a limit."""
    BAD_ARGUMENT = 6
    """The host has passed an argument that is never right."""
    BAD_HANDLE = 7
    """The host has passed a handle that is not live."""
    NOT_FOUND = 8
    """There is no such item."""
    TRY_AGAIN = 9
    """Nothing is wrong, but the call must be made again later."""
    IO = 10
    """The system cannot open or read a file."""
    FAILURE = 11
    """The library could not carry out the call, whatever its arguments were."""
    ENGINE = 12
    """An outside engine has misbehaved, and its process has been ended."""


@_native.provide
class Color(NamedInt):
    """A side."""

    WHITE = 0
    """The side that moves first."""
    BLACK = 1
    """The side that moves second."""

    @remembered
    def other(self) -> Color:
        """Returns the other colour."""
        return _native.color_other(self)


@_native.provide
class PieceType(NamedInt):
    """A piece without its colour."""

    PAWN = 1
    """The pawn's type."""
    KNIGHT = 2
    """The knight's type."""
    BISHOP = 3
    """The bishop's type."""
    ROOK = 4
    """The rook's type."""
    QUEEN = 5
    """The queen's type."""
    KING = 6
    """The king's type."""


@_native.provide
class Wing(NamedInt):
    """The side of the king on which it castles."""

    KINGSIDE = 0
    """The side of the king towards the h-file."""
    QUEENSIDE = 1
    """The side of the king towards the a-file."""


@_native.provide
class DiagramStyle(NamedInt):
    """How a diagram shows the pieces."""

    ASCII = 0
    """A diagram in the letters of FEN."""
    UNICODE = 1
    """A diagram in figurines."""


@_native.provide
class Ending(NamedInt):
    """Why a game is over."""

    NONE = 0
    """The game is not over."""
    CHECKMATE = 1
    """The side to move is in check and has no legal move."""
    KING_CAPTURED = 2
    """A king was taken, under king-capture rules."""
    STALEMATE = 3
    """The side to move is not in check and has no legal move."""
    INSUFFICIENT_MATERIAL = 4
    """Neither side has the pieces to mate."""
    FIVEFOLD_REPETITION = 5
    """The same position has stood five times."""
    SEVENTY_FIVE_MOVES = 6
    """Each side has made 75 moves without a capture or a pawn move."""
    THREEFOLD_REPETITION = 7
    """The same position has stood three times."""
    FIFTY_MOVES = 8
    """Each side has made 50 moves without a capture or a pawn move."""
    AGREEMENT = 9
    """The players agreed to a draw."""
    RESIGNATION = 10
    """A player resigned."""
    TIMEOUT = 11
    """A player ran out of time."""
    RECORDED = 12
    """A game record gives the result but not its cause."""
    DEAD_POSITION = 13
    """No series of legal moves leads to mate, under `DrawPolicy.EXACT`."""
    ADJUDICATION = 14
    """An arbiter decided the result."""
    ABORTED = 15
    """The game was called off, and has no winner."""
    VARIANT = 16
    """A variant's own way to end, such as an exploded king or a third check. It is a win, but for a
    race that both kings finish."""


@_native.provide
class DrawPolicy(NamedInt):
    """Which draws end a game without a claim."""

    FIDE = 0
    """Stalemate, insufficient material, fivefold repetition and 75 moves end the game by
    themselves. This is the default."""
    EARLY = 1
    """Threefold repetition and 50 moves end it too, as on many servers."""
    ON_CLAIM = 2
    """Only stalemate ends it by itself: for analysis, and for records that play on."""
    EXACT = 3
    """As `DrawPolicy.FIDE`, and a position that a short search proves dead ends the game too (FIDE
    5.2.2)."""


@_native.provide
class Metric(NamedInt):
    """A number that a comment can hold."""

    CLOCK = 0
    """`%clk`: the milliseconds left on the mover's clock."""
    ELAPSED = 1
    """`%emt`: the milliseconds that the move took."""
    EVAL = 2
    """`%eval`: White's advantage in centipawns."""
    MATE = 3
    """`%eval`, in place of an advantage: the moves to mate, negative if Black mates."""
    DEPTH = 4
    """`%eval`, after an advantage or a mate: the plies that were searched for it."""


@_native.provide
class Keep(NamedInt):
    """What a reader keeps of each game, besides its tags."""

    ALL = 0
    """Keep every comment, NAG and variation. This is the default."""
    MAIN_LINE = 1
    """Keep the main line with its comments and NAGs. Variations are passed over, and not
    validated."""
    MOVES = 2
    """Keep the main line's moves, and the tags."""


@_native.provide
class ArrowColor(NamedInt):
    """The colour of an arrow or a marked square."""

    GREEN = 0
    """"G" in a comment."""
    RED = 1
    """"R" in a comment."""
    YELLOW = 2
    """"Y" in a comment."""
    BLUE = 3
    """"B" in a comment."""
    ORANGE = 4
    """"O" in a comment, which ChessBase writes and many programs do not read."""
    CYAN = 5
    """"C" in a comment, which ChessBase writes and many programs do not read."""


@_native.provide
class Mode(NamedInt):
    """Whether a game is being played or studied."""

    PLAY = 0
    """The current point is on the main line, queries stop there, and a move drops what follows.
    This is the default."""
    STUDY = 1
    """The current point may be on any line, and a move drops nothing."""


@_native.provide
class Scope(NamedInt):
    """Which of a game's moves are written as PGN."""

    TREE = 0
    """The main line with every variation."""
    MAIN_LINE = 1
    """The main line alone."""
    PATH = 2
    """The moves that lead to the current point."""


@_native.provide
class Detail(NamedInt):
    """How much PGN says about each move."""

    ALL = 0
    """Each move's comments and NAGs."""
    NAGS = 1
    """Each move's NAGs, and no comments."""
    MOVES = 2
    """The moves alone."""


@_native.provide
class ScoreKind(NamedInt):
    """What the value of a score counts."""

    CENTIPAWNS = 0
    """The score is an advantage in hundredths of a pawn."""
    MATE = 1
    """The score is the number of moves in which the side mates or takes a king. If it is negative,
    the opponent does."""


@_native.provide
class Comparison(NamedInt):
    """How a filter tests a tag."""

    EQUAL = 0
    """The tag is one of the values."""
    NOT_EQUAL = 1
    """The tag is none of the values, or the game does not have it."""
    LESS = 2
    """The tag is less than the one value."""
    AT_MOST = 3
    """The tag is the one value, or less."""
    GREATER = 4
    """The tag is greater than the one value."""
    AT_LEAST = 5
    """The tag is the one value, or greater."""
    CONTAINS = 6
    """The tag's text holds one of the values. The case of ASCII letters does not count."""


@_native.provide
class Rows(NamedInt):
    """What a table has a row for."""

    POSITIONS = 0
    """A row for each move of a main line, with the position before it."""
    GAMES = 1
    """A row for each game, with its last position."""


@_native.provide
class ColumnType(NamedInt):
    """What a table's column holds."""

    NUMBER = 0
    """A whole number."""
    HASH = 1
    """A number whose 64 bits have no sign."""
    DATE = 2
    """A number of days since 1970-01-01."""
    TEXT = 3
    """The bytes of a text in UTF-8, without a NUL."""
    BOARD = 4
    """64 bytes: the piece on each square from a1 to h8, or 0."""


@_native.provide
class OptionType(NamedInt):
    """What an outside engine's option takes."""

    CHECK = 0
    """It takes "true" or "false"."""
    SPIN = 1
    """It takes a whole number in a range."""
    COMBO = 2
    """It takes one of some choices."""
    BUTTON = 3
    """It takes "", and makes the engine do something."""
    STRING = 4
    """It takes any text."""
