// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

/** The methods of {@link Search} that only pass values through. */
abstract class GeneratedSearch {
    final Handle handle;

    GeneratedSearch(Handle handle) {
        this.handle = handle;
    }
}
