#include "generator/schema/schema.hpp"

#include <algorithm>

#include "generator/balance/bounds.hpp"
#include "generator/formats/json.hpp"
#include "generator/kit/manifest.hpp"
#include "generator/template/properties.hpp"
#include "generator/template/template.hpp"

namespace hustings {
namespace {

List list_of(const Names& names) { return {names.begin(), names.end()}; }

Record reference(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }
Record any_of(List choices) { return {{"anyOf", std::move(choices)}}; }
Record one_of_words(const Names& words) { return {{"enum", list_of(words)}}; }
Record of_type(const char* type) { return {{"type", type}}; }
Record list_with(Value item) { return {{"type", "array"}, {"items", std::move(item)}}; }
/// A key with nothing after it counts as an empty map.
Record map_with(Value each) {
  return {{"type", List{"object", "null"}}, {"additionalProperties", std::move(each)}};
}
Record one_or_more(const Value& item) { return any_of({item, list_with(item)}); }
Record scalar() { return {{"type", List{"string", "number", "boolean"}}}; }
/// It offers these, and takes any other scalar too.
Record suggesting(const Names& words) { return any_of({one_of_words(words), scalar()}); }
Record flag() { return {{"enum", List{true, false, "true", "false"}}}; }

/// A map of these keys and no others. `known` has the schemas of those that do not take just anything.
Record object(const Names& keys, const Record& known, const Names& required = {}) {
  Record fields;
  for (const std::string& key : keys) {
    const Value* own = find_field(known, key);
    fields.emplace_back(key, own == nullptr ? Record() : *own);
  }
  Record schema{{"type", "object"}, {"properties", fields}, {"additionalProperties", false}};
  if (!required.empty()) schema.emplace_back("required", list_of(required));
  return schema;
}

Record format_number() { return {{"enum", List{kFormat, std::to_string(kFormat)}}}; }

Record document(const char* title, Record schema, Record definitions) {
  schema.insert(schema.begin(), {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}});
  schema.emplace_back("definitions", std::move(definitions));
  return schema;
}

Record kit_schema() {
  const Record shape = any_of({one_of_words(cut_shape_names()), object({"radius", "path"}, {})});
  Record columns = object(role_names(), {});
  columns.pop_back();  // A role has other spellings too.
  const Record of_part{{"title", scalar()},
                       {"note", scalar()},
                       {"stock", one_of_words(stock_names())},
                       {"optional", flag()},
                       {"tagged", flag()},
                       {"contents", list_with(scalar())},
                       {"pieces", list_with(reference("piece"))},
                       {"template", scalar()},
                       {"sides", Record{{"enum", List{1, 2, "1", "2"}}}},
                       {"poster", flag()},
                       {"booklet", flag()},
                       {"deck", scalar()},
                       {"back", scalar()},
                       {"size", any_of({suggesting(card_size_names()), list_with(scalar())})},
                       {"orientation", one_of_words(orientation_names())},
                       {"shape", shape},
                       {"overflow", one_of_words(overflow_names())},
                       {"box", flag()},
                       {"columns", columns},
                       {"markup", one_or_more(one_of_words(markup_switches()))},
                       {"replace", map_with(scalar())}};
  const Record of_kit{{"format", format_number()},
                      {"title", scalar()},
                      {"language", scalar()},
                      {"currency", Record{{"type", "string"}, {"pattern", "^[A-Z]{3}$"}}},
                      {"fonts", map_with(map_with(one_or_more(scalar())))},
                      {"balance", any_of({object(balance_keys(), {}), of_type("null")})},
                      {"parts", map_with(reference("part"))}};
  return document(
      "A Hustings kit", object(manifest_keys(), of_kit, {"format", "title"}),
      {{"part", object(part_keys(), of_part, {"title"})}, {"piece", object(piece_keys(), of_part)}});
}

/// Any value may be worked out, by an expression in braces.
Record values_of(const Property& property) {
  if (property.choices.empty()) return {};
  Names words = split(property.choices, " ");
  if (std::ranges::count(words, "centre") + std::ranges::count(words, "middle") > 0) {
    for (const char* spelling : {"centre", "center", "middle"}) {
      if (std::ranges::count(words, spelling) == 0) words.emplace_back(spelling);
    }
  }
  List choices = list_of(words);
  if (words.front() == "false") choices.insert(choices.end(), {false, true});
  return any_of({Record{{"enum", choices}}, reference("expression"), of_type("null")});
}

Record element_schema(ElementKind kind, const Record& known) {
  const Record long_form = object(element_keys(kind), known, required_keys(kind));
  if (!main_key(kind).empty()) return any_of({scalar(), long_form});
  return required_keys(kind).empty() ? any_of({of_type("null"), long_form}) : long_form;
}

Record template_schema() {
  Names style_keys;
  Record known;
  for (const Property& property : properties()) {
    style_keys.emplace_back(property.name);
    known.emplace_back(property.name, values_of(property));
  }
  const Record elements = list_with(reference("element"));
  Record definitions{{"expression", Record{{"type", "string"}, {"pattern", "\\{"}}},
                     {"style", object(style_keys, known)}};
  known.insert(known.end(), {{"items", elements}, {"overlay", elements}, {"with", map_with(Record())}});

  Record by_name;
  for (std::size_t kind = 0; kind < element_names().size(); ++kind) {
    const std::string& name = element_names()[kind];
    definitions.emplace_back(name, element_schema(static_cast<ElementKind>(kind), known));
    by_name.emplace_back(name, reference(name));
  }
  Record element = object(element_names(), by_name);
  element.insert(element.end(), {{"minProperties", 1}, {"maxProperties", 1}});
  definitions.emplace_back("element", element);

  Names keys = template_keys();
  keys.insert(keys.end(), element_names().begin(), element_names().end());
  by_name.insert(by_name.end(), {{"format", format_number()},
                                 {"import", one_or_more(scalar())},
                                 {"orientation", one_of_words(orientation_names())},
                                 {"colours", map_with(scalar())},
                                 {"values", map_with(Record())},
                                 {"styles", map_with(any_of({reference("style"), of_type("null")}))},
                                 {"components", map_with(reference("element"))},
                                 {"pages", elements}});
  return document("A Hustings template", object(keys, by_name, {"format"}), definitions);
}

}  // namespace

std::string json_schema(const std::string& name) {
  return to_json(name == "kit" ? kit_schema() : template_schema());
}

}  // namespace hustings
