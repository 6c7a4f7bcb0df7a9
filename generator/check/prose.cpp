#include "generator/check/prose.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "generator/check/typed_number.hpp"

namespace hustings {
namespace {

constexpr auto kWarning = Diagnostic::Severity::warning;

bool same_size(Number a, Number b) { return std::abs(std::abs(a.amount) - std::abs(b.amount)) < 1e-6; }

class TypedNumberCheck {
 public:
  explicit TypedNumberCheck(const KitWithRules& kit)
      : kit_(kit), texts_(kit.ruleset->texts()), finder_(Language(kit.language, kit.currency)) {
    for (const auto& entry : kit.catalogue.messages()) learn_nouns(entry.second->pattern, {}, nouns_);
  }

  std::vector<Diagnostic> run() const {
    std::vector<Diagnostic> problems;
    for (const auto& [id, message] : kit_.catalogue.messages()) {
      const auto is_this = [&](const OwnText& own) { return own.phrase.as<Phrase>()->message == message; };
      if (message->plain && texts_.are_open_ended) continue;
      if (!states_rules(id) || kit_.catalogue.is_default(*message) ||
          std::ranges::any_of(texts_.own_texts, is_this))
        continue;
      for (const TypedNumber& typed : finder_.find_in(message->pattern)) {
        const Names placeholders = placeholders_for(typed);
        if (placeholders.empty() && (typed.number.unit == Number::Unit::none || texts_.are_open_ended))
          continue;
        problems.push_back({fmt::format("'{}' is typed in, and will not follow the rules", typed.typed),
                            message->where.narrowed_to(typed.typed),
                            placeholders.empty()
                                ? "no rule has this value; put \\ before the digits if it is none of theirs"
                                : "write " + either(placeholders),
                            kWarning});
      }
    }
    return problems;
  }

 private:
  /// A number in words must also count what the rule counts, since "four" has many other uses. So must a
  /// script's 1 or 2.
  Names placeholders_for(const TypedNumber& typed) const {
    constexpr std::size_t kShortestNoun = 4;
    Names placeholders;
    for (const RuleNumber& rule : texts_.numbers) {
      const auto nouns = nouns_.find(rule.path);
      const bool counts_it = typed.next_word.size() >= kShortestNoun && nouns != nouns_.end() &&
                             nouns->second.contains(typed.next_word);
      const bool has_other_uses = typed.in_words || (texts_.are_open_ended && typed.number.amount <= 2);
      if (same_size(rule.number, typed.number) && rule.number.unit == typed.number.unit &&
          (!has_other_uses || counts_it)) {
        placeholders.push_back("{" + rule.path + "}");
      }
    }
    return placeholders;
  }

  const KitWithRules& kit_;
  const RuleTexts& texts_;
  NumberFinder finder_;
  Nouns nouns_;
};

bool names(const Pattern& pattern, const std::string& placeholder) {
  return std::ranges::any_of(pattern, [&](const Segment& segment) {
    return (segment.kind != Segment::Kind::literal && segment.text == placeholder) ||
           std::ranges::any_of(segment.cases,
                               [&](const Segment::Case& each) { return names(each.pattern, placeholder); });
  });
}

void compare(const OwnText& own, const NumberFinder& finder, const Language& language,
             std::vector<Diagnostic>& problems) {
  const Phrase& phrase = *own.phrase.as<Phrase>();
  const Message& message = *phrase.message;
  std::vector<TypedNumber> typed = finder.find_in(message.pattern);
  const auto matches = [](const TypedNumber& found, Number number) {
    return same_size(found.number, number) &&
           (found.number.unit == number.unit || found.number.unit == Number::Unit::none);
  };
  Names real;
  for (const auto& [name, value] : phrase.arguments) {
    const auto* number = value.as<Number>();
    if (number == nullptr) continue;
    real.push_back(fmt::format("{{{}}} is {}", name, language.number(*number)));
    const auto stated =
        std::ranges::find_if(typed, [&](const TypedNumber& found) { return matches(found, *number); });
    if (stated != typed.end() && !names(message.pattern, name)) {
      problems.push_back({fmt::format("'{}' is typed in, and will not follow the effect", stated->typed),
                          message.where.narrowed_to(stated->typed), "write {" + name + "}", kWarning});
      typed.erase(stated);
    } else if (!names(message.pattern, name) && std::ranges::count(own.optional, name) == 0 &&
               std::abs(number->amount) != 1) {
      problems.push_back({fmt::format("this text leaves out the effect's {}", language.number(*number)),
                          message.where, "add {" + name + "}"});
    }
  }
  for (const TypedNumber& found : typed) {
    const auto is_real = [&](const auto& argument) {
      return argument.second.template as<Number>() != nullptr &&
             matches(found, *argument.second.template as<Number>());
    };
    const bool is_face = found.number.unit == Number::Unit::none && found.number.amount <= own.die_faces;
    if (is_face || std::ranges::any_of(phrase.arguments, is_real)) continue;
    problems.push_back(
        {fmt::format("this text says '{}', and its effect does not", found.typed),
         message.where.narrowed_to(found.typed),
         real.empty() ? "the effect has no numbers" : fmt::format("{}", fmt::join(real, "; "))});
  }
}

}  // namespace

Finding check_typed_numbers(const KitWithRules& kit) {
  return Finding::from("typed-numbers", "rule numbers reach the paper only through placeholders",
                       TypedNumberCheck(kit).run());
}

Finding check_own_texts(const KitWithRules& kit) {
  const Language language(kit.language, kit.currency);
  const NumberFinder finder(language);
  std::vector<Diagnostic> problems;
  for (const OwnText& own : kit.ruleset->texts().own_texts) compare(own, finder, language, problems);
  return Finding::from("card-text", "texts that replace generated ones have their effects' numbers",
                       problems);
}

Finding check_rules_stated(const KitWithRules& kit, const std::vector<Pdf>& pdfs) {
  Printed rulebook;
  for (const Pdf& pdf : pdfs) {
    const auto from_rulebook = [](const std::string& id) { return id.starts_with("rulebook."); };
    if (std::ranges::any_of(pdf.printed.messages, from_rulebook)) rulebook += pdf.printed;
  }
  const RuleTexts& texts = kit.ruleset->texts();
  const std::string claim =
      fmt::format("the rulebook states all {} rule numbers and {} ruling{}", texts.numbers.size(),
                  texts.rulings.size(), texts.rulings.size() == 1 ? "" : "s");
  if (rulebook.messages.empty())
    return Finding::from(
        "rules-stated", claim,
        {{"no part prints a rulebook", {}, "a kit with rules needs a rulebook.md", kWarning}});

  std::vector<Diagnostic> problems;
  for (const RuleNumber& rule : texts.numbers) {
    if (!rulebook.rules.contains(rule.number.rule)) {
      problems.push_back({fmt::format("the rulebook never states {}", rule.path), rule.where,
                          "print it with {" + rule.path + "}", kWarning});
    }
  }
  for (const RulingText& ruling : texts.rulings) {
    if (!rulebook.messages.contains(ruling.message_id)) {
      problems.push_back({fmt::format("the rulebook never states the ruling '{}'", ruling.id), ruling.where,
                          fmt::format("print it with {{rulings.{}.text}}", ruling.id), kWarning});
    }
  }
  return Finding::from("rules-stated", claim, problems);
}

}  // namespace hustings
