#!/bin/bash
# A rustc wrapper that adds libFuzzer's coverage to the code under test alone. Tracing the tests'
# model too would slow the fuzzer many times.
case " $* " in
*" --crate-name chess "* | *" --crate-name uci "*)
    exec "$@" -Cpasses=sancov-module \
        -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table}
    ;;
esac
exec "$@"
