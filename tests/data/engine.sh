#!/bin/sh
# A pretend UCI engine, for positions in which b1c3 and g1f3 are legal.
# usage: engine.sh [FAULT [LOG]]    (LOG gets the numbers of its processes, and then each command)
fault=${1-} log=${2-/dev/null}

if [ "$log" != /dev/null ]; then
    # The substitution waits until the helper has let go of this script's input.
    helper=$(sleep 600 >/dev/null & echo $!)
    echo "$$ $helper" >"$log"
fi

greet() {
    [ "$fault" != exits-at-once ] || exit 3
    cat <<END
A banner, which is no command
id name Pretend Engine 1.0
option name Hash type spin default 16 min 1 max 64
option name MultiPV type spin default 1 min 1 max 2
option name Own Book type check default false
option name Style type combo default Very Solid var Very Solid var Risky
option name Clear Hash type button
option name Log File type string default <empty>
uciok
END
}

search() {
    case $fault in
    dies) kill -KILL $$ ;;
    hangs) exec sleep 600 ;;
    closes-its-output) exec sleep 600 >&- ;;
    floods) yes 'info string more' ;;
    never-ends-its-line) yes | tr -d '\n' ;;
    plays-illegally) echo 'bestmove e1e8' ;;
    has-no-move) echo 'bestmove (none)' ;;
    waits-for-stop) echo 'info depth 1 score cp 1 pv b1c3' ;;
    stops-reading) exec 0<&- && echo 'bestmove b1c3' && exec sleep 600 ;;
    *)
        printf 'info string \377 depth 9 pv a2a3\r\n'
        echo 'info depth 3 multipv 1 score cp 25 nodes 700 pv b1c3 b8c6 a1a8'
        echo 'info depth 2 multipv 2 score mate -4 nodes 900 pv g1f3'
        echo 'bestmove b1c3 ponder b8c6'
        ;;
    esac
}

while read -r command; do
    printf '%s\n' "$command" >>"$log"
    case $command in
    uci) greet ;;
    isready) echo readyok ;;
    go*) search ;;
    stop) echo 'bestmove b1c3' ;;
    quit) [ "$fault" = will-not-quit ] && exec sleep 600 || exit ;;
    esac
done
