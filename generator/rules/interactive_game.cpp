#include "generator/rules/interactive_game.hpp"

#include <fmt/format.h>

#include <sstream>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

/// In lower case, with one space between words.
std::string tidied(const std::string& line) {
  std::istringstream words(line);
  std::string tidy;
  for (std::string word; words >> word;) tidy += (tidy.empty() ? "" : " ") + word;
  return lower_case(tidy);
}

/// An answer is a choice's number, its notation, or the last word of that.
std::optional<std::size_t> choice_meant(const std::string& answer, const Names& notations) {
  for (std::size_t i = 0; i < notations.size(); ++i) {
    if (answer == std::to_string(i + 1)) return i;
  }
  for (std::size_t i = 0; i < notations.size(); ++i) {
    const std::string name = tidied(notations[i]);
    if (answer == name || name.ends_with(" " + answer)) return i;
  }
  return std::nullopt;
}

}  // namespace

std::string cite(const PrintedSheet& sheet, const Verdict& verdict, std::optional<Die> roll, const Say& say) {
  if (verdict.is_forced) return "the only option";
  const Value& row = sheet.row(verdict);
  const Value& code = row.member("code", {});
  std::string text = fmt::format(
      "row {}{}", code.as<Phrase>() != nullptr ? source_of(code) : code.as_name({}), verdict.row + 1);
  if (say) {
    const Value& tests = row.member("tests", {});
    text += tests.is_true() ? fmt::format(": if {}, ", say(tests)) : ": ";
    for (const Value& answer : *row.member("answers", {}).as<List>()) {
      const auto face = [&](const char* end) { return answer.member(end, {}).as<Number>()->amount; };
      const int pips = roll.value_or(Die(1)).pips();
      if (face("low") <= pips && pips <= face("high")) text += say(answer.member("text", {}));
    }
  }
  if (verdict.tie_breaks > 0) text += fmt::format("; tie-break {}", verdict.tie_breaks);
  return roll ? fmt::format("{}; on a roll of {}", text, roll->pips()) : text;
}

std::optional<std::size_t> ask(const Terminal& terminal, const std::string& question, const Names& notations,
                               const Names& offers) {
  std::string menu = "\n" + question + "\n";
  for (std::size_t i = 0; i < offers.size(); ++i) menu += fmt::format("{:>4}  {}\n", i + 1, offers[i]);
  terminal.show(menu + "> ");
  while (const std::optional<std::string> line = terminal.read_line()) {
    const std::string answer = tidied(*line);
    if (const auto choice = choice_meant(answer, notations)) return choice;
    if (answer == "quit" || answer == "q") break;
    terminal.show(fmt::format("Type a number from 1 to {}, or quit.\n> ", offers.size()));
  }
  return std::nullopt;
}

}  // namespace hustings
