#!/bin/bash
# Checks the library as C and C++ use it, and each way of installing it for them.
# usage: c.sh [--all]    (without it only the two main hosts run under valgrind)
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
valgrind="valgrind --quiet --read-inline-info=no $checks"
if [ "${1-}" = --all ]; then
    make test-c RUN="$valgrind"
    # A child ends with the handles of threads that it does not have, so leaks mean nothing here.
    $valgrind --leak-check=no target/release/c/fork 20
else
    for host in host host-cpp; do LC_ALL=C $valgrind target/release/c/$host; done
fi

step "the shared library exports only chess_*, and cannot be unloaded"
library=target/release/libchess.so
if nm -D --defined-only $library | grep -v ' chess_'; then exit 1; fi
dynamic=$(readelf -d $library)
grep -F '[libchess.so.1]' <<<"$dynamic"
grep NODELETE <<<"$dynamic"

step "the stripped library is under 4 MB"
strip -o target/stripped.so $library
[ "$(wc -c <target/stripped.so)" -lt 4000000 ]

step "install, and first games from outside the checkout"
bash tests/install.sh

if [ -d ../shared ]; then
    step "conformance"
    python3 ../shared/conformance.py $library rules perft pgn games reports compressed winnable \
        syzygy
    # A processor that lacks a path takes the best that it has.
    for path in portable bmi2 avx512; do
        LIBCHESS_CPU=$path python3 ../shared/conformance.py $library variants
    done
    target/release/c/replay <../shared/games/games.uci
fi
