#include "generator/translate/inline_codes.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include "generator/base/text.hpp"
#include "generator/l10n/message_syntax.hpp"

namespace hustings {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// Of the icon or the link's end that `text` starts with, or 0.
std::size_t length_of_mark(std::string_view text) {
  const bool is_link = text.starts_with("](#");
  const bool is_icon = text.size() > 1 && text[0] == ':' && g_ascii_islower(text[1]);
  if (!is_link && !is_icon) return 0;
  const std::size_t end = text.find_first_not_of(kNameCharacters, is_link ? 3 : 1);
  return end != kNowhere && text[end] == (is_link ? ')' : ':') ? end + 1 : 0;
}

class Splitter {
 public:
  Splitter(std::string_view text, bool has_placeholders) : rest_(text), has_placeholders_(has_placeholders) {}

  std::vector<Stretch> run() {
    while (!rest_.empty()) {
      if (!open_.empty() && open_.back() != Open::a_case) {
        take_between_cases();
      } else if (rest_[0] == '{' && has_placeholders_) {
        take_placeholder();
      } else if (rest_[0] == '}' && !open_.empty()) {
        open_.pop_back();
        take_syntax(1);
      } else if (const std::size_t mark = length_of_mark(rest_); mark > 0) {
        take(mark, true);
      } else {
        take(rest_[0] == '\\' ? 2 : 1, false);
      }
    }
    return std::move(stretches_);
  }

 private:
  enum class Open : std::uint8_t { plural, select, a_case };

  void take(std::size_t length, bool is_code, bool may_join = false) {
    const bool joins = !stretches_.empty() && stretches_.back().is_code == is_code &&
                       (!is_code || (may_join && ends_in_syntax_));
    if (!joins) stretches_.push_back({{}, is_code});
    stretches_.back().text += rest_.substr(0, length);
    rest_.remove_prefix(std::min(length, rest_.size()));
    ends_in_syntax_ = may_join;
  }

  void take_syntax(std::size_t length) { take(length, open_.back() == Open::select, true); }

  void take_between_cases() {
    const char next = rest_[0];
    take_syntax(1);
    if (next == '{') open_.push_back(Open::a_case);
    if (next == '}') open_.pop_back();
  }

  void take_placeholder() {
    const std::size_t end = rest_.find_first_of("{}", 1);
    if (end != kNowhere && rest_[end] == '}') {
      take(end + 1, true);
      return;
    }
    const std::string_view head = rest_.substr(0, end);
    const Names parts = split(head, ",");
    if (parts.size() < 3) {
      take(1, false);
      return;
    }
    open_.push_back(parts[1] == "select" ? Open::select : Open::plural);
    take(head.find(',', head.find(',') + 1) + 1, true, true);
  }

  std::string_view rest_;
  bool has_placeholders_;
  bool ends_in_syntax_ = false;
  std::vector<Open> open_;
  std::vector<Stretch> stretches_;
};

void add_names(const Pattern& pattern, std::set<std::string>& names) {
  for (const Segment& segment : pattern) {
    const bool is_named = segment.kind != Segment::Kind::literal && segment.kind != Segment::Kind::count;
    if (is_named && segment.text != kFormName) names.insert(segment.text);
    for (const Segment::Case& each : segment.cases) add_names(each.pattern, names);
  }
}

}  // namespace

std::vector<Stretch> split_into_codes(std::string_view text, const Message& source) {
  const auto is_literal = [](const Segment& segment) { return segment.kind == Segment::Kind::literal; };
  return Splitter(text, !source.plain || !std::ranges::all_of(source.pattern, is_literal)).run();
}

/// Commas would split the flag, and Weblate's versions read backslashes differently, so it has neither.
std::string placeholders_flag(const Message& message) {
  std::set<std::string> names;
  add_names(message.pattern, names);
  std::string flag;
  // The longest of two that start alike must be tried first.
  for (std::string pattern : Names(names.rbegin(), names.rend())) {
    std::ranges::replace_if(pattern, [](char c) { return g_ascii_ispunct(c) && c != '-' && c != '_'; }, '.');
    flag += fmt::format(":r\"[{{]{}(?![-_a-z0-9])\"", pattern);
  }
  std::string words = words_of(message.pattern);
  for (const std::string& mark : take_marks(words)) {
    if (message.source.find(mark) != std::string::npos) flag += fmt::format(":\"{}\"", mark);
  }
  return flag.empty() ? flag : std::string(kPlaceholdersFlag) + flag.substr(1);
}

}  // namespace hustings
