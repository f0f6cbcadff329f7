#!/bin/bash
# Runs the tests under emulators, and a C host against each Linux and Windows release library.
set -euo pipefail
. .ci/common.sh
need qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross wine64 wine
bash .ci/dist
. .ci/cross.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# link_host COMPILER CPU: builds the C host against a released archive.
link_host() {
    local prefix=$scratch/libchess-linux-$2
    tar -C "$scratch" -xzf "target/dist/libchess-linux-$2.tar.gz"
    "$1" tests/c/host.c -I"$prefix/include" -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" -lchess \
        -lpthread -o "$scratch/host"
}

# Under the emulator, a program that cannot be started looks like one that has exited.
skip=(-- --skip a_program_that_is_no_engine)

step "x86-64 without BMI2"
emulator="qemu-x86_64 -cpu Nehalem"
CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER=$emulator cargo test --tests "${skip[@]}"
link_host gcc x86_64
$emulator "$scratch/host" | grep 'portable path'

step "aarch64 Linux"
# The emulator does not follow a test into a program that it starts, so chess-uci is left out.
emulator="qemu-aarch64 -L /usr/aarch64-linux-gnu"
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=$emulator \
    cargo test --lib --test abi --target aarch64-unknown-linux-gnu "${skip[@]}"
link_host aarch64-linux-gnu-gcc aarch64
$emulator "$scratch/host"

step "Windows"
x86_64-w64-mingw32-gcc -shared tests/c/wine_random.c -ladvapi32 -o "$scratch/bcryptprimitives.dll"
windows=$CARGO_TARGET_DIR/x86_64-pc-windows-gnu/release
export WINEPATH="$scratch;$windows" WINEDEBUG=-all WINEPREFIX=$TOOLS/wine
CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo_for_windows test --tests
x86_64-w64-mingw32-gcc -static tests/c/host.c -Iinclude "$windows/libchess.dll.a" -lpthread -o "$scratch/host.exe"
wine "$scratch/host.exe"
