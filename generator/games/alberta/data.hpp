// Reading an Alberta kit.

#pragma once

#include <vector>

#include "engine/alberta/campaign.hpp"
#include "engine/alberta/worth.hpp"
#include "generator/rules/ruleset.hpp"

namespace hustings::alberta {

/// No number of a kit is larger, so that no sum in a game can overflow.
inline constexpr int kLargestNumber = 1000;

inline constexpr std::size_t kMaxSpaces = 500;

/// How the terminal names a space or a card.
struct Label {
  std::string id;
  std::string name;
  Location where;
};

/// What the deck is meant to be like.
struct Balance {
  int least_helping = 0;
  int most_helping = 0;
  Location helps_where;
  std::optional<Party> unluckiest;
  Location unluckiest_where;
  Prices prices;
};

struct Weakness {
  std::vector<TraitChange> traits;
  Location where;
};

struct Supply {
  int tokens = 0;
  Location tokens_where;
  int coins = 0;
  Location notes_where;
};

/// What a kit's files say: the engine's half, and the half that is only printed.
struct Data {
  Rules rules;
  Board board;
  std::vector<Card> cards;

  bool plays_quick = false;  ///< Whether `variant` chooses it. In `rules` it is off.
  int coin = 0;              ///< In dollars.
  Names party_ids;
  PerParty<Value> parties;
  List printed_cards;
  Record values;
  Value catalogue_texts;

  // For the checks.
  std::vector<Label> space_labels;
  std::vector<Label> card_labels;
  PerParty<Weakness> weaknesses;
  Balance balance;
  Supply supply;
  Location seats_where;
  RuleTexts texts;

  Value coins(int count) const { return money(static_cast<double>(count) * coin); }
  const std::string& id_of(Party party) const { return party_ids[static_cast<std::size_t>(party)]; }
  const Value& field_of(Party party, std::string_view field) const {
    return parties[party].member(field, {});
  }
  const std::string& short_name(Party party) const { return source_of(field_of(party, "short")); }
  Party party_named(const Node& node) const { return static_cast<Party>(node.as_choice(party_ids, "party")); }
  /// Its id, code and names, as the kit has them and, with `say`, in that language.
  Names names_of(Party party, const Say& say = {}) const;
  /// By any of those, in any case.
  std::optional<Party> party_called(std::string_view name, const Say& say = {}) const;
};

inline const char* oil_zone(const Rules::Oil& oil, int price) {
  if (oil.is_bust(price)) return "bust";
  return oil.is_boom(price) ? "boom" : "calm";
}

/// Reads rules.yaml, board.yaml and cards.yaml.
Data read_data(const GameFiles& files);

// The steps of `read_data`. Each records its problems and adds its values.
void read_rules(const GameFiles& files, Data& data);
void read_parties(const GameFiles& files, const Fields& rules, Data& data);
void read_balance(const Node& node, Data& data, Diagnostics& diagnostics);
void read_board(const GameFiles& files, Data& data);
void read_cards(const GameFiles& files, Data& data);

/// Reads a map of traits. Staff cannot change those that only matter at the start.
std::vector<TraitChange> read_traits(const Node& map, bool for_staff, Diagnostics& diagnostics);
Effect read_effect(const Node& steps, const Data& data, Diagnostics& diagnostics);

}  // namespace hustings::alberta
