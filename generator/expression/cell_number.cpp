#include "generator/expression/cell_number.hpp"

#include <fmt/format.h>

#include <cmath>

#include "generator/formats/node.hpp"
#include "generator/l10n/wording.hpp"

namespace hustings {

std::optional<double> number_in(const Value& cell, const Location& where) {
  if (const auto typed = decimal_number(cell.as_name(where))) return typed;
  const auto* phrase = cell.as<Phrase>();
  return phrase == nullptr ? std::nullopt : phrase->message->number;
}

double require_number_in(const Value& cell, const Location& where) {
  const std::optional<double> number = number_in(cell, where);
  if (number && std::abs(*number) <= kLargestExact) return *number;
  const Location origin = origin_of(cell);
  fail(origin.source ? origin : where, fmt::format("expected a number, found '{}'", cell.as_name(where)),
       "write it with up to 15 digits, a point for decimals, and no unit or separator");
}

}  // namespace hustings
