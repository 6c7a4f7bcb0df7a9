// A script's names, values and moves, in the kit's words.

#pragma once

#include <map>
#include <string>

#include "engine/script/game.hpp"
#include "generator/kit/game_files.hpp"

namespace hustings::script {

/// Each name has a message that a kit may give, and a plain form for when it gives none.
class Words {
 public:
  explicit Words(const GameFiles& files);

  /// A message of the text files, or none.
  Value find(const std::string& id, Record arguments = {}) const;
  Value require(const std::string& id, Record arguments = {}) const;
  /// The ids of the messages under a key, without that key.
  Names ids_under(const std::string& key) const;

  /// The message `GROUP.NAME`, or else the name with spaces between its words.
  Value label(const std::string& group, const std::string& name) const;
  /// `options.ID`, a card's title, or the option itself. A `select` gets the id.
  Value option(const std::string& id) const;
  /// As the kit prints it, or null.
  const Value* card(const std::string& id) const;
  /// Its row, or nowhere.
  Location place_of_card(const std::string& id) const;
  /// For a template or a message. Each string is worded as an option.
  Value value(const Datum& datum) const;

  /// Throws if the kit has no message for it.
  Value saying(const Saying& saying) const;
  /// `is_hidden` leaves out what was drawn or chosen.
  Value move(const Move& move, bool is_hidden = false) const;
  Value ending(const Ending& ending) const;

 private:
  std::map<std::string, MessagePtr> messages_;
  std::map<std::string, Value> cards_;
};

/// A script's strings are any bytes. This is UTF-8 without control characters, and differs if they do.
std::string as_told(const std::string& text);
/// "roll 4", "draw gust", or the question and the option.
std::string notation_of(const Move& move);

/// The id of an invariant or a ruling names a check, and its counterexample's file. `what` is "a ruling".
void require_check_id(const std::string& id, const Location& where, const std::string& what);

}  // namespace hustings::script
