"""`Game`, under the name that the first release's pickles know it by."""

from ._native import Game as Game
