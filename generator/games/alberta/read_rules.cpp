#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "generator/games/alberta/data.hpp"
#include "generator/rules/rule_sheet.hpp"

namespace hustings::alberta {
namespace {

constexpr int kMost = kLargestNumber;
constexpr int kLongestGauge = 40;

Value points(int number) { return percent(number); }
Value dollars(int number) { return money(number); }

void read_start(RuleSheet& sheet, const Fields& fields, Record& values, Rules& rules) {
  rules.setup.start =
      static_cast<Rules::Setup::Start>(fields["start"].as_choice({"rolled", "flat"}, "start"));
  const std::span<const Node> given = fields["polls"].as_list();
  if (given.size() != kPartyCount) {
    fail(fields["polls"].where,
         fmt::format("expected {} starting polls, found {}", kPartyCount, given.size()));
  }
  List polls;
  for (std::size_t i = 0; i < given.size(); ++i) rules.setup.polls[i] = given[i].as_int(0, kEveryone);
  for (std::size_t i = 0; i < given.size(); ++i) {
    // The parties that start level share one number on paper.
    const bool repeats = std::cmp_greater(i, rules.setup_rolls());
    polls.push_back(
        repeats ? polls.back()
                : sheet.mark(points(rules.setup.polls[i]), fmt::format("setup.polls.{}", i), given[i].where));
  }
  values.insert(values.end(), {{"start", fields["start"].text},
                               {"rolls", rules.setup_rolls()},
                               {"rolled", List(polls.begin(), polls.begin() + rules.setup_rolls())},
                               {"rest", polls.back()},
                               {"polls", polls},
                               {"flat_undecided", points(kEveryone - kPartyCount * rules.setup.flat)}});
}

void read_notes(const Fields& fields, Record& values, Data& data) {
  data.supply.tokens_where = fields["tokens"].where;
  data.supply.notes_where = fields["notes"].key_where;
  List notes;
  int& worth = data.supply.coins;
  for (const Node& note : fields["notes"].as_map()) {
    const int coins = note.key_node().as_int(1, 100);
    const int count = note.as_int(1, 200);
    notes.emplace_back(Record{{"value", data.coins(coins)}, {"coins", coins}, {"count", count}});
    worth += coins * count;
  }
  values.insert(values.end(), {{"notes", notes}, {"money", data.coins(worth)}});
}

void read_numbers(RuleSheet& sheet, Data& data) {
  Rules& r = data.rules;
  const RuleSheet::WithUnit coins = [&](int count) { return data.coins(count); };
  sheet.section("money",
                {{"coin", data.coin, 1, 1'000'000'000, dollars}, {"start", r.money.start, 0, kMost, coins}});
  sheet.section("seats",
                {{"total", r.seats.total, 1, kMost},
                 {"majority", r.seats.majority, 1, kMost},
                 {"bonus_per_rival", r.seats.bonus_per_rival, 0, kMost}},
                {}, [&](const Fields& fields, Record& values) {
                  data.seats_where = fields["total"].where;
                  values.emplace_back("bonus_total", r.seats.bonus_per_rival * (kPartyCount - 1));
                });
  sheet.section("setup",
                {{"undecided", r.setup.undecided, 0, kEveryone, points},
                 {"flat", r.setup.flat, 0, kEveryone / kPartyCount, points}},
                {"start", "polls"},
                [&](const Fields& fields, Record& values) { read_start(sheet, fields, values, r); });
  sheet.section("doorknock", {{"swing", r.doorknock.swing, 0, kEveryone, points}});
  sheet.section("dogwhistle", {{"swing", r.dogwhistle.swing, 0, kEveryone, points}});
  sheet.section("pamphlets", {{"tokens", r.pamphlets.tokens, 0, kEveryone}});
  sheet.section("advertise", {{"swing_per_coin", r.advertise.swing_per_coin, 1, kEveryone, points}});
  sheet.section("oil", {{"min", r.oil.min, 0, kMost, dollars},
                        {"max", r.oil.max, 0, kMost, dollars},
                        {"step", r.oil.step, 1, kMost, dollars},
                        {"start", r.oil.start, 0, kMost, dollars},
                        {"boom", r.oil.boom, 0, kMost, dollars},
                        {"peace", r.oil.peace, 0, kMost, dollars},
                        {"bust_below", r.oil.bust_below, 0, kMost, dollars},
                        {"boom_above", r.oil.boom_above, 0, kMost, dollars},
                        {"swing", r.oil.swing, 0, kEveryone, points}});
  sheet.section("fundraise", {{"first", r.fundraise.first, 0, kMost, coins},
                              {"middle", r.fundraise.middle, 0, kMost, coins},
                              {"last", r.fundraise.last, 0, kMost, coins},
                              {"far_behind", r.fundraise.far_behind, 1, kEveryone, points},
                              {"penalty", r.fundraise.penalty, 0, kMost, coins}});
  sheet.section("oppo", {{"hit_from", r.oppo.hit_from, 1, Die::kSides},
                         {"swing", r.oppo.swing, 0, kEveryone, points},
                         {"missed_turns", r.oppo.missed_turns, 0, kEveryone}});
  sheet.section("debate", {{"prize", r.debate.prize, 0, kEveryone}});

  data.plays_quick = sheet.variant("quick", {{"stops", r.quick.stops, 1, kEveryone},
                                             {"bots_per_stop", r.quick.bots_per_stop, 1, kPartyCount - 1}});

  int only_printed = 0;
  sheet.section("manners",
                {{"speech_minutes", only_printed, 1, 60}, {"recess_minutes", only_printed, 1, 600}});
  sheet.section(
      "supply",
      {{"tokens", data.supply.tokens, 1, kEveryone}, {"undecided_tokens", only_printed, 1, kEveryone}},
      {"notes"}, [&](const Fields& fields, Record& values) { read_notes(fields, values, data); });
}

/// The contradictions with which no game could be played or printed.
void require_consistency(const RuleSheet& sheet, const Rules& rules) {
  const int polled =
      std::accumulate(rules.setup.polls.begin(), rules.setup.polls.end(), rules.setup.undecided);
  sheet.require(polled == kEveryone, {"setup.polls", "setup.undecided"},
                fmt::format("the starting polls and the undecided total {}%, not {}%", polled, kEveryone));
  const int majority = rules.seats.total / 2 + 1;
  sheet.require(
      rules.seats.majority == majority, {"seats.majority", "seats.total"},
      fmt::format("a majority of {} seats is {}, not {}", rules.seats.total, majority, rules.seats.majority),
      "change seats.total and seats.majority together");

  const Rules::Oil& oil = rules.oil;
  const int span = oil.max - oil.min;
  sheet.require(span > 0 && span % oil.step == 0 && span / oil.step <= kLongestGauge,
                {"oil.max", "oil.min", "oil.step"},
                fmt::format("oil.max must be 1 to {} steps of {} above oil.min", kLongestGauge, oil.step));
  for (const auto& [key, price] : {std::pair("oil.start", oil.start),
                                   {"oil.bust_below", oil.bust_below},
                                   {"oil.boom_above", oil.boom_above}}) {
    sheet.require(price >= oil.min && price <= oil.max && (price - oil.min) % oil.step == 0,
                  {key, "oil.min", "oil.max", "oil.step"},
                  fmt::format("{} is {}, which is not on the gauge", key, price));
  }
  sheet.require(oil.boom % oil.step == 0, {"oil.boom", "oil.step"},
                "oil.boom is not a whole number of steps");
  sheet.require(oil.peace % oil.step == 0, {"oil.peace", "oil.step"},
                "oil.peace is not a whole number of steps");
  sheet.require(oil.bust_below <= oil.boom_above, {"oil.bust_below", "oil.boom_above"},
                "oil.bust_below is above oil.boom_above");
  sheet.expect(std::ranges::is_sorted(rules.setup.polls, std::greater()), {"setup.polls"},
               "the starting polls are not in falling order");
  const Rules::Fundraise& takings = rules.fundraise;
  sheet.expect(takings.first >= takings.middle && takings.middle >= takings.last,
               {"fundraise.first", "fundraise.middle", "fundraise.last"},
               "a fundraiser pays more for a worse place in the polls");
}

}  // namespace

void read_rules(const GameFiles& files, Data& data) {
  RuleSheet sheet(
      files,
      {"seats", "setup", "money", "doorknock", "dogwhistle", "pamphlets", "advertise", "oil", "fundraise",
       "oppo", "debate", "quick", "manners", "supply", "balance", "parties", "undecided"},
      data.texts);
  const std::size_t errors_before = files.diagnostics.errors();
  read_numbers(sheet, data);
  if (files.diagnostics.errors() == errors_before) require_consistency(sheet, data.rules);
  sheet.rulings<Reading>(kRulings.items, data.rules.rulings.items);
  data.values = sheet.take_values();
  read_parties(files, sheet.file(), data);
  files.diagnostics.attempt([&] { read_balance(sheet.file()["balance"], data, files.diagnostics); });
}

}  // namespace hustings::alberta
