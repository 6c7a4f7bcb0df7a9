// What a kit holds its balance to: the key `balance` of kit.yaml.

#pragma once

#include "generator/rules/kit_with_rules.hpp"

namespace hustings {

/// How far a figure may lie from the middle.
struct Bound {
  enum class Kind : std::uint8_t { usual, given, none };

  Kind kind = Kind::usual;
  double share = 0;
  Location where{};
};

/// One way of playing, and what it is held to.
struct BalanceTrial {
  std::string policy;
  int players = 0;
  Bound cards{};
  Bound seats{};
};

/// Numbers that `tune` may change.
struct FreeRange {
  Node key;  ///< It may have wildcards.
  double least = 0;
  double most = 0;
  double step = 1;
};

struct Bounds {
  std::vector<BalanceTrial> trials{};
  std::size_t player_counts = 1;  ///< How many trials each policy has.
  bool judges_options = true;
  std::vector<Node> except{};  ///< Cards, players and options that are meant to stand out.
  std::vector<FreeRange> free{};

  bool excepts(const std::string& id) const;
};

/// The kit has a ruleset.
Bounds read_bounds(const KitWithRules& kit, Diagnostics& diagnostics);
/// Those under `balance` in kit.yaml.
Names balance_keys();

/// From `--free KEY=LEAST..MOST`.
FreeRange read_free_argument(const std::string& argument);

}  // namespace hustings
