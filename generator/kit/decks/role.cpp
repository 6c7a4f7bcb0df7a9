#include "generator/kit/decks/role.hpp"

#include <map>

namespace hustings {

const Names& role_names() {
  static const Names kNames{"title", "text",     "flavour",   "type",      "cost",   "art",
                            "fit",   "art_zoom", "art_pan_x", "art_pan_y", "colour", "back",
                            "id",    "qty",      "number",    "show",      "omit"};
  return kNames;
}

Role read_role(const Node& name) {
  const std::string typed = lower_case(name.as_text());
  if (typed == "picture" || typed == "image") return Role::art;
  if (const auto role = role_of_name(typed)) return *role;
  Node lower = name;
  lower.text = typed;
  return static_cast<Role>(lower.as_choice(role_names(), "role"));
}

std::optional<Role> role_of_name(const std::string& column_name) {
  static const std::map<std::string, Role> kRoles{{"title", Role::title},
                                                  {"name", Role::title},
                                                  {"text", Role::text},
                                                  {"flavour", Role::flavour},
                                                  {"flavor", Role::flavour},
                                                  {"type", Role::type},
                                                  {"cost", Role::cost},
                                                  {"art", Role::art},
                                                  {"fit", Role::fit},
                                                  {"colour", Role::colour},
                                                  {"color", Role::colour},
                                                  {"back", Role::back},
                                                  {"id", Role::id},
                                                  {"qty", Role::qty},
                                                  {"quantity", Role::qty},
                                                  {"count", Role::qty},
                                                  {"copies", Role::qty},
                                                  {"art_zoom", Role::art_zoom},
                                                  {"art_pan_x", Role::art_pan_x},
                                                  {"art_pan_y", Role::art_pan_y}};
  const auto found = kRoles.find(column_name);
  return found == kRoles.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace hustings
