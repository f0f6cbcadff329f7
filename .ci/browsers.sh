#!/bin/bash
# All of the web's tests, the app's in Firefox, and the online server's load test and fuzzer.
# usage: browsers.sh [SECONDS_OF_FUZZING]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

step "browsers: tools"
need firefox-esr procps
need_web_tools
cd bindings/web
npm ci
npm run build

step "browsers: Node.js and Chromium"
npm run test:built

step "browsers: Firefox"
npm run test:firefox

step "browsers: 1,000 online games at once"
npm run test:load

step "browsers: the server's messages"
FUZZ_SECONDS=${1:-600} npx playwright test --project=server fuzz
