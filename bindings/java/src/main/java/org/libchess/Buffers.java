package org.libchess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.libchess.Results.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Reads what the library writes into a caller's buffer. Each reader repeats the call until its
 * answer fits, since another thread may make the answer longer between two calls.
 */
final class Buffers {
    /** A call that fills an array and returns the full length. */
    interface Call<A> {
        int fill(A buffer, int capacity);
    }

    private static final int FIRST_CAPACITY = 128;

    private Buffers() {}

    static String text(Call<byte[]> call) {
        for (byte[] buffer = new byte[FIRST_CAPACITY]; ; ) {
            int length = check(call.fill(buffer, buffer.length));
            if (length < buffer.length) {
                return new String(buffer, 0, length, UTF_8);
            }
            buffer = new byte[length + 1];
        }
    }

    /** Reads an explanation, which the library leaves empty when nothing is wrong. */
    static Optional<String> explanation(Call<byte[]> call) {
        return Optional.of(text(call)).filter(sentence -> !sentence.isEmpty());
    }

    static <A> A array(IntFunction<A> allocate, Call<A> call) {
        for (int capacity = FIRST_CAPACITY; ; ) {
            A buffer = allocate.apply(capacity);
            int length = check(call.fill(buffer, capacity));
            if (length <= capacity) {
                A items = allocate.apply(length);
                System.arraycopy(buffer, 0, items, 0, length);
                return items;
            }
            capacity = length;
        }
    }

    static <T> List<T> list(IntFunction<T> item, Call<int[]> call) {
        int[] values = array(int[]::new, call);
        List<T> items = new ArrayList<>(values.length);
        for (int value : values) {
            items.add(item.apply(value));
        }
        return Collections.unmodifiableList(items);
    }

    /** Returns what one of the readers above gives, or nothing for the error {@code absence}. */
    static <A, T> Optional<T> optional(int absence, Call<A> call, Function<Call<A>, T> reader) {
        int[] result = {0};
        T answer =
                reader.apply(
                        (buffer, capacity) -> {
                            result[0] = call.fill(buffer, capacity);
                            return result[0] == absence ? 0 : result[0];
                        });
        return result[0] == absence ? Optional.empty() : Optional.of(answer);
    }
}
