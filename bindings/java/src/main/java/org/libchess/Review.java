package org.libchess;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs a review on a thread with enough stack, so that the caller's can be interrupted. */
final class Review {
    private static final long STACK_BYTES = 4 << 20;

    private Review() {}

    static int run(Callable<Integer> review, Runnable stop) throws InterruptedException {
        FutureTask<Integer> task = new FutureTask<>(review);
        new Thread(null, task, "libchess review", STACK_BYTES).start();
        try {
            return task.get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error) {
                throw (Error) failure.getCause();
            }
            throw (RuntimeException) failure.getCause();
        } finally {
            // A stop that comes before the review has begun is not heard.
            while (!task.isDone()) {
                stop.run();
                Thread.yield();
            }
        }
    }
}
