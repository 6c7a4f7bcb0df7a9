#include "generator/games/lineup.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hustings {
namespace {

std::size_t place_of(const std::string& name, const Names& names, std::string_view what) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) fail_usage(fmt::format("unknown {} '{}'", what, name), suggest(name, names));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace

Names assign_policies(const Names& players, const Names& arguments, const Names& known) {
  Names assigned(players.size());
  std::string usual = "random";
  for (const std::string& argument : arguments) {
    const std::size_t equals = argument.find('=');
    const bool for_all = equals == std::string::npos;
    const std::string& policy =
        known[place_of(for_all ? argument : argument.substr(equals + 1), known, "policy")];
    (for_all ? usual : assigned[place_of(argument.substr(0, equals), players, "player")]) = policy;
  }
  std::ranges::replace(assigned, std::string(), usual);
  return assigned;
}

}  // namespace hustings
