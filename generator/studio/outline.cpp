#include "generator/studio/outline.hpp"

#include <algorithm>

#include "generator/l10n/markup.hpp"
#include "generator/l10n/wording.hpp"
#include "generator/studio/part_view.hpp"

namespace hustings {
namespace {

List list_of(const Names& names) { return {names.begin(), names.end()}; }

/// A title that needs the game's values gives way to its id.
std::string title_of(const Value& title, const std::string& id, const Kit& kit, const Language& language) {
  std::string text = id;
  Diagnostics().attempt([&] {
    text = plain_text(parse_markup(word(title, Scope(kit.values), language, {}).markup,
                                   [](const std::string&) { return true; }));
  });
  return text;
}

}  // namespace

Value outline_json(const Revision& revision) {
  const KitWithRules& kit = revision.kit();
  const Language language(kit.language, kit.currency);
  List parts;
  for (const Part* part : viewable_parts(kit)) {
    parts.emplace_back(Record{{"id", part->id},
                              {"title", title_of(part->title, part->id, kit, language)},
                              {"is_optional", part->optional},
                              {"is_whole", !part->contents.empty()},
                              {"has_cards", part->has_cards()}});
  }
  // A search takes too long to follow each save.
  Names policies = kit.ruleset ? kit.ruleset->scope().policies : Names();
  std::erase(policies, "search");
  return Record{{"name", kit.name},
                {"title", title_of(kit.title, kit.name, kit, language)},
                {"language", kit.language},
                {"translations", list_of(revision.locales().languages())},
                {"parts", parts},
                {"papers", list_of(paper_ids())},
                {"layouts", list_of(layout_ids())},
                {"policies", list_of(policies)}};
}

}  // namespace hustings
