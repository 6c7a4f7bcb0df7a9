#include "generator/rules/learned_sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/learning/fit.hpp"
#include "generator/rules/printed_sheet.hpp"

namespace hustings {
namespace {

constexpr std::size_t kUsualRows = 6;

std::size_t rows_at(const Node* file, const Names& path) {
  const Node* node = file;
  for (const std::string& key : path) node = node == nullptr ? nullptr : node->find(key);
  return node == nullptr ? 0 : node->items.size();
}

std::size_t rows_in(const Node* file, const SheetFormat& format) {
  std::size_t rows = 0;
  for (const Names& path : format.paths()) rows += rows_at(file, path);
  return rows;
}

}  // namespace

std::size_t limit_rows(std::vector<learning::TableShape>& shapes, const SheetFormat& format,
                       const LearnRequest& request) {
  if (shapes.empty()) fail({}, "no game that was played had a choice to make, so there is nothing to learn");
  const std::vector<Names> paths = format.paths();
  std::size_t all = 0;
  for (std::size_t table = 0; table < shapes.size(); ++table) {
    const std::size_t needed = learning::plainest_table(shapes[table]).size();
    if (request.rows && *request.rows < needed) {
      fail_usage(fmt::format("--rows is {}, and {} needs {} to answer every case", *request.rows,
                             fmt::join(paths[table], "."), needed));
    }
    const std::size_t usual = std::max({kUsualRows, needed + 3, rows_at(request.current, paths[table])});
    shapes[table].most_rows = request.rows.value_or(std::min(usual, PrintedSheet::kMostRows));
    all += shapes[table].most_rows;
  }
  if (request.rows || request.current == nullptr) return all;
  // A sheet that is only begun sets no limit.
  const std::size_t current = rows_in(request.current, format);
  return current <= 2 * shapes.size() ? all : std::max(current, kUsualRows);
}

LearnedSheet write_sheet(const learning::Sheet& sheet, const SheetFormat& format,
                         const LearnRequest& request) {
  Node file = request.current == nullptr ? format.bare_file() : *request.current;
  const std::vector<Names> paths = format.paths();
  for (std::size_t table = 0; table < sheet.size(); ++table) {
    Node& rows = node_at(file, paths[table]);
    rows = list_node(format.rows(table, sheet[table]).items, rows.key);
  }
  format.complete(file);
  const std::size_t rows = rows_in(&file, format);
  return {std::move(file), rows, rows_in(request.current, format)};
}

void StrengthTally::add(Player seat, const Tally& learned, const Tally* current) {
  games_ += learned.games;
  has_current_ = current != nullptr;
  for (const auto& [counts, players] :
       {std::pair(&first_, &Outcome::first), std::pair(&wins_, &Outcome::winners)}) {
    for (std::size_t game = 0; game < learned.results.size(); ++game) {
      const int now = (learned.results[game].outcome.*players).has(seat) ? 1 : 0;
      const int before = has_current_ && (current->results[game].outcome.*players).has(seat) ? 1 : 0;
      counts->learned += now;
      counts->current += before;
      counts->gained.add(now - before);
    }
  }
}

Strength StrengthTally::strength(std::string opponents) const {
  Strength strength{std::move(opponents), games_, estimate(first_.learned, games_),
                    estimate(wins_.learned, games_)};
  if (!has_current_) return strength;
  strength.current_first = estimate(first_.current, games_);
  strength.current_wins = estimate(wins_.current, games_);
  strength.first_gained = {first_.gained.mean(), first_.gained.margin()};
  strength.wins_gained = {wins_.gained.mean(), wins_.gained.margin()};
  return strength;
}

}  // namespace hustings
