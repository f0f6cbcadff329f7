#!/bin/bash
# Prints the first line of an installation's chess.pc. usage: pc-prefix.sh DESTDIR PREFIX
set -eu

if [ "$1$2/lib/pkgconfig/../.." -ef "$1$2/" ]; then
    echo "prefix=\${pcfiledir}/../.."
else
    # A link leads elsewhere, and `..` does not lead back.
    prefix=$2
    [ -n "$1" ] || prefix=$(cd "$2/" && pwd)
    printf 'prefix=%s\n' "$prefix" | sed 's/[ #]/\\&/g'
fi
