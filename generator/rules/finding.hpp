// The results of checks.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/simulation.hpp"
#include "generator/base/value.hpp"

namespace hustings {

inline constexpr std::int64_t kUsualSeed = 1;
inline constexpr std::int64_t kUsualCheckGames = 20'000;

/// A game as its file has it.
struct Recording {
  Names settings{};  ///< What to `--set` in the kit's rules to play it.
  int players = 0;
  Names moves{};
  std::string level{};
  Names bots{};
};

/// A game from its first move to a fault.
struct Counterexample : Recording {
  Names story{};  ///< Each move in the game's words, and then the fault.
  std::string file{};
  std::optional<Diagnostic> cause{};  ///< Where the fault is in the kit, if it has a place.
};

/// The result of one check.
struct Finding {
  enum class Status : std::uint8_t { proved, not_seen, violated, note };

  std::string id;
  Status status = Status::proved;
  std::string summary{};
  /// What is wrong, with its places. A violation is a mere warning if there are some and none is an error.
  std::vector<Diagnostic> problems{};
  Record figures{};
  std::optional<Counterexample> counterexample{};

  /// Proved if there are no problems.
  static Finding from(std::string id, std::string claim, std::vector<Diagnostic> problems);
  bool is_warning() const;
  /// For a proof that has tried some cases, and whose budget `left` others, if it did. `things` is their
  /// noun.
  void stop_short(std::int64_t tried, std::int64_t left, const std::string& things);
  /// Takes a counterexample, and its cause as a problem.
  void show(Counterexample example);
};

using Findings = std::vector<Finding>;

/// Is thrown by a check whose fault makes every further game too costly to play.
struct PlayStopped : std::exception {
  explicit PlayStopped(Finding found) : finding(std::move(found)) {}
  Finding finding;
};

/// Words one of the kit's values as a line of plain text.
using Say = std::function<std::string(const Value&)>;

struct CheckRequest {
  Run run;
  bool as_written = false;
  /// Is told what is being checked.
  std::function<void(const std::string&)> progress = [](const std::string&) {};
  Say say{};
};

/// "4,598,126"
std::string with_commas(std::int64_t number);
/// "52.1%", with more decimals for a share that would otherwise look like none or all.
std::string as_percent(double share);

}  // namespace hustings
