// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.Optional;

/** The methods of {@link Tags} that only pass values through. */
abstract class GeneratedTags {
    final Handle handle;

    GeneratedTags(Handle handle) {
        this.handle = handle;
    }

    /** Returns a tag's value, or nothing. */
    public Optional<String> get(String name) {
        byte[] nameUtf8 = Utf8.encode(name);
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_tag(handle.value, nameUtf8, out, capacity));
        return Buffers.optional(CHESS_ERROR_NOT_FOUND, call, Buffers::text);
    }

    /**
     * Adds or replaces a tag. A bad name, or a value with a control character or invalid UTF-8, is
     * {@link ErrorCode#BAD_ARGUMENT}.
     */
    public void set(String name, String value) {
        byte[] nameUtf8 = Utf8.encode(name);
        byte[] valueUtf8 = Utf8.encode(value);
        handle.check(chess_game_set_tag(handle.value, nameUtf8, valueUtf8));
    }

    /** Returns the number of tags. */
    public int size() {
        return handle.check(chess_game_tag_count(handle.value));
    }

    /**
     * Returns the name of a tag, counting from 0 in the order in which they were first set, or
     * fails with {@link ErrorCode#NOT_FOUND}.
     */
    String nameAt(int index) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_tag_name(handle.value, index, out, capacity));
        return Buffers.text(call);
    }

    /** Returns the value of a tag, counting as {@code chess_game_tag_name} does. */
    String valueAt(int index) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_tag_value(handle.value, index, out, capacity));
        return Buffers.text(call);
    }
}
