// Reading a Superdelegate kit.

#pragma once

#include "engine/superdelegate/race.hpp"
#include "generator/rules/ruleset.hpp"

namespace hustings::superdelegate {

inline constexpr int kMaxTarget = 5000;
inline constexpr int kMaxPrimaries = 1000;
inline constexpr int kMostPoints = 1000;
/// More than any race can reach, with extra ballots or without.
inline constexpr int kMaxDelegates = 1'000'000;

inline const char* id_of(Candidate candidate) { return candidate == Candidate::a ? "A" : "B"; }

/// What a kit's files say: the engine's half, and the half that is only printed.
struct Data {
  Rules rules;
  int printed_players = 0;
  /// Why no pieces can be printed for that many, if they cannot.
  std::optional<Diagnostic> too_many_players;
  List calendar;
  Location primaries_where;
  Record values;
  Value catalogue_texts;

  // For the checks.
  int extra_rows = 0;
  Location extra_rows_where;
  Location rulings_where;
  RuleTexts texts;

  /// It prints as the language's letter, and a select sees its id.
  Value letter_of(Candidate candidate) const;
};

/// Reads rules.yaml and calendar.yaml.
Data read_data(const GameFiles& files);

/// Reads `[for A, for B]`.
PerCandidate<int> read_pair(const Node& list, int most);

}  // namespace hustings::superdelegate
