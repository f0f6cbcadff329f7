#!/bin/bash
# The slow checks of PGN: what other readers make of ours, and a dump of a gigabyte.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

need pgn-extract zstd bzip2 zip time
need_reference_python
make run >/dev/null

step "any comment or tag, through python-chess and pgn-extract"
PATH=$PATH:/usr/games $python tests/python/other_readers.py 20000

step "the clocks' times, through python-chess"
$python tests/python/clock_times.py 2000

step "random sessions on a study, against python-chess's tree"
$python tests/python/study_trees.py 2000

step "a gigabyte in each compressed format is read in under 64 MB"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
dump=$scratch/dump.pgn
games=$($python tests/python/large_dump.py "$dump" 1000000000)
# Lichess's dumps have a window of 8 MiB.
zstd --quiet --zstd=windowLog=23 "$dump"
gzip --fast --keep "$dump"
bzip2 --keep "$dump"
zip -1 --quiet --junk-paths "$dump.zip" "$dump"
for file in "$dump".*; do
    /usr/bin/time -o "$scratch/usage" -f '%M %e' target/release/c/pgn_check "$file" |
        grep -x "$games games: $games good, 0 bad"
    read -r kibibytes seconds <"$scratch/usage"
    echo "${file##*/}: $((kibibytes * 1024 / 1000000)) MB, $seconds s"
    [ $((kibibytes * 1024)) -lt 64000000 ]
done
