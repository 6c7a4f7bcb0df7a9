// Alberta's moves and table in words.

#pragma once

#include "generator/games/alberta/data.hpp"
#include "generator/rules/narration.hpp"

namespace hustings::alberta {

std::string notation_of(Move move, const Data& data);

class CampaignNarrator final : public Narrator<Campaign> {
 public:
  CampaignNarrator(const Data& data, const Say& say) : data_(data), tell_(data.catalogue_texts, say) {}

  std::string notation(Move move) const override { return notation_of(move, data_); }
  std::string tell(const State& before, Move move, const State& after) const override;
  std::string result(const State& state) const override;

  // table_view.cpp
  std::string table(const State& state, Players bots, const Say& say) const override;
  bool opens_turn(const State& state) const override;
  std::string question(const State& state) const override;
  std::string offer(const State& state, Move move, const Say& say) const override;
  std::string announce(const State& before, Move move, const State& after, const Say& say) const override;
  std::string with_row(const std::string& announcement, const std::string& row) const override;
  Names other_names(const State& state, const Move& move) const override;
  std::string help() const override;
  std::string chance_question(const State& state) const override;

 private:
  Value name_of(Bloc holder) const;
  Value name_of(Party party) const { return name_of(bloc(party)); }
  const Value& card_field(CardId card, const char* field) const;
  const Value& space_name(int space) const;
  std::string by_party(const PerParty<int>& counts) const;
  /// The key of the roll that a state awaits, under `rolled` and `roll-for`, and who makes it.
  static std::pair<std::string, Party> roll_awaited(const State& state);
  std::string headline(const State& state, Move move) const;
  void add_changes(Party party, const State& before, const State& after, Names& changes) const;
  std::string move_and_changes(const State& before, Move move, const State& after) const;

  // table_view.cpp
  std::string remarks(const State& state, Party party) const;
  std::string action_in_brief(Action action) const;
  std::string read_out(CardId card) const;

  // night_story.cpp
  /// The steps of election night that a move has completed.
  std::string night_steps(const State& before, const State& after) const;
  std::string night_step(int step, const State& state) const;
  std::string oil_step(const Count& count) const;

  const Data& data_;
  Teller tell_;
};

}  // namespace hustings::alberta
