#include "generator/rules/citation.hpp"

#include <fmt/format.h>

namespace hustings {
namespace {

Value answer_of(const Value& row, Die roll) {
  for (const Value& answer : *row.member("answers", {}).as<List>()) {
    if (roll.pips() <= answer.member("high", {}).as<Number>()->amount) return answer.member("text", {});
  }
  return {};
}

}  // namespace

std::string decision_roll(Die roll) { return fmt::format("sheet roll {}", roll.pips()); }

std::string cite(const PrintedSheet& sheet, const Verdict& verdict, std::optional<Die> roll) {
  if (verdict.is_forced) return "the only option";
  const Value& code = sheet.row(verdict).member("code", {});
  std::string text = fmt::format(
      "row {}{}", code.as<Phrase>() != nullptr ? source_of(code) : code.as_name({}), verdict.row + 1);
  if (verdict.tie_breaks > 0) text += fmt::format("; tie-break {}", verdict.tie_breaks);
  return roll ? fmt::format("{}; on a roll of {}", text, roll->pips()) : text;
}

std::string quote(const PrintedSheet& sheet, const Verdict& verdict, std::optional<Die> roll,
                  const Teller& tell) {
  if (verdict.is_forced) return tell("sheet.forced");
  const Value& row = sheet.row(verdict);
  const Value& tests = row.member("tests", {});
  // A sheet need not label a table's only row.
  const bool is_alone = sheet.rows(verdict.table).size() == 1;
  const char* untested = is_alone ? "sheet.only-row" : "sheet.row";
  std::string text = tell(tests.is_true() ? "sheet.tested-row" : untested,
                          {{"label", row.member("label", {})},
                           {"tests", tests},
                           {"answer", answer_of(row, roll.value_or(Die(1)))}});
  if (verdict.tie_breaks > 0) text = tell("sheet.tie-break", {{"row", text}, {"number", verdict.tie_breaks}});
  return roll ? tell("sheet.rolled", {{"row", text}, {"roll", roll->pips()}}) : text;
}

}  // namespace hustings
