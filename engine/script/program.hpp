// A script, and all that it is given.

#pragma once

#include <string>
#include <vector>

#include "engine/script/datum.hpp"

namespace hustings::script {

struct File {
  std::string name;  ///< Its path in the kit, without `.lua`.
  std::string text;
};

struct Card {
  std::string id;
  int copies = 1;
  std::vector<Datum> cells{};  ///< One for each column. A blank one is nil.
};

struct Deck {
  std::string name;
  std::vector<std::string> columns{};
  std::vector<Card> cards{};
};

struct Ruling {
  std::string id;
  std::string reading;
};

/// The reading that leaves a gap open.
inline constexpr std::string_view kNoReading = "none";

struct Program {
  std::vector<File> files;  ///< The script, and then those that it may `require`.
  Datum rules = Table();
  std::vector<Deck> decks{};
  std::vector<Ruling> rulings{};
};

}  // namespace hustings::script
