#include "generator/check/own_numbers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/check/typed_number.hpp"

namespace hustings {
namespace {

/// A number that a placeholder would print.
struct Known {
  std::string path;
  double amount;
  std::set<std::string> nouns{};  ///< What it counts, without a final s.
  bool is_total = false;
};

std::string singular(const std::string& noun) {
  return noun.ends_with('s') ? noun.substr(0, noun.size() - 1) : noun;
}

void add_numbers(const std::string& path, const Value& value, std::vector<Known>& known) {
  if (const auto* number = value.as<Number>()) known.push_back({path, number->amount});
  if (const auto* record = value.as<Record>()) {
    for (const auto& [name, inner] : *record) add_numbers(fmt::format("{}.{}", path, name), inner, known);
  }
}

/// A small total is left out, since "draw 4 cards" is about no deck of four.
void add_totals(const DeckFile& deck, const Value& all, std::vector<Known>& known) {
  constexpr int kLeastTotal = 8;
  const auto add = [&](const std::string& path, const Value& count, std::set<std::string> nouns) {
    const double amount = count.as<Number>()->amount;
    if (amount >= kLeastTotal) known.push_back({path, amount, std::move(nouns), true});
  };
  const std::string name = slug_in_any_script(deck.name);
  const Value& totals = all.member(name, {});
  add(fmt::format("totals.{}.cards", name), totals.member("cards", {}), {"card", singular(name)});
  for (const Column& column : deck.columns) {
    if (column.role != Role::type && column.role != Role::title) continue;
    for (const auto& [value, count] : *totals.member("by", {}).member(column.name, {}).as<Record>())
      add(fmt::format("totals.{}.by.{}.{}", name, column.name, value), count,
          {singular(split(value, "-").front())});
  }
}

/// Also learns from the word after a plain placeholder, as in "{numbers.hand} cards".
void learn_all_nouns(const Pattern& pattern, Nouns& nouns) {
  learn_nouns(pattern, {}, nouns);
  for (std::size_t i = 0; i + 1 < pattern.size(); ++i) {
    const bool prints_number = pattern[i].kind != Segment::Kind::literal && pattern[i].cases.empty();
    if (prints_number && pattern[i + 1].kind == Segment::Kind::literal)
      nouns[pattern[i].text].insert(first_word(pattern[i + 1].text));
  }
}

bool is_noun(const std::string& word) {
  static const Names kOthers{"each", "from", "with", "more", "then", "into", "onto", "than", "when", "less"};
  return word.size() > 3 && std::ranges::count(kOthers, word) == 0;
}

std::vector<Known> known_numbers(const Kit& kit) {
  std::vector<Known> known;
  if (const Value* numbers = find_field(kit.values, "numbers")) add_numbers("numbers", *numbers, known);
  Nouns nouns;
  for (const auto& entry : kit.catalogue.messages()) learn_all_nouns(entry.second->pattern, nouns);
  for (Known& each : known) {
    for (const std::string& noun : nouns[each.path]) {
      if (is_noun(noun)) each.nouns.insert(singular(noun));
    }
  }
  // A filter that cannot be worked out is told of when its cards are laid out.
  for (const auto& deck : kit.decks)
    Diagnostics().attempt([&] { add_totals(*deck, *find_field(kit.values, "totals"), known); });
  return known;
}

/// Whether a word of its key, such as "hand" in `numbers.hand`, is what the number counts or is near it.
bool is_named_near(const Known& known, const TypedNumber& typed, const std::string& text) {
  constexpr std::size_t kReach = 30;
  const std::size_t at = std::min(text.find(typed.typed), text.size());
  const std::string near = lower_case(text.substr(at - std::min(at, kReach), 2 * kReach));
  const Names words = split(slug(known.path.substr(known.path.find('.')), 8), "-");
  return std::ranges::any_of(
      words, [&](const std::string& word) { return is_noun(word) && has_word(near, singular(word), true); });
}

std::optional<Diagnostic> judge(const TypedNumber& typed, const Message& message,
                                const std::vector<Known>& known) {
  const std::string noun = singular(typed.next_word);
  Names likely;
  Names possible;
  bool counts_something_else = false;
  for (const Known& each : known) {
    if (each.amount != typed.number.amount) continue;
    const bool may_be_of_cards = noun == "card" && each.nouns.empty();
    counts_something_else = is_noun(typed.next_word) && !may_be_of_cards && !has_word(each.path, noun, true);
    const bool is_in_digits = !each.is_total && !typed.in_words;
    const bool is_named =
        is_in_digits && !counts_something_else && is_named_near(each, typed, message.source);
    if (each.nouns.contains(noun) || is_named) likely.push_back("{" + each.path + "}");
    if (is_in_digits) possible.push_back("{" + each.path + "}");
  }
  // 1 and 2 are everywhere, and a number that several keys share is a common one.
  if (likely.empty() && possible.size() == 1 && typed.number.amount > 2 && !counts_something_else)
    likely = possible;
  const Location where = message.where.narrowed_to(typed.typed);
  const auto hint = [](const Names& placeholders) {
    return fmt::format("write {}, or put \\ before the digits if it is another number", either(placeholders));
  };
  if (!likely.empty()) {
    return Diagnostic{fmt::format("'{}' is typed in, and will not follow the rules", typed.typed), where,
                      hint(likely), Diagnostic::Severity::warning};
  }
  if (possible.empty()) return std::nullopt;
  return Diagnostic{fmt::format("'{}' is typed in, and may be one of the kit's numbers", typed.typed), where,
                    hint(possible), Diagnostic::Severity::note};
}

}  // namespace

Finding check_own_numbers(const Kit& kit) {
  const std::vector<Known> known = known_numbers(kit);
  const NumberFinder finder(Language(kit.language, kit.currency));
  std::vector<Diagnostic> problems;
  for (const auto& [id, message] : kit.catalogue.messages()) {
    // A card's numbers are its own.
    if (message->plain || !states_rules(id) || kit.catalogue.is_default(*message)) continue;
    for (const TypedNumber& typed : finder.find_in(message->pattern)) {
      if (auto problem = judge(typed, *message, known)) problems.push_back(std::move(*problem));
    }
  }
  std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
  Finding finding = Finding::from(
      "typed-numbers", "the kit's numbers and totals reach the paper only through placeholders", problems);
  if (!problems.empty() && problems.front().severity == Diagnostic::Severity::note)
    finding.status = Finding::Status::note;
  return finding;
}

}  // namespace hustings
