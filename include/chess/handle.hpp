// Handles, and their ownership.

#ifndef CHESS_HANDLE_HPP
#define CHESS_HANDLE_HPP

#include <cstdint>
#include <functional>
#include <ostream>
#include <utility>

#include "number.hpp"

namespace chess {

/// The C API's handle to an object of one class, as in Handle<Game>. It owns nothing.
template <class Object>
class Handle : public detail::Number<Handle<Object>, std::int64_t> {
public:
    /// The handle 0, which refers to nothing.
    constexpr Handle() noexcept {}  // With "= default", C++17 would make this an aggregate.

    /// Prints the number.
    friend std::ostream& operator<<(std::ostream& out, Handle handle) {
        return out << handle.raw();
    }
};

namespace detail {

/// The base of a class that owns a handle, which `Free` frees. Once moved from or released it holds
/// 0, which the library frees as nothing and refuses everywhere else.
template <class Self, auto Free>
class Owner {
public:
    /// The handle, for calls to the C API. This object still owns it.
    Handle<Self> handle() const noexcept { return handle_; }

    /// Gives the handle up to the caller, who must free it. This object is left as if moved from.
    [[nodiscard]] Handle<Self> release() noexcept { return std::exchange(handle_, Handle<Self>()); }

protected:
    explicit Owner(Handle<Self> owned) noexcept : handle_(owned) {}
    Owner(Owner&& other) noexcept : handle_(other.release()) {}

// At -O1, GCC warns of this destructor in a std::optional that has been reset, where it never runs.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
    ~Owner() { Free(raw()); }
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

    Owner& operator=(Owner&& other) noexcept {
        Free(std::exchange(handle_, other.release()).raw());
        return *this;
    }

    std::int64_t raw() const noexcept { return handle_.raw(); }

private:
    Handle<Self> handle_;
};

}  // namespace detail
}  // namespace chess

template <class Object>
struct std::hash<chess::Handle<Object>> : chess::detail::NumberHash<chess::Handle<Object>> {};

#endif
