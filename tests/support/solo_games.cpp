#include "tests/support/solo_games.hpp"

#include "engine/alberta/greedy.hpp"
#include "generator/games/alberta/referee_file.hpp"
#include "generator/games/registry.hpp"

namespace hustings::test {
namespace {

using namespace alberta;

void count_move(const Rules& rules, Party person, const State& state, Move move, SoloGame& counts) {
  const bool is_persons = state.prompt.kind == Prompt::Kind::decision ? state.prompt.player == player(person)
                                                                      : state.mover == person;
  if (state.phase == Phase::movement_roll) ++(is_persons ? counts.turns : counts.bot_turns);
  if (is_persons && state.prompt.kind == Prompt::Kind::decision && state.prompt.choices > 1)
    ++(state.phase == Phase::pace || state.phase == Phase::action ? counts.decisions
                                                                  : counts.lesser_decisions);
  if (is_persons) return;
  if (rules.quick.is_on && state.phase == Phase::action) ++counts.bot_turns;
  if (move == Move::act(Action::pamphlets) && state.polls.undecided == 0) ++counts.idle_pamphlets;
}

SoloGame play_one(const Campaign& game, Party person, Lineup<Campaign> lineup, Random random) {
  SoloGame counts;
  State state = game.start();
  while (state.prompt.open()) {
    const Move move = next_move(game, state, lineup, random);
    count_move(game.rules(), person, state, move, counts);
    game.apply(state, move);
  }
  counts.undecided = state.count.undecided;
  return counts;
}

}  // namespace

std::vector<SoloGame> play_solo_games(bool is_quick, int games) {
  Diagnostics diagnostics;
  const Disk disk;
  KitWithRules kit = load_kit_with_rules("alberta", {}, Bundle(disk, HUSTINGS_ROOT), diagnostics);
  const auto file = [&](const std::string& name) { return std::optional(*kit.game_files.find(name)); };
  const GameFiles files{kit.folder, *kit.game_files.find("rules"), file, kit.catalogue, diagnostics};
  Data data = read_data(files);
  const CampaignReferee bots = read_referee(files, data).value().referee;
  const GreedyCampaigner greedy(data.rules, data.cards, data.balance.prices);
  data.rules.quick.is_on = is_quick;

  std::vector<SoloGame> played;
  for (const Party person : kAllParties) {
    data.rules.quick.traveller = person;
    const Campaign game(data.rules, data.board, data.cards);
    std::vector<const Policy<Campaign>*> lineup(kPartyCount, &bots);
    lineup[static_cast<std::size_t>(person)] = &greedy;
    for (int index = 0; index < games / kPartyCount; ++index)
      played.push_back(play_one(game, person, lineup, Random::for_game(1, played.size())));
  }
  return played;
}

}  // namespace hustings::test
