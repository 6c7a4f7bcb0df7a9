#include "generator/template/argument.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "generator/base/text.hpp"
#include "generator/expression/cell_number.hpp"
#include "generator/formats/colour.hpp"
#include "generator/formats/path_data.hpp"
#include "generator/formats/quantity.hpp"

namespace hustings {
namespace {

constexpr int kMaxColumns = 200;

bool is_cell(const Value& value) {
  const auto* phrase = value.as<Phrase>();
  return phrase != nullptr ? phrase->message->plain : value.as<Joined>() != nullptr;
}

}  // namespace

std::optional<Colour> find_colour(const std::string& name, const Palette& palette) {
  if (const auto known = palette.find(name); known != palette.end()) return known->second;
  if (const auto known = palette.find(lower_case(name)); known != palette.end()) return known->second;
  return parse_colour(name);
}

Colour colour_named(const std::string& name, const Palette& palette, const Location& where) {
  if (const auto colour = find_colour(name, palette)) return *colour;
  Names names;
  for (const auto& entry : palette) names.push_back(entry.first);
  const std::string hint = suggest(name, names);
  fail(where, fmt::format("unknown colour '{}'", name),
       hint.empty() ? "use a name from 'colours' or from CSS, or \"#rrggbb\"" : hint);
}

void Argument::expected(std::string_view what, std::string hint) const {
  const bool is_word =
      value_.as<Markup>() != nullptr || value_.as<std::string>() != nullptr || is_cell(value_);
  const std::string found = is_word ? fmt::format("'{}'", name()) : std::string(value_.kind_name());
  fail(origin(), fmt::format("expected {}, found {}", what, found), std::move(hint));
}

Location Argument::origin() const {
  const Location written = origin_of(value_);
  return written.source ? written : where_;
}

bool Argument::flag() const {
  if (value_.as<bool>() == nullptr) expected("true or false");
  return value_.is_true();
}

Value Argument::quantity() const {
  if (!is_cell(value_)) return value_;
  if (const auto typed = parse_quantity(replaced(name(), " ", ""))) return *typed;
  const std::optional<double> number = number_in(value_, where_);
  return number ? *number : value_;
}

double Argument::number(double least, double most) const {
  const Value given = quantity();
  const auto* number = given.as<Number>();
  if (number == nullptr) expected("a number");
  if (number->amount < least || number->amount > most) {
    fail(origin(), fmt::format("expected a number from {} to {}, found {}", least, most, number->amount));
  }
  return number->amount;
}

double Argument::factor(double least, double most) const {
  const Value given = quantity();
  const bool is_percent = given.as<Number>() != nullptr && given.as<Number>()->unit == Number::Unit::percent;
  return is_percent ? number(least * 100, most * 100) / 100 : number(least, most);
}

int Argument::whole(int least, int most) const {
  const double amount = number(least, most);
  if (amount != std::floor(amount)) fail(where_, fmt::format("expected a whole number, found {}", amount));
  return static_cast<int>(amount);
}

std::optional<Extent> Argument::extent() const {
  if (value_.is_none()) return std::nullopt;
  const Value given = quantity();
  const auto* number = given.as<Number>();
  if (number != nullptr && number->unit == Number::Unit::percent)
    return Extent{.share = this->number(-1000, 1000) / 100};
  if (number != nullptr && number->amount == 0) return Extent{};
  const auto* length = given.as<Length>();
  if (length == nullptr) expected("a length", "give a unit: mm, cm, in or pt");
  if (*length > kLongestLength || *length < -kLongestLength)
    fail(where_, fmt::format("a length is limited to {:.0f} mm", kLongestLength.mm()));
  return Extent{*length};
}

Length Argument::length() const {
  const std::optional<Extent> given = extent();
  if (!given || given->share != 0) expected("a length", "give a unit: mm, cm, in or pt");
  if (given->length < -kSlack) fail(where_, "this length cannot be negative");
  return given->length;
}

Size Argument::size() const {
  const std::vector<Argument> sides = items();
  if (sides.empty() || sides.size() > 2) expected("a length, or [width, height]");
  return {sides.front().length(), sides.back().length()};
}

Insets Argument::insets() const {
  const std::vector<Argument> sides = items();
  if (sides.empty() || sides.size() == 3 || sides.size() > 4) {
    expected("a length, [vertical, horizontal] or [top, right, bottom, left]");
  }
  const auto side = [&](std::size_t index) { return sides[index % sides.size()].length(); };
  return {side(0), side(1), side(2), side(3)};
}

std::vector<ColumnWidth> Argument::columns() const {
  if (value_.as<List>() == nullptr)
    return {static_cast<std::size_t>(whole(1, kMaxColumns)), ColumnWidth{.grow = 1}};
  std::vector<ColumnWidth> widths;
  for (const Argument& item : items()) {
    const auto* number = item.value_.as<Number>();
    if (number != nullptr && number->unit == Number::Unit::none) {
      widths.push_back({.grow = item.number(0.001, 1000)});
    } else {
      widths.push_back({.fixed = item.name() == "auto" ? std::nullopt : item.extent()});
    }
  }
  if (widths.empty() || widths.size() > kMaxColumns) expected(fmt::format("1 to {} columns", kMaxColumns));
  return widths;
}

std::size_t Argument::choice(const Names& names) const {
  return Node{.kind = Node::Kind::scalar, .where = where_, .text = name()}.as_choice(names, "value");
}

Colour Argument::colour() const { return colour_named(name(), palette_, origin()); }

std::optional<Colour> Argument::paint() const {
  return name() == "none" ? std::nullopt : std::optional(colour());
}

Path Argument::path() const { return parse_path_data(name(), where_); }

RichText Argument::text(std::vector<const Message*>* messages) const {
  const auto is_icon = [&](const std::string& name) {
    if (resources_.pictures.has_icon(name)) return true;
    if (name.front() < 'a') return false;  // A time of day, or a ratio.
    resources_.diagnostics.add({fmt::format("there is no icon '{}', so its name is printed", name),
                                origin().narrowed_to(name), suggest(name, resources_.pictures.icons()),
                                Diagnostic::Severity::warning, "icons"});
    return false;
  };
  Worded worded =
      word(value_, scope_, resources_.language, where_, resources_.printed, resources_.bare_values);
  if (messages != nullptr) *messages = std::move(worded.messages);
  RichText spans = parse_markup(worded.markup, is_icon);
  const Language& language = resources_.language;
  if (!language.mixes_digits()) return spans;
  const bool is_latin = is_in_latin_letters(plain_text(spans));
  for (Span& span : spans) {
    if (!is_latin || has_letters(span.text)) span.text = language.in_own_digits(span.text);
  }
  return spans;
}

std::string Argument::description() const {
  Printed own;
  const Worded worded = word(value_, scope_, resources_.language, where_, &own, resources_.bare_values);
  if (resources_.printed != nullptr) resources_.printed->descriptions.merge(own.messages);
  return plain_text(parse_markup(
      worded.markup, [&](const std::string& name) { return resources_.pictures.has_icon(name); }));
}

std::shared_ptr<const Picture> Argument::picture() const {
  std::shared_ptr<const Picture> picture =
      resources_.pictures.picture(name(), origin(), resources_.diagnostics);
  if (picture->live_text.source) {
    const bool matters = resources_.language.is_translation() && resources_.language.pseudo() == Pseudo::none;
    resources_.diagnostics.add({"text in an SVG is not translated, and its font is not checked",
                                picture->live_text, "convert it to paths",
                                matters ? Diagnostic::Severity::warning : Diagnostic::Severity::note});
  }
  return picture;
}

std::vector<Argument> Argument::items() const {
  const auto* list = value_.as<List>();
  if (list == nullptr) return {*this};
  std::vector<Argument> arguments;
  arguments.reserve(list->size());
  for (const Value& item : *list) arguments.emplace_back(item, where_, scope_, palette_, resources_);
  return arguments;
}

void Argument::require_keys(const Names& keys, std::string_view what) const {
  const auto* record = value_.as<Record>();
  if (record == nullptr) expected(fmt::format("the keys of a {}", what));
  for (const auto& entry : *record) {
    if (std::ranges::count(keys, entry.first) == 0)
      fail(where_.narrowed_to(entry.first), fmt::format("unknown {} key '{}'", what, entry.first),
           suggest(entry.first, keys));
  }
}

std::optional<Argument> Argument::field(std::string_view key) const {
  const Value* value = find_field(*value_.as<Record>(), key);
  if (value == nullptr) return std::nullopt;
  return Argument(value->settled(), where_, scope_, palette_, resources_);
}

}  // namespace hustings
