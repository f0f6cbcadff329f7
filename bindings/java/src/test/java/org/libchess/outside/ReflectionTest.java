package org.libchess.outside;

import static org.junit.jupiter.api.Assertions.*;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.libchess.*;

/** From another package, reflection cannot call a method of a class that is not public. */
class ReflectionTest {
    @Test
    void everyMethodOfAClassWithAGeneratedBaseIsDeclaredInAPublicOne() {
        List<Class<?>> classes =
                List.of(
                        Game.class, Board.class, History.class, Draws.class, Tags.class,
                        Line.class, Variation.class, PgnReader.class, Player.class, Search.class,
                        Move.class, Square.class, Position.class);
        for (Class<?> type : classes) {
            for (Method method : type.getMethods()) {
                int modifiers = method.getDeclaringClass().getModifiers();
                assertTrue(Modifier.isPublic(modifiers), method.toString());
            }
        }
    }

    @Test
    void anInheritedMethodCanBeInvoked() throws ReflectiveOperationException {
        try (Game game = new Game()) {
            assertEquals(game.fen(), Game.class.getMethod("fen").invoke(game));
        }
    }
}
