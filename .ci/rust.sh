#!/bin/bash
# Lints and tests the Rust.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

step "Rust: lint"
for manifest in Cargo.toml benches/Cargo.toml tests/fuzz/Cargo.toml; do
    cargo fmt --manifest-path "$manifest" --check
done
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --features tuner -- -D warnings
for manifest in benches/Cargo.toml tests/fuzz/Cargo.toml; do
    cargo clippy --manifest-path "$manifest" --target-dir target --locked -- -D warnings
done
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps

step "the committed header is current"
git diff --exit-code -- include/chess.h

step "Rust: test"
make test-rust
