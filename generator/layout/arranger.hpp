// From boxes to frames.

#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "generator/layout/decoration.hpp"
#include "generator/layout/text_block.hpp"

namespace hustings {

/// The room on an axis that nothing limits.
inline constexpr Length kEndless = Length::from_points(1e7);

/// The room that a box is offered.
struct Room {
  Size most;
  bool fill_width = false;  ///< Whether the box takes all of it, or only what its content needs.
  bool fill_height = false;
  Size parent = most;  ///< What percentages are shares of.

  /// The size of a box here, whose content needs `content`.
  Size size_for(Size content) const {
    return {fill_width ? most.width : content.width, fill_height ? most.height : content.height};
  }
};

Origin origin_of(const Box& box);

/// How far from the start something goes, with this much room to spare.
Length offset_for(Align align, Length spare);

/// The space between two neighbours of a column or flow.
Length space_between(const Box& first, const Box& second, Length gap);

/// Gives boxes their sizes and places. What does not fit is recorded, and laid out as well as it can be.
class Arranger {
 public:
  /// `subject` names what is being laid out in messages: "the card 'Chinook'".
  Arranger(const LayoutResources& resources, std::string subject)
      : resources_(resources), subject_(std::move(subject)) {}

  Frame arrange(const Box& box, const Room& room);

  /// A text box's lines, each as wide as `width` and aligned in it.
  std::vector<TextBlock::Row> lines(const Box& box, Length width);
  /// A table's rows, each as wide as the table.
  std::vector<Frame> rows(const Box& table, const Room& room);

  /// The ends of the texts that have run on, in order.
  List rest() const;

  /// Records that `box` needs more room than there is, if it does.
  void require_fit(const Box& box, Size needed, Size room);
  const std::set<const Box*>& overflowing() const { return overflowing_; }

  // In a survey: the first room of a known width that some boxes were offered.
  using Offers = std::map<const Box*, Room>;
  const Offers& texts() const { return texts_; }
  /// A region is a box whose room is the same whatever the texts outside it say.
  const Offers& regions() const { return regions_; }

 private:
  // arranger.cpp: what all boxes share, and the boxes that hold no others.
  Frame arrange_turned(const Box& box, const Room& room);
  Frame arrange_upright(const Box& box, Room room);
  Frame content(const Box& box, const Room& room);
  void enter(const Box& box, const Room& room);
  bool is_surveyed(Length width) const;
  std::vector<const Message*> suspects_for(const Box& box, bool is_too_tall) const;
  void report_overflow(const Box& box, bool is_too_tall, Diagnostic problem);
  const TextBlock& text_block(const Box& box, Size room);
  Frame text(const Box& box, const Room& room);
  Frame text_along(const Box& box, const Path& path, const Room& room);
  Frame stack(const Box& box, const Room& room);

  // row_or_column.cpp
  Frame line_up(const Box& box, const Room& room);

  // table.cpp: grids and tables.
  using Cells = std::span<const Box>;
  std::vector<Length> column_widths(const Box& box, const std::vector<Cells>& rows, const Room& room);
  Frame cell_row(const Box& owner, Cells cells, const std::vector<Length>& widths,
                 std::optional<Length> height, Align valign);
  Frame grid(const Box& box, const Room& room);
  Frame table(const Box& box, const Room& room);

  struct Fitted {
    Size room;
    TextBlock block;
    Value rest{};
  };

  struct Level {
    const Box* box;
    bool is_rigid;  ///< Whether its size is the same whatever any text says.
    bool starts_region;
  };

  const LayoutResources& resources_;
  std::string subject_;
  std::vector<Level> open_;  // The boxes that are being arranged, from the outside in.
  Offers texts_;
  Offers regions_;
  int arranged_ = 0;
  std::map<const Box*, Fitted> fitted_;  // Stretching lays a box out twice.
  std::set<const Box*> overflowing_;
  std::vector<const Box*> running_on_;
};

}  // namespace hustings
