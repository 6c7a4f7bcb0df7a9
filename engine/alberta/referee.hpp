// Alberta's bots: what their tables ask, and what they answer.

#pragma once

#include <array>
#include <vector>

#include "engine/alberta/campaign.hpp"
#include "engine/core/referee.hpp"

namespace hustings::alberta {

/// What a row may ask about, as the deciding party sees the table.
enum class Fact : std::uint8_t {
  party,
  incumbent,
  first,
  last,
  debate_held,
  oil_boom,
  oil_bust,
  oil,
  money,
  takings,
  undecided,
  waffle_ahead,
  waffle_behind,
  spaces_left,
  waffle_gap,
  doorknock_staff,
  dogwhistle_staff,
  pamphlet_staff,
  fundraise_staff,
  ad_staff,
  oppo_staff,
  card,
  suitor,
  seats,
};
inline constexpr std::size_t kFactCount = 24;
using Facts = EnumArray<Fact, int, kFactCount>;

/// The decisions of a campaign. Each has a table, but `action` has one for each party.
enum class Question : std::uint8_t {
  dogwhistle,
  ad_target,
  ad_spend,
  oppo,
  prayer,
  hire,
  option,
  card_gain,
  card_loss,
  courtship,
  coalition,
  action,
};

/// The answers of the tables that name someone. All but the last three can also break a tie.
enum class Aim : std::uint8_t { strongest, weakest, waffle, richest, exposed, incumbent, undecided, nobody };
enum class Outlay : std::uint8_t { all, all_but_one, half, one };
/// Of the options that can be paid for, except that `second` is the second one printed.
enum class Pick : std::uint8_t { first, second, last };

/// The questions that follow from an action, which come first in `Question`, each with that action.
inline constexpr std::array kActionsWithDetails{Action::dogwhistle, Action::advertise, Action::advertise,
                                                Action::oppo, Action::pray};

/// The answers that a row of a party's table gives to those questions, in place of the shared tables.
using Details = EnumArray<Question, std::optional<int>, kActionsWithDetails.size()>;

/// What a level adds to every bot.
struct Handicap {
  int money = 0;
  int waffle = 0;
  int debate = 0;
  int oppo = 0;
};

/// The rules of a game in which `bots` have a handicap.
Rules with_handicap(Rules rules, Players bots, const Handicap& handicap);

class CampaignReferee final : public Referee<Campaign> {
 public:
  /// `tables` are the shared ones in the order of `Question`, and then each party's. `details` are by row.
  CampaignReferee(std::vector<DecisionTable> tables, std::vector<Aim> tie_breaks,
                  PerParty<std::vector<Details>> details = {})
      : tables_(std::move(tables)), tie_breaks_(std::move(tie_breaks)), details_(std::move(details)) {}

  Verdict decide(const Campaign& game, const State& view, std::optional<Die> roll) const override;

  /// Gives the verdict the move that a legal answer makes, unless a tie needs the roll.
  void carry_out(const Campaign& game, const State& view, int answer, std::optional<Die> roll,
                 Verdict& verdict) const;

  const std::vector<Aim>& tie_breaks() const { return tie_breaks_; }

  static std::size_t table_of(const Campaign& game, const State& state);
  static Facts facts(const Campaign& game, const State& state);
  /// The answers that the rules allow now.
  static Answers legal_answers(const Campaign& game, const State& state);
  /// Every set of answers that the rules can allow for a question. It may list some that never come up.
  static std::vector<Answers> offers(Question question, const Board& board);

 private:
  /// Nothing if the row that chose the mover's action leaves this question to the shared table.
  std::optional<Verdict> follow_details(const Campaign& game, const State& view,
                                        std::optional<Die> roll) const;
  /// Narrows the parties on offer down to one.
  std::optional<Party> aim_at(const State& state, Aim aim, std::optional<Die> roll, Verdict& verdict) const;

  std::vector<DecisionTable> tables_;
  std::vector<Aim> tie_breaks_;
  PerParty<std::vector<Details>> details_;
};

}  // namespace hustings::alberta
