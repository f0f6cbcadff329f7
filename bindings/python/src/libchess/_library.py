# Generated from include/chess.h by bindings/generate.py; do not edit it.
"""The public functions that belong to no class."""

from ._native import (
    cpu_path,
    live_handles,
    version,
)

__all__ = [
    "cpu_path",
    "live_handles",
    "version",
]
