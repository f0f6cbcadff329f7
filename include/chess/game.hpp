// A game: the class, which game_class.hpp documents, and the definitions of its members.

#ifndef CHESS_GAME_HPP
#define CHESS_GAME_HPP

#include "game_calls.hpp"
#include "game_class.hpp"
#include "record_calls.hpp"

#endif
