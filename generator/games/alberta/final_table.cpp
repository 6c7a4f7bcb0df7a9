#include "generator/games/alberta/final_table.hpp"

#include <fmt/format.h>

#include "generator/rules/question.hpp"

namespace hustings::alberta {
namespace {

/// People copy a figure as the board shows it: $60, or 25%.
Node without_sign(Node node, char sign) {
  if (node.text.starts_with(sign)) {
    node.text.erase(0, 1);
  } else if (node.text.ends_with(sign)) {
    node.text.pop_back();
  }
  return node;
}

int read_points(const Node& node) { return without_sign(node, '%').as_int(0, kEveryone); }
int read_pile(const Node& node) { return node.as_int(0, kLargestNumber); }

Party read_party(const Node& node, const Data& data) {
  const std::optional<Party> party = data.party_called(node.as_text());
  return party ? *party : data.party_named(node);
}

/// A key that names nobody is left for its reader to refuse.
Node with_ids_for_keys(const Node& map, const Data& data) {
  const Value& undecided = *find_field(data.values, "undecided");
  Node by_id = map;
  by_id.items.clear();
  for (Node entry : map.as_map()) {
    for (const char* field : {"code", "short", "name"}) {
      const bool is_undecided = folded(entry.key) == folded(source_of(undecided.member(field, {})));
      if (is_undecided && !data.party_called(entry.key)) entry.key = "undecided";
    }
    if (const std::optional<Party> party = data.party_called(entry.key)) entry.key = data.id_of(*party);
    if (by_id.find(entry.key) != nullptr)
      fail(entry.key_where, fmt::format("'{}' is given twice", entry.key));
    by_id.items.push_back(std::move(entry));
  }
  return by_id;
}

/// Asks, and returns the answer that `check` takes, under `key`.
Node ask_for(const Dialogue& dialogue, const std::string& question, const std::string& key,
             const auto& check) {
  Node taken;
  ask_until_read(dialogue, question, [&](const Node& answer) {
    check(answer);
    taken = scalar_node(answer.text, key);
  });
  return taken;
}

Node ask_for_polls(const Dialogue& dialogue, const Data& data) {
  for (;;) {
    Node polls = map_node({}, "polls");
    int sum = 0;
    dialogue.show("Where is each token on the poll track?\n");
    for (const Party party : kAllParties) {
      polls.items.push_back(
          ask_for(dialogue, "  " + data.short_name(party) + ":", data.id_of(party), read_points));
      sum += read_points(polls.items.back());
    }
    if (sum <= kEveryone) {
      dialogue.show(fmt::format("That leaves {}% undecided.\n", kEveryone - sum));
      return polls;
    }
    dialogue.show(fmt::format("The parties alone total {}%. Check the tokens.\n", sum));
  }
}

}  // namespace

int read_price(const Node& node, const Rules::Oil& oil) {
  const int price = without_sign(node, '$').as_int(oil.min, oil.max);
  if ((price - oil.min) % oil.step != 0) {
    fail(node.where, fmt::format("oil at {} is not on the gauge", price),
         fmt::format("it moves in steps of {}", oil.step));
  }
  return price;
}

PerParty<int> read_polls(const Node& map, const Data& data, Diagnostics& diagnostics) {
  Names keys = data.party_ids;
  keys.emplace_back("undecided");
  const Node by_id = with_ids_for_keys(map, data);
  const Fields fields(by_id, keys, diagnostics, "party");
  PerParty<int> polls;
  bool complete = true;
  for (const Party party : kAllParties) {
    complete &= diagnostics.attempt([&] { polls[party] = read_points(fields[data.id_of(party)]); });
  }
  const int rest = kEveryone - total(polls);
  if (rest < 0)
    fail(map.key_where, fmt::format("the parties alone total {}%", total(polls)),
         "check the tokens on the poll track");
  const Node* undecided = fields.find("undecided");
  const int given = undecided == nullptr ? rest : read_points(*undecided);
  if (given != rest && complete) {
    diagnostics.warn(undecided->where, fmt::format("the polls total {}%, so the undecided count as {}%",
                                                   total(polls) + given, rest));
  }
  return polls;
}

FinalTable read_final_table(const Fields& fields, int oil, const Data& data, Diagnostics& diagnostics) {
  FinalTable table;
  table.oil = oil;
  diagnostics.attempt([&] { table.polls = read_polls(fields["polls"], data, diagnostics); });
  diagnostics.attempt([&] {
    if (fields["waffle"].kind == Node::Kind::empty) return;
    const Node piles = with_ids_for_keys(fields["waffle"], data);
    for (const Node& pile : piles.items) table.waffle[data.party_named(pile.key_node())] = read_pile(pile);
  });
  diagnostics.attempt([&] { table.incumbent = read_party(fields["incumbent"], data); });
  diagnostics.stop_on_error();
  return table;
}

Node ask_for_final_table(const Dialogue& dialogue, const Data& data) {
  Node table = map_node({ask_for_polls(dialogue, data), map_node({}, "waffle")});
  dialogue.show("How many tokens has each on the waffle?\n");
  for (const Party party : kAllParties)
    table.items.back().items.push_back(
        ask_for(dialogue, "  " + data.short_name(party) + ":", data.id_of(party), read_pile));
  table.items.push_back(ask_for(dialogue, "Who is the incumbent?", "incumbent",
                                [&](const Node& answer) { read_party(answer, data); }));
  table.items.push_back(ask_for(dialogue, "What is the price of oil?", "oil",
                                [&](const Node& answer) { read_price(answer, data.rules.oil); }));
  dialogue.show("\n");
  return table;
}

}  // namespace hustings::alberta
