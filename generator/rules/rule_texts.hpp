// What a game tells the checks of its printed words.

#pragma once

#include <string>
#include <vector>

#include "generator/base/value.hpp"

namespace hustings {

/// A number of rules.yaml. `number.rule` tells it apart from other numbers of the same size.
struct RuleNumber {
  std::string path;
  Number number;
  Location where;
};

/// A ruling, and the message that states the reading in force.
struct RulingText {
  std::string id;
  std::string message_id;
  Location where;
};

/// A text that an author wrote in place of one worded from data. The phrase's arguments are that data's
/// numbers.
struct OwnText {
  Value phrase;
  Names optional{};   ///< The arguments that are printed elsewhere on the card.
  int die_faces = 0;  ///< Above 0 if it has a table, whose faces it may name.
};

/// What a game's words are checked against.
struct RuleTexts {
  std::vector<RuleNumber> numbers;
  std::vector<RulingText> rulings;
  std::vector<OwnText> own_texts;
  /// Whether the numbers are whatever a script's designer chose to name. Cards then have numbers of their
  /// own, and a kit may have no rulebook yet.
  bool are_open_ended = false;
};

}  // namespace hustings
