// Paths, as the C ABI takes them.

#ifndef CHESS_PATHS_HPP
#define CHESS_PATHS_HPP

#include <cstdint>
#include <filesystem>
#include <string>

#include "abi.hpp"

namespace chess::detail {

inline std::string path_text(const std::filesystem::path& path) {
    const auto utf8 = path.u8string();  // Its type differs between C++17 and C++20.
    return terminated(std::string(utf8.begin(), utf8.end()));
}

/// What `function(path, args...)` opens. An error is thrown with the path.
template <class T, class Function, class... Args>
T open(Function function, const std::filesystem::path& path, Args... args) {
    const std::string name = path_text(path);
    const std::int64_t result = function(name.c_str(), args...);
    if (result >= 0) return decode<T>(result);
    const auto code = static_cast<ErrorCode>(result);
    throw Error(code, name + ": " + std::string(error_message(code)));
}

}  // namespace chess::detail

#endif
