#include "generator/l10n/message_syntax.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include "generator/base/suggest.hpp"
#include "generator/l10n/markup.hpp"

namespace hustings {
namespace {

constexpr int kMaxNesting = 8;

struct Form {
  std::string name;
  Segment::Kind kind;
  Names styles;
};

const std::vector<Form>& forms() {
  static const std::vector<Form> kForms{
      {"number",
       Segment::Kind::number,
       {"integer", "signed", "full", "tenths", "signed-tenths", "percent", "currency"}},
      {"spellout", Segment::Kind::spellout, {"capital"}},
      {"ordinal", Segment::Kind::ordinal, {}},
      {"date", Segment::Kind::date, {"short", "medium", "long", "full"}},
      {"list", Segment::Kind::list, {"and", "or"}},
      {"plural", Segment::Kind::plural, {}},
      {"selectordinal", Segment::Kind::selectordinal, {}},
      {"select", Segment::Kind::select, {}},
  };
  return kForms;
}

class PatternParser {
 public:
  PatternParser(std::string_view source, const Location& where) : source_(source), where_(where) {}

  Pattern parse() {
    Pattern whole = pattern(0, false);
    if (at_ < source_.size()) refuse("}", "this } closes nothing", "write \\} for a brace");
    return whole;
  }

 private:
  Pattern pattern(int depth, bool in_plural) {
    Pattern segments;
    while (at_ < source_.size() && source_[at_] != '}') {
      const char next = source_[at_++];
      if (next == '{') {
        segments.push_back(placeholder(depth, in_plural));
      } else if (next == '#' && in_plural && !source_.substr(0, at_).ends_with("](#")) {
        segments.push_back({Segment::Kind::count});
      } else {
        if (segments.empty() || segments.back().kind != Segment::Kind::literal) segments.emplace_back();
        segments.back().text += next;  // An escape stays, for the markup to undo.
        if (next == '\\' && at_ < source_.size()) segments.back().text += source_[at_++];
      }
    }
    return segments;
  }

  Segment placeholder(int depth, bool in_plural) {
    const std::string_view opening = source_.substr(at_ - 1, 2);
    Segment segment{Segment::Kind::value, word()};
    if (segment.text.empty()) refuse(opening, "a placeholder needs a name", "write \\{ for a brace");
    if (depth > kMaxNesting)
      refuse(segment.text, fmt::format("placeholders nest past the limit of {}", kMaxNesting));
    if (skip(',')) {
      const Form& form = form_named(word());
      segment.kind = form.kind;
      if (form.kind >= Segment::Kind::plural) {
        skip(',');
        if (form.kind != Segment::Kind::select) read_offset(segment);
        read_cases(segment, depth, in_plural || form.kind != Segment::Kind::select);
      } else if (!form.styles.empty() && skip(',')) {
        segment.style = one_of(word(), form.styles, "style");
      }
    }
    close(segment);
    return segment;
  }

  void read_offset(Segment& segment) {
    constexpr std::string_view kKeyword = "offset:";
    skip_space();
    if (!source_.substr(at_).starts_with(kKeyword)) return;
    at_ += kKeyword.size();
    const std::optional<double> offset = decimal_number(word());
    if (!offset) refuse(kKeyword, "an offset needs a number", "as in offset:1");
    segment.offset = *offset;
  }

  void read_cases(Segment& segment, int depth, bool in_plural) {
    static const Names kCategories{"zero", "one", "two", "few", "many", "other"};
    const auto has_case = [&](const std::string& key) {
      return std::ranges::count(segment.cases, key, &Segment::Case::key) > 0;
    };
    for (std::string key = word(); !key.empty(); key = word()) {
      if (segment.kind != Segment::Kind::select && !key.starts_with('='))
        one_of(key, kCategories, "plural form");
      if (has_case(key)) refuse(key, fmt::format("the case '{}' is given twice", key));
      if (!skip('{')) refuse(key, fmt::format("the case '{}' needs its text in braces", key));
      segment.cases.push_back({key, pattern(depth + 1, in_plural)});
      close(segment);
    }
    if (!has_case("other")) refuse(segment.text, fmt::format("'{}' needs the case 'other'", segment.text));
  }

  const Form& form_named(const std::string& name) const {
    Names names;
    for (const Form& form : forms()) names.push_back(form.name);
    return *std::ranges::find(forms(), one_of(name, names, "placeholder type"), &Form::name);
  }

  std::string one_of(const std::string& typed, const Names& names, std::string_view what) const {
    if (std::ranges::count(names, typed) == 0) {
      refuse(typed, fmt::format("unknown {} '{}'", what, typed), suggest(typed, names));
    }
    return typed;
  }

  void close(const Segment& segment) {
    if (!skip('}')) {
      refuse(segment.text, fmt::format("the placeholder '{}' is not closed", segment.text),
             "add }, or write \\{ for a brace");
    }
  }

  void skip_space() { at_ = std::min(source_.find_first_not_of(" \n\t", at_), source_.size()); }

  bool skip(char wanted) {
    skip_space();
    const bool found = at_ < source_.size() && source_[at_] == wanted;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string word() {
    skip_space();
    const std::size_t start = at_;
    at_ = std::min(source_.find_first_of(" \n\t{},", at_), source_.size());
    return std::string(source_.substr(start, at_ - start));
  }

  [[noreturn]] void refuse(std::string_view part, std::string message, std::string hint = {}) const {
    fail(where_.narrowed_to(part), std::move(message), std::move(hint));
  }

  std::string_view source_;
  const Location& where_;
  std::size_t at_ = 0;
};

}  // namespace

Message make_message(std::string id, const std::string& text, const Location& where, bool plain) {
  const std::string source = text.substr(0, text.find_last_not_of('\n') + 1);
  return {std::move(id), source, where,
          plain ? Pattern{{Segment::Kind::literal, source}} : PatternParser(source, where).parse(), plain};
}

Message make_cell_message(std::string id, const std::string& text, const Location& where,
                          std::shared_ptr<const CellConventions> conventions, const std::string& language) {
  Message message = make_message(std::move(id), text, where, true);
  if (!conventions) return message;
  message.pattern = PatternParser(as_message_syntax(message.source, *conventions, language), where).parse();
  message.conventions = std::move(conventions);
  return message;
}

std::string words_of(const Pattern& pattern) {
  std::string words;
  for (const Segment& segment : pattern) {
    words += segment.kind == Segment::Kind::literal ? segment.text : "{}";
    for (const Segment::Case& each : segment.cases) words += words_of(each.pattern) + "\n";
  }
  return words;
}

std::set<std::string> take_marks(std::string& words) {
  const std::string name_characters = fmt::format("{}{{}}", kNameCharacters);
  std::set<std::string> marks;
  for (std::size_t at = 0; at + 2 < words.size(); ++at) {
    const bool is_link = words.compare(at, 2, "(#") == 0;
    const bool is_icon = words[at] == ':' && g_ascii_islower(words[at + 1]);
    const std::size_t end =
        is_link || is_icon ? words.find_first_not_of(name_characters, at + 2) : std::string::npos;
    if (end == std::string::npos || words[end] != (is_link ? ')' : ':')) continue;
    marks.insert(words.substr(at, end + 1 - at));
    std::fill(&words[at], &words[end + 1], ' ');
  }
  return marks;
}

bool has_words(const Message& message) {
  std::string words = words_of(message.pattern);
  take_marks(words);
  return has_letters(words);
}

std::size_t length_of(const Pattern& pattern) {
  std::size_t length = 0;
  for (const Segment& segment : pattern) {
    std::size_t longest = 0;
    for (const Segment::Case& each : segment.cases) longest = std::max(longest, length_of(each.pattern));
    length += longest;
    if (segment.kind != Segment::Kind::literal) continue;
    std::string words = segment.text;
    for (const std::string& mark : take_marks(words))
      words = replaced(words, std::string(mark.size(), ' '), "");
    length += characters_in(replaced(words, "*", ""));
  }
  return length;
}

Names forms_of(const Pattern& pattern) {
  Names forms;
  for (const Segment& segment : pattern) {
    if (segment.kind != Segment::Kind::select || segment.text != kFormName) continue;
    for (const Segment::Case& each : segment.cases) forms.push_back(each.key);
  }
  return forms;
}

}  // namespace hustings
