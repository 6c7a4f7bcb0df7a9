#include "generator/games/superdelegate/sheet_space.hpp"

#include <fmt/format.h>

#include "generator/games/superdelegate/referee_file.hpp"
#include "generator/rules/decision_table_space.hpp"

namespace hustings::superdelegate {
namespace {

class NominationSpace final : public DecisionTableSpace<Nomination> {
 public:
  NominationSpace(const Rules& rules, Names bots)
      : DecisionTableSpace({fact_specs(rules), std::vector(bots.size(), table_spec(rules.stakes.is_on))}),
        bots_(std::move(bots)) {}

  std::optional<std::size_t> table_of(const Nomination& /*game*/, const State& state) const override {
    return static_cast<std::size_t>(state.prompt.player) % bots_.size();
  }

  std::optional<learning::Situation> situation(const Nomination& game, const State& state,
                                               Random& /*random*/) const override {
    const PerCandidate<int>& delegates = state.race.delegates;
    return specs().situation(table_of(game, state).value(),
                             NominationReferee::facts(game.rules(), delegates).items,
                             NominationReferee::legal_answers(state),
                             [&](int answer) { return NominationReferee::choice_for(answer, delegates); });
  }

  std::unique_ptr<const Policy<Nomination>> policy(const learning::Sheet& sheet) const override {
    return std::make_unique<NominationReferee>(specs().tables_of(sheet), Players());
  }

  std::vector<Names> paths() const override {
    std::vector<Names> paths;
    paths.reserve(bots_.size());
    for (const std::string& id : bots_) paths.push_back({"bots", id, "rows"});
    return paths;
  }

  Node bare_file() const override {
    Node bots = map_node({}, "bots");
    Node rolls = list_node({}, "rolls");
    for (const std::string& id : bots_) {
      const std::size_t player = bots.items.size() + 2;
      bots.items.push_back(map_node({scalar_node(fmt::format("Player {}", player), "title"),
                                     scalar_node(fmt::format("P{}-", player), "code")},
                                    id));
      rolls.items.push_back(scalar_node("1"));
    }
    const Node no_points = scalar_node("0", "points");
    const Node delegates = list_node({scalar_node("0"), scalar_node("0")}, "delegates");
    return map_node({usual_simulation_node(),
                     map_node({map_node({no_points}, "easy"), map_node({no_points}, "hard")}, "levels"), bots,
                     map_node({delegates, rolls}, "example")});
  }

 private:
  Names bots_;
};

}  // namespace

std::unique_ptr<const SheetSpace<Nomination>> sheet_space(const Rules& rules, const Node* current) {
  Names bots;
  if (current != nullptr) {
    for (const Node& bot : current->find("bots")->items) bots.push_back(bot.key);
  } else {
    for (int player = 2; player <= std::max(rules.players.min, 2); ++player)
      bots.push_back(fmt::format("player-{}", player));
  }
  return std::make_unique<NominationSpace>(rules, std::move(bots));
}

}  // namespace hustings::superdelegate
