#!/bin/bash
# Fails if the working tree breaks a promise of the last release's interfaces. A language's
# promises are listed from both trees, a line for each, and no line of the release's may be missing.
# usage: interface.sh LANGUAGE...    (rust, cpp, java, python or typescript)
# With SEMVER_CHECKS set, rust also runs cargo-semver-checks, which takes minutes to build.
set -euo pipefail
shopt -s inherit_errexit globstar
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

RELEASE=c62717166f71c7ebadc56eae73038cc4a6d6628b # 1.1.0

root=$PWD
listers=$root/tests/interface
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Each of these runs in the root of a copy of a tree.

list_rust() {
    # It only writes the header, and takes long to compile. So do the decompressors, which add no item.
    rm build.rs
    RUSTC_BOOTSTRAP=1 cargo rustdoc --quiet --locked --lib --no-default-features \
        --target-dir target -- \
        --cap-lints allow -Zunstable-options --output-format json --document-private-items
    python3 "$listers/list_rust.py" <target/doc/chess.json
}

list_cpp() {
    /usr/bin/python3 "$listers/list_cpp.py"
}

list_java() {
    java -XX:TieredStopAtLevel=1 -cp /usr/share/java/jna.jar "$listers/ListJava.java" \
        bindings/java/src/main/**/*.java
}

list_python() {
    "$root/target/venv/bin/python" "$listers/list_python.py"
}

list_typescript() {
    cd bindings/web
    ln -s "$root/bindings/web/node_modules" .
    npx tsc --project src --noCheck --emitDeclarationOnly >&2
    npx tsc --ignoreConfig --noCheck --noResolve --outDir dist \
        "$root/bindings/web/scripts/list-interface.ts" >&2
    node dist/list-interface.js
}

mkdir "$scratch"/{released,present}
git archive $RELEASE | tar -x -C "$scratch/released"
git ls-files -z --cached --others --exclude-standard |
    tar -c --null --files-from - --ignore-failed-read | tar -x -C "$scratch/present"

for language in "$@"; do
    step "the released interface holds: $language"
    case $language in
    rust) [ -z "${SEMVER_CHECKS-}" ] || need_semver_checks ;;
    cpp) need clang python3-clang ;;
    java) need default-jdk-headless libjna-java ;;
    python) need_python_tools ;;
    typescript) [ -d bindings/web/node_modules ] || npm ci --prefix bindings/web ;;
    esac
    for tree in released present; do
        (cd "$scratch/$tree"; "list_$language") | sort -u >"$scratch/$tree.txt"
    done
    # It fails on an empty list.
    promises=$(grep -c . "$scratch/released.txt")
    echo "$promises promises"
    if comm -23 "$scratch"/{released,present}.txt | sed 's/^/no longer holds: /' | grep .; then
        failed=yes
    fi
    # The release type is given, since the version may be the release's own, or a new major one.
    [[ $language != rust || -z ${SEMVER_CHECKS-} ]] || cargo semver-checks --release-type minor \
        --baseline-rustdoc "$scratch/released/target/doc/chess.json" \
        --current-rustdoc "$scratch/present/target/doc/chess.json" || failed=yes
done
[ -z "${failed-}" ]
