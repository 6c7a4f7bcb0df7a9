#include "generator/translate/review.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <set>

#include "generator/base/text.hpp"
#include "generator/translate/merge.hpp"

namespace hustings {
namespace {

using Set = std::set<std::string>;

constexpr const char* kCheck = "translations";
constexpr int kLargestCount = 200;  // French has a form for millions, which no game needs.

/// The numbers in digits of any script, without the marks that group them, which differ by language.
Set numbers_in(const std::string& words) {
  const std::u32string_view marks = U",. \u00A0\u202F\u066B\u066C";
  Set numbers;
  std::string digits;
  const auto digit_at = [](const char* at) { return g_unichar_digit_value(g_utf8_get_char(at)); };
  const auto digits_from = [&](const char* at) {
    int count = 0;
    for (; digit_at(at) >= 0; at = g_utf8_offset_to_pointer(at, 1)) ++count;
    return count;
  };
  const std::string closed = words + "\n";
  for (const char* at = closed.c_str(); *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
    const char32_t character = g_utf8_get_char(at);
    const bool may_join = !digits.empty() && marks.find(character) != std::u32string_view::npos;
    const int following = may_join ? digits_from(g_utf8_offset_to_pointer(at, 1)) : 0;
    if (digit_at(at) >= 0) {
      digits += static_cast<char>('0' + digit_at(at));
    } else if (following > 0 && following != 3 && g_unichar_isspace(character) == FALSE) {
      digits += '.';
    } else if (following != 3 && !digits.empty()) {
      numbers.insert(std::exchange(digits, {}));
    }
  }
  return numbers;
}

/// In digits or in words. The word may be inflected, but "sixty" and "twenty-six" do not state six.
bool states(const std::string& number, const std::string& text, const Language& language) {
  constexpr int kLargestLookalike = 100;
  if (numbers_in(text).contains(number)) return true;
  const auto whole = whole_number(number);
  if (!whole) return false;
  const auto plain = [](const std::string& words) { return replaced(folded(words), "\u00AD", ""); };
  const std::string word = plain(language.spell_out(static_cast<double>(*whole), false));
  std::string rest = plain(text);
  for (int other = kLargestLookalike; other > *whole && has_word(rest, word, true); --other) {
    const std::string longer = plain(language.spell_out(other, false));
    if (longer.find(word) != std::string::npos) rest = replaced(rest, longer, " ");
  }
  return has_word(rest, word, true);
}

/// What a message does with its placeholders.
struct Uses {
  Set named;
  Set printed;
  std::multimap<std::string, const Segment*> choices;

  /// `forms` are the endings, such as `.gender`, that ask a name for one of its forms.
  void add(const Pattern& pattern, const Set& forms, const std::string& counted = {}) {
    for (const Segment& segment : pattern) {
      if (segment.kind == Segment::Kind::count) printed.insert(counted);
      if (segment.kind == Segment::Kind::literal || segment.kind == Segment::Kind::count) continue;
      const std::size_t dot = segment.text.rfind('.');
      const bool is_form = dot != std::string::npos && forms.contains(segment.text.substr(dot + 1));
      const std::string name = is_form ? segment.text.substr(0, dot) : segment.text;
      if (name != kFormName) named.insert(name);
      if (segment.cases.empty()) printed.insert(name);
      if (!segment.cases.empty() && !is_form && name != kFormName) choices.emplace(name, &segment);
      for (const Segment::Case& each : segment.cases)
        add(each.pattern, forms, segment.kind == Segment::Kind::select ? counted : name);
    }
  }

  /// The keys of the cases that a placeholder has in its selects, or else in its plurals.
  Set keys(const std::string& name, bool of_select) const {
    Set all;
    for (auto [at, end] = choices.equal_range(name); at != end; ++at) {
      if ((at->second->kind == Segment::Kind::select) != of_select) continue;
      for (const Segment::Case& each : at->second->cases) all.insert(each.key);
    }
    return all;
  }
};

bool is_category(const std::string& key) { return key != "other" && !key.starts_with('='); }

class Comparison {
 public:
  Comparison(const Message& source, const Message& text, const Set& forms, const Language& from,
             const Language& to)
      : source_(source), text_(text), from_(from), to_(to) {
    wanted_.add(source.pattern, forms);
    given_.add(text.pattern, forms);
  }

  Diagnostics run() {
    compare_placeholders();
    if (problems_.errors() == 0) compare_cases();
    for (const auto& choice : given_.choices) require_plural_forms(choice.first, *choice.second);
    std::string source_words = words_of(source_.pattern);
    std::string words = words_of(text_.pattern);
    compare_marks(take_marks(source_words), take_marks(words));
    compare_numbers(source_words, words);
    if (source_words.find('\t') != std::string::npos && words.find('\t') == std::string::npos)
      refuse({}, "has lost its tab", "what stands before it hangs in the margin");
    return problems_;
  }

 private:
  void refuse(const std::string& part, const std::string& fault, const std::string& hint) {
    problems_.error(text_.where.narrowed_to(part), fmt::format("the entry '{}' {}", source_.id, fault), hint);
  }

  void compare_placeholders() {
    for (const std::string& name : given_.named) {
      if (wanted_.named.contains(name)) continue;
      refuse(name, fmt::format("has the placeholder {{{}}}, and its source does not", name),
             wanted_.named.empty() ? "write \\{ for a brace"
                                   : suggest(name, {wanted_.named.begin(), wanted_.named.end()}));
    }
    for (const std::string& name : wanted_.named) {
      if (!given_.named.contains(name)) {
        refuse({}, fmt::format("has lost the placeholder {{{}}}", name),
               "copy it from the source, untranslated");
      } else if (wanted_.printed.contains(name) && !given_.printed.contains(name)) {
        refuse(name, fmt::format("no longer prints {{{}}}", name), "in a plural, # prints the number");
      }
    }
  }

  void compare_cases() {
    for (const std::string& name : wanted_.named) {
      const Set wanted = wanted_.keys(name, true);
      const Set given = given_.keys(name, true);
      for (const std::string& key : given) {
        if (wanted.contains(key)) continue;
        refuse(key, fmt::format("has the case '{}' for {{{}}}, and its source does not", key, name),
               "the words before the braces are not translated");
      }
      Set lost;
      std::ranges::set_difference(wanted, given, std::inserter(lost, lost.end()));
      const Set counts = given_.keys(name, false);
      for (const std::string& key : wanted_.keys(name, false)) {
        if (key.starts_with('=') && !counts.contains(key) && !(key == "=1" && counts.contains("one")))
          lost.insert(key);
      }
      for (const std::string& key : lost)
        refuse(name, fmt::format("has lost the case '{}' of {{{}}}", key, name), "copy it from the source");
    }
  }

  /// A plural that only picks out some exact numbers, in both texts, is a switch and needs no forms.
  void require_plural_forms(const std::string& name, const Segment& plural) {
    Set keys;
    for (const Segment::Case& each : plural.cases) keys.insert(each.key);
    const bool is_only_one = given_.choices.count(name) == 1;
    const bool inflects = std::ranges::any_of(keys, is_category) ||
                          (is_only_one && std::ranges::any_of(wanted_.keys(name, false), is_category));
    if (plural.kind == Segment::Kind::select || !inflects) return;
    for (int step = 1; step <= kLargestCount + 1; ++step) {
      const int count = step % (kLargestCount + 1);  // Zero makes the poorest example, so it comes last.
      const std::string form = to_.plural_form(count, plural.kind == Segment::Kind::selectordinal);
      if (keys.contains(fmt::format("={}", count)) || !keys.insert(form).second) continue;
      refuse(name, fmt::format("lacks the plural form '{}' of {{{}}}", form, name),
             fmt::format("{} uses it for {}", to_.tag(), count));
    }
  }

  void compare_marks(const Set& wanted, const Set& given) {
    const auto kind = [](const std::string& mark) { return mark.starts_with(':') ? "icon" : "link"; };
    for (const std::string& mark : given) {
      if (!wanted.contains(mark))
        refuse(mark, fmt::format("has the {} {}, and its source does not", kind(mark), mark),
               "such names are not translated");
    }
    for (const std::string& mark : wanted) {
      if (!given.contains(mark))
        refuse({}, fmt::format("has lost the {} {}", kind(mark), mark), "copy it from the source");
    }
  }

  /// Either text may have in words what the other has in digits, and a case may state its own number.
  void compare_numbers(const std::string& source_words, const std::string& words) {
    const auto is_own = [](const std::string& number, const Uses& uses) {
      return std::ranges::any_of(uses.named, [&](const std::string& name) {
        const Set keys = uses.keys(name, false);
        return keys.contains("=" + number) || (number == "1" && keys.contains("one"));
      });
    };
    for (const std::string& number : numbers_in(words)) {
      if (!states(number, source_words, from_) && !is_own(number, given_))
        refuse(number, fmt::format("has the number {}, and its source does not", number),
               "a translation cannot change a number");
    }
    for (const std::string& number : numbers_in(source_words)) {
      if (!states(number, words, to_) && !is_own(number, wanted_))
        refuse({}, fmt::format("has lost the number {}", number), "a translation cannot change a number");
    }
  }

  const Message& source_;
  const Message& text_;
  const Language& from_;
  const Language& to_;
  Uses wanted_;
  Uses given_;
  Diagnostics problems_;
};

void add_forms(const Message& message, Set& forms) {
  const Names own = forms_of(message.pattern);
  forms.insert(own.begin(), own.end());
}

}  // namespace

Translations review(const PoFile& merged, const Catalogue& catalogue, const Language& source,
                    const Language& target, Diagnostics& diagnostics) {
  Translations parsed;
  Set forms;
  Diagnostics found;
  for (const PoEntry& entry : merged.entries) {
    if (!is_current(entry)) continue;
    const Message& original = *catalogue.messages().at(entry.context);
    Diagnostics syntax;
    syntax.attempt([&] {
      parsed[original.id] = std::make_shared<const Message>(
          original.plain
              ? make_cell_message(original.id, entry.text, entry.where, original.conventions, target.tag())
              : make_message(original.id, entry.text, entry.where, false));
      add_forms(original, forms);
      add_forms(*parsed[original.id], forms);
    });
    for (const Diagnostic& problem : syntax.all())
      found.error(problem.where, fmt::format("in the entry '{}', {}", original.id, problem.message),
                  problem.hint);
  }
  Translations passed;
  for (const PoEntry& entry : merged.entries) {
    const auto text = parsed.find(entry.context);
    if (entry.obsolete || text == parsed.end()) continue;
    const Diagnostics problems =
        Comparison(*catalogue.messages().at(entry.context), *text->second, forms, source, target).run();
    if (problems.errors() == 0) passed.insert(*text);
    found.add(problems);
  }
  diagnostics.add(found, kCheck);
  return passed;
}

}  // namespace hustings
