#include "generator/translate/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

namespace hustings {
namespace {

constexpr double kLeastLikeness = 0.5;

/// What an id shares with its neighbours: a rulebook's section, or the field of a card such as
/// `cards..title`.
std::string family_of(const std::string& id) {
  const std::size_t last = id.rfind('.');
  if (last == std::string::npos || id.starts_with("rulebook.")) return id.substr(0, last);
  return id.substr(0, id.find('.') + 1) + id.substr(last);
}

std::set<std::string> word_set(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Dice's coefficient.
double likeness(const std::set<std::string>& a, const std::set<std::string>& b) {
  const auto shared = std::ranges::count_if(a, [&](const std::string& word) { return b.contains(word); });
  return a.empty() ? 0 : 2.0 * static_cast<double>(shared) / static_cast<double>(a.size() + b.size());
}

PoEntry carried_over(PoEntry entry, const Message& message) {
  if (entry.source != message.source && !entry.text.empty()) {
    const std::string written_for = entry.fuzzy && !entry.previous.empty() ? entry.previous : entry.source;
    entry.fuzzy = written_for != message.source;  // A change that is undone needs no new translation.
    entry.previous = written_for;
  }
  entry.fuzzy = entry.fuzzy && !entry.text.empty();
  if (!entry.fuzzy) entry.previous.clear();
  entry.context = message.id;
  entry.source = message.source;
  entry.obsolete = false;
  return entry;
}

class Merger {
 public:
  Merger(const std::vector<MessagePtr>& messages, std::vector<PoEntry> old)
      : messages_(messages), old_(std::move(old)), matches_(messages.size()) {
    for (PoEntry& entry : old_) spare_.insert(&entry);
  }

  std::vector<PoEntry> run() {
    match_ids();
    match_nameless();
    match_sources();
    match_similar();
    std::vector<PoEntry> merged;
    merged.reserve(messages_.size() + spare_.size());
    for (std::size_t i = 0; i < messages_.size(); ++i)
      merged.push_back(carried_over(matches_[i] == nullptr ? PoEntry() : *matches_[i], *messages_[i]));
    // Gettext refuses two entries with one context and source, even if one is obsolete.
    std::set<std::pair<std::string, std::string>> taken;
    for (const PoEntry& entry : merged) taken.emplace(entry.context, entry.source);
    for (PoEntry* entry : spare_) {
      if (!holds_work(*entry) || !taken.emplace(entry->context, entry->source).second) continue;
      entry->obsolete = true;
      entry->notes = entry->references = {};
      merged.push_back(*entry);
    }
    return merged;
  }

 private:
  void take(std::size_t message, PoEntry* entry) {
    matches_[message] = entry;
    spare_.erase(entry);
  }

  /// Of several with one id, the best has work in it, for this very source, and is not obsolete.
  void match_ids() {
    std::multimap<std::string, PoEntry*> by_id;
    std::set<std::string> live;
    for (PoEntry& entry : old_) {
      if (!entry.obsolete && !entry.context.empty() && !live.insert(entry.context).second)
        fail(entry.where, fmt::format("two entries have the id '{}'", entry.context), "delete one of them");
      if (entry.plural_source.empty() && holds_work(entry)) by_id.emplace(entry.context, &entry);
    }
    for (std::size_t i = 0; i < messages_.size(); ++i) {
      const auto [first, end] = by_id.equal_range(messages_[i]->id);
      const auto best = std::ranges::max_element(first, end, {}, [&](const auto& known) {
        const PoEntry& entry = *known.second;
        return std::tuple(!entry.text.empty(), entry.source == messages_[i]->source, !entry.obsolete);
      });
      if (best != end) take(i, best->second);
    }
  }

  /// Entries with one source are taken in order. A tool may have merged them, so the last serves for the
  /// rest.
  void match_nameless() {
    std::map<std::string, std::deque<PoEntry*>> by_source;
    for (PoEntry* entry : spare_) {
      if (entry->context.empty() && !entry->obsolete && entry->plural_source.empty())
        by_source[entry->source].push_back(entry);
    }
    for (std::size_t i = 0; i < messages_.size(); ++i) {
      const auto found = by_source.find(messages_[i]->source);
      if (matches_[i] != nullptr || found == by_source.end()) continue;
      take(i, found->second.front());
      if (found->second.size() > 1) found->second.pop_front();
    }
  }

  /// The same words under a new id need no review if they still do the same job.
  void match_sources() {
    std::multimap<std::string, PoEntry*> by_source;
    for (PoEntry* entry : spare_) {
      if (!entry->text.empty()) by_source.emplace(entry->source, entry);
    }
    for (std::size_t i = 0; i < messages_.size(); ++i) {
      const auto found = by_source.find(messages_[i]->source);
      if (matches_[i] != nullptr || found == by_source.end()) continue;
      PoEntry& entry = *found->second;
      entry.fuzzy = entry.fuzzy || family_of(entry.context) != family_of(messages_[i]->id);
      take(i, &entry);
      by_source.erase(found);
    }
  }

  void match_similar() {
    constexpr std::size_t kMostCompared = 500;  // For each message, so that huge decks stay quick.
    std::map<std::string, std::vector<std::pair<PoEntry*, std::set<std::string>>>> by_family;
    for (PoEntry* entry : spare_) {
      auto& family = by_family[family_of(entry->context)];
      if (!entry->text.empty() && family.size() < kMostCompared)
        family.emplace_back(entry, word_set(entry->source));
    }
    for (std::size_t i = 0; i < messages_.size(); ++i) {
      if (matches_[i] != nullptr) continue;
      auto& family = by_family[family_of(messages_[i]->id)];
      const std::set<std::string> words = word_set(messages_[i]->source);
      const auto best =
          std::ranges::max_element(family, {}, [&](const auto& old) { return likeness(words, old.second); });
      if (best == family.end() || likeness(words, best->second) < kLeastLikeness) continue;
      take(i, best->first);
      family.erase(best);
    }
  }

  const std::vector<MessagePtr>& messages_;
  std::vector<PoEntry> old_;
  std::set<PoEntry*> spare_;  // They point into one vector, so they keep the file's order.
  std::vector<PoEntry*> matches_;
};

}  // namespace

PoFile merge(const std::vector<MessagePtr>& messages, PoFile old) {
  old.entries = Merger(messages, std::move(old.entries)).run();
  return old;
}

PoFile overlay(PoFile newer, const PoFile& older) {
  std::set<std::pair<std::string, std::string>> taken;
  for (const PoEntry& entry : newer.entries) taken.emplace(entry.context, entry.source);
  for (std::size_t i = 0; i < older.entries.size(); ++i) {
    const PoEntry& old = older.entries[i];
    if (old.obsolete) {
      if (taken.emplace(old.context, old.source).second) newer.entries.push_back(old);
      continue;
    }
    PoEntry& entry = newer.entries[i];
    Names comments = entry.comments.empty() ? old.comments : entry.comments;
    if (is_outdated_by(entry, old) && entry.text != old.text) {
      std::string kept = "For an earlier source: " + entry.text;
      std::ranges::replace(kept, '\n', ' ');
      if (std::ranges::count(comments, kept) == 0) comments.push_back(kept);
    }
    if (entry.text.empty() || is_outdated_by(entry, old)) entry = old;
    entry.comments = comments;
    if (entry.flags.empty()) entry.flags = old.flags;
  }
  if (newer.comments.empty()) newer.comments = older.comments;
  for (const auto& [name, value] : older.header) {
    if (newer.field(name).empty()) newer.set_field(name, value);
  }
  return newer;
}

}  // namespace hustings
