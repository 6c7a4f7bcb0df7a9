// Asking people at the terminal.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/rules/ruleset.hpp"

namespace hustings {

/// A question of `play`.
struct Question {
  struct Choice {
    Names names;             ///< What may be typed for it. The last word of the first will also do.
    std::string offer;       ///< Its line of the menu.
    std::vector<int> moves;  ///< By index, one after another.
  };

  enum class Kind : std::uint8_t {
    menu,   ///< A choice may also be given by its place.
    dice,   ///< No answer leaves them to the program.
    named,  ///< There are too many choices to list.
  };

  Kind kind = Kind::menu;
  std::string text;
  std::vector<Choice> choices{};
};

/// For the total of so many dice, whose moves are their faces in order.
Question dice_question(std::string text, int dice);

struct Reply {
  enum class Kind : std::uint8_t { moves, blank, help, undo, quit };

  Kind kind = Kind::quit;
  std::vector<int> moves{};
};

/// Asks until the answer means something. The end of the input means `quit`.
Reply ask(const Terminal& terminal, const Question& question);

/// Asks until `read` takes the answer without throwing, and shows why it threw. Throws if the input ends.
void ask_until_read(const Dialogue& dialogue, const std::string& question,
                    const std::function<void(const Node& answer)>& read);

}  // namespace hustings
