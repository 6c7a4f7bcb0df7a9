#include "engine/script/datum.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace hustings::script {
namespace {

/// 2.0 is told as 2, since Lua holds them equal.
std::string text_of_real(double real) {
  constexpr double kLargestWhole = 1e15;
  if (std::isnan(real)) return "nan";
  if (std::abs(real) < kLargestWhole && real == std::floor(real))
    return std::to_string(static_cast<std::int64_t>(real));
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), real).ptr};
}

std::string text_of_table(const Table& table) {
  const bool list = is_list(table);
  std::string text = list ? "[" : "{";
  for (const Entry& entry : table) {
    if (&entry != table.data()) text += ", ";
    if (!list) text += text_of(entry.key) + ": ";
    text += text_of(entry.value);
  }
  return text + (list ? "]" : "}");
}

}  // namespace

bool is_list(const Table& table) {
  std::int64_t place = 0;
  for (const Entry& entry : table) {
    const auto* key = std::get_if<std::int64_t>(&entry.key);
    if (key == nullptr || *key != ++place) return false;
  }
  return true;
}

const Datum* field_of(const Datum& table, std::string_view key) {
  const auto* entries = std::get_if<Table>(&table);
  if (entries == nullptr) return nullptr;
  for (const Entry& entry : *entries) {
    const auto* name = std::get_if<std::string>(&entry.key);
    if (name != nullptr && *name == key) return &entry.value;
  }
  return nullptr;
}

std::optional<double> amount_of(const Datum& datum) {
  if (const auto* whole = std::get_if<std::int64_t>(&datum)) return static_cast<double>(*whole);
  if (const auto* real = std::get_if<double>(&datum)) return *real;
  if (const auto* flag = std::get_if<bool>(&datum)) return *flag ? 1 : 0;
  return std::nullopt;
}

std::string text_of(const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) return *text;
  if (const auto* whole = std::get_if<std::int64_t>(&datum)) return std::to_string(*whole);
  if (const auto* real = std::get_if<double>(&datum)) return text_of_real(*real);
  if (const auto* flag = std::get_if<bool>(&datum)) return *flag ? "true" : "false";
  if (const auto* table = std::get_if<Table>(&datum)) return text_of_table(*table);
  return std::holds_alternative<Hidden>(datum) ? "?" : "nil";
}

}  // namespace hustings::script
