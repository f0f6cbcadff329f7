from __future__ import annotations


def files() -> dict[str, str]:
    """Each file's text, by its path from the repository's root."""
    return {}
