// The binding's types as the numbers of the C ABI, and back.

#ifndef CHESS_ENCODING_HPP
#define CHESS_ENCODING_HPP

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "handle.hpp"

namespace chess::detail {

template <class T>
inline constexpr bool is_owner = std::is_constructible_v<T, Handle<T>>;

/// The number that the ABI has for a value, or for the owner of a handle.
template <class T>
constexpr auto encode(const T& value) noexcept {
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
        return static_cast<std::int32_t>(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else if constexpr (is_owner<T>) {
        return value.handle().raw();
    } else {
        return value.raw();
    }
}

/// The same, where the ABI has the number `none` for no value.
template <class T>
constexpr std::int32_t encode(std::optional<T> value, std::int32_t none) noexcept {
    return value ? encode(*value) : none;
}

/// The form in which the library gives a T, and how that becomes one.
template <class T>
struct Decoder {
    using Raw = decltype(encode(std::declval<T>()));

    static T decode(Raw number) {
        if constexpr (!std::is_class_v<T>) {
            return static_cast<T>(number);
        } else if constexpr (is_owner<T>) {
            return T(Handle<T>::from_raw(number));
        } else {
            return T::from_raw(number);
        }
    }
};

template <class T>
using RawOf = typename Decoder<T>::Raw;

template <class T>
T decode(RawOf<T> raw) {
    return Decoder<T>::decode(std::move(raw));
}

template <>
struct Decoder<std::string> {
    using Raw = std::string;
    static std::string decode(Raw text) { return text; }
};

template <class T>
struct Decoder<std::vector<T>> {
    using Raw = std::vector<RawOf<T>>;

    static std::vector<T> decode(Raw numbers) {
        if constexpr (std::is_same_v<RawOf<T>, T>) {
            return numbers;
        } else {
            std::vector<T> items;
            items.reserve(numbers.size());
            for (auto number : numbers) items.push_back(Decoder<T>::decode(number));
            return items;
        }
    }
};

/// The numbers for a list of values.
template <class T>
std::vector<RawOf<T>> encode_all(const std::vector<T>& values) {
    std::vector<RawOf<T>> numbers;
    numbers.reserve(values.size());
    for (const T& value : values) numbers.push_back(encode(value));
    return numbers;
}

}  // namespace chess::detail

#endif
