"""An outside engine's options."""

from __future__ import annotations

from typing import NamedTuple

from . import _native
from ._enums import OptionType


class EngineOption(NamedTuple):
    """One of an outside engine's options, as it stood when it was asked for."""

    name: str
    type: OptionType
    value: str
    """The one that it last got, or else its default."""
    minimum: int | None
    """Only a spin has this and the maximum."""
    maximum: int | None
    choices: list[str]
    """Only a combo has any."""


def engine_option(player: _native.Player, index: int) -> EngineOption:
    minimum, maximum = player._option_range(index) or (None, None)
    return EngineOption(
        player._option_name(index),
        player._option_type(index),
        player._option_value(index),
        minimum,
        maximum,
        player._option_choices(index).split("\n")[:-1],
    )
