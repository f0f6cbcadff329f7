package org.libchess;

import static org.libchess.LibChess.*;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An opening book in the Polyglot format, held in memory. Any thread may use it. */
public final class Book extends GeneratedBook implements AutoCloseable {
    /** Makes an empty book, to add games to. */
    public Book() {
        this(chess_book_create());
    }

    Book(long created) {
        super(new Handle(created, LibChess::chess_book_free));
    }

    /**
     * Returns the book in a file.
     *
     * @throws IOException if that cannot be read
     */
    public static Book open(Path file) throws IOException {
        return new Book(Results.checkFile(chess_book_open(Utf8.encode(file)), file));
    }

    /** Returns the book in a file's bytes. */
    public static Book fromBytes(byte[] bytes) {
        return new Book(chess_book_create_from_bytes(bytes, bytes.length));
    }

    /** Returns the weight of each legal move that it has for a game's position, heaviest first. */
    public Map<Move, Integer> moves(Game game) {
        List<Integer> pairs = movePairs(game);
        Map<Move, Integer> weights = new LinkedHashMap<>();
        for (int at = 0; at < pairs.size(); at += 2) {
            weights.put(new Move(pairs.get(at)), pairs.get(at + 1));
        }
        return Collections.unmodifiableMap(weights);
    }

    /** Frees its native memory. Closing again is harmless. */
    @Override
    public void close() {
        handle.close();
    }
}
