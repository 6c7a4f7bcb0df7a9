#include "generator/rules/ruleset.hpp"

#include <fmt/format.h>

namespace hustings {

void require_finished(const Tally& tally, const RuleTexts& texts, const std::string& what) {
  if (tally.unfinished == 0) return;
  const std::string message = fmt::format("{} cannot be measured, as some games do not finish", what);
  for (const RulingText& ruling : texts.rulings) {
    if (tally.gaps.contains(ruling.id))
      fail(ruling.where, message,
           fmt::format("they get stuck where '{}' has no reading; give it one", ruling.id));
  }
  fail({}, message,
       fmt::format("they are still going after {} moves; 'check' shows one", with_commas(kMaxMoves)));
}

void fail_without_ruling(const Location& where, std::string_view ruling) {
  fail(where, "the rules as written cannot finish this count",
       fmt::format("it needs the ruling '{}'", ruling));
}

}  // namespace hustings
