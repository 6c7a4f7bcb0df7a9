#include "generator/base/suggest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "generator/base/diagnostic.hpp"

namespace hustings {
namespace {

constexpr std::size_t kLongestCompared = 100;
constexpr std::size_t kMostListed = 16;

char plain(char c) {
  if (c == '_') return '-';
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Edits from one word to the other, where swapping two neighbours is one edit.
std::size_t distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = plain(a[i - 1]) == plain(b[j - 1]) ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string> nearest(std::string_view typed, const Names& names) {
  if (typed.size() > kLongestCompared) return std::nullopt;
  std::optional<std::string> best;
  // Any one character is a single edit from any other, which says nothing.
  std::size_t least = typed.size() == 1 ? 1 : std::max<std::size_t>(1, (typed.size() + 1) / 3) + 1;
  for (const std::string& name : names) {
    const std::size_t edits = name.size() > kLongestCompared ? least : distance(typed, name);
    if (edits < least) {
      least = edits;
      best = name;
    }
  }
  return best;
}

std::string suggest(std::string_view typed, const Names& names) {
  if (const auto name = nearest(typed, names)) return "did you mean '" + *name + "'?";
  return names.empty() || names.size() > kMostListed ? "" : "expected " + either(names);
}

std::size_t choice_in_call(const std::string& argument, const Names& names, std::string_view what) {
  const auto found = std::ranges::find(names, argument);
  if (found == names.end())
    fail_usage(fmt::format("unknown {} '{}'", what, argument), suggest(argument, names));
  return static_cast<std::size_t>(found - names.begin());
}

std::string either(const Names& names) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
    list += names[i];
  }
  return list;
}

}  // namespace hustings
