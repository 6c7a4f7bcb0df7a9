#include "generator/formats/quantity.hpp"

#include <charconv>
#include <cmath>

namespace hustings {

std::optional<Value> parse_quantity(std::string_view text) {
  double amount = 0;
  const auto [end, problem] =
      std::from_chars(text.data(), text.data() + text.size(), amount, std::chars_format::fixed);
  if (problem != std::errc() || !std::isfinite(amount)) return std::nullopt;
  const std::string_view unit(end, text.data() + text.size());
  if (unit.empty()) return Value(amount);
  if (unit == "%") return percent(amount);
  if (unit == "mm") return Value(Length::from_mm(amount));
  if (unit == "cm") return Value(Length::from_mm(amount * 10));
  if (unit == "in") return Value(Length::from_inches(amount));
  if (unit == "pt") return Value(Length::from_points(amount));
  return std::nullopt;
}

}  // namespace hustings
