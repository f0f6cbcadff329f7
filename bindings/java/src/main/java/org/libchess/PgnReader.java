package org.libchess;

import static org.libchess.LibChess.*;

import com.sun.jna.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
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
 * {@link UncheckedIOException}. A binary input, a compressed stream and a damaged compressed file
 * throw a plain {@link ChessException}.
 */
public final class PgnReader extends GeneratedPgnReader implements AutoCloseable, Iterable<Game> {
    private static final int BLOCK_SIZE = 64 << 10;

    // The system's numbers for errors.
    private static final int FILE_NOT_FOUND = 2;
    private static final int WINDOWS_PATH_NOT_FOUND = 3;
    private static final int ACCESS_DENIED = Platform.isWindows() ? 5 : 13;

    private final InputStream input;
    private final byte[] block;

    /** A reader of a file has no input, since the library reads the file itself. */
    PgnReader(long created) {
        this(created, null);
    }

    private PgnReader(long created, InputStream input) {
        super(new Handle(created, LibChess::chess_reader_free));
        this.input = input;
        block = input == null ? null : new byte[BLOCK_SIZE];
    }

    /** Returns a reader of a stream. Closing the reader closes the stream. */
    public static PgnReader of(InputStream input) {
        Objects.requireNonNull(input);
        return new PgnReader(chess_reader_create(), input);
    }

    /**
     * Returns a reader of a file, which may be compressed with zstd, gzip, bzip2 or zip.
     *
     * @throws IOException if it cannot be opened
     */
    public static PgnReader open(Path file) throws IOException {
        return file.getFileSystem() == FileSystems.getDefault()
                ? open(file, 0, Long.MAX_VALUE)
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
        byte[] path = Utf8.encode(file);
        PgnReader reader = new PgnReader(chess_reader_create());
        int result = chess_reader_set_file(reader.handle.value, path, start, end);
        if (result >= 0) {
            return reader;
        }
        try (reader) {
            if (result == CHESS_ERROR_IO) {
                throw reader.openingFailure(file.toString());
            }
            throw Results.failure(result);
        }
    }

    /** Gives the system's error the class that {@link Files} would. */
    private IOException openingFailure(String file) {
        long error = systemError();
        if (error == FILE_NOT_FOUND || Platform.isWindows() && error == WINDOWS_PATH_NOT_FOUND) {
            return new NoSuchFileException(file);
        }
        return error == ACCESS_DENIED
                ? new AccessDeniedException(file)
                : new FileSystemException(file, null, errorReason());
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
        return Optional.of(Tags.collect(tagCount(), this::tagName, this::tagValue));
    }

    /** Passes over the next game without playing its moves, and tells whether there was one. */
    public boolean skip() {
        return advance(LibChess::chess_reader_skip) > 0;
    }

    /**
     * Reads the next batch of a table's rows, which may be empty, and tells whether there was one.
     *
     * @throws PgnException for a bad game, after which reading can go on
     */
    public boolean readRows(int maxRows) {
        return advance(reader -> chess_reader_read_rows(reader, maxRows)) > 0;
    }

    /**
     * Returns a column's number in each row of the batch. For a text or a board that is its length,
     * and for a missing value it is 0.
     */
    public long[] columnNumbers(int column) {
        return Buffers.array(
                long[]::new,
                (numbers, capacity) ->
                        handle.keep(
                                chess_reader_column_numbers(
                                        handle.value, column, numbers, capacity)));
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
        String explanation = error();
        if (errorLine() > 0) {
            return new PgnException(ErrorCode.of(result), explanation, this);
        }
        return result == CHESS_ERROR_IO
                ? new UncheckedIOException(new IOException(explanation))
                : Results.failure(result, explanation);
    }
}
