#include "generator/balance/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "generator/formats/setting.hpp"

namespace hustings {
namespace {

/// Game by game, which leaves out the luck that they share.
Difference paired(const Tally& before, const Tally& after,
                  const std::function<int(const GameResult&)>& figure) {
  Average change;
  for (std::size_t game = 0; game < before.results.size(); ++game)
    change.add(figure(after.results[game]) - figure(before.results[game]));
  return {change.mean(), change.margin()};
}

bool names_card(const std::string& setting, const std::string& id) {
  const std::string path = "-" + slug_in_any_script(DataSetting(setting).key().path.text) + "-";
  return !whole_number(id) && path.find("-" + slug_in_any_script(id) + "-") != std::string::npos;
}

}  // namespace

void Comparison::add(Variation variation, Simulation simulation) {
  ComparedVariant& own = variants_.emplace_back(ComparedVariant{std::move(variation), std::move(simulation)});
  const Simulation& base = variants_.front().simulation;
  Tally& tally = own.simulation.tally;
  const auto players = static_cast<int>(std::min(base.players.size(), own.simulation.players.size()));
  for (const Player player : Players::first(players)) {
    own.first.push_back(paired(
        base.tally, tally, [&](const GameResult& game) { return game.outcome.first.has(player) ? 1 : 0; }));
    own.wins.push_back(paired(
        base.tally, tally, [&](const GameResult& game) { return game.outcome.winners.has(player) ? 1 : 0; }));
  }
  own.rounds = paired(base.tally, tally, &GameResult::rounds);
  if (variants_.size() > 1) tally.results = std::vector<GameResult>();
}

bool Comparison::are_wins_first_places() const {
  return std::ranges::all_of(variants_, [](const ComparedVariant& variant) {
    return variant.simulation.tally.first == variant.simulation.tally.wins;
  });
}

Names Comparison::cards_of_note() const {
  constexpr std::size_t kMostCards = 8;
  constexpr double kFalseAlarms = 0.01;
  const ComparedVariant& base = variants_.front();
  const auto figures = static_cast<double>((base.simulation.cards.size() + 1) * variants_.size());
  const double needed = standard_errors_for(kFalseAlarms / figures) / kZ95;
  std::vector<std::pair<double, std::string>> noted;
  for (const Simulation::Factor& card : base.simulation.cards) {
    const auto names_it = [&](const std::string& setting) { return names_card(setting, card.id); };
    double clearest =
        std::ranges::any_of(base.variation.settings, names_it) ? std::numeric_limits<double>::infinity() : 0;
    for (const ComparedVariant& variant : variants_) {
      const Simulation::Factor* other = card_in(variant.simulation, card.id);
      if (other == nullptr || card.effect.cases == 0) continue;
      const Difference moved = change_between(card.effect.first, other->effect.first);
      clearest = std::max(clearest, std::abs(moved.change) / moved.margin);
    }
    if (clearest > needed) noted.emplace_back(clearest, card.id);
  }
  std::ranges::stable_sort(noted, std::greater(), &std::pair<double, std::string>::first);
  Names ids;
  for (std::size_t place = 0; place < std::min(noted.size(), kMostCards); ++place)
    ids.push_back(noted[place].second);
  return ids;
}

const Simulation::Factor* card_in(const Simulation& simulation, const std::string& id) {
  const auto card = std::ranges::find(simulation.cards, id, &Simulation::Factor::id);
  return card == simulation.cards.end() || card->effect.cases == 0 ? nullptr : &*card;
}

Difference change_between(const Difference& before, const Difference& after) {
  return {after.change - before.change,
          std::sqrt(before.margin * before.margin + after.margin * after.margin)};
}

}  // namespace hustings
