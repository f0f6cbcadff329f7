#!/bin/bash
# Packages the crate, and runs the manual's first game on the last commit, taken by its git URL.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

repository=$PWD
# With one profile, the builds share their dependencies.
export CARGO_PROFILE_DEV_{OPT_LEVEL=0,DEBUG=false,BUILD_OVERRIDE_DEBUG=false}
export CARGO_TARGET_DIR=$repository/target/dependent

step "Rust: the package"
cargo package --quiet --locked --allow-dirty

step "Rust: by the git URL"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cargo new -q --vcs none "$scratch/from_rust"
sh tests/block.sh rust docs/install.md >"$scratch/from_rust/src/main.rs"
cd "$scratch/from_rust"
cargo add -q libchess --git "file://$repository"
# A shared library that is built on this one must not take its SONAME.
printf '[lib]\nname = "plugin"\ncrate-type = ["cdylib"]\n' >>Cargo.toml
echo 'pub use chess::Game;' >src/lib.rs
cargo build -q
cargo run -q | grep -x 'White has won.'
dynamic=$(readelf -d "$CARGO_TARGET_DIR/debug/libplugin.so")
if grep SONAME <<<"$dynamic"; then exit 1; fi

step "Rust: chess-pgn by cargo install"
cargo install -q --debug --locked --path "$repository" --features cli --root "$scratch/tools"
echo '1. e4 *' | "$scratch/tools/bin/chess-pgn" check | grep -x '1 game: 1 good, 0 bad'
