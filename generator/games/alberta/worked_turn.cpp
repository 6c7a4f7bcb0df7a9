// The referee sheet's worked turn, as the engine plays it.

#include <limits>

#include "generator/games/alberta/count_sheet.hpp"
#include "generator/games/alberta/referee_file.hpp"
#include "generator/games/alberta/referee_specs.hpp"

namespace hustings::alberta {
namespace {

class WorkedTurn {
 public:
  WorkedTurn(const RefereeFile& file, const Data& data, Diagnostics& diagnostics)
      : file_(file),
        data_(data),
        game_(data.rules, data.board, data.cards),
        fields_(file.example, {"party", "space", "roll", "money", "polls", "waffle", "incumbent", "seed"},
                diagnostics),
        before_(position(diagnostics)) {}

  Value play() {
    const Die roll(fields_["roll"].as_int(1, Die::kSides));
    Random dice(static_cast<std::uint64_t>(fields_["seed"].as_int(0, std::numeric_limits<int>::max())));
    State state = before_;
    game_.apply(state, Move::roll(roll));
    if (state.phase != Phase::action)
      fail(fields_["roll"].where, "this roll does not lead to a choice of action");
    const Value to = space(state.moving_leader().space);
    while (state.prompt.open() && state.phase != Phase::movement_roll) {
      const int index =
          state.prompt.kind == Prompt::Kind::chance ? dice.below(state.prompt.choices) : decide(state, dice);
      game_.apply(state, Campaign::move(state, index));
    }
    const Party party = before_.mover;
    return Record{
        {"party", data_.parties[party]},
        {"incumbent", data_.parties[before_.incumbent]},
        {"from", space(before_.leaders[party].space)},
        {"roll", roll.pips()},
        {"to", to},
        {"steps", steps_},
        {"money", change(data_.coins(before_.leaders[party].money), data_.coins(state.leaders[party].money))},
        {"oil", change(money(before_.oil), money(state.oil))},
        {"parties", standings(state)}};
  }

 private:
  State position(Diagnostics& diagnostics) const {
    State state = game_.start();
    const FinalTable table = read_final_table(fields_, state.oil, data_, diagnostics);
    state.polls = {table.polls, kEveryone - total(table.polls)};
    state.waffle = table.waffle;
    state.incumbent = table.incumbent;
    state.mover = data_.party_named(fields_["party"]);
    Names spaces;
    for (const Label& label : data_.space_labels) spaces.push_back(label.id);
    state.moving_leader().space = static_cast<int>(fields_["space"].as_choice(spaces, "space"));
    state.moving_leader().money = fields_["money"].as_int(0, kLargestNumber);
    state.debate_held = state.moving_leader().space >= data_.board.debate;
    state.await_roll(Phase::movement_roll);
    return state;
  }

  const Value& space(int place) const {
    return find_field(data_.values, "board")->member("spaces", {}).member(std::to_string(place), {});
  }

  static Value change(const Value& before, const Value& after) {
    return Record{{"before", before}, {"after", after}, {"changed", before.as_name({}) != after.as_name({})}};
  }

  List standings(const State& after) const {
    List rows;
    for (const Party party : kAllParties) {
      rows.emplace_back(Record{{"party", data_.parties[party]},
                               {"polls", change(percent(before_.polls[party]), percent(after.polls[party]))},
                               {"waffle", change(before_.waffle[party], after.waffle[party])}});
    }
    return rows;
  }

  int decide(const State& state, Random& dice) {
    const Verdict verdict = file_.referee.decide(game_, state, dice.roll());
    const Answers legal = CampaignReferee::legal_answers(game_, state);
    List passed;
    const bool is_detail = state.phase != Phase::action && verdict.table >= table_ids().size();
    for (std::size_t row = 0; row < verdict.row && !is_detail; ++row) {
      passed.emplace_back(Record{{"row", file_.sheet.rows(verdict.table)[row]},
                                 {"on_offer", file_.sheet.tables()[verdict.table][row].is_allowed(legal)}});
    }
    const Move move = Campaign::move(state, *verdict.choice);
    const Value named = move.kind == Move::Kind::name
                            ? find_field(data_.values, "blocs")->member(std::to_string(move.value), {})
                            : Value();
    steps_.emplace_back(Record{
        {"passed", passed},
        {"row", file_.sheet.row(verdict)},
        {"question",
         state.phase == Phase::action ? "action" : table_ids()[CampaignReferee::table_of(game_, state)]},
        {"in_line", is_detail},
        {"tie_breaks", verdict.tie_breaks},
        {"named", named},
        {"spent", move.kind == Move::Kind::spend ? data_.coins(move.value) : Value()}});
    return *verdict.choice;
  }

  const RefereeFile& file_;
  const Data& data_;
  Campaign game_;
  Fields fields_;
  State before_;
  List steps_;
};

}  // namespace

Value worked_turn(const RefereeFile& file, const Data& data, Diagnostics& diagnostics) {
  return WorkedTurn(file, data, diagnostics).play();
}

}  // namespace hustings::alberta
