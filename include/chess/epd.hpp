// A record of Extended Position Description, the format of test suites.

#ifndef CHESS_EPD_HPP
#define CHESS_EPD_HPP

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game.hpp"

namespace chess {

/// A position, and operations such as `bm Qg6; id "WAC.001";`.
class Epd {
public:
    /// Reads one line, such as Game::epd() gives. A bad record or an illegal move throws.
    explicit Epd(std::string_view line, Rules rules = Rules::standard)
        : rules_(detail::encode(rules)), text_(detail::terminated(line)) {
        text_ = rewritten(chess_epd_normalize, chess_explain_epd);
    }

    /// The record in the standard form: its operations sorted, and their moves in SAN.
    const std::string& text() const noexcept { return text_; }

    /// A new game from its position.
    [[nodiscard]] Game game() const {
        return detail::answer<Game>(chess_game_create_from_epd(rules_, text_.c_str()));
    }

    /// Its opcodes, sorted.
    std::vector<std::string> opcodes() const {
        std::vector<std::string> all;
        while (auto opcode = find(chess_epd_opcode, detail::length(all.size()))) {
            all.push_back(std::move(*opcode));
        }
        return all;
    }

    /// An operation's operands. One string comes without its quotes and escapes.
    std::optional<std::string> operand(std::string_view opcode) const {
        return find(chess_epd_operand, detail::terminated(opcode).c_str());
    }

    /// An operation's moves, if it has any. Those of pv and sv follow one another.
    std::vector<Move> moves(std::string_view opcode) const {
        return detail::read<std::vector<Move>>(chess_epd_moves, rules_, text_.c_str(),
                                               detail::terminated(opcode).c_str());
    }

    /// A copy with one operation added or replaced. Moves have spaces between them, and other text
    /// is quoted as it needs to be. A bad opcode or an illegal move throws.
    [[nodiscard]] Epd with_operand(std::string_view opcode, std::string_view operand) const {
        Epd copy = *this;
        copy.text_ = rewritten(chess_epd_with_operand, chess_explain_epd_operand,
                               detail::terminated(opcode).c_str(),
                               detail::terminated(operand).c_str());
        return copy;
    }

    friend bool operator==(const Epd& a, const Epd& b) {
        return a.rules_ == b.rules_ && a.text_ == b.text_;
    }
    friend bool operator!=(const Epd& a, const Epd& b) { return !(a == b); }

private:
    template <class Function, class Key>
    std::optional<std::string> find(Function function, Key key) const {
        return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, function, rules_,
                                                text_.c_str(), key);
    }

    template <class Write, class Explain, class... Args>
    std::string rewritten(Write write, Explain explain, Args... args) const {
        std::string text;
        const std::int32_t result = detail::fill(text, write, rules_, text_.c_str(), args...);
        if (result >= 0) return text;
        throw Error(static_cast<ErrorCode>(result),
                    detail::particulars(explain, rules_, text_.c_str(), args...));
    }

    std::int32_t rules_;
    std::string text_;
};

}  // namespace chess

#endif
