#include "generator/games/alberta/sheet_space.hpp"

#include "generator/games/alberta/referee_specs.hpp"
#include "generator/l10n/wording.hpp"
#include "generator/rules/decision_table_space.hpp"

namespace hustings::alberta {
namespace {

std::vector<TableSpec> table_specs(const Board& board) {
  std::vector<TableSpec> specs;
  specs.reserve(table_ids().size() + kPartyCount);
  for (std::size_t table = 0; table < table_ids().size(); ++table)
    specs.push_back(table_spec(static_cast<Question>(table), board));
  specs.insert(specs.end(), kPartyCount, table_spec(Question::action, board));
  return specs;
}

class CampaignSpace final : public DecisionTableSpace<Campaign> {
 public:
  CampaignSpace(const Data& data, std::vector<Aim> ties)
      : DecisionTableSpace({fact_specs(data), table_specs(data.board)}),
        data_(data),
        ties_(std::move(ties)) {}

  std::optional<std::size_t> table_of(const Campaign& game, const State& state) const override {
    if (state.phase == Phase::pace) return std::nullopt;
    return CampaignReferee::table_of(game, state);
  }

  std::optional<learning::Situation> situation(const Campaign& game, const State& state,
                                               Random& random) const override {
    if (state.phase == Phase::pace) return std::nullopt;
    const Die roll = random.roll();
    const auto choice_for = [&](int answer) {
      Verdict verdict;
      without_tables_.carry_out(game, state, answer, roll, verdict);
      return verdict.choice.value();
    };
    return specs().situation(CampaignReferee::table_of(game, state),
                             CampaignReferee::facts(game, state).items,
                             CampaignReferee::legal_answers(game, state), choice_for);
  }

  std::unique_ptr<const Policy<Campaign>> policy(const learning::Sheet& sheet) const override {
    return std::make_unique<CampaignReferee>(specs().tables_of(sheet), ties_);
  }

  std::vector<Names> paths() const override {
    std::vector<Names> paths;
    for (const std::string& id : table_ids()) paths.push_back({"tables", id});
    for (const std::string& id : data_.party_ids) paths.push_back({"characters", id, "rows"});
    return paths;
  }

  Node bare_file() const override {
    Node characters = map_node({}, "characters");
    Node polls = map_node({}, "polls");
    for (const Party party : kAllParties) {
      const std::string& id = data_.id_of(party);
      characters.items.push_back(map_node({scalar_node(data_.short_name(party), "title")}, id));
      polls.items.push_back(scalar_node(std::to_string(data_.rules.setup.flat), id));
    }
    const Node example = map_node(
        {scalar_node(data_.party_ids.front(), "party"), scalar_node(data_.space_labels.front().id, "space"),
         scalar_node("1", "roll"), scalar_node(std::to_string(data_.rules.money.start), "money"), polls,
         map_node({}, "waffle"), scalar_node(data_.party_ids.back(), "incumbent"), scalar_node("1", "seed")},
        "example");
    return map_node({usual_simulation_node(),
                     map_node({map_node({}, "easy"), map_node({}, "hard")}, "levels"), characters,
                     map_node({}, "tables"), list_node({}, "ties"), example});
  }

 private:
  const Data& data_;
  std::vector<Aim> ties_;
  CampaignReferee without_tables_{{}, ties_};
};

}  // namespace

std::unique_ptr<const SheetSpace<Campaign>> sheet_space(const Data& data, std::vector<Aim> ties) {
  return std::make_unique<CampaignSpace>(data, std::move(ties));
}

}  // namespace hustings::alberta
