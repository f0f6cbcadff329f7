package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.Fixtures.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ThreadsTest {
    private static final int THREADS = 8;

    @Test
    void eightThreadsPlayTheirOwnGamesAtOnce() throws Exception {
        repeatOnEachThread(
                thread -> {
                    try (Game game = played("f3 e5 g4 Qh4#")) {
                        assertEquals(Status.BLACK_WON, game.status());
                    }
                });
    }

    @Test
    void ofRacingRequestsForOnePlyExactlyOneLands() throws Exception {
        List<Move> cycle =
                List.of(move("g1", "f3"), move("g8", "f6"), move("f3", "g1"), move("f6", "g8"));
        AtomicInteger landed = new AtomicInteger();
        try (Game game = new Game()) {
            game.draws().setPolicy(DrawPolicy.ON_CLAIM);
            repeatOnEachThread(
                    thread -> {
                        int ply = game.history().ply();
                        try {
                            game.playAt(ply, cycle.get(ply % cycle.size()));
                            landed.incrementAndGet();
                        } catch (IllegalMoveException stale) {
                            assertEquals(ErrorCode.WRONG_PLY, stale.code());
                        }
                    });
            assertEquals(landed.get(), game.history().moves().size());
        }
    }

    @Test
    void textIsWholeWhileOtherThreadsChangeItsLength() throws Exception {
        try (Game game = new Game()) {
            repeatOnEachThread(
                    thread -> {
                        int own = thread + 1;
                        game.tags().set("Event", String.valueOf(own).repeat(100 * own));
                        String seen = game.tags().get("Event").orElseThrow();
                        String digit = seen.substring(0, 1);
                        assertEquals(digit.repeat(100 * Integer.parseInt(digit)), seen);
                    });
        }
    }

    @Test
    void aReadIsRepeatedUntilAGrowingAnswerFits() {
        AtomicInteger length = new AtomicInteger();
        assertEquals(600, Buffers.text((out, size) -> grow(length)).length());
        length.set(0);
        assertEquals(600, Buffers.array(int[]::new, (out, size) -> grow(length)).length);
        length.set(0);
        assertEquals(600, Buffers.array(byte[]::new, (out, size) -> grow(length)).length);
    }

    private static int grow(AtomicInteger length) {
        return Math.min(length.addAndGet(200), 600);
    }

    private static void repeatOnEachThread(IntConsumer task) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        CyclicBarrier start = new CyclicBarrier(THREADS);
        try {
            List<Future<?>> results = new ArrayList<>();
            for (int index = 0; index < THREADS; index++) {
                int thread = index;
                results.add(
                        pool.submit(
                                () -> {
                                    start.await();
                                    for (int round = 0; round < 1000; round++) {
                                        task.accept(thread);
                                    }
                                    return null;
                                }));
            }
            for (Future<?> result : results) {
                result.get();
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
