#!/bin/sh
# Runs the built C examples and checks what they print. usage: examples.sh DIRECTORY
set -eu
bin=$1

# expect TEXT LINE...: each line is among those of the text.
expect() {
    text=$1
    shift
    for line in "$@"; do
        if ! printf '%s\n' "$text" | grep -qxF -- "$line"; then
            printf 'missing: %s\nfrom:\n%s\n' "$line" "$text" >&2
            exit 1
        fi
    done
}

run() {
    program=$1
    shift
    # shellcheck disable=SC2086 # RUN is a command with its options.
    ${RUN:-} "$bin/$program" "$@"
}

output=$(run quick_start)
expect "$output" 'f6 is refused. The pawn on f7 is pinned by the queen on h5.' \
    'Qxf7# takes BP.' 'White has won.'
sh tests/block.sh c README.md | diff - c_examples/quick_start.c
[ "$(sh tests/block.sh text README.md)" = "$output" ]

output=$(run quick_start_cpp)
expect "$output" 'White has won.'
sh tests/block.sh cpp docs/cpp.md | diff - c_examples/quick_start_cpp.cpp

output=$(run demo)
expect "$output" 'move(3, 4, 5, 5) = "BP", turn 1, status 0' \
    'move(5, 5, 7, 4) = "BK", turn -1, status 1' \
    '  The king on e8 cannot move to d7, where the knight on e5 would attack it.' \
    '5 . . . N N . . .' 'White wins by checkmate.'

output=$(printf 'e2e4 e7e5\nd4 d5 c4\n' | run replay)
expect "$output" '2 games, 5 plies, 0 bad'
output=$(printf 'e4 e4\n' | run replay 2>&1 || echo "exit $?")
expect "$output" 'line 1, ply 2: Black has no pawn that can move to e4.' 'exit 1'

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
good=$scratch/good.pgn mixed=$scratch/mixed.pgn cleaned=$scratch/cleaned.pgn
printf '[White "Ann"]\r\n1.e4 e5 2.Nf3! {best} 1-0\r\n' >"$good"
printf '1. d4 *\n\n1. e4 e5\n2. Ke3 *\n\n1. c4 *\n' >"$mixed"
fault='4:4: game 2: "Ke3": White has no king that can move to e3.'

# checks STATUS OUTPUT ARGUMENT...: pgn_check prints just that, and exits with that status.
checks() {
    wanted=$(printf '%s\nexit %s' "$2" "$1")
    shift 2
    output=$(run pgn_check "$@" 2>&1 && echo "exit 0" || echo "exit $?")
    if [ "$output" != "$wanted" ]; then
        printf 'pgn_check %s\nwanted:\n%s\ngot:\n%s\n' "$*" "$wanted" "$output" >&2
        exit 1
    fi
}

checks 0 '1 game: 1 good, 0 bad' "$good"
checks 0 '0 games: 0 good, 0 bad' </dev/null
checks 1 "$mixed:$fault
4 games: 3 good, 1 bad" "$good" "$mixed"
checks 1 "<stdin>:$fault
3 games: 2 good, 1 bad" <"$mixed"
yes '1. e4 e5 *' | head -n 10000 | checks 0 '10001 games: 10001 good, 0 bad' - "$good"
checks 2 "pgn_check: $scratch/none: No such file or directory
1 game: 1 good, 0 bad" "$scratch/none" "$good"
checks 2 "pgn_check: $scratch: Is a directory
0 games: 0 good, 0 bad" "$scratch"
gzip <"$good" | checks 2 'pgn_check: <stdin>: The input is not PGN text: it is compressed with gzip; decompress it first.
0 games: 0 good, 0 bad'
gzip <"$good" >"$good.gz"
checks 0 '1 game: 1 good, 0 bad' "$good.gz"
stray='<stdin>:1:1: game 1:' prose='"Round 1": This text is no part of a game.'
printf 'Round 1\n1. Sf3 *' | checks 0 "$stray warning: $prose
1 game: 1 good, 0 bad" --letters KDTLS
printf 'Round 1\n1. Nf3 *' | checks 1 "$stray $prose
1 game: 0 good, 1 bad" --strict
output=$(printf '[White "\337\355"] *' | run pgn_check --encoding cp1251 -o - 2>&1)
expect "$output" '[White "Ян"]'
checks 2 "pgn_check: ebcdic: this is not an encoding's WHATWG label, such as windows-1251" \
    --encoding ebcdic "$good"
output=$(run pgn_check -o 2>&1 || echo "exit $?")
expect "$output" 'usage: pgn_check [-o cleaned.pgn] [file ...]' 'exit 2'

checks 1 "$mixed:$fault
4 games: 3 good, 1 bad" -o "$cleaned" "$good" "$mixed"
expect "$(cat "$cleaned")" '[White "Ann"]' '[Result "1-0"]' "1. e4 e5 2. Nf3 \$1 { best } 1-0" \
    '1. d4 *' '1. c4 *'
checks 2 "pgn_check: $cleaned: the output would overwrite an input" -o "$cleaned" "$cleaned"
checks 0 '3 games: 3 good, 0 bad' "$cleaned"
run pgn_check -o - "$cleaned" 2>/dev/null | cmp - "$cleaned"
checks 2 "pgn_check: $scratch/none/out: No such file or directory" -o "$scratch/none/out" "$good"
if [ -c /dev/full ]; then
    full='pgn_check: /dev/full: No space left on device'
    checks 2 "$full" -o /dev/full "$good"
    yes '1. e4 e5 *' | head -n 1000 | checks 2 "$full" -o /dev/full
    output=$(run pgn_check "$good" 2>&1 >/dev/full || echo "exit $?")
    expect "$output" 'pgn_check: the report: it cannot be written' 'exit 2'
fi

printf '1. e4 {Best [%%clk 0:03:00]} e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n1. e5 *\n' >"$mixed"
output=$(run annotate "$mixed" 2>&1 >"$cleaned" || echo "exit $?")
expect "$output" 'annotate: game 2, line 3, column 4: "e5": White has no pawn that can move to e5.' 'exit 1'
for pattern in '1\. e4 \{ \[%eval [0-9.,-]+\] Best \[%clk 0:03:00\] \}' \
    'Nf6 [$]2 \{ \[%cal G[a-h1-8]{4}\] \[%eval #1,[0-9]+\] \} \( \{ Better was \} 3\.\.\. .* \) 4\. Qxf7# 1-0'; do
    tr '\n' ' ' <"$cleaned" | grep -Eq "$pattern" || { cat "$cleaned" >&2 && exit 1; }
done

output=$(printf '%s\n' 'black e5' 'white e4' 'black Ke7' 'grey e5' 'black claim' 'white Nf3' 'black e5' \
    'white draw' 'black draw' | run server 5400+30 2>&1)
expect "$(echo "$output" | sed -n 's/; White has.*//p' | tr '\n' '|')" \
    "it is the other side's turn|ok|the target square holds a piece of the same colour|the text cannot be read|ok|it is the other side's turn|ok|ok|"
expect "$output" '[Termination "normal"]' '[TimeControl "5400+30"]' '[Result "1/2-1/2"]'
echo "$output" | grep -Eq '^1\. e4 \{ \[%clk 1:30:[0-9.]+\] \} 1\.\.\. e5'
expect "$(run server </dev/null)" '[Result "*"]' '[Termination "abandoned"]'
# The pipe stays open and silent, so that only the timer can end the game.
mkfifo "$scratch/clients"
expect "$(run server 0.05 0<>"$scratch/clients")" '[Result "0-1"]' '[Termination "time forfeit"]'
expect "$(run server '5 min' 2>&1 || echo "exit $?")" 'exit 2' \
    'server: "5 min": A time control is in seconds, with no words or spaces, such as 600, 180+2 or 40/5400+30:1800+30.'

echo "the C examples pass"
