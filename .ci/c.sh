#!/bin/bash
# Checks the library as C and C++ use it, and each way of installing it.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

need valgrind cmake pkg-config luajit clang

step "C and C++: test"
make test-c
make run
# Most runs are short, and reading where functions were inlined slows each start.
checks="--fair-sched=yes --error-exitcode=1 --leak-check=full"
make test-c RUN="valgrind --quiet --read-inline-info=no $checks"

step "the shared library exports only chess_*, and cannot be unloaded"
library=target/release/libchess.so
if nm -D --defined-only $library | grep -v ' chess_'; then exit 1; fi
dynamic=$(readelf -d $library)
grep -F '[libchess.so.1]' <<<"$dynamic"
grep NODELETE <<<"$dynamic"

step "install, and first games from outside the checkout"
# With one profile, the two builds in target/dependent share their dependencies.
export CARGO_PROFILE_DEV_{OPT_LEVEL=0,DEBUG=false,BUILD_OVERRIDE_DEBUG=false}
bash tests/install.sh
cargo package --quiet --locked --allow-dirty --target-dir target/dependent

if [ -d ../shared ]; then
    step "conformance"
    python3 ../shared/conformance.py $library rules perft pgn games
    target/release/c/replay <../shared/games/games.uci
fi
