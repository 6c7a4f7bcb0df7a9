#include "generator/rules/printed_sheet.hpp"

#include <fmt/format.h>

#include <limits>

namespace hustings {

void PrintedSheet::require_sound() const {
  if (!is_sound()) throw Error(problems_);
}

void PrintedSheet::read_simulation(const Node& simulation, Diagnostics& diagnostics) {
  constexpr int kMostGames = 100'000;
  const Fields fields(simulation, {"games", "seed"}, diagnostics);
  games_ = fields["games"].as_int(1, kMostGames);
  seed_ = static_cast<std::uint64_t>(fields["seed"].as_int(0, std::numeric_limits<int>::max()));
}

Value PrintedSheet::add_table(const Node& rows,
                              const std::function<Value(const Node&, Diagnostics&)>& read_row,
                              const std::function<void(Diagnostics&)>& finish) {
  List& printed = printed_.emplace_back();
  Diagnostics own;
  own.attempt([&] {
    if (rows.as_list().size() > kMostRows)
      fail(rows.key_where, fmt::format("a table is past the limit of {} rows", kMostRows));
    for (const Node& row : rows.items) own.attempt([&] { printed.push_back(read_row(row, own)); });
    if (own.errors() == 0 && finish) finish(own);
  });
  problems_.add(own, kCheck);
  return printed;
}

Value printed_row(const Value& code, int number, List tests,
                  const std::function<std::pair<std::string, Value>(Die)>& answer) {
  List runs;
  for (int low = 1, high = 1; low <= Die::kSides; low = ++high) {
    const auto [id, text] = answer(Die(low));
    while (high < Die::kSides && answer(Die(high + 1)).first == id) ++high;
    runs.emplace_back(
        Record{{"id", id}, {"text", text}, {"low", low}, {"high", high}, {"faces", high - low + 1}});
  }
  return Record{{"code", code},
                {"number", number},
                {"label", Joined{{code, number}}},
                {"tests", std::move(tests)},
                {"rolls", runs.size() > 1},
                {"answers", runs}};
}

Value whole_percent(std::int64_t hits, std::int64_t games) {
  const std::int64_t rounded = (200 * hits + games) / (2 * games);
  return percent(static_cast<double>(rounded));
}

}  // namespace hustings
