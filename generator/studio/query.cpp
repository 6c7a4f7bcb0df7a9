#include "generator/studio/query.hpp"

#include <fmt/format.h>

namespace hustings {
namespace {

int number_in(const std::string& text, const std::string& name, int least, int most) {
  const std::optional<std::int64_t> number = whole_number(text);
  if (!number || *number < least || *number > most)
    fail_usage(fmt::format("'{}' takes a whole number from {} to {}", name, least, most));
  return static_cast<int>(*number);
}

}  // namespace

std::string Query::text(const std::string& name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return {};
  if (!is_utf8(found->second)) fail_usage(fmt::format("'{}' is not text", name));
  return found->second;
}

int Query::number(const std::string& name, int least, int most) const {
  return number_in(text(name), name, least, most);
}

std::size_t Query::place(const std::string& name, std::size_t count) const {
  return static_cast<std::size_t>(number(name, 0, static_cast<int>(count) - 1));
}

std::vector<std::size_t> Query::places(const std::string& name, std::size_t count) const {
  std::vector<std::size_t> all;
  for (const std::string& each : split_at_commas({text(name)}))
    all.push_back(static_cast<std::size_t>(number_in(each, name, 0, static_cast<int>(count) - 1)));
  return all;
}

ViewOptions Query::view() const {
  const auto choice = [&](const char* name, const Names& names) {
    return text(name).empty() ? 0 : choice_in_call(text(name), names, name);
  };
  return {.language = text("language"),
          .paper = choice("paper", paper_ids()),
          .is_sheets = flag("sheets"),
          .layout = static_cast<Layout>(choice("layout", layout_ids())),
          .guides = flag("guides"),
          .low_ink = flag("low_ink")};
}

}  // namespace hustings
