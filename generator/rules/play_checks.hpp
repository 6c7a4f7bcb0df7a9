// Checking any game by playing it.

#pragma once

#include <fmt/format.h>

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/ruling.hpp"
#include "engine/core/shrink.hpp"
#include "generator/rules/narration.hpp"

namespace hustings {

/// A note that lists what did not come up in play. `things` is the plural noun.
Finding coverage_note(std::string id, const std::string& things, std::size_t total, const Names& unseen);

/// A way of setting a game up, such as one of its starts.
template <Game G>
struct Variant {
  G game;
  std::string label;  ///< Ends "... of games"; empty for the kit's own.
  Names settings;
  std::optional<G> told{};  ///< The same game with all that a story needs, if that makes it slower.
  int shrinking = kUsualShrinking;
};

/// The checks that any game gets by being played.
template <Game G>
class PlayChecks {
 public:
  /// `variants(ruling)` gives the ways to set the game up with that ruling taken away, the kit's own first.
  using Variants = std::function<std::vector<Variant<G>>(std::optional<std::size_t> ruling)>;

  PlayChecks(const Narrator<G>& narrator, Names rulings, Variants variants, const CheckRequest& request)
      : narrator_(narrator),
        rulings_(std::move(rulings)),
        variants_(std::move(variants)),
        request_(request) {}

  /// Adds a finding for each invariant, and for each gap that is open. The games are shared evenly among the
  /// variants and the two mixes of players. Returns the notes on all the games, and on those of the random
  /// players alone.
  template <class Notes>
  std::pair<Notes, Notes> check_invariants(Findings& findings) const {
    const std::vector<Variant<G>> variants = variants_({});
    const auto shares = static_cast<std::int64_t>(variants.size() * kMixes.size());
    std::pair<Notes, Notes> notes;
    std::map<std::string, Finding> violations;
    std::map<std::string, std::int64_t> counts;
    std::int64_t games = 0;
    std::int64_t share = 0;
    for (const Variant<G>& variant : variants) {
      for (const PlayerMix mix : kMixes) {
        request_.progress(fmt::format("playing games, part {} of {}", share + 1, shares));
        const Run run{(request_.run.games + shares - 1 - share) / shares,
                      request_.run.seed + static_cast<std::uint64_t>(share), request_.run.workers};
        const Inspection<G, Notes> seen = inspect<Notes>(variant.game, mix, run);
        ++share;
        games += seen.games;
        notes.first += seen.notes;
        if (mix == PlayerMix::random) notes.second += seen.notes;
        for (const auto& [fault, sighting] : seen.faults) {
          counts[fault] += sighting.games;
          if (!violations.contains(fault)) violations[fault].show(shrunk(variant, fault, sighting.shortest));
        }
      }
    }
    const std::span<const Invariant> own = variants.front().game.invariants();
    std::vector<Invariant> invariants(own.begin(), own.end());
    invariants.push_back(kGameEnds);
    for (const auto& violation : violations) {
      if (std::ranges::count(invariants, violation.first, &Invariant::id) == 0)
        invariants.push_back({violation.first, "the rules say how to go on"});
    }
    for (const auto& [name, claim] : invariants) {
      const std::string id(name);
      Finding& finding = findings.emplace_back(std::move(violations[id]));
      rate(finding, id, counts[id], games, {});
      finding.summary = fmt::format("{}: {}", claim, finding.summary);
    }
    return notes;
  }

  /// Takes the rulings away one at a time, and adds a finding for each.
  void check_as_written(Findings& findings) const {
    for (std::size_t ruling = 0; ruling < rulings_.size(); ++ruling) {
      request_.progress(fmt::format("playing without ruling {} of {}", ruling + 1, rulings_.size()));
      findings.push_back(without(ruling));
    }
  }

  /// A note of the rulings whose absence changes none of the games.
  Finding idle_rulings() const {
    request_.progress("looking for rulings that never come up");
    Names idle;
    for (std::size_t ruling = 0; ruling < rulings_.size(); ++ruling) {
      const std::vector<Variant<G>> variants = variants_(ruling);
      const Run run{std::max<std::int64_t>(request_.run.games / std::ssize(variants), 1), request_.run.seed,
                    request_.run.workers};
      if (!any_has_fault(variants, run)) idle.push_back(rulings_[ruling]);
    }
    return coverage_note("rulings-seen", "rulings", rulings_.size(), idle);
  }

 private:
  static constexpr std::array kMixes{PlayerMix::random, PlayerMix::mixed};

  /// Most faults come up at once, so every variant's first games are played before the rest.
  static bool any_has_fault(const std::vector<Variant<G>>& variants, const Run& whole) {
    constexpr std::int64_t kFirstLook = 100;
    Run first = whole;
    first.games = std::min(kFirstLook, whole.games);
    Run rest = whole;
    rest.games -= first.games;
    rest.first_game = first.games;
    for (const Run& run : {first, rest}) {
      for (const Variant<G>& variant : variants) {
        if (!inspect<NoNotes>(variant.game, PlayerMix::mixed, run).faults.empty()) return true;
      }
    }
    return false;
  }

  /// The rate is that of the first set-up and mix in which the gap shows.
  Finding without(std::size_t ruling) const {
    Finding finding;
    std::int64_t games = 0;
    for (const PlayerMix mix : kMixes) {
      for (const Variant<G>& variant : variants_(ruling)) {
        const Inspection<G, NoNotes> seen = inspect<NoNotes>(variant.game, mix, request_.run);
        games += seen.games;
        if (seen.faults.empty()) continue;
        std::int64_t count = 0;
        for (const auto& fault : seen.faults) count += fault.second.games;
        finding.show(shrunk(variant, seen.faults.begin()->first, seen.faults.begin()->second.shortest));
        rate(finding, rulings_[ruling], count, seen.games,
             variant.label + (mix == PlayerMix::random ? "" : " under mixed play"));
        return finding;
      }
    }
    rate(finding, rulings_[ruling], 0, games, " with this kit's data");
    return finding;
  }

  static void rate(Finding& finding, std::string id, std::int64_t count, std::int64_t games,
                   const std::string& label) {
    const double share = games == 0 ? 0 : static_cast<double>(count) / static_cast<double>(games);
    finding.id = std::move(id);
    finding.status = count == 0 ? Finding::Status::not_seen : Finding::Status::violated;
    finding.summary =
        count == 0 ? fmt::format("not seen in {} games{}", with_commas(games), label)
                   : fmt::format("fails in {} of {} games{}", as_percent(share), with_commas(games), label);
    finding.figures = {{"games", games}, {"failures", count}, {"rate", share}};
  }

  Counterexample shrunk(const Variant<G>& variant, std::string_view fault,
                        std::vector<typename G::Move> moves) const {
    if (fault != kGameEnds.id)
      moves = Shrinker<G>(variant.game, fault, std::move(moves), variant.shrinking).run();
    Counterexample example = narrate<G>(variant.told.value_or(variant.game), narrator_, moves);
    example.settings = variant.settings;
    return example;
  }

  const Narrator<G>& narrator_;
  Names rulings_;
  Variants variants_;
  const CheckRequest& request_;
};

/// The ids of a game's rulings.
Names ruling_ids(const auto& specs) {
  Names ids;
  for (const auto& spec : specs) ids.emplace_back(spec.id);
  return ids;
}

/// Sets one ruling to `none`, and mends any other that is, so that each fault has one cause. With no ruling
/// it changes nothing. Returns the `--set` arguments that do the same.
template <class Reading, std::size_t Count>
Names take_away(std::optional<std::size_t> ruling, const std::array<RulingSpec<Reading>, Count>& specs,
                std::array<Reading, Count>& readings) {
  Names settings;
  for (std::size_t i = 0; ruling && i < Count; ++i) {
    if (i != *ruling && readings[i] != Reading::none) continue;
    const auto option =
        i == *ruling ? typename RulingSpec<Reading>::Option{"none", Reading::none} : specs[i].options.front();
    readings[i] = option.reading;
    settings.push_back(fmt::format("rulings.{}={}", specs[i].id, option.id));
  }
  return settings;
}

}  // namespace hustings
