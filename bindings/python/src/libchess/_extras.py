"""The packages that only some modules need."""

from __future__ import annotations

from importlib import import_module
from typing import Any


def require(name: str) -> Any:
    try:
        return import_module(name)
    except ModuleNotFoundError as missing:
        advice = f"This needs {name}, which comes with: pip install 'libchess[tables]'"
        raise ModuleNotFoundError(advice, name=missing.name) from missing
