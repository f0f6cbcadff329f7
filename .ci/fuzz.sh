#!/bin/bash
# Fuzzes under AddressSanitizer, two exercises at a time.
# usage: fuzz.sh [SECONDS_EACH [EXERCISE...]]
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/common.sh

export SECONDS_EACH=${1:-600}
exercises=("${@:2}")
[ ${#exercises[@]} -gt 0 ] || exercises=(calls pgn epd fen move control save book openings tablebase
    engine table board uci play study clocks winnable)

step "fuzz: build"
host=x86_64-unknown-linux-gnu
# The only C++ is libFuzzer, which the sanitizer would slow down more than it does the library.
CXXFLAGS="-O2 -fno-sanitize=address" RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address \
    RUSTC_WRAPPER=$PWD/tests/fuzz/instrument.sh \
    cargo build --quiet --release --locked --manifest-path tests/fuzz/Cargo.toml --target $host \
    --target-dir target/fuzz
export FUZZERS=target/fuzz/$host/release

# What it finds is left in target/fuzz. `EXERCISE=name $FUZZERS/exercises file` runs that again.
fuzz() {
    local place=target/fuzz/$1
    local command=("$FUZZERS/exercises" "$place")
    [ "$1" != uci ] || command=("$FUZZERS/uci" "$place" tests/data/uci)
    local options=(-max_len=1500)
    case $1 in
    # Each step checks all that the steps before it have made, so many short sequences find more.
    # They reach so much code that weighing it for rarity would take half of the time.
    calls | play | study | clocks) options=(-max_len=128 -entropic=0) ;;
    tablebase) options=(-max_len=8000) ;;
    esac
    mkdir -p "$place"
    if ! EXERCISE=$1 CORPUS=$place "${command[@]}" -max_total_time="$SECONDS_EACH" -timeout=20 \
        "${options[@]}" -artifact_prefix="$place-" 2>"$place.log"; then
        tail -n 60 "$place.log"
        return 1
    fi
    echo "$1: $(tail -n 1 "$place.log")"
}
export -f fuzz

step "fuzz"
export ASAN_OPTIONS=malloc_context_size=4
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "${exercises[@]}" | xargs -P "${JOBS:-2}" -n 1 bash -c 'fuzz "$0"'
