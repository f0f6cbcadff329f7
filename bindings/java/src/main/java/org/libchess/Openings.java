package org.libchess;

import static org.libchess.LibChess.*;

import java.io.IOException;
import java.nio.file.Path;

/**
 * The names of openings. A game has that of the last named position on the way to its current
 * point, so a transposition finds its name. Any thread may use it.
 */
public final class Openings extends GeneratedOpenings implements AutoCloseable {
    /** Makes one with no names yet. */
    public Openings() {
        super(new Handle(chess_openings_create(), LibChess::chess_openings_free));
    }

    /**
     * Returns one with the names that {@link #addFile} reads.
     *
     * @throws IOException if the file cannot be read
     */
    public static Openings open(Path file) throws IOException {
        Openings openings = new Openings();
        try {
            openings.addFile(file);
            return openings;
        } catch (IOException | RuntimeException failure) {
            openings.close();
            throw failure;
        }
    }

    /**
     * Adds the list in a file of TSV or PGN, or in a folder's a.tsv to e.tsv. A position keeps its
     * first name. A list with a fault adds nothing, and throws where and why.
     *
     * @throws IOException if the file cannot be read
     */
    public synchronized void addFile(Path file) throws IOException {
        int result = handle.keep(chess_openings_add_file(handle.value, Utf8.encode(file)));
        Results.checkFile(result, file, result < 0 ? error() : "");
    }

    /** Adds the list in a file's bytes. */
    public synchronized void addBytes(byte[] bytes) {
        int result = handle.keep(chess_openings_add_bytes(handle.value, bytes, bytes.length));
        if (result < 0) {
            throw Results.failure(result, error());
        }
    }

    /** Frees its native memory. Closing again is harmless. */
    @Override
    public void close() {
        handle.close();
    }
}
