package org.libchess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** An arrow on the board. One from a square to itself marks that square. It is immutable. */
public final class Arrow {
    private final ArrowColor color;
    private final Square from;
    private final Square to;

    /** Makes an arrow from its tail to its head. */
    public Arrow(ArrowColor color, Square from, Square to) {
        this.color = Objects.requireNonNull(color);
        this.from = Objects.requireNonNull(from);
        this.to = Objects.requireNonNull(to);
    }

    /** Returns its colour. */
    public ArrowColor color() {
        return color;
    }

    /** Returns the square at its tail. */
    public Square from() {
        return from;
    }

    /** Returns the square at its head. */
    public Square to() {
        return to;
    }

    /** Returns some arrows as the C interface takes them. */
    static List<Integer> triples(List<Arrow> arrows) {
        List<Integer> triples = new ArrayList<>();
        for (Arrow each : arrows) {
            Collections.addAll(triples, each.color.value(), each.from.value(), each.to.value());
        }
        return triples;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Arrow
                && ((Arrow) other).color == color
                && ((Arrow) other).from.equals(from)
                && ((Arrow) other).to.equals(to);
    }

    @Override
    public int hashCode() {
        return Objects.hash(color, from, to);
    }

    @Override
    public String toString() {
        return "Arrow[" + color + " " + from + to + "]";
    }
}
