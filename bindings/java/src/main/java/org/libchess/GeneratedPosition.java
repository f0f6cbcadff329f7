// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

/** The methods of {@link Position} that only pass values through. */
abstract class GeneratedPosition {
    final byte[] bytes;

    GeneratedPosition(byte[] bytes) {
        this.bytes = bytes;
    }
}
