#include "generator/formats/sheets/cell_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "generator/base/text.hpp"
#include "generator/formats/node.hpp"
#include "generator/formats/sheets/format_code.hpp"

namespace hustings {
namespace {

using Token = FormatSection::Token;
using Tokens = std::span<const Token>;

constexpr std::size_t kLongestCode = 255;
/// A spreadsheet rounds halves up, as they are written and not as they are stored.
constexpr double kNudge = 1 + 4e-16;

bool is_digit_place(const Token& token) {
  return token.symbol == '0' || token.symbol == '#' || token.symbol == '?';
}

std::size_t digit_places(Tokens tokens) {
  return static_cast<std::size_t>(std::ranges::count_if(tokens, is_digit_place));
}

/// The place of the first such token, or the end.
std::size_t place_of(Tokens tokens, char symbol) {
  return static_cast<std::size_t>(std::ranges::find(tokens, symbol, &Token::symbol) - tokens.begin());
}

std::string text_of(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) text += token.text;
  return text;
}

/// A whole number in full, and another to ten figures. Only a tiny or a huge one gets an exponent.
std::string show_general(double size) {
  constexpr double kTiny = 1e-9;
  if (size >= kLargestExact || (size > 0 && size < kTiny)) return fmt::format("{:.6G}", size);
  if (size == std::floor(size)) return fmt::format("{:.0f}", size);
  const int decimals = 9 - static_cast<int>(std::floor(std::log10(size)));
  std::string shown = fmt::format("{:.{}f}", size, std::max(decimals, 1));
  shown.erase(shown.find_last_not_of('0') + 1);
  if (shown.ends_with('.')) shown.pop_back();
  return shown;
}

/// Fills the places from the right. The first of them takes all the digits that are left.
std::string show_whole(std::string digits, Tokens tokens) {
  const auto first = std::ranges::find_if(tokens, is_digit_place);
  const Tokens places(first, tokens.end());
  const auto least = static_cast<std::size_t>(std::ranges::count(places, '0', &Token::symbol));
  if (digits == "0") digits.clear();
  if (digits.size() < least) digits.insert(0, least - digits.size(), '0');
  const bool is_grouped = place_of(places, ',') < places.size();
  for (auto at = std::ssize(digits) - 3; at > 0 && is_grouped; at -= 3)
    digits.insert(static_cast<std::size_t>(at), ",");

  std::string shown;
  for (std::size_t i = places.size(); i-- > 1;) {
    if (places[i].symbol == ',') continue;
    if (!is_digit_place(places[i])) {
      shown.insert(0, places[i].text);
    } else if (!digits.empty()) {
      shown.insert(0, 1, digits.back());
      digits.pop_back();
    }
  }
  return text_of({tokens.begin(), first}) + digits + shown;
}

/// `tokens` start with the point, which is left out if no digit follows it.
std::string show_decimals(std::string digits, Tokens tokens) {
  const auto least = static_cast<std::size_t>(std::ranges::count(tokens, '0', &Token::symbol));
  while (digits.size() > least && digits.ends_with('0')) digits.pop_back();
  std::string shown = digits.empty() ? "" : ".";
  std::size_t next = 0;
  for (const Token& token : tokens.subspan(1)) {
    if (!is_digit_place(token)) shown += token.text;
    if (is_digit_place(token) && next < digits.size()) shown += digits[next++];
  }
  return shown;
}

std::string show_fixed(double size, Tokens tokens) {
  const std::size_t point = place_of(tokens, '.');
  const Names halves = split(fmt::format("{:.{}f}", size * kNudge, digit_places(tokens.subspan(point))), ".");
  std::string whole = show_whole(halves.front(), tokens.first(point));
  if (point == tokens.size()) return whole;
  return whole + show_decimals(halves.size() > 1 ? halves.back() : "", tokens.subspan(point));
}

/// With several places before the point, as in `##0.0E+0`, the exponent is a multiple of their number.
std::optional<std::string> show_with_exponent(double size, Tokens tokens) {
  const std::size_t letter = place_of(tokens, 'e');
  if (letter + 2 >= tokens.size()) return std::nullopt;
  const Tokens mantissa = tokens.first(letter);
  const std::size_t point = place_of(mantissa, '.');
  const auto step = static_cast<double>(std::max<std::size_t>(digit_places(mantissa.first(point)), 1));
  const std::string rounded = fmt::format("{:.{}e}", size, digit_places(mantissa.subspan(point)));
  const double power = decimal_number(split(rounded, "e").back()).value_or(0);
  const double exponent = std::floor(power / step) * step;
  const char* plus = tokens[letter + 1].symbol == '+' ? "+" : "";
  return show_fixed(size / std::pow(10.0, exponent), mantissa) + tokens[letter].text +
         (exponent < 0 ? "-" : plus) + show_fixed(std::abs(exponent), tokens.subspan(letter + 2));
}

std::int64_t best_denominator(double share, std::size_t places) {
  const std::int64_t end = std::llround(std::pow(10.0, std::min<std::size_t>(places, 4)));
  const auto error = [&](std::int64_t denominator) {
    const auto parts = static_cast<double>(denominator);
    return std::abs(std::round(share * parts) / parts - share);
  };
  std::int64_t best = 1;
  for (std::int64_t denominator = 2; denominator < end; ++denominator) {
    if (error(denominator) < error(best) - 1e-12) best = denominator;
  }
  return best;
}

/// `# ?/?` shows a whole number and a fraction, `?/?` a fraction alone, and `?/8` eighths.
std::string show_fraction(double size, Tokens tokens) {
  const std::size_t bar = place_of(tokens, '/');
  std::size_t start = bar;
  while (start > 0 && is_digit_place(tokens[start - 1])) --start;
  std::size_t end = bar + 1;
  while (end < tokens.size() && (is_digit_place(tokens[end]) || is_digit(tokens[end].text, 0))) ++end;
  const Tokens below = tokens.subspan(bar + 1, end - bar - 1);
  const Tokens before = tokens.first(start);
  const std::string after = text_of(tokens.subspan(end));

  const bool has_whole = digit_places(before) > 0;
  double whole = has_whole ? std::floor(size) : 0;
  const std::int64_t given = whole_number(text_of(below)).value_or(0);
  const auto denominator =
      static_cast<double>(given > 0 ? given : best_denominator(size - whole, below.size()));
  double numerator = std::round((size - whole) * denominator);
  if (has_whole && numerator == denominator) {
    whole += 1;
    numerator = 0;
  }
  const std::string lead = show_whole(show_general(whole), before);
  if (has_whole && numerator == 0)
    return std::string(trimmed(lead)) + (trimmed(lead).empty() ? "0" : "") + after;
  return fmt::format("{}{:.0f}/{:.0f}{}", trimmed(lead).empty() ? "" : lead, numerator, denominator, after);
}

std::optional<std::string> show_size(double size, FormatSection section) {
  std::vector<Token>& tokens = section.tokens;
  if (section.has_any("%")) size *= 100;
  if (digit_places(tokens) == 0) {
    for (Token& token : tokens) {
      if (token.symbol == 'G') token.text = show_general(size);
    }
    return text_of(tokens);
  }
  // Each comma after the last digit divides by a thousand.
  auto comma = std::ranges::find_if(tokens.rbegin(), tokens.rend(), is_digit_place).base();
  while (comma != tokens.end() && comma->symbol == ',') {
    comma = tokens.erase(comma);
    size /= 1000;
  }
  if (section.has_any("e")) return show_with_exponent(size, tokens);
  return section.has_any("/") ? show_fraction(size, tokens) : show_fixed(size, tokens);
}

/// Unless they have conditions of their own, the sections are for positive numbers, negative ones and zero.
std::size_t section_for(double number, const std::vector<FormatSection>& sections) {
  const auto& first = sections.front().condition;
  if (first ? first->holds_for(number) : number > 0) return 0;
  if (sections.size() == 1) return 0;
  const auto& second = sections[1].condition;
  if (second ? second->holds_for(number) : number < 0) return 1;
  if (sections.size() > 2) return 2;
  return first ? 1 : 0;
}

}  // namespace

std::optional<NumberFormat> built_in_format(int id) {
  static const std::map<int, NumberFormat> kFormats{{0, {"General"}},
                                                    {1, {"0"}},
                                                    {2, {"0.00"}},
                                                    {3, {"#,##0"}},
                                                    {4, {"#,##0.00"}},
                                                    {9, {"0%"}},
                                                    {10, {"0.00%"}},
                                                    {11, {"0.00E+00"}},
                                                    {12, {"# ?/?"}},
                                                    {13, {R"(# ??/??)"}},
                                                    {14, {"m/d/yyyy", true}},
                                                    {15, {"d-mmm-yy"}},
                                                    {16, {"d-mmm"}},
                                                    {17, {"mmm-yy"}},
                                                    {18, {"h:mm AM/PM"}},
                                                    {19, {"h:mm:ss AM/PM"}},
                                                    {20, {"h:mm"}},
                                                    {21, {"h:mm:ss"}},
                                                    {22, {"m/d/yyyy h:mm", true}},
                                                    {37, {"#,##0;(#,##0)"}},
                                                    {38, {"#,##0;(#,##0)"}},
                                                    {39, {"#,##0.00;(#,##0.00)"}},
                                                    {40, {"#,##0.00;(#,##0.00)"}},
                                                    {45, {"mm:ss"}},
                                                    {46, {"[h]:mm:ss"}},
                                                    {47, {"mm:ss.0"}},
                                                    {48, {"##0.0E+0"}},
                                                    {49, {"@"}}};
  const auto found = kFormats.find(id);
  return found == kFormats.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> show_number(double number, const std::string& code, bool from_1904) {
  const auto sections = parse_format_code(code.empty() ? "General" : code);
  if (!sections || code.size() > kLongestCode || !std::isfinite(number)) return std::nullopt;
  const std::size_t chosen = section_for(number, *sections);
  const FormatSection& section = (*sections)[chosen];
  if (section.has_any("ymdhs")) return show_date_or_time(number, section, from_1904);
  const auto shown = show_size(std::abs(number), section);
  const bool is_conditional = sections->front().condition || section.condition;
  const bool is_only_negative =
      section.condition && !section.condition->holds_for(0) && section.condition->bound <= 0;
  const bool has_own_sign = is_conditional ? is_only_negative : chosen == 1;
  return shown && number < 0 && !has_own_sign ? "-" + *shown : shown;
}

}  // namespace hustings
