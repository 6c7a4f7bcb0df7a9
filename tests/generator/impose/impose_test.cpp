#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "generator/impose/grid.hpp"
#include "generator/impose/tiles.hpp"

namespace hustings {
namespace {

Size any_size(Random& random, int least_mm, int most_mm) {
  const auto side = [&] {
    return Length::from_mm(least_mm + random.below(10 * (most_mm - least_mm)) / 10.0);
  };
  return {side(), side()};
}

Rect printable_area(Size sheet) { return centred(printable(sheet), sheet); }

TEST(Grid, PutsNinePokerCardsOnBothPapers) {
  for (const Paper& paper : kPapers) {
    const std::vector<CardSheet> sheets = plan_grid({2.5_in, 3.5_in}, 54, paper.size, true);
    ASSERT_EQ(sheets.size(), 12U);
    EXPECT_EQ(sheets.back().slots.size(), 9U);
  }
}

void expect_back_behind_front(const CardSheet& front, const CardSheet& back, Size card, Size sheet) {
  ASSERT_EQ(front.slots.size(), back.slots.size());
  for (std::size_t i = 0; i < front.slots.size(); ++i) {
    const Rect face{front.slots[i].at, card};
    EXPECT_EQ(back.slots[i].card, front.slots[i].card);
    EXPECT_NEAR((sheet.width - back.slots[i].at.x).mm(), face.right().mm(), 1e-9);
    EXPECT_EQ(back.slots[i].at.y, face.top());
    EXPECT_TRUE(printable_area(sheet).contains(face));
    for (std::size_t j = 0; j < i; ++j) EXPECT_FALSE(face.overlaps({front.slots[j].at, card}));
  }
}

TEST(Grid, PutsEveryBackBehindItsFrontAndNothingOverlapsOrLeavesTheSheet) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Size card = any_size(random, 20, 190);
    const Size sheet = kPapers.at(static_cast<std::size_t>(trial % 2)).size;
    const std::size_t count = 1 + static_cast<std::size_t>(random.below(60));
    const std::vector<CardSheet> sheets = plan_grid(card, count, sheet, true);
    std::size_t placed = 0;
    for (std::size_t side = 0; side < sheets.size(); side += 2) {
      expect_back_behind_front(sheets[side], sheets.at(side + 1), card, sheet);
      for (const CardSheet::Slot& slot : sheets[side].slots) EXPECT_EQ(slot.card, placed++);
    }
    EXPECT_EQ(placed, count);
  }
}

TEST(Tiles, PutTheBoardOnFourSheetsOfBothPapers) {
  for (const Paper& paper : kPapers) EXPECT_EQ(plan_tiles({520.0_mm, 380.0_mm}, paper.size).size(), 4U);
}

TEST(Tiles, CoverThePageWithAnExactOverlapInsideTheMargins) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Size page = any_size(random, 100, 900);
    const std::vector<Tile> tiles = plan_tiles(page, kPapers.at(static_cast<std::size_t>(trial % 2)).size);
    EXPECT_EQ(tiles.front().source.origin, Point{});
    EXPECT_NEAR(tiles.back().source.right().mm(), page.width.mm(), 1e-9);
    EXPECT_NEAR(tiles.back().source.bottom().mm(), page.height.mm(), 1e-9);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      const Tile& tile = tiles[i];
      EXPECT_TRUE(printable_area(tile.sheet).contains({tile.at, tile.source.size}));
      const Length right = tile.has_right_flap() ? tiles[i + 1].source.left() + 8.0_mm : page.width;
      const Length below = tile.has_bottom_flap()
                               ? tiles[i + static_cast<std::size_t>(tile.columns)].source.top() + 8.0_mm
                               : page.height;
      EXPECT_NEAR(tile.source.right().mm(), right.mm(), 1e-9);
      EXPECT_NEAR(tile.source.bottom().mm(), below.mm(), 1e-9);
    }
  }
}

}  // namespace
}  // namespace hustings
