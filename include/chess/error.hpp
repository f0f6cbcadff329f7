// The exceptions.

#ifndef CHESS_ERROR_HPP
#define CHESS_ERROR_HPP

#include <cstdint>
#include <ostream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "codes.hpp"

namespace chess {

/// Prints a code's name.
inline std::ostream& operator<<(std::ostream& out, ErrorCode code) {
    return out << error_name(code);
}

/// Misuse, such as a moved-from game, a bad argument, a bad FEN or corrupt bytes.
class Error : public std::runtime_error {
public:
    /// An error with no particulars takes its code's message as the explanation.
    explicit Error(ErrorCode code, const std::string& particulars = {},
                   std::error_code cause = {})
        : std::runtime_error(particulars.empty() ? std::string(error_message(code)) : particulars),
          code_(code),
          cause_(cause) {}

    /// Which error it is.
    ErrorCode code() const noexcept { return code_; }

    /// What sort of error it is.
    ErrorKind kind() const noexcept { return error_kind(code_); }

    /// The system's reason why a file cannot be opened or read. It is false for any other error.
    std::error_code system_error() const noexcept { return cause_; }

    /// What is wrong, in English. It is the same text as what().
    std::string explanation() const { return what(); }

private:
    ErrorCode code_;
    std::error_code cause_;
};

/// Where a game is in its input.
struct GamePlace {
    std::int64_t number;  ///< Its number, from 1.
    std::int64_t start;   ///< The offset of its first byte.
    std::int64_t end;     ///< The offset after its last byte.
};

/// What is wrong with one game of PGN. Its explanation has both the place and the reason.
class PgnError : public Error {
public:
    PgnError(Error error, std::string reason, GamePlace place, std::int64_t line,
             std::int64_t column)
        : Error(error), reason_(std::move(reason)), place_(place), line_(line), column_(column) {}

    /// The offending text and the reason, without the place.
    std::string reason() const { return reason_; }

    /// The game's number and its bytes.
    GamePlace place() const noexcept { return place_; }

    /// The line of the fault, from 1.
    std::int64_t line() const noexcept { return line_; }

    /// The column of the fault, in characters from 1.
    std::int64_t column() const noexcept { return column_; }

private:
    std::string reason_;
    GamePlace place_;
    std::int64_t line_;
    std::int64_t column_;
};

}  // namespace chess

#endif
