#!/bin/bash
# Builds the WebAssembly package and its app, lints them, and tests them in Node and Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

step "web: tools"
need chromium fonts-dejavu-core gcc libc6-dev python3
sh bindings/web/scripts/install-rust.sh
export PATH=$PWD/target/tools/wasm/bin:$PWD/target/tools/node/bin:$PATH
# Debian 12's Node.js is too old for Vite.
if ! printf 'v20.19\n%s\n' "$(node --version 2>/dev/null)" | sort --check=quiet --version-sort; then
    micromamba create -qy -p "$PWD/target/tools/node" -c conda-forge nodejs=22
    hash -r
fi
cd bindings/web
# Where SQLite has to be compiled, optimizing it would take longer than all of its tests.
CFLAGS=-O0 CXXFLAGS=-O0 npm ci

step "web: build and test"
npm test

step "web: the module is under 400 kB when gzipped"
[ "$(gzip -9 <dist/lib/libchess.wasm | wc -c)" -lt 400000 ]

step "web: lint"
npm run lint

# These two are here for the Node.js and the packages that they need.
step "no two files import each other"
bash ../../tests/cycles.sh
bash ../../.ci/interface.sh typescript
