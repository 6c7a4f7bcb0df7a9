#include "generator/input/cell_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <map>
#include <vector>

#include "generator/input/node.hpp"
#include "generator/input/text.hpp"

namespace hustings {
namespace {

constexpr std::size_t kLongestCode = 255;

/// A character of a format code, or text that is printed as it is.
struct Token {
  char symbol = '\0';
  std::string text{};
};

using Section = std::vector<Token>;

/// Takes a colour, a condition, or a currency sign with its locale.
bool take_brackets(std::string_view& code, Section& section) {
  const std::string_view inside = code.substr(0, code.find(']'));
  code.remove_prefix(std::min(inside.size() + 1, code.size()));
  if (inside.starts_with('$'))
    section.push_back({.text = std::string(inside.substr(1, inside.find('-') - 1))});
  return inside.starts_with('$') ||
         (inside.size() > 2 && inside.find_first_of("<>=") == std::string_view::npos);
}

std::optional<std::vector<Section>> sections_of(std::string_view code) {
  std::vector<Section> sections(1);
  const auto take = [&](std::size_t count) {
    const std::string taken(code.substr(0, count));
    code.remove_prefix(taken.size());
    return taken;
  };
  while (!code.empty()) {
    const bool is_general = lower_case(code.substr(0, 7)) == "general";
    const char c = take(is_general ? 7 : 1).front();
    if (is_general || c == '@') {
      sections.back().push_back({'G'});
    } else if (c == ';') {
      sections.emplace_back();
    } else if (c == '"') {
      sections.back().push_back({.text = take(code.find('"'))});
      take(1);
    } else if (c == '\\') {
      sections.back().push_back({.text = take(1)});
    } else if (c == '_' || c == '*') {
      take(first_character(code).size());  // Padding.
    } else if (c != '[') {
      sections.back().push_back({lower_case({&c, 1}).front(), {c}});
    } else if (!take_brackets(code, sections.back())) {
      return std::nullopt;
    }
  }
  return sections;
}

bool has_any(const Section& section, std::string_view symbols) {
  return std::ranges::any_of(
      section, [&](const Token& token) { return symbols.find(token.symbol) != std::string_view::npos; });
}

bool is_digit_place(const Token& token) {
  return token.symbol == '0' || token.symbol == '#' || token.symbol == '?';
}

std::string date_field(char symbol, std::size_t letters, std::chrono::sys_days day) {
  static constexpr std::array kMonths{"January", "February", "March",     "April",   "May",      "June",
                                      "July",    "August",   "September", "October", "November", "December"};
  static constexpr std::array kDays{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                    "Thursday", "Friday", "Saturday"};
  const std::chrono::year_month_day date(day);
  const auto year = static_cast<int>(date.year());
  if (symbol == 'y') return letters > 2 ? std::to_string(year) : fmt::format("{:02}", year % 100);
  const auto number = symbol == 'm' ? static_cast<unsigned>(date.month()) : static_cast<unsigned>(date.day());
  if (letters <= 2) return fmt::format("{:0{}}", number, letters);
  const std::string name =
      symbol == 'm' ? kMonths.at(number - 1) : kDays.at(std::chrono::weekday(day).c_encoding());
  return letters == 3 ? name.substr(0, 3) : name;
}

std::optional<std::string> show_date(double serial, const Section& section, bool from_1904) {
  using namespace std::chrono;
  constexpr double kLastDay = 2'958'465;
  if (serial < 0 || serial > kLastDay) return std::nullopt;
  const sys_days day = sys_days(from_1904 ? 1904y / 1 / 1 : 1899y / 12 / 30) + days(static_cast<int>(serial));
  std::string shown;
  for (auto at = section.begin(); at != section.end();) {
    const char symbol = at->symbol;
    const bool is_field = symbol == 'y' || symbol == 'm' || symbol == 'd';
    const auto end =
        is_field ? std::find_if(at, section.end(), [&](const Token& next) { return next.symbol != symbol; })
                 : at + 1;
    shown += is_field ? date_field(symbol, static_cast<std::size_t>(end - at), day) : at->text;
    at = end;
  }
  return shown;
}

/// `places` runs from the first place for a digit to the last.
std::optional<std::string> show_digits(double size, const Section& places) {
  std::size_t least_whole = 0;
  std::size_t least_decimals = 0;
  std::size_t decimals = 0;
  bool past_point = false;
  for (const Token& token : places) {
    if (!is_digit_place(token) && token.symbol != '.' && token.symbol != ',') return std::nullopt;
    past_point = past_point || token.symbol == '.';
    decimals += past_point && is_digit_place(token) ? 1U : 0U;
    (past_point ? least_decimals : least_whole) += token.symbol == '0' ? 1U : 0U;
  }
  // A spreadsheet rounds halves up, as they are written and not as they are stored.
  const std::string fixed = fmt::format("{:.{}f}", size * (1 + 4e-16), decimals);
  std::string whole = fixed.substr(0, fixed.find('.'));
  std::string fraction = decimals == 0 ? "" : fixed.substr(whole.size() + 1);
  while (fraction.size() > least_decimals && fraction.ends_with('0')) fraction.pop_back();
  if (whole == "0") whole.clear();
  whole.insert(0, least_whole - std::min(least_whole, whole.size()), '0');
  for (auto at = std::ssize(whole) - 3; at > 0 && has_any(places, ","); at -= 3)
    whole.insert(static_cast<std::size_t>(at), ",");
  return fraction.empty() ? whole : whole + "." + fraction;
}

std::optional<std::string> show_size(double size, const Section& section) {
  if (has_any(section, "%")) size *= 100;
  const auto first = std::ranges::find_if(
      section, [](const Token& token) { return is_digit_place(token) || token.symbol == '.'; });
  const auto end = std::ranges::find_if(section.rbegin(), section.rend(), is_digit_place).base();
  std::string shown;
  for (auto at = section.begin(); at != section.end(); ++at) {
    if (at == first && first < end) {
      const auto digits = show_digits(size, {first, end});
      if (!digits || (end != section.end() && end->symbol == ',')) return std::nullopt;
      shown += *digits;
      at = end - 1;
    } else {
      shown +=
          at->symbol == 'G' ? fmt::format("{:.{}g}", size, size == std::floor(size) ? 15 : 10) : at->text;
    }
  }
  return shown;
}

}  // namespace

std::optional<std::string> built_in_format(int id) {
  static const std::map<int, std::string> kCodes{{0, "General"},
                                                 {1, "0"},
                                                 {2, "0.00"},
                                                 {3, "#,##0"},
                                                 {4, "#,##0.00"},
                                                 {9, "0%"},
                                                 {10, "0.00%"},
                                                 {15, "d-mmm-yy"},
                                                 {16, "d-mmm"},
                                                 {17, "mmm-yy"},
                                                 {37, "#,##0;(#,##0)"},
                                                 {38, "#,##0;(#,##0)"},
                                                 {39, "#,##0.00;(#,##0.00)"},
                                                 {40, "#,##0.00;(#,##0.00)"},
                                                 {49, "@"}};
  const auto found = kCodes.find(id);
  return found == kCodes.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> show_number(double number, const std::string& code, bool from_1904) {
  const auto sections = sections_of(code.empty() ? "General" : code);
  if (!sections || code.size() > kLongestCode || !(std::abs(number) < kLargestExact)) return std::nullopt;
  const bool has_own_sign = number < 0 && sections->size() > 1;
  const std::size_t usual = has_own_sign ? 1 : 0;
  const Section& section = (*sections)[number == 0 && sections->size() > 2 ? 2 : usual];
  if (has_any(section, "hse")) return std::nullopt;
  if (has_any(section, "ymd")) return show_date(number, section, from_1904);
  const auto shown = show_size(std::abs(number), section);
  return shown && number < 0 && !has_own_sign ? "-" + *shown : shown;
}

}  // namespace hustings
