#!/bin/bash
# Runs the hosts that have threads under ThreadSanitizer, with the library and Rust's std instrumented too.
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/common.sh
. .ci/cross.sh

step "ThreadSanitizer"
host=x86_64-unknown-linux-gnu
export CARGO_TARGET_DIR=$PWD/target/tsan
RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=thread \
    cargo rustc --locked --lib --crate-type staticlib -Zbuild-std --target $host
runtime=$(echo "$(rustc --print target-libdir)"/librustc*_rt.tsan.a)
export TSAN_OPTIONS=halt_on_error=1
for run in "stress 100000" pipes fork; do
    read -r name count <<<"$run"
    program=$CARGO_TARGET_DIR/$name
    gcc -O1 -g -fsanitize=thread -Iinclude -c "tests/c/$name.c" -o "$program.o"
    gcc "$program.o" "$CARGO_TARGET_DIR/$host/debug/libchess.a" -Wl,--whole-archive "$runtime" \
        -Wl,--no-whole-archive -lpthread -ldl -lm -o "$program"
    # By default it ends a child of a threaded process as soon as that starts a thread.
    [ "$name" != fork ] || TSAN_OPTIONS+=:die_after_fork=0
    "$program" ${count:+"$count"}
done
