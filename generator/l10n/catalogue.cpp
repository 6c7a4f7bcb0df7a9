#include "generator/l10n/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/base/text.hpp"

namespace hustings {

Value Catalogue::add(const std::string& id, const std::string& source, const Location& where) {
  return add(make_message(id, source, where, false));
}

Value Catalogue::add_plain(const std::string& id, const Node& text) {
  return add(make_message(id, text.text, text.where, true));
}

Value Catalogue::add(Message message) {
  if (const auto known = messages_.find(message.id); known != messages_.end() && known->second->plain &&
                                                     known->second->where.source != message.where.source) {
    fail(known->second->where, fmt::format("two texts have the id '{}'", message.id),
         fmt::format("the other is in {}; a deck's ids start with the name of its file",
                     message.where.source->name));
  }
  auto shared = std::make_shared<const Message>(std::move(message));
  messages_.insert_or_assign(shared->id, shared);
  added_.push_back(shared);
  return Phrase{std::move(shared)};
}

void Catalogue::add_translating_cell(const std::string& tag, const MessagePtr& cell,
                                     const MessagePtr& source) {
  translating_ids_.insert(cell->id);
  if (source) translating_cells_[tag].push_back({cell, source});
}

bool Catalogue::needs_translation(const Message& message) const {
  return has_words(message) && !translating_ids_.contains(message.id);
}

std::vector<MessagePtr> Catalogue::translatable() const {
  std::vector<MessagePtr> wanted;
  std::ranges::copy_if(added_, std::back_inserter(wanted), [&](const MessagePtr& message) {
    const bool has_text = message->plain ? has_letters(message->source) : !message->source.empty();
    return messages_.at(message->id) == message && has_text && !translating_ids_.contains(message->id);
  });
  std::ranges::stable_sort(wanted, {}, [&](const MessagePtr& message) {
    return std::pair(!is_glossary_term(message->id), is_default(*message));
  });
  return wanted;
}

void Catalogue::add_texts(const Node& file, Diagnostics& diagnostics) {
  static_cast<void>(file.as_map());

  texts_ = merge(texts_, file, "text", diagnostics);
}

void Catalogue::add_default_texts(const Node& file, Diagnostics& diagnostics) {
  defaults_.insert(file.where.source);
  add_texts(file, diagnostics);
}

Value Catalogue::merge(const Value& known, const Node& node, const std::string& id,
                       Diagnostics& diagnostics) {
  const bool flow_map = node.where.source->text[node.where.offset] == '{';
  const bool is_message = !node.is_map() || (flow_map && node.is_meant_as_text());
  const bool is_given = known.as<Phrase>() != nullptr || (is_message && !known.is_none());
  if (is_given && defaults_.contains(node.where.source)) return known;
  if (const auto* before = known.as<Phrase>(); before != nullptr && !is_default(*before->message)) {
    fail(node.key_where, fmt::format("'{}' is given twice", id),
         "the first is in " + before->message->where.source->name);
  }
  if (is_message && known.as<Record>() != nullptr)
    fail(node.key_where, fmt::format("'{}' is already a group of messages", id));
  if (is_message) return add(id, node);
  Record group = known.as<Record>() == nullptr ? Record() : *known.as<Record>();
  std::map<std::string, std::size_t> places;  // Of those that earlier files gave.
  for (const auto& field : group) places.emplace(field.first, places.size());
  for (const Node& entry : node.items) {
    diagnostics.attempt([&] {
      if (entry.key.find_first_of(". ") != std::string::npos) {
        fail(entry.key_where, "a message's key cannot hold a dot or a space",
             "nest the keys, or use hyphens");
      }
      const auto place = places.find(entry.key);
      Value merged = merge(place == places.end() ? Value() : group[place->second].second, entry,
                           id + "." + entry.key, diagnostics);
      if (place == places.end()) {
        group.emplace_back(entry.key, std::move(merged));
      } else {
        group[place->second].second = std::move(merged);
      }
    });
  }
  return group;
}

Value Catalogue::phrase(const std::string& id, Record arguments) const {
  const auto message = messages_.find("text." + id);
  if (message == messages_.end()) {
    fail({}, fmt::format("the ruleset needs the message '{}'", id),
         "add it to a file in the kit's text folder");
  }
  return Phrase{message->second, std::move(arguments)};
}

Value with_arguments(const Value& phrase, Record arguments) {
  return Phrase{phrase.as<Phrase>()->message, std::move(arguments)};
}

}  // namespace hustings
