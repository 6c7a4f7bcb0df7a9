// A record of which messages and rule numbers reached the page.

#pragma once

#include <map>
#include <set>
#include <string>

namespace hustings {

/// The room for a message, in characters of the language that is being printed.
struct TextRoom {
  int characters_in_line = 0;
  int characters = 0;   ///< 0 if no limit was found.
  bool shared = false;  ///< Whether other texts take from the same room.
};

/// What some pages have on them.
struct Printed {
  std::set<std::string> messages;      ///< By id.
  std::set<std::string> descriptions;  ///< The messages that only a screen reader gets.
  std::set<int> rules;                 ///< By `Number::rule`.

  /// Whether to fill in the rest, which is for translators' notes and goes by message id.
  bool surveyed = false;
  std::map<std::string, std::map<std::string, std::string>>
      samples;                            ///< What each placeholder first printed.
  std::map<std::string, TextRoom> rooms;  ///< The tightest.

  void add_room(const std::string& id, const TextRoom& room);
  Printed& operator+=(const Printed& other);
};

}  // namespace hustings
