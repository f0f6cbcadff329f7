#!/bin/sh
# Drives the terminal game through its standard input. usage: play.sh PROGRAM
set -eu
program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

fail() {
    printf '%s\nin:\n%s\n' "$1" "$output" >&2
    exit 1
}

# run STATUS INPUT OPTION...: plays the input, whose lines end at each ";", and keeps the output.
run() {
    wanted=$1 input=$2 status=0
    shift 2
    # shellcheck disable=SC2086 # RUN is a command with its options.
    output=$(printf '%b' "$input" | tr ';' '\n' | ${RUN:-} "$program" "$@" 2>&1) || status=$?
    [ "$status" = "$wanted" ] || fail "exit $status, not $wanted"
}

# The depth ends each search, however slow the machine is.
play() { run 0 "$@" --depth 2 --time 600000; }
humans() { play "$@" --white-name Ann --black human --black-name Bob; }

# shows TEXT...: the output has these texts, each on a later line than the one before.
shows() {
    rest=$output
    for text in "$@"; do
        line=$(printf '%s\n' "$rest" | grep -anF -- "$text" | sed -n '1s/:.*//p')
        [ -n "$line" ] || fail "missing: $text"
        rest=$(printf '%s\n' "$rest" | sed "1,${line}d")
    done
}

lacks() {
    case $output in *"$1"*) fail "unwanted: $1" ;; esac
}

# The questions are asked again until the answers will do.
play 'robot;human;A\0001n;Ann;11;2;;suicide;chess960;960;0;'
shows 'Give human, or a level' 'control character' 'Give human, or a level' 'Give standard' \
    'Give a number from 0 to 959' 'array 0.' \
    ' 8  b  b  q  n  n  r  k  r    Computer (Black), level 2' 'Ann (White)' \
    'Ann (White) is to move.'
play 'human;Ann;'
lacks 'to move'
play '' --black human --rules chess960
shows 'This is Chess960 array ' 'White is to move.'

# Any notation, the reasons for refusals, the board, and the end.
humans 'e2e4;e7-e5; Bc4\r;Nc6;Qh5;f6;xyzzy;;Nf6;Qxf7;a6;hint;history;UNDO;quit;history'
shows ' 4  .  .  .  . [P] .  .  . ' ' 2  P  P  P  P [.] P  P  P    Ann (White)' 'Last move: 1. e4' \
    'Bob (Black) is to move.' 'Last move: 1... e5' 'The pawn on f7 is pinned by the queen on h5.' \
    'Bob> ' 'Type "help"' 'has taken p' 'Ann (White) wins by checkmate.' 'The game is over.' \
    'The game is over.' '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#' 'Last move: 3... Nf6'
lacks "$(printf '\033')"
[ "$(printf '%s\n' "$output" | grep -c '^1\. e4')" = 1 ] || fail 'a line after quit was read'

# No part of a bad line is obeyed, and a last line needs no end.
humans "e4$(printf '%5000s' '')d4;e4\\0000;undo;undo 2;save;help;history;resign"
shows 'longer than 1023 bytes' 'NUL' 'no move to take back' 'Type "undo".' 'Type "save FILE".' \
    'draw [MOVE]' 'No move has been played.' 'Bob (Black) wins by resignation.'

humans 'e4;e3;Kf7;Qxf7' --rules king-capture --fen '4k3/8/8/8/8/5Q2/4P3/4K3 w'
shows 'Last move: 1. e3' 'has taken k' 'Ann (White) wins by taking the king.'
lacks '1. e4'
humans 'e4;d5;exd5;Qxd5;N@f3;@e4;help' --rules crazyhouse
shows 'can drop P' 'can drop p' 'White has no knight in the pocket.' 'Last move: 3. @e4' 'as N@f3'
humans 'a8=Q' --rules crazyhouse --fen '8/P6k/8/8/8/8/8/4K3 w'
shows '[Q~'
humans 'Qd7+' --rules three-check --fen '4k3/8/8/8/8/8/8/3QK3 w - - 1+2 0 1'
shows 'needs 2 checks' 'needs 1 check' 'Ann (White) wins by the third check.'
humans 'e3;b5;a3' --rules antichess
shows 'A capture is compulsory: the bishop on f1 can take the pawn on b5.'
humans 'Kg8;Ka8' --rules racing-kings --fen '8/k5K1/8/8/8/8/8/8 w'
shows 'The game is drawn by a dead heat.'

humans 'e4' --rules king-capture-double-step
shows 'Last move: 1. e4'

# Draws between humans.
humans 'draw;e4;draw;e5;draw;Nf3;draw'
shows 'You offer a draw.' 'Ann offers a draw' 'That is refused' 'Last move: 1... e5' \
    'Ann offers a draw' 'The game is drawn by agreement.'
humans 'Nf3;Nf6;Ng1;draw Ng8;Ng8;Nf3;Nf6;Ng1;draw Ng8;undo;Ng8;draw'
shows 'no draw to claim' 'drawn by threefold repetition.' 'You can claim a draw' \
    'drawn by threefold repetition.'

# Against a computer.
play 'e4;undo;history' --black 1
shows 'Last move: 1. e4' 'Last move: 1... ' 'No move has been played.'
play 'undo;history' --white 1 --black human
shows '    h  g  f  e  d  c  b  a' 'Last move: 1. ' 'no move to take back' '1. '
play 'hint;Ra8;undo;history' --black 1 --fen '6k1/5ppp/8/8/8/8/8/R3K3 w'
shows 'Hint: Ra8# (you win in 1)' 'wins by checkmate.' 'No move has been played.'
play 'draw' --white 10 --black 1 --rules king-capture --fen '7k/8/8/8/8/8/8/Q3K3 w'
shows 'Computer (White) wins by taking the king.' 'The game is over.'
queen_up='6k1/8/8/8/8/8/8/QR2K3'
play 'draw' --black 8 --fen "$queen_up w - - 0 30"
shows 'Computer accepts the draw.' 'drawn by agreement.'
play 'draw;draw' --white 8 --black human --fen "$queen_up b - - 0 30"
shows 'Computer declines the draw.' 'Computer declines the draw.'
play '' --black 8 --fen "$queen_up b - - 100 80"
shows 'Computer (Black) claims a draw.' 'drawn by the 50-move rule.'
play '' --white 10 --black human --fen '6k1/5ppp/8/8/8/8/8/R3K3 w - - 100 80'
shows 'Computer (White) wins by checkmate.'

# Two bishops on different colours never meet, so only the pause ends this.
play 'resign;;' --white 1 --black 1 --rules king-capture --fen 'b7/8/8/8/8/8/8/B7 w'
shows 'Last move: 100... ' 'The computers pause.' 'No human is to move.' 'Last move: 200... ' \
    'The computers pause.'
lacks 'Last move: 201.'

# Saving and loading.
play 'e4;save my game;save my game' --white-name Zoë --black 2 --black-name Hal
shows 'Saved to my game.' 'Saved to my game.'
head -c 20 'my game' >short
echo notes >notes
failures='load none;load short;load .;save notes;save none/game;save .'
humans "d4;$failures;history;load my game;undo;d4"
shows 'Cannot load none: No such file' 'Cannot load short: it is not a saved game' \
    'Cannot load .: it is not a regular file' 'Cannot save to notes: it exists' \
    'Cannot save to none/game: No such file' 'Cannot save to .: it is not a regular file' '1. d4' \
    'Hal (Black), level 2' 'Last move: 1... ' 'Zoë (White) is to move.' 'Last move: 1. d4' \
    'Last move: 1... '
[ "$(cat notes)" = notes ] || fail 'a file that is no save was replaced'

# A write that fails leaves the earlier save, and nothing beside it. Valgrind needs files itself.
before=$(cksum ./*)
output=$(ulimit -f 0 && printf 'c4\nsave my game\nhistory\n' | "$program" --black human)
shows 'Cannot save to my game: File too large.' '1. c4'
[ "$(cksum ./*)" = "$before" ] || fail 'a failed save changed the files'
ln -s 'my game' link
play 'resign;save link' --load link
play '' --load 'my game'
shows 'Hal (Black) wins by resignation.'

# Looking at the game, and going back and forth in it.
humans 'moves g1;moves e7;moves z9;e4;e5;fen;undo;undo;redo;history;redo;redo;flip;exit;fen'
shows 'Nf3 Nh3' "The pawn on e7 is Black's" 'Give a square' \
    'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2' 'Last move: 1... e5' \
    'There is no move to play again.' '    h  g  f  e  d  c  b  a'
[ "$(printf '%s\n' "$output" | grep -c KQkq)" = 1 ] || fail 'a line after exit was read'
humans 'moves' --fen '7k/8/8/8/8/8/P7/K7 w'
shows 'Kb1 Kb2 a3 a4'
play 'e4;undo;redo;fen' --black 1
shows 'Last move: 1... ' 'Last move: 1... ' ' w KQkq - '

# PGN in and out, a rated opponent, and ~ in a file's name.
mkdir home
home=${HOME-}
export HOME="$scratch/home"
play 'e4;export ~/a.pgn;export ~/a.pgn;save ~/b;save ~nobody-here;load ~/a.pgn;load ~/b;pgn' \
    --white-name 'Ann "A"' --black 1500
shows 'Computer (Black), rated 1500' 'Exported to ~/a.pgn.' 'Cannot export to ~/a.pgn: it exists.' \
    'For PGN, type "import FILE".' 'rated 1500' '[Date "2' '[White "Ann \"A\""]' \
    '[BlackElo "1500"]' '1. e4 '
[ -f home/b ] || fail 'a ~ was not the home folder'
[ -f ./~nobody-here ] || fail 'the name of no user was changed'
# shellcheck disable=SC2088 # The program expands it.
play 'Ke2' --import '~/a.pgn'
shows 'rated 1500' 'Last move: 1... ' 'Last move: 2... '
HOME=$home
printf '%s\r\n\r\n' '[White "Réti"]' '1. Nf3 1-0' '[White "Bad"]' '1. e5 *' \
    '[FEN "4k3/8/8/8/8/8/4r3/4K3 w K"]' '*' >three.pgn
humans 'd4;import three.pgn;4;import three.pgn;2;import link;import none;history;import three.pgn;1'
shows '1  Réti - ?' 'Which game, from 1 to 3?' 'No game is imported.' \
    'Cannot import three.pgn: game 2, line 7' 'Cannot import link: ' 'Cannot import none: No such' \
    '1. d4' 'Réti (White) wins by the recorded result.'
gzip <three.pgn >three.pgn.gz
for file in three.pgn three.pgn.gz; do
    play 'Kxe2' --import $file --game 3
    shows 'Line 9: ' 'drawn by insufficient material.'
done

# Clocks. The input stays open and silent until the flag has fallen.
humans 'clock;clock 5 min;clock 0+1;clock 86400+5400;e4;e5;Nf3;clock 60;pgn;save timed'
shows 'There are no clocks.' 'That is refused' 'cannot start at zero' 'Ann (White), 24:00:00' \
    'Ann (White), 25:' 'That is refused' '[TimeControl "86400+5400"]' '[%clk 25:'
play '' --load timed
shows 'Ann (White), 25:'
mkfifo keys screen
"$program" --black 1 --clock '0.05|600' <keys >screen &
exec 3>keys
echo e4 >&3
output=$(timeout 60 sed '/wins by timeout/q' screen) || :
exec 3>&-
wait $! || :
shows 'White, 0:00.0' 'Computer (Black) wins by timeout.'

# refuses TEXT OPTION...
refuses() {
    reason=$1
    shift
    run 2 '' "$@"
    shows "play: $reason"
}
refuses '--colour: there is no such option' --colour red
refuses '--white: it needs a value' --white
refuses '--black: give human, or a level' --black 0
refuses '--time: give a number' --time 99999999999999999999
refuses '--array: it needs --rules chess960' --array 5
refuses '--fen: ' --black 1 --fen 8/8
refuses '--white: a saved game has its own' --load link --white 1
refuses 'three.pgn: it holds several games' --import three.pgn
refuses 'three.pgn: it does not hold so many' --import three.pgn --game 4
refuses '--game: it needs --import' --game 1
refuses '--black: give human, or a level' --black 599
refuses '--clock: ' --black 1 --clock soon
refuses 'short: it is not a saved game' --load short
run 0 '' --help
shows 'usage: play'

echo "the terminal game passes"
