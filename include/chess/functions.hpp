// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Any function that has no other home, and any member that needs a later class.

#ifndef CHESS_FUNCTIONS_HPP
#define CHESS_FUNCTIONS_HPP

#include "player.hpp"
#include "reader.hpp"

namespace chess {

}  // namespace chess

#endif
