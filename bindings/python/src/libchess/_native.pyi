# Generated from include/chess.h by bindings/generate.py; do not edit it.
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TypeVar

from typing_extensions import Self, disjoint_base

from ._arrow import Arrow
from ._enums import (
    ArrowColor,
    Color,
    ColumnType,
    Comparison,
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
    Rows,
    Rules,
    Scope,
    ScoreKind,
    Status,
    Wing,
)
from ._facts import MoveFacts
from ._move import Move
from ._node import Node
from ._piece import Piece
from ._square import Square
from ._tags import Tags
from ._warning import PgnWarning

_T = TypeVar("_T")

def provide(item: _T) -> _T: ...

@disjoint_base
class Game:
    def __init__(self, rules: Rules = Rules.STANDARD) -> None:
        """Starts a game under a Rules, from the classical array or a variant's own."""
    def _arrows(self, ply: int, *, line: int = 0) -> list[int]:
        """Returns the arrows (`%cal`) and marked squares (`%csl`) in the comment at a ply. Each is
        three numbers: an ArrowColor, the square at its tail, and the square at its head, which for
        a marked square is the same. One that cannot be read is `ErrorCode.SYNTAX`."""
    @classmethod
    def _from_epd(cls, rules: Rules, epd: str) -> Self:
        """Starts a game from a record's position, with the counters of its hmvc and fmvn."""
    def _nodes(self, line: int) -> list[int]:
        """Returns the numbers of the nodes of a line's own moves, or of CHESS_WHOLE_TREE."""
    def _nodes_san(self, line: int) -> list[str]:
        """Returns the same moves in SAN, with a space between each two."""
    def _remove_tag(self, name: str) -> None:
        """Removes a tag, or fails with `ErrorCode.NOT_FOUND`."""
    def _set_arrows(self, ply: int, triples: Iterable[int], *, line: int = 0) -> None:
        """Replaces the arrows and marked squares at a ply, given as `_arrows` lists them, and
        leaves the rest of the comment. The marked squares are written first."""
    def _set_tag(self, name: str, value: str) -> None:
        """Adds or replaces a tag. A bad name, or a value with a control character or invalid UTF-8,
        is `ErrorCode.BAD_ARGUMENT`."""
    def _svg(self, color: Color, size: int, parts: int, triples: Iterable[int]) -> str:
        """Returns the board as an SVG image with `color` at the bottom. It is `size` pixels wide,
        or with 0 fills whatever holds it. `parts` is a sum of CHESS_SVG_*. Any `triples` are more
        arrows and marked squares, given as `_arrows` lists them."""
    def _tag(self, name: str) -> str | None:
        """Returns a tag's value, or `None`."""
    @property
    def _tag_count(self) -> int:
        """Returns the number of tags."""
    def _tag_name(self, index: int) -> str:
        """Returns the name of a tag, counting from 0 in the order in which they were first set, or
        fails with `ErrorCode.NOT_FOUND`."""
    def _warning_column(self, index: int) -> int:
        """Returns a warning's column, in characters from 1."""
    @property
    def _warning_count(self) -> int:
        """Returns the number of the game's warnings, at most 100."""
    def _warning_line(self, index: int) -> int:
        """Returns a warning's line in the input, from 1."""
    def _warning_reason(self, index: int) -> str:
        """Returns the text that a warning is about and what is wrong with it, counting from 0, or
        fails with `ErrorCode.NOT_FOUND`."""
    def abort(self) -> None:
        """Calls off a game that is in progress. It then has `Status.DRAW` with `Ending.ABORTED`,
        and in PGN the result "*"."""
    def accept_draw(self, color: Color) -> None:
        """Accepts, for `color`, its opponent's offer. Fails with `ErrorCode.NOT_FOUND` if there is
        none, and `ErrorCode.TOO_EARLY` before move number 2, since each side must have moved (FIDE
        5.2.3)."""
    def add_time(self, color: Color, milliseconds: int) -> None:
        """Adds to a side's time, up to 10^15 in all. A negative number takes time away, down to
        zero."""
    def adjudicate(self, status: Status) -> None:
        """Ends the game with any finished Status, also over a mate or an earlier result."""
    def attackers(self, square: int | str, color: Color) -> list[Square]:
        """Returns the squares of a side's pieces that attack or guard a square, pinned or not."""
    def bitboard(self, color: Color, piece_type: PieceType) -> int:
        """Returns the squares of a side's pieces of one type, as bits: a1 is the lowest, and h8 the
        highest."""
    def board(self) -> list[Piece | None]:
        """Returns the piece, or `None`, on each of the 64 squares."""
    def can_win(self, color: Color, max_nodes: int) -> bool:
        """Does any series of legal moves let a side mate (FIDE 5.2.2, 6.9)? The answer is never
        wrong: it is `ErrorCode.LIMIT` if the search cannot tell. Under rules other than FIDE's and
        Chess960 it judges material."""
    def captured(self, color: Color) -> list[Piece]:
        """Returns the pieces of one colour that have been captured or have exploded, in the order
        in which they fell. In crazyhouse a piece may fall any number of times."""
    def castling_rook(self, color: Color, wing: Wing) -> Square | None:
        """Returns the square of the rook with which a side has the right to castle on a wing, or
        `None` if it has no such right."""
    def check_move(self, move: Move | str) -> Move:
        """Returns a legal move as the history would record it, or fails with why it is refused. It
        plays nothing."""
    def checkers(self) -> list[Square]:
        """Returns the squares of the pieces that give check."""
    @classmethod
    def chess960(cls, number: int) -> Self:
        """Starts a Chess960 game from the array with a number from 0 to 959. The classical one is
        518."""
    def clone(self) -> Self:
        """Returns a new game that is the same in every way, including what can be redone."""
    def clone_at(self, ply: int) -> Self:
        """Returns a clone that has gone to a ply. The later moves can be redone in it."""
    def color_at(self, square: int | str) -> Color | None:
        """Returns the colour of the piece on a square, or `None`."""
    def command(self, ply: int, name: str, *, line: int = 0) -> str | None:
        """Returns the operand of the first command with a name, such as "clk", in the comment at a
        ply, or `None`."""
    def comment(self, ply: int, *, line: int = 0) -> str:
        """Returns the comment at a ply, or "" if there is none. Several in a row are joined by
        spaces, and so is one that stands before the next move."""
    def deadline(self) -> int | None:
        """Returns the time at which the flag of the side to move will fall, for the host's timer.
        Returns `None` unless a clock is running."""
    def decline_draw(self, color: Color) -> None:
        """Declines, for `color`, its opponent's offer. Fails with `ErrorCode.NOT_FOUND` if there is
        none."""
    def describe_at(self, ply: int) -> MoveFacts:
        """Returns the facts of the move that was played at an earlier ply, or fails with
        `ErrorCode.NOT_FOUND`."""
    def describe_move(self, move: Move | str) -> MoveFacts:
        """Returns the facts of a legal move without playing it, or fails with why it is refused."""
    def diagram(self, color: Color = Color.WHITE, style: DiagramStyle = DiagramStyle.ASCII) -> str:
        """Returns the board as nine lines, with `color` at the bottom, in a DiagramStyle. Two more
        give any pockets or counts of checks."""
    @property
    def draw_offer(self) -> Color | None:
        """Returns the colour whose offer stands, or `None`."""
    @property
    def draw_policy(self) -> DrawPolicy:
        """Returns the game's DrawPolicy."""
    @draw_policy.setter
    def draw_policy(self, policy: DrawPolicy) -> None:
        """Chooses a DrawPolicy, which may end or reopen the game at once. It has no effect under
        king-capture rules."""
    @property
    def en_passant_square(self) -> Square | None:
        """Returns the square to which a pawn can legally capture en passant, or `None`."""
    @property
    def ending(self) -> Ending:
        """Returns why the game is over, as an Ending. Their numbers are no ranking. Of those that
        apply it is the first of: an adjudication; a variant's own, checkmate, a captured king,
        stalemate; an abort; insufficient material, a dead position, fivefold repetition, 75 moves;
        threefold repetition, 50 moves; and then any other declared ending."""
    def epd(self) -> str:
        """Returns the game's position as an EPD record without operations."""
    def explain_square(self, square: int | str) -> str:
        """Returns a sentence on why a square's piece cannot be picked up. It is "" if it has a
        legal move."""
    def explosion(self, move: Move | str) -> dict[Square, Piece]:
        """Returns the pieces that a legal move would explode, by square."""
    def explosion_at(self, ply: int) -> dict[Square, Piece]:
        """Returns what the move that was played at an earlier ply exploded, or fails with
        `ErrorCode.NOT_FOUND`."""
    def export_pgn(self, scope: Scope = Scope.TREE, detail: Detail = Detail.ALL) -> str:
        """Returns PGN as `pgn` does, with the moves that a Scope chooses, and as much about each as
        a Detail says."""
    def fen(self) -> str:
        """Returns the position as FEN, which is X-FEN in Chess960. The en passant square is given
        only when the capture is legal."""
    def flag_fall(self, color: Color) -> None:
        """Reports that `color` has run out of time, for a host that keeps its own clocks. That
        loses, or draws where a resignation would (FIDE 6.9)."""
    def follow_variation(self, line: int) -> Self:
        """Returns a new game of the moves that lead to the end of a variation, for its positions
        and its SAN. It has `DrawPolicy.ON_CLAIM`, and no tags or annotations."""
    @classmethod
    def from_position(cls, position: bytes | bytearray | memoryview) -> Self:
        """Starts a game from the bytes that `position` lists, under their rules and at move 1. Any
        other bytes are `ErrorCode.CORRUPT`, or `ErrorCode.UNSUPPORTED` for a newer rule set."""
    def gives_check(self, move: Move | str) -> bool:
        """Would a legal move give check, mate included? Any other move gives why it is refused."""
    def go_to(self, ply: int) -> None:
        """Undoes or redoes moves until the game is at a ply. One past the last is
        `ErrorCode.NOT_FOUND`."""
    def go_to_line(self, line: int, ply: int) -> None:
        """Goes to a ply of any line of a study, from where redo follows that line. In play mode the
        line must be the main line."""
    @property
    def halfmove_clock(self) -> int:
        """Returns the number of plies since the last capture or pawn move."""
    def has_castling_right(self, color: Color, wing: Wing) -> bool:
        """Does a side have the right to castle on a wing? Castling need not be legal now."""
    def has_mating_material(self, color: Color) -> bool:
        """Does a side have the pieces to mate, if the other helps? It judges material only, not
        where the pieces stand. Under king-capture rules the answer is always yes."""
    def hash(self) -> int:
        """Returns the position's key in the Polyglot opening book format. As that format says, an
        en passant square counts when a pawn attacks it, even if the capture is not legal. Pockets,
        promoted pieces and checks that have been given change the key."""
    def helpmate(self, color: Color, max_nodes: int) -> list[Move] | None:
        """Returns the proof that a side can win: moves that end in its mate, and seldom the fewest.
        Returns `None` if it cannot. Rules under which `can_win` judges material are
        `ErrorCode.UNSUPPORTED`."""
    def history(self) -> list[Move]:
        """Returns the moves that lead to the current point."""
    def history_san(self) -> list[str]:
        """Returns the moves so far in SAN, where a null move is "--"."""
    def is_capture(self, move: Move | str) -> bool:
        """Would a legal move capture, en passant included? Any other move gives why it is
        refused."""
    def is_castling(self, move: Move | str) -> bool:
        """Would a legal move castle? Any other move gives why it is refused."""
    def is_check(self) -> bool:
        """Is the side to move in check? There is no check in antichess, or under king-capture
        rules."""
    def is_en_passant(self, move: Move | str) -> bool:
        """Would a legal move capture en passant? Any other move gives why it is refused."""
    def is_path_blocked(self, from_square: int | str, to_square: int | str) -> bool:
        """Does a piece stand strictly between two squares? None does if they share no line."""
    def is_promoted(self, square: int | str) -> bool:
        """Does a square hold a piece that would go to a pocket as a pawn, since it was one?"""
    def king_square(self, color: Color) -> Square | None:
        """Returns the square of a side's king, or `None` unless it has exactly one."""
    @property
    def last_ply(self) -> int:
        """Returns the ply that redoing every move leads to."""
    def legal_drops(self, piece_type: PieceType) -> list[Move]:
        """Returns the legal drops of a type of piece. `legal_moves` has them too."""
    def legal_moves(self) -> list[Move]:
        """Returns the legal moves, in no promised order. There are none once the game is over."""
    def legal_moves_from(self, square: int | str) -> list[Move]:
        """Returns the legal moves of the piece on a square. There are none if it cannot be picked
        up."""
    @property
    def line(self) -> int:
        """Returns the line that holds the move that led to the current point. At the start it is
        the main line."""
    def long_algebraic(self, move: Move | str) -> str:
        """Returns a legal move in long algebraic notation, such as "Ng1-f3", or fails with why it
        is refused."""
    def make_main_line(self, line: int) -> None:
        """Promotes a study's variations until the main line leads to the end of a line."""
    def merge(self, other: Game) -> None:
        """Adds another game's moves and annotations to a study: all that its PGN has, but for its
        tags and its result. Common moves are shared, and new ones go where playing them would put
        them. A comment or a NAG follows those that its move has, unless it repeats one of their
        first 64. A game with other rules, or from another position, is `ErrorCode.WRONG_START`."""
    @property
    def mode(self) -> Mode:
        """Returns the game's Mode."""
    @mode.setter
    def mode(self, mode: Mode) -> None:
        """Chooses a Mode. Going back to play mode moves the current point to where its way left the
        main line."""
    @property
    def move_number(self) -> int:
        """Returns the number of the move to come, as in FEN: it starts at 1, and rises after Black
        moves."""
    def nags(self, ply: int, *, line: int = 0) -> list[int]:
        """Returns the numeric annotation glyphs at a ply: 1 for "!", 2 for "?", and so on."""
    def numbered_san(self, moves: Iterable[int]) -> str:
        """Returns moves that follow one another from the current point, in SAN with their numbers,
        such as "12... Nf6 13. e5"."""
    def offer_draw(self, color: Color) -> None:
        """Offers a draw for `color`, at any time. The offer lapses when the opponent moves, and
        when the current point is moved. If the opponent's offer stands, this accepts it."""
    def pause_clock(self, now: int) -> Status:
        """Does as `set_time` does, and then stops a running clock until it is started again."""
    def perft(self, depth: int) -> int:
        """Counts the ways to play `depth` plies, from 0 to 15, on one thread and with no hash
        table. Draws and declared endings are ignored; a line stops at a captured king or a
        variant's own ending. It works on a copy, so the game stays usable."""
    def pgn(self) -> str:
        """Returns the game in PGN's export format, with every tag and annotation: a study whole,
        and any other game up to its current point. It ends in a blank line, so games can be joined.
        The tags Result, Variant, FEN, SetUp, PlyCount, TimeControl and Termination are made to
        agree with the game. In a comment that has a closing brace, braces become parentheses, and
        in a tag's name any of `+#=:-` becomes `_`."""
    def piece_at(self, square: int | str) -> Piece | None:
        """Returns the piece on a square, or `None`."""
    def pieces(self, color: Color) -> dict[Square, Piece]:
        """Returns a side's pieces, by square."""
    def pins(self, color: Color) -> dict[Square, Square]:
        """Returns, for each of a side's pinned pieces, the square of its pinner."""
    @property
    def ply(self) -> int:
        """Returns the current ply: the number of moves that lead to it."""
    def pocket(self, color: Color, piece_type: PieceType) -> int:
        """Counts the pieces of a type in a side's pocket. Under rules without drops there are
        none."""
    def pocketed(self, move: Move | str) -> Piece | None:
        """Returns the piece that a legal move would put in the mover's pocket, or `None`. Any other
        move gives why it is refused."""
    def pocketed_at(self, ply: int) -> Piece | None:
        """Returns the piece that the move at an earlier ply put in the mover's pocket, or `None`. A
        ply without a move is `ErrorCode.NOT_FOUND`."""
    def position(self) -> bytes:
        """Returns the position as a few bytes, for sets, maps and storing. Two positions have the
        same bytes just when their rules, pieces, turn, castling rights and legal en passant
        captures are the same, and any pockets, promoted marks and counts of checks. The bytes are
        the same on every platform and in every later version."""
    def premove_targets(self, square: int | str) -> list[Square]:
        """Returns where a client should let the piece on a square be premoved: wherever it could go
        on an empty board, with a pawn's captures, and each castling that the king has the right to,
        which in Chess960 is onto its rook. That holds every move that the piece can have after the
        opponent's."""
    def promote_variation(self, line: int) -> None:
        """Makes a study's variation the continuation of the line that it left. The old continuation
        becomes the first variation there, under the promoted one's number. Annotations go with
        their moves, and the current point stays on its move."""
    def prose(self, ply: int, *, line: int = 0) -> str:
        """Returns the comment after the move that leads to a ply, without its commands."""
    def prose_before(self, ply: int, *, line: int = 0) -> str:
        """Returns the comment before the move that is played at a ply, without its commands. PGN
        can tell it from one after the last move only where a variation stands between the two."""
    def redo(self) -> Move:
        """Plays again the move that was last taken back and returns it, or fails with
        `ErrorCode.NOT_FOUND` if there is none."""
    def remaining_checks(self, color: Color) -> int | None:
        """Returns how many more checks a side must give to win, or `None` under rules that do not
        count them."""
    def remove_command(self, ply: int, name: str, *, line: int = 0) -> bool:
        """Takes every command with a name out of the comment at a ply. Was there one?"""
    def remove_variation(self, line: int) -> None:
        """Removes a variation, with its annotations and its own variations. If the current point is
        in it, the game goes back to where it began."""
    def reopen(self) -> None:
        """Removes a result that was declared or recorded, and nothing else: a mate stays, and so
        does an empty clock. A game without such a result is `ErrorCode.NOT_FOUND`."""
    @property
    def repetitions(self) -> int:
        """Returns how many times the present position has stood, at least 1. Positions are the same
        when the pieces, the turn, the castling rights and the legal en passant captures are, and
        any pockets, promoted marks and counts of checks."""
    def resign(self, color: Color) -> None:
        """Ends the game as a loss for `color`, or as a draw if a short search proves that its
        opponent cannot win (FIDE 5.1.2)."""
    @classmethod
    def restore(cls, data: bytes | bytearray | memoryview) -> Self:
        """Returns a new game from saved bytes, with every move validated. Cut or damaged bytes are
        `ErrorCode.CORRUPT`, and a newer format, rule set or section is `ErrorCode.UNSUPPORTED`."""
    @property
    def result(self) -> Status:
        """Returns the status that the game's record has, as a Status. In play mode that is its
        status, and for a study the status that play mode would have at the end of the main line."""
    @property
    def revision(self) -> int | None:
        """Returns a number that every change raises, and that clones and saves keep, or `None` if
        revisions are not counted. The passing of time is no change, but a flag fall is."""
    @property
    def rules(self) -> Rules:
        """Returns the game's Rules."""
    def san(self, move: Move | str) -> str:
        """Returns a legal move in standard algebraic notation, such as "Nf3", or fails with why it
        is refused."""
    def san_at(self, ply: int) -> str:
        """Returns the SAN of the move that was played at an earlier ply, or fails with
        `ErrorCode.NOT_FOUND`."""
    def save(self) -> bytes:
        """Returns the bytes of the whole game: its rules, policy, mode, start, moves, current
        point, what can be redone, offer, ending, clocks, revision, tags and annotations. They are
        the same on every platform, and every later version of the library restores them."""
    def set_command(self, ply: int, name: str, operand: str, *, line: int = 0) -> None:
        """Puts a command into the comment at a ply, in place of any with its name. A name is ASCII
        letters, digits, "_" and "-", and an operand has no brackets outside quotes."""
    def set_comment(self, ply: int, text: str, *, line: int = 0) -> None:
        """Replaces the whole comment at a ply, metrics included, with any UTF-8 text. White space
        around it is dropped, and "" removes it."""
    def set_metric(self, ply: int, metric: Metric, value: int, *, line: int = 0) -> None:
        """Puts a metric into the comment at a ply, and leaves the rest of that as it is. A time is
        not negative, and no value is beyond 10^15. A new evaluation has no depth, and a depth
        without an evaluation is `ErrorCode.NOT_FOUND`."""
    def set_nags(self, ply: int, nags: Iterable[int], *, line: int = 0) -> None:
        """Replaces the NAGs at a ply with numbers from 0 to 255."""
    def set_prose(self, ply: int, text: str, *, line: int = 0) -> None:
        """Replaces the prose after the move that leads to a ply, and keeps the commands. A text
        that holds a command is `ErrorCode.BAD_ARGUMENT`."""
    def set_prose_before(self, ply: int, text: str, *, line: int = 0) -> None:
        """Replaces the prose before the move that is played at a ply, as `set_prose` does."""
    def set_time(self, now: int) -> Status:
        """Tells the game the time, and returns its status. A flag falls here, as in `flag_fall`,
        when the time of the side to move reaches zero. An earlier time than the last is ignored,
        and so is any time in a game without clocks."""
    def set_writes_termination(self, enabled: bool) -> None:
        """Chooses whether any game's PGN has a Termination tag. One with clocks always has, and so
        has one that was adjudicated or aborted, or that ended in a dead position."""
    def shift_variation(self, line: int, places: int) -> None:
        """Moves a variation by some places among its siblings: -1 is up, and 1 is down. A place
        past the first or the last is `ErrorCode.NOT_FOUND`."""
    @property
    def side_to_move(self) -> Color:
        """Returns the side to move, even when the game is over."""
    def start_clock(self, now: int) -> None:
        """Starts the clock of the side to move, or resumes it after a pause. Until it is first
        started, moves cost and earn nothing. A clock that is running is left as it is."""
    def start_fen(self) -> str:
        """Returns the FEN of the position at ply 0."""
    @property
    def status(self) -> Status:
        """Returns a Status. It never waits for another call."""
    def targets(self, square: int | str) -> list[Square]:
        """Returns the squares that the piece on a square could step to or capture on, with no
        regard to the turn, check, castling or en passant. Fails with `ErrorCode.EMPTY_SQUARE` if
        there is no piece. For what can be played now, use `legal_moves_from`."""
    def targets_of(self, piece: Piece, square: int | str) -> list[Square]:
        """Returns the same for a piece that is imagined on a square, in place of whatever stands
        there."""
    def time_left(self, color: Color) -> int | None:
        """Returns a side's milliseconds as of the last `set_time`, or `None`. They do not go down
        during a simple delay."""
    def track_revisions(self) -> None:
        """Starts to count the game's revisions, from 1, unless it does so already."""
    def truncate(self) -> None:
        """Drops every move that follows the current point, on any line, with its annotations. In
        play mode a result that was declared after those moves goes too."""
    @property
    def turn(self) -> Color | None:
        """Returns `Color.WHITE` or `Color.BLACK`, or `None` once the game is over. It never waits
        for another call."""
    def undo(self) -> Move:
        """Takes back the last move and returns it, or fails with `ErrorCode.NOT_FOUND` if there is
        none."""
    def variation_moves(self, line: int) -> list[Move]:
        """Returns a variation's own moves."""
    def variation_parent(self, line: int) -> int:
        """Returns the line that a variation leaves."""
    def variation_ply(self, line: int) -> int:
        """Returns the ply at which a variation leaves its parent: that at which its first move is
        played."""
    def variations(self, ply: int, *, line: int = 0) -> list[int]:
        """Returns the numbers of the variations that replace the move played at a ply. A variation
        keeps its number until it is removed, also in clones and saves, and no later one gets that
        number."""
    def play(self, move: Move | str) -> Piece | None:
        """Plays a `Move`, or a text such as "Nf3", "Ng1-f3" or "g1f3". Returns the captured piece,
        if any. A refused move raises `MoveError`."""
    def move(self, from_row: int, from_col: int, to_row: int, to_col: int) -> Piece | None:
        """Plays as `play` does, by coordinates. A pawn that promotes becomes a queen. Row 0 is
        White's back rank, and column 0 the a-file."""
    def play_moves(self, moves: Iterable[Move | str]) -> None:
        """Plays all of the moves, or none: then `MoveError.index` says which one is refused. One
        text may hold them all, as in "e4 e5 Nf3"."""
    def parse_move(self, text: str) -> Move:
        """The one legal move that SAN, long algebraic or UCI text means. It plays nothing."""
    def is_legal(self, move: Move | str) -> bool:
        """Can the move be played now?"""
    def explain(self, move: Move | str) -> str:
        """A sentence on why a move is refused, or "" for a legal one."""
    def check_square(self, square: int | str) -> int:
        """How many legal moves a square's piece has, or `MoveError` if it cannot be picked up."""
    def metric(self, ply: int, metric: Metric, *, line: int = 0) -> int | None:
        """A number from the comment at a ply, or `None`. An unreadable one raises `InputError`."""
    def remove_metric(self, ply: int, metric: Metric, *, line: int = 0) -> bool:
        """Takes a number out of the comment at a ply. Was it there?"""
    def add_variation(self, ply: int, moves: Iterable[Move | str], *, line: int = 0) -> int:
        """Adds a line that replaces the move played at a ply, and returns its number. It has at
        least one move, and one text may hold them all. A refused move raises `MoveError`."""
    def extend_variation(self, line: int, move: Move | str) -> None:
        """Adds a move to the end of a variation. A refused move raises `MoveError`."""
    def svg(
        self,
        orientation: Color = Color.WHITE,
        *,
        size: int = 400,
        coordinates: bool = True,
        last_move: bool = True,
        check: bool = True,
        pockets: bool = True,
        annotations: bool = True,
        arrows: Iterable[Arrow | Move] | None = None,
        squares: Iterable[int | str] | None = None
    ) -> str:
        """The board as an SVG image, `size` pixels wide, or with 0 as wide as whatever holds it.
        `annotations` are the arrows of the comment at the current point, and `squares` are
        marked."""
    def _repr_svg_(self) -> str | None:
        """What a notebook shows."""
    def play_at(self, ply: int, move: Move | str) -> Piece | None:
        """Plays only if the game is at `ply`, so that a stale or repeated request cannot land."""
    def play_as(self, color: Color, move: Move | str) -> Piece | None:
        """Plays only if it is `color`'s turn."""
    def play_at_revision(self, revision: int, color: Color, move: Move | str) -> Piece | None:
        """Plays only if it is `color`'s turn and the game is at `revision`, so that a stale request
        cannot land even after a take-back."""
    def claimable_draws(self, move: Move | str | None = None) -> list[Ending]:
        """The draws that the side to move can claim: now, or with a move that it intends."""
    def claim_draw(self, ending: Ending, move: Move | str | None = None) -> None:
        """Plays the intended move, if any, and draws the game. A wrong claim plays nothing."""
    def claim_or_offer_draw(
        self, color: Color, ending: Ending, move: Move | str | None = None
    ) -> bool:
        """Claims a draw for `color`, whose turn it must be, and returns whether the claim is right.
        A wrong one is an offer of a draw, and its intended move is played, unless that offer meets
        the opponent's."""
    @classmethod
    def from_fen(cls, fen: str, rules: Rules = Rules.STANDARD) -> Self:
        """Starts a game from a FEN. X-FEN and Shredder-FEN are read too."""
    def load_fen(self, fen: str) -> None:
        """Starts afresh from a FEN, sooner than a new game would. The rules, the mode and the draw
        policy stay. A FEN that is refused changes nothing."""
    @classmethod
    def from_board(cls, cells: Iterable[Piece | str | None], rules: Rules = Rules.STANDARD) -> Self:
        """Starts a game from 64 pieces or piece codes, a1 first. White moves first."""
    @classmethod
    def from_pgn(cls, pgn: str) -> Self:
        """The one game in a PGN text, at its last move. A `PgnReader` takes many. A bad game raises
        `PgnError`, and a text with no game or with several `InputError`."""
    def set_time_control(self, control: str) -> None:
        """Gives the game clocks, and its TimeControl tag: "180+2", "40/5400+30:1800+30", "1/86400"
        and so on. It can be changed until the clock is started."""
    def edit(
        self, changes: Mapping[Square, Piece | None] | Mapping[str, Piece | None], color: Color
    ) -> Self:
        """A new game from the present position, with pieces placed or removed and `color` to move.
        It keeps the rules, the draw policy, the move number and the castling rights that can
        stay."""
    @property
    def tags(self) -> Tags:
        """A live view of its PGN tags. The players' names are "White" and "Black"."""
    @property
    def warnings(self) -> list[PgnWarning]:
        """What was repaired when the game was read from PGN."""
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object) -> Self: ...
    def main_line(self) -> list[Node]:
        """The main line's moves. In play mode they stop at the current point."""
    def tree(self) -> list[Node]:
        """The main line's moves with those of every variation, in the order of PGN."""
    def nodes(self, line: int) -> list[Node]:
        """One line's own moves."""
    def arrows(self, ply: int, *, line: int = 0) -> list[Arrow]:
        """The arrows and marked squares in the comment at a ply. An unreadable one raises
        `InputError`."""
    def set_arrows(self, ply: int, arrows: Iterable[Arrow], *, line: int = 0) -> None:
        """Replaces the arrows and marked squares at a ply, and leaves the rest of the comment."""
    @property
    def closed(self) -> bool:
        """Has `close` been called?"""
    def close(self) -> None:
        """Frees the native memory now. Closing again is harmless."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

@disjoint_base
class Reader:
    def __init__(self) -> None:
        """Returns a reader of the bytes that the host feeds it."""
    def _add_column(self, name: str) -> int:
        """Adds one of up to 256 columns, and returns its index. A name that its rows do not have is
        `ErrorCode.BAD_ARGUMENT`."""
    def _add_filter(self, tag: str, comparison: Comparison, values: Iterable[str]) -> None:
        """Adds a filter for the games that have not been started yet. A `tag` such as "White|Black"
        is either of them. A date may be just a year or a month, as in "2024-03", and a game whose
        own is partly unknown passes only if it must. A name or a value that does not fit is
        `ErrorCode.BAD_ARGUMENT`."""
    def _column_type(self, column: int) -> ColumnType:
        """Returns a ColumnType for a column, or fails with `ErrorCode.NOT_FOUND`."""
    def _error(self) -> str:
        """Returns what was wrong in the last call of set_file, next, peek, skip or read_rows, or ""
        if nothing was: game 3, line 212, column 9: "Nd5": The knight on c3 is pinned by the bishop
        on b4."""
    @property
    def _error_column(self) -> int:
        """Returns that error's column, in characters from 1. It is 0 when the line is."""
    @property
    def _error_line(self) -> int:
        """Returns that error's line, from 1. It is 0 for no error, or one of the whole input."""
    def _error_reason(self) -> str:
        """Returns that error without its place: the offending text and the reason."""
    def _feed(self, data: bytes | bytearray | memoryview) -> None:
        """Copies bytes into a reader; they may be split anywhere. Feeding a reader of a file, or
        one that is finished, is `ErrorCode.BAD_ARGUMENT`."""
    def _finish(self) -> None:
        """Says that no more bytes will be fed."""
    def _next(self) -> Game:
        """Returns the next game, which the host frees; 0 at the end; or a bad game's error, after
        which reading goes on. `ErrorCode.IO`, `ErrorCode.CORRUPT` for a compressed file that is cut
        or damaged, and `ErrorCode.UNSUPPORTED` for an input that is not text, are given once, and 0
        from then on. A game for which there is no handle or memory left is reported as a bad one
        is, with its number and its bytes."""
    def _peek(self) -> bool:
        """Reads as far as the end of the next game's tags. Is there such a game? Whatever is wrong
        with it is left for `_next` to report."""
    def _read_rows(self, max_rows: int) -> bool:
        """Reads the next batch, of up to `max_rows` rows and at most 4,194,304. Was there one? It
        may be short, or even empty: it ends after 64 MiB of input, and at 64 MiB of tags. Errors
        are as for `_next`. A bad game has no rows, and is reported before any that follow it."""
    @property
    def _row_count(self) -> int:
        """Returns the number of rows in that batch."""
    def _set_encoding(self, label: str) -> None:
        """Chooses the encoding of the games that have not been started yet, by a WHATWG label such
        as "windows-1251". A byte order mark at the start of the input overrides it. An unknown
        label is `ErrorCode.BAD_ARGUMENT`."""
    def _set_file(self, path: str | bytes | PathLike[str], start: int, end: int) -> None:
        """Makes a reader from `__init__`, which has not been fed, read a file as one from
        `open_range` does. An `end` of INT64_MAX is the end of any file. After `ErrorCode.IO`,
        `_error` and `_system_error` give the reason."""
    def _set_rows(self, rows: Rows) -> None:
        """Begins a table that has no columns yet. A reader that has begun to read games is
        `ErrorCode.BAD_ARGUMENT`."""
    def _set_threads(self, count: int) -> None:
        """Chooses how many threads make rows, from 1 to 256. The rows and their order do not depend
        on it. With 1, the default, the caller's own thread does the work."""
    def _skip(self) -> bool:
        """Passes over the next game without playing its moves. Was there one?"""
    @property
    def _system_error(self) -> int:
        """Returns the system's own number for that error: `errno`, or on Windows that of
        `GetLastError`. It is 0 if the system did not cause it."""
    def _tag(self, name: str) -> str | None:
        """Returns a tag of the game that `_peek` found, or `None`."""
    @property
    def _tag_count(self) -> int:
        """Returns the number of that game's tags."""
    def _tag_name(self, index: int) -> str:
        """Returns the name of one of that game's tags, counting from 0, or fails with
        `ErrorCode.NOT_FOUND`."""
    def _tag_value(self, index: int) -> str:
        """Returns the value of one of that game's tags, counting as `_tag_name` does."""
    @property
    def game_end(self) -> int:
        """Returns the offset after that game's last byte, which is also how far the reader has
        come. A game of more than 16 MiB is refused before its end is found, and this is then where
        it was cut. In a compressed file, the start and the end are those of the bytes that were
        last read from the file."""
    @property
    def game_number(self) -> int:
        """Returns the number of the game that was last read, refused or skipped, from 1."""
    @property
    def game_start(self) -> int:
        """Returns the offset in the input of that game's first byte."""
    def partial_game(self) -> Game:
        """Returns a new game that holds what was read of the bad game that was just reported: its
        tags, and the moves and annotations before the fault. After anything else it is
        `ErrorCode.NOT_FOUND`."""
    def set_keep(self, keep: Keep) -> None:
        """Chooses a Keep for the games that have not been started yet."""
    def set_named_endings(self, enabled: bool) -> None:
        """Chooses whether a game has the ending that its Termination tag names, such as
        `Ending.TIMEOUT`, for the games that have not been started yet. By default it has
        `Ending.RECORDED`."""
    def set_piece_letters(self, letters: str) -> None:
        """Chooses what stands for K, Q, R, B and N in the games that have not been started yet:
        "KDTLS" for German. Anything but five different capital letters is
        `ErrorCode.BAD_ARGUMENT`."""
    def set_strict(self, strict: bool) -> None:
        """Chooses whether what would be a warning is an error, for the games that have not been
        started yet. By default it is not."""
    def _column_numbers(self, column: int) -> bytearray: ...
    def _column_bytes(self, column: int) -> bytearray: ...
    def _column_presence(self, column: int) -> bytearray: ...
    @property
    def closed(self) -> bool:
        """Has `close` been called?"""
    def close(self) -> None:
        """Frees the native memory now. Closing again is harmless."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

@disjoint_base
class Batch:
    def __init__(self) -> None:
        """Returns a batch that has no games yet."""
    def _add_game(self, game: Game, count: int) -> None:
        """Adds `count` copies of a game as far as its current point, without its tags, clocks or
        annotations."""
    def _game(self, index: int) -> Game:
        """Returns a copy of one of its games, counting from 0."""
    @property
    def _size(self) -> int:
        """Returns the number of its games."""
    def restart_finished(self) -> int:
        """Takes each game that is over back to where it was when it was added, and counts those."""
    def set_draw_policy(self, policy: DrawPolicy) -> None:
        """Chooses a DrawPolicy for every game that it has now. Positions from records need
        `DrawPolicy.ON_CLAIM`, since a game that is drawn has no legal moves."""
    def _add_fens(self, rules: Rules, fens: Iterable[str], first: int) -> None:
        """`first` is the number by which a refusal calls the first of them."""
    def _step(self, indices: bytes) -> tuple[int, int]:
        """Takes 32-bit numbers, and returns the result and the game that is refused, or -1."""
    def _planes(self, count: int) -> bytearray: ...
    def _masks(self) -> bytearray: ...
    def _statuses(self) -> bytearray: ...
    def _turns(self) -> bytearray: ...
    @property
    def closed(self) -> bool:
        """Has `close` been called?"""
    def close(self) -> None:
        """Frees the native memory now. Closing again is harmless."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

@disjoint_base
class Book:
    def __init__(self) -> None:
        """Returns an empty book, to add games to."""
    def add_game(self, game: Game, max_plies: int) -> None:
        """Adds up to `max_plies` of the moves of a game's main line. Each gains a weight of 2 if
        its side won, none if it lost, and otherwise 1."""
    def choose(self, game: Game, seed: int) -> Move | None:
        """Returns one of a book's moves, with a chance in proportion to its weight, or `None`. The
        same seed gives the same move in the same position."""
    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> Self:
        """Returns the book in a file's bytes."""
    def moves(self, game: Game) -> dict[Move, int]:
        """Returns the weight of each of a position's moves, heaviest first."""
    @classmethod
    def open(cls, path: str | bytes | PathLike[str]) -> Self:
        """Returns the book in a file. One that is cut inside an entry, or whose keys are out of
        order, is `ErrorCode.CORRUPT`."""
    def prune(self, min_weight: int) -> None:
        """Drops each move whose weight is less than `min_weight`."""
    def save(self) -> bytes:
        """Returns the bytes of a book's file. Where a weight is past 65,535, its position's are
        scaled down."""
    @property
    def closed(self) -> bool:
        """Has `close` been called?"""
    def close(self) -> None:
        """Frees the native memory now. Closing again is harmless."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

@disjoint_base
class Openings:
    def __init__(self) -> None:
        """Returns an empty set of names, to add lists to."""
    def _add_bytes(self, data: bytes | bytearray | memoryview) -> None:
        """Adds the list in a file's bytes."""
    def _add_file(self, path: str | bytes | PathLike[str]) -> None:
        """Adds the list in a file of up to 64 MiB, or in a folder's a.tsv to e.tsv. A list is a
        table with tabs between columns named eco, name and pgn, as Lichess's are, or else PGN with
        the tags ECO, Opening and Variation. A position keeps its first name, and a list with a
        fault adds nothing."""
    def _error(self) -> str:
        """Returns where and why the last list was refused. It is "" if it was not."""
    def eco(self, game: Game) -> str | None:
        """Returns the ECO code of a game's opening, such as "C60", or `None`."""
    def name(self, game: Game) -> str | None:
        """Returns the name of a game's opening, such as "Ruy Lopez: Cozio Defense", or `None`."""
    def ply(self, game: Game) -> int | None:
        """Returns the ply at which a game stood in the position that names it, or `None`."""
    @property
    def closed(self) -> bool:
        """Has `close` been called?"""
    def close(self) -> None:
        """Frees the native memory now. Closing again is harmless."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

@disjoint_base
class Tablebase:
    def __init__(self) -> None:
        """Returns a tablebase that has no tables yet."""
    def add_bytes(self, name: str, data: bytes | bytearray | memoryview) -> None:
        """Adds a copy of one table, whose file has a name such as "KRvK.rtbw"."""
    def add_folder(self, folder: str | bytes | PathLike[str]) -> None:
        """Adds the tables in a folder."""
    def best_move(self, game: Game) -> Move:
        """Returns the move that keeps the best result, given the game's half-move clock and
        repetitions. The winner hurries to reset that clock, and the loser puts it off."""
    def dtz(self, game: Game) -> int:
        """Returns the plies to a capture, a pawn's move or mate, with the sign of the result. It is
        past 100 where the fifty-move rule draws, and may be one less than the truth."""
    @property
    def max_pieces(self) -> int:
        """Returns the most pieces that one of its tables has, kings included."""
    @classmethod
    def open(cls, folder: str | bytes | PathLike[str]) -> Self:
        """Returns the .rtbw and .rtbz tables in a folder. A folder that has none is
        `ErrorCode.NOT_FOUND`."""
    def wdl(self, game: Game) -> int:
        """Returns the result for the side to move, if the half-move clock were 0. It is 2 for a
        win, 0 for a draw and -2 for a loss, and 1 or -1 where the fifty-move rule turns those into
        a draw."""
    @property
    def closed(self) -> bool:
        """Has `close` been called?"""
    def close(self) -> None:
        """Frees the native memory now. Closing again is harmless."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

@disjoint_base
class Player:
    def __init__(self, level: int) -> None:
        """Returns a player of a level from 1 to 10."""
    def _choose(self, game: Game, milliseconds: int) -> Move:
        """Chooses a move within a time, and does not play it. With 0 milliseconds, only the
        player's own limits or `stop` end the search."""
    def _lines(self) -> list[int]:
        """Returns every line at one moment, which the calls above cannot during a search. Each has
        five numbers and then its moves. They are its depth, its score's kind or fails with
        `ErrorCode.NOT_FOUND`, the value for the side to move, the value for White, and the count of
        its moves."""
    @classmethod
    def _open_uci_with_arguments(
        cls, path: str | bytes | PathLike[str], arguments: Iterable[str]
    ) -> Self:
        """Starts an engine with up to 256 arguments on its command line."""
    def _option_choices(self, index: int) -> str:
        """Returns the choices of a combo option, with a line feed after each."""
    @property
    def _option_count(self) -> int:
        """Returns the number of an engine's options."""
    def _option_name(self, index: int) -> str:
        """Returns an option's name."""
    def _option_range(self, index: int) -> list[int]:
        """Returns the least and the greatest number that a spin option takes. Any other option has
        none."""
    def _option_type(self, index: int) -> OptionType:
        """Returns what an option takes, as an OptionType."""
    def _option_value(self, index: int) -> str:
        """Returns the value that an option last got, or else its default."""
    def _review_range(self, game: Game, start: int, end: int, milliseconds: int) -> int:
        """Reviews only the moves that are played from the ply `start` to before the ply `end`, and
        returns their number. Ranges that follow one another cost no more searches than one review,
        so a host with one thread can show progress between them."""
    def _set_clock(self, remaining: int, increment: int, moves_to_go: int) -> None:
        """Gives the next search, and only that one, a clock of which it spends a fitting share. The
        times are in milliseconds. `moves_to_go` is the number of moves until more time is given, or
        0."""
    def _set_option(self, name: str, value: str) -> None:
        """Sets an engine's option, whose name may be in any case, and waits until the engine is
        ready. An unknown name is `ErrorCode.NOT_FOUND`. A value that the option does not take, or
        that has a control character, is `ErrorCode.BAD_ARGUMENT`. So is any value for UCI_Chess960
        or UCI_Variant, which follow the game."""
    def _set_timeout(self, milliseconds: int) -> None:
        """Sets how long an engine may be late with an answer before it counts as hung. It is 5
        seconds at first."""
    def _start(self, game: Game, milliseconds: int) -> Search:
        """Starts the search that `_choose` would run, and returns at once. From then on it counts
        as running. Where there are no threads this is `ErrorCode.UNSUPPORTED`, and where the system
        refuses one `ErrorCode.OUT_OF_MEMORY`."""
    def best_line(self) -> list[Move]:
        """Returns its best move and the play that it expects to follow."""
    def clear(self) -> None:
        """Forgets earlier searches, as for a new game. During a search this is `ErrorCode.BUSY`."""
    @property
    def depth(self) -> int:
        """Returns the depth in plies that the running search, or else the last one, has
        completed."""
    @property
    def level(self) -> int:
        """Returns the player's level. That of a rated player or an outside engine is 0."""
    def line(self, index: int) -> list[Move]:
        """Returns a line's moves."""
    def name(self) -> str:
        """Returns the name that an outside engine gives itself, or else the library's name and
        version."""
    @property
    def nodes(self) -> int:
        """Returns the number of positions that it has visited."""
    @classmethod
    def rated(cls, rating: int) -> Self:
        """Returns a player of a rating from 600 to 2800. The scale is that of Stockfish 15.1's
        UCI_Elo, and not FIDE's or a website's. It counts nodes and not time, so it is as strong on
        any machine that is given the time to finish."""
    @property
    def rating(self) -> int | None:
        """Returns the rating that the player was made with, or `None`."""
    @property
    def review_progress(self) -> int:
        """Returns how much of the running review, or else the last one, is done, in thousandths."""
    def set_book(self, book: Book) -> None:
        """Gives later searches a book as it is now, whose moves they play at once and without a
        score. A review and a search for several lines do not use it. An empty book takes it
        away."""
    def set_candidates(self, moves: Iterable[int]) -> None:
        """Lets the next search, and only that one, choose among these moves. That search fails if
        one of them is illegal. An empty list allows every move."""
    def set_lines(self, count: int) -> None:
        """Makes later searches find the best lines for 1 to 512 first moves, or for as many as are
        legal. An outside engine without the option MultiPV gives `ErrorCode.UNSUPPORTED` for more
        than one."""
    def set_max_depth(self, plies: int) -> None:
        """Limits later searches to a depth in plies, besides the level's own limit. 0 takes it
        away."""
    def set_max_nodes(self, nodes: int) -> None:
        """Limits later searches to a number of nodes, besides the level's own limit. 0 takes it
        away."""
    def set_seed(self, seed: int) -> None:
        """Forgets earlier searches and fixes the player's chance, which otherwise differs for each
        player. With a node limit too, and no time limit, its choice then depends on nothing but the
        game and the settings, on any platform. During a search this is `ErrorCode.BUSY`."""
    def set_table_size(self, mebibytes: int) -> None:
        """Replaces the transposition table with an empty one of 1 to 32,768 MiB. It starts at 16
        MiB on level 10, and far less below. During a search this is `ErrorCode.BUSY`."""
    def set_tablebase(self, tables: Tablebase) -> None:
        """Gives later searches the tables that a tablebase has now. A win that they give scores
        20,000 centipawns until its mate is in sight. An empty tablebase takes them away. An outside
        engine has its own option, so for one this is `ErrorCode.UNSUPPORTED`."""
    def set_threads(self, count: int) -> None:
        """Lets later searches use 1 to 256 threads. It is 1 at first. A level below 10, a rated
        player, and a search that has both a seed and a node limit keep to one. Where there are no
        threads, more is `ErrorCode.UNSUPPORTED`. During a search this is `ErrorCode.BUSY`."""
    def stop(self) -> bool:
        """Makes a running search return its best move so far. Was there one?"""
    @property
    def closed(self) -> bool:
        """Has `close` been called?"""
    def close(self) -> None:
        """Frees the native memory now. Closing again is harmless."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...
    def _score(self) -> tuple[ScoreKind, int] | None: ...

@disjoint_base
class Search:
    def result(self) -> Move:
        """Waits for a search to end, and returns its move. If its player was freed first, that is
        `ErrorCode.BAD_HANDLE`."""
    def stop(self) -> bool:
        """Makes a search end with its best move so far, and does not wait. Was it still running?"""
    def wait(self, milliseconds: int) -> bool:
        """Waits for a search to end, but no longer than a time, which may be 0. Has it ended?"""
    @property
    def closed(self) -> bool:
        """Has `close` been called?"""
    def close(self) -> None:
        """Frees the native memory now. Closing again is harmless."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

def error_kind(error: ErrorCode) -> ErrorKind:
    """Returns what sort of error a result is, as an ErrorKind. A negative number that is no code is
    `ErrorKind.FAILURE`."""
def error_name(error: ErrorCode) -> str:
    """Returns an error's name, such as "CHESS_ERROR_SYNTAX". It is "CHESS_OK" for zero or more, and
    "CHESS_ERROR_UNKNOWN" for a negative number that is no code."""
def error_message(error: ErrorCode) -> str:
    """Returns what an error means, as a short English phrase."""
def color_other(color: Color) -> Color:
    """Returns the other colour."""
def piece_pack(color: Color, piece_type: PieceType) -> Piece:
    """Returns the piece of a colour and a type."""
def piece_color(piece: Piece) -> Color:
    """Returns a piece's colour."""
def piece_type(piece: Piece) -> PieceType:
    """Returns a piece's type."""
def piece_code(piece: Piece) -> str:
    """Returns a piece's code, such as "WK" or "BP": the colour, then K, Q, R, B, H (the horse, or
    knight) or P. It is "" for `None` and "invalid" for any other number, errors included."""
def piece_parse(code: str) -> Piece | None:
    """Returns the piece with a code, `None` for "", or fails with `ErrorCode.SYNTAX`. N for the
    knight and lower case are read too."""
def move_pack(from_square: int | str, to_square: int | str, promotion: int) -> Move:
    """Returns the move from one square to another. `promotion` is 0, or a type from
    `PieceType.KNIGHT` to `PieceType.QUEEN`. The variants have `move_pack_drop` and
    `move_pack_king_promotion`."""
def move_from(move: int) -> Square:
    """Returns the square that a move leaves."""
def move_to(move: int) -> Square:
    """Returns the square that a move goes to."""
def move_promotion(move: int) -> PieceType | None:
    """Returns the type that a move promotes to, or 0. A drop has its piece's type in this place."""
def move_uci(move: int) -> str:
    """Returns a move as UCI text, such as "e2e4", "e7e8q" or "N@f3". The null move is "0000"."""
def move_from_uci(uci: str) -> Move:
    """Returns the move that UCI text such as "e2e4", "e7e8q", "N@f3" or "0000" spells, in either
    case, or fails with `ErrorCode.SYNTAX`. It needs no game, so the move need not be legal."""
def rules_pgn_name(rules: Rules) -> str:
    """Returns the name that PGN's Variant tag has for a rule set, such as "Three-check"."""
def rules_parse(name: str) -> Rules:
    """Returns the rule set with a name as PGN, Lichess or UCI has it, such as "Three-check",
    "threeCheck" or "3check". Any other name is `ErrorCode.UNSUPPORTED`."""
def rules_of_fen(fen: str) -> Rules:
    """Returns the rule set that a FEN implies: Chess960 for castling rights that only it has,
    crazyhouse for pockets, three-check for a count of checks, and otherwise standard. A FEN that
    none of these can read fails as it does under standard rules."""
def move_pack_drop(piece_type: PieceType, square: int | str) -> Move:
    """Returns the move that drops a type of piece, from `PieceType.PAWN` to `PieceType.QUEEN`, on a
    square."""
def move_pack_king_promotion(from_square: int | str, to_square: int | str) -> Move:
    """Returns the move from one square to another that promotes to a king, as in antichess."""
def move_dropped(move: int) -> PieceType | None:
    """Returns the type of the piece that a move drops, or 0."""
def explain_time_control(control: str) -> str:
    """Returns a sentence on why a time control is refused. It is "" for a good one."""
def move_index(move: int) -> int | None:
    """Returns a move's index for a network, or `None` if it is legal in no position."""
def move_from_index(index: int) -> Move:
    """Returns the move that has an index."""
def explain_epd(rules: Rules, epd: str) -> str:
    """Returns a sentence on why a record is refused, naming the field or the opcode. It is "" for a
    good record."""
def epd_normalize(rules: Rules, epd: str) -> str:
    """Returns a record in the standard form: its operations sorted, and their moves in SAN."""
def epd_opcode(rules: Rules, epd: str, index: int) -> str | None:
    """Returns one of a record's opcodes, counting from 0, or `None`."""
def epd_operand(rules: Rules, epd: str, opcode: str) -> str | None:
    """Returns an operation's operands, or `None`. One string comes without its quotes and
    escapes."""
def epd_moves(rules: Rules, epd: str, opcode: str) -> list[Move]:
    """Returns an operation's moves. Those of pv and sv follow one another. An operation that the
    record lacks has none."""
def epd_with_operand(rules: Rules, epd: str, opcode: str, operand: str) -> str:
    """Returns a record in the standard form, with one operation added or replaced. Moves may be in
    any notation, with spaces between them. Other text is quoted as one string, unless it is a
    number or "" and the opcode does not call for a string."""
def explain_epd_operand(rules: Rules, epd: str, opcode: str, operand: str) -> str:
    """Returns a sentence on why that is refused. It is "" for a good record and operation."""
def score_number(score_kind: ScoreKind, value: int) -> int:
    """Returns a score as one number, which is greater for a better score. It is the centipawns, up
    to 50,000, or else 100,000 less the moves to mate, with the score's sign."""
def score_expectation(score_kind: ScoreKind, value: int) -> int:
    """Returns the points that a side with this score can expect, in thousandths. The curve is the
    one that Lichess fitted to its players' games."""
def square_at(row: int, col: int) -> Square:
    """Returns the square at a row and a column."""
def is_on_board(row: int, col: int) -> bool:
    """Are a row and a column both on the board?"""
def square_row(square: int | str) -> int:
    """Returns a square's row: 0 for rank 1."""
def square_col(square: int | str) -> int:
    """Returns a square's column: 0 for the a-file."""
def square_parse(name: str) -> Square:
    """Returns the square with a name such as "e4" or "E4", or fails with `ErrorCode.SYNTAX`."""
def square_name(square: int | str) -> str:
    """Returns a square's name, such as "e4"."""
def square_is_light(square: int | str) -> bool:
    """Is a square light, as h1 is?"""
def squares_share_rank(first: int | str, second: int | str) -> bool:
    """Are two squares on one rank?"""
def squares_share_file(first: int | str, second: int | str) -> bool:
    """Are two squares on one file?"""
def squares_share_diagonal(first: int | str, second: int | str) -> bool:
    """Are two squares on one diagonal? A square shares each of its lines with itself."""
def squares_between(from_square: int | str, to_square: int | str) -> list[Square]:
    """Returns the squares strictly between two squares, starting next to `from`. There are at most
    6, and none if the two share no line."""
def piece_fits_shape(
    rules: Rules, piece: Piece, from_square: int | str, to_square: int | str
) -> bool:
    """Does a piece ever move from one square to the other under these rules, castling aside? A
    pawn's steps and captures all count."""
def version() -> str:
    """Returns the library's version, such as "1.1.0"."""
def live_handles() -> int:
    """Returns the number of handles that have not been freed, so that a host's tests can find
    leaks."""
def cpu_path() -> str:
    """Returns the instructions in use: "portable", "bmi2" or "avx512". The fastest path that the
    processor has is chosen on first use, unless the environment variable LIBCHESS_CPU names another
    that it has. Every path gives the same answers."""
