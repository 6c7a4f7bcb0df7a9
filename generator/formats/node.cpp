#include "generator/formats/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

namespace hustings {
namespace {

std::string found(const Node& node) {
  switch (node.kind) {
    case Node::Kind::empty: return "nothing";
    case Node::Kind::list: return "a list";
    case Node::Kind::map: return "a map";
    case Node::Kind::scalar: break;
  }
  return fmt::format("'{}'", node.text);
}

/// YAML reads `#` as a comment and `{` as a map, which surprises people who meant text.
std::string quoting_hint(const Node& node) {
  if (!node.where.source) return {};
  const std::string_view rest = std::string_view(node.where.source->text).substr(node.where.offset);
  const std::string_view line = rest.substr(0, rest.find('\n'));
  if (node.kind == Node::Kind::empty && line.find(" #") != std::string_view::npos) {
    return "# starts a comment; put the value in quotes";
  }
  if (line.starts_with('{') || line.starts_with('[')) return "if this is text, put it in quotes";
  return {};
}

[[noreturn]] void expected(const Node& node, std::string_view what, std::string hint = {}) {
  const std::string of = node.key.empty() ? "" : fmt::format(" for '{}'", node.key);
  fail(node.where, fmt::format("expected {}{}, found {}", what, of, found(node)), std::move(hint));
}

}  // namespace

const Node* Node::find(std::string_view name) const {
  const auto item = std::ranges::find(items, name, &Node::key);
  return is_map() && item != items.end() ? &*item : nullptr;
}

Node scalar_node(std::string text, std::string key) {
  return {.kind = Node::Kind::scalar, .text = std::move(text), .key = std::move(key)};
}

Node map_node(std::vector<Node> items, std::string key) {
  return {.kind = Node::Kind::map, .items = std::move(items), .key = std::move(key)};
}

Node list_node(std::vector<Node> items, std::string key) {
  return {.kind = Node::Kind::list, .items = std::move(items), .key = std::move(key)};
}

const std::string& Node::as_text() const {
  if (!is_scalar()) expected(*this, "text", quoting_hint(*this));
  return text;
}

const std::string& Node::as_id() const {
  constexpr std::size_t kLongest = 64;
  if (as_text().empty() || text.size() > kLongest || text.front() == '-' ||
      text.find_first_not_of(kNameCharacters) != std::string::npos) {
    expected(*this, "an id", fmt::format("use up to {} lower-case letters, digits and hyphens", kLongest));
  }
  return text;
}

const std::string& Node::as_new_id(Names& taken, std::string_view owners) const {
  if (std::ranges::count(taken, as_id()) > 0)
    fail(where, fmt::format("two {} have the id '{}'", owners, text));
  taken.push_back(text);
  return text;
}

int Node::as_int(int least, int most) const {
  std::string_view digits = text;
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  long long number = 0;
  const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  const std::string_view rest(end, digits.data() + digits.size());
  const bool whole =
      rest.empty() || (rest.starts_with(".0") && rest.find_first_not_of('0', 1) == std::string::npos);
  if (!is_scalar() || problem == std::errc::invalid_argument || !whole) expected(*this, "a whole number");
  if (problem != std::errc() || number < least || number > most) {
    expected(*this, fmt::format("a number from {} to {}", least, most));
  }
  return static_cast<int>(number);
}

double Node::as_number(double least, double most) const {
  double number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, problem] =
      std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), last, number, std::chars_format::fixed);
  const bool in_range = number >= least && number <= most;
  if (!is_scalar() || problem != std::errc() || end != last || !in_range)
    expected(*this, fmt::format("a number from {} to {}", least, most));
  return number;
}

bool Node::as_bool() const {
  const auto among = [&](const Names& names) { return is_scalar() && std::ranges::count(names, text) > 0; };
  if (among({"true", "True", "TRUE", "yes"})) return true;
  if (among({"false", "False", "FALSE", "no"})) return false;
  expected(*this, "true or false");
}

std::size_t Node::as_choice(const Names& names, std::string_view what) const {
  const auto name = std::ranges::find(names, as_text());
  if (name == names.end()) fail(where, fmt::format("unknown {} '{}'", what, text), suggest(text, names));
  return static_cast<std::size_t>(name - names.begin());
}

std::span<const Node> Node::as_list() const {
  if (!is_list()) expected(*this, "a list");
  return items;
}

std::span<const Node> Node::as_map() const {
  if (!is_map()) expected(*this, "keys with values");
  return items;
}

std::span<const Node> Node::as_one_or_more() const { return is_list() ? as_list() : std::span(this, 1); }

Fields::Fields(const Node& map, const Names& known, Diagnostics& diagnostics, std::string_view what)
    : map_(map) {
  for (const Node& value : map.as_map()) {
    if (std::ranges::find(known, value.key) != known.end()) continue;
    const Diagnostic unknown{fmt::format("unknown {} '{}'", what, value.key), value.key_where,
                             suggest(value.key, known)};
    diagnostics.add(unknown);
    if (const auto meant = nearest(value.key, known)) misspelt_.emplace(*meant, unknown);
  }
}

const Node& Fields::operator[](std::string_view key) const {
  if (const Node* value = find(key)) return *value;
  if (const auto slip = misspelt_.find(key); slip != misspelt_.end()) throw Error(slip->second);
  if (map_.key.empty()) fail(map_.where, fmt::format("'{}' is missing", key));
  fail(map_.key_where, fmt::format("'{}' is missing from '{}'", key, map_.key));
}

void require_format(const Node& file) {
  static_cast<void>(file.as_map());
  const Node* format = file.find("format");
  if (format == nullptr) {
    fail(file.where, "'format' is missing", fmt::format("start the file with 'format: {}'", kFormat));
  }
  if (format->as_int(1, std::numeric_limits<int>::max()) > kFormat) {
    fail(format->where,
         fmt::format("this file has format {}, and this Hustings reads up to {}", format->text, kFormat),
         "upgrade Hustings");
  }
}

}  // namespace hustings
