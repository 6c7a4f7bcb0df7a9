#include <fmt/format.h>

#include <algorithm>

#include "generator/games/alberta/card_wording.hpp"
#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {
namespace {

const Names& kind_ids() {
  static const Names kIds{"event", "bozo", "staff"};
  return kIds;
}

Card read_rules_of(const Fields& fields, const Data& data, Diagnostics& diagnostics) {
  const Node* staff = fields.find("staff");
  Card card{staff == nullptr ? Card::Kind::event : Card::Kind::staff};
  if (const Node* kind = fields.find("kind"))
    card.kind = static_cast<Card::Kind>(kind->as_choice(kind_ids(), "kind of card"));
  if (card.kind != Card::Kind::staff) {
    if (staff != nullptr) fail(staff->key_where, "only a card of kind 'staff' has 'staff'");
    card.effect = read_effect(fields["effect"], data, diagnostics);
    return card;
  }
  if (const Node* effect = fields.find("effect"))
    fail(effect->key_where, "a card has 'staff' or 'effect', not both");
  const Fields terms(fields["staff"], {"salary", "traits"}, diagnostics);
  card.salary = terms["salary"].as_int(0, kLargestNumber);
  card.traits = read_traits(terms["traits"], true, diagnostics);
  if (terms["traits"].items.empty()) fail(terms["traits"].where, "staff need at least one trait");
  return card;
}

bool has_table(const Effect& effect) {
  return std::ranges::any_of(effect, [](const Step& step) {
    return step.kind == Step::Kind::roll || std::ranges::any_of(step.branches, has_table);
  });
}

Parties parties_named_by(const Effect& effect) {
  Parties named;
  for (const Step& step : effect) {
    for (const Party party : step.condition.parties) named.add(party);
    for (const Effect& branch : step.branches) {
      for (const Party party : parties_named_by(branch)) named.add(party);
    }
  }
  return named;
}

Value rules_text(const GameFiles& files, const Fields& fields, const Card& card, Data& data) {
  const CardWording wording(data, files.catalogue);
  const bool is_staff = card.kind == Card::Kind::staff;
  const Node* own = fields.find("text");
  if (own == nullptr) {
    return is_staff ? wording.traits(card.traits, fields["staff"].key_where)
                    : wording.effect(card.effect, fields["effect"].key_where);
  }
  Record numbers = is_staff ? wording.numbers_in(card.traits) : wording.numbers_in(card.effect);
  if (is_staff) numbers.emplace_back("salary", data.coins(card.salary));
  Value text =
      with_arguments(files.catalogue.add("cards." + fields["id"].text + ".text", *own), std::move(numbers));
  data.texts.own_texts.push_back({text, {"salary"}, has_table(card.effect) ? Die::kSides : 0});
  return text;
}

Value read_card(const GameFiles& files, const Node& node, Names& ids, Data& data) {
  const Fields fields(node, {"id", "title", "kind", "art", "flavour", "text", "effect", "staff"},
                      files.diagnostics);
  const std::string& id = fields["id"].as_new_id(ids, "cards");
  data.card_labels.push_back({id, fields["title"].as_text(), fields["id"].where});
  const Card& card = data.cards.emplace_back(read_rules_of(fields, data, files.diagnostics));
  const std::string& kind = kind_ids()[static_cast<std::size_t>(card.kind)];
  const Node* art = fields.find("art");
  const Node* flavour = fields.find("flavour");
  List parties;
  for (const Party party : parties_named_by(card.effect)) parties.push_back(data.parties[party]);
  return Record{
      {"id", id},
      {"number", static_cast<int>(ids.size())},
      {"kind", kind},
      {"kind_name", files.catalogue.phrase("card-kinds." + kind)},
      {"title", files.catalogue.add("cards." + id + ".title", fields["title"])},
      {"art", art == nullptr ? Value() : Joined{{art->as_text()}, art->where}},
      {"flavour", flavour == nullptr ? Value() : files.catalogue.add("cards." + id + ".flavour", *flavour)},
      {"text", rules_text(files, fields, card, data)},
      {"parties", parties},
      {"salary", card.kind == Card::Kind::staff ? data.coins(card.salary) : Value()}};
}

}  // namespace

void read_cards(const GameFiles& files, Data& data) {
  const Node file = files.read("cards");
  if (file.as_list().empty() || file.items.size() > kMaxCards) {
    fail(file.where,
         fmt::format("this game's deck has 1 to {} cards, and there are {}", kMaxCards, file.items.size()));
  }
  List cards;
  Names ids;
  for (const Node& node : file.items) {
    files.diagnostics.attempt([&] { cards.push_back(read_card(files, node, ids, data)); });
  }
  Record counts{{"total", static_cast<int>(cards.size())}};
  for (std::size_t kind = 0; kind < kind_ids().size(); ++kind) {
    counts.emplace_back(kind_ids()[kind], static_cast<int>(std::ranges::count(
                                              data.cards, static_cast<Card::Kind>(kind), &Card::kind)));
  }
  data.printed_cards = cards;
  data.values.insert(data.values.end(), {{"cards", cards}, {"deck", counts}});
}

}  // namespace hustings::alberta
