// A position as lines for the terminal.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generator/games/script/narrator.hpp"

namespace hustings::script {
namespace {

bool is_table(const Entry& entry) { return std::holds_alternative<Table>(entry.value); }

class PositionView {
 public:
  PositionView(const Words& words, const Say& say) : words_(words), say_(say) {}

  std::string label(const Datum& key) const { return say_(words_.label("position", text_of(key))); }

  std::string in_line(const Datum& datum, bool is_inner = false) const {
    const auto* table = std::get_if<Table>(&datum);
    if (const auto* flag = std::get_if<bool>(&datum))
      return say_(words_.require(*flag ? "told.yes" : "told.no"));
    if (std::holds_alternative<std::string>(datum)) return say_(words_.value(datum));
    if (table == nullptr) return text_of(datum);
    if (table->empty()) return say_(words_.require("told.empty"));
    if (std::holds_alternative<Hidden>(table->front().value))
      return say_(words_.require("told.hidden", {{"count", static_cast<int>(table->size())}}));
    Names parts;
    const bool list = is_list(*table);
    for (const Entry& entry : *table)
      parts.push_back((list ? "" : label(entry.key) + ": ") + in_line(entry.value, true));
    if (list && parts.size() > kLongestUncounted && std::holds_alternative<std::string>(table->front().value))
      parts = counted(parts);
    return fmt::format(fmt::runtime(is_inner ? "[{}]" : "{}"), fmt::join(parts, ", "));
  }

 private:
  static constexpr std::size_t kLongestUncounted = 9;

  /// Copies in a row, as in a pile that has not been drawn from in order.
  static Names counted(const Names& items) {
    Names runs;
    for (auto first = items.begin(); first != items.end();) {
      const auto end =
          std::find_if(first, items.end(), [&](const std::string& item) { return item != *first; });
      runs.push_back(end - first > 1 ? fmt::format("{} ×{}", *first, end - first) : *first);
      first = end;
    }
    return runs;
  }

  const Words& words_;
  const Say& say_;
};

}  // namespace

std::string position_in_words(const Datum& position, int players, const Words& words, const Say& say) {
  const auto* fields = std::get_if<Table>(&position);
  if (fields == nullptr) return {};
  const PositionView view(words, say);
  std::vector<std::pair<std::string, std::string>> lines;
  for (const Entry& field : *fields) {
    if (view.label(field.key).empty()) continue;  // The kit's way to leave it out.
    const auto* table = std::get_if<Table>(&field.value);
    const bool is_by_player =
        table != nullptr && players > 1 && is_list(*table) && std::ssize(*table) == players;
    if (table == nullptr || std::ranges::none_of(*table, is_table) ||
        (table->size() > kMaxPlayers && !is_by_player)) {
      lines.emplace_back(view.label(field.key), view.in_line(field.value));
      continue;
    }
    for (const Entry& entry : *table)
      lines.emplace_back(view.label(field.key) + " " + view.label(entry.key), view.in_line(entry.value));
  }
  std::size_t width = 0;
  for (const auto& line : lines) width = std::max(width, characters_in(line.first));
  std::string text;
  for (const auto& [label, value] : lines)
    text += fmt::format("  {}{}  {}\n", label, std::string(width - characters_in(label), ' '), value);
  return text;
}

}  // namespace hustings::script
