package org.libchess;

import static org.libchess.LibChess.*;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Syzygy endgame tables, which threads may probe at once. A position that has a castling right or
 * needs a missing table is refused as {@link ErrorCode#NOT_FOUND}, and one that needs a damaged
 * table as {@link ErrorCode#CORRUPT}.
 */
public final class Tablebase extends GeneratedTablebase implements AutoCloseable {
    /** Makes one with no tables yet. */
    public Tablebase() {
        this(chess_tablebase_create());
    }

    Tablebase(long created) {
        super(new Handle(created, LibChess::chess_tablebase_free));
    }

    /**
     * Returns one with the .rtbw and .rtbz tables in a folder.
     *
     * @throws IOException if that cannot be read
     */
    public static Tablebase open(Path folder) throws IOException {
        return new Tablebase(Results.checkFile(chess_tablebase_open(Utf8.encode(folder)), folder));
    }

    /**
     * Adds the tables in a folder.
     *
     * @throws IOException if that cannot be read
     */
    public void addFolder(Path folder) throws IOException {
        int result = handle.keep(chess_tablebase_add_folder(handle.value, Utf8.encode(folder)));
        Results.checkFile(result, folder);
    }

    /** Frees its native memory. Closing again is harmless. */
    @Override
    public void close() {
        handle.close();
    }
}
