#!/bin/sh
# Compiles the C ABI to dist/lib/libchess.wasm.
set -eu
cd "$(dirname "$0")/../../.."

target=wasm32-unknown-unknown
has_target() {
    [ -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ]
}

has_target || PATH=$PWD/target/tools/wasm/bin:$PATH
if ! has_target; then
    cat >&2 <<END
Rust's WebAssembly target is missing. Get it with

    rustup target add $target

or, with micromamba in place of rustup, put a toolchain that has it under target/tools:

    sh $PWD/bindings/web/scripts/install-rust.sh
END
    exit 1
fi

# A folder of its own, since another toolchain would invalidate the native build.
out=${CARGO_TARGET_DIR:-target}/web
# Less inlining makes the module smaller, and the search hardly slower; opt-level "s" costs it 10%,
# and so is kept for the decoders of other encodings than UTF-8.
# The search may use 1 MiB of stack, which is all that the linker gives by default.
CARGO_PROFILE_RELEASE_OPT_LEVEL=2 cargo rustc --release --locked --no-default-features --lib \
    --crate-type cdylib --target $target --target-dir "$out" \
    --config 'profile.release.package.encoding_rs.opt-level="s"' \
    -- -C llvm-args=-inline-threshold=60 -C llvm-args=-inlinehint-threshold=110 \
    -C strip=symbols -C link-arg=--compress-relocations -C link-arg=-zstack-size=2097152
mkdir -p bindings/web/dist/lib
node bindings/web/scripts/pack-wasm.js "$out/$target/release/chess.wasm" \
    bindings/web/dist/lib/libchess.wasm
