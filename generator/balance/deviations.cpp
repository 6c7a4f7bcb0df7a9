#include "generator/balance/deviations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace hustings {
namespace {

using Factor = Simulation::Factor;

/// With fewer cases, a card's interval is not to be trusted.
constexpr std::int64_t kFewestCases = 30;

double median(std::vector<double> numbers) {
  std::ranges::sort(numbers);
  return (numbers[(numbers.size() - 1) / 2] + numbers[numbers.size() / 2]) / 2;
}

/// Four times the deck's spread, and at least ten points. The spread is a standard deviation that a few
/// broken cards do not change, without what noise adds to it.
double usual_limit(const Deviations& deck) {
  constexpr double kLeast = 0.10;
  constexpr double kSpreads = 4;
  constexpr double kDeviationsInMedian = 1.4826;
  std::vector<double> distances;
  std::vector<double> errors;
  for (const Deviation& card : deck) {
    distances.push_back(std::abs(card.size));
    errors.push_back(card.error);
  }
  const double seen = kDeviationsInMedian * median(distances);
  const double noise = median(errors);
  return std::max(kLeast, kSpreads * std::sqrt(std::max(seen * seen - noise * noise, 0.0)));
}

/// `common` has what all the trial's deviations share.
Deviations of_deck(const std::vector<const Factor*>& cards, const Bound& bound, const Deviation& common) {
  const auto effect_of = [&](const Factor* card) {
    return common.counts_wins ? card->effect.wins : card->effect.first;
  };
  std::vector<double> changes;
  changes.reserve(cards.size());
  for (const Factor* card : cards) changes.push_back(effect_of(card).change);
  const double middle = median(changes);
  const double with_error_of_middle = std::sqrt(1 + 2.0 / static_cast<double>(cards.size()));
  Deviations deck;
  for (const Factor* card : cards) {
    Deviation& deviation = deck.emplace_back(common);
    deviation.id = card->id;
    deviation.where = card->where;
    deviation.middle = middle;
    deviation.size = effect_of(card).change - middle;
    deviation.error = with_error_of_middle * effect_of(card).margin / kZ95;
  }
  const double limit = bound.kind == Bound::Kind::given ? bound.share : usual_limit(deck);
  for (Deviation& card : deck) card.limit = limit;
  return deck;
}

void add_cards(const Simulation& simulation, const Bound& bound, const Deviation& common, Deviations& all) {
  std::map<std::string, std::vector<const Factor*>> decks;
  for (const Factor& card : simulation.cards) {
    if (card.effect.cases >= kFewestCases) decks[card.deck].push_back(&card);
  }
  for (const auto& deck : decks)
    std::ranges::move(of_deck(deck.second, bound, common), std::back_inserter(all));
}

double mean_share(const EnumArray<Player, std::int64_t, kMaxPlayers>& counts, const Simulation& simulation) {
  std::int64_t all = 0;
  for (const std::int64_t count : counts) all += count;
  return static_cast<double>(all) /
         static_cast<double>(simulation.tally.games * std::ssize(simulation.players));
}

void add_seats(const Simulation& simulation, const Bound& bound, const Deviation& common, Deviations& all) {
  constexpr double kLeastUsualLimit = 0.02;
  const Tally& tally = simulation.tally;
  const auto& counts = common.counts_wins ? tally.wins : tally.first;
  const double even = mean_share(counts, simulation);
  for (std::size_t seat = 0; seat < simulation.players.size(); ++seat) {
    const Estimate own = estimate(counts[static_cast<Player>(seat)], tally.games);
    Deviation& deviation = all.emplace_back(common);
    deviation.kind = Deviation::Kind::seat;
    deviation.id = simulation.players[seat];
    deviation.where = simulation.places.empty() ? bound.where : simulation.places[seat];
    deviation.middle = even;
    deviation.size = own.share - even;
    deviation.error = (own.high - own.low) / 2 / kZ95;
    deviation.limit = bound.kind == Bound::Kind::given ? bound.share : std::max(even / 2, kLeastUsualLimit);
  }
}

}  // namespace

Deviations measure_deviations(const Ruleset& ruleset, const Bounds& bounds, std::size_t trial,
                              const Run& run) {
  constexpr double kNearlyAll = 0.99;
  const BalanceTrial& own = bounds.trials[trial];
  const Simulation simulation = ruleset.simulate({run, {own.policy}, own.players});
  require_finished(simulation.tally, ruleset.texts(), "balance");
  const Deviation common{
      .id = {}, .trial = trial, .counts_wins = mean_share(simulation.tally.first, simulation) > kNearlyAll};
  Deviations all;
  if (own.cards.kind != Bound::Kind::none) add_cards(simulation, own.cards, common, all);
  if (own.seats.kind != Bound::Kind::none && own.players > 1) add_seats(simulation, own.seats, common, all);
  return all;
}

std::string how_played(const Bounds& bounds, std::size_t trial) {
  const BalanceTrial& own = bounds.trials[trial];
  return fmt::format("under {} play", own.policy) +
         (bounds.player_counts > 1 ? fmt::format(" with {} players", own.players) : "");
}

std::string subject_of(const Deviation& deviation) {
  if (deviation.kind == Deviation::Kind::card) return fmt::format("the card '{}'", deviation.id);
  return whole_number(deviation.id) ? "player " + deviation.id : fmt::format("'{}'", deviation.id);
}

std::string in_words(const Deviation& deviation, const Bounds& bounds) {
  const std::string played = how_played(bounds, deviation.trial);
  if (deviation.kind == Deviation::Kind::card) {
    return fmt::format("{} is worth {:.1f} points of {} {} than the middle of its deck, {}",
                       subject_of(deviation), 100 * std::abs(deviation.size),
                       deviation.counts_wins ? "winning" : "first place",
                       deviation.size > 0 ? "more" : "less", played);
  }
  return fmt::format("{} {} {:.1f}% of games {}, where an even share is {:.1f}%", subject_of(deviation),
                     deviation.counts_wins ? "wins" : "comes first in",
                     100 * (deviation.middle + deviation.size), played, 100 * deviation.middle);
}

}  // namespace hustings
