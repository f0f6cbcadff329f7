"""Writes all that is mechanical in the bindings and the fuzzer, from include/chess.h."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from generator import cpp, fuzzer, java, python, typescript

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if a file is stale")
    only_checks = parser.parse_args().check
    writers = (cpp.files, java.files, python.files, typescript.files, fuzzer.files)
    files = {name: text for write in writers for name, text in write().items()}
    stale = [
        name
        for name, text in files.items()
        if not (ROOT / name).exists() or (ROOT / name).read_text(encoding="utf-8") != text
    ]
    if only_checks and stale:
        sys.exit(f"{', '.join(stale)}: not what chess.h gives. Run `make bindings`.")
    for name in stale:
        (ROOT / name).parent.mkdir(exist_ok=True)
        (ROOT / name).write_bytes(files[name].encode())


if __name__ == "__main__":
    main()
