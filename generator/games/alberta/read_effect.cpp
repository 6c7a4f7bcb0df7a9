#include <fmt/format.h>

#include <algorithm>

#include "generator/games/alberta/card_wording.hpp"
#include "generator/games/alberta/data.hpp"
#include "generator/rules/die_table.hpp"

namespace hustings::alberta {
namespace {

using Kind = Step::Kind;

constexpr std::size_t kMostOptions = 6;

Names names_of(std::span<const std::string_view> ids) { return {ids.begin(), ids.end()}; }

/// The keys that may stand beside a step's own.
Names companions_of(Kind kind) {
  if (kind == Kind::gain || kind == Kind::take_money) return {"from"};
  if (kind == Kind::rival_misses) return {"rival"};
  if (kind == Kind::lose) return {"to"};
  return kind == Kind::when ? Names{"then", "else"} : Names{};
}

int other_than_zero(const Node& node, int most) {
  const int amount = node.as_int(-most, most);
  if (amount == 0) fail(node.where, fmt::format("'{}: 0' does nothing", node.key), "leave the step out");
  return amount;
}

Whom other_side(Kind kind, const Node& node) {
  const auto whom = static_cast<Whom>(node.as_choice(names_of(kWhomIds), "target"));
  if (whom == Whom::undecided && kind != Kind::gain && kind != Kind::lose)
    fail(node.where, "the undecided have no money and take no turns", "name a rival, such as 'chosen'");
  return whom;
}

/// Whether a step may draw another card.
bool draws(const Step& step) {
  return step.kind == Kind::draw || std::ranges::any_of(step.branches, [](const Effect& branch) {
           return std::ranges::any_of(branch, draws);
         });
}

class EffectReader {
 public:
  EffectReader(const Data& data, Diagnostics& diagnostics) : data_(data), diagnostics_(diagnostics) {}

  Effect steps(const Node& list, bool is_option = false) const {
    Effect effect;
    for (const Node& node : list.as_list()) {
      diagnostics_.attempt([&] {
        Step next = step(node);
        if (next.kind == Kind::pay && (!is_option || &node != list.items.data())) {
          fail(node.where, "'pay' can only start an option of a choice",
               "for a forced loss, use 'money' with a minus");
        }
        if (draws(next) && &node != &list.items.back())
          fail(node.where, "another card is drawn only when this one is done", "make this the last step");
        effect.push_back(std::move(next));
      });
    }
    return effect;
  }

 private:
  Step step(const Node& node) const {
    const Names ids = names_of(kStepIds);
    if (node.as_map().empty()) fail(node.where, "this step is empty");
    const auto known = std::ranges::find_if(
        node.items, [&](const Node& value) { return std::ranges::count(ids, value.key) > 0; });
    const Node& main = known == node.items.end() ? node.items.front() : *known;
    Step step{static_cast<Kind>(effect_named(main))};
    Names keys = companions_of(step.kind);
    keys.push_back(main.key);
    for (const Node& value : node.items) {
      if (&value != &main && std::ranges::count(ids, value.key) > 0) {
        fail(value.key_where, fmt::format("'{}' and '{}' are two steps", main.key, value.key),
             "start each with its own -");
      }
    }
    fill(step, main, Fields(node, keys, diagnostics_));
    return step;
  }

  static std::size_t effect_named(const Node& entry) {
    Names words = names_of(kStepIds);
    words.insert(words.end(), {"polls", "support"});
    if (const auto meant = nearest(entry.key, words); meant == "polls" || meant == "support") {
      fail(entry.key_where, fmt::format("unknown effect '{}'", entry.key),
           "support moves with 'gain' or 'lose'");
    }
    return entry.key_node().as_choice(names_of(kStepIds), "effect");
  }

  void fill(Step& step, const Node& main, const Fields& fields) const {
    switch (step.kind) {
      case Kind::gain:
      case Kind::lose:
      case Kind::take_money:
      case Kind::rival_misses:
        step.amount = main.as_int(1, kEveryone);
        step.whom = other_side(step.kind, fields[companions_of(step.kind).front()]);
        break;
      case Kind::draw: static_cast<void>(main.as_choice({"again"}, "draw")); break;
      case Kind::pay:
      case Kind::miss: step.amount = main.as_int(1, kEveryone); break;
      case Kind::money:
      case Kind::waffle:
      case Kind::move: step.amount = other_than_zero(main, kEveryone); break;
      case Kind::oil:
        step.amount = other_than_zero(main, kLargestNumber);
        if (data_.rules.oil.step > 0 && step.amount % data_.rules.oil.step != 0) {
          fail(main.where, fmt::format("oil moves in steps of {}", data_.rules.oil.step));
        }
        break;
      case Kind::lake: static_cast<void>(main.as_choice({"you"}, "leader")); break;
      case Kind::roll: table(step, main); break;
      case Kind::choose: options(step, main); break;
      case Kind::when:
        step.condition = condition(main);
        step.branches = {steps(fields["then"]),
                         fields.find("else") == nullptr ? Effect() : steps(fields["else"])};
        break;
    }
  }

  void table(Step& step, const Node& rows) const {
    step.rows = read_faces(rows, "a row of [] does nothing");
    for (const Node& row : rows.items) step.branches.push_back(steps(row));
  }

  void options(Step& step, const Node& list) const {
    if (list.as_list().size() < 2 || list.items.size() > kMostOptions) {
      fail(list.key_where, fmt::format("a choice has 2 to {} options", kMostOptions));
    }
    for (const Node& option : list.items) step.branches.push_back(steps(option, true));
    if (std::ranges::all_of(step.branches, [](const Effect& option) { return price_of(option) > 0; })) {
      fail(list.key_where, "a leader with no money could take none of these options", "make one free");
    }
  }

  Condition condition(const Node& map) const {
    if (map.as_map().size() != 1) fail(map.where, "a condition has one key: party, you, oil or money");
    const Node& test = map.items.front();
    const auto from = [](Condition::Kind first, std::size_t choice) {
      return Condition{static_cast<Condition::Kind>(static_cast<std::size_t>(first) + choice), {}};
    };
    switch (test.key_node().as_choice({"party", "you", "oil", "money"}, "condition")) {
      case 1:
        return from(Condition::Kind::incumbent, test.as_choice({"incumbent", "first", "last"}, "standing"));
      case 2: return from(Condition::Kind::oil_bust, test.as_choice({"bust", "boom"}, "oil price"));
      case 3:
        return {Condition::Kind::money,
                {},
                Fields(test, {"least"}, diagnostics_)["least"].as_int(1, kLargestNumber)};
      default: break;
    }
    Condition among;
    for (const Node& id : test.as_one_or_more()) among.parties.add(data_.party_named(id));
    if (among.parties.empty()) fail(test.where, "this condition names no party");
    return among;
  }

  const Data& data_;
  Diagnostics& diagnostics_;
};

}  // namespace

Effect read_effect(const Node& steps, const Data& data, Diagnostics& diagnostics) {
  return EffectReader(data, diagnostics).steps(steps);
}

}  // namespace hustings::alberta
