// The answers to requests that a player can get wrong.

#ifndef CHESS_RESULT_HPP
#define CHESS_RESULT_HPP

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "values.hpp"

namespace chess {

/// A T, or why the request was refused. A refused request leaves its game as it was.
template <class T = void>
class Result;

/// Whether a request was granted, and why not. Every other result derives from this one.
template <>
class [[nodiscard]] Result<void> {
public:
    /// A granted request.
    Result() = default;

    /// A refusal. With no particulars, it takes its code's message as the explanation.
    explicit Result(ErrorCode code, std::string particulars = {})
        : code_(code), explanation_(std::move(particulars)) {
        if (!ok() && explanation_.empty()) explanation_ = error_message(code);
    }

    /// Was the request granted?
    bool ok() const noexcept { return code_ == ErrorCode::ok; }
    explicit operator bool() const noexcept { return ok(); }

    /// The reason for a refusal, or ErrorCode::ok.
    ErrorCode code() const noexcept { return code_; }

    /// What sort of refusal it is, or ErrorKind::none.
    ErrorKind kind() const noexcept { return error_kind(code_); }

    /// The reason in English, such as "The knight on c3 is pinned by the bishop on b4.", or "".
    std::string explanation() const { return explanation_; }

    /// Throws a refusal as an Error, for a caller that expects none.
    void or_throw() const {
        if (!ok()) throw Error(code_, explanation_);
    }

private:
    ErrorCode code_ = ErrorCode::ok;
    std::string explanation_;
};

template <class T>
class [[nodiscard]] Result : public Result<> {
public:
    /// A verdict, with its value if it is not a refusal.
    Result(Result<> verdict, std::optional<T> value)
        : Result<>(std::move(verdict)), value_(std::move(value)) {}

    /// The answer. Throws if the request was refused.
    T value() const {
        or_throw();
        return value_.value();
    }

private:
    std::optional<T> value_;
};

/// What a move captured, or why it was refused.
class [[nodiscard]] MoveResult : public Result<> {
public:
    /// A verdict, with the captured piece if there is one.
    explicit MoveResult(Result<> verdict, std::optional<Piece> captured = std::nullopt)
        : Result<>(std::move(verdict)), captured_(captured) {}

    /// The piece that was captured, if any. Throws if the move was refused.
    std::optional<Piece> captured() const {
        or_throw();
        return captured_;
    }

private:
    std::optional<Piece> captured_;
};

/// Whether a line of moves was played, or which of them was refused and why.
class [[nodiscard]] LineResult : public Result<> {
public:
    /// A verdict, with the index of the move that it refuses if there is one.
    explicit LineResult(Result<> verdict, std::optional<std::size_t> index = std::nullopt)
        : Result<>(std::move(verdict)), index_(index) {}

    /// The index of the move that was refused, if any.
    std::optional<std::size_t> refused_index() const noexcept { return index_; }

private:
    std::optional<std::size_t> index_;
};

/// The moves that some texts mean, or which of them was refused and why.
class [[nodiscard]] ParsedLine : public LineResult {
public:
    /// A verdict, with its moves if it is not a refusal.
    ParsedLine(LineResult verdict, std::vector<Move> moves)
        : LineResult(std::move(verdict)), moves_(std::move(moves)) {}

    /// The moves. Throws if a text was refused.
    std::vector<Move> value() const {
        or_throw();
        return moves_;
    }

private:
    std::vector<Move> moves_;
};

}  // namespace chess

#endif
