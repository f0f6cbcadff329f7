"""`Game`, under the name that pickles know it by."""

from ._native import Game as Game
