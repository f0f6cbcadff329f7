package org.libchess;

import static org.libchess.LibChess.*;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * A live view of a game's tags, which are PGN's named texts. The players' names are "White" and
 * "Black". A name is an ASCII letter or digit and then any of those or {@code _+#=:-}, and is
 * case-sensitive.
 */
public final class Tags extends GeneratedTags {
    Tags(Handle game) {
        super(game);
    }

    /** Removes a tag, and tells whether it was set. */
    public boolean remove(String name) {
        int result = chess_game_remove_tag(handle.value, Utf8.encode(name));
        return handle.found(result, CHESS_ERROR_NOT_FOUND);
    }

    /** Returns the tags as they stand at one moment, in the order in which they were first set. */
    public Map<String, String> toMap() {
        // The library gives one tag to a call, so this reads a copy that no other thread has.
        long cloned = handle.keep(chess_game_clone(handle.value));
        Handle copy = new Handle(cloned, LibChess::chess_game_free);
        try {
            Tags own = new Tags(copy);
            return collect(own.size(), own::nameAt, own::valueAt);
        } finally {
            copy.close();
        }
    }

    static Map<String, String> collect(
            int count, IntFunction<String> nameAt, IntFunction<String> valueAt) {
        Map<String, String> tags = new LinkedHashMap<>();
        for (int index = 0; index < count; index++) {
            tags.put(nameAt.apply(index), valueAt.apply(index));
        }
        return Collections.unmodifiableMap(tags);
    }
}
