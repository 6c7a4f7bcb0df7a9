#include "generator/games/superdelegate/examples.hpp"

#include "engine/core/die.hpp"
#include "generator/games/superdelegate/odds_report.hpp"
#include "generator/rules/examples.hpp"

namespace hustings::superdelegate {
namespace {

Value name_of(std::optional<Candidate> candidate) { return candidate ? Value(id_of(*candidate)) : Value(); }

/// The position of an example, which other rules may have put beyond the end of the race.
Race position(const Fields& fields, int played, const Rules& rules, Diagnostics& diagnostics) {
  const Race race{read_pair(fields["delegates"], kMaxDelegates), played};
  if (race.has_ended(rules)) {
    diagnostics.add({"by these rules the race is over before this example", fields["delegates"].where,
                     "change the example to suit them", Diagnostic::Severity::warning, "data-numbers"});
  }
  return race;
}

List digits_of(int number) {
  List digits;
  for (const char digit : std::to_string(number)) digits.emplace_back(digit - '0');
  return digits;
}

/// Each candidate rolls as many of its listed faces as the rules give it dice, going round again if need be.
Value primary(const Fields& fields, const Data& data, Diagnostics& diagnostics) {
  const Rules& rules = data.rules;
  const int turn = fields["turn"].as_int(1, static_cast<int>(data.calendar.size()));
  const Race before = position(fields, turn - 1, rules, diagnostics);
  if (fields["faces"].as_list().size() != 2)
    fail(fields["faces"].where, "expected two lists of faces: A's and B's");
  PerCandidate<List> faces;
  PerCandidate<int> totals;
  for (const Candidate candidate : kCandidates) {
    const Node& listed = fields["faces"].items[static_cast<std::size_t>(candidate)];
    if (listed.as_list().empty()) fail(listed.where, "this list needs a face");
    for (const Node& face : listed.items) static_cast<void>(face.as_int(1, Die::kSides));
    for (int die = 0; die < rules.dice_for(before.delegates[candidate]); ++die) {
      const int pips =
          listed.items[static_cast<std::size_t>(die) % listed.items.size()].as_int(1, Die::kSides);
      faces[candidate].emplace_back(pips);
      totals[candidate] += pips;
    }
  }
  Race after = before;
  after.hold_primary(rules, totals);
  const auto side = [&](Candidate candidate) {
    const int had = before.delegates[candidate];
    return Record{{"id", id_of(candidate)},
                  {"before", had},
                  {"digits", digits_of(had)},
                  {"digit_sum", Rules::digit_sum(had)},
                  {"dice", rules.dice_for(had)},
                  {"faces", faces[candidate]},
                  {"total", totals[candidate]},
                  {"bonus", after.delegates[candidate] - had - totals[candidate]},
                  {"after", after.delegates[candidate]},
                  {"next_dice", rules.dice_for(after.delegates[candidate])}};
  };
  return Record{{"state", data.calendar[static_cast<std::size_t>(turn - 1)]},
                {"a", side(Candidate::a)},
                {"b", side(Candidate::b)},
                {"winner", name_of(ahead(totals))}};
}

/// A is the nominee.
Value final_count(const Fields& fields, const Rules& rules, Diagnostics& diagnostics) {
  const std::span<const Node> given = fields["players"].as_list();
  if (given.empty() || given.size() > kMaxPlayers)
    fail(fields["players"].where, "expected 1 to " + std::to_string(kMaxPlayers) + " players");
  const auto count = static_cast<int>(given.size());
  Stars stars;
  for (const Player player : Players::first(count)) {
    const Fields sheet(given[static_cast<std::size_t>(player)], {"stars", "last"}, diagnostics);
    stars.drawn[player] = read_pair(sheet["stars"], kMaxPrimaries);
    stars.latest[static_cast<Candidate>(sheet["last"].as_choice({"A", "B"}, "candidate"))].add(player);
  }
  List rows;
  for (const Player player : Players::first(count)) {
    rows.emplace_back(Record{{"number", static_cast<int>(player) + 1},
                             {"on_nominee", stars.drawn[player][Candidate::a]},
                             {"on_runner_up", stars.drawn[player][Candidate::b]},
                             {"backed_last", stars.latest[Candidate::a].has(player)},
                             {"points", stars.points(rules, Candidate::a, player)},
                             {"wins", stars.top_scorers(rules, Candidate::a, count).has(player)}});
  }
  return Record{{"rows", rows}};
}

}  // namespace

Value play_example(const Node& example, const Data& data, Diagnostics& diagnostics) {
  switch (kind_of_example(example, {"primary", "count", "odds"})) {
    case 0:
      return primary(Fields(example, {"kind", "turn", "delegates", "faces"}, diagnostics), data, diagnostics);
    case 1: return final_count(Fields(example, {"kind", "players"}, diagnostics), data.rules, diagnostics);
    default: break;
  }
  const Fields fields(example, {"kind", "delegates"}, diagnostics);
  const Race from = position(fields, 0, data.rules, diagnostics);
  return Value::deferred(
      [&rules = data.rules, from, where = example.key_where] { return odds_values(rules, from, where); });
}

}  // namespace hustings::superdelegate
