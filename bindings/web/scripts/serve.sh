#!/bin/sh
# Builds the app and serves it until it is interrupted: as static files, or with "online" from the
# server, which gets the other arguments.
set -eu
caller=$PWD
cd "$(dirname "$0")/.."

if ! command -v npm >/dev/null; then
    echo "The app needs Node.js 20.19 or later, with npm." >&2
    exit 1
fi
# First, so that a missing target is reported before anything is downloaded.
sh scripts/build-wasm.sh
# Only the server needs SQLite, which may have to be compiled.
npm ls >/dev/null 2>&1 || npm ci --ignore-scripts
[ "${1-}" = online ] || exec npm start

shift
node --eval 'require("better-sqlite3")(":memory:")' 2>/dev/null || npm rebuild better-sqlite3
npm run build
main=$PWD/dist/node/server/main.js
cd "$caller"
exec node "$main" "$@"
