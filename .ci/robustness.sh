#!/bin/bash
# The slow tests of docs/testing.md that need no sanitizer.
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/common.sh

need_reference_python

step "the largest limits"
# One at a time, since one of them takes every handle of the process.
cargo test --locked --test abi -- --ignored --test-threads 1

step "a million positions against python-chess"
make library
$python tests/python/differential.py 1000000

step "100,000 positions of each variant against python-chess"
$python tests/python/variant_games.py 100000

step "level 5 against a random mover in each variant"
$python tests/python/variant_strength.py 1000

if [ -d ../shared ]; then
    step "who can still win, in composed positions"
    python3 ../shared/conformance.py target/release/libchess.so winnable-hard
fi
