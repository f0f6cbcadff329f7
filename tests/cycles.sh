#!/bin/bash
# Fails if files import each other, directly or through others. It needs `npm ci` in bindings/web.
# Each function prints pairs of a file and one that it uses, and tsort refuses a loop among them.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cpp_headers() {
    cd include/chess
    grep '^#include "' -- * | sed 's/:#include "\(.*\)".*/ \1/'
}

python_package() {
    cd bindings/python/src/libchess
    # The extension imports none of them; its stub only names their types.
    grep -E '^ *from \.' -- *.py | sed -E 's/\.py: *from \.( import )?(\w+).*/ \2/'
}

# The compiler's own account has imports of types too.
web_package_and_app() {
    cd bindings/web
    for project in src .; do npx tsc --project "$project" --listFilesOnly --explainFiles; done |
        awk -F"'" '/^[^ ]/ { file = $0 }
            /Imported via/ && file !~ /node_modules/ { print $2, file }'
}

# Its files share one header, so their symbols tell which uses which.
terminal_game() {
    local repository=$PWD
    cd "$scratch"
    cc -c -I"$repository/include" "$repository"/c_examples/play/*.c
    symbols() { nm --print-file-name --portability --extern-only "$1" -- *.o | sort -k 2,2; }
    join -j 2 -o 1.1,2.1 <(symbols --undefined-only) <(symbols --defined-only)
}

for part in cpp_headers python_package web_package_and_app terminal_game; do
    ($part) >"$scratch/$part"
    [ -s "$scratch/$part" ] || { echo "$part: found no imports" >&2; exit 1; }
    tsort "$scratch/$part" >/dev/null || failed=yes
done
[ -z "${failed-}" ]
