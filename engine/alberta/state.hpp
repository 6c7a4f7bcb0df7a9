// A move and a position of an Alberta campaign.

#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

#include "engine/alberta/board.hpp"
#include "engine/alberta/deck.hpp"
#include "engine/alberta/election_night.hpp"
#include "engine/alberta/polls.hpp"
#include "engine/alberta/traits.hpp"

namespace hustings::alberta {

enum class Prayer : std::uint8_t { boom, peace };

/// A die roll, a card draw or a decision.
struct Move {
  enum class Kind : std::uint8_t { roll, draw, act, name, spend, pray, pick, accept, decline, travel };

  Kind kind = Kind::roll;
  int value = 0;

  static Move roll(Die die) { return {Kind::roll, die.pips()}; }
  static Move draw(CardId card) { return {Kind::draw, static_cast<int>(card)}; }
  static Move act(Action action) { return {Kind::act, static_cast<int>(action)}; }
  /// Names a target, or a partner to court.
  static Move name(Bloc target) { return {Kind::name, static_cast<int>(target)}; }
  static Move spend(int coins) { return {Kind::spend, coins}; }
  static Move pray(Prayer prayer) { return {Kind::pray, static_cast<int>(prayer)}; }
  /// Takes one of a card's options, counted from 0.
  static Move pick(int option) { return {Kind::pick, option}; }
  /// Hires staff, or joins a coalition.
  static Move accept() { return {Kind::accept, 0}; }
  static Move decline() { return {Kind::decline, 0}; }
  /// Moves by one of the quick game's two dice.
  static Move travel(int spaces) { return {Kind::travel, spaces}; }

  bool operator==(const Move&) const = default;
};

/// The question that the next move answers.
enum class Phase : std::uint8_t {
  poll_roll,
  incumbent_roll,
  movement_roll,
  second_movement_roll,
  doorknock_roll,
  oppo_roll,
  card_table_roll,
  card_rival_roll,
  debate_roll,
  count_roll,
  card_draw,
  pace,
  action,
  dogwhistle_target,
  ad_target,
  oppo_target,
  card_target,
  ad_spend,
  prayer,
  card_option,
  hire,
  courtship,
  coalition,
  over,
  stuck,
};

struct Leader {
  int space = 0;
  int money = 0;
  int missed_turns = 0;   ///< Still to miss.
  int turns_sat_out = 0;  ///< So far. One move can both give a turn to miss and use it up.
  Traits traits;
  std::bitset<kMaxCards> staff;

  bool operator==(const Leader&) const = default;
};

/// How far a quick game has got. All its leaders are on the traveller's space.
struct Tour {
  Party traveller{};
  Party last_bot{};            ///< The latest to have had a turn.
  std::uint8_t stops = 0;      ///< On this side of the Debate.
  std::uint8_t bots_left = 0;  ///< At this stop.
  std::uint8_t first_roll = 0;

  bool has_begun() const { return first_roll > 0; }
  bool operator==(const Tour&) const = default;
};

struct State {
  // What lies on the table.
  Polls polls;
  PerParty<int> waffle;
  PerParty<Leader> leaders;
  Deck deck;
  int oil = 0;
  Party incumbent{};
  std::optional<Party> in_lake;
  bool debate_held = false;
  Tour tour;
  int rounds = 0;

  // The question under way.
  Phase phase = Phase::poll_roll;
  Prompt prompt;
  Party mover{};
  SmallSet<int> options;  ///< The actions, blocs or card options on offer.
  Parties eligible;       ///< Those whom a roll may choose.
  Party target{};
  bool holding = false;      ///< Whether the mover has `card` in hand.
  bool draws_again = false;  ///< Once that card is done.
  CardId card{};
  int line = 0;      ///< How far that card has got in the script.
  Parties debaters;  ///< Those in the latest round of the debate.
  Parties yet_to_speak;
  PerParty<int> debate_scores;

  // The end.
  Count count;
  Parties winners;
  Ruling gap{};  ///< Why the game is stuck.

  Leader& moving_leader() { return leaders[mover]; }
  const Leader& moving_leader() const { return leaders[mover]; }

  void await_roll(Phase next) {
    phase = next;
    prompt = {Prompt::Kind::chance, {}, Die::kSides};
  }

  void ask(Phase next, Party party, int choices) {
    phase = next;
    prompt = {Prompt::Kind::decision, player(party), choices};
  }

  /// Asks the mover to pick one of `offered`.
  template <class T>
  void offer(Phase next, SmallSet<T> offered) {
    options = {};
    for (const T option : offered) options.add(static_cast<int>(option));
    ask(next, mover, offered.size());
  }

  void finish(Parties victors) {
    winners = victors;
    phase = Phase::over;
    prompt = {Prompt::Kind::over, {}, 0};
  }

  void get_stuck(Ruling ruling) {
    gap = ruling;
    phase = Phase::stuck;
    prompt = {Prompt::Kind::stuck, {}, 0};
  }

  bool operator==(const State&) const = default;
};

}  // namespace hustings::alberta
