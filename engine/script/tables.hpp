// A script's referee tables, and answering its questions by them.

#pragma once

#include <array>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/referee.hpp"
#include "engine/script/machine.hpp"

namespace hustings::script {

/// Something that a row reads off the table.
struct Measure {
  enum class Kind : std::uint8_t {
    fact_of_bot,
    // The rest are about an option.
    fact_of_option,
    fact_of_rival,  ///< The option is a player.
    column,         ///< The option is a card.
    option,
  };

  Kind kind = Kind::option;
  std::string name{};
  std::size_t fact = 0;
  std::map<std::string, Datum> cells{};  ///< Of a column, by card.
};

struct Test {
  Measure measure;
  std::optional<double> least{};
  std::optional<double> most{};
  std::vector<std::string> among{};  ///< As texts. If there are none, it goes by the bounds.
};

struct Preference {
  Measure measure;
  bool wants_most = true;
};

/// Picks the option that passes its tests and is the best by its preferences, the first of which counts most.
struct Pick {
  std::vector<Test> tests{};
  std::vector<Preference> preferences{};
};

/// It answers if its tests pass and each of its picks finds an option.
struct Row {
  std::vector<Test> tests{};
  std::vector<Pick> picks{};
  std::array<std::uint8_t, Die::kSides> faces{};  ///< The pick for each.
};

struct QuestionTable {
  std::string question;
  std::vector<Row> rows{};
};

struct Tables {
  std::vector<QuestionTable> tables{};
  /// The last tie goes to the lowest number, then to cards in this order, and then to other options by their
  /// ids.
  std::map<std::string, int> places_of_cards{};

  bool comes_first(const std::string& option, const std::string& other) const;
};

/// What a fact or a column was found to be.
struct Reading {
  const Measure* measure = nullptr;
  int option = 0;  ///< If the measure is about one.
  Datum value{};
};

/// Answers the machine's request, as the bot sees things. With no verdict, `fault` says why.
struct Decision {
  std::optional<Verdict> verdict{};
  ScriptFault fault{};
  std::vector<Reading> readings{};  ///< In order.
};

Decision decide(Machine& machine, const Tables& tables, std::optional<Die> roll);

/// Quicker, and the same unless a fact depends on what the bot cannot see.
Decision decide_seeing_all(Machine& machine, const Tables& tables);

/// What a row would read of the bot or of an option. Nothing if that is a fault, which may stop the machine.
std::optional<Datum> read_measure(Machine& machine, const Measure& measure, int option, bool hides);

/// Also finds fault with a fact that depends on what the bot cannot see.
Decision decide_and_check(Machine& machine, const Tables& tables);

}  // namespace hustings::script
