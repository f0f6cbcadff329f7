package org.libchess;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out texts as the C array of strings that direct mapping cannot pass. */
final class Texts {
    private static final int SIDE = 8;

    private Texts() {}

    /** Returns one block: the pointers, then the texts that they point to. */
    static Memory of(String[] strings) {
        byte[][] texts = Arrays.stream(strings).map(Utf8::encode).toArray(byte[][]::new);
        long offset = (long) texts.length * Native.POINTER_SIZE;
        long size = offset;
        for (byte[] text : texts) {
            size += text.length;
        }
        // JNA refuses an empty block.
        Memory memory = new Memory(Math.max(1, size));
        for (int index = 0; index < texts.length; index++) {
            memory.setPointer((long) index * Native.POINTER_SIZE, memory.share(offset));
            memory.write(offset, texts[index], 0, texts[index].length);
            offset += texts[index].length;
        }
        return memory;
    }

    static List<String> join(String first, String[] rest) {
        return Stream.concat(Stream.of(first), Arrays.stream(rest)).collect(Collectors.toList());
    }

    static Memory ofBoard(String[][] board) {
        if (board.length != SIDE) {
            throw new ChessException(ErrorCode.BAD_ARGUMENT, "The board does not have 8 rows.");
        }
        String[] cells = new String[SIDE * SIDE];
        for (int row = 0; row < SIDE; row++) {
            if (board[row] == null || board[row].length != SIDE) {
                throw new ChessException(
                        ErrorCode.BAD_ARGUMENT, "Row " + row + " does not have 8 cells.");
            }
            for (int col = 0; col < SIDE; col++) {
                String cell = board[row][col];
                cells[row * SIDE + col] = cell == null ? "" : cell;
            }
        }
        return of(cells);
    }
}
