// An outside engine's options.

#ifndef CHESS_ENGINE_OPTION_HPP
#define CHESS_ENGINE_OPTION_HPP

#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "abi.hpp"

namespace chess {

/// One of an outside engine's options, as it stood when it was asked for.
struct EngineOption {
    std::string name;                     ///< It may have spaces.
    OptionType type = OptionType::string;   ///< What values it takes.
    std::string value;                    ///< The one that it last got, or else its default.
    std::optional<std::int64_t> minimum;  ///< Of a spin.
    std::optional<std::int64_t> maximum;  ///< Of a spin.
    std::vector<std::string> choices;     ///< Of a combo.
};

namespace detail {

inline EngineOption engine_option(chess_player player, int index) {
    EngineOption option;
    option.name = read<std::string>(chess_player_option_name, player, index);
    option.type = answer<OptionType>(chess_player_option_type(player, index));
    option.value = read<std::string>(chess_player_option_value, player, index);
    const auto range = read<std::vector<std::int64_t>>(chess_player_option_range, player, index);
    if (!range.empty()) {
        option.minimum = range.front();
        option.maximum = range.back();
    }
    std::istringstream choices(read<std::string>(chess_player_option_choices, player, index));
    for (std::string choice; std::getline(choices, choice);) option.choices.push_back(choice);
    return option;
}

}  // namespace detail
}  // namespace chess

#endif
