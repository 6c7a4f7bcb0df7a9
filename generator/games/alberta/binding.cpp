#include "generator/games/alberta/binding.hpp"

#include <algorithm>

#include "generator/games/alberta/checks.hpp"
#include "generator/games/alberta/count_sheet.hpp"
#include "generator/games/alberta/examples.hpp"
#include "generator/games/alberta/narrator.hpp"
#include "generator/games/examples.hpp"
#include "generator/games/lineup.hpp"

namespace hustings::alberta {
namespace {

List poll_track(const Rules& rules) {
  const bool flat = rules.setup.start == Rules::Setup::Start::flat;
  List squares;
  for (int points = 0; points <= kEveryone; ++points) {
    const int seats = rules.seats_for(points);
    const int below = points == 0 ? -1 : rules.seats_for(points - 1);
    const bool start = flat ? points == rules.setup.flat : std::ranges::count(rules.setup.polls, points) > 0;
    squares.emplace_back(Record{{"percent", percent(points)},
                                {"seats", seats},
                                {"repeat", seats == below},
                                {"start", start},
                                {"undecided_start", points == rules.undecided_at_start()},
                                {"majority", seats >= rules.seats.majority && below < rules.seats.majority}});
  }
  return squares;
}

List oil_gauge(const Rules::Oil& oil) {
  List marks;
  for (int price = oil.min; price <= oil.max; price += oil.step) {
    marks.emplace_back(
        Record{{"price", money(price)}, {"zone", oil_zone(oil, price)}, {"start", price == oil.start}});
  }
  return marks;
}

class Binding final : public Ruleset {
 public:
  explicit Binding(const KitFiles& files)
      : folder_(files.folder), data_(read_data(files)), campaign_(data_.rules, data_.board, data_.cards) {}

  Record values(Diagnostics& diagnostics) const override {
    const auto play = [&](const Node& example) {
      return play_example(example, campaign_, data_, diagnostics);
    };
    Record values = data_.values;
    values.insert(values.end(), {{"track", poll_track(data_.rules)},
                                 {"gauge", oil_gauge(data_.rules.oil)},
                                 {"everyone", percent(kEveryone)},
                                 {"party_count", kPartyCount},
                                 {"die_sides", Die::kSides},
                                 {"examples", play_examples(folder_, play, diagnostics)}});
    return values;
  }

  Simulation simulate(const SimulationRequest& request) const override {
    if (request.players.value_or(kPartyCount) != kPartyCount) {
      fail_usage("--players does not apply to this game", "all of its parties always run");
    }
    return run_simulation(campaign_, data_.party_ids, request);
  }

  Report score(const Node& file, DiceCup& dice, Diagnostics& diagnostics) const override {
    return score_night(file, data_, dice, diagnostics);
  }

  void check(const CheckRequest& request, Findings& findings) const override {
    if (!request.as_written) check_design(campaign_, data_, findings);
    check_play(data_, request, findings);
  }

  const Written& written() const override { return data_.written; }

  Report replay(const Node& players, const Node& moves) const override {
    static_cast<void>(players.as_int(kPartyCount, kPartyCount));
    return replay_moves(campaign_, CampaignNarrator(data_), moves);
  }

 private:
  Folder folder_;
  Data data_;
  Campaign campaign_;
};

}  // namespace

Data read_data(const KitFiles& files) {
  Data data;
  const bool has_parties = files.diagnostics.attempt([&] { read_rules(files, data); });
  files.diagnostics.attempt([&] { read_board(files, data); });
  if (has_parties) files.diagnostics.attempt([&] { read_cards(files, data); });
  files.diagnostics.stop_on_error();
  return data;
}

std::unique_ptr<Ruleset> load(const KitFiles& files) { return std::make_unique<Binding>(files); }

}  // namespace hustings::alberta
