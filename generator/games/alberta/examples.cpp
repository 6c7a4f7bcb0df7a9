#include "generator/games/alberta/examples.hpp"

#include <algorithm>
#include <limits>

#include "generator/games/alberta/count_sheet.hpp"
#include "generator/rules/examples.hpp"

namespace hustings::alberta {
namespace {

class ExamplePlayer {
 public:
  ExamplePlayer(const Campaign& campaign, const Data& data, Diagnostics& diagnostics)
      : campaign_(campaign), data_(data), diagnostics_(diagnostics) {}

  Value play(const Node& node) const {
    switch (kind_of_example(node, {"advertise", "oppo", "fundraise", "election-night"})) {
      case 0: return advertise(Fields(node, {"kind", "polls", "mover", "target", "money"}, diagnostics_));
      case 1: return oppo(Fields(node, {"kind", "polls", "mover", "target", "roll"}, diagnostics_));
      case 2: return fundraise(Fields(node, {"kind", "polls"}, diagnostics_));
      default:
        return night(
            Fields(node, {"kind", "polls", "waffle", "incumbent", "oil_steps", "seed"}, diagnostics_));
    }
  }

 private:
  State position(const Fields& fields) const {
    State state = campaign_.start();
    state.polls.parties = read_polls(fields["polls"], data_, diagnostics_);
    state.polls.undecided = kEveryone - total(state.polls.parties);
    return state;
  }

  void make(State& state, Move move, const Node& blamed) const {
    if (!is_legal(campaign_, state, move)) {
      fail(blamed.where, "these rules do not allow the move in this example",
           "change the example to suit them");
    }
    campaign_.apply(state, move);
  }

  State aim(State state, Action action, const Fields& fields) const {
    state.offer(Phase::action, campaign_.legal_actions(state, {action}));
    make(state, Move::act(action), fields["kind"]);
    make(state, Move::name(bloc(data_.party_named(fields["target"]))), fields["target"]);
    return state;
  }

  Record swing(const State& before, const State& after) const {
    const auto change = [](int from, int to) {
      return Record{
          {"before", percent(from)}, {"after", percent(to)}, {"change", percent(std::abs(to - from))}};
    };
    const auto side = [&](Party party) {
      Record record = *data_.parties[party].as<Record>();
      std::ranges::copy(change(before.polls[party], after.polls[party]), std::back_inserter(record));
      return record;
    };
    return {{"mover", side(before.mover)},
            {"target", side(after.target)},
            {"undecided", change(before.polls.undecided, after.polls.undecided)}};
  }

  /// The mover spends as much of `money` as the rules allow.
  Value advertise(const Fields& fields) const {
    State before = position(fields);
    before.mover = data_.party_named(fields["mover"]);
    before.moving_leader().money = fields["money"].as_int(1, kLargestNumber);
    State after = aim(before, Action::advertise, fields);
    const int coins = after.prompt.choices;
    make(after, Move::spend(coins), fields["money"]);
    Record values = swing(before, after);
    values.emplace_back("spent", data_.coins(coins));
    return values;
  }

  Value oppo(const Fields& fields) const {
    State before = position(fields);
    before.mover = data_.party_named(fields["mover"]);
    State after = aim(before, Action::oppo, fields);
    const Die roll(fields["roll"].as_int(1, Die::kSides));
    make(after, Move::roll(roll), fields["roll"]);
    Record values = swing(before, after);
    values.insert(values.end(), {{"roll", roll.pips()},
                                 {"hit", after.in_lake.has_value() || after.polls != before.polls},
                                 {"fell", after.in_lake.has_value()}});
    return values;
  }

  Value fundraise(const Fields& fields) const {
    const State state = position(fields);
    Record rows;
    for (const Party party : kAllParties) {
      const int coins = campaign_.takings(state, party);
      rows.emplace_back(data_.id_of(party), Record{{"party", data_.parties[party]},
                                                   {"polls", percent(state.polls[party])},
                                                   {"takings", data_.coins(coins)}});
    }
    return Record{{"rows", rows}};
  }

  Value night(const Fields& fields) const {
    const Rules::Oil& gauge = data_.rules.oil;
    const int steps_up = fields["oil_steps"].as_int(0, kLargestNumber);
    const FinalTable table =
        read_final_table(fields, std::min(gauge.min + steps_up * gauge.step, gauge.max), data_, diagnostics_);
    const Count count = count_with_kind_dice(table, fields["seed"]);
    const ElectionNight night(data_.rules);
    const auto row = [&](const auto& of) {
      return Record{{"polls", percent(of(table.polls))},
                    {"waffle", of(table.waffle)},
                    {"after_waffle", percent(of(count.after_waffle))},
                    {"vote", percent(of(count.vote))},
                    {"by_vote", of(count.by_vote)},
                    {"after_bonus", of(count.after_bonus)},
                    {"seats", of(count.seats)}};
    };
    Record rows;
    for (const Party party : kAllParties) {
      Record own = row([&](const PerParty<int>& counts) { return counts[party]; });
      own.emplace_back("party", data_.parties[party]);
      rows.emplace_back(data_.id_of(party), std::move(own));
    }
    const auto changed = [&](const PerParty<int>& from, const PerParty<int>& to) {
      return kAllParties.where([&](Party party) { return from[party] != to[party]; });
    };
    const char* short_of_it = night.partners(count).empty() ? "fall" : "minority";
    return Record{
        {"rows", rows},
        {"total", row(total)},
        {"undecided", percent(count.undecided)},
        {"waffle_winner", data_.parties[count.waffle_winner]},
        {"incumbent", data_.parties[table.incumbent]},
        {"oil", money(table.oil)},
        {"oil_zone", oil_zone(data_.rules.oil, table.oil)},
        {"oil_swing", percent(std::abs(count.vote[table.incumbent] - count.after_waffle[table.incumbent]))},
        {"oil_rivals", mentions(changed(count.after_waffle, count.vote).without(table.incumbent))},
        {"leader", data_.parties[count.leader]},
        {"leader_vote", percent(count.vote[count.leader])},
        {"leader_gain", count.after_bonus[count.leader] - count.by_vote[count.leader]},
        {"leader_seats", count.seats[count.leader]},
        {"correction", total(count.seats) - total(count.after_bonus)},
        {"corrected", mentions(changed(count.after_bonus, count.seats))},
        {"result", night.has_majority(count) ? "majority" : short_of_it},
        {"partners", mentions(night.partners(count))}};
  }

  /// Dice that would run into a ruling that is `none` make a poor example, so the next seeds are tried first.
  Count count_with_kind_dice(const FinalTable& table, const Node& seed) const {
    constexpr std::uint64_t kTries = 20;
    const auto first = static_cast<std::uint64_t>(seed.as_int(0, std::numeric_limits<int>::max()));
    for (std::uint64_t tried = 0;; ++tried) {
      DiceSource dice(first + tried);
      try {
        return count_night(data_.rules, table, dice, seed.where).count;
      } catch (const Error&) {
        if (tried == kTries) throw;
      }
    }
  }

  List mentions(Parties parties) const {
    List names;
    for (const Party party : parties) names.push_back(data_.field_of(party, "mention"));
    return names;
  }

  const Campaign& campaign_;
  const Data& data_;
  Diagnostics& diagnostics_;
};

}  // namespace

Value play_example(const Node& example, const Campaign& campaign, const Data& data,
                   Diagnostics& diagnostics) {
  return ExamplePlayer(campaign, data, diagnostics).play(example);
}

}  // namespace hustings::alberta
