#include "generator/games/alberta/card_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <utility>

namespace hustings::alberta {
namespace {

using Kind = Step::Kind;

std::string id_of(const Step& step) { return std::string(kStepIds[static_cast<std::size_t>(step.kind)]); }
bool branches(const Step& step) { return !step.branches.empty(); }

bool has_other_side(Kind kind) {
  return kind == Kind::gain || kind == Kind::lose || kind == Kind::take_money || kind == Kind::rival_misses;
}

Value as_paragraphs(const List& lines, const Location& origin) {
  List parts;
  for (const Value& line : lines) {
    if (!parts.empty()) parts.emplace_back(Markup{"\n"});
    parts.push_back(line);
  }
  return Joined{std::move(parts), origin};
}

}  // namespace

Value CardWording::phrase(const std::string& id, Record arguments) const {
  return catalogue_.phrase("effects." + id, std::move(arguments));
}

bool CardWording::is_worded(const std::string& id) const {
  return catalogue_.messages().contains("text.effects." + id);
}

Value CardWording::size_of(const Step& step) const {
  const int size = std::abs(step.amount);
  if (step.kind == Kind::gain || step.kind == Kind::lose) return percent(size);
  if (step.kind == Kind::money || step.kind == Kind::pay || step.kind == Kind::take_money)
    return data_.coins(size);
  return step.kind == Kind::oil ? money(size) : size;
}

Value CardWording::sentence(const Step& step) const {
  std::string id = id_of(step);
  if (has_other_side(step.kind)) {
    id += fmt::format(".{}", kWhomIds[static_cast<std::size_t>(step.whom)]);
  } else if (step.kind == Kind::money || step.kind == Kind::waffle || step.kind == Kind::oil ||
             step.kind == Kind::move) {
    id += step.amount > 0 ? ".up" : ".down";
  }
  return phrase(id, {{"amount", size_of(step)}});
}

Value CardWording::sentences(std::span<const Step> steps, const Location& origin) const {
  if (steps.empty()) return phrase("nothing");
  if (std::ranges::any_of(steps, branches)) {
    fail(origin, "a roll, choice or condition inside another cannot be worded clearly",
         "give the card a 'text' of your own");
  }
  if (steps.size() == 1) return sentence(steps.front());
  return phrase("sequence", {{"first", sentences(steps.first(steps.size() / 2), origin)},
                             {"second", sentences(steps.subspan(steps.size() / 2), origin)}});
}

/// A kit that words `instead` has the general case first, and then the party's.
void CardWording::add_condition(const Step& step, const Location& origin, bool is_first, List& lines) const {
  static constexpr std::array kConditions{"party",    "incumbent", "first", "last",
                                          "oil-bust", "oil-boom",  "money"};
  const Effect& otherwise = step.branches[1];
  List named;
  List badged;
  for (const Party party : step.condition.parties) {
    const Markup emblem{":" + data_.field_of(party, "emblem").as_name(origin) + ":\u00A0"};
    named.push_back(data_.field_of(party, "mention"));
    if (is_worded("instead")) badged.emplace_back(Joined{{emblem, data_.field_of(party, "short")}});
  }
  const Value effect = sentences(step.branches[0], origin);
  if (is_first && !badged.empty() && !otherwise.empty()) {
    for (const Step& general : otherwise) lines.push_back(sentences({&general, 1}, origin));
    lines.push_back(phrase("instead", {{"named", badged}, {"effect", effect}}));
    return;
  }
  lines.push_back(
      phrase(fmt::format("if.{}", kConditions.at(static_cast<std::size_t>(step.condition.kind))),
             {{"named", named}, {"amount", data_.coins(step.condition.coins)}, {"effect", effect}}));
  if (!otherwise.empty()) lines.push_back(phrase("else", {{"effect", sentences(otherwise, origin)}}));
}

void CardWording::add_branches(const Step& step, const Location& origin, bool is_first, List& lines) const {
  const auto add = [&](const std::string& id, std::size_t branch, Record arguments) {
    arguments.emplace_back("effect", sentences(step.branches[branch], origin));
    lines.push_back(phrase(id, std::move(arguments)));
  };
  if (step.kind == Kind::choose && is_first && is_worded("or")) {
    for (const Effect& option : step.branches) {
      if (&option != step.branches.data()) lines.push_back(phrase("or"));
      if (option.empty()) lines.push_back(phrase("nothing"));
      for (const Step& part : option) lines.push_back(sentences({&part, 1}, origin));
    }
  } else if (step.kind == Kind::choose) {
    lines.push_back(phrase("choose"));
    for (std::size_t option = 0; option < step.branches.size(); ++option) add("option", option, {});
  } else if (step.kind == Kind::roll) {
    lines.push_back(phrase("roll"));
    for (int low = 1; low <= Die::kSides;) {
      const std::uint8_t row = step.rows[static_cast<std::size_t>(low - 1)];
      const auto faces = static_cast<int>(std::ranges::count(step.rows, row));
      add("row", row, {{"faces", faces}, {"low", low}, {"high", low + faces - 1}});
      low += faces;
    }
  } else {
    add_condition(step, origin, is_first, lines);
  }
}

Value CardWording::effect(const Effect& steps, const Location& origin) const {
  List lines;
  bool after_branches = false;
  for (auto step = steps.begin(); step != steps.end();) {
    if (branches(*step)) {
      // After another step they need a heading, or that step would read as part of the first of them.
      add_branches(*step, origin, step == steps.begin(), lines);
      ++step;
      after_branches = true;
    } else if (after_branches) {
      const auto end = std::find_if(step, steps.end(), branches);
      lines.push_back(phrase("afterwards", {{"effect", sentences({std::exchange(step, end), end}, origin)}}));
    } else {
      lines.push_back(sentence(*step++));
    }
  }
  return as_paragraphs(lines.empty() ? List{phrase("nothing")} : lines, origin);
}

Value CardWording::number_in(TraitChange change) const {
  switch (change.trait) {
    case Trait::fundraise_cap: return change.value == kNoCap ? Value() : data_.coins(change.value);
    case Trait::start_money:
    case Trait::fundraise_bonus: return data_.coins(change.value);
    case Trait::doorknock_bonus:
    case Trait::dogwhistle_bonus:
    case Trait::ad_bonus: return percent(change.value);
    default:
      return kTraits[change.trait].kind == TraitSpec::Kind::flag ? Value(change.value != 0)
                                                                 : Value(change.value);
  }
}

Value CardWording::traits(const std::vector<TraitChange>& changes, const Location& origin) const {
  List lines;
  for (const TraitChange change : changes) {
    const TraitSpec& spec = kTraits[change.trait];
    std::string id = fmt::format("traits.{}", spec.id);
    if (spec.kind == TraitSpec::Kind::flag) id += change.value != 0 ? ".on" : ".off";
    if (spec.kind == TraitSpec::Kind::cap) id += change.value != kNoCap ? ".on" : ".off";
    if (spec.kind == TraitSpec::Kind::bonus) id += change.value > 0 ? ".up" : ".down";
    lines.push_back(catalogue_.phrase(id, {{"amount", number_in({change.trait, std::abs(change.value)})}}));
  }
  return as_paragraphs(lines, origin);
}

Record CardWording::numbers_in(const Effect& steps) const {
  Record numbers;
  std::map<Kind, int> seen;
  const std::function<void(const Effect&)> gather = [&](const Effect& effect) {
    for (const Step& step : effect) {
      const int nth = ++seen[step.kind];
      if (step.amount != 0)
        numbers.emplace_back(nth == 1 ? id_of(step) : fmt::format("{}_{}", id_of(step), nth), size_of(step));
      if (step.condition.kind == Condition::Kind::money)
        numbers.emplace_back(nth == 1 ? "least" : fmt::format("least_{}", nth),
                             data_.coins(step.condition.coins));
      std::ranges::for_each(step.branches, gather);
    }
  };
  gather(steps);
  return numbers;
}

Record CardWording::numbers_in(const std::vector<TraitChange>& changes) const {
  Record numbers;
  for (const TraitChange change : changes) numbers.emplace_back(kTraits[change.trait].id, number_in(change));
  return numbers;
}

}  // namespace hustings::alberta
