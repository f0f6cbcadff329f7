# shellcheck shell=bash
# Sourced after common.sh: installs the cross toolchain under target/tools, and switches to it.
# It is the oldest Rust that the crate supports. Only Windows has no ready-made std there.

need gcc-mingw-w64-x86-64

RUST_VERSION=1.93.1
TOOLS=$PWD/target/tools
if [ ! -x "$TOOLS/rust/bin/cargo" ]; then
    micromamba create -qy -p "$TOOLS/rust" -c conda-forge {rust,rust-src}=$RUST_VERSION \
        rust-std-{wasm32-unknown-unknown,aarch64-unknown-linux-gnu,{aarch64,x86_64}-apple-darwin}=$RUST_VERSION
fi
if [ ! -x "$TOOLS/zig/bin/cargo-zigbuild" ]; then
    python3 -m venv "$TOOLS/zig"
    "$TOOLS/zig/bin/pip" install -q ziglang==0.17.1 cargo-zigbuild==0.24.1 'maturin>=1.8,<2'
fi
export PATH=$TOOLS/rust/bin:$TOOLS/zig/bin:$PATH
export CARGO_TARGET_DIR=$PWD/target/cross

cargo_for_windows() {
    RUSTC_BOOTSTRAP=1 cargo "$1" -Zbuild-std=std,panic_unwind --target x86_64-pc-windows-gnu "${@:2}"
}
