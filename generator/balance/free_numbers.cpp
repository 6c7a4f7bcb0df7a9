#include "generator/balance/free_numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hustings {
namespace {

std::vector<double> values_in(const FreeRange& range, double now) {
  constexpr double kDecimals = 1e9;  // So that three steps of 0.1 are 0.3.
  std::vector<double> values{now};
  for (int step = 0;; ++step) {
    const double value = std::round((range.least + step * range.step) * kDecimals) / kDecimals;
    if (value > range.most) break;
    if (value != now) values.push_back(value);
  }
  std::ranges::sort(values);
  return values;
}

void add_numbers(const Kit& kit, const FreeRange& range, std::vector<FreeNumber>& numbers,
                 Diagnostics& diagnostics) {
  bool is_found = false;
  for (const auto& [key, text, where] : kit.data->values_at(DataKey(range.key))) {
    const std::optional<double> now = decimal_number(text);
    if (!now) continue;
    is_found = true;
    std::erase_if(numbers, [&, &own = key](const FreeNumber& earlier) { return earlier.key == own; });
    FreeNumber number{key, where, *now, values_in(range, *now)};
    if (number.values.size() > 1) numbers.push_back(std::move(number));
  }
  if (is_found) return;
  // A pattern may well fit nothing in a deck that has changed.
  const bool is_pattern = range.key.text.find('*') != std::string::npos;
  diagnostics.add({fmt::format("'{}' names no number", range.key.text), range.key.where,
                   "a key is as for --set, and * stands for any one name",
                   is_pattern ? Diagnostic::Severity::warning : Diagnostic::Severity::error});
}

}  // namespace

double FreeNumber::size_of_change(double value) const {
  return std::abs(value - now) / (values.back() - values.front());
}

std::string FreeNumber::setting(double value) const { return fmt::format("{}={}", key, value + 0.0); }

std::vector<FreeNumber> free_numbers(const Kit& kit, const std::vector<FreeRange>& ranges,
                                     Diagnostics& diagnostics) {
  std::vector<FreeNumber> numbers;
  for (const FreeRange& range : ranges)
    diagnostics.attempt([&] { add_numbers(kit, range, numbers, diagnostics); });
  return numbers;
}

}  // namespace hustings
