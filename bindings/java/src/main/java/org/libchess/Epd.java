package org.libchess;

import static org.libchess.LibChess.*;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A record of Extended Position Description: a position, and operations such as {@code bm Qg6; id
 * "WAC.001";}. It is immutable, and needs no closing.
 */
public final class Epd {
    private final Rules rules;
    private final String text;

    private Epd(Rules rules, Supplier<String> text, Supplier<Optional<String>> explanation) {
        this.rules = rules;
        try {
            this.text = text.get();
        } catch (ChessException refusal) {
            throw new ChessException(refusal.code(), explanation.get().orElseThrow(() -> refusal));
        }
    }

    /** Reads one line under standard rules, as {@link #parse(String, Rules)} does. */
    public static Epd parse(String line) {
        return parse(line, Rules.STANDARD);
    }

    /**
     * Reads one line, such as {@link Game#epd} gives.
     *
     * @throws ChessException naming the field or the operation that is wrong
     */
    public static Epd parse(String line, Rules rules) {
        return new Epd(
                rules,
                () -> Library.epdNormalize(rules, line),
                () -> Library.explainEpd(rules, line));
    }

    /** Starts a new game from its position. */
    public Game game() {
        return new Game(chess_game_create_from_epd(rules.value(), Utf8.encode(text)));
    }

    /** Returns the operands by opcode. One string comes without its quotes and escapes. */
    public Map<String, String> operations() {
        Map<String, String> all = new LinkedHashMap<>();
        Optional<String> opcode;
        while ((opcode = Library.epdOpcode(rules, text, all.size())).isPresent()) {
            all.put(opcode.get(), Library.epdOperand(rules, text, opcode.get()).orElseThrow());
        }
        return Collections.unmodifiableMap(all);
    }

    /** Returns an operation's moves, if it has any. Those of pv and sv follow one another. */
    public List<Move> moves(String opcode) {
        return Library.epdMoves(rules, text, opcode);
    }

    /**
     * Returns a copy with one operation added or replaced. Moves have spaces between them, and
     * other text is quoted as it needs to be.
     *
     * @throws ChessException for a bad opcode or an illegal move
     */
    public Epd withOperand(String opcode, String operand) {
        return new Epd(
                rules,
                () -> Library.epdWithOperand(rules, text, opcode, operand),
                () -> Library.explainEpdOperand(rules, text, opcode, operand));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Epd
                && ((Epd) other).rules == rules
                && ((Epd) other).text.equals(text);
    }

    @Override
    public int hashCode() {
        return 31 * text.hashCode() + rules.value();
    }

    /** Returns the record in the standard form: its operations sorted, and their moves in SAN. */
    @Override
    public String toString() {
        return text;
    }
}
