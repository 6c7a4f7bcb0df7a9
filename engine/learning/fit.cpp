#include "engine/learning/fit.hpp"

#include <algorithm>
#include <numeric>

#include "engine/learning/row_search.hpp"

namespace hustings::learning {
namespace {

/// What a row must add to a player's chance of winning a game.
constexpr double kLeastWorth = 0.0002;

using Offer = std::vector<std::size_t>;

bool has(const Offer& offer, std::size_t answer) { return std::ranges::count(offer, answer) > 0; }

std::vector<Offer> unanswered_offers(const TableShape& shape, const Table& table) {
  std::vector<Offer> offers = shape.offers;
  for (const Row& row : table) {
    if (row.tests.empty()) std::erase_if(offers, [&](const Offer& offer) { return has(offer, row.answer); });
  }
  return offers;
}

Table without(Table table, std::size_t place) {
  table.erase(table.begin() + static_cast<std::ptrdiff_t>(place));
  return table;
}

Table with(Table table, const Insertion& insertion) {
  table.insert(table.begin() + static_cast<std::ptrdiff_t>(insertion.place), insertion.row);
  return table;
}

/// Whether rows with no test take every case before it can reach this one.
bool is_out_of_reach(const TableShape& shape, const Table& table, std::size_t place) {
  const Table above(table.begin(), table.begin() + static_cast<std::ptrdiff_t>(place));
  return unanswered_offers(shape, above).empty();
}

class TableFit {
 public:
  TableFit(const TableShape& shape, const Evidence& evidence, Table table)
      : shape_(shape),
        games_(static_cast<double>(evidence.cases.size()) / std::max(evidence.decisions_in_game, 1e-9)),
        search_(shape, evidence.cases, kLeastWorth * games_),
        table_(std::move(table)) {}

  void improve(bool is_strict) {
    constexpr int kMostSweeps = 3;
    Table before;
    for (int sweep = 0; sweep < kMostSweeps && table_ != before; ++sweep) {
      before = table_;
      for (const Row& row : before) reconsider(row, is_strict);
      while (table_.size() < shape_.most_rows && add_row()) {
      }
    }
    for (std::size_t place = table_.size(); place-- > 0;) {
      if (is_out_of_reach(shape_, table_, place)) table_ = without(table_, place);
    }
  }

  /// What a game would lose with the row that is missed least, and its place, if any can go.
  std::optional<std::pair<double, std::size_t>> weakest_row() {
    std::optional<std::pair<double, std::size_t>> weakest;
    for (std::size_t place = 0; place < table_.size(); ++place) {
      const Table rest = without(table_, place);
      if (!unanswered_offers(shape_, rest).empty()) continue;
      search_.start_from(rest);
      const double worth = search_.judge(table_[place], place).gain.sum / std::max(games_, 1.0);
      if (!weakest || worth < weakest->first) weakest = {worth, place};
    }
    return weakest;
  }

  void remove_row(std::size_t place) { table_ = without(table_, place); }
  const Table& table() const { return table_; }

 private:
  bool add_row() {
    search_.start_from(table_);
    const Insertion best = search_.best_row();
    if (best.merit > 0) table_ = with(table_, best);
    return best.merit > 0;
  }

  /// Takes a row out, and puts back the best that there is in its stead, which may be itself or none.
  void reconsider(const Row& row, bool is_strict) {
    const auto place = static_cast<std::size_t>(std::ranges::find(table_, row) - table_.begin());
    if (place == table_.size()) return;
    const Table rest = without(table_, place);
    search_.start_from(rest);
    if (const std::vector<Offer> open = unanswered_offers(shape_, rest); !open.empty()) {
      Offer common = open.front();
      std::erase_if(common, [&](std::size_t answer) {
        return !std::ranges::all_of(open, [&](const Offer& offer) { return has(offer, answer); });
      });
      table_ = with(rest, search_.best_plain_row(common));
      return;
    }
    const Insertion old = search_.judge(row, place);
    const Insertion best = search_.best_row();
    const bool may_stay = is_strict ? old.merit > 0 : old.gain.sum > kLeastWorth * games_;
    if (best.merit > std::max(old.merit, 0.0)) {
      table_ = with(rest, best);
    } else if (!may_stay) {
      table_ = rest;
    }
  }

  const TableShape& shape_;
  double games_;  // How many games the cases stand for.
  RowSearch search_;
  Table table_;
};

void trim(std::vector<std::optional<TableFit>>& fits, std::size_t most_rows) {
  const auto rows = [&] {
    return std::accumulate(fits.begin(), fits.end(), std::size_t{0},
                           [](std::size_t sum, const auto& each) { return sum + each->table().size(); });
  };
  while (rows() > most_rows) {
    TableFit* loser = nullptr;
    std::pair<double, std::size_t> least;
    for (std::optional<TableFit>& each : fits) {
      const auto weakest = each->weakest_row();
      if (!weakest || (loser != nullptr && *weakest >= least)) continue;
      loser = &*each;
      least = *weakest;
    }
    if (loser == nullptr) return;
    loser->remove_row(least.second);
  }
}

}  // namespace

Table plainest_table(const TableShape& shape) {
  Table table;
  for (std::vector<Offer> open = shape.offers; !open.empty(); open = unanswered_offers(shape, table)) {
    std::vector<int> offers_with(shape.efforts.size());
    for (const Offer& offer : open) {
      for (const std::size_t answer : offer) ++offers_with[answer];
    }
    table.push_back(
        {{}, static_cast<std::size_t>(std::ranges::max_element(offers_with) - offers_with.begin())});
  }
  for (std::size_t place = table.size(); place-- > 0;) {
    if (unanswered_offers(shape, without(table, place)).empty()) table = without(table, place);
  }
  return table;
}

Sheet fit(Sheet sheet, std::span<const TableShape> shapes, std::span<const Evidence> evidence,
          std::size_t most_rows, bool is_strict, const Workers& workers) {
  std::vector<std::optional<TableFit>> fits(sheet.size());
  parallel_for(sheet.size(), workers, [&](std::size_t table) {
    fits[table].emplace(shapes[table], evidence[table], sheet[table]).improve(is_strict);
  });
  trim(fits, most_rows);
  for (std::size_t table = 0; table < sheet.size(); ++table) sheet[table] = fits[table]->table();
  return sheet;
}

}  // namespace hustings::learning
