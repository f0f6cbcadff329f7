package org.libchess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A first move, the play that is expected to follow, and its score. It is immutable. */
public final class AnalysisLine {
    // Where chess_player_lines puts each part of a line.
    private static final int DEPTH = 0;
    private static final int KIND = 1;
    private static final int VALUE = 2;
    private static final int VALUE_FOR_WHITE = 3;
    private static final int LENGTH = 4;
    private static final int MOVES = 5;

    private final List<Integer> numbers;

    private AnalysisLine(List<Integer> numbers) {
        this.numbers = numbers;
    }

    static List<AnalysisLine> all(List<Integer> numbers) {
        List<AnalysisLine> lines = new ArrayList<>();
        for (int start = 0, end; start < numbers.size(); start = end) {
            end = start + MOVES + numbers.get(start + LENGTH);
            lines.add(new AnalysisLine(numbers.subList(start, end)));
        }
        return List.copyOf(lines);
    }

    /** Returns its moves, of which there is at least one. */
    public List<Move> moves() {
        return numbers.stream().skip(MOVES).map(Move::new).collect(Collectors.toUnmodifiableList());
    }

    /** Returns the plies to which it was searched. */
    public int depth() {
        return numbers.get(DEPTH);
    }

    /** Returns its score for the side to move. A book's move has none. */
    public Optional<Score> score() {
        return scoreAt(VALUE);
    }

    /** Returns its score for White. */
    public Optional<Score> whiteScore() {
        return scoreAt(VALUE_FOR_WHITE);
    }

    private Optional<Score> scoreAt(int place) {
        return Optional.of(numbers.get(KIND))
                .filter(kind -> kind >= 0)
                .map(kind -> new Score(ScoreKind.of(kind), numbers.get(place)));
    }

    /** Returns a text such as "[e2e4, e7e5] 35 centipawns". */
    @Override
    public String toString() {
        return moves() + score().map(score -> " " + score).orElse("");
    }
}
