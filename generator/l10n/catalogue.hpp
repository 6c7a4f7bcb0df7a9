// The messages of a kit.

#pragma once

#include <map>
#include <set>
#include <string>

#include "generator/base/value.hpp"
#include "generator/formats/node.hpp"
#include "generator/l10n/message_syntax.hpp"

namespace hustings {

inline constexpr std::string_view kGlossaryPrefix = "glossary.";
inline bool is_glossary_term(const std::string& id) { return id.starts_with(kGlossaryPrefix); }

/// That of the bundled defaults.
inline constexpr const char* kSharedTextsLanguage = "en";

/// The default card prints some columns' headers as labels.
inline constexpr std::string_view kLabelPrefix = "labels.";

/// The group of a kit's texts that describes pictures and icons, by their names.
inline constexpr std::string_view kAltTextGroup = "alt-text";

/// Every message of a kit, by id.
class Catalogue {
 public:
  /// Adds a message, or replaces the one with that id, and returns it as a value.
  Value add(Message message);
  Value add(const std::string& id, const std::string& source, const Location& where);
  Value add(const std::string& id, const Node& text) { return add(id, text.as_text(), text.where); }
  /// Adds a message that has markup and no placeholders, so its braces print.
  Value add_plain(const std::string& id, const Node& text);

  /// Notes that one cell of a deck is another's translation. Both have been added. `source` may be null.
  void add_translating_cell(const std::string& tag, const MessagePtr& cell, const MessagePtr& source);
  struct TranslatingCell {
    MessagePtr cell;
    MessagePtr source;
  };
  /// By language.
  const std::map<std::string, std::vector<TranslatingCell>>& translating_cells() const {
    return translating_cells_;
  }

  /// Adds the messages of a text file, whose nested keys make the ids. They may replace defaults, and no
  /// others.
  void add_texts(const Node& file, Diagnostics& diagnostics);
  /// Likewise for a bundled file of defaults, which replace nothing.
  void add_default_texts(const Node& file, Diagnostics& diagnostics);
  /// The messages of the text files, as nested records.
  const Value& texts() const { return texts_; }

  /// A message that a ruleset needs from the text files.
  Value phrase(const std::string& id, Record arguments = {}) const;

  /// Whether the message is one of the bundled defaults.
  bool is_default(const Message& message) const { return defaults_.contains(message.where.source); }
  const std::map<std::string, MessagePtr>& messages() const { return messages_; }
  /// Not so for a text with no words of its own, or for a cell that is itself a translation.
  bool needs_translation(const Message& message) const;
  /// All but those cells, empty texts and cells with no letters: the glossary, the kit's own in the order in
  /// which they were read, and then the defaults.
  std::vector<MessagePtr> translatable() const;

 private:
  Value merge(const Value& known, const Node& node, const std::string& id, Diagnostics& diagnostics);

  std::map<std::string, MessagePtr> messages_;
  std::vector<MessagePtr> added_;
  std::map<std::string, std::vector<TranslatingCell>> translating_cells_;
  std::set<std::string> translating_ids_;
  Value texts_ = Record();
  std::set<SourcePtr> defaults_;
};

/// The words of a phrase as its author typed them, for the terminal.
inline const std::string& source_of(const Value& phrase) { return phrase.as<Phrase>()->message->source; }

/// The message in `phrase`, with these arguments.
Value with_arguments(const Value& phrase, Record arguments);

}  // namespace hustings
