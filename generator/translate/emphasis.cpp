#include "generator/translate/emphasis.hpp"

#include <algorithm>

#include "generator/l10n/markup.hpp"

namespace hustings {
namespace {

/// With the case at `place`, or else the last, of each set of cases.
std::string in_case(const Pattern& pattern, std::size_t place) {
  std::string markup;
  for (const Segment& segment : pattern) {
    if (!segment.cases.empty()) {
      markup += in_case(segment.cases[std::min(place, segment.cases.size() - 1)].pattern, place);
    } else {
      markup += segment.kind == Segment::Kind::literal ? segment.text : "_";
    }
  }
  return markup;
}

std::size_t most_cases(const Pattern& pattern) {
  std::size_t most = 1;
  for (const Segment& segment : pattern) {
    most = std::max(most, segment.cases.size());
    for (const Segment::Case& each : segment.cases) most = std::max(most, most_cases(each.pattern));
  }
  return most;
}

}  // namespace

Emphasis emphasis_of(const Pattern& pattern) {
  constexpr std::size_t kMostTried = 50;
  Emphasis found;
  for (std::size_t place = 0; place < std::min(most_cases(pattern), kMostTried); ++place) {
    const std::string markup = replaced(replaced(in_case(pattern, place), "\\*", "_"), " * ", " ");
    const RichText spans = parse_markup(markup, [](const std::string&) { return true; });
    found.is_used = found.is_used ||
                    std::ranges::any_of(spans, [](const Span& span) { return span.bold || span.italic; });
    const auto stars = static_cast<std::size_t>(std::ranges::count(plain_text(spans), '*'));
    found.stray_stars = std::max(found.stray_stars, stars);
  }
  return found;
}

}  // namespace hustings
