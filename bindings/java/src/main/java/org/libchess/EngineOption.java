package org.libchess;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** One of an outside engine's options, as it stood when it was asked for. It is immutable. */
public final class EngineOption {
    private final String name;
    private final OptionType type;
    private final String value;
    private final List<Long> range;
    private final List<String> choices;

    EngineOption(GeneratedPlayer player, int index) {
        name = player.optionName(index);
        type = player.optionType(index);
        value = player.optionValue(index);
        range = player.optionRange(index);
        choices = player.optionChoices(index).lines().collect(Collectors.toUnmodifiableList());
    }

    /** Returns its name, which may have spaces. */
    public String name() {
        return name;
    }

    /** Returns what values it takes. */
    public OptionType type() {
        return type;
    }

    /** Returns the value that it last got, or else its default. */
    public String value() {
        return value;
    }

    /** Returns the least number that it takes, if it is a spin. */
    public OptionalLong minimum() {
        return range.isEmpty() ? OptionalLong.empty() : OptionalLong.of(range.get(0));
    }

    /** Returns the greatest number that it takes, if it is a spin. */
    public OptionalLong maximum() {
        return range.isEmpty() ? OptionalLong.empty() : OptionalLong.of(range.get(1));
    }

    /** Returns the texts that it takes, if it is a combo. */
    public List<String> choices() {
        return choices;
    }

    /** Returns a text such as "Hash = 16". */
    @Override
    public String toString() {
        return name + " = " + value;
    }
}
