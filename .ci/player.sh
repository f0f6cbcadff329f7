#!/bin/bash
# The slow checks of the look-ups and of outside engines, against other programs.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

need gnuchess-book stockfish ethereal-chess
need_python_tools
python=target/venv/bin/python
make library

step "books, against python-chess"
$python tests/python/lookups.py books /usr/share/games/gnuchess/book.bin

step "made-up tables of five to seven pieces, against python-chess"
$python tests/python/large_tables.py 60 100

step "real engines"
$python tests/python/real_engines.py /usr/games/{stockfish,ethereal-chess} target/release/chess-uci

if [ -d ../shared ]; then
    step "endgame tables, against python-chess"
    $python tests/python/lookups.py tables ../shared/syzygy 100000

    step "every level mates a perfect defender"
    $python tests/python/lookups.py mates ../shared/syzygy 20
fi
