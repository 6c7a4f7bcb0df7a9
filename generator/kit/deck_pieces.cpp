#include "generator/kit/deck_pieces.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/kit/decks/totals.hpp"
#include "generator/kit/script_parts.hpp"

namespace hustings {
namespace {

constexpr const char* kPlainCard = "deck/card";
constexpr const char* kBack = "deck/back";

/// The pieces of the usual parts that print a deck, or else those of the optional ones.
std::vector<CardSelection> selections_of(const DeckFile& deck, const Kit& kit) {
  for (const bool optional : {false, true}) {
    std::vector<CardSelection> selections;
    for (const Part& part : kit.parts) {
      for (const Piece& piece : part.pieces) {
        if (piece.file.get() == &deck && part.optional == optional) selections.push_back(piece.selection);
      }
    }
    if (!selections.empty()) return selections;
  }
  return {CardSelection()};
}

}  // namespace

std::string usual_front(const Kit& kit) {
  const auto has_own = [&](const char* name) {
    return kit.folder.find(fmt::format("templates/{}.yaml", name)).has_value();
  };
  return has_own(kPlainCard) && !has_own(kDefaultCard) ? kPlainCard : kDefaultCard;
}

Piece add_deck(DeckFile deck, Kit& kit, const Location& where) {
  const Value* known = find_field(kit.values, "decks");
  Record decks = known == nullptr ? Record() : *known->as<Record>();
  if (find_field(decks, deck.name) != nullptr)
    fail(where, fmt::format("two decks are named '{}'", deck.name),
         fmt::format("to print one again, write 'deck: decks.{}'; to tell them apart, give one a 'name'",
                     deck.name));
  decks.emplace_back(deck.name, deck.cards);
  set_field(kit.values, "decks", std::move(decks));
  kit.decks.push_back(std::make_shared<const DeckFile>(std::move(deck)));
  return piece_for(kit.decks.back(), kit, where);
}

Piece piece_for(const std::shared_ptr<const DeckFile>& deck, const Kit& kit, const Location& where) {
  return {.form = Piece::Form::cards,
          .front = {usual_front(kit), where},
          .two_sided = deck->has_backs,
          .back = {deck->has_backs ? kBack : "", where},
          .deck = {"decks." + deck->name, deck->where},
          .file = deck};
}

DeckContext deck_context(const Kit& kit, bool has_default_front) {
  const Value* numbers = find_field(kit.values, "numbers");
  return {kit.language, has_default_front, numbers == nullptr ? Value() : *numbers,
          {},           has_script(kit),   kit.data.get()};
}

std::string part_id_for(const std::string& sheet, const Kit& kit) {
  const std::string words = slug(slug_in_any_script(sheet), 8).substr(0, 48);
  const std::string usual = words.empty() ? "sheet" : words;
  std::string id = usual;
  for (int use = 2; kit.find_part(id) != nullptr; ++use) id = fmt::format("{}-{}", usual, use);
  return id;
}

bool names_deck(std::string_view lua, const std::string& name) {
  const std::string field = "decks." + name;
  for (std::size_t at = lua.find(field); at != std::string_view::npos; at = lua.find(field, at + 1)) {
    const char next = at + field.size() < lua.size() ? lua[at + field.size()] : ' ';
    if (std::isalnum(static_cast<unsigned char>(next)) == 0 && next != '_') return true;
  }
  return lua.find("decks[\"" + name + "\"]") != std::string_view::npos ||
         lua.find("decks['" + name + "']") != std::string_view::npos;
}

void add_totals(Kit& kit) {
  if (kit.decks.empty()) return;
  Record totals;
  for (const std::shared_ptr<const DeckFile>& deck : kit.decks) {
    const Value own = Value::deferred([deck, selections = selections_of(*deck, kit), values = kit.values] {
      List printed;
      std::ranges::copy_if(deck->cards, std::back_inserter(printed), [&](const Value& card) {
        return std::ranges::any_of(
            selections, [&](const CardSelection& each) { return each.takes(card, Scope(values)); });
      });
      return totals_of(printed, deck->columns);
    });
    totals.emplace_back(slug_in_any_script(deck->name), own);
    if (totals.back().first != deck->name) totals.emplace_back(deck->name, own);
  }
  kit.values.emplace_back("totals", std::move(totals));
}

}  // namespace hustings
