#include "generator/studio/listing.hpp"

#include "generator/scene/walk.hpp"
#include "generator/studio/places.hpp"
#include "generator/studio/regions.hpp"
#include "generator/studio/scene_hash.hpp"

namespace hustings {
namespace {

/// Those that can be printed by themselves, in the view's language.
Record fields_of(const Design& design, const PartView& view) {
  Record fields;
  const auto* card = design.values.as<Record>();
  if (card == nullptr) return fields;
  const Record names{{"card", design.values}};
  for (const auto& field : *card) {
    const Value& value = field.second;
    const bool is_printable = value.as<Phrase>() != nullptr || value.as<Joined>() != nullptr ||
                              value.as<std::string>() != nullptr || value.as<Number>() != nullptr;
    // A field that cannot be worded is reported by the card that prints it.
    if (is_printable)
      Diagnostics().attempt([&] { fields.emplace_back(field.first, view.part().plain(value, names)); });
  }
  return fields;
}

std::string words_on(const std::vector<PartView::Side>& sides) {
  std::string words;
  for (const PartView::Side& side : sides) {
    for_each_text_run(*side.frame, [&](const TextRun& run, const Transform& /*transform*/) {
      words += run.text;
      if (!words.ends_with(' ')) words += ' ';
    });
  }
  return words;
}

}  // namespace

std::vector<PartView::Side> sides_of(const PartView& view, std::size_t entry, LayoutLog& log) {
  std::vector<PartView::Side> sides;
  log.diagnostics.attempt([&] { sides = view.entries().at(entry).sides(log); });
  if (view.entries()[entry].deck != nullptr) return sides;
  // Pages are laid out together, so a problem is on the one that prints what it points at.
  for (const Diagnostic& problem : view.log().diagnostics.all()) {
    if (is_made_from(sides, problem.where)) log.diagnostics.add(problem);
  }
  return sides;
}

List entries_json(const PartView& view) {
  List entries;
  for (const PartView::Entry& entry : view.entries()) {
    Record json{{"key", entry.key},
                {"piece", static_cast<int>(entry.piece)},
                {"number", static_cast<int>(entry.number + 1)},
                {"width", entry.size.width.mm()},
                {"height", entry.size.height.mm()}};
    if (entry.deck != nullptr) {
      const Design& design = entry.deck->designs()[entry.number];
      json.insert(json.end(), {{"kind", "card"},
                               {"id", design.id},
                               {"copies", static_cast<int>(design.copies)},
                               {"fields", fields_of(design, view)}});
    } else if (view.is_sheets() && view.part().part().contents.empty()) {
      json.emplace_back("kind", "sheet");
    } else {
      LayoutLog unused;
      json.insert(json.end(), {{"kind", "page"}, {"words", words_on(entry.sides(unused))}});
    }
    entries.emplace_back(std::move(json));
  }
  return entries;
}

Record face_json(const PartView& view, std::size_t entry) {
  LayoutLog log;
  const std::vector<PartView::Side> sides = sides_of(view, entry, log);
  List drawn;
  for (const PartView::Side& side : sides) {
    drawn.emplace_back(Record{{"hash", hash_of(side, view.revision())},
                              {"width", side.frame->size.width.mm()},
                              {"height", side.frame->size.height.mm()},
                              {"is_shaped", side.outline.has_value()}});
  }
  return {{"key", view.entries()[entry].key},
          {"sides", drawn},
          {"problems", problems_json(log.diagnostics)},
          {"translation", translation_status(sides, view)}};
}

}  // namespace hustings
