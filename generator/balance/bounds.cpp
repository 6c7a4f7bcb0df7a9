#include "generator/balance/bounds.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings {
namespace {

constexpr double kMostSteps = 100'000;

const Names& policy_names() {
  static const Names kNames{"random", "greedy", "search", "referee"};
  return kNames;
}

void add_policy(const Node& name, const GameScope& scope, Names& policies) {
  const std::string& policy = policy_names()[name.as_choice(policy_names(), "policy")];
  if (std::ranges::count(scope.policies, policy) == 0) {
    fail(name.where, fmt::format("this game has no policy '{}'", policy),
         policy == "referee" ? "it needs a referee.yaml" : "use " + either(scope.policies));
  }
  if (std::ranges::count(policies, policy) == 0) policies.push_back(policy);
}

/// Those that `policy` names, and any other that has a bound of its own.
Names read_policies(const Fields& fields, const GameScope& scope) {
  Names policies;
  if (const Node* given = fields.find("policy")) {
    for (const Node& name : given->as_one_or_more()) add_policy(name, scope, policies);
    if (policies.empty()) fail(given->where, "name at least one policy");
  } else {
    policies = {"random"};
    if (std::ranges::count(scope.policies, "referee") > 0) policies.emplace_back("referee");
  }
  for (const char* key : {"cards", "seats"}) {
    const Node* bound = fields.find(key);
    if (bound == nullptr || !bound->is_map()) continue;
    for (const Node& own : bound->items) add_policy(own.key_node(), scope, policies);
  }
  return policies;
}

std::vector<int> read_player_counts(const Node* given, const GameScope& scope) {
  if (given == nullptr) return scope.usual_player_counts;
  std::vector<int> counts;
  for (const Node& count : given->as_one_or_more())
    counts.push_back(count.as_int(scope.fewest_players, scope.most_players));
  if (counts.empty()) fail(given->where, "give at least one number of players");
  return counts;
}

Bound read_bound(const Node* given, const std::string& policy) {
  if (given != nullptr && given->is_map()) given = given->find(policy);
  if (given == nullptr) return {};
  if (given->text == "none") return {Bound::Kind::none};
  if (!decimal_number(given->text))
    fail(given->where, "expected a number of points, or 'none'", "as in 12, or {referee: 12, random: 15}");
  return {Bound::Kind::given, given->as_number(0.1, 100) / 100, given->where};
}

void require_few_steps(const FreeRange& range, const Location& where) {
  if ((range.most - range.least) / range.step > kMostSteps)
    fail(where, fmt::format("this range is past the limit of {} steps", kMostSteps), "give it a larger step");
}

FreeRange read_range(const Node& node, Diagnostics& diagnostics) {
  const Fields fields(node, {"least", "most", "step"}, diagnostics);
  FreeRange range{node.key_node(), fields["least"].as_number()};
  range.most = fields["most"].as_number(range.least);
  if (const Node* step = fields.find("step")) range.step = step->as_number(1e-6);
  require_few_steps(range, node.where);
  return range;
}

}  // namespace

bool Bounds::excepts(const std::string& id) const { return std::ranges::count(except, id, &Node::text) > 0; }

Names balance_keys() { return {"policy", "players", "cards", "seats", "options", "except", "free"}; }

Bounds read_bounds(const KitWithRules& kit, Diagnostics& diagnostics) {
  const bool is_given = kit.balance.key_where.source != nullptr;
  const Node map = is_given ? kit.balance : map_node({});
  const Fields fields(map, balance_keys(), diagnostics);
  const GameScope scope = kit.ruleset->scope();
  Bounds bounds;
  diagnostics.attempt([&] {
    const std::vector<int> counts = read_player_counts(fields.find("players"), scope);
    bounds.player_counts = counts.size();
    for (const std::string& policy : read_policies(fields, scope)) {
      for (const int players : counts) {
        bounds.trials.push_back({policy, players, read_bound(fields.find("cards"), policy),
                                 read_bound(fields.find("seats"), policy)});
      }
    }
  });
  if (const Node* options = fields.find("options"))
    diagnostics.attempt([&] { bounds.judges_options = options->as_choice({"usual", "none"}, "bound") == 0; });
  if (const Node* except = fields.find("except")) {
    for (const Node& id : except->as_one_or_more()) {
      if (diagnostics.attempt([&] { static_cast<void>(id.as_text()); })) bounds.except.push_back(id);
    }
  }
  if (const Node* free = fields.find("free")) {
    for (const Node& range : free->as_map())
      diagnostics.attempt([&] { bounds.free.push_back(read_range(range, diagnostics)); });
  }
  return bounds;
}

FreeRange read_free_argument(const std::string& argument) {
  const std::size_t equals = std::min(argument.find('='), argument.size());
  const Names numbers = split(argument.substr(std::min(equals + 1, argument.size())), "..");
  const auto number = [&](std::size_t place) {
    return place < numbers.size() ? decimal_number(numbers[place]) : std::nullopt;
  };
  const std::optional<double> least = number(0);
  const std::optional<double> most = number(1);
  const double step = numbers.size() == 2 ? 1 : number(2).value_or(0);
  if (equals == 0 || numbers.size() > 3 || !least || !most || *least > *most || step <= 0) {
    fail_usage(fmt::format("--free needs KEY=LEAST..MOST, and got '{}'", argument),
               "as in --free hand=2..5, or with a step --free odds=0..1..0.1");
  }
  Node key = scalar_node(argument.substr(0, equals));
  key.where = {make_source("--free", argument), 0, equals};
  FreeRange range{key, *least, *most, step};
  require_few_steps(range, key.where);
  return range;
}

}  // namespace hustings
