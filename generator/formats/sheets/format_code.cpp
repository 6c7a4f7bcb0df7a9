#include "generator/formats/sheets/format_code.hpp"

#include <algorithm>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

std::string take(std::string_view& code, std::size_t count) {
  const std::string taken(code.substr(0, count));
  code.remove_prefix(taken.size());
  return taken;
}

/// Takes a colour, a condition, an elapsed time, or a currency sign with its locale.
bool take_brackets(std::string_view& code, FormatSection& section) {
  const std::string inside = take(code, code.find(']'));
  take(code, 1);
  const std::string lower = lower_case(inside);
  const std::size_t relation = inside.find_first_not_of("<>=");
  if (inside.starts_with('$')) {
    section.tokens.push_back({.text = inside.substr(1, inside.find('-') - 1)});
  } else if (relation > 0) {
    const auto bound = decimal_number(trimmed(inside.substr(std::min(relation, inside.size()))));
    if (!bound) return false;
    section.condition = {inside.substr(0, relation), *bound};
  } else if (lower.find_first_not_of("hms") == std::string::npos) {
    for (const char unit : lower) section.tokens.push_back({.symbol = unit, .is_elapsed = true});
  }
  return true;
}

}  // namespace

bool FormatSection::Condition::holds_for(double number) const {
  if (number == bound) return relation.find('=') != std::string::npos;
  return relation.find(number < bound ? '<' : '>') != std::string::npos;
}

bool FormatSection::has_any(std::string_view symbols) const {
  return std::ranges::any_of(
      tokens, [&](const Token& token) { return symbols.find(token.symbol) != std::string_view::npos; });
}

std::optional<std::vector<FormatSection>> parse_format_code(std::string_view code) {
  std::vector<FormatSection> sections(1);
  while (!code.empty()) {
    std::vector<FormatSection::Token>& tokens = sections.back().tokens;
    const std::string ahead = lower_case(code.substr(0, 7));
    if (ahead == "general" || ahead.starts_with('@')) {
      tokens.push_back({'G', take(code, ahead == "general" ? 7 : 1)});
      continue;
    }
    if (ahead.starts_with("am/pm") || ahead.starts_with("a/p")) {
      tokens.push_back({'M', take(code, ahead.starts_with("am") ? 5 : 3)});
      continue;
    }
    const char c = take(code, 1).front();
    if (c == ';') {
      sections.emplace_back();
    } else if (c == '"') {
      tokens.push_back({.text = take(code, code.find('"'))});
      take(code, 1);
    } else if (c == '\\') {
      tokens.push_back({.text = take(code, 1)});
    } else if (c == '_' || c == '*') {
      take(code, first_character(code).size());  // Padding.
    } else if (c != '[') {
      tokens.push_back({ahead.front(), {c}});
    } else if (!take_brackets(code, sections.back())) {
      return std::nullopt;
    }
  }
  return sections;
}

}  // namespace hustings
