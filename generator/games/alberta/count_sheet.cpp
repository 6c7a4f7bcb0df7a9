#include "generator/games/alberta/count_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/rules/columns.hpp"

namespace hustings::alberta {
namespace {

Names ids_of(Parties parties, const Data& data) {
  Names ids;
  for (const Party party : parties) ids.push_back(data.id_of(party));
  return ids;
}

Record by_id(const PerParty<int>& counts, const Data& data) {
  Record record;
  for (const Party party : kAllParties) record.emplace_back(data.id_of(party), counts[party]);
  return record;
}

std::string steps_table(const FinalTable& table, const Count& count, const Data& data) {
  const std::vector<std::pair<std::string, PerParty<int>>> steps{
      {"Polls, %", table.polls},
      {"With the undecided, %", count.after_waffle},
      {"After oil, %", count.vote},
      {"Seats by vote", count.by_vote},
      {"First past the post", count.after_bonus},
      {"Seats", count.seats},
  };
  std::vector<Names> rows{{""}};
  for (const Party party : kAllParties) rows.front().push_back(data.short_name(party));
  rows.front().emplace_back("Total");
  for (const auto& [name, counts] : steps) {
    Names& row = rows.emplace_back(Names{name});
    for (const int figure : counts) row.push_back(std::to_string(figure));
    row.push_back(std::to_string(total(counts)));
  }
  return in_columns(rows, kPartyCount + 1, "");
}

std::string verdict(const Count& count, const Data& data) {
  const ElectionNight night(data.rules);
  const bool has_most = count.seats[count.leader] == std::ranges::max(count.seats);
  const std::string lead =
      fmt::format("{}: {} {} seats", data.short_name(count.leader),
                  has_most ? "in the lead with" : "the largest vote, and", count.seats[count.leader]);
  if (night.has_majority(count)) return lead + ", a majority, and the win.\n";
  Names partners;
  for (const Party partner : night.partners(count))
    partners.push_back(source_of(data.field_of(partner, "mention")));
  return fmt::format("{}, short of {}. {}\n", lead, data.rules.seats.majority,
                     partners.empty() ? "No one partner is enough, so the government falls."
                                      : "It may court one partner: " + either(partners) + ".");
}

}  // namespace

std::string purpose_of(Count::Stage stage) {
  switch (stage) {
    case Count::Stage::waffle: return "to break the tie on the waffle";
    case Count::Stage::oil_bust: return "to choose who gains from cheap oil";
    case Count::Stage::oil_boom: return "to choose who pays for the oil boom";
    case Count::Stage::leader: return "to break the tie for the lead";
    default: return "to correct the seat total";
  }
}

CountedNight count_night(const Rules& rules, const FinalTable& table, DiceSource& dice,
                         const Location& where) {
  const ElectionNight night(rules);
  CountedNight result{night.begin(table), {}};
  Count& count = result.count;
  while (count.needs_roll()) {
    const Die die = dice.roll(purpose_of(count.stage));
    result.rolls.push_back({die, count.stage, count.eligible.has(as_party(shown_by(die)))});
    night.roll(count, die);
  }
  if (count.stage == Count::Stage::stuck) fail_without_ruling(where, kRulings[count.gap].id);
  return result;
}

Report score_night(const Node& file, const Data& data, DiceSource& dice, Diagnostics& diagnostics) {
  const Fields fields(file, {"polls", "waffle", "incumbent", "oil"}, diagnostics);
  int price = 0;
  diagnostics.attempt([&] { price = read_price(fields["oil"], data.rules.oil); });
  const FinalTable table = read_final_table(fields, price, data, diagnostics);
  const auto [count, rolls] = count_night(data.rules, table, dice, file.where);
  const ElectionNight night(data.rules);

  std::string text = steps_table(table, count, data) + "\n";
  for (const auto& [die, stage, counted] : rolls) {
    text += fmt::format("Rolled {} {}: {}.\n", die.pips(), purpose_of(stage),
                        counted ? data.short_name(as_party(shown_by(die))) : "roll again");
  }
  const Names partners = ids_of(night.partners(count), data);
  return {text + verdict(count, data),
          {{"vote", by_id(count.vote, data)},
           {"seats", by_id(count.seats, data)},
           {"leader", data.id_of(count.leader)},
           {"majority", night.has_majority(count)},
           {"partners", List(partners.begin(), partners.end())}}};
}

}  // namespace hustings::alberta
