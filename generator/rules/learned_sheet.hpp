// What `referee learn` asks of a game, and what it gets.

#pragma once

#include <functional>

#include "engine/core/influence.hpp"
#include "engine/core/simulation.hpp"
#include "generator/rules/sheet_space.hpp"

namespace hustings {

struct LearnRequest {
  Run run;
  std::optional<std::size_t> rows{};  ///< The most in any table.
  const Node* current = nullptr;      ///< The kit's referee.yaml, if it has one.
  std::function<void(const std::string&)> progress = [](const std::string&) {};
};

/// How one player who follows the sheet does, in each seat in turn, when all the others play one way.
struct Strength {
  std::string opponents;  ///< A policy. `referee` is the kit's own sheet.
  std::int64_t games = 0;
  Estimate first{};
  Estimate wins{};
  /// For the kit's own sheet in the same games, if it has one that plays.
  std::optional<Estimate> current_first{};
  std::optional<Estimate> current_wins{};
  Difference first_gained{};
  Difference wins_gained{};
};

struct LearnedSheet {
  Node file;
  std::size_t rows = 0;
  std::size_t current_rows = 0;
  std::vector<int> player_counts{};
  std::uint64_t test_seed = 0;
  std::vector<Strength> strengths{};
  std::vector<Diagnostic> notes{};
};

/// Gives each shape its limit of rows, and returns the limit for all together. Throws if one is too low.
std::size_t limit_rows(std::vector<learning::TableShape>& shapes, const SheetFormat& format,
                       const LearnRequest& request);
/// The kit's file or a bare one, with these tables in it.
LearnedSheet write_sheet(const learning::Sheet& sheet, const SheetFormat& format,
                         const LearnRequest& request);

/// The games of `learned` and `current` are the same, with the one player in `seat`.
class StrengthTally {
 public:
  void add(Player seat, const Tally& learned, const Tally* current);
  Strength strength(std::string opponents) const;

 private:
  struct Counts {
    std::int64_t learned = 0;
    std::int64_t current = 0;
    Average gained;
  };

  std::int64_t games_ = 0;
  bool has_current_ = false;
  Counts first_;
  Counts wins_;
};

}  // namespace hustings
