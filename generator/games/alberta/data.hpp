#pragma once

#include <vector>

#include "engine/alberta/campaign.hpp"
#include "generator/games/ruleset.hpp"

namespace hustings::alberta {

/// No number of a kit is larger, so that no sum in a game can overflow.
inline constexpr int kLargestNumber = 1000;

/// What a kit's files say: the engine's half, and the half that is only printed.
struct Data {
  Rules rules;
  Board board;
  std::vector<Card> cards;

  int coin = 0;  ///< In dollars.
  Names party_ids;
  PerParty<Value> parties;
  Record values;

  Value coins(int count) const { return money(static_cast<double>(count) * coin); }
  const std::string& id_of(Party party) const { return party_ids[static_cast<std::size_t>(party)]; }
  const Value& field_of(Party party, std::string_view field) const {
    return parties[party].member(field, {});
  }
  Party party_named(const Node& node) const { return static_cast<Party>(node.as_choice(party_ids, "party")); }
};

inline const char* oil_zone(const Rules::Oil& oil, int price) {
  if (price < oil.bust_below) return "bust";
  return price > oil.boom_above ? "boom" : "calm";
}

/// Reads rules.yaml, board.yaml and cards.yaml.
Data read_data(const KitFiles& files);

// The steps of `read_data`. Each records its problems and adds its values.
void read_rules(const KitFiles& files, Data& data);
void read_parties(const KitFiles& files, const Fields& rules, Data& data);
void read_board(const KitFiles& files, Data& data);
void read_cards(const KitFiles& files, Data& data);

/// Reads a map of traits. Staff cannot change those that only matter at the start.
std::vector<TraitChange> read_traits(const Node& map, bool for_staff, Diagnostics& diagnostics);
Effect read_effect(const Node& steps, const Data& data, Diagnostics& diagnostics);

}  // namespace hustings::alberta
