// The conventions of the C ABI: negative results, C strings and caller-owned buffers.

#ifndef CHESS_ABI_HPP
#define CHESS_ABI_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "encoding.hpp"
#include "error.hpp"

namespace chess::detail {

/// A call's answer as a T. An error is thrown.
template <class T = std::int32_t>
T answer(std::int64_t result) {
    if (result < 0) throw Error(static_cast<ErrorCode>(result));
    return decode<T>(static_cast<RawOf<T>>(result));
}

/// The same, where the result `none` means that there is no answer.
template <class T>
std::optional<T> answer_unless(std::int64_t none, std::int64_t result) {
    if (result == none) return std::nullopt;
    return answer<T>(result);
}

/// The length of an array that goes to the library.
inline std::int32_t length(std::size_t size) {
    if (size > std::size_t{(std::numeric_limits<std::int32_t>::max)()}) {
        throw Error(ErrorCode::limit);
    }
    return static_cast<std::int32_t>(size);
}

inline constexpr char nul_explanation[] = "The text contains a NUL character.";

inline bool has_nul(std::string_view text) noexcept {
    return text.find('\0') != std::string_view::npos;
}

inline bool has_nul(const std::vector<std::string>& texts) noexcept {
    return std::any_of(texts.begin(), texts.end(), [](const auto& text) { return has_nul(text); });
}

/// Leaves out a template unless it is given a text.
template <class Text>
using IfText = std::enable_if_t<std::is_convertible_v<Text, std::string_view>, bool>;

/// A terminated copy of a text. One with a NUL is refused, since the library would see it cut.
inline std::string terminated(std::string_view text) {
    if (has_nul(text)) throw Error(ErrorCode::bad_argument, nul_explanation);
    return std::string(text);
}

/// The same for some strings, without copies: the C strings point into them.
template <class Strings>
std::vector<const char*> c_strings(const Strings& strings) {
    std::vector<const char*> pointers;
    for (const std::string& text : strings) {
        if (has_nul(text)) throw Error(ErrorCode::bad_argument, nul_explanation);
        pointers.push_back(text.c_str());
    }
    return pointers;
}

/// Fills a string or a vector from `function(args..., buffer, capacity)`, and returns the last
/// call's result. The buffer is left empty by an error.
template <class Buffer, class Function, class... Args>
std::int32_t fill(Buffer& buffer, Function function, Args... args) {
    constexpr std::size_t nul = std::is_same_v<Buffer, std::string> ? 1 : 0;

    // Most answers fit here, and so cost one call and no spare capacity.
    typename Buffer::value_type first[CHESS_MAX_FEN];
    std::int32_t result = function(args..., first, CHESS_MAX_FEN);
    if (result >= 0 && static_cast<std::size_t>(result) + nul <= CHESS_MAX_FEN) {
        buffer.assign(first, first + result);
        return result;
    }

    // Another thread can change the answer between two calls, so only a call that fits counts.
    buffer.clear();
    while (result >= 0 && static_cast<std::size_t>(result) + nul > buffer.size()) {
        buffer.resize(static_cast<std::size_t>(result) + nul);
        result = function(args..., buffer.data(), length(buffer.size()));
    }
    buffer.resize(result < 0 ? 0 : static_cast<std::size_t>(result));
    return result;
}

/// The T that a function writes, lists or stores, unless its result is `none`. An error is thrown.
template <class T, class Function, class... Args>
std::optional<T> read_unless(std::optional<std::int32_t> none, Function function, Args... args) {
    RawOf<T> raw{};
    std::int32_t result;
    if constexpr (std::is_class_v<RawOf<T>>) {
        result = detail::fill(raw, function, args...);
    } else {
        result = function(args..., &raw);
    }
    if (result == none) return std::nullopt;
    answer(result);
    return decode<T>(std::move(raw));
}

/// The same, where there is always one.
template <class T, class Function, class... Args>
T read(Function function, Args... args) {
    return *detail::read_unless<T>(std::nullopt, function, args...);
}

/// The sentence that an `explain` function writes, or "" if it fails: its own error must not hide
/// the one that it was asked about.
template <class Function, class... Args>
std::string particulars(Function function, Args... args) {
    std::string text;
    detail::fill(text, function, args...);
    return text;
}

/// The items that a function lists, among which `none` stands for no T.
template <class T, class Function, class... Args>
std::vector<std::optional<T>> read_each(RawOf<T> none, Function function, Args... args) {
    const auto numbers = detail::read<std::vector<RawOf<T>>>(function, args...);
    std::vector<std::optional<T>> items(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); i++) {
        if (numbers[i] != none) items[i] = decode<T>(numbers[i]);
    }
    return items;
}

/// The pairs that a function lists, each as a Pair of a First and a Second.
template <class Pair, class First, class Second, class Function, class... Args>
std::vector<Pair> read_pairs(Function function, Args... args) {
    const auto numbers = detail::read<std::vector<std::int32_t>>(function, args...);
    std::vector<Pair> pairs;
    pairs.reserve(numbers.size() / 2);
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        pairs.push_back({answer<First>(numbers[i]), answer<Second>(numbers[i + 1])});
    }
    return pairs;
}

}  // namespace chess::detail

#endif
