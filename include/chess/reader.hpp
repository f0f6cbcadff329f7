// Reading many games of PGN.

#ifndef CHESS_READER_HPP
#define CHESS_READER_HPP

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <istream>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "game.hpp"
#include "paths.hpp"
#include "reading.hpp"

namespace chess {

/// A game that was read, or what is wrong with it.
class [[nodiscard]] GameResult : public Result<> {
public:
    explicit GameResult(Game good) : outcome_(std::move(good)) {}
    explicit GameResult(PgnError bad)
        : Result<>(bad.code(), bad.what()), outcome_(std::move(bad)) {}

    /// The game, at its last move. A bad one throws its PgnError.
    Game& game() & {
        or_throw();
        return std::get<Game>(outcome_);
    }
    const Game& game() const& {
        or_throw();
        return std::get<Game>(outcome_);
    }
    Game game() && { return std::move(game()); }

    /// Where and why the game is bad, if it is.
    std::optional<PgnError> error() const {
        if (ok()) return std::nullopt;
        return std::get<PgnError>(outcome_);
    }

    /// Throws a bad game's PgnError.
    void or_throw() const {
        if (!ok()) throw std::get<PgnError>(outcome_);
    }

private:
    std::variant<Game, PgnError> outcome_;
};

/// Reads games one after another, in memory that is bounded by the largest. It is a single-pass
/// range of GameResult, and is for one thread at a time.
///
/// Reading goes on after a bad game. A fault of the whole input, such as a failed read or a damaged
/// compressed file, throws Error. So does a signal that interrupts the wait for a pipe, with
/// ErrorCode::interrupted, and reading can go on after that.
class PgnReader : public detail::Owner<PgnReader, chess_reader_free> {
public:
    class iterator;

    /// A reader of a stream, which must outlive it. It takes the stream's bytes in blocks.
    explicit PgnReader(std::istream& stream) : Owner(created()), stream_(&stream) {}

    /// Takes over the C API's handle to a reader of a file, and frees it in the end.
    explicit PgnReader(Handle<PgnReader> owned) noexcept : Owner(owned) {}

    /// A reader of a file, which may be compressed. Throws if that cannot be opened, with the
    /// reason in system_error().
    [[nodiscard]] static PgnReader open(const std::filesystem::path& path) {
        return open_range(path, 0, INT64_MAX);
    }

    /// A reader of the games that start at or after the byte `start` of a file, and before `end`.
    /// Games and lines are numbered from the range's first game.
    [[nodiscard]] static PgnReader open_range(const std::filesystem::path& path, std::int64_t start,
                                              std::int64_t end) {
        const std::string name = detail::path_text(path);
        PgnReader reader(created());
        const std::int32_t result = chess_reader_set_file(reader.raw(), name.c_str(), start, end);
        if (result == CHESS_ERROR_IO) {
            const std::error_code cause = detail::system_error(reader.raw());
            throw Error(ErrorCode::io, "Cannot open " + name + ".", cause);
        }
        detail::answer(result);
        return reader;
    }

    /// The next game or its error. There is none at the end.
    [[nodiscard]] std::optional<GameResult> next() {
        const chess_game result = advance(chess_reader_next);
        if (result == 0) return std::nullopt;
        if (result < 0) return GameResult(detail::bad_game(raw(), result));
        return GameResult(detail::decode<Game>(result));
    }

    /// Reads as far as the end of the next game's tags. Is there such a game?
    bool peek() { return ask(chess_reader_peek); }

    /// Passes over the next game without playing its moves. Was there one?
    bool skip() { return ask(chess_reader_skip); }

    /// Reads the next batch of a table's rows, which may be empty. Was there one? A bad game throws
    /// its PgnError, and reading can go on.
    bool read_rows(int max_rows) {
        return ask([=](chess_reader reader) { return chess_reader_read_rows(reader, max_rows); });
    }

    /// Where the game is that was last read, refused or skipped.
    GamePlace place() const { return detail::last_place(raw()); }

    /// Reads the next game, and points at it.
    iterator begin();
    iterator end();

#include "reader_members.inc"

private:
    static constexpr std::streamsize block_size = 16 << 10;

    static Handle<PgnReader> created() {
        return detail::answer<Handle<PgnReader>>(chess_reader_create());
    }

    template <class Function>
    std::int64_t advance(Function function) {
        std::int64_t result;
        while ((result = function(raw())) == CHESS_ERROR_NEED_INPUT && stream_) refill();
        return result;
    }

    template <class Function>
    bool ask(Function function) {
        const std::int64_t result = advance(function);
        if (result < 0) throw detail::bad_game(raw(), result);
        return result > 0;
    }

    void refill() {
        char block[block_size];
        try {
            stream_->read(block, block_size);
        } catch (const std::exception&) {
            // A stream can be set to throw, even at its end. Its state tells the two apart.
            if (stream_->bad() || !stream_->eof()) throw;
        }
        if (stream_->bad() || (stream_->fail() && !stream_->eof())) {
            throw Error(ErrorCode::io, "The stream cannot be read.");
        }
        detail::answer(chess_reader_feed(raw(), reinterpret_cast<const std::uint8_t*>(block),
                                         static_cast<std::int32_t>(stream_->gcount())));
        if (stream_->eof()) detail::answer(chess_reader_finish(raw()));
    }

    std::istream* stream_ = nullptr;
    std::optional<GameResult> current_;
};

/// An input iterator. What it points at lasts until it is advanced, and may be moved from.
class PgnReader::iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = GameResult;
    using difference_type = std::ptrdiff_t;
    using pointer = GameResult*;
    using reference = GameResult&;

    /// The end of every reader.
    iterator() = default;

    reference operator*() const { return *reader_->current_; }
    pointer operator->() const { return &**this; }

    iterator& operator++() {
        reader_->current_ = reader_->next();
        if (!reader_->current_) reader_ = nullptr;
        return *this;
    }
    void operator++(int) { ++*this; }

    friend bool operator==(iterator a, iterator b) noexcept { return a.reader_ == b.reader_; }
    friend bool operator!=(iterator a, iterator b) noexcept { return a.reader_ != b.reader_; }

private:
    friend class PgnReader;
    explicit iterator(PgnReader* reader) noexcept : reader_(reader) {}

    PgnReader* reader_ = nullptr;
};

inline PgnReader::iterator PgnReader::begin() { return ++iterator(this); }

inline PgnReader::iterator PgnReader::end() { return {}; }

}  // namespace chess

#endif
