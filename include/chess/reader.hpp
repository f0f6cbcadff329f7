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
/// Reading goes on after a bad game. A fault of the whole input, such as a failed read or a
/// compressed file, throws Error. So does a signal that interrupts the wait for a pipe, with
/// ErrorCode::interrupted, and reading can go on after that.
class PgnReader : public detail::Owner<PgnReader, chess_reader_free> {
public:
    class iterator;

    /// A reader of a stream, which must outlive it. It takes the stream's bytes in blocks.
    explicit PgnReader(std::istream& stream) : PgnReader(chess_reader_create(), &stream) {}

    /// A reader of a file. Throws if that cannot be opened.
    [[nodiscard]] static PgnReader open(const std::filesystem::path& path) {
        return opened(chess_reader_open, path);
    }

    /// A reader of the games that start at or after the byte `start` of a file, and before `end`.
    /// Games and lines are numbered from the range's first game.
    [[nodiscard]] static PgnReader open_range(const std::filesystem::path& path, std::int64_t start,
                                           std::int64_t end) {
        return opened(chess_reader_open_range, path, start, end);
    }

    /// Chooses what is kept of the games that have not been started yet.
    void set_keep(Keep keep) { detail::answer(chess_reader_set_keep(raw(), detail::encode(keep))); }

    /// The next game or its error. There is none at the end.
    [[nodiscard]] std::optional<GameResult> next() {
        const chess_game result = advance(chess_reader_next);
        if (result == 0) return std::nullopt;
        if (result < 0) return GameResult(detail::bad_game(raw(), result));
        return GameResult(Game(Handle<Game>::from_raw(result)));
    }

    /// Reads as far as the end of the next game's tags. Is there such a game?
    bool peek() { return ask(chess_reader_peek); }

    /// Passes over the next game without playing its moves. Was there one?
    bool skip() { return ask(chess_reader_skip); }

    /// A tag of the game that peek() found, if it is set.
    std::optional<std::string> tag(std::string_view name) const {
        return detail::find_text(chess_reader_tag, raw(), detail::terminated(name).c_str());
    }

    /// The number of that game's tags.
    int tag_count() const { return detail::answer(chess_reader_tag_count(raw())); }

    /// The name of one of them, counting from 0, if there is one.
    std::optional<std::string> tag_name(int index) const {
        return detail::find_text(chess_reader_tag_name, raw(), index);
    }

    /// Where the game is that was last read, refused or skipped.
    GamePlace place() const { return detail::last_place(raw()); }

    /// Reads the next game, and points at it.
    iterator begin();
    iterator end();

private:
    static constexpr std::streamsize block_size = 16 << 10;

    PgnReader(chess_reader result, std::istream* stream)
        : Owner(detail::answer<Handle<PgnReader>>(result)), stream_(stream) {}

    template <class Function, class... Args>
    static PgnReader opened(Function function, const std::filesystem::path& path, Args... args) {
        const auto utf8 = path.u8string();  // Its type differs between C++17 and C++20.
        const std::string name = detail::terminated(std::string(utf8.begin(), utf8.end()));
        const chess_reader result = function(name.c_str(), args...);
        if (result == CHESS_ERROR_IO) throw Error(ErrorCode::io, "Cannot open " + name + ".");
        return PgnReader(result, nullptr);
    }

    template <class Function>
    std::int64_t advance(Function function) {
        std::int64_t result;
        while ((result = function(raw())) == CHESS_ERROR_NEED_INPUT) refill();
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
        detail::feed(raw(), {block, static_cast<std::size_t>(stream_->gcount())});
        if (stream_->eof()) detail::answer(chess_reader_finish(raw()));
    }

    std::istream* stream_;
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
