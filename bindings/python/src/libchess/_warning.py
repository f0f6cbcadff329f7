"""What a reader forgave in a game."""

from __future__ import annotations

from dataclasses import dataclass

from ._native import Game, provide


@dataclass(frozen=True)
class PgnWarning:
    """A repair that was made in reading a game. It is a plain value, and is never raised."""

    line: int
    """Its line in the input, from 1."""
    column: int
    """Its column, in characters from 1."""
    reason: str
    """The text that it is about, and what is wrong with that."""

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.reason}"


@provide
def pgn_warnings(game: Game) -> list[PgnWarning]:
    return [
        PgnWarning(game._warning_line(at), game._warning_column(at), game._warning_reason(at))
        for at in range(game._warning_count)
    ]
