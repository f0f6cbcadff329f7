# shellcheck shell=bash
# Runs jobs side by side. Each one's output is shown whole, when it is waited for.

declare -A running
logs=$(mktemp -d)

# start NAME COMMAND...
start() {
    # A process group of its own, so that all of it can be stopped.
    set -m
    (time "${@:2}") </dev/null >"$logs/$1" 2>&1 &
    running[$1]=$!
    set +m
}

# finish NAME: waits for a job, and ends the script if the job has failed.
finish() {
    local status=0
    wait "${running[$1]}" || status=$?
    unset "running[$1]"
    printf '\n==== %s\n' "$1"
    cat "$logs/$1"
    printf '==== %s ended with status %d (seen at %d s)\n' "$1" $status "$SECONDS"
    [ $status = 0 ] || exit $status
}

# A job that nothing has waited for is a failure too.
stop_jobs() {
    local name
    for name in "${!running[@]}"; do
        kill -- "-${running[$name]}" 2>/dev/null || true
        printf '\n==== %s was not waited for. Its last lines:\n' "$name"
        tail -n 20 "$logs/$name"
    done
    rm -rf "$logs"
    [ -z "${name-}" ] || exit 1
}
trap stop_jobs EXIT
