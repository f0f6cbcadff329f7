"""chess-pgn against pgn-extract, as whole commands by the wall clock.

usage: commands.py CHESS_PGN PGN_EXTRACT PGN...
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 9
POSITION = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR"
# Our arguments, and theirs. Both write to the same file.
JOBS = {
    "check": (["check"], ["-r"]),
    "a position search": (
        ["filter", "--position", POSITION, "-o", "found.pgn"],
        ["-t", "position.txt", "-o", "found.pgn"],
    ),
    "removing duplicates": (
        ["dedup", "--moves-only", "-o", "found.pgn"],
        ["-D", "-o", "found.pgn"],
    ),
}


def run(command: list[str], folder: Path) -> tuple[float, list[bytes]]:
    """The seconds that it takes, and the Site of each game that it writes."""
    found = folder / "found.pgn"
    found.unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run([*command, "games.pgn"], cwd=folder, check=True, capture_output=True)
    seconds = time.perf_counter() - start
    lines = found.read_bytes().splitlines() if found.exists() else []
    return seconds, [line for line in lines if line.startswith(b"[Site ")]


def main() -> None:
    ours, theirs, *files = (str(Path(each).resolve()) for each in sys.argv[1:])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        text = b"\n\n".join(Path(each).read_bytes() for each in files)
        (folder / "games.pgn").write_bytes(text)
        (folder / "position.txt").write_text(f'FENPattern "{POSITION}"\n', encoding="ascii")
        for job, (our_words, their_words) in JOBS.items():
            commands = [[ours, *our_words, f"--threads={count}"] for count in (1, 2)]
            commands.append([theirs, "--quiet", "-s", *their_words])
            runs = [[run(command, folder) for command in commands] for _ in range(ROUNDS)]
            if any(games != runs[0][0][1] for _, games in runs[0]):
                sys.exit(f"chess-pgn, {job}: the answers differ")
            *own, peer = (
                min(seconds for seconds, _ in side) * 1e9 / len(text) for side in zip(*runs)
            )
            for threads, best in zip(["one thread", "two threads"], own):
                print(
                    f"| chess-pgn, {job}, {threads} | {best:.1f} ns a byte | pgn-extract"
                    f" | {peer:.1f} ns | {peer / best:.1f}x |"
                )


if __name__ == "__main__":
    main()
