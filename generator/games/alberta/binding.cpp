#include "generator/games/alberta/binding.hpp"

#include <algorithm>

#include "engine/alberta/greedy.hpp"
#include "engine/alberta/study.hpp"
#include "generator/games/alberta/checks.hpp"
#include "generator/games/alberta/count_sheet.hpp"
#include "generator/games/alberta/examples.hpp"
#include "generator/games/alberta/final_table.hpp"
#include "generator/games/alberta/narrator.hpp"
#include "generator/games/alberta/referee_file.hpp"
#include "generator/games/alberta/sheet_space.hpp"
#include "generator/rules/referee_with_levels.hpp"
#include "generator/rules/ruleset_of.hpp"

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

/// Where all play alike, as in a test of balance, nobody is set apart.
std::optional<Party> traveller_among(Players bots) {
  const Parties people = kAllParties.where([&](Party party) { return !bots.has(player(party)); });
  if (people.empty() || people == kAllParties) return std::nullopt;
  if (!people.single()) fail_usage("the quick game is for one player against the referee's bots");
  return people.front();
}

class Definition final : public GameDefinition<Campaign>, public RefereeWithLevels<Campaign> {
 public:
  explicit Definition(const GameFiles& files)
      : data_(read_data(files)),
        campaign_(data_.rules, data_.board, data_.cards),
        referee_(read_referee(files, data_)),
        majorities_(files.catalogue.phrase("simulation-report.figures.majorities")),
        incumbency_(files.catalogue.phrase("simulation-report.factors.names.incumbency")),
        debate_(files.catalogue.phrase("simulation-report.factors.names.debate")) {}

  PlayerCounts player_counts() const override { return {kPartyCount, kPartyCount}; }
  Names player_ids(int /*count*/) const override { return data_.party_ids; }

  std::string player_named(const std::string& name, const Say& say) const override {
    const std::optional<Party> party = data_.party_called(name, say);
    return party ? data_.id_of(*party) : name;
  }

  bool has_variant() const override { return data_.rules.quick.stops > 0; }

  Campaign game(const Seating& seating) const override {
    Rules rules = data_.rules;
    if (!seating.bots.empty()) rules = with_handicap(rules, seating.bots, referee_->levels[seating.level]);
    rules.quick.is_on = seating.plays_variant.value_or(data_.plays_quick);
    if (rules.quick.is_on) rules.quick.traveller = traveller_among(seating.bots);
    return {rules, data_.board, data_.cards};
  }

  std::unique_ptr<const Narrator<Campaign>> narrator(const Campaign& /*game*/,
                                                     const Seating& seating) const override {
    return std::make_unique<CampaignNarrator>(data_, seating.say);
  }

  std::unique_ptr<const Policy<Campaign>> greedy() const override {
    return std::make_unique<GreedyCampaigner>(data_.rules, data_.cards, data_.balance.prices);
  }

  SearchSettings<Campaign> search_settings(const Campaign& /*game*/) const override {
    constexpr int kPlayouts = 400;
    return {campaign_reward, kPlayouts, SearchSettings<Campaign>::StandIn::referee};
  }

  void measure(const Campaign& game, Lineup<Campaign> lineup, const Run& run,
               Simulation& result) const override {
    const auto [tally, study] = simulate<Campaign, Study>(game, lineup, run);
    result.tally = tally;
    for (const Party party : kAllParties) {
      result.names.push_back(data_.field_of(party, "short"));
      result.places.push_back(data_.weaknesses[party].where);
    }
    for (const Action action : Actions::first(kActionCount)) {
      Simulation::Action& counts =
          result.actions.emplace_back(Simulation::Action{std::string(kActionIds[action])});
      for (const Party party : kAllParties) counts.times[player(party)] = study.times(party, action);
    }
    result.endings = {{"majorities", study.majorities(), "A majority", majorities_, "trophy"}};
    result.factors = {{"incumbency", incumbency_, study.incumbency()}, {"debate", debate_, study.debate()}};
    for (const Value& card : data_.printed_cards) {
      const auto id = static_cast<CardId>(result.cards.size());
      const Label& label = data_.card_labels[result.cards.size()];
      result.cards.push_back({label.id, card.member("title", {}), study.drawing(id), "cards", label.where});
    }
  }

  /// An action, a prayer, an option on a card, or hiring someone.
  std::optional<OptionName> name_of_option(const State& state, const Move& move) const override {
    const std::string written = notation_of(move, data_);
    if (state.phase == Phase::action) return OptionName{written, "action", written};
    if (state.phase == Phase::prayer) return OptionName{written, "prayer", written};
    const bool is_hiring = state.phase == Phase::hire && move == Move::accept();
    if (!is_hiring && state.phase != Phase::card_option) return std::nullopt;
    const std::string& card = data_.card_labels[static_cast<std::size_t>(state.card)].id;
    return OptionName{is_hiring ? "hiring " + card : fmt::format("{} of {}", written, card), card, card};
  }

  Location place_of_option(const OptionName& option) const override {
    const auto card = std::ranges::find(data_.card_labels, option.question, &Label::id);
    if (card != data_.card_labels.end()) return card->where;
    const std::string section = option.question == "prayer" ? "oil." + option.subject : option.subject + ".";
    const auto number = std::ranges::find_if(
        data_.texts.numbers, [&](const RuleNumber& each) { return each.path.starts_with(section); });
    return number == data_.texts.numbers.end() ? Location() : number->where;
  }

  std::unique_ptr<const SheetSpace<Campaign>> sheet_space(const LearnRequest& /*request*/) const override {
    return alberta::sheet_space(data_, referee_ ? referee_->referee.tie_breaks() : std::vector<Aim>());
  }

  const RefereeDefinition<Campaign>* referee() const override { return referee_ ? this : nullptr; }
  const RefereeSheet& sheet() const override { return referee_->sheet; }
  Record sheet_values() const override { return referee_->values; }
  Players solo_places() const override { return Players::first(kPartyCount); }

  std::unique_ptr<const Referee<Campaign>> policy(const Seating& /*seating*/) const override {
    return std::make_unique<CampaignReferee>(referee_->referee);
  }

  Record handicap_values(Level level) const override {
    const Handicap& handicap = referee_->levels[level];
    return {{"money", data_.coins(handicap.money)},
            {"waffle", handicap.waffle},
            {"debate", handicap.debate},
            {"oppo_roll", handicap.oppo},
            {"oppo", percent(handicap.oppo)}};  // The same number, as released templates print it.
  }

  Value worked_turn(Diagnostics& diagnostics) const override {
    return alberta::worked_turn(*referee_, data_, diagnostics);
  }

  Record values() const override {
    Record values = data_.values;
    values.insert(values.end(), {{"track", poll_track(data_.rules)},
                                 {"gauge", oil_gauge(data_.rules.oil)},
                                 {"everyone", percent(kEveryone)},
                                 {"party_count", kPartyCount},
                                 {"die_sides", Die::kSides}});
    return values;
  }

  Value play_example(const Node& example, Diagnostics& diagnostics) const override {
    return alberta::play_example(example, campaign_, data_, diagnostics);
  }

  Report score(const Node& file, DiceSource& dice, Diagnostics& diagnostics) const override {
    return score_night(file, data_, dice, diagnostics);
  }

  Node ask_for_score(const Dialogue& dialogue) const override { return ask_for_final_table(dialogue, data_); }

  const RuleTexts& texts() const override { return data_.texts; }
  Names rulings() const override { return ruling_ids(kRulings); }

  std::vector<Variant<Campaign>> variants(std::optional<std::size_t> ruling,
                                          const CheckRequest& /*request*/) const override {
    return every_setup(data_, ruling);
  }

  void check(const PlayChecks<Campaign>& checks, const CheckRequest& request,
             Findings& findings) const override {
    const bool has_bots = referee_ && referee_->sheet.is_sound();
    check_design(campaign_, data_, findings);
    check_play(data_, has_bots ? &referee_->referee : nullptr, checks, request, findings);
  }

  void add_exact_figures(const CheckRequest& request, Findings& findings) const override {
    note_exact_figures(data_, request, findings);
  }

 private:
  Data data_;
  Campaign campaign_;
  std::optional<RefereeFile> referee_;
  // Labels of the simulation's report.
  Value majorities_;
  Value incumbency_;
  Value debate_;
};

}  // namespace

Data read_data(const GameFiles& files) {
  Data data;
  const bool has_parties = files.diagnostics.attempt([&] { read_rules(files, data); });
  files.diagnostics.attempt([&] { read_board(files, data); });
  if (has_parties) files.diagnostics.attempt([&] { read_cards(files, data); });
  files.diagnostics.stop_on_error();
  data.catalogue_texts = files.catalogue.texts();
  return data;
}

std::unique_ptr<Ruleset> load(const GameFiles& files) {
  return std::make_unique<RulesetOf<Campaign>>(std::make_unique<Definition>(files), files.read_examples);
}

}  // namespace hustings::alberta
