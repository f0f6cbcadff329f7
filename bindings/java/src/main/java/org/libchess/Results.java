package org.libchess;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** Turns the library's negative results into exceptions. */
final class Results {
    private Results() {}

    static int check(int result) {
        if (result < 0) {
            throw failure(result);
        }
        return result;
    }

    static long check(long result) {
        if (result < 0) {
            throw failure((int) result);
        }
        return result;
    }

    /** Checks the result of setting up a game, and asks for the particulars only on failure. */
    static long checkSetup(long result, Supplier<Optional<String>> explanation) {
        if (Verdicts.isBadSetup(result)) {
            throw failure((int) result, explanation.get().orElse(""));
        }
        return check(result);
    }

    static long checkFile(long result, Path file) throws IOException {
        return checkFile(result, file, "");
    }

    /** Checks the result of reading a file, and names that in any exception. */
    static long checkFile(long result, Path file, String particulars) throws IOException {
        if (result >= 0) {
            return result;
        }
        String reason = particulars.isEmpty() ? ErrorCode.of((int) result).message() : particulars;
        if (result == LibChess.CHESS_ERROR_IO) {
            throw new FileSystemException(file.toString(), null, reason);
        }
        throw failure((int) result, file + ": " + reason);
    }

    static RuntimeException failure(int result) {
        return failure(result, "");
    }

    /** With no particulars, the code's message is the explanation. */
    static RuntimeException failure(int result, String particulars) {
        ErrorCode code = ErrorCode.of(result);
        ChessException failure =
                new ChessException(code, particulars.isEmpty() ? code.message() : particulars);
        return Verdicts.isClosed(result)
                ? new IllegalStateException("The object is closed.", failure)
                : failure;
    }
}
