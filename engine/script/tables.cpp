#include "engine/script/tables.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/script/redeal.hpp"

namespace hustings::script {
namespace {

constexpr std::size_t kMostOptionsTold = 12;

Datum number_or_text(const std::string& option) {
  double number = 0;
  const char* last = option.data() + option.size();
  const auto [end, problem] = std::from_chars(option.data(), last, number);
  return problem == std::errc() && end == last && std::isfinite(number) ? Datum(number) : Datum(option);
}

class Decider {
 public:
  Decider(Machine& machine, const Tables& tables, bool hides)
      : machine_(machine), tables_(tables), request_(machine.request()), hides_(hides) {}

  Decision run(std::optional<Die> roll) {
    Decision decision = look_up(roll);
    if (redeal_) redeal_->undo();
    if (machine_.is_stopped()) return {{}, machine_.fault()};
    if (problem_) return {{}, *problem_};
    decision.readings = std::move(readings_);
    return decision;
  }

  std::optional<Datum> read_alone(const Measure& measure, int option) {
    Datum value = read(measure, option);
    if (redeal_) redeal_->undo();
    if (machine_.is_stopped() || problem_) return std::nullopt;
    return value;
  }

 private:
  Decision look_up(std::optional<Die> roll) {
    if (request_.choices == 1) return {Verdict{.choice = 0, .is_forced = true}};
    const auto table = std::ranges::find(tables_.tables, request_.question, &QuestionTable::question);
    if (table == tables_.tables.end())
      return {{}, fault("no table answers the question '" + request_.question + "'", "add one to 'tables'")};
    for (const Row& row : table->rows) {
      if (!passes(row.tests, 0)) continue;
      std::vector<int> choices;
      for (const Pick& pick : row.picks) {
        if (const std::optional<int> choice = best_of(pick)) choices.push_back(*choice);
      }
      if (choices.size() < row.picks.size()) continue;
      Verdict verdict{static_cast<std::size_t>(table - tables_.tables.begin()),
                      static_cast<std::size_t>(&row - table->rows.data())};
      if (roll || choices.size() == 1)
        verdict.choice = choices[row.faces[static_cast<std::size_t>(roll.value_or(Die(1)).pips() - 1)]];
      return {verdict};
    }
    return {{},
            fault("no row answers when " + describe_case(),
                  "end the table with a row that always can, such as {do: any}")};
  }

  ScriptFault fault(std::string message, std::string hint) const {
    return {.id = std::string(kRefereeTables.id),
            .message = std::move(message),
            .hint = std::move(hint),
            .question = request_.question};
  }

  std::string describe_case() {
    std::string text;
    for (const auto& [measure, option, value] : readings_) {
      const std::string part = measure->name + " is " + text_of(value) + ", and ";
      if (measure->kind == Measure::Kind::fact_of_bot && text.find(part) == std::string::npos) text += part;
    }
    text += "the options are ";
    for (int index = 0; index < request_.choices && std::cmp_less(index, kMostOptionsTold); ++index)
      text += (index == 0 ? "" : ", ") + machine_.option(index);
    return std::cmp_greater(request_.choices, kMostOptionsTold) ? text + " and more" : text;
  }

  Datum read_fact(const Measure& measure, int player, std::optional<int> option) {
    if (hides_ && !redeal_) redeal_.emplace(machine_, *request_.player).deal(nullptr);
    const Function& fact = machine_.definitions().facts[measure.fact];
    return machine_.fact(fact, player, option);
  }

  Datum read(const Measure& measure, int option) {
    if (measure.kind == Measure::Kind::option) return number_or_text(machine_.option(option));
    return readings_.emplace_back(Reading{&measure, option, value_of(measure, option)}).value;
  }

  Datum value_of(const Measure& measure, int option) {
    const int bot = static_cast<int>(*request_.player) + 1;
    if (measure.kind == Measure::Kind::fact_of_bot) return read_fact(measure, bot, {});
    if (measure.kind == Measure::Kind::fact_of_option) return read_fact(measure, bot, option);
    const std::string text = machine_.option(option);
    if (measure.kind == Measure::Kind::column) {
      const auto cell = measure.cells.find(text);
      return cell == measure.cells.end() ? Datum() : cell->second;
    }
    const std::optional<double> rival = amount_of(number_or_text(text));
    if (!rival) return {};
    if (*rival >= 1 && *rival <= machine_.players()) return read_fact(measure, static_cast<int>(*rival), {});
    problem_ =
        fault("'" + measure.name + "' is a fact about a player, and the option " + text + " is no player",
              "a fact about an option is function(game, player, option)");
    return {};
  }

  /// Nothing, for a blank.
  std::optional<double> read_amount(const Measure& measure, int option) {
    const Datum value = read(measure, option);
    if (const auto* text = std::get_if<std::string>(&value);
        text != nullptr && measure.kind != Measure::Kind::option)
      problem_ = fault("'" + measure.name + "' is compared as a number, and is '" + *text + "'", "");
    const std::optional<double> amount = amount_of(value);
    return amount && std::isnan(*amount) ? std::nullopt : amount;
  }

  bool passes(const Test& test, int option) {
    if (test.among.empty()) {
      const std::optional<double> amount = read_amount(test.measure, option);
      return amount && *amount >= test.least.value_or(*amount) && *amount <= test.most.value_or(*amount);
    }
    const bool is_option = test.measure.kind == Measure::Kind::option;
    const Datum value = is_option ? Datum(machine_.option(option)) : read(test.measure, option);
    return std::ranges::count(test.among, value == Datum() ? "false" : text_of(value)) > 0;
  }

  bool passes(const std::vector<Test>& tests, int option) {
    return std::ranges::all_of(tests, [&](const Test& test) { return passes(test, option); });
  }

  /// The lowest is picked. A blank comes last, whichever way the preference goes.
  std::vector<double> rank_of(const Pick& pick, int option) {
    constexpr double kLast = std::numeric_limits<double>::infinity();
    std::vector<double> amounts;
    for (const Preference& preference : pick.preferences) {
      const std::optional<double> amount = read_amount(preference.measure, option);
      amounts.push_back(amount ? *amount * (preference.wants_most ? -1 : 1) : kLast);
    }
    return amounts;
  }

  std::optional<int> best_of(const Pick& pick) {
    std::vector<int> passing;
    for (int option = 0; option < request_.choices; ++option) {
      if (passes(pick.tests, option)) passing.push_back(option);
    }
    if (passing.empty()) return std::nullopt;
    if (passing.size() == 1) return passing.front();
    int best = passing.front();
    std::vector<double> best_rank = rank_of(pick, best);
    for (const int option : std::span(passing).subspan(1)) {
      std::vector<double> rank = rank_of(pick, option);
      if (rank > best_rank ||
          (rank == best_rank && !tables_.comes_first(machine_.option(option), machine_.option(best))))
        continue;
      best = option;
      best_rank = std::move(rank);
    }
    return best;
  }

  Machine& machine_;
  const Tables& tables_;
  const Request& request_;
  bool hides_;
  std::optional<Redeal> redeal_;
  std::vector<Reading> readings_;
  std::optional<ScriptFault> problem_;
};

}  // namespace

bool Tables::comes_first(const std::string& option, const std::string& other) const {
  const auto order_of = [&](const std::string& text) {
    const auto card = places_of_cards.find(text);
    const bool is_card = card != places_of_cards.end();
    const double number =
        is_card ? std::numeric_limits<double>::infinity()
                : amount_of(number_or_text(text)).value_or(std::numeric_limits<double>::infinity());
    return std::tuple(number, is_card ? card->second : std::numeric_limits<int>::max(),
                      std::string_view(text));
  };
  return order_of(option) < order_of(other);
}

Decision decide(Machine& machine, const Tables& tables, std::optional<Die> roll) {
  return Decider(machine, tables, true).run(roll);
}

Decision decide_seeing_all(Machine& machine, const Tables& tables) {
  return Decider(machine, tables, false).run({});
}

std::optional<Datum> read_measure(Machine& machine, const Measure& measure, int option, bool hides) {
  const Tables none;
  return Decider(machine, none, hides).read_alone(measure, option);
}

Decision decide_and_check(Machine& machine, const Tables& tables) {
  Decision decision = decide(machine, tables, {});
  if (!decision.verdict || !machine.definitions().unseen.exists()) return decision;
  Decision sighted = decide_seeing_all(machine, tables);
  if (machine.is_stopped()) return sighted;
  const auto is_same = [](const auto& one, const auto& two) {
    return text_of(one.value) == text_of(two.value);
  };
  const auto [differs, counterpart] = std::ranges::mismatch(decision.readings, sighted.readings, is_same);
  if (differs == decision.readings.end() || counterpart == sighted.readings.end()) return decision;
  const Function& fact = machine.definitions().facts[differs->measure->fact];
  return {{},
          {std::string(kRefereeTables.id),
           "the fact '" + fact.name + "' depends on what the bot cannot see",
           "a fact may count the items of an unseen list, and may not look at them",
           {fact.line}}};
}

}  // namespace hustings::script
