#include "generator/games/alberta/count_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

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
  const auto width = [&](Party party) { return std::max<std::size_t>(data.id_of(party).size(), 4) + 2; };
  std::string text = fmt::format("{:<22}", "");
  for (const Party party : kAllParties) text += fmt::format("{:>{}}", data.id_of(party), width(party));
  text += "  total\n";
  for (const auto& [name, counts] : steps) {
    text += fmt::format("{:<22}", name);
    for (const Party party : kAllParties) text += fmt::format("{:>{}}", counts[party], width(party));
    text += fmt::format("{:>7}\n", total(counts));
  }
  return text;
}

std::string verdict(const Count& count, const Data& data) {
  const ElectionNight night(data.rules);
  const bool has_most = count.seats[count.leader] == std::ranges::max(count.seats);
  const std::string lead =
      fmt::format("{} {} {} seats", data.id_of(count.leader),
                  has_most ? "leads with" : "has the largest vote, and", count.seats[count.leader]);
  if (night.has_majority(count)) return lead + ", a majority, and wins.\n";
  const Names partners = ids_of(night.partners(count), data);
  return fmt::format("{}, short of {}. {}\n", lead, data.rules.seats.majority,
                     partners.empty() ? "No one partner is enough, so the government falls."
                                      : "It may court one partner: " + either(partners) + ".");
}

/// People copy a figure as the board shows it: $60, or 25%.
Node without_sign(Node node, char sign) {
  if (node.text.starts_with(sign)) {
    node.text.erase(0, 1);
  } else if (node.text.ends_with(sign)) {
    node.text.pop_back();
  }
  return node;
}

int read_price(const Node& node, const Rules::Oil& oil) {
  const int price = without_sign(node, '$').as_int(oil.min, oil.max);
  if ((price - oil.min) % oil.step != 0) {
    fail(node.where, fmt::format("oil at {} is not on the gauge", price),
         fmt::format("it moves in steps of {}", oil.step));
  }
  return price;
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

PerParty<int> read_polls(const Node& map, const Data& data, Diagnostics& diagnostics) {
  Names keys = data.party_ids;
  keys.emplace_back("undecided");
  const Fields fields(map, keys, diagnostics, "party");
  PerParty<int> polls;
  bool complete = true;
  for (const Party party : kAllParties) {
    complete &= diagnostics.attempt(
        [&] { polls[party] = without_sign(fields[data.id_of(party)], '%').as_int(0, kEveryone); });
  }
  const int rest = kEveryone - total(polls);
  if (rest < 0)
    fail(map.key_where, fmt::format("the parties alone total {}%", total(polls)),
         "check the tokens on the poll track");
  const Node* undecided = fields.find("undecided");
  const int given = undecided == nullptr ? rest : without_sign(*undecided, '%').as_int(0, kEveryone);
  if (given != rest && complete) {
    diagnostics.warn(undecided->where, fmt::format("the polls total {}%, so the undecided count as {}%",
                                                   total(polls) + given, rest));
  }
  return polls;
}

FinalTable read_final_table(const Fields& fields, int oil, const Data& data, Diagnostics& diagnostics) {
  FinalTable table;
  table.oil = oil;
  diagnostics.attempt([&] { table.polls = read_polls(fields["polls"], data, diagnostics); });
  diagnostics.attempt([&] {
    if (fields["waffle"].kind == Node::Kind::empty) return;
    for (const Node& pile : fields["waffle"].as_map())
      table.waffle[data.party_named(pile.key_node())] = pile.as_int(0, kLargestNumber);
  });
  diagnostics.attempt([&] { table.incumbent = data.party_named(fields["incumbent"]); });
  diagnostics.stop_on_error();
  return table;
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
                        counted ? data.id_of(as_party(shown_by(die))) : "roll again");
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
