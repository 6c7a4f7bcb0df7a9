#include "generator/translate/offered.hpp"

#include <algorithm>

namespace hustings {
namespace {

bool has_only_decks(const Kit& kit) {
  return std::ranges::all_of(kit.parts, [](const Part& part) {
    const auto is_cards = [](const Piece& piece) { return piece.form == Piece::Form::cards; };
    return part.optional || (part.contents.empty() && std::ranges::all_of(part.pieces, is_cards));
  });
}

bool is_about_play(const Message& message) {
  return message.id.starts_with("text.simulation-report.") || message.id == "text.as-written";
}

}  // namespace

bool is_offered(const Message& message, const Kit& kit) {
  if (!kit.catalogue.needs_translation(message)) return false;
  if (!kit.catalogue.is_default(message) || kit.game_values) return true;
  return !has_only_decks(kit) && !is_about_play(message);
}

void Progress::count(const PoEntry& entry) {
  if (entry.obsolete) return;
  int& unfinished = entry.fuzzy ? stale : missing;
  ++(is_current(entry) ? translated : unfinished);
}

Progress progress_of(const PoFile& merged, const Kit& kit) {
  Progress progress;
  for (const PoEntry& entry : merged.entries) {
    if (!entry.obsolete && is_offered(*kit.catalogue.messages().at(entry.context), kit))
      progress.count(entry);
  }
  return progress;
}

}  // namespace hustings
