// Reading a key's value as a length, a colour, a text and so on.

#pragma once

#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "generator/formats/page_format.hpp"
#include "generator/kit/kit_fonts.hpp"
#include "generator/kit/picture_library.hpp"
#include "generator/l10n/wording.hpp"
#include "generator/template/template.hpp"

namespace hustings {

/// For `page_of`, which needs pages that may be yet to come.
struct PageNumbers {
  std::optional<std::map<std::string, int>> by_target;  ///< Unknown until the pages have been laid out once.
  bool was_asked = false;
};

/// What filling in a template needs besides the template and its values.
struct TemplateResources {
  const Language& language;
  const PictureLibrary& pictures;
  const KitFonts& kit_fonts;
  Diagnostics& diagnostics;
  Printed* printed = nullptr;  ///< Is told of what is worded, if it is given.
  PageFormat format{};
  List* rest = nullptr;   ///< Takes what runs on, if the format allows that.
  bool is_draft = false;  ///< Whether what is faulty is laid out all the same, and marked.
  std::stop_token stop{};
  // What a page may fall back on if it does not fit.
  bool keeps_line_heights = false;  ///< Even for a script that needs more.
  BareValues bare_values = BareValues::as_in_edition;
  PageNumbers* page_numbers = nullptr;
};

/// A colour from a palette, or else as `parse_colour` reads it. The second throws if there is none.
std::optional<Colour> find_colour(const std::string& name, const Palette& palette);
Colour colour_named(const std::string& name, const Palette& palette, const Location& where);

/// The value that a property was given. Each reading throws a diagnostic if it is something else.
class Argument {
 public:
  Argument(Value value, const Location& where, const Scope& scope, const Palette& palette,
           const TemplateResources& resources)
      : value_(std::move(value)), where_(where), scope_(scope), palette_(palette), resources_(resources) {}

  const Value& value() const { return value_; }
  const Location& where() const { return where_; }
  /// Where the kit gives the value, or else the template's place.
  Location origin() const;

  bool flag() const;
  double number(double least, double most) const;
  int whole(int least, int most) const;
  /// A number, or a percentage as a share of 1.
  double factor(double least, double most) const;
  /// A length that is not negative.
  Length length() const;
  /// A length of either sign, or a percentage; nothing for `none`.
  std::optional<Extent> extent() const;
  Size size() const;
  Insets insets() const;
  std::vector<ColumnWidth> columns() const;
  std::string name() const { return value_.as_name(where_); }
  std::size_t choice(const Names& names) const;
  Colour colour() const;
  /// A colour, or nothing for `none`.
  std::optional<Colour> paint() const;
  Path path() const;
  /// `messages` is told what it is made of, if it is given.
  RichText text(std::vector<const Message*>* messages = nullptr) const;
  /// As words for a screen reader.
  std::string description() const;
  const TemplateResources& resources() const { return resources_; }
  std::shared_ptr<const Picture> picture() const;
  /// The items of a list, or this value alone.
  std::vector<Argument> items() const;

  /// Throws unless it is a map that has no keys but these. `what` is its name in messages.
  void require_keys(const Names& keys, std::string_view what) const;
  std::optional<Argument> field(std::string_view key) const;

 private:
  /// With a cell such as `3mm` or `1.5` read as that.
  Value quantity() const;
  [[noreturn]] void expected(std::string_view what, std::string hint = {}) const;

  Value value_;
  const Location& where_;
  const Scope& scope_;
  const Palette& palette_;
  const TemplateResources& resources_;
};

}  // namespace hustings
