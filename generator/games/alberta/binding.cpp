#include "generator/games/alberta/binding.hpp"

#include <algorithm>

#include "engine/alberta/greedy.hpp"
#include "engine/alberta/study.hpp"
#include "generator/games/alberta/checks.hpp"
#include "generator/games/alberta/count_sheet.hpp"
#include "generator/games/alberta/examples.hpp"
#include "generator/games/alberta/narrator.hpp"
#include "generator/games/alberta/referee_file.hpp"
#include "generator/games/examples.hpp"
#include "generator/games/lineup.hpp"
#include "generator/games/replay.hpp"
#include "generator/games/sitting.hpp"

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
      : folder_(files.folder),
        data_(read_data(files)),
        campaign_(data_.rules, data_.board, data_.cards),
        referee_(read_referee(files, data_)) {}

  Record values(int jobs, Diagnostics& diagnostics) const override {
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
    if (referee_) {
      values.emplace_back(
          "referee", sheet_values(
                         referee_->sheet, referee_->values,
                         [this](Diagnostics& problems) { return worked_turn(*referee_, data_, problems); },
                         [this, jobs] { return simulate_levels(*referee_, data_, jobs); }));
    }
    return values;
  }

  Simulation simulate(const SimulationRequest& request) const override {
    if (request.players.value_or(kPartyCount) != kPartyCount) {
      fail_usage("--players does not apply to this game", "all of its parties always run");
    }
    Simulation result{data_.party_ids, assign_policies(data_.party_ids, request.policies)};
    const GreedyCampaigner greedy(data_.rules, data_.cards, data_.balance.prices);
    const RandomPolicy<Campaign> anyone;
    const Policy<Campaign>* sheet = sound_referee();
    const SearchPolicy<Campaign> search(sheet == nullptr ? anyone : *sheet, campaign_reward, kPlayouts);
    const Campaign game = seated({request.level, bots_among(result.policies)});
    add_notes(run_simulation<Study>(game, {greedy, search, sheet}, request.run, result), result);
    return result;
  }

  void play(const PlayRequest& request, const Terminal& terminal) const override {
    if (!referee_) fail_without_referee();
    Seating seating{request.level, Players::first(kPartyCount)};
    for (const std::string& id : request.people.empty() ? Names{data_.party_ids.front()} : request.people)
      seating.bots.remove(player_named(id, data_.party_ids));
    const Campaign game = seated(seating);
    terminal.show(request.greeting);
    Sitting(game, CampaignNarrator(data_), bots(seating), terminal, start_recording(data_.party_ids, seating))
        .play(Random(request.seed));
  }

  Report score(const Node& file, DiceCup& dice, Diagnostics& diagnostics) const override {
    return score_night(file, data_, dice, diagnostics);
  }

  void check(const CheckRequest& request, Findings& findings) const override {
    if (!request.as_written) check_design(campaign_, data_, findings);
    check_play(data_, sound_referee(), request, findings);
    if (referee_ && !request.as_written) findings.push_back(referee_->sheet.proof());
  }

  const Written& written() const override { return data_.written; }

  Report replay(const Fields& record, Diagnostics& diagnostics) const override {
    static_cast<void>(record["players"].as_int(kPartyCount, kPartyCount));
    const Seating seating = read_seating(record.find("referee"), data_.party_ids, diagnostics);
    return Replay(seated(seating), CampaignNarrator(data_), bots(seating)).tell(record["moves"]);
  }

 private:
  static constexpr int kPlayouts = 400;

  const Policy<Campaign>* sound_referee() const {
    return referee_ && referee_->sheet.is_sound() ? &referee_->referee : nullptr;
  }

  Campaign seated(const Seating& seating) const {
    if (seating.bots.empty()) return campaign_;
    if (!referee_) fail_without_referee();
    referee_->sheet.require_sound();
    return {with_handicap(data_.rules, seating.bots, referee_->levels[seating.level]), data_.board,
            data_.cards};
  }

  Bots<Campaign> bots(const Seating& seating) const {
    return referee_ ? Bots<Campaign>{seating.bots, &referee_->referee, &referee_->sheet} : Bots<Campaign>();
  }

  void add_notes(const Study& study, Simulation& result) const {
    for (const Party party : kAllParties) result.names.push_back(data_.field_of(party, "short"));
    result.majorities = study.majorities();
    result.factors = {{"incumbency", {}, study.incumbency()}, {"debate", {}, study.debate()}};
    for (const Value& card : data_.printed_cards) {
      const auto id = static_cast<CardId>(result.cards.size());
      result.cards.push_back(
          {card.member("id", {}).as_name({}), card.member("title", {}), study.drawing(id)});
    }
  }

  Folder folder_;
  Data data_;
  Campaign campaign_;
  std::optional<RefereeFile> referee_;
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
