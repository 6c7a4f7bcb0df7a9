#include "generator/balance/variations.hpp"

#include <fmt/format.h>

#include "generator/base/diagnostic.hpp"

namespace hustings {
namespace {

constexpr std::size_t kMostVariations = 32;

/// A comma inside brackets or braces is part of its value.
Names split_values(std::string_view text) {
  Names values(1);
  int depth = 0;
  for (const char c : text) {
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    if (c == ',' && depth <= 0) {
      values.emplace_back();
    } else {
      values.back() += c;
    }
  }
  for (std::string& value : values) value = std::string(trimmed(value));
  return values;
}

}  // namespace

std::vector<Variation> read_variations(const Names& arguments) {
  std::vector<Variation> variations(1);
  for (const std::string& argument : arguments) {
    const std::size_t equals = argument.find('=');
    const Names values = equals == std::string::npos ? Names() : split_values(argument.substr(equals + 1));
    if (equals == 0 || values.empty())
      fail_usage(fmt::format("--vary needs KEY=A,B,C, and got '{}'", argument), "a key is as for --set");
    if (variations.size() * values.size() > kMostVariations)
      fail_usage(fmt::format("--vary is past the limit of {} variants", kMostVariations));
    std::vector<Variation> longer;
    for (const Variation& earlier : variations) {
      for (const std::string& value : values) {
        Variation& variation = longer.emplace_back(earlier);
        variation.settings.push_back(argument.substr(0, equals + 1) + value);
        variation.values.push_back(value);
      }
    }
    variations = std::move(longer);
  }
  return variations;
}

}  // namespace hustings
