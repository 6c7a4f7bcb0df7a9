#include "generator/kit/decks/deck_options.hpp"

#include <algorithm>
#include <array>

namespace hustings {
namespace {

constexpr std::array kSwitches{&CellConventions::breaks, &CellConventions::tags, &CellConventions::quotes,
                               &CellConventions::placeholders};

std::vector<Node> texts_in(const Node* one_or_more) {
  if (one_or_more == nullptr) return {};
  const std::span<const Node> items = one_or_more->as_one_or_more();
  for (const Node& item : items) static_cast<void>(item.as_text());
  return {items.begin(), items.end()};
}

Node text_node(const std::string& text) { return {.kind = Node::Kind::scalar, .text = text}; }

Node one_or_more(const std::vector<Node>& items) {
  return items.size() == 1 ? items.front() : Node{.kind = Node::Kind::list, .items = items};
}

void add_entry(std::vector<Node>& map, const std::string& key, Node value) {
  value.key = key;
  if (value.is_scalar() || !value.items.empty()) map.push_back(std::move(value));
}

}  // namespace

DeckOptions DeckOptions::overruled_by(const DeckOptions& others) const {
  DeckOptions all = *this;
  if (others.encoding) all.encoding = others.encoding;
  if (!others.sheets.empty()) all.sheets = others.sheets;
  if (!others.header.empty()) all.header = others.header;
  std::erase_if(all.columns, [&](const ColumnChoice& own) {
    const bool is_list = own.role == Role::show || own.role == Role::omit;
    return !is_list && std::ranges::count(others.columns, own.role, &ColumnChoice::role) > 0;
  });
  all.columns.insert(all.columns.end(), others.columns.begin(), others.columns.end());
  auto& replacements = all.conventions.replacements;
  replacements.insert(replacements.begin(), others.conventions.replacements.begin(),
                      others.conventions.replacements.end());
  for (const auto each : kSwitches) all.conventions.*each = conventions.*each || others.conventions.*each;
  all.runs_on = runs_on || others.runs_on;
  all.is_draft = is_draft || others.is_draft;
  return all;
}

const Names& deck_option_keys() {
  static const Names kKeys{"sheet", "encoding", "header", "columns", "markup", "replace"};
  return kKeys;
}

DeckOptions read_deck_options(const Fields& piece) {
  DeckOptions options{.sheets = texts_in(piece.find("sheet")), .header = texts_in(piece.find("header"))};
  if (const Node* encoding = piece.find("encoding")) {
    static_cast<void>(encoding->as_text());
    options.encoding = *encoding;
  }
  if (const Node* columns = piece.find("columns")) {
    for (const Node& entry : columns->as_map()) {
      for (const Node& header : texts_in(&entry))
        options.columns.push_back({read_role(entry.key_node()), header});
    }
  }
  for (const Node& name : texts_in(piece.find("markup"))) switch_on(name, options.conventions);
  if (const Node* replace = piece.find("replace")) {
    for (const Node& entry : replace->as_map()) {
      if (entry.key.empty()) fail(entry.key_where, "there must be something to replace");
      options.conventions.replacements.emplace_back(entry.key, entry.as_text());
    }
  }
  return options;
}

std::vector<Node> write_deck_options(const DeckOptions& options) {
  std::vector<Node> entries;
  add_entry(entries, "sheet", one_or_more(options.sheets));
  if (options.encoding) add_entry(entries, "encoding", *options.encoding);
  add_entry(entries, "header", one_or_more(options.header));

  Node columns{.kind = Node::Kind::map};
  for (const std::string& role : role_names()) {
    std::vector<Node> headers;
    for (const ColumnChoice& choice : options.columns) {
      if (name_of(choice.role) == role)
        headers.push_back(text_node(choice.header.text.empty() ? "none" : choice.header.text));
    }
    add_entry(columns.items, role, one_or_more(headers));
  }
  add_entry(entries, "columns", columns);

  Node switches{.kind = Node::Kind::list};
  for (std::size_t i = 0; i < kSwitches.size(); ++i) {
    if (options.conventions.*kSwitches.at(i)) switches.items.push_back(text_node(markup_switches()[i]));
  }
  add_entry(entries, "markup", switches);

  Node replace{.kind = Node::Kind::map};
  for (const auto& [typed, markup] : options.conventions.replacements) {
    if (replace.find(typed) == nullptr) add_entry(replace.items, typed, text_node(markup));
  }
  add_entry(entries, "replace", replace);
  if (options.runs_on) add_entry(entries, "overflow", text_node("back"));
  return entries;
}

bool overflows_to_back(const Node& overflow) { return overflow.as_choice(overflow_names(), "overflow") == 1; }

const Names& markup_switches() {
  static const Names kNames{"breaks", "tags", "quotes", "placeholders"};
  return kNames;
}

void switch_on(const Node& name, CellConventions& conventions) {
  conventions.*kSwitches.at(name.as_choice(markup_switches(), "kind of markup")) = true;
}

}  // namespace hustings
