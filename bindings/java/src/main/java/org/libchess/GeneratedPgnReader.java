// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** The methods of {@link PgnReader} that only pass values through. */
abstract class GeneratedPgnReader {
    final Handle handle;

    GeneratedPgnReader(Handle handle) {
        this.handle = handle;
    }

    /** Chooses a Keep for the games that have not been started yet. */
    public void setKeep(Keep keep) {
        handle.check(chess_reader_set_keep(handle.value, keep.value()));
    }

    /**
     * Chooses the encoding of the games that have not been started yet, by a WHATWG label such as
     * "windows-1251". A byte order mark at the start of the input overrides it. An unknown label is
     * {@link ErrorCode#BAD_ARGUMENT}.
     */
    public void setEncoding(String label) {
        byte[] labelUtf8 = Utf8.encode(label);
        handle.check(chess_reader_set_encoding(handle.value, labelUtf8));
    }

    /**
     * Chooses what stands for K, Q, R, B and N in the games that have not been started yet: "KDTLS"
     * for German. Anything but five different capital letters is {@link ErrorCode#BAD_ARGUMENT}.
     */
    public void setPieceLetters(String letters) {
        byte[] lettersUtf8 = Utf8.encode(letters);
        handle.check(chess_reader_set_piece_letters(handle.value, lettersUtf8));
    }

    /**
     * Chooses whether what would be a warning is an error, for the games that have not been started
     * yet. By default it is not.
     */
    public void setStrict(boolean strict) {
        handle.check(chess_reader_set_strict(handle.value, strict ? 1 : 0));
    }

    /**
     * Chooses whether a game has the ending that its Termination tag names, such as {@link
     * Ending#TIMEOUT}, for the games that have not been started yet. By default it has {@link
     * Ending#RECORDED}.
     */
    public void setNamedEndings(boolean enabled) {
        handle.check(chess_reader_set_named_endings(handle.value, enabled ? 1 : 0));
    }

    /**
     * Returns a new game that holds what was read of the bad game that was just reported: its tags,
     * and the moves and annotations before the fault. After anything else it is {@link
     * ErrorCode#NOT_FOUND}.
     */
    public Game partialGame() {
        return new Game(handle.check(chess_reader_partial_game(handle.value)));
    }

    /** Returns the number of that game's tags. */
    int tagCount() {
        return handle.check(chess_reader_tag_count(handle.value));
    }

    /**
     * Returns the name of one of that game's tags, counting from 0, or fails with {@link
     * ErrorCode#NOT_FOUND}.
     */
    String tagName(int index) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_reader_tag_name(handle.value, index, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Returns the value of one of that game's tags, counting as {@code chess_reader_tag_name} does.
     */
    String tagValue(int index) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_reader_tag_value(handle.value, index, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Returns what was wrong in the last call of set_file, next, peek or skip, or "" if nothing
     * was: game 3, line 212, column 9: "Nd5": The knight on c3 is pinned by the bishop on b4.
     */
    String error() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_reader_error(handle.value, out, capacity));
        return Buffers.text(call);
    }

    /** Returns that error without its place: the offending text and the reason. */
    String errorReason() {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_reader_error_reason(handle.value, out, capacity));
        return Buffers.text(call);
    }

    /** Returns that error's line, from 1. It is 0 for no error, or one of the whole input. */
    long errorLine() {
        return handle.check(chess_reader_error_line(handle.value));
    }

    /** Returns that error's column, in characters from 1. It is 0 when the line is. */
    long errorColumn() {
        return handle.check(chess_reader_error_column(handle.value));
    }

    /**
     * Returns the system's own number for that error: {@code errno}, or on Windows that of {@code
     * GetLastError}. It is 0 if the system did not cause it.
     */
    long systemError() {
        return handle.check(chess_reader_system_error(handle.value));
    }

    /** Returns the number of the game that was last read, refused or skipped, from 1. */
    public long gameNumber() {
        return handle.check(chess_reader_game_number(handle.value));
    }

    /** Returns the offset in the input of the last game's first byte. */
    public long gameStart() {
        return handle.check(chess_reader_game_start(handle.value));
    }

    /**
     * Returns the offset after that game's last byte, which is also how far the reader has come. A
     * game of more than 16 MiB is refused before its end is found, and this is then where it was
     * cut. In a compressed file, the start and the end are those of the bytes that were last read
     * from the file.
     */
    public long gameEnd() {
        return handle.check(chess_reader_game_end(handle.value));
    }
}
