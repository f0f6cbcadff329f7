"""The classic string interface."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ._enums import ErrorCode, Rules
from ._errors import InputError, MoveError
from ._game import Game

if TYPE_CHECKING:
    from typing_extensions import Self


class ClassicGame:
    """A game that is set up with piece codes, and answers in strings and plain numbers."""

    def __init__(self, rules: Rules = Rules.KING_CAPTURE) -> None:
        self._rules = rules
        self._game: Game | None = None
        self._logger: Callable[[str], object] | None = None

    def init(
        self, board: Sequence[Sequence[str]], logger: Callable[[str], object] | None = None
    ) -> None:
        """Starts a game, in place of any earlier one. White moves first.

        `board[row][col]` is a code such as "WK", or "". Row 0 is White's back rank. The logger gets
        one line for each call of `move`.
        """
        if len(board) != 8 or any(len(row) != 8 for row in board):
            raise InputError(ErrorCode.BAD_ARGUMENT, "A board has 8 rows of 8 cells.")
        game = Game.from_board((cell for row in board for cell in row), self._rules)
        self.close()
        self._game, self._logger = game, logger

    def move(self, start_row: int, start_col: int, end_row: int, end_col: int) -> str:
        """Returns "invalid", "" or the code of the captured piece, such as "WH"."""
        try:
            captured = self._started().move(start_row, start_col, end_row, end_col)
            answer = captured.code if captured else ""
            outcome = f" takes {answer}" if answer else ""
        except MoveError as refusal:
            answer, outcome = "invalid", f" invalid: {refusal}"
        if self._logger is not None:
            self._logger(f"({start_row},{start_col}) to ({end_row},{end_col}){outcome}")
        return answer

    def get_game_status(self) -> int:
        """0 in progress, 1 White has won, 2 Black has won, 3 drawn."""
        return int(self._started().status)

    def get_next_turn(self) -> int:
        """0 White, 1 Black, -1 finished."""
        turn = self._started().turn
        return -1 if turn is None else int(turn)

    def close(self) -> None:
        """Frees the game now. `init` can start another."""
        if self._game is not None:
            self._game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _started(self) -> Game:
        if self._game is None:
            raise RuntimeError("init(board) must be called first")
        return self._game
