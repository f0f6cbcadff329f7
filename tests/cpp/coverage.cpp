// Sets the text of the C++ headers against that of chess.h.

#include <cctype>
#include <fstream>
#include <set>
#include <string>

#include "check.hpp"

namespace {

using Names = std::set<std::string>;

// A file without its comments, where a mention is not a use.
std::string code_of(const std::string& path) {
    std::ifstream file(path);
    if (!file) fail(path.c_str(), 0, "cannot be opened");
    std::string text;
    std::getline(file, text, '\0');

    std::string code;
    for (std::size_t at = 0; at < text.size();) {
        if (text.compare(at, 2, "//") == 0) {
            at = text.find('\n', at);
        } else if (text.compare(at, 2, "/*") == 0) {
            at = text.find("*/", at);
        } else {
            code += text[at++];
        }
    }
    return code;
}

// The code of a C++ header and of the files in include/chess that it reaches, chess.h aside.
std::string code_from(const std::string& path, Names& seen) {
    const std::string own = code_of(path);
    std::string code = own;
    for (std::size_t at = 0; (at = own.find("#include \"", at)) != std::string::npos; at++) {
        const std::size_t end = own.find("\"\n", at);
        const std::size_t start = own.find_last_of("\"/", end - 1) + 1;
        const std::string name = own.substr(start, end - start);
        if (name == "chess.h" || !seen.insert(name).second) continue;
        code += code_from("include/chess/" + name, seen);
    }
    return code;
}

std::string binding_code() {
    Names seen;
    return code_from("include/chess.hpp", seen);
}

Names c_names_in(const std::string& code) {
    Names names;
    std::string word;
    for (char letter : code + ' ') {
        if (std::isalnum(static_cast<unsigned char>(letter)) || letter == '_') {
            word += letter;
            continue;
        }
        if (word.rfind("chess_", 0) == 0 || word.rfind("CHESS_", 0) == 0) names.insert(word);
        word.clear();
    }
    return names;
}

}  // namespace

TEST(every_function_and_constant_of_the_c_header_is_used) {
    Names declared = c_names_in(code_of("include/chess.h"));
    declared.erase("CHESS_H");
    // Types that no call has to spell.
    for (const char* name : {"chess_batch", "chess_book", "chess_openings", "chess_tablebase"}) {
        declared.erase(name);
    }
    CHECK(declared.count("CHESS_RULES_STANDARD") && declared.count("chess_cpu_path"));

    const Names used = c_names_in(binding_code());
    // Other functions do the same as these, and more.
    for (const char* name :
         {"chess_reader_open", "chess_reader_open_range", "chess_openings_open",
          "chess_player_open_uci", "chess_player_prepare", "chess_player_search",
          "chess_player_line_count", "chess_player_line_depth", "chess_player_line_score"}) {
        CHECK(declared.erase(name) && !used.count(name));
    }
    std::string unused;
    for (const std::string& name : declared) {
        if (!used.count(name)) unused += " " + name;
    }
    if (!unused.empty()) fail(__FILE__, __LINE__, ("the C++ headers lack" + unused).c_str());
}

TEST(every_enumerator_is_named_after_its_macro) {
    const std::string code = code_of("include/chess/enums.hpp");
    int count = 0;
    for (std::size_t at = 0; (at = code.find(" = CHESS_", at)) != std::string::npos; at++) {
        const std::size_t start = code.rfind(' ', at - 1) + 1;
        // A keyword is followed by an underscore, and a digit is preceded by one.
        const std::size_t first = start + (code[start] == '_'), end = at - (code[at - 1] == '_');
        std::string ending = "_" + code.substr(first, end - first) + ",";
        for (char& letter : ending) letter = static_cast<char>(std::toupper(letter));
        const std::string macro = code.substr(at, code.find(',', at) + 1 - at);
        if (macro.find(ending) == std::string::npos) fail(__FILE__, __LINE__, macro.c_str());
        count++;
    }
    CHECK(count > 60);
}
