package org.libchess;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.function.LongConsumer;

/**
 * Owns a native handle of any kind, and frees it when closed or unreachable.
 *
 * <p>Once {@link #value} is read, the collector may find this object unreachable and free the
 * handle before the call that uses it. So the result of every such call goes through a method here.
 * There is no "closed" flag: the library refuses a freed handle.
 */
final class Handle {
    private static final Cleaner CLEANER = Cleaner.create();

    final long value;
    private final Cleaner.Cleanable cleanable;

    /** Takes the result of a function that creates a handle, and throws if it is an error. */
    Handle(long result, LongConsumer free) {
        value = Results.check(result);
        cleanable = CLEANER.register(this, () -> free.accept(result));
    }

    int keep(int result) {
        Reference.reachabilityFence(this);
        return result;
    }

    long keep(long result) {
        Reference.reachabilityFence(this);
        return result;
    }

    <A> Buffers.Call<A> keep(Buffers.Call<A> call) {
        return (buffer, capacity) -> keep(call.fill(buffer, capacity));
    }

    int check(int result) {
        return Results.check(keep(result));
    }

    long check(long result) {
        return Results.check(keep(result));
    }

    /** Returns whether there is an answer: false for {@code absence}. Other errors throw. */
    boolean found(int result, int absence) {
        if (keep(result) == absence) {
            return false;
        }
        check(result);
        return true;
    }

    void close() {
        cleanable.clean();
    }
}
