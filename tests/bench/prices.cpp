// Measures what things are worth in the Alberta Election, for `balance.worth` in rules.yaml.
//
// Each trial plays a random game up to a card draw, gives the leader one gift in place of that card, and
// plays on. The gain in first places is divided by the gain from one point of the undecided.

#include <fmt/format.h>

#include <functional>
#include <iostream>
#include <thread>

#include "generator/games/alberta/data.hpp"
#include "generator/games/registry.hpp"

namespace hustings::alberta {
namespace {

constexpr int kPointsInYardstick = 3;

struct Gift {
  std::string name;
  int amount;
  std::function<void(State&)> give;
  /// Whether a leader could use it.
  std::function<bool(const State&)> applies = [](const State&) { return true; };
};

/// The average change in the leader's chance of coming first.
Average gain_from(const Campaign& game, const Gift& gift, const Run& run) {
  const RandomPolicy<Campaign> policy;
  const std::vector<const Policy<Campaign>*> lineup(kPartyCount, &policy);
  return play_batches<Average>(run, [&](Average& gains, Random& random) {
    std::vector<State> draws;
    State whole = game.start();
    play_out<Campaign>(game, whole, lineup, random, [&](const State& state, Move) {
      if (state.phase == Phase::card_draw && gift.applies(state)) draws.push_back(state);
    });
    if (draws.empty()) return;
    State plain = draws[static_cast<std::size_t>(random.below(static_cast<int>(draws.size())))];
    State gifted = plain;
    gift.give(gifted);
    const Player leader = player(plain.mover);
    const auto comes_first = [&](State state, Random dice) {
      play_out<Campaign>(game, state, lineup, dice);
      return static_cast<int>(Campaign::outcome(state).first.has(leader));
    };
    gains.add(comes_first(gifted, random) - comes_first(plain, random));
  });
}

std::vector<Gift> gifts_for(const Rules& rules, const Board& board) {
  std::vector<Gift> gifts{{"coin", 3, [](State& s) { s.moving_leader().money += 3; }},
                          {"waffle", 2, [](State& s) { s.waffle[s.mover] += 2; }},
                          {"missed_turn", 2, [](State& s) { s.moving_leader().missed_turns += 2; }},
                          {"space", 3, [](State& s) { s.moving_leader().space += 3; },
                           [&](const State& s) {
                             return s.moving_leader().space + 3 <
                                    (s.debate_held ? board.election_day() : board.debate);
                           }},
                          {"oil_step", 2, [&](State& s) { s.oil += 2 * rules.oil.step; },
                           [&](const State& s) {
                             return s.mover == s.incumbent && s.oil + 2 * rules.oil.step <= rules.oil.max;
                           }}};
  for (const Trait trait : SmallSet<Trait>::first(kTraitCount)) {
    const TraitSpec::Kind kind = kTraits[trait].kind;
    if (kind == TraitSpec::Kind::number) continue;
    const int amount = kind == TraitSpec::Kind::bonus ? 2 : 1;
    const TraitChange change{trait, kind == TraitSpec::Kind::cap ? kNoCap : amount};
    gifts.push_back({std::string(kTraits[trait].id), amount,
                     [change](State& s) { s.moving_leader().traits.change(change); },
                     [change, kind](const State& s) {
                       const Traits& traits = s.moving_leader().traits;
                       if (change.trait == Trait::dogwhistle_bonus) return traits.has(Trait::can_dogwhistle);
                       return kind == TraitSpec::Kind::bonus || traits[change.trait] != change.value;
                     }});
  }
  return gifts;
}

void report(std::int64_t trials) {
  Diagnostics diagnostics;
  const Disk disk;
  KitWithRules kit = load_kit_with_rules("alberta", {}, Bundle(disk, HUSTINGS_ROOT), diagnostics);
  const auto file = [&](const std::string& name) { return std::optional(*kit.game_files.find(name)); };
  const Data data = read_data({kit.folder, *kit.game_files.find("rules"), file, kit.catalogue, diagnostics});
  const Campaign game(data.rules, data.board, data.cards);
  const Run run{trials, 1, static_cast<int>(std::thread::hardware_concurrency())};
  const Gift yardstick{"points", kPointsInYardstick, [](State& s) {
                         s.polls.transfer(bloc(s.mover), Bloc::undecided, kPointsInYardstick);
                       }};
  const double point = gain_from(game, yardstick, run).mean() / kPointsInYardstick;
  fmt::print("One point adds {:.2f}% of first places. In points, with 95% intervals:\n", 100 * point);
  for (const Gift& gift : gifts_for(data.rules, data.board)) {
    const Average gain = gain_from(game, gift, run);
    fmt::print("{:<18}{:>6.2f} +- {:.2f}\n", gift.name, gain.mean() / gift.amount / point,
               gain.margin() / gift.amount / point);
  }
}

}  // namespace
}  // namespace hustings::alberta

int main() {
  try {
    hustings::alberta::report(300'000);
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
  }
}
