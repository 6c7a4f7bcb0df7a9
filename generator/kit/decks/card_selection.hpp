// Filtering and sorting a deck.

#pragma once

#include <map>

#include "generator/expression/expression.hpp"

namespace hustings {

/// Which of a deck's cards a piece prints, and in what order.
struct CardSelection {
  struct SortKey {
    Expression value;
    bool is_descending = false;
  };

  std::optional<Expression> filter{};
  std::vector<SortKey> sort{};

  std::map<std::string, std::string> columns_by_role{};  ///< Of a deck in a file.

  /// An expression of kit.yaml about one card. It has the card as `card`, its fields by their own names, and
  /// all that is in `scope`. Every role is a field, even one that was inferred.
  Value evaluate_for(const Value& card, const Expression& expression, const Scope& scope) const;
  bool takes(const Value& card, const Scope& scope) const;
  /// The places in `cards` of those that are taken, sorted as `language` sorts. Equals keep their order.
  std::vector<std::size_t> apply(const List& cards, const Scope& scope, const std::string& language) const;
};

/// From the keys `filter` and `sort`.
CardSelection read_card_selection(const Fields& piece);

}  // namespace hustings
