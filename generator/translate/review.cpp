#include "generator/translate/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "generator/base/text.hpp"
#include "generator/translate/emphasis.hpp"
#include "generator/translate/merge.hpp"
#include "generator/translate/stated_numbers.hpp"

namespace hustings {
namespace {

using Set = std::set<std::string>;

constexpr const char* kCheck = "translations";
constexpr int kLargestCount = 200;  // French has a form for millions, which no game needs.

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

  /// A case may state its own number.
  Set numbers_of_cases() const {
    Set numbers;
    for (const std::string& name : named) {
      for (const std::string& key : keys(name, false)) {
        if (key.starts_with('=')) numbers.insert(key.substr(1));
        if (key == "one") numbers.insert("1");
        if (key == "two") numbers.insert("2");
      }
    }
    return numbers;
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

  /// Whether it names nothing that its source does not.
  bool can_be_worded() const { return std::ranges::includes(wanted_.named, given_.named); }

  Diagnostics run(Reading reading, bool checks_numbers) {
    compare_placeholders();
    if (problems_.errors() == 0) compare_cases();
    for (const auto& choice : given_.choices) require_plural_forms(choice.first, *choice.second);
    std::string source_words = words_of(source_.pattern);
    std::string words = words_of(text_.pattern);
    compare_marks(take_marks(source_words), take_marks(words));
    if (checks_numbers) check_numbers(source_words, words);
    compare_emphasis(reading);
    if (source_words.find('\t') != std::string::npos && words.find('\t') == std::string::npos)
      refuse({}, "has lost its tab", "what stands before it hangs in the margin");
    return problems_;
  }

 private:
  using Severity = Diagnostic::Severity;

  void refuse(const std::string& part, const std::string& fault, const std::string& hint,
              Severity severity = Severity::error) {
    problems_.add({.message = fmt::format("the entry '{}' {}", source_.id, fault),
                   .where = text_.where.narrowed_to(part),
                   .hint = hint,
                   .severity = severity,
                   .entry = source_.id});
  }

  void compare_emphasis(Reading reading) {
    const Emphasis wanted = emphasis_of(source_.pattern);
    const Emphasis given = emphasis_of(text_.pattern);
    const bool is_import = reading == Reading::import;
    if (given.stray_stars > wanted.stray_stars) {
      refuse("*", "has emphasis that is not closed, so its stars would print",
             "put stars close on both sides of the words, or write \\* for a star",
             is_import ? Severity::error : Severity::note);
    } else if (wanted.is_used && !given.is_used && is_import) {
      refuse({}, "has lost its emphasis", "put the source's stars round the same words", Severity::warning);
    }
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
    const auto source = wanted_.choices.find(name);
    if (source != wanted_.choices.end() && source->second->offset != plural.offset)
      refuse(name, fmt::format("has changed the offset of {{{}}}", name), "copy it from the source");
    if (plural.kind == Segment::Kind::select || !inflects) return;
    for (int step = 1; step <= kLargestCount + 1; ++step) {
      const int count = step % (kLargestCount + 1);  // Zero makes the poorest example, so it comes last.
      const std::string form = to_.plural_form(count, plural.kind == Segment::Kind::selectordinal);
      if (keys.contains(fmt::format("={}", count + plural.offset)) || !keys.insert(form).second) continue;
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

  void check_numbers(const std::string& source_words, const std::string& words) {
    const NumberChanges changes = compare_numbers({source_words, from_, wanted_.numbers_of_cases()},
                                                  {words, to_, given_.numbers_of_cases()});
    const std::string hint =
        fmt::format("if the translation is right, write '{}' in its comment", kNumbersChecked);
    for (const std::string& number : changes.added)
      refuse(number, fmt::format("has the number {}, and its source does not", number), hint);
    for (const std::string& number : changes.lost)
      refuse({}, fmt::format("has lost the number {}", number), hint);
    for (const std::string& number : changes.doubtful)
      refuse({}, fmt::format("may have lost the number {}", number), hint, Severity::warning);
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

MessagePtr parse(const PoEntry& entry, const MessagePtr& original, const Language& target) {
  Message message = original->plain ? make_cell_message(original->id, entry.text, entry.where,
                                                        original->conventions, target.tag())
                                    : make_message(original->id, entry.text, entry.where, false);
  message.original = original;
  return std::make_shared<const Message>(std::move(message));
}

bool has_checked_numbers(const PoEntry& entry) {
  return std::ranges::any_of(entry.comments, [](const std::string& comment) {
    // The hint that names these words may itself be quoted in a comment.
    const std::string words = replaced(lower_case(comment), fmt::format("write '{}'", kNumbersChecked), "");
    return words.find(kNumbersChecked) != std::string::npos;
  });
}

}  // namespace

Translations review(const PoFile& merged, const Catalogue& catalogue, const Language& source,
                    const Language& target, Reading reading, Diagnostics& diagnostics) {
  const bool is_draft = reading == Reading::draft;
  Translations parsed;
  Set forms;
  Diagnostics found;
  for (const PoEntry& entry : merged.entries) {
    if (entry.obsolete || entry.text.empty() || (entry.fuzzy && !is_draft)) continue;
    const MessagePtr& original = catalogue.messages().at(entry.context);
    Diagnostics syntax;
    syntax.attempt([&] {
      const MessagePtr text = parse(entry, original, target);
      parsed[original->id] = text;
      add_forms(*original, forms);
      add_forms(*text, forms);
    });
    for (Diagnostic problem : syntax.all()) {
      problem.message = fmt::format("in the entry '{}', {}", original->id, problem.message);
      problem.entry = original->id;
      found.add(std::move(problem));
    }
  }
  Translations passed;
  for (const PoEntry& entry : merged.entries) {
    const auto text = parsed.find(entry.context);
    if (entry.obsolete || text == parsed.end()) continue;
    Comparison comparison(*text->second->original, *text->second, forms, source, target);
    const Diagnostics problems = comparison.run(reading, !has_checked_numbers(entry));
    if (problems.errors() == 0 || (is_draft && comparison.can_be_worded())) passed.insert(*text);
    found.add(problems);
  }
  diagnostics.add(found, kCheck);
  return passed;
}

std::vector<std::pair<std::string, int>> plural_forms_of(const Language& language, bool is_ordinal) {
  std::vector<std::pair<std::string, int>> forms;
  for (int step = 1; step <= kLargestCount + 1; ++step) {
    const int count = step % (kLargestCount + 1);
    const std::string form = language.plural_form(count, is_ordinal);
    if (std::ranges::count(forms, form, &std::pair<std::string, int>::first) == 0)
      forms.emplace_back(form, count);
  }
  return forms;
}

}  // namespace hustings
