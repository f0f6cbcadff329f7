#!/bin/bash
# Prints the table of docs/speed.md, which also lists the settings. `make bench` runs it.
set -euo pipefail
cd "$(dirname "$0")/.."
library=$1
work=${CARGO_TARGET_DIR:-$PWD/target}/bench
mkdir -p "$work/java"

wanted() {
    [[ -z ${ONLY:-} || " $ONLY " == *" $1 "* ]]
}

# Everything is built first, so that nothing else runs beside a measurement.
features=$(rustc --print cfg -C target-cpu=native | sed -n 's/.*"bmi2".*/pext/p')
RUSTFLAGS="-C target-cpu=native" cargo build --release --locked --target-dir "$work" \
    --manifest-path benches/Cargo.toml --features "$features"
if [ -z "${GAMES:-}" ]; then
    GAMES=$work/games.uci
    "$work/release/libchess-bench" --make-up-games >"$GAMES"
fi

read -ra records <<<"${PGN:-$work/games.pgn}"
[ -n "${PGN:-}" ] || "$work/release/libchess-bench" --write-pgn "$GAMES" >"$work/games.pgn"

jna=${JNA:-/usr/share/java/jna.jar}
if wanted java && command -v mvn >/dev/null && [ -f "$jna" ]; then
    # Maven Central's plugins, or else Debian's.
    maven=(mvn --file bindings/java/pom.xml)
    [ ! -d /usr/share/maven-repo/org/apache/maven/surefire ] || maven=(bindings/java/mvn-offline.sh)
    rm -f bindings/java/target/libchess-*.jar
    "${maven[@]}" --quiet -DskipTests package >&2
    classes=$(echo bindings/java/target/libchess-*.jar):$jna:$work/java
    javac -Xlint:all -Werror -cp "$classes" -d "$work/java" benches/Referee.java
    cc -O2 -shared -fPIC benches/empty.c -o "$work/libempty.so"
fi
if wanted python || wanted tables; then
    base=python3 requirements=(--requirement benches/requirements.txt)
    # The rivals need Python 3.13.
    if python3.13 --version >/dev/null 2>&1; then
        base=python3.13
    elif command -v micromamba >/dev/null; then
        base=$work/python3.13/bin/python
        [ -x "$base" ] || micromamba create -qy -p "$work/python3.13" -c conda-forge python=3.13 >&2
    fi
    [ "$base" = python3 ] || has_rivals=yes requirements+=(--requirement benches/rivals.txt)
    if "$base" -m venv --clear "$work/venv" >&2; then
        python=$work/venv/bin/python
        CARGO_TARGET_DIR=$work/python "$python" -m pip install --quiet --disable-pip-version-check \
            "${requirements[@]}" bindings/python/ >&2
    fi
fi

# shellcheck disable=SC2086 # PGN is a list of files.
"$work/release/libchess-bench" "$library" "$GAMES" ${PGN:-}
if [ -n "${classes:-}" ]; then
    java -cp "$classes" Referee "$GAMES" "$work/libempty.so"
elif wanted java; then
    echo "| referee from Java | not measured: it needs Maven, and JNA at $jna | | | |"
fi
if wanted python && [ -n "${python:-}" ]; then
    "$python" benches/referee.py "$GAMES"
    if [ -n "${has_rivals:-}" ]; then
        "$python" -B benches/python_calls.py "$GAMES"
        "$python" -B benches/python_search.py "$GAMES"
    else
        echo "| twelve calls from Python | not measured: it needs python3.13 or micromamba | | | |"
    fi
elif wanted python; then
    echo "| referee from Python | not measured: it needs python3 with venv | | | |"
fi
if wanted tables && [ -n "${python:-}" ] && [ -n "${has_rivals:-}" ]; then
    "$python" -B benches/python_tables.py "${records[@]}"
elif wanted tables; then
    echo "| PGN to arrays | not measured: it needs python3.13 or micromamba | | | |"
fi
if wanted commands && rival=$(PATH=$PATH:/usr/games command -v pgn-extract); then
    python3 -B benches/commands.py "$(dirname "$library")/chess-pgn" "$rival" "${records[@]}"
elif wanted commands; then
    echo "| chess-pgn | not measured: it needs pgn-extract | | | |"
fi
