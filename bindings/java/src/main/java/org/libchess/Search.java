package org.libchess;

import static org.libchess.LibChess.*;

import java.lang.ref.Reference;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;

/**
 * A search on a thread of the library's, from {@link Player#start(Game)}. Any thread may use it.
 * It is stopped when it is closed or garbage collected.
 */
public final class Search extends GeneratedSearch implements AutoCloseable {
    /** An interrupt cannot reach a native wait, so that is cut into slices this long. */
    private static final long SLICE_MILLISECONDS = 10;

    /** The move or the error, once the handle is freed. */
    private Integer outcome;

    /** The player stays reachable meanwhile, since collecting it would end the search. */
    Search(long created, Handle player) {
        super(new Handle(created, search -> {
            chess_search_free(search);
            Reference.reachabilityFence(player);
        }));
    }

    /**
     * Makes it end with its best move so far, without waiting, and tells whether it was still
     * running. This never touches a later search.
     */
    public boolean stop() {
        return handle.keep(chess_search_stop(handle.value)) > 0;
    }

    /** Tells whether it has ended. */
    public boolean isDone() {
        return endsWithin(0);
    }

    /**
     * Waits for its end, but no longer than a time, and tells whether it has ended.
     *
     * @throws InterruptedException if this thread is interrupted; the search goes on
     */
    public boolean waitFor(Duration time) throws InterruptedException {
        long limit = Math.max(0, TimeUnit.NANOSECONDS.convert(time));
        long start = System.nanoTime();
        while (!Thread.interrupted()) {
            long left = limit - (System.nanoTime() - start);
            if (left <= 0) {
                return isDone();
            }
            if (endsWithin(Math.min(SLICE_MILLISECONDS, TimeUnit.NANOSECONDS.toMillis(left) + 1))) {
                return true;
            }
        }
        throw new InterruptedException();
    }

    /**
     * Waits for its move.
     *
     * @throws InterruptedException if this thread is interrupted; the search goes on
     * @throws IllegalStateException if the player was closed before the end
     */
    public Move result() throws InterruptedException {
        waitFor(ChronoUnit.FOREVER.getDuration());
        return new Move(Results.check(settle()));
    }

    /** Stops it and waits for its end, so that the player is free. The result can still be read. */
    @Override
    public void close() {
        stop();
        settle();
    }

    /** The library refuses a freed handle, and that of a running search is never freed. */
    private boolean endsWithin(long milliseconds) {
        return handle.keep(chess_search_wait(handle.value, (int) milliseconds)) != 0;
    }

    /** Trades the handle for the outcome of a search that has ended, or is about to. */
    private synchronized int settle() {
        if (outcome == null) {
            outcome = chess_search_result(handle.value);
            handle.close();
        }
        return outcome;
    }
}
