#pragma once

#include "generator/template/expression.hpp"

namespace hustings {

/// Which of a deck's cards a piece prints, and in what order.
struct CardSelection {
  struct SortKey {
    Expression value;
    bool is_descending = false;
  };

  std::optional<Expression> filter{};
  std::vector<SortKey> sort{};

  /// The expressions have the card as `card`, its fields by their own names, and all that is in `scope`.
  bool takes(const Value& card, const Scope& scope) const;
  /// The places in `cards` of those that are taken, sorted as `language` sorts. Equals keep their order.
  std::vector<std::size_t> apply(const List& cards, const Scope& scope, const std::string& language) const;
};

/// From the keys `filter` and `sort`.
CardSelection read_card_selection(const Fields& piece);

/// An expression of kit.yaml about one card.
Value evaluate_for_card(const Expression& expression, const Value& card, const Scope& scope);

}  // namespace hustings
