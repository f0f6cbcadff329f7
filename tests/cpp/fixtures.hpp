// Shorthands for the tests of the binding.

#ifndef TESTS_FIXTURES_HPP
#define TESTS_FIXTURES_HPP

#include <fstream>
#include <sstream>
#include <string>

#include "check.hpp"
#include "chess.hpp"

#define CHECK_THROWS(reason, ...) \
    CHECK(thrown([&] { (void)(__VA_ARGS__); }).code() == ErrorCode::reason)

namespace fixtures {

using namespace chess;

template <class Action>
Error thrown(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    return Error(ErrorCode::ok);
}

template <class Call>
bool fails(ErrorCode code, const std::string& words, Call call) {
    try {
        call();
    } catch (const Error& error) {
        return error.code() == code && error.explanation().find(words) != std::string::npos;
    }
    return false;
}

inline Square at(const char* name) { return Square(name); }

inline Move between(const char* from, const char* to) { return Move(at(from), at(to)); }

inline Game after(const char* line) {
    Game game;
    std::istringstream words(line);
    for (std::string text; words >> text;) game.play(text).or_throw();
    return game;
}

inline std::string contents(const char* path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

template <class Range>
std::string printed(const Range& items) {
    std::ostringstream out;
    for (const auto& item : items) out << item << ' ';
    return out.str();
}

}  // namespace fixtures

#endif
