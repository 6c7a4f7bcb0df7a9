#pragma once

#include <map>
#include <string>

#include "generator/input/node.hpp"
#include "generator/l10n/message.hpp"
#include "generator/values/value.hpp"

namespace hustings {

/// Every message of a kit, by id.
class Catalogue {
 public:
  /// Adds a message, or replaces the one with that id, and returns it as a value.
  Value add(const std::string& id, const std::string& source, const Location& where);
  Value add(const std::string& id, const Node& text) { return add(id, text.as_text(), text.where); }

  /// Adds the messages of a text file, whose nested keys make the ids. They may replace those of the first
  /// file, which holds the defaults, and no others.
  void add_texts(const Node& file, Diagnostics& diagnostics);
  /// The messages of the text files, as nested records.
  const Value& texts() const { return texts_; }

  /// A message that a ruleset needs from the text files.
  Value phrase(const std::string& id, Record arguments = {}) const;

  const std::map<std::string, MessagePtr>& messages() const { return messages_; }

 private:
  Value merge(const Value& known, const Node& node, const std::string& id, Diagnostics& diagnostics);

  std::map<std::string, MessagePtr> messages_;
  Value texts_ = Record();
  SourcePtr defaults_;
};

/// The message in `phrase`, with these arguments.
Value with_arguments(const Value& phrase, Record arguments);

}  // namespace hustings
