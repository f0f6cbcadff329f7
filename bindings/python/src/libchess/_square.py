"""Squares, and the geometry that needs no game."""

from __future__ import annotations

from typing import Union

from . import _native
from ._named import NamedInt
from ._remembered import remembered


@_native.provide
class Square(NamedInt):
    """A square, numbered `row * 8 + col`. It prints as "e4"."""

    A1, B1, C1, D1, E1, F1, G1, H1 = range(0, 8)
    A2, B2, C2, D2, E2, F2, G2, H2 = range(8, 16)
    A3, B3, C3, D3, E3, F3, G3, H3 = range(16, 24)
    A4, B4, C4, D4, E4, F4, G4, H4 = range(24, 32)
    A5, B5, C5, D5, E5, F5, G5, H5 = range(32, 40)
    A6, B6, C6, D6, E6, F6, G6, H6 = range(40, 48)
    A7, B7, C7, D7, E7, F7, G7, H7 = range(48, 56)
    A8, B8, C8, D8, E8, F8, G8, H8 = range(56, 64)

    @staticmethod
    def at(row: int, col: int) -> Square:
        """Row 0 is White's back rank, and column 0 the a-file."""
        return _native.square_at(row, col)

    @staticmethod
    def parse(name: str) -> Square:
        """The square with a name such as "e4" or "E4"."""
        return _native.square_parse(name)

    @staticmethod
    def is_on_board(row: int, col: int) -> bool:
        """Are a row and a column both on the board?"""
        return _native.is_on_board(row, col)

    @remembered
    def row(self) -> int:
        """0 for rank 1."""
        return _native.square_row(self)

    @remembered
    def col(self) -> int:
        """0 for the a-file."""
        return _native.square_col(self)

    @remembered
    def is_light(self) -> bool:
        """Is it light, as h1 is?"""
        return _native.square_is_light(self)

    def shares_rank(self, other: SquareLike) -> bool:
        """Are the two on one rank?"""
        return _native.squares_share_rank(self, other)

    def shares_file(self, other: SquareLike) -> bool:
        """Are the two on one file?"""
        return _native.squares_share_file(self, other)

    def shares_diagonal(self, other: SquareLike) -> bool:
        """Are the two on one diagonal?"""
        return _native.squares_share_diagonal(self, other)

    def between(self, other: SquareLike) -> list[Square]:
        """The squares strictly between the two, nearest first; none if they share no line."""
        return _native.squares_between(self, other)

    @remembered
    def _name(self) -> str:
        return _native.square_name(self)

    def __str__(self) -> str:
        return self._name


SquareLike = Union[int, str]
"""A `Square`, its number or its name."""
