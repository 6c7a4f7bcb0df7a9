#include "generator/base/describe.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

constexpr std::size_t kExcerptReach = 70;  // Bytes shown on each side of the place, in a long line.

std::size_t character_start(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && continues_character(text[offset])) --offset;
  return offset;
}

/// Control characters in a user's file must not reach the terminal.
std::string printable(std::string_view text) {
  std::string safe(text);
  std::ranges::replace_if(safe, [](char c) { return (c >= 0 && c < ' ') || c == '\x7f'; }, ' ');
  return safe;
}

std::string painted(std::string_view text, std::string_view code, bool colour) {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string excerpt(const Diagnostic& diagnostic, std::string_view code, bool colour) {
  const Location& where = diagnostic.where;
  const auto [before, marked, rest] = excerpt_of(where);
  const std::string after = marked + rest;

  const std::string number = std::to_string(where.line());
  const std::string gutter(number.size(), ' ');
  std::string carets(std::max<std::size_t>(1, characters_in(marked)), '^');
  if (!diagnostic.hint.empty()) carets += " " + printable(diagnostic.hint);
  return fmt::format("{0}--> {1}:{2}:{3}\n{0} |\n{2} | {4}{5}\n{0} | {6}{7}\n", gutter,
                     printable(where.source->name), number, where.column(), before, after,
                     std::string(characters_in(before), ' '), painted(carets, code, colour));
}

using Repeats = std::vector<const Diagnostic*>;

/// In the order in which each kind first came up.
std::vector<Repeats> by_kind(const Diagnostics& diagnostics) {
  std::vector<Repeats> groups;
  std::map<std::pair<Diagnostic::Severity, std::string>, std::size_t> places;
  for (const Diagnostic& each : diagnostics.all()) {
    const std::string& kind = each.kind.empty() ? each.message : each.kind;
    const auto [place, is_new] = places.try_emplace({each.severity, kind}, groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(&each);
  }
  return groups;
}

/// The file is named only if it is not that of the first.
std::string in_brief(const Diagnostic& repeat, const Diagnostic& first) {
  const Location& where = repeat.where;
  if (!where.source) return repeat.item;
  const bool is_same_file = first.where.source && first.where.source->name == where.source->name;
  const std::string place = is_same_file ? fmt::format("line {}", where.line())
                                         : fmt::format("{}:{}", where.source->name, where.line());
  return repeat.item.empty() ? place : fmt::format("{} ({})", repeat.item, place);
}

std::string count_of(const Repeats& repeats) {
  constexpr std::size_t kMostNamed = 12;
  std::set<std::string> items{repeats.front()->item};
  Names others;
  std::size_t next = 1;
  for (; next < repeats.size() && others.size() < kMostNamed; ++next) {
    const bool is_new_item = items.insert(repeats[next]->item).second;
    if (is_new_item || repeats[next]->item.empty())
      others.push_back(printable(in_brief(*repeats[next], *repeats.front())));
  }
  if (others.empty()) return fmt::format("  {} times in all\n", repeats.size());
  if (next < repeats.size()) others.emplace_back("...");
  return fmt::format("  {} times in all; also: {}\n", repeats.size(), fmt::join(others, ", "));
}

/// A few errors that differ in their details are each worth reading whole.
bool is_told_singly(const Repeats& repeats) {
  constexpr std::size_t kFew = 3;
  const Diagnostic& first = *repeats.front();
  const bool is_error = first.severity == Diagnostic::Severity::error;
  return repeats.size() == 1 ||
         (is_error && repeats.size() <= kFew && first.message != repeats.back()->message);
}

}  // namespace

Excerpt excerpt_of(const Location& where) {
  const std::string_view text = where.source->text;
  const std::size_t at = std::min(where.offset, text.size());
  const std::size_t start = text.substr(0, at).rfind('\n') + 1;  // npos + 1 is 0.
  const std::size_t end = std::min(text.find('\n', at), text.size());
  const std::size_t from = character_start(text, at - std::min(at - start, kExcerptReach));
  const std::size_t to = character_start(text, std::min(end, at + kExcerptReach));
  std::size_t past = std::min(at + where.length, std::max(to, at));
  while (past < to && continues_character(text[past])) ++past;
  return {(from > start ? "..." : "") + printable(text.substr(from, at - from)),
          printable(text.substr(at, past - at)),
          printable(text.substr(past, to - past)) + (to < end ? "..." : "")};
}

std::string describe(const Diagnostic& diagnostic, bool colour) {
  const std::string_view code =
      std::array{"1;31", "1;33", "1;36"}.at(static_cast<std::size_t>(diagnostic.severity));
  std::string headline = fmt::format("{}: {}\n", painted(name_of(diagnostic.severity), code, colour),
                                     printable(diagnostic.message));
  for (const std::string& line : diagnostic.details) headline += fmt::format("  {}\n", printable(line));
  if (diagnostic.where.source) return headline + excerpt(diagnostic, code, colour);
  return diagnostic.hint.empty() ? headline
                                 : fmt::format("{}  hint: {}\n", headline, printable(diagnostic.hint));
}

std::string describe(const Diagnostics& diagnostics, bool colour) {
  Names paragraphs;
  for (const Repeats& repeats : by_kind(diagnostics)) {
    if (is_told_singly(repeats)) {
      for (const Diagnostic* each : repeats) paragraphs.push_back(describe(*each, colour));
    } else {
      paragraphs.push_back(describe(*repeats.front(), colour) + count_of(repeats));
    }
  }
  return fmt::format("{}", fmt::join(paragraphs, "\n"));
}

}  // namespace hustings
