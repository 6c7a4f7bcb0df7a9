// The values that kits offer to templates, messages and JSON.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "generator/base/diagnostic.hpp"
#include "generator/base/length.hpp"
#include "generator/base/suggest.hpp"

namespace hustings {

class Deferred;
struct Joined;
struct Markup;
struct Message;
struct Phrase;
class Value;

/// A number that knows how it is printed, so that a placeholder needs no sign of its own.
struct Number {
  enum class Unit : std::uint8_t { none, percent, money, day };

  double amount = 0;  ///< Percent counts to 100, money in whole currency, and days from 1970.
  Unit unit = Unit::none;
  std::uint16_t rule =
      0;  ///< Which rule number it is, from 1, so that a check can see where each is printed.
};

using List = std::vector<Value>;
/// Named values, in the order in which they were given.
using Record = std::vector<std::pair<std::string, Value>>;

/// Anything that a kit offers to templates, messages and JSON. It is immutable, and cheap to copy.
class Value {
 public:
  // NOLINTBEGIN(google-explicit-constructor): records are written as literals.
  Value() = default;
  Value(bool flag) : held_(flag) {}
  Value(int number) : held_(Number{static_cast<double>(number)}) {}
  Value(std::int64_t number) : held_(Number{static_cast<double>(number)}) {}
  Value(double number) : held_(Number{number}) {}
  Value(Number number) : held_(number) {}
  Value(Length length) : held_(length) {}
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(Markup markup);
  Value(Phrase phrase);
  Value(Joined joined);
  Value(List list);
  Value(Record record);
  // NOLINTEND(google-explicit-constructor)

  /// A field of a record that is worked out only when it is first named, once for all threads.
  static Value deferred(std::function<Value()> compute);

  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  /// The value as a `T`, or null if it is something else.
  template <class T>
  const T* as() const {
    if constexpr (std::is_trivially_copyable_v<T>) {
      return std::get_if<T>(&held_);
    } else {
      const auto* shared = std::get_if<Shared<T>>(&held_);
      return shared == nullptr ? nullptr : shared->get();
    }
  }

  bool is_none() const { return held_.index() == 0; }
  /// False for none, false, zero, and empty text and lists.
  bool is_true() const;
  /// "a number", "a list" and so on, for messages.
  std::string_view kind_name() const;

  /// This value, or the result of a deferred one.
  const Value& settled() const;
  /// A field of a record, or an item of a list by its place from 0. Throws at `where` if there is none.
  const Value& member(std::string_view name, const Location& where) const;
  /// The value as a machine reads it: a name, path data or a key of `select`. Lengths are in mm, and a deck's
  /// cell is as it was typed. Numbers are rounded, so that those which are equal on paper have one name.
  std::string as_name(const Location& where) const;

 private:
  template <class T>
  using Shared = std::shared_ptr<const T>;

  std::variant<std::monostate, bool, Number, Length, Shared<std::string>, Shared<Markup>, Shared<Phrase>,
               Shared<Joined>, Shared<List>, Shared<Record>, Shared<Deferred>>
      held_;
};

/// A message with its own arguments. It is worded only when a language and a page need it.
struct Phrase {
  std::shared_ptr<const Message> message;
  Record arguments{};
};

/// Inline markup that is the same in every language. Unlike a plain string, it is not escaped.
struct Markup {
  std::string text;
};

/// Values that print one after another.
struct Joined {
  List parts;
  Location origin{};  ///< What to blame if the whole does not fit.
  /// Changes the whole, if it is given. It gets markup when that is printed, in whatever language, and
  /// otherwise the text as it was typed.
  std::function<std::string(const std::string& text, bool is_markup)> edit{};
  std::optional<std::string>
      name{};  ///< What a machine reads, if that is not the text: a card's id, for its title.
};

inline Value percent(double points) { return Number{points, Number::Unit::percent}; }
inline Value money(double amount) { return Number{amount, Number::Unit::money}; }

const Value* find_field(const Record& record, std::string_view name);
/// Replaces the field, or adds it.
void set_field(Record& record, const std::string& name, Value value);

/// The names in reach of a template or message: its own, then those of whatever holds it.
class Scope {
 public:
  /// Both must outlive the scope.
  explicit Scope(const Record& names, const Scope* outer = nullptr) : names_(names), outer_(outer) {}

  const Value& get(std::string_view name, const Location& where) const;

 private:
  const Record& names_;
  const Scope* outer_;
};

}  // namespace hustings
