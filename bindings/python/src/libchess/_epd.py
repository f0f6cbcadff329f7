"""Extended Position Description, the format of test suites."""

from __future__ import annotations

from dataclasses import dataclass

from . import _native
from ._enums import Rules
from ._errors import InputError
from ._game import Game
from ._move import Move


@dataclass(frozen=True)
class Epd:
    """One line, such as `Game.epd` gives: a position, and operations such as `bm Qg6;`.

    A bad record or an illegal move raises `InputError`.
    """

    text: str
    """The record in the standard form: its operations sorted, and their moves in SAN."""
    rules: Rules = Rules.STANDARD

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "text", _native.epd_normalize(self.rules, self.text))
        except InputError as refusal:
            raise InputError(refusal.code, _native.explain_epd(self.rules, self.text)) from None

    def game(self) -> Game:
        """A new game from its position."""
        return Game._from_epd(self.rules, self.text)

    @property
    def operations(self) -> dict[str, str]:
        """The operands by opcode. One string comes without its quotes and escapes."""
        found: dict[str, str] = {}
        while opcode := _native.epd_opcode(self.rules, self.text, len(found)):
            found[opcode] = _native.epd_operand(self.rules, self.text, opcode) or ""
        return found

    def moves(self, opcode: str) -> list[Move]:
        """An operation's moves, if it has any. Those of `pv` and `sv` follow one another."""
        return _native.epd_moves(self.rules, self.text, opcode)

    def with_operand(self, opcode: str, operand: str | int | Move) -> Epd:
        """A copy with one operation added or replaced.

        Several moves are one text, with spaces between them. Other text is quoted as needed.
        """
        arguments = self.rules, self.text, opcode, str(operand)
        try:
            return Epd(_native.epd_with_operand(*arguments), self.rules)
        except InputError as refusal:
            raise InputError(refusal.code, _native.explain_epd_operand(*arguments)) from None

    def __str__(self) -> str:
        return self.text
