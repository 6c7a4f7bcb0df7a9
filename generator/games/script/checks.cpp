#include "generator/games/script/checks.hpp"

#include <fmt/format.h>

#include "generator/games/script/faults.hpp"
#include "generator/games/script/narrator.hpp"
#include "generator/games/script/odds_report.hpp"
#include "generator/games/script/survey.hpp"

namespace hustings::script {
namespace {

using Watch = Settings::Watch;

std::vector<int> counts_to_check(PlayerCounts players) {
  constexpr int kMostCounts = 6;
  std::vector<int> counts;
  for (int count = players.least; count <= players.most; ++count) {
    if (std::ssize(counts) < kMostCounts - 1 || count == players.most) counts.push_back(count);
  }
  return counts;
}

ScriptGame told_game(const ScriptGame& game) {
  return game.with({.players = game.players(),
                    .watch = Watch::thorough,
                    .tables = game.settings().tables,
                    .is_heard = true});
}

/// Tells the game up to a fault that the story might not show by itself.
Finding violation(const Data& data, const ScriptGame& game, std::span<const int> answers,
                  const ScriptFault& fault, const Say& say) {
  const ScriptGame told = told_game(game);
  const ScriptNarrator narrator(data, told, {.players = game.players(), .say = say});
  Counterexample example = narrate<ScriptGame>(told, narrator, game.moves_of(answers));
  if (!example.cause) {
    example.cause = diagnostic_of(fault, data);
    example.story.back() = "It goes on, until this:" + in_brief(example.cause);
  }
  Finding finding{fault.id, Finding::Status::violated, example.cause->message};
  finding.show(std::move(example));
  return finding;
}

void mark_proved(const Data& data, std::int64_t positions, Findings& findings) {
  std::vector<Invariant> proved = data.invariants;
  proved.push_back({kGameEnds.id, "an end can be reached"});
  for (const auto& [id, claim] : proved) {
    Finding& finding = *std::ranges::find(findings, id, &Finding::id);
    finding.status = Finding::Status::proved;
    finding.summary = fmt::format("{}: in all {} positions", claim, with_commas(positions));
    finding.figures.emplace_back("positions", positions);
  }
}

/// Says `proved` only if every number of players was explored whole.
void explore_whole(const Data& data, const CheckRequest& request, Findings& findings) {
  std::int64_t positions = 0;
  for (int players = data.players.least; players <= data.players.most; ++players) {
    request.progress(fmt::format("exploring every position for {} players", players));
    const ScriptGame game = data.game({.players = players, .tables = data.tables});
    const Exploring exploring{std::vector(static_cast<std::size_t>(players), Way::random), data.tables.get(),
                              true};
    const Exploration explored = explore(game, exploring, request.run.workers);
    positions += static_cast<std::int64_t>(explored.positions);
    if (explored.end == Exploration::End::fault) {
      Finding found = violation(data, game, explored.answers, explored.fault, request.say);
      found.summary += ": seen in no game played, and found by exploring";
      auto finding = std::ranges::find(findings, found.id, &Finding::id);
      if (finding == findings.end()) finding = findings.insert(finding, found);
      found.figures = finding->figures;
      *finding = found;
      return;
    }
    const bool is_too_much = players < data.players.most && std::cmp_greater(positions, kMostPositions);
    if (explored.end != Exploration::End::whole || is_too_much) {
      const std::string why =
          why_unexplored(is_too_much ? Exploration::End::too_many_positions : explored.end);
      findings.push_back(
          {"explored", Finding::Status::note,
           fmt::format("play proves nothing here, as with {} players the game {}", players, why)});
      return;
    }
  }
  mark_proved(data, positions, findings);
}

}  // namespace

std::vector<Variant<ScriptGame>> variants_of(const Data& data, std::optional<std::size_t> ruling,
                                             const Say& say) {
  Settings settings{.watch = Watch::invariants, .tables = data.tables};
  std::shared_ptr<Pool> pool = data.pool;
  Names arguments;
  if (ruling) {
    Program program = data.program();
    program.rulings[*ruling].reading = kNoReading;
    settings = {.only_gap = program.rulings[*ruling].id};
    arguments.push_back(fmt::format("rulings.{}={}", *settings.only_gap, kNoReading));
    pool = std::make_shared<Pool>(std::move(program));
  }
  // Each game that meets a limit, or never ends, takes as long as thousands of others.
  settings.on_fault = [&data, say, arguments](const ScriptGame& game, const State& state) {
    const std::string& id = state.fault->id;
    const bool is_endless = id == kGameEnds.id;
    if (id != kWithinLimits.id && !is_endless) return;
    const std::span<const int> answers = state.answers;
    Finding found =
        violation(data, game, is_endless ? answers.first(std::min(answers.size(), kKeptOfEndless)) : answers,
                  *state.fault, say);
    found.counterexample->settings = arguments;
    throw PlayStopped(found);
  };
  std::vector<Variant<ScriptGame>> variants;
  for (const int players : counts_to_check(data.players)) {
    settings.players = players;
    const ScriptGame game(pool, settings, data.invariants);
    variants.push_back({game, variants.empty() ? "" : fmt::format(" with {} players", players), arguments,
                        told_game(game), kShrinking});
  }
  return variants;
}

void check_script(const Data& data, const RefereeFile* referee, const PlayChecks<ScriptGame>& checks,
                  const CheckRequest& request, Findings& findings) {
  const OptionsSeen seen = checks.check_invariants<OptionsSeen>(findings).first;
  const auto is_sound = [&] {
    return std::ranges::count(findings, Finding::Status::violated, &Finding::status) == 0;
  };
  if (is_sound()) explore_whole(data, request, findings);
  if (!is_sound()) return;
  request.progress("looking for lines that never run");
  const Survey survey = survey_games(data, request.run);
  check_names(data, referee, survey, seen, request.say, findings);
  add_coverage_notes(data, referee, survey, seen, findings);
}

}  // namespace hustings::script
