package org.libchess;

import static org.libchess.LibChess.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Reads games of PGN one after another, in memory that is bounded by the largest. Each game comes
 * at its last move, belongs to the caller and outlives the reader. The input is read only once, so
 * every iterator and stream starts where the reader stands.
 *
 * <p>A bad game throws {@link PgnException}, and reading can go on after it. A failed read throws
 * {@link UncheckedIOException}, and a compressed or binary input a plain {@link ChessException}.
 */
public final class PgnReader implements AutoCloseable, Iterable<Game> {
    private static final int BLOCK_SIZE = 64 << 10;

    private final Handle handle;
    private final InputStream input;
    private final byte[] block;

    /** A reader of a file has no input, since the library reads the file itself. */
    private PgnReader(long created, InputStream input) {
        handle = new Handle(created, LibChess::chess_reader_free);
        this.input = input;
        block = input == null ? null : new byte[BLOCK_SIZE];
    }

    /** Returns a reader of a stream. Closing the reader closes the stream. */
    public static PgnReader of(InputStream input) {
        Objects.requireNonNull(input);
        return new PgnReader(chess_reader_create(), input);
    }

    /**
     * Returns a reader of a file.
     *
     * @throws IOException if it cannot be opened
     */
    public static PgnReader open(Path file) throws IOException {
        return file.getFileSystem() == FileSystems.getDefault()
                ? opened(chess_reader_open(Utf8.encode(file)), file)
                : of(Files.newInputStream(file));
    }

    /**
     * Returns a reader of the games that start at or after the byte {@code start} of a file, and
     * before {@code end}. Adjacent ranges give each game exactly once, unless a comment holds a
     * line that ends in a result and then a line of tags. Games and lines are numbered from the
     * range's first game.
     *
     * @throws IOException if the file cannot be opened
     * @throws UnsupportedOperationException if it is not in the default file system
     */
    public static PgnReader open(Path file, long start, long end) throws IOException {
        return opened(chess_reader_open_range(Utf8.encode(file), start, end), file);
    }

    private static PgnReader opened(long created, Path file) throws IOException {
        if (created == CHESS_ERROR_IO) {
            // The library gives no cause, so Java meets it for itself.
            Files.newInputStream(file).close();
            throw new IOException(file + " cannot be read.");
        }
        return new PgnReader(created, null);
    }

    /** Chooses what is kept of the games that have not been started yet. */
    public void setKeep(Keep keep) {
        handle.check(chess_reader_set_keep(handle.value, keep.value()));
    }

    /**
     * Returns the next game, or nothing at the end.
     *
     * @throws PgnException if that game is bad
     */
    public Optional<Game> read() {
        long created = advance(LibChess::chess_reader_next);
        return created == 0 ? Optional.empty() : Optional.of(new Game(created));
    }

    /**
     * Returns the next game's tags without passing that game, or nothing at the end. Whatever is
     * wrong with the game is left for {@link #read} to report.
     */
    public synchronized Optional<Map<String, String>> peekTags() {
        if (!peek()) {
            return Optional.empty();
        }
        int count = handle.check(chess_reader_tag_count(handle.value));
        return Optional.of(Tags.collect(count, this::tagName, this::tag));
    }

    /** Passes over the next game without playing its moves, and tells whether there was one. */
    public boolean skip() {
        return advance(LibChess::chess_reader_skip) > 0;
    }

    /** Returns the number of the game that was last read, refused or skipped, from 1. */
    public long gameNumber() {
        return handle.check(chess_reader_game_number(handle.value));
    }

    /** Returns the offset in the input of that game's first byte. */
    public long gameStart() {
        return handle.check(chess_reader_game_start(handle.value));
    }

    /** Returns the offset after that game's last byte, which is how far the reader has come. */
    public long gameEnd() {
        return handle.check(chess_reader_game_end(handle.value));
    }

    /** Returns the remaining games. Its {@code next} throws for a bad one, and can then go on. */
    @Override
    public Iterator<Game> iterator() {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return peek();
            }

            @Override
            public Game next() {
                return read().orElseThrow();
            }
        };
    }

    /** Returns the remaining games. A bad one throws. Closing the stream closes the reader. */
    public Stream<Game> stream() {
        return stream(
                bad -> {
                    throw bad;
                });
    }

    /**
     * Returns the remaining good games, and hands each bad one to {@code onError} as it is met.
     * Closing the stream closes the reader.
     */
    public Stream<Game> stream(Consumer<? super PgnException> onError) {
        Objects.requireNonNull(onError);
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        Spliterator<Game> games =
                new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, traits) {
                    @Override
                    public boolean tryAdvance(Consumer<? super Game> action) {
                        Optional<Game> game = readGood(onError);
                        game.ifPresent(action);
                        return game.isPresent();
                    }
                };
        return StreamSupport.stream(games, false).onClose(this::close);
    }

    /** Frees the reader, and closes its file or stream. Closing it again is harmless. */
    @Override
    public void close() {
        handle.close();
        try {
            if (input != null) {
                input.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Optional<Game> readGood(Consumer<? super PgnException> onError) {
        while (true) {
            try {
                return read();
            } catch (PgnException bad) {
                onError.accept(bad);
            }
        }
    }

    private boolean peek() {
        return advance(LibChess::chess_reader_peek) > 0;
    }

    private String tagName(int index) {
        return handle.text((h, out, size) -> chess_reader_tag_name(h, index, out, size));
    }

    private Optional<String> tag(String name) {
        byte[] key = Utf8.encode(name);
        return handle.optionalText((h, out, size) -> chess_reader_tag(h, key, out, size));
    }

    /** The lock keeps the blocks in order, and an error together with its particulars. */
    private synchronized long advance(LongUnaryOperator step) {
        while (true) {
            long result = handle.keep(step.applyAsLong(handle.value));
            if (result >= 0) {
                return result;
            } else if (result == CHESS_ERROR_NEED_INPUT) {
                refill();
            } else if (result != CHESS_ERROR_INTERRUPTED) {
                throw failure((int) result);
            }
        }
    }

    private void refill() {
        try {
            int length = input.read(block);
            handle.check(
                    length < 0
                            ? chess_reader_finish(handle.value)
                            : chess_reader_feed(handle.value, block, length));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private RuntimeException failure(int result) {
        String explanation = handle.text(LibChess::chess_reader_error);
        if (handle.check(chess_reader_error_line(handle.value)) > 0) {
            return new PgnException(ErrorCode.of(result), explanation, handle);
        }
        return result == CHESS_ERROR_IO
                ? new UncheckedIOException(new IOException(explanation))
                : Results.failure(result, explanation);
    }
}
