// Fitting a whole row on the default card.

#pragma once

#include "generator/pipeline/part_context.hpp"

namespace hustings {

/// A card for the template that shows a whole row, or one that imports it. That template gets each role's
/// cell as a field of `card`, whichever column it is from, and the other cells as `extras`.
class DefaultCard {
 public:
  /// `subject` names the card in messages. Pictures that cannot be printed are told to `diagnostics`.
  DefaultCard(const PartContext& part_context, const Template& source, const DeckFile& deck,
              std::size_t design, Value card, std::string subject, Diagnostics& diagnostics);

  /// Lays out the template `name` as loosely as it fits. If it does not fit at its tightest, words are
  /// divided. Then text runs on if the format allows that, and otherwise cells are left off, each with a
  /// warning.
  std::vector<FramePtr> fit(const std::string& name, const PageFormat& format, LayoutLog& log) const;

 private:
  struct Cell {
    const Column* column;
    Value label;
    Value value;
    Role role;
    Column::Form form;
    bool is_absent = false;  ///< Of a picture.
  };
  using Cells = std::vector<const Cell*>;

  /// One laying out of the card.
  struct Attempt {
    std::vector<FramePtr> pages;
    LayoutLog log;

    bool overflows() const { return log.diagnostics.has(Diagnostic::Flaw::overflow); }
  };

  /// What stays the same over several attempts.
  struct Way {
    const std::string& name;
    PageFormat format;
    bool lists_left_off = true;
  };

  bool came_without_pictures(const Column& column) const;
  void look_for_picture(Cell& cell, Diagnostics& diagnostics) const;
  void check_colour(Cell& cell, const Palette& palette) const;
  bool must_stay(const Cell& cell) const;
  Attempt attempt(const Way& way, const Cells& shown, int tightness) const;
  Attempt loosest(const Way& way, const Cells& shown) const;
  Cells most_that_fit(const Way& way) const;
  Attempt run_on(Way way) const;
  /// Raises `longest_word` to that of this stat.
  static Record stat_of(const Cell& cell, std::size_t& longest_word);
  Record names_for(const Cells& shown, int tightness, bool lists_left_off) const;
  void warn_of_left_off(const Cells& shown, Diagnostics& diagnostics) const;

  const PartContext& part_context_;
  const DeckFile& deck_;
  int group_;
  Value card_;
  std::string subject_;
  std::vector<Cell> cells_;
};

}  // namespace hustings
