// Alberta's moves and table in words.

#pragma once

#include "generator/games/alberta/data.hpp"
#include "generator/rules/narration.hpp"

namespace hustings::alberta {

class CampaignNarrator final : public Narrator<Campaign> {
 public:
  explicit CampaignNarrator(const Data& data) : data_(data) {}

  std::string notation(Move move) const override;
  std::string tell(const State& before, Move move, const State& after) const override;
  std::string result(const State& state) const override;

  std::string table(const State& state, Players bots, const Say& say) const override;
  bool opens_turn(const State& state) const override;
  std::string question(const State& state) const override;
  std::string offer(const State& state, Move move, const Say& say) const override;
  std::string announce(const State& before, Move move, const State& after, const Say& say) const override;

  /// "AP 10, GRN 20, ..."
  std::string by_party(const PerParty<int>& counts) const;

 private:
  std::string name_of(Bloc holder) const;
  std::string name_of(Party party) const { return name_of(bloc(party)); }
  std::string headline(const State& state, Move move) const;
  std::string roll_headline(const State& state, Die die) const;
  void add_changes(Party party, const State& before, const State& after, Names& changes) const;
  const Value& card_field(CardId card, const char* field) const;
  std::string remarks(const State& state, Party party, const Say& say) const;

  const Data& data_;
};

}  // namespace hustings::alberta
