package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;
import java.util.Objects;

/** What {@link Game#svg(SvgOptions)} shows. It is immutable, so each method returns a copy. */
public final class SvgOptions {
    /** White is at the bottom, the width is 400 pixels, and everything is shown. */
    public static final SvgOptions DEFAULT =
            new SvgOptions(Color.WHITE, 400, CHESS_SVG_ALL, List.of());

    final Color orientation;
    final int size;
    final int parts;
    final List<Arrow> arrows;

    private SvgOptions(Color orientation, int size, int parts, List<Arrow> arrows) {
        this.orientation = Objects.requireNonNull(orientation);
        this.size = size;
        this.parts = parts;
        this.arrows = List.copyOf(arrows);
    }

    /** Chooses the side at the bottom. */
    public SvgOptions orientation(Color bottom) {
        return new SvgOptions(bottom, size, parts, arrows);
    }

    /** Chooses the width in pixels. With 0 it fills whatever holds it. */
    public SvgOptions size(int pixels) {
        return new SvgOptions(orientation, pixels, parts, arrows);
    }

    /** Chooses some more arrows and marked squares. */
    public SvgOptions arrows(List<Arrow> more) {
        return new SvgOptions(orientation, size, parts, more);
    }

    /** Chooses whether the letters of the files and the digits of the ranks are shown. */
    public SvgOptions coordinates(boolean shown) {
        return with(CHESS_SVG_COORDINATES, shown);
    }

    /** Chooses whether the squares of the last move are marked. */
    public SvgOptions lastMove(boolean shown) {
        return with(CHESS_SVG_LAST_MOVE, shown);
    }

    /** Chooses whether a king in check is marked. */
    public SvgOptions check(boolean shown) {
        return with(CHESS_SVG_CHECK, shown);
    }

    /** Chooses whether the pieces in hand are shown, under rules that have them. */
    public SvgOptions pockets(boolean shown) {
        return with(CHESS_SVG_POCKETS, shown);
    }

    /** Chooses whether the arrows of the comment at the current point are shown. */
    public SvgOptions annotations(boolean shown) {
        return with(CHESS_SVG_ANNOTATIONS, shown);
    }

    private SvgOptions with(int part, boolean shown) {
        return new SvgOptions(orientation, size, shown ? parts | part : parts & ~part, arrows);
    }
}
