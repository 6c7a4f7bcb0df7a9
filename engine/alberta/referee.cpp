#include "engine/alberta/referee.hpp"

#include <algorithm>
#include <cstdlib>

namespace hustings::alberta {
namespace {

template <class... T>
Answers answers(T... each) {
  return {static_cast<int>(each)...};
}

Answers measures() { return answers(Aim::strongest, Aim::weakest, Aim::waffle, Aim::richest, Aim::exposed); }

Answers with(Answers set, auto answer, bool allowed = true) {
  if (allowed) set.add(static_cast<int>(answer));
  return set;
}

Question question_of(const Campaign& game, const State& state) {
  switch (state.phase) {
    case Phase::dogwhistle_target: return Question::dogwhistle;
    case Phase::ad_target: return Question::ad_target;
    case Phase::ad_spend: return Question::ad_spend;
    case Phase::oppo_target: return Question::oppo;
    case Phase::prayer: return Question::prayer;
    case Phase::hire: return Question::hire;
    case Phase::card_option: return Question::option;
    case Phase::card_target:
      return game.card_step(state) == Step::Kind::lose ? Question::card_loss : Question::card_gain;
    case Phase::courtship: return Question::courtship;
    case Phase::coalition: return Question::coalition;
    default: return Question::action;
  }
}

/// The marker on the track shows support, and on election night seats.
Parties best_by(const State& state, Aim aim, Parties among) {
  const PerParty<int>& track = state.phase == Phase::courtship ? state.count.seats : state.polls.parties;
  return among.highest([&](Party party) {
    const Leader& leader = state.leaders[party];
    switch (aim) {
      case Aim::strongest: return track[party];
      case Aim::weakest: return -track[party];
      case Aim::waffle: return state.waffle[party];
      case Aim::richest: return leader.money;
      case Aim::exposed: return -leader.traits[Trait::oppo_hit_from] - leader.traits[Trait::oppo_guard];
      default: return static_cast<int>(party == state.incumbent);
    }
  });
}

int place_among(SmallSet<int> options, int option) {
  return options.where([&](int other) { return other < option; }).size();
}

int coins_for(Outlay outlay, int money, int budget) {
  switch (outlay) {
    case Outlay::all: return budget;
    case Outlay::all_but_one: return std::min(money - 1, budget);
    case Outlay::half: return std::min((money + 1) / 2, budget);
    case Outlay::one: break;
  }
  return 1;
}

void note_staff(const Rules& rules, Party party, const Leader& leader, Facts& facts) {
  static constexpr std::array kBonuses{std::pair(Fact::doorknock_staff, Trait::doorknock_bonus),
                                       std::pair(Fact::dogwhistle_staff, Trait::dogwhistle_bonus),
                                       std::pair(Fact::pamphlet_staff, Trait::pamphlet_bonus),
                                       std::pair(Fact::fundraise_staff, Trait::fundraise_bonus),
                                       std::pair(Fact::ad_staff, Trait::ad_bonus),
                                       std::pair(Fact::oppo_staff, Trait::oppo_bonus)};
  if (leader.staff.none()) return;
  const Traits alone = rules.traits_of(party);
  for (const auto& [fact, bonus] : kBonuses)
    facts[fact] = static_cast<int>(leader.traits[bonus] > alone[bonus]);
}

std::vector<Answers> action_offers(const Board& board) {
  std::vector<Answers> offers;
  for (const Actions printed : board.spaces) {
    // Any mix of these three may be illegal for any party, since staff can change its baggage.
    for (unsigned barred = 0; barred < 8; ++barred) {
      Answers legal;
      for (const Action action : printed) legal.add(static_cast<int>(action));
      if ((barred & 1U) != 0) legal.remove(static_cast<int>(Action::advertise));
      if ((barred & 2U) != 0) legal.remove(static_cast<int>(Action::oppo));
      if ((barred & 4U) != 0) legal.remove(static_cast<int>(Action::dogwhistle));
      if (!legal.empty() && std::ranges::count(offers, legal) == 0) offers.push_back(legal);
    }
  }
  return offers;
}

}  // namespace

Rules with_handicap(Rules rules, Players bots, const Handicap& handicap) {
  for (const Party party : kAllParties.where([&](Party each) { return bots.has(player(each)); })) {
    const Traits usual = rules.traits_of(party);
    std::vector<TraitChange>& baggage = rules.baggage[party];
    baggage.push_back({Trait::start_money, std::max(usual[Trait::start_money] + handicap.money, 0)});
    baggage.push_back({Trait::start_waffle, std::max(usual[Trait::start_waffle] + handicap.waffle, 0)});
    baggage.push_back({Trait::debate_bonus, handicap.debate});
    baggage.push_back({Trait::oppo_bonus, handicap.oppo});
  }
  return rules;
}

Facts CampaignReferee::facts(const Campaign& game, const State& state) {
  const auto party = static_cast<Party>(state.prompt.player);
  const Leader& leader = state.leaders[party];
  const int waffle_lead = state.waffle[party] - state.waffle[most(state.waffle, rivals_of(party)).front()];
  Facts facts;
  facts[Fact::party] = static_cast<int>(party);
  facts[Fact::incumbent] = static_cast<int>(party == state.incumbent);
  facts[Fact::first] = static_cast<int>(most(state.polls.parties).has(party));
  facts[Fact::last] = static_cast<int>(fewest(state.polls.parties).has(party));
  facts[Fact::debate_held] = static_cast<int>(state.debate_held);
  facts[Fact::oil_boom] = static_cast<int>(game.rules().oil.is_boom(state.oil));
  facts[Fact::oil_bust] = static_cast<int>(game.rules().oil.is_bust(state.oil));
  // As written, oil can leave its gauge and a leader can be in debt. The sheet reads the nearest value.
  facts[Fact::oil] = std::clamp(state.oil, game.rules().oil.min, game.rules().oil.max);
  facts[Fact::money] = std::max(leader.money, 0);
  facts[Fact::takings] = std::max(game.takings(state, party), 0);
  facts[Fact::undecided] = std::max(state.polls.undecided, 0);
  facts[Fact::waffle_ahead] = std::max(waffle_lead, 0);
  facts[Fact::waffle_behind] = std::max(-waffle_lead, 0);
  facts[Fact::spaces_left] = game.board().election_day() - leader.space;
  facts[Fact::waffle_gap] = std::abs(waffle_lead);
  note_staff(game.rules(), party, leader, facts);
  facts[Fact::card] = static_cast<int>(state.card);
  facts[Fact::suitor] = static_cast<int>(state.count.leader);
  facts[Fact::seats] = std::max(state.count.seats[party], 0);
  return facts;
}

Answers CampaignReferee::legal_answers(const Campaign& game, const State& state) {
  const Answers rivals =
      with(measures(), Aim::incumbent, state.options.has(static_cast<int>(state.incumbent)));
  switch (question_of(game, state)) {
    case Question::action: return state.options;
    case Question::dogwhistle: return with(rivals, Aim::undecided);
    case Question::courtship: return with(rivals, Aim::nobody);
    case Question::ad_spend:
      return with(answers(Outlay::all, Outlay::half, Outlay::one), Outlay::all_but_one,
                  state.moving_leader().money > 1);
    case Question::option: return with(answers(Pick::first, Pick::last), Pick::second, state.options.has(1));
    case Question::prayer:
    case Question::hire:
    case Question::coalition: return Answers::first(2);
    default: return rivals;
  }
}

std::vector<Answers> CampaignReferee::offers(Question question, const Board& board) {
  const auto either_way = [](Answers always, auto sometimes) {
    return std::vector{always, with(always, sometimes)};
  };
  switch (question) {
    case Question::action: return action_offers(board);
    case Question::dogwhistle: return either_way(with(measures(), Aim::undecided), Aim::incumbent);
    case Question::courtship: return either_way(with(measures(), Aim::nobody), Aim::incumbent);
    case Question::ad_spend:
      return either_way(answers(Outlay::all, Outlay::half, Outlay::one), Outlay::all_but_one);
    case Question::option: return either_way(answers(Pick::first, Pick::last), Pick::second);
    case Question::prayer:
    case Question::hire:
    case Question::coalition: return {Answers::first(2)};
    default: return either_way(measures(), Aim::incumbent);
  }
}

std::optional<Party> CampaignReferee::aim_at(const State& state, Aim aim, std::optional<Die> roll,
                                             Verdict& verdict) const {
  Parties tied = best_by(
      state, aim, kAllParties.where([&](Party party) { return state.options.has(static_cast<int>(party)); }));
  for (const Aim measure : tie_breaks_) {
    if (tied.single()) break;
    tied = best_by(state, measure, tied);
    ++verdict.tie_breaks;
  }
  if (tied.single()) return tied.front();
  ++verdict.tie_breaks;
  if (!roll) return std::nullopt;
  // One roll settles it: the party shown, or else the next tied one round the die.
  const Parties onward = tied.where([&](Party party) { return face_of(bloc(party)).pips() >= roll->pips(); });
  return (onward.empty() ? tied : onward).front();
}

std::size_t CampaignReferee::table_of(const Campaign& game, const State& state) {
  const Question question = question_of(game, state);
  return static_cast<std::size_t>(question) +
         (question == Question::action ? static_cast<std::size_t>(state.mover) : 0);
}

/// Nothing that a row can test changes between an action and its details, so the same row matches again.
std::optional<Verdict> CampaignReferee::follow_details(const Campaign& game, const State& view,
                                                       std::optional<Die> roll) const {
  const Question question = question_of(game, view);
  const std::vector<Details>& details = details_[view.mover];
  if (static_cast<std::size_t>(question) >= kActionsWithDetails.size() || details.empty())
    return std::nullopt;
  const std::size_t table = static_cast<std::size_t>(Question::action) + static_cast<std::size_t>(view.mover);
  const Action action = kActionsWithDetails[static_cast<std::size_t>(question)];
  const auto row = first_match(tables_[table], facts(game, view).items, answers(action));
  const std::optional<int> answer = row ? details[*row][question] : std::nullopt;
  if (!row || !answer) return std::nullopt;
  Verdict verdict{table, *row};
  carry_out(game, view, *answer, roll, verdict);
  return verdict;
}

Verdict CampaignReferee::decide(const Campaign& game, const State& view, std::optional<Die> roll) const {
  // The sheet has no table for the quick game's traveller. In a simulation it takes the lower die.
  if (view.phase == Phase::pace) return {.choice = 0, .is_forced = true};
  if (const std::optional<Verdict> own = follow_details(game, view, roll)) return *own;
  Verdict verdict{table_of(game, view)};
  const DecisionTable& table = tables_[verdict.table];
  verdict.row = first_match(table, facts(game, view).items, legal_answers(game, view)).value();
  const DecisionRow& row = table[verdict.row];
  if (roll || !row.rolls()) carry_out(game, view, row.answer(roll.value_or(Die(1))), roll, verdict);
  return verdict;
}

void CampaignReferee::carry_out(const Campaign& game, const State& view, int answer, std::optional<Die> roll,
                                Verdict& verdict) const {
  const int last = view.prompt.choices - 1;
  switch (question_of(game, view)) {
    case Question::action: verdict.choice = place_among(view.options, answer); break;
    case Question::ad_spend:
      verdict.choice = coins_for(static_cast<Outlay>(answer), view.moving_leader().money, last + 1) - 1;
      break;
    case Question::option:
      verdict.choice = static_cast<Pick>(answer) == Pick::last ? last : place_among(view.options, answer);
      break;
    case Question::prayer:
    case Question::hire:
    case Question::coalition: verdict.choice = answer; break;
    default:
      if (static_cast<Aim>(answer) >= Aim::undecided) {
        verdict.choice = last;
      } else if (const auto party = aim_at(view, static_cast<Aim>(answer), roll, verdict)) {
        verdict.choice = place_among(view.options, static_cast<int>(*party));
      }
  }
}

}  // namespace hustings::alberta
