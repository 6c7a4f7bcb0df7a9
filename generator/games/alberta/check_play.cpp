#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>
#include <utility>

#include "engine/alberta/proofs.hpp"
#include "generator/games/alberta/checks.hpp"
#include "generator/rules/play_checks.hpp"
#include "generator/rules/supply_histogram.hpp"

namespace hustings::alberta {
namespace {

/// What games used: for the notes on coverage, and to compare with what the kit prints.
struct Usage {
  std::bitset<kMaxCards> cards;
  std::bitset<kMaxSpaces> spaces;
  SupplyHistogram tokens;
  SupplyHistogram coins;
  SupplyHistogram unprinted_seats;
  int most_tokens = 0;  // In the game under way.
  int most_coins = 0;

  void see(const Campaign& /*game*/, const State& state, Move move) {
    if (move.kind == Move::Kind::draw) cards.set(static_cast<std::size_t>(move.value));
    int held = 0;
    for (const Party party : kAllParties) {
      const Leader& leader = state.leaders[party];
      spaces.set(static_cast<std::size_t>(leader.space));
      held += leader.money;
      // One on the poll track, one in the Lake, and one for each turn to miss.
      most_tokens = std::max(most_tokens, 1 + state.waffle[party] + static_cast<int>(state.in_lake == party) +
                                              leader.missed_turns);
    }
    most_coins = std::max(most_coins, held);
  }

  void end_game(const Campaign& game, const State& state) {
    tokens.add(std::exchange(most_tokens, 0));
    coins.add(std::exchange(most_coins, 0));
    const Rules& rules = game.rules();
    const auto is_unprinted = [&](int seats) {
      const int lowest_square =
          (std::max(seats * kEveryone - kEveryone / 2, 0) + rules.seats.total - 1) / rules.seats.total;
      return lowest_square > kEveryone || rules.seats_for(lowest_square) != seats;
    };
    unprinted_seats.add(
        static_cast<int>(std::max(std::ranges::count_if(state.count.after_bonus, is_unprinted),
                                  std::ranges::count_if(state.count.seats, is_unprinted))));
  }

  Usage& operator+=(const Usage& other) {
    cards |= other.cards;
    spaces |= other.spaces;
    tokens += other.tokens;
    coins += other.coins;
    unprinted_seats += other.unprinted_seats;
    return *this;
  }
};

/// "Greens 10, NDP 20, ..."
std::string by_party(const PerParty<int>& counts, const Data& data) {
  Names items;
  for (const Party party : kAllParties)
    items.push_back(fmt::format("{} {}", data.short_name(party), counts[party]));
  return fmt::format("{}", fmt::join(items, ", "));
}

Finding count_every_split(const Rules& rules, const SeatSurvey& survey, const Data& data,
                          const Location& where) {
  std::vector<Diagnostic> problems;
  const auto report = [&](const SeatSurvey::Trouble& trouble, const std::string& what) {
    if (!trouble.example) return;
    problems.push_back({fmt::format("{} in {} of {} vote splits", what, with_commas(trouble.splits),
                                    with_commas(survey.splits)),
                        where, "such as " + by_party(*trouble.example, data)});
  };
  report(survey.off_total, fmt::format("the seats total {} to {}, and miss {},", survey.fewest_seats,
                                       survey.most_seats, rules.seats.total));
  report(survey.below_zero, "a party goes below zero seats");
  report(survey.stuck, "the lead is tied, and the count is stuck,");
  Finding finding = Finding::from("seat-rules",
                                  fmt::format("all {} vote splits give {} seats, none negative",
                                              with_commas(survey.splits), rules.seats.total),
                                  problems);
  finding.figures = {{"splits", survey.splits},
                     {"off_total", survey.off_total.splits},
                     {"fewest_seats", survey.fewest_seats},
                     {"most_seats", survey.most_seats},
                     {"below_zero", survey.below_zero.splits},
                     {"tied", survey.tied}};
  finding.stop_short(survey.splits, survey.splits_left, "vote splits");
  return finding;
}

/// As written, a tied lead would hide the other two faults, so that ruling stays and its cases are counted.
Finding count_as_written(const Data& data, const Workers& workers) {
  Rules rules = data.rules;
  rules.rulings[Ruling::short_seats] = Reading::none;
  rules.rulings[Ruling::seat_total] = Reading::none;
  rules.rulings[Ruling::lead_tie] = Reading::random;
  const SeatSurvey survey = survey_seats(rules, workers);
  Finding finding = count_every_split(rules, survey, data, {});
  if (survey.splits_left > 0) return finding;
  finding.summary = fmt::format(
      "of {} vote splits, {} miss {} seats ({} to {}), {} put a party below zero, and {} tie for the lead",
      with_commas(survey.splits), with_commas(survey.off_total.splits), rules.seats.total,
      survey.fewest_seats, survey.most_seats, with_commas(survey.below_zero.splits),
      with_commas(survey.tied));
  finding.problems.clear();
  return finding;
}

Finding debate_note(const Data& data) {
  const PerParty<double> chances = debate_chances(Campaign(data.rules, data.board, data.cards));
  Names listed;
  Record figures;
  for (const Party party : kAllParties) {
    listed.push_back(fmt::format("{} {:.2f}%", data.id_of(party), 100 * chances[party]));
    figures.emplace_back(data.id_of(party), chances[party]);
  }
  return {"debate-odds",
          Finding::Status::note,
          fmt::format("with no staff, the debate goes to {}", fmt::join(listed, ", ")),
          {},
          {{"chances", figures}}};
}

void check_supply(const Data& data, const Usage& usage, Findings& findings) {
  const Supply& supply = data.supply;
  findings.push_back(
      usage.tokens.against("supply-tokens", supply.tokens, "tokens a party", supply.tokens_where));
  findings.push_back(usage.coins.against("supply-money", supply.coins, "coins in notes", supply.notes_where));
  const Diagnostic skipped{
      "too many counts need a number of seats that no square shows", data.seats_where,
      "with more than 100 seats, the track skips some numbers; lower the total, or the bonus"};
  findings.push_back(usage.unprinted_seats.against(
      "supply-track", 0, "in 99.9% of games, every party's seats are a number on the track", skipped));
}

template <std::size_t Size>
Finding coverage(const std::string& things, const std::vector<Label>& labels, const std::bitset<Size>& seen) {
  Names unseen;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (!seen[i]) unseen.push_back(labels[i].id);
  }
  return coverage_note(things + "-seen", things, labels.size(), unseen);
}

}  // namespace

std::vector<Variant<Campaign>> every_setup(const Data& data, std::optional<std::size_t> ruling) {
  using Start = Rules::Setup::Start;
  Rules rules = data.rules;
  rules.quick.is_on = data.plays_quick;
  Names settings = take_away(ruling, kRulings.items, rules.rulings.items);
  std::vector<Variant<Campaign>> variants{{Campaign(rules, data.board, data.cards), "", settings}};

  if (rules.quick.stops > 0) {
    Rules varied = rules;
    varied.quick.is_on = !data.plays_quick;
    variants.push_back({Campaign(varied, data.board, data.cards),
                        varied.quick.is_on ? " of the quick variant" : " with no variant", settings});
    variants.back().settings.emplace_back(varied.quick.is_on ? "variant=quick" : "variant=none");
  }

  const std::string other = rules.setup.start == Start::flat ? "rolled" : "flat";
  rules.setup.start = rules.setup.start == Start::flat ? Start::rolled : Start::flat;
  settings.push_back("setup.start=" + other);
  variants.push_back({Campaign(rules, data.board, data.cards), " with a " + other + " start", settings});
  return variants;
}

void check_play(const Data& data, const Policy<Campaign>* bots, const PlayChecks<Campaign>& checks,
                const CheckRequest& request, Findings& findings) {
  auto [all_play, random_play] = checks.check_invariants<Usage>(findings);
  request.progress("counting every vote split");
  findings.push_back(
      count_every_split(data.rules, survey_seats(data.rules, request.run.workers), data, data.seats_where));
  const std::vector<const Policy<Campaign>*> lineup(kPartyCount, bots);
  const Run quarter{(request.run.games + 3) / 4, request.run.seed, request.run.workers};
  if (bots != nullptr)
    random_play += simulate<Campaign, Usage>({data.rules, data.board, data.cards}, lineup, quarter).notes;
  check_supply(data, random_play, findings);
  findings.push_back(coverage("cards", data.card_labels, all_play.cards));
  findings.push_back(coverage("spaces", data.space_labels, all_play.spaces));
}

void note_exact_figures(const Data& data, const CheckRequest& request, Findings& findings) {
  if (request.as_written) {
    request.progress("counting every vote split");
    findings.push_back(count_as_written(data, request.run.workers));
  }
  findings.push_back(debate_note(data));
}

}  // namespace hustings::alberta
