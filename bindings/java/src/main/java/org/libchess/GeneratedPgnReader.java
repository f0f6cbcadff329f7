// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;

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
     * Returns what was wrong in the last call of set_file, next, peek, skip or read_rows, or "" if
     * nothing was: game 3, line 212, column 9: "Nd5": The knight on c3 is pinned by the bishop on
     * b4.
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

    /**
     * Adds a filter for the games that have not been started yet. A {@code tag} such as
     * "White|Black" is either of them. A date may be just a year or a month, as in "2024-03", and a
     * game whose own is partly unknown passes only if it must. A name or a value that does not fit
     * is {@link ErrorCode#BAD_ARGUMENT}.
     */
    public void addFilter(String tag, Comparison comparison, List<String> values) {
        byte[] tagUtf8 = Utf8.encode(tag);
        String[] valuesArray = values.toArray(new String[0]);
        handle.check(chess_reader_add_filter(handle.value, tagUtf8, comparison.value(), Texts.of(
                valuesArray), valuesArray.length));
    }

    /**
     * Begins a table that has no columns yet. A reader that has begun to read games is {@link
     * ErrorCode#BAD_ARGUMENT}.
     */
    public void setRows(Rows rows) {
        handle.check(chess_reader_set_rows(handle.value, rows.value()));
    }

    /**
     * Adds one of up to 256 columns, and returns its index. A name that its rows do not have is
     * {@link ErrorCode#BAD_ARGUMENT}.
     */
    public int addColumn(String name) {
        byte[] nameUtf8 = Utf8.encode(name);
        return handle.check(chess_reader_add_column(handle.value, nameUtf8));
    }

    /**
     * Chooses how many threads make rows, from 1 to 256. The rows and their order do not depend on
     * it. With 1, the default, the caller's own thread does the work.
     */
    public void setThreads(int count) {
        handle.check(chess_reader_set_threads(handle.value, count));
    }

    /** Returns the number of rows in that batch. */
    public int rowCount() {
        return handle.check(chess_reader_row_count(handle.value));
    }

    /** Returns a ColumnType for a column, or fails with {@link ErrorCode#NOT_FOUND}. */
    public ColumnType columnType(int column) {
        return ColumnType.of(handle.check(chess_reader_column_type(handle.value, column)));
    }

    /** Returns the bytes of a column's texts or boards, each row's straight after the last. */
    public byte[] columnBytes(int column) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_reader_column_bytes(handle.value, column, out, capacity));
        return Buffers.array(byte[]::new, call);
    }

    /** Returns a byte for each row: 1 if the column has a value there, and 0 if that is missing. */
    public byte[] columnPresence(int column) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_reader_column_presence(handle.value, column, out, capacity));
        return Buffers.array(byte[]::new, call);
    }
}
