#!/bin/bash
# Builds the WebAssembly package, its app and its server, lints them, and tests them.
# usage: web.sh [build | test]    (without a word it does both)
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

step "web: tools"
need_web_tools
cd bindings/web

if [ "${1-}" != test ]; then
    # Where SQLite has to be compiled, optimizing it would take longer than all of its tests.
    CFLAGS=-O0 CXXFLAGS=-O0 npm ci

    step "web: build"
    npm run build

    step "web: the module is under 400 kB when gzipped"
    [ "$(gzip -9 <dist/lib/libchess.wasm | wc -c)" -lt 400000 ]

    step "web: lint"
    npm run lint

    # These two are here for the Node.js and the packages that they need.
    step "no two files import each other"
    bash ../../tests/cycles.sh
    bash ../../.ci/interface.sh typescript
fi

if [ "${1-}" != build ]; then
    step "web: test"
    # The app's other tests would add over a minute, so they are left to .ci/browsers.sh.
    npx playwright test tests/{package,server}/ tests/app/{play,computer,storage}.spec.ts
fi
