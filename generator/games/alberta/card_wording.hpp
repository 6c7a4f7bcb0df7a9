// The text of an Alberta card, from its effect.

#pragma once

#include <array>
#include <span>
#include <string_view>

#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {

/// The words of cards.yaml, in the order of `Step::Kind` and `Whom`. The messages have the same names.
inline constexpr auto kStepIds =
    std::to_array<std::string_view>({"gain", "lose", "money", "pay", "waffle", "oil", "miss", "move", "lake",
                                     "take_money", "rival_misses", "draw", "roll", "choose", "if"});
inline constexpr auto kWhomIds =
    std::to_array<std::string_view>({"undecided", "random", "chosen", "each", "strongest", "weakest"});

/// Words effects and traits from their data. Each step is one whole sentence of the kit's texts.
class CardWording {
 public:
  CardWording(const Data& data, const Catalogue& catalogue) : data_(data), catalogue_(catalogue) {}

  /// `origin` is blamed if the text does not fit, or if the effect is too tangled to word.
  Value effect(const Effect& steps, const Location& origin) const;
  Value traits(const std::vector<TraitChange>& changes, const Location& origin) const;

  /// The placeholders of a text that an author wrote: `gain`, `gain_2` and so on, in reading order.
  Record numbers_in(const Effect& steps) const;
  /// Likewise, by the traits' names.
  Record numbers_in(const std::vector<TraitChange>& changes) const;
  Value number_in(TraitChange change) const;

 private:
  bool is_worded(const std::string& id) const;
  Value size_of(const Step& step) const;
  Value sentence(const Step& step) const;
  Value sentences(std::span<const Step> steps, const Location& origin) const;
  void add_condition(const Step& step, const Location& origin, bool is_first, List& lines) const;
  void add_branches(const Step& step, const Location& origin, bool is_first, List& lines) const;
  Value phrase(const std::string& id, Record arguments = {}) const;

  const Data& data_;
  const Catalogue& catalogue_;
};

}  // namespace hustings::alberta
