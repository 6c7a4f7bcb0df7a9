#include "engine/script/watch.hpp"

namespace hustings::script {

std::optional<ScriptFault> check_invariants(Machine& machine) {
  constexpr std::size_t kLongestShown = 400;
  const Function* broken = machine.broken_invariant();
  if (broken == nullptr) return std::nullopt;
  std::string position = text_of(machine.position({}));
  if (position.size() > kLongestShown)
    position = position.substr(0, position.rfind(' ', kLongestShown)) + " ...";
  return ScriptFault{broken->name,
                     "'" + broken->name + "' is not true of " + position,
                     "it returns false, or nothing",
                     {broken->line}};
}

std::optional<ScriptFault> check_constants(const Machine& machine) {
  const std::optional<std::string> name = machine.changed_constant();
  if (!name) return std::nullopt;
  return ScriptFault{std::string(kStateInPosition.id),
                     "'" + *name + "' changes in play, and is outside the position",
                     "keep it in the table that setup returns, and make that table anew inside setup"};
}

std::optional<ScriptFault> check_thoroughly(Machine& machine) {
  const std::string before(machine.snapshot());
  std::optional<ScriptFault> broken = check_invariants(machine);
  if (machine.status() == Machine::Status::between_steps) machine.try_unseen();
  if (machine.is_stopped()) return std::nullopt;
  if (std::optional<ScriptFault> outside = check_constants(machine)) return outside;
  const std::vector<Function>& invariants = machine.definitions().invariants;
  if (!invariants.empty() && machine.snapshot() != before) {
    return ScriptFault{std::string(kScriptErrors.id),
                       "an invariant changes the position",
                       "it may only look",
                       {invariants.front().line}};
  }
  return broken;
}

std::optional<ScriptFault> check_tables(Machine& machine, const Tables& tables, bool is_thorough) {
  const std::string before = is_thorough ? text_of(machine.position({})) : "";
  const Decision decision =
      is_thorough ? decide_and_check(machine, tables) : decide_seeing_all(machine, tables);
  if (machine.is_stopped()) return std::nullopt;
  if (is_thorough && text_of(machine.position({})) != before) {
    const Definitions& defined = machine.definitions();
    return ScriptFault{std::string(kScriptErrors.id),
                       "a fact or unseen changes the position",
                       "they may only look",
                       {defined.facts.empty() ? defined.unseen.line : defined.facts.front().line}};
  }
  return decision.verdict ? std::nullopt : std::optional(decision.fault);
}

}  // namespace hustings::script
