// Dates and times of day, as a number format shows them.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "generator/base/text.hpp"
#include "generator/formats/sheets/format_code.hpp"

namespace hustings {
namespace {

using Token = FormatSection::Token;

/// Letters of one kind in a row, such as `mmm`, or any other token.
struct Field {
  Token token;
  std::size_t letters = 1;
};

bool is_unit(char symbol) { return std::string_view("ymdhs").find(symbol) != std::string_view::npos; }

/// `m` stands for minutes after hours or before seconds. Those get the symbol `n`.
void mark_minutes(std::vector<Field>& fields) {
  std::vector<Field*> units;
  for (Field& field : fields) {
    if (is_unit(field.token.symbol)) units.push_back(&field);
  }
  for (std::size_t i = 0; i < units.size(); ++i) {
    Token& token = units[i]->token;
    const bool follows_hours = i > 0 && units[i - 1]->token.symbol == 'h';
    const bool precedes_seconds = i + 1 < units.size() && units[i + 1]->token.symbol == 's';
    if (token.symbol == 'm' && units[i]->letters <= 2 &&
        (follows_hours || precedes_seconds || token.is_elapsed))
      token.symbol = 'n';
  }
}

std::vector<Field> fields_of(const FormatSection& section) {
  std::vector<Field> fields;
  for (const Token& token : section.tokens) {
    const bool repeats = !fields.empty() && fields.back().token.symbol == token.symbol;
    if (repeats && (is_unit(token.symbol) || token.symbol == '0')) {
      ++fields.back().letters;
    } else {
      fields.push_back({token});
    }
  }
  mark_minutes(fields);
  return fields;
}

std::string show_date_field(const Field& field, std::chrono::sys_days day) {
  static constexpr std::array kMonths{"January", "February", "March",     "April",   "May",      "June",
                                      "July",    "August",   "September", "October", "November", "December"};
  static constexpr std::array kDays{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                    "Thursday", "Friday", "Saturday"};
  const std::chrono::year_month_day date(day);
  const auto year = static_cast<int>(date.year());
  if (field.token.symbol == 'y')
    return field.letters > 2 ? std::to_string(year) : fmt::format("{:02}", year % 100);
  const bool is_month = field.token.symbol == 'm';
  const auto number = is_month ? static_cast<unsigned>(date.month()) : static_cast<unsigned>(date.day());
  if (field.letters <= 2) return fmt::format("{:0{}}", number, field.letters);
  const std::string name =
      is_month ? kMonths.at(number - 1) : kDays.at(std::chrono::weekday(day).c_encoding());
  if (is_month && field.letters == 5) return name.substr(0, 1);
  return field.letters == 3 ? name.substr(0, 3) : name;
}

std::string show_time_field(const Field& field, std::int64_t seconds, bool is_twelve_hour) {
  const Token& token = field.token;
  const std::int64_t hour = seconds / 3600 % 24;
  if (token.symbol == 'M') return split(token.text, "/").at(hour < 12 ? 0 : 1);
  std::int64_t count = token.is_elapsed ? seconds : seconds % 60;
  if (token.symbol == 'n') count = token.is_elapsed ? seconds / 60 : seconds / 60 % 60;
  if (token.symbol == 'h') count = is_twelve_hour ? (hour + 11) % 12 + 1 : hour;
  if (token.symbol == 'h' && token.is_elapsed) count = seconds / 3600;
  return fmt::format("{:0{}}", count, std::min<std::size_t>(field.letters, 2));
}

std::chrono::sys_days day_of(std::int64_t serial, bool from_1904) {
  using std::chrono::days;
  using std::chrono::sys_days;
  using std::chrono::year;
  if (from_1904) return sys_days(year(1904) / 1 / 1) + days(serial);
  constexpr int kFalseLeapDay = 60;  // Excel counts a 29 February 1900.
  return sys_days(year(1899) / 12 / 30) + days(serial < kFalseLeapDay ? serial + 1 : serial);
}

}  // namespace

std::optional<std::string> show_date_or_time(double days, const FormatSection& section, bool from_1904) {
  constexpr double kLastDay = 2'958'465;
  constexpr std::int64_t kSecondsInDay = 86'400;
  if (days < 0 || days > kLastDay) return std::nullopt;
  const std::vector<Field> fields = fields_of(section);
  const auto zeros = std::ranges::find(fields, '0', [](const Field& field) { return field.token.symbol; });
  const std::size_t decimals = zeros == fields.end() ? 0 : std::min<std::size_t>(zeros->letters, 3);
  const std::int64_t ticks_in_second = std::llround(std::pow(10.0, decimals));
  const std::int64_t ticks = std::llround(days * static_cast<double>(kSecondsInDay * ticks_in_second));
  const std::int64_t seconds = ticks / ticks_in_second;

  std::string shown;
  for (const Field& field : fields) {
    const char symbol = field.token.symbol;
    if (symbol == 'y' || symbol == 'm' || symbol == 'd') {
      shown += show_date_field(field, day_of(seconds / kSecondsInDay, from_1904));
    } else if (symbol == 'h' || symbol == 'n' || symbol == 's' || symbol == 'M') {
      shown += show_time_field(field, seconds, section.has_any("M"));
    } else if (symbol == '0') {
      shown += fmt::format("{:0{}}", ticks % ticks_in_second, decimals);
    } else {
      shown += field.token.text;
    }
  }
  return shown;
}

}  // namespace hustings
