#!/bin/bash
# Lints and tests the Rust.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

step "Rust: lint"
others=(benches/Cargo.toml tests/fuzz/Cargo.toml bindings/python/Cargo.toml)
for manifest in Cargo.toml "${others[@]}"; do
    cargo fmt --manifest-path "$manifest" --check
done
cargo clippy --locked --all-targets --features cli -- -D warnings
cargo clippy --locked --no-default-features --features tuner -- -D warnings
# Checking the extension needs no Python, which this job may not have yet.
export PYO3_CONFIG_FILE=$PWD/target/pyo3-config.txt
printf 'implementation=CPython\nversion=3.9\n' >"$PYO3_CONFIG_FILE"
for manifest in "${others[@]}"; do
    cargo clippy --manifest-path "$manifest" --target-dir target --locked --no-default-features \
        -- -D warnings
done
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps --lib --features cli

step "the committed header is current"
git diff --exit-code -- include/chess.h

step "Rust: test"
make test-rust

step "a program does not get the library's soname"
dynamic=$(readelf -d target/debug/chess-uci)
if grep SONAME <<<"$dynamic"; then exit 1; fi
