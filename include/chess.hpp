// libchess for C++17: a header-only layer over chess.h. Include this file and link with -lchess.
// Licence: MIT OR Apache-2.0.
//
// What a player can get wrong, such as an illegal move, comes back as a chess::Result. What may be
// absent is a std::optional. Misuse throws chess::Error. Text is UTF-8.
//
// chess.h has the details of each call. The namespace chess::detail is not part of the interface.

#ifndef CHESS_HPP
#define CHESS_HPP

#include "chess/analysis.hpp"
#include "chess/batch.hpp"
#include "chess/engine_option.hpp"
#include "chess/enums.hpp"
#include "chess/epd.hpp"
#include "chess/error.hpp"
#include "chess/facts.hpp"
#include "chess/functions.hpp"
#include "chess/game.hpp"
#include "chess/geometry.hpp"
#include "chess/handle.hpp"
#include "chess/library.hpp"
#include "chess/lookup.hpp"
#include "chess/move_list.hpp"
#include "chess/picture.hpp"
#include "chess/player.hpp"
#include "chess/position.hpp"
#include "chess/reader.hpp"
#include "chess/result.hpp"
#include "chess/search.hpp"
#include "chess/setup.hpp"
#include "chess/tree.hpp"
#include "chess/values.hpp"

#endif
